//! Bytes into lines, for every format: UTF-8 or UTF-16, any line ending, and a bound on endless input.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::ops::Range;

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{ErrorKind, Place, ReadError};
use crate::limits::TEXT_BYTES;

/// Small enough to stay in the processor's cache between the read and the parse.
const BLOCK: usize = 96 << 10;
/// The most bytes of blank lines or titles in a row, and the most that detection looks at.
pub(super) const PADDING_BYTES: usize = 1 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const DOS_END_OF_FILE: &[u8] = b"\x1a";

/// A line without its ending.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) bytes: &'a [u8],
    /// The backticks around a board copied out of Markdown. Such a line reads as empty.
    pub(super) is_fence: bool,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, bytes: &'a [u8]) -> Self {
        // Files joined with `cat` have these marks in the middle.
        let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        let is_fence = bytes.starts_with(b"```");
        Self {
            number,
            bytes: if is_fence { &[] } else { bytes.strip_suffix(DOS_END_OF_FILE).unwrap_or(bytes) },
            is_fence,
        }
    }

    /// The line as text. For bytes that are not UTF-8 the encoding is a guess, which only has to be right
    /// about no-break and full-width spaces and digits.
    pub(super) fn text(self) -> Cow<'a, str> {
        if let Ok(text) = str::from_utf8(self.bytes) {
            return text.into();
        }
        let only_no_break_spaces = self.bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0);
        GBK.decode_without_bom_handling_and_without_replacement(self.bytes)
            .filter(|_| !only_no_break_spaces)
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(self.bytes).0)
    }

    /// The line as text, for formats that must be Unicode.
    pub(super) fn unicode(self) -> Result<&'a str, ReadError> {
        str::from_utf8(self.bytes).map_err(|error| {
            let index = String::from_utf8_lossy(&self.bytes[..error.valid_up_to()]).chars().count();
            Place::new(self.number, &String::from_utf8_lossy(self.bytes), index)
                .error("this text is in a legacy encoding: expected a file saved as UTF-8 or UTF-16")
        })
    }

    pub(super) fn is_blank(self) -> bool {
        !self.bytes.first().is_some_and(u8::is_ascii_graphic) && self.text().trim().is_empty()
    }

    /// `index` counts characters from 0.
    pub(super) fn place(self, index: usize) -> Place {
        Place::new(self.number, &self.text(), index)
    }

    pub(super) fn error(self, index: usize, message: impl Display) -> ReadError {
        self.place(index).error(message)
    }

    pub(super) fn unexpected(self, index: usize, expected: impl Display) -> ReadError {
        match self.text().chars().nth(index) {
            Some(found) => self.error(index, format_args!("expected {expected}, found {found:?}")),
            None => self.error(index, format_args!("expected {expected}, found the end of the line")),
        }
    }
}

pub(super) struct Source<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// What has been read and not yet handed out.
    ahead: Range<usize>,
    current: Range<usize>,
    number: usize,
    is_drained: bool,
    ended_in_return: bool,
    repeats: bool,
}

impl<'a> Source<'a> {
    pub(super) fn new(input: impl Read + 'a) -> Self {
        Self {
            input: Box::new(input),
            buffer: Vec::new(),
            ahead: 0..0,
            current: 0..0,
            number: 0,
            is_drained: false,
            ended_in_return: false,
            repeats: false,
        }
    }

    /// What lies ahead so far, and whether that is all.
    pub(super) fn head(&self) -> (&[u8], bool) {
        (&self.buffer[self.ahead.clone()], self.is_drained)
    }

    /// Reads once more, without waiting for a whole block.
    pub(super) fn read_more(&mut self) -> Result<(), ReadError> {
        if self.buffer.is_empty() { self.open() } else { Ok(self.fill()?) }
    }

    fn open(&mut self) -> Result<(), ReadError> {
        self.buffer = vec![0; BLOCK];
        while self.ahead.len() < 4 && !self.is_drained {
            self.fill()?;
        }
        if let Some(encoding) = wide_encoding(self.head().0)? {
            let rest = std::mem::replace(&mut self.input, Box::new(io::empty()));
            let whole = Cursor::new(self.head().0.to_vec()).chain(rest);
            self.input = Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(whole));
            (self.ahead, self.is_drained) = (0..0, false);
        }
        Ok(())
    }

    fn fill(&mut self) -> io::Result<()> {
        if self.ahead.start > 0 {
            self.buffer.copy_within(self.ahead.clone(), 0);
        }
        (self.ahead, self.current) = (0..self.ahead.len(), 0..0);
        if self.buffer.len() - self.ahead.end < BLOCK / 2 {
            self.buffer.resize(self.buffer.len() + BLOCK, 0);
        }
        let count = loop {
            match self.input.read(&mut self.buffer[self.ahead.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.ahead.end += count;
        self.is_drained = count == 0;
        Ok(())
    }

    /// The line last moved to. Past the end it is empty, and numbered as the line after the last.
    pub(super) fn line(&self) -> Line<'_> {
        Line::new(self.number, &self.buffer[self.current.clone()])
    }

    /// Makes the next move stay on this line.
    pub(super) fn repeat(&mut self) {
        self.repeats = true;
    }

    /// Moves to the next line, which may have `limit` bytes, and says whether there is one.
    pub(super) fn advance(&mut self, limit: usize) -> Result<bool, ReadError> {
        if std::mem::take(&mut self.repeats) {
            return Ok(true);
        }
        self.number += 1;
        let mut scanned = 0;
        loop {
            if !self.ahead.is_empty() && std::mem::take(&mut self.ended_in_return) {
                self.ahead.start += usize::from(self.buffer[self.ahead.start] == b'\n');
            }
            let (start, head) = (self.ahead.start, self.head().0);
            let ending = memchr::memchr2(b'\n', b'\r', &head[scanned..]).map(|offset| scanned + offset);
            scanned = ending.unwrap_or(head.len());
            if scanned > limit {
                let message = format_args!("this line is past the limit of {limit} bytes");
                let line = Line::new(self.number, &head[..scanned.min(256)]);
                return Err(line.error(0, message).of_kind(ErrorKind::Limit));
            }
            if ending.is_some() || self.is_drained {
                self.ended_in_return = head.get(scanned) == Some(&b'\r');
                self.current = start..start + scanned;
                self.ahead.start += scanned + usize::from(ending.is_some());
                return Ok(ending.is_some() || !self.line().bytes.is_empty());
            }
            self.read_more()?;
        }
    }

    /// Moves to the next line that is not to be skipped, and says whether there is one.
    pub(super) fn advance_past(
        &mut self,
        limit: usize,
        mut skip: impl FnMut(Line<'_>) -> bool,
    ) -> Result<bool, ReadError> {
        let mut skipped = 0;
        while self.advance(limit)? {
            if !skip(self.line()) {
                return Ok(true);
            }
            skipped += self.current.len() + 1;
            if skipped > PADDING_BYTES {
                let message =
                    format_args!("blank lines and titles are past the limit of {PADDING_BYTES} bytes");
                return Err(self.line().error(0, message).of_kind(ErrorKind::Limit));
            }
        }
        Ok(false)
    }

    pub(super) fn next_filled(&mut self) -> Result<bool, ReadError> {
        self.advance_past(TEXT_BYTES, |line| line.is_blank())
    }

    pub(super) fn empty_file(&self) -> ReadError {
        Place::new(1, "", 0).error("the file is empty: expected a puzzle")
    }
}

/// UTF-16, by its mark or by the high bytes of its first two characters.
fn wide_encoding(head: &[u8]) -> Result<Option<&'static Encoding>, ReadError> {
    /// The high byte of every box-drawing character.
    const BOXES: u8 = 0x25;
    let refuse = |what: &str| Err(Place::new(1, "", 0).error(what));
    match head {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            refuse("the file is in UTF-32: expected one saved as UTF-8 or UTF-16")
        }
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            refuse("the file is a workbook, a document or an archive: expected plain text, such as CSV")
        }
        [0x1f, 0x8b, ..] => refuse("the file is compressed with gzip: expected plain text"),
        [0xff, 0xfe, ..] => Ok(Some(UTF_16LE)),
        [0xfe, 0xff, ..] => Ok(Some(UTF_16BE)),
        _ if !head.contains(&0) => Ok(None),
        [1..=0xff, 0, _, 0 | BOXES, ..] | [_, BOXES, _, 0 | BOXES, ..] => Ok(Some(UTF_16LE)),
        [0, 1..=0xff, 0 | BOXES, _, ..] | [BOXES, _, 0 | BOXES, _, ..] => Ok(Some(UTF_16BE)),
        _ => Ok(None),
    }
}

/// Several lines as one text, for a parser that reports byte offsets.
pub(super) struct Document {
    pub(super) first_line: usize,
    pub(super) text: String,
}

impl Document {
    pub(super) fn new(first_line: usize) -> Self {
        Self { first_line, text: String::new() }
    }

    /// The line that the source is on, and all after it.
    pub(super) fn rest_of(source: &mut Source<'_>) -> Result<Self, ReadError> {
        let mut document = Self::new(source.line().number);
        document.push(source.line())?;
        while source.advance(TEXT_BYTES)? {
            document.push(source.line())?;
        }
        Ok(document)
    }

    pub(super) fn push(&mut self, line: Line<'_>) -> Result<(), ReadError> {
        if self.text.len() + line.bytes.len() > TEXT_BYTES {
            let message = format_args!("the text is past the limit of {TEXT_BYTES} bytes");
            return Err(line.error(0, message).of_kind(ErrorKind::Limit));
        }
        if line.number > self.first_line {
            self.text.push('\n');
        }
        // Web pages indent with no-break spaces.
        let text = line.unicode()?;
        let body = text.trim_start();
        self.text.extend(text[..text.len() - body.len()].chars().map(|_| ' '));
        self.text.push_str(body);
        Ok(())
    }

    pub(super) fn place(&self, offset: usize) -> Place {
        let offset = (0..=offset.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at));
        let before = &self.text[..offset.unwrap_or_default()];
        let start = before.rfind('\n').map_or(0, |ending| ending + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        Place::new(self.first_line + before.matches('\n').count(), line, before[start..].chars().count())
    }
}
