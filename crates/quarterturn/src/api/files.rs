//! Levels out of text in any format, and back into each format that fits.

use serde::{Deserialize, Serialize};

use super::level::{AboutLevel, Context, Level, Nothing};
use super::problem::{Problem, Reply};
use crate::draw::{self, Style};
use crate::format::{self, Draft, Entry, Format, Legend, LevelFile, ReadError, Reader, Wrap, Writer};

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
        let reader = Reader::new(&bytes[..]).with_format(format).with_legend(self.legend);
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
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Export {
    format: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refusal: Option<String>,
}

impl Export {
    pub fn new(format: &'static str, text: Reply<String>) -> Self {
        Self { format, refusal: text.as_ref().err().map(|problem| problem.error.clone()), text: text.ok() }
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
            Format::Tiled | Format::Tmx => {
                let entry = Entry::with_keys(finished(format.name())?.clone(), level.clone(), format);
                let mut writer = Writer::new(Vec::new(), format);
                writer.write_entry(&entry)?;
                String::from_utf8(writer.finish()?)?
            }
            _ => format::to_string(finished(format.name())?, format)?,
        })
    };
    let mut style = Style::default();
    (style.theme, style.title) = (context.theme, level.name.clone());
    let picture = || -> Reply<String> { Ok(draw::picture(finished("svg")?, None, &style)?.svg) };
    let files = Format::ALL.iter().map(|&format| Export::new(format.name(), text(format)));
    Ok(files.chain([Export::new("svg", picture())]).collect())
}
