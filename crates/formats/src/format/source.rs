//! Bytes into lines, for every format: UTF-8 or UTF-16, any line ending, and a bound on endless input.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::ops::Range;

use super::{Place, ReadError, encoding};
use crate::limits::TEXT_BYTES;

/// Small enough to stay in the processor's cache between the read and the parse.
const BLOCK: usize = 96 << 10;
/// Most texts are a line or two, and clearing a whole block would take longer than reading them.
const FIRST_BLOCK: usize = 1 << 9;
/// The most bytes of blank lines or titles in a row, and the most that detection looks at.
pub(super) const PADDING_BYTES: usize = 1 << 20;
/// This much of a line shows what sort it is.
pub(super) const GLANCE: usize = 256;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const DOS_END_OF_FILE: &[u8] = b"\x1a";

/// A line without its ending, or a piece of one.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    /// How many characters of the line come before this piece.
    pub(super) column: usize,
    pub(super) bytes: &'a [u8],
    /// The backticks around a board copied out of Markdown. Such a line reads as empty.
    pub(super) is_fence: bool,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, bytes: &'a [u8]) -> Self {
        // Files joined with `cat` have these marks in the middle.
        let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        let is_fence = bytes.starts_with(b"```") && is_fence_info(bytes);
        Self {
            number,
            column: 0,
            bytes: if is_fence { &[] } else { bytes.strip_suffix(DOS_END_OF_FILE).unwrap_or(bytes) },
            is_fence,
        }
    }

    pub(super) fn text(self) -> Cow<'a, str> {
        str::from_utf8(self.bytes).map_or_else(|_| encoding::decode_legacy(self.bytes), Cow::from)
    }

    /// The line as text, for formats that must be Unicode.
    pub(super) fn unicode(self) -> Result<&'a str, ReadError> {
        str::from_utf8(self.bytes).map_err(|error| {
            let index = String::from_utf8_lossy(&self.bytes[..error.valid_up_to()]).chars().count();
            Place::new(self.number, &String::from_utf8_lossy(self.bytes), index)
                .past(self.column)
                .error("this text is in a legacy encoding: expected a file saved as UTF-8 or UTF-16")
        })
    }

    /// How the line begins.
    pub(super) fn glance(self) -> String {
        let bytes = self.bytes.trim_ascii_start();
        let end = (0..=GLANCE).rfind(|&end| bytes.get(end).is_none_or(|byte| byte & 0xc0 != 0x80));
        Self { bytes: bytes.get(..end.unwrap_or_default()).unwrap_or(bytes), ..self }.text().trim().to_owned()
    }

    pub(super) fn is_blank(self) -> bool {
        !self.bytes.first().is_some_and(u8::is_ascii_graphic) && self.text().trim().is_empty()
    }

    /// `index` counts characters from 0.
    pub(super) fn place(self, index: usize) -> Place {
        Place::new(self.number, &self.text(), index).past(self.column)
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

/// Whether a fence has at most the name of a language after it, and so hides no part of a board.
fn is_fence_info(line: &[u8]) -> bool {
    let info = line[line.iter().take_while(|&&byte| byte == b'`').count()..].trim_ascii();
    let language = info.split(u8::is_ascii_whitespace).next().unwrap_or_default();
    let is_name = language.first().is_some_and(u8::is_ascii_alphabetic)
        && language.iter().all(|byte| byte.is_ascii_alphanumeric() || b"+-_".contains(byte));
    is_name || info.is_empty() || info == DOS_END_OF_FILE
}

pub(super) struct Source<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// What has been read and not yet handed out.
    ahead: Range<usize>,
    current: Range<usize>,
    /// The whole of that line, with any marks.
    raw: Range<usize>,
    /// What is left of the line, after a piece was split off.
    remainder: Range<usize>,
    /// The bytes that came before the buffer's first.
    dropped: usize,
    number: usize,
    column: usize,
    is_fence: bool,
    /// Takes the bytes as a contest's judge does: no UTF-16, and no marks but a byte-order mark at the start.
    pub(super) is_verbatim: bool,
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
            raw: 0..0,
            remainder: 0..0,
            dropped: 0,
            number: 0,
            column: 0,
            is_fence: false,
            is_verbatim: false,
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
        self.buffer = vec![0; FIRST_BLOCK];
        while self.ahead.len() < 4 && !self.is_drained {
            self.fill()?;
        }
        if self.is_verbatim {
            return Ok(());
        }
        let head = self.head().0.to_vec();
        encoding::why_not_text(&head).map_or(Ok(()), |why| Err(Place::new(1, "", 0).error(why)))?;
        let rest = std::mem::replace(&mut self.input, Box::new(io::empty()));
        // A terminal that has sent its end would wait for another.
        let rest = rest.take(if self.is_drained { 0 } else { u64::MAX });
        self.input = Box::new(encoding::to_utf8(Cursor::new(head.clone()).chain(rest), &head));
        (self.ahead, self.is_drained) = (0..0, false);
        Ok(self.fill()?)
    }

    fn fill(&mut self) -> io::Result<()> {
        let is_short = self.dropped + self.ahead.end < FIRST_BLOCK;
        if self.ahead.start > 0 {
            self.buffer.copy_within(self.ahead.clone(), 0);
            self.dropped += self.ahead.start;
        }
        (self.ahead, self.current) = (0..self.ahead.len(), 0..0);
        if !is_short && self.buffer.len() - self.ahead.end < BLOCK / 2 {
            // Doubling would take nearly twice the longest line.
            if self.buffer.capacity() - self.buffer.len() < BLOCK {
                self.buffer.reserve_exact(BLOCK.max(self.buffer.len() / 8));
            }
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
        let Self { number, column, is_fence, .. } = *self;
        Line { number, column, is_fence, bytes: &self.buffer[self.current.clone()] }
    }

    /// That line as the file has it, even if it is a fence.
    pub(super) fn raw_line(&self) -> Line<'_> {
        Line { is_fence: false, bytes: &self.buffer[self.raw.clone()], ..self.line() }
    }

    /// Where that line lies in the input, as UTF-8.
    pub(super) fn span(&self) -> Range<usize> {
        self.dropped + self.current.start..self.dropped + self.current.end
    }

    /// Cuts the line after so many bytes. The next move is to the rest of it.
    pub(super) fn split_off(&mut self, length: usize) {
        let (cut, end) = (self.current.start + length, self.current.end.max(self.remainder.end));
        self.current.end = cut;
        self.remainder = end - self.buffer[cut..end].trim_ascii_start().len()..end;
    }

    /// Cuts the line after its first word.
    pub(super) fn split_word(&mut self) {
        let bytes = self.line().bytes;
        let start = bytes.len() - bytes.trim_ascii_start().len();
        self.split_off(start + bytes[start..].iter().take_while(|byte| !byte.is_ascii_whitespace()).count());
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
        let remainder = std::mem::take(&mut self.remainder);
        if !remainder.is_empty() {
            let passed = &self.buffer[self.current.start..remainder.start];
            self.column += passed.iter().filter(|&byte| byte & 0xc0 != 0x80).count();
            self.current = remainder;
            return Ok(true);
        }
        (self.number, self.column) = (self.number + 1, 0);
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
                return Err(line.place(0).limit_error(message));
            }
            if ending.is_some() || self.is_drained {
                self.ended_in_return = head.get(scanned) == Some(&b'\r');
                self.enter(start..start + scanned);
                self.ahead.start += scanned + usize::from(ending.is_some());
                return Ok(ending.is_some() || !self.line().bytes.is_empty());
            }
            self.read_more()?;
        }
    }

    /// Moves over at most `most` lines that have been read already and hold just `width` bytes that fit, and gives
    /// those bytes. It is many times quicker than moving to each, where lines are short.
    pub(super) fn take_uniform_rows(
        &mut self,
        width: usize,
        most: usize,
        fits: impl Fn(&u8) -> bool,
    ) -> Vec<u8> {
        let mut taken = Vec::new();
        while taken.len() < most * width && !self.repeats && self.remainder.is_empty() {
            let (head, skip) = (self.head().0, usize::from(self.ended_in_return));
            let Some((line, [ending @ (b'\n' | b'\r'), ..])) =
                head.get(skip..).and_then(|rest| rest.split_at_checked(width))
            else {
                break;
            };
            if skip == 1 && head[0] != b'\n' || !line.iter().all(&fits) {
                break;
            }
            line.iter().for_each(|&byte| taken.push(byte));
            let start = self.ahead.start + skip;
            self.ended_in_return = *ending == b'\r';
            (self.current, self.ahead.start, self.number) =
                (start..start + width, start + width + 1, self.number + 1);
        }
        taken
    }

    fn enter(&mut self, raw: Range<usize>) {
        let bytes = &self.buffer[raw.clone()];
        let has_mark = bytes.starts_with(BYTE_ORDER_MARK) && (self.number == 1 || !self.is_verbatim);
        let (start, line) = (raw.start + usize::from(has_mark) * BYTE_ORDER_MARK.len(), Line::new(0, bytes));
        (self.current, self.is_fence) = match self.is_verbatim {
            true => (start..raw.end, false),
            false => (start..start + line.bytes.len(), line.is_fence),
        };
        self.raw = raw;
    }

    /// Moves to the next line that is not to be skipped, and says whether there is one.
    pub(super) fn advance_past(
        &mut self,
        limit: usize,
        mut skip: impl FnMut(Line<'_>) -> bool,
    ) -> Result<bool, ReadError> {
        let mut first = None;
        while self.advance(limit)? {
            if !skip(self.line()) {
                return Ok(true);
            }
            if self.span().end - *first.get_or_insert(self.span().start) >= PADDING_BYTES {
                let message =
                    format_args!("blank lines and titles are past the limit of {PADDING_BYTES} bytes");
                return Err(self.line().place(0).limit_error(message));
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
