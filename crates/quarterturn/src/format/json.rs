//! JSON objects out of a stream, one a line or spread over many, and places within them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::source::{Document, Source};
use super::{Place, ReadError};
use crate::limits::TEXT_BYTES;

/// The object that begins on the source's line.
pub(super) fn gather(source: &mut Source<'_>) -> Result<Document, ReadError> {
    let mut document = Document::new(source.line().number);
    let mut depth = 0_isize;
    loop {
        document.push(source.line())?;
        depth += nesting(source.line().bytes);
        if depth <= 0 || !source.advance(TEXT_BYTES)? {
            return Ok(document);
        }
        // An object that was cut short must be reported at its own line, not at the next one's.
        if source.line().bytes.starts_with(b"{\"") && source.line().number == document.first_line + 1 {
            source.repeat();
            return Ok(document);
        }
    }
}

/// Brackets opened less brackets closed, outside strings.
fn nesting(line: &[u8]) -> isize {
    let (mut depth, mut in_string, mut bytes) = (0, false, line.iter());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' if in_string => drop(bytes.next()),
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth -= 1,
            _ => {}
        }
    }
    depth
}

/// An object whose values are not parsed until they are asked for.
pub(super) struct Object<'a> {
    pub(super) document: &'a Document,
    fields: BTreeMap<String, &'a RawValue>,
}

impl<'a> Object<'a> {
    pub(super) fn new(document: &'a Document) -> Result<Self, ReadError> {
        let start = document.text.len() - document.text.trim_start().len();
        if !document.text[start..].starts_with('{') {
            let advice = if document.text[start..].starts_with('[') {
                "; several go one a line, not in an array"
            } else {
                ", with no text around it"
            };
            return Err(document.place(start).error(format_args!("expected a JSON object{advice}")));
        }
        Ok(Self { document, fields: parse(document, &document.text)? })
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.fields.contains_key(key)
    }

    /// A value; `null` counts as none.
    pub(super) fn get<T: Deserialize<'a>>(&self, key: &str) -> Result<Option<T>, ReadError> {
        self.fields.get(key).map_or(Ok(None), |value| parse(self.document, value.get()))
    }

    pub(super) fn require<T: Deserialize<'a>>(&self, key: &str) -> Result<T, ReadError> {
        let missing = || self.place(&[]).error(format_args!("expected a key `{key}` in this object"));
        parse(self.document, self.fields.get(key).ok_or_else(missing)?.get())
    }

    pub(super) fn place(&self, path: &[Step]) -> Place {
        self.document.place(locate(&self.document.text, path))
    }
}

/// Parses a part of the document's text.
pub(super) fn parse<'a, T: Deserialize<'a>>(document: &Document, part: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(part).map_err(|error| {
        let line_start: usize =
            part.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let mut offset = offset_in(&document.text, part) + line_start + error.column().saturating_sub(1);
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&message[..], |(message, _)| message);
        // serde has read past a key by the time that it refuses it.
        if let Some(key) = message.strip_prefix("unknown field `").and_then(|rest| rest.split('`').next()) {
            offset = document
                .text
                .get(..=offset)
                .and_then(|text| text.rfind(&format!("\"{key}\"")))
                .unwrap_or(offset);
        }
        syntax_error(document.place(offset), message)
    })
}

/// A parser's complaint, in the words of the other messages.
pub(super) fn syntax_error(place: Place, message: &str) -> ReadError {
    let is_typeset = |symbol| matches!(symbol, '“' | '”' | '‘' | '’' | '\u{a0}' | '\u{3000}' | '！'..='～');
    let typeset = place.after.chars().chain(place.before.chars().rev()).find(|&symbol| is_typeset(symbol));
    let name = |symbol: char| {
        if symbol.is_whitespace() { "space, no-break or full-width".into() } else { symbol.to_string() }
    };
    let note = typeset
        .map(|symbol| format!("this line has a typeset {}, which only a string may hold", name(symbol)));
    let mut message =
        message.trim().replace("unknown field", "unknown key").replace("missing field", "missing key");
    for (rust, plain) in [
        ("usize", "a whole number"),
        ("u8", "a number from 0 to 255"),
        ("EOF", "the text ends"),
        ("a sequence", "a list; a position is [1, 2], and a list of them [[1, 2]]"),
    ] {
        message = message.replace(rust, plain);
    }
    place.error(message).with_note(note)
}

/// A step down into a level file.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Key(&'static str),
    Index(usize),
}

/// The offset of the value at a path, or of as much of the path as there is.
pub(super) fn locate(text: &str, path: &[Step]) -> usize {
    let mut part = text.trim_start();
    for step in path {
        let inner = match *step {
            Step::Key(key) => serde_json::from_str(part)
                .ok()
                .and_then(|mut map: BTreeMap<String, &RawValue>| map.remove(key)),
            Step::Index(index) => {
                serde_json::from_str(part).ok().and_then(|list: Vec<&RawValue>| list.get(index).copied())
            }
        };
        let Some(inner) = inner else { break };
        part = inner.get();
    }
    offset_in(text, part)
}

fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(text.as_ptr().addr())
}
