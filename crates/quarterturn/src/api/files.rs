//! Levels out of text in any format, and back into each format that fits.

use serde::{Deserialize, Serialize};

use super::level::{AboutLevel, Context, Level, Nothing};
use super::problem::{Problem, Reply};
use crate::draw::{self, Style};
use crate::format::{self, Draft, Entry, Format, Legend, LevelFile, ReadError, Reader, Wrap, Writer};
use crate::grid::Size;

pub(super) fn formats(_: Nothing, _: &Context<'_>) -> Reply<Vec<&'static str>> {
    Ok(Format::ALL.iter().map(|format| format.name()).collect())
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Opening {
    content: Content,
    format: Option<String>,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    legend: Option<Legend>,
    /// The size of a board that states none, such as `7x5`.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    size: Option<Size>,
    /// Whether nets wrap, where their file has no key that says.
    #[serde(default)]
    wrap: bool,
}

/// A file comes as bytes, since the reader knows more encodings than a browser would guess.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
enum Content {
    Text(String),
    Bytes(Vec<u8>),
}

impl Opening {
    pub fn drafts(self) -> Reply<Vec<Draft>> {
        let bytes = match self.content {
            Content::Text(text) => text.into_bytes(),
            Content::Bytes(bytes) => bytes,
        };
        let format = self.format.map(|name| name.parse::<Format>()).transpose()?;
        let reader =
            Reader::new(&bytes[..]).with_format(format).with_legend(self.legend).with_size(self.size);
        shown(reader.wrapping(if self.wrap { Wrap::Unstated } else { Wrap::None }))
            .map_err(|error| Problem::in_text(&error))
    }
}

/// A file's levels. A roll level may be unfinished, and none may be larger than the studio shows.
pub(super) fn shown(reader: Reader<'_>) -> Result<Vec<Draft>, ReadError> {
    let tidied = |draft: Draft| {
        let level =
            Level(draft.level).tidied().map_err(|problem| ReadError::on_line(draft.line, problem.error))?;
        Ok(Draft { level, ..draft })
    };
    reader.drafts().map(|draft| tidied(draft?)).collect()
}

pub(super) fn open(opening: Opening, _: &Context<'_>) -> Reply<Vec<LevelFile>> {
    Ok(opening.drafts()?.into_iter().map(|draft| draft.level.sealed()).collect())
}

/// A level in one format, or why that cannot hold it.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Export {
    format: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refusal: Option<String>,
    /// What the level has, and the text lacks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    losses: Vec<String>,
    /// Whether the text opens as it should only if its format is named.
    #[serde(default, rename = "needsFormat", skip_serializing_if = "std::ops::Not::not")]
    needs_format: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Tileset>,
}

/// The picture that must lie beside a Tiled map, as a PNG of this name.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Tileset {
    name: &'static str,
    svg: String,
}

impl Export {
    pub fn new(format: &'static str, text: Reply<String>) -> Self {
        let refusal = text.as_ref().err().map(|problem| problem.error.clone());
        Self { format, refusal, text: text.ok(), ..Self::default() }
    }

    /// Reads the text back, so that what is said of a format cannot fall behind it.
    fn of(level: &LevelFile, format: Format, text: Reply<String>) -> Self {
        let Ok(written) = &text else { return Self::new(format.name(), text) };
        let read = |format| shown(Reader::new(written.as_bytes()).with_format(format)).ok()?.pop();
        let (named, detected) = (read(Some(format)), read(None));
        let losses = named.as_ref().and_then(|draft| format::rewrite::losses(level, draft));
        Self {
            losses: losses
                .unwrap_or_else(|| vec!["some of the puzzle: it will not open as it is now".into()]),
            needs_format: detected.map(|draft| draft.level) != named.map(|draft| draft.level),
            picture: format
                .is_tiled()
                .then(|| Tileset { name: format::TILESET_PICTURE, svg: draw::tileset().svg }),
            ..Self::new(format.name(), text)
        }
    }
}

/// Every format, and last a picture. A level file also holds a level that is not finished.
pub(super) fn export(AboutLevel { level }: AboutLevel, context: &Context<'_>) -> Reply<Vec<Export>> {
    let (puzzle, level) = (level.puzzle(), level.tidied()?);
    let finished = |format| {
        puzzle.as_ref().map_err(|_| format!("the {format} format cannot hold a level that is not finished"))
    };
    let text = |format: Format| -> Reply<String> {
        Ok(match format {
            Format::Toml => format::level::to_toml(&level)?,
            Format::Json => format::level::to_json(&level)?,
            _ => {
                let entry = Entry::with_keys(finished(format.name())?.clone(), level.clone(), format);
                let mut writer = Writer::new(Vec::new(), format);
                writer.write_entry(&entry)?;
                String::from_utf8(writer.finish()?)?
            }
        })
    };
    let mut style = Style::default();
    (style.theme, style.title) = (context.theme, level.name.clone());
    let picture = || -> Reply<String> { Ok(draw::picture(finished("svg")?, None, &style)?.svg) };
    let files = Format::ALL.iter().map(|&format| Export::of(&level, format, text(format)));
    let losses = vec!["the puzzle itself, since a picture cannot be opened again".into()];
    Ok(files.chain([Export { losses, ..Export::new("svg", picture()) }]).collect())
}
