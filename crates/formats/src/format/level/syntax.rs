//! The same two questions for TOML and JSON: what does the text say, and where does it say it?

use serde::de::DeserializeOwned;
use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

use crate::format::document::{Document, Step};
use crate::format::error::in_plain_words;
use crate::format::{Format, Place, ReadError, json};
use crate::limits::{LEVEL_ITEMS, TOML_TOKENS};

/// The key and the value of a line that sets one of the keys with which a level file tends to begin.
fn key_and_value(line: &str) -> Option<(String, &str)> {
    const KEYS: [&str; 12] = [
        "version", "kind", "name", "author", "note", "par", "meta", "rows", "levels", "language", "unlock",
        "theme",
    ];
    let (path, value) = line.split_once('=')?;
    let key = path.split('.').next()?.trim().trim_matches(['"', '\'']).to_lowercase();
    KEYS.contains(&&key[..]).then_some((key, value.trim()))
}

/// The lines of a long value could look like any other format, so the one that opens it decides.
pub(in crate::format) fn begins_toml(line: &str) -> bool {
    line.starts_with("[meta") && line.ends_with(']')
        || key_and_value(line).is_some_and(|(key, value)| match &key[..] {
            "kind" | "rows" => value.contains(['"', '\'', '[']),
            "meta" => true,
            _ => value.starts_with("\"\"\"") || value.starts_with("'''"),
        })
}

pub(in crate::format) fn has_toml_key(line: &str) -> bool {
    key_and_value(line).is_some()
}

#[derive(Clone, Copy)]
pub(in crate::format) enum Syntax<'a> {
    Toml(&'a Document),
    Json(&'a Document),
}

impl<'a> Syntax<'a> {
    fn document(self) -> &'a Document {
        let (Self::Toml(document) | Self::Json(document)) = self;
        document
    }

    fn format(self) -> Format {
        if matches!(self, Self::Toml(_)) { Format::Toml } else { Format::Json }
    }

    /// The line on which each level of a pack begins.
    pub(in crate::format) fn lines_of_levels(self) -> Vec<usize> {
        let Document { text, first_line, .. } = self.document();
        let starts = match self {
            Self::Json(_) => json::items(text, "levels"),
            Self::Toml(_) => DeTable::parse(text).ok().and_then(|table| {
                Some(
                    table
                        .get_ref()
                        .get("levels")?
                        .get_ref()
                        .as_array()?
                        .iter()
                        .map(|level| level.span().start)
                        .collect(),
                )
            }),
        };
        let endings = Vec::from_iter(memchr::memchr_iter(b'\n', text.as_bytes()));
        let line = |start| first_line + endings.partition_point(|&ending| ending < start);
        starts.into_iter().flatten().map(line).collect()
    }

    pub(super) fn check_limits(self) -> Result<(), ReadError> {
        let refusal = |exceeded_limit| {
            Err(self
                .document()
                .place(0)
                .limit_error(format_args!("the level is past the limit of {exceeded_limit}")))
        };
        exceeded_limit(self.format(), &self.document().text).map_or(Ok(()), refusal)
    }

    pub(super) fn parse<T: DeserializeOwned>(self) -> Result<T, ReadError> {
        match self {
            Self::Json(document) => json::parse(document, &document.text),
            Self::Toml(document) => toml::from_str(&document.text).map_err(|error| {
                let is_toml = DeTable::parse(&document.text).is_ok();
                let lead = if is_toml { "" } else { "this is not valid TOML: " };
                let offset = error.span().map_or(0, |span| span.start);
                document
                    .parser_error(offset, format_args!("{lead}{}", in_plain_words(error.message().trim())))
            }),
        }
    }

    /// The value at a path, or character `column` of the string there.
    pub(in crate::format) fn place(self, path: &[Step], column: Option<usize>) -> Place {
        let text = &self.document().text;
        let start = match self {
            Self::Json(_) => json::locate(text, path),
            Self::Toml(_) => locate_in_toml(text, path).unwrap_or_default(),
        };
        // Past an escape, characters of the text and of the string no longer match.
        let inside = text
            .get(start + 1..)
            .unwrap_or_default()
            .char_indices()
            .take_while(|&(_, symbol)| symbol != '\\');
        let offset = column.and_then(|column| inside.clone().nth(column)).map_or(0, |(offset, _)| offset + 1);
        self.document().place(start + offset)
    }
}

/// The limit that a text is past, if parsing it would take too much memory.
pub(super) fn exceeded_limit(format: Format, text: &str) -> Option<String> {
    if format == Format::Json {
        return (json::commas(text) > LEVEL_ITEMS).then(|| format!("{LEVEL_ITEMS} commas in JSON"));
    }
    let tokens =
        || toml_parser::Source::new(text).lex().filter(|token| token.kind() != TokenKind::Whitespace);
    (text.len() > TOML_TOKENS && tokens().nth(TOML_TOKENS).is_some())
        .then(|| format!("{TOML_TOKENS} keys, values and marks in TOML; JSON holds more"))
}

fn locate_in_toml(text: &str, path: &[Step]) -> Option<usize> {
    let [Step::Key(key), path @ ..] = path else { return None };
    let table = DeTable::parse(text).ok()?;
    let mut value = table.get_ref().get(*key)?;
    for step in path {
        let inner = match *step {
            Step::Key(key) => value.get_ref().get(key),
            Step::Letter(letter) => value.get_ref().get(&letter.to_string()[..]),
            Step::Index(index) => value.get_ref().get(index),
        };
        let Some(inner) = inner else { break };
        value = inner;
    }
    Some(value.span().start)
}
