//! JSON objects out of a stream, however they are spread over lines, and places within them.

use std::fmt;
use std::io::{self, BufReader, Read};

use serde::Deserialize;
use serde::de::{Error, IgnoredAny, MapAccess, Visitor};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::document::{Document, Step};
use super::error::in_plain_words;
use super::source::{Line, Source};
use super::{Place, ReadError};
use crate::limits::TEXT_BYTES;

const MOST_KEYS: usize = 1 << 16;

/// Whether a line begins an object, or an array of them.
pub(super) fn begins(line: &str) -> bool {
    let inside = line.trim_start_matches(['[', ' ']).strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| !inside.starts_with(char::is_alphabetic) || inside.contains(':'))
}

/// Reads the objects of a file, which follow each other or stand in arrays.
#[derive(Default)]
pub(super) struct Objects {
    is_in_array: bool,
}

impl Objects {
    pub(super) fn next(&mut self, source: &mut Source<'_>) -> Result<Option<Document>, ReadError> {
        if self.is_in_array && take(source, b']')? {
            self.is_in_array = false;
        } else if self.is_in_array && !take(source, b',')? {
            return Err(source.line().error(0, "expected a comma, or the ] that closes the array"));
        }
        self.is_in_array = self.is_in_array || take(source, b'[')?;
        match (source.next_filled()?, self.is_in_array) {
            (false, false) => Ok(None),
            (true, false) => gather(source).map(Some),
            _ if source.line().glance().starts_with('{') => gather(source).map(Some),
            _ => Err(source.line().error(0, "expected a puzzle in the array: a JSON object")),
        }
    }
}

/// Moves past this punctuation, if it is next.
fn take(source: &mut Source<'_>, mark: u8) -> Result<bool, ReadError> {
    if !source.next_filled()? {
        return Ok(false);
    }
    let line = source.line();
    let is_next = line.glance().starts_with(char::from(mark));
    match is_next.then(|| memchr::memchr(mark, line.bytes)).flatten() {
        Some(index) => source.split_off(index + 1),
        None => source.repeat(),
    }
    Ok(is_next)
}

/// The value that begins on the source's line. The source is left on the piece of a line that ends it.
pub(super) fn gather(source: &mut Source<'_>) -> Result<Document, ReadError> {
    let line = source.line();
    // Most objects take one line, and a slice is parsed several times faster than a stream.
    let mut values = serde_json::Deserializer::from_slice(line.bytes).into_iter::<IgnoredAny>();
    if let Some(Ok(_)) = values.next() {
        source.split_off(values.byte_offset());
        return Document::of(source.line());
    }
    let mut feed = LineReader { document: Document::of(line)?, source, fed: 0, failure: None };
    let mut values =
        serde_json::Deserializer::from_reader(BufReader::new(&mut feed)).into_iter::<IgnoredAny>();
    let (ending, length) = (values.next(), values.byte_offset());
    let LineReader { mut document, source, failure, .. } = feed;
    failure.map_or(Ok(()), Err)?;
    if let Some(Err(error)) = ending {
        let start = (document.text.contains('\n'))
            .then(|| format!("in the object that begins on line {}", document.first_line));
        return Err(located(&document, &document.text, &error).with_note(start));
    }
    let Line { bytes, .. } = source.line();
    source.split_off(bytes.len().saturating_sub(document.text.len() - length));
    document.text.truncate(length);
    Ok(document)
}

/// Hands the parser a document, and adds a line to it only when the parser asks for more.
struct LineReader<'a, 'b> {
    source: &'a mut Source<'b>,
    document: Document,
    fed: usize,
    failure: Option<ReadError>,
}

impl Read for LineReader<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.fed == self.document.text.len() && self.failure.is_none() {
            let more = self.source.advance(TEXT_BYTES);
            self.failure = more
                .and_then(|more| if more { self.document.push(self.source.line()) } else { Ok(()) })
                .err();
        }
        (&self.document.text.as_bytes()[self.fed..]).read(buffer).inspect(|count| self.fed += count)
    }
}

/// An object's keys in order, with values that are not parsed yet.
pub(super) struct Members<'a>(pub Vec<(String, &'a RawValue)>);

impl<'a> Members<'a> {
    pub(super) fn get(&self, key: &str) -> Option<&'a RawValue> {
        self.0.iter().rfind(|(name, _)| name == key).map(|&(_, value)| value)
    }
}

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            if self.0.len() == MOST_KEYS {
                return Err(A::Error::custom(format_args!(
                    "the object is past the limit of {MOST_KEYS} keys"
                )));
            }
            self.0.push(member);
        }
        Ok(self)
    }
}

pub(super) struct Object<'a> {
    pub(super) document: &'a Document,
    pub(super) members: Members<'a>,
}

impl<'a> Object<'a> {
    pub(super) fn new(document: &'a Document) -> Result<Self, ReadError> {
        Ok(Self { document, members: parse(document, &document.text)? })
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.members.get(key).is_some()
    }

    /// A value; `null` counts as none.
    pub(super) fn get<T: Deserialize<'a>>(&self, key: &str) -> Result<Option<T>, ReadError> {
        self.members.get(key).map_or(Ok(None), |value| parse(self.document, value.get()))
    }

    pub(super) fn require<T: Deserialize<'a>>(&self, key: &str) -> Result<T, ReadError> {
        let missing = || self.place(&[]).error(format_args!("expected a key `{key}` in this object"));
        parse(self.document, self.members.get(key).ok_or_else(missing)?.get())
    }

    pub(super) fn place(&self, path: &[Step]) -> Place {
        self.document.place(locate(&self.document.text, path))
    }
}

/// Parses a part of the document's text.
pub(super) fn parse<'a, T: Deserialize<'a>>(document: &Document, part: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(part).map_err(|error| located(document, part, &error))
}

fn located(document: &Document, part: &str, error: &serde_json::Error) -> ReadError {
    let line_start: usize =
        part.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = offset_in(&document.text, part) + (line_start + error.column()).saturating_sub(1);
    document.parser_error(offset, complaint(error))
}

/// What serde_json says, without its place.
pub fn complaint(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let words =
        text.strip_suffix(&format!(" at line {} column {}", error.line(), error.column())).unwrap_or(&text);
    match error.classify() {
        Category::Eof => "the text ends too soon: expected a closing quote, ] or }".into(),
        Category::Syntax => format!("this is not valid JSON: {words}"),
        Category::Data | Category::Io => in_plain_words(words),
    }
}

/// The offset of the value at a path, or of as much of the path as there is.
pub(super) fn locate(text: &str, path: &[Step]) -> usize {
    let mut part = text.trim_start();
    for step in path {
        let inner = match *step {
            Step::Key(key) => {
                serde_json::from_str(part).ok().and_then(|members: Members<'_>| members.get(key))
            }
            Step::Letter(letter) => serde_json::from_str(part)
                .ok()
                .and_then(|members: Members<'_>| members.get(&letter.to_string())),
            Step::Index(index) => {
                serde_json::from_str(part).ok().and_then(|list: Vec<&RawValue>| list.get(index).copied())
            }
        };
        let Some(inner) = inner else { break };
        part = inner.get();
    }
    offset_in(text, part)
}

/// The offset of each item of the list under a key.
pub(super) fn items(text: &str, key: &str) -> Option<Vec<usize>> {
    let list = serde_json::from_str::<Members<'_>>(text).ok()?.get(key)?;
    let items: Vec<&RawValue> = serde_json::from_str(list.get()).ok()?;
    Some(items.into_iter().map(|item| offset_in(text, item.get())).collect())
}

pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(text.as_ptr().addr())
}

/// Every item of a list but the last has one, so this bounds what parsing the text can cost.
pub(super) fn commas(text: &str) -> usize {
    memchr::memchr_iter(b',', text.as_bytes()).count()
}
