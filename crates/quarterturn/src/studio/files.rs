//! Levels out of text in any format, and back into each format that fits.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Answer, Problem, draft};
use crate::draw::{self, Style, Theme};
use crate::format::{Format, ReadError, Reader, Writer};

#[derive(Deserialize)]
pub(super) struct Opening {
    content: Content,
    format: Option<String>,
    #[serde(default)]
    wrap: bool,
}

/// A file comes as bytes, since the reader knows more encodings than a browser would guess.
#[derive(Deserialize)]
#[serde(untagged)]
enum Content {
    Text(String),
    Bytes(Vec<u8>),
}

impl Opening {
    pub fn levels(self) -> Answer {
        let bytes = match self.content {
            Content::Text(text) => text.into_bytes(),
            Content::Bytes(bytes) => bytes,
        };
        let format = self.format.map(|name| name.parse::<Format>()).transpose()?;
        let entries = Reader::new(&bytes[..]).with_format(format).with_wrap(self.wrap);
        entries
            .map(|entry| {
                entry.map_err(located).and_then(|entry| draft::level(&entry.puzzle, entry.name.as_deref()))
            })
            .collect()
    }
}

fn located(error: ReadError) -> Problem {
    let Some(place) = error.place() else { return error.into() };
    let (line, column, lead) = (place.line, place.column, " ".repeat(place.before.chars().count()));
    Problem(format!(
        "line {line}, column {column}: {}\n{}{}\n{lead}^",
        error.message(),
        place.before,
        place.after
    ))
}

/// For each format, the file's `text` or the `refusal`; and last a picture.
pub(super) fn export(level: &Value, theme: Theme) -> Answer {
    let (puzzle, name) = (draft::puzzle(level)?, level["name"].as_str());
    let file = |&format: &Format| {
        let mut writer = Writer::new(Vec::new(), format);
        match writer.write(&puzzle, name).and_then(|()| writer.finish()) {
            Ok(bytes) => json!({ "format": format.name(), "text": String::from_utf8_lossy(&bytes) }),
            Err(refusal) => json!({ "format": format.name(), "refusal": refusal.to_string() }),
        }
    };
    let picture =
        draw::picture(&puzzle, None, &Style { theme, title: name.map(str::to_owned), ..Style::default() })?;
    Ok(Format::ALL.iter().map(file).chain([json!({ "format": "svg", "text": picture.svg })]).collect())
}
