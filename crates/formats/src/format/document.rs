//! Several lines as one text, for a parser that reports byte offsets.

use std::ops::Range;

use toml_parser::lexer::TokenKind;

use super::source::{Line, Source};
use super::{Place, ReadError};
use crate::limits::{LEVEL_ITEMS, TEXT_BYTES};

pub(super) struct Document {
    pub(super) first_line: usize,
    /// How many characters of that line come before the text.
    first_column: usize,
    pub(super) text: String,
}

impl Document {
    pub(super) fn of(line: Line<'_>) -> Result<Self, ReadError> {
        let mut document = Self { first_line: line.number, first_column: line.column, text: String::new() };
        document.push(line).map(|()| document)
    }

    /// A text that no file holds.
    pub(super) fn of_text(text: &str) -> Self {
        Self { first_line: 1, first_column: 0, text: text.to_owned() }
    }

    /// The line that the source is on, and all after it. The strings of TOML and the root of XML stay as they are.
    pub(super) fn rest_of(source: &mut Source<'_>) -> Result<Self, ReadError> {
        let mut document = Self::of(source.line())?;
        while source.advance(TEXT_BYTES)? {
            let text = document.begin_line(source.raw_line())?;
            document.text += text;
        }
        let (raw, mut done) = (std::mem::take(&mut document.text), 0);
        for literal in literals(&raw).into_iter().chain(std::iter::once(raw.len()..raw.len())) {
            for (index, line) in raw[done..literal.start].split('\n').enumerate() {
                document.text.extend((index > 0).then_some('\n'));
                document.push_with_plain_indent(&Line::new(0, line.as_bytes()).text());
            }
            document.text += &raw[literal.clone()];
            done = literal.end;
        }
        Ok(document)
    }

    /// Adds a line that begins outside any string, as every line of JSON does.
    pub(super) fn push(&mut self, line: Line<'_>) -> Result<(), ReadError> {
        let text = self.begin_line(line)?;
        self.push_with_plain_indent(text);
        Ok(())
    }

    /// Web pages indent with no-break spaces, which no syntax here allows.
    fn push_with_plain_indent(&mut self, line: &str) {
        let body = line.trim_start();
        let indent = line[..line.len() - body.len()].chars();
        self.text.extend(indent.map(|space| if space == '\t' { space } else { ' ' }));
        self.text.push_str(body);
    }

    /// Makes way for a line within the limits, and gives its text.
    fn begin_line<'a>(&mut self, line: Line<'a>) -> Result<&'a str, ReadError> {
        let past = |limit, unit| {
            Err(line.place(0).limit_error(format_args!("the text is past the limit of {limit} {unit}")))
        };
        if self.text.len() + line.bytes.len() > TEXT_BYTES {
            return past(TEXT_BYTES, "bytes");
        } else if line.number - self.first_line >= LEVEL_ITEMS {
            return past(LEVEL_ITEMS, "lines");
        } else if line.number > self.first_line {
            self.text.push('\n');
        }
        line.unicode()
    }

    pub(super) fn place(&self, offset: usize) -> Place {
        let offset = (0..=offset.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at));
        let before = &self.text[..offset.unwrap_or_default()];
        let start = before.rfind('\n').map_or(0, |ending| ending + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        Place::new(self.first_line + before.matches('\n').count(), line, before[start..].chars().count())
            .past(if start == 0 { self.first_column } else { 0 })
    }

    /// A parser's complaint, with the cause that it cannot see.
    pub(super) fn parser_error(&self, offset: usize, message: impl std::fmt::Display) -> ReadError {
        let place = self.place(offset);
        let is_typeset =
            |symbol| matches!(symbol, '“' | '”' | '‘' | '’' | '\u{a0}' | '\u{3000}' | '！'..='～');
        let typeset =
            place.after.chars().chain(place.before.chars().rev()).find(|&symbol| is_typeset(symbol));
        let name = |symbol: char| {
            if symbol.is_whitespace() { "space, no-break or full-width".into() } else { symbol.to_string() }
        };
        let note = typeset
            .map(|symbol| format!("this line has a typeset {}, which only a string may hold", name(symbol)));
        place.error(message).with_note(note)
    }
}

/// The parts of a text in which a line may begin with anything at all.
fn literals(text: &str) -> Vec<Range<usize>> {
    if text.trim_start().starts_with('<') {
        return Vec::from_iter(text.rfind('>').map(|last| 0..last + 1));
    } else if !text.contains("\"\"\"") && !text.contains("'''") {
        return Vec::new();
    }
    let tokens = toml_parser::Source::new(text).lex();
    tokens
        .filter(|token| matches!(token.kind(), TokenKind::MlBasicString | TokenKind::MlLiteralString))
        .map(|token| token.span().start()..token.span().end())
        .collect()
}

/// A step down into a document.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Key(&'static str),
    /// A key that is a tile's letter.
    Letter(char),
    Index(usize),
}
