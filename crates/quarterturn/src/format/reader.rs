//! Puzzles out of a stream of bytes, one at a time.

use std::io::Read;
use std::str::FromStr;

use super::contest::{cf_pipes, digits, poj};
use super::detect::{Shape, detect};
use super::json::{self, Object};
use super::level::{self, Syntax};
use super::source::{Document, Source};
use super::{Format, Place, ReadError, boxes, hexapipes, tatham};
use crate::{Puzzle, net};

/// A puzzle as it stood in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its name, which only a level file can give. See [`printable`](super::printable) before showing it.
    pub name: Option<String>,
    /// The format that it was in, and so the dialect of its answer.
    pub format: Format,
    /// The line on which it began, counted from 1.
    pub line: usize,
    /// Another way to read the file, which is worth telling the user if the puzzle has no solution.
    pub doubt: Option<&'static str>,
}

impl Entry {
    /// A puzzle with no name, as if it began a file of this format.
    pub fn new(puzzle: Puzzle, format: Format) -> Self {
        Self { puzzle, name: None, format, line: 1, doubt: None }
    }

    pub(super) fn at_line(self, line: usize) -> Self {
        Self { line, ..self }
    }
}

/// Yields the puzzles of a file as it reads them, and stops after an error. It does its own buffering.
///
/// ```
/// use quarterturn::format::{Format, Reader};
///
/// let ids = "2x1:14\n3x1:154\n";
/// let entries = Reader::new(ids.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((entries[1].format, entries[1].line), (Format::Tatham, 2));
/// # Ok::<(), quarterturn::format::ReadError>(())
/// ```
pub struct Reader<'a> {
    source: Source<'a>,
    shape: Option<Shape>,
    wraps: bool,
    count: usize,
    is_done: bool,
    cf_pipes: cf_pipes::Progress,
    unread_line: Option<usize>,
}

impl<'a> Reader<'a> {
    /// A reader that tells the format from the content.
    pub fn new(input: impl Read + 'a) -> Self {
        let (source, cf_pipes) = (Source::new(input), cf_pipes::Progress::default());
        Self { source, shape: None, wraps: false, count: 0, is_done: false, cf_pipes, unread_line: None }
    }

    /// Names the format; `None` leaves it to the content.
    #[must_use]
    pub fn with_format(self, format: impl Into<Option<Format>>) -> Self {
        Self { shape: format.into().map(Shape::Known), ..self }
    }

    /// If true, every net wraps, whatever its file says.
    #[must_use]
    pub fn with_wrap(self, wraps: bool) -> Self {
        Self { wraps, ..self }
    }

    /// The first line of any text after the `0 0` that ended a `poj` file. Such text is not read.
    pub fn unread_line(&self) -> Option<usize> {
        self.unread_line
    }

    fn read(&mut self) -> Result<Option<Entry>, ReadError> {
        let (source, is_first) = (&mut self.source, self.count == 0);
        let shape = match self.shape {
            Some(shape) => shape,
            None => *self.shape.insert(detect(source)?),
        };
        let entry = match shape {
            Shape::Known(Format::Poj) => {
                let entry = poj::read(source, is_first)?;
                if entry.is_none() && source.next_filled().unwrap_or(true) {
                    self.unread_line = Some(source.line().number);
                }
                return Ok(entry);
            }
            Shape::Known(Format::CfPipes) => return cf_pipes::read(source, &mut self.cf_pipes),
            Shape::Known(Format::Tatham) => tatham::read(source)?,
            Shape::Known(Format::Json | Format::Hexapipes) | Shape::Object => read_object(source, shape)?,
            _ if !is_first => None,
            Shape::Digits => Some(digits::read(source, None)?),
            Shape::Known(format @ (Format::S33 | Format::Plumber)) => {
                Some(digits::read(source, Some(format))?)
            }
            Shape::Known(Format::Boxes) => Some(boxes::read(source)?),
            Shape::Known(Format::Toml) if !source.next_filled()? => None,
            Shape::Known(Format::Toml) => Some(level::read(Syntax::Toml(&Document::rest_of(source)?))?),
        };
        match entry {
            None if is_first => Err(source.empty_file()),
            Some(entry) if self.wraps => wrapped(entry).map(Some),
            entry => Ok(entry),
        }
    }
}

fn read_object(source: &mut Source<'_>, shape: Shape) -> Result<Option<Entry>, ReadError> {
    if !source.next_filled()? {
        return Ok(None);
    }
    let document = json::gather(source)?;
    let object = Object::new(&document)?;
    let is_hexapipes = match shape {
        Shape::Known(format) => format == Format::Hexapipes,
        _ if object.has("kind") || object.has("rows") => object.has("tiles") && object.has("width"),
        _ => ["tiles", "width", "grid"].iter().any(|key| object.has(key)),
    };
    if is_hexapipes { hexapipes::read(&object) } else { level::read(Syntax::Json(&document)) }.map(Some)
}

fn wrapped(entry: Entry) -> Result<Entry, ReadError> {
    let Puzzle::Net(board) = &entry.puzzle else { return Ok(entry) };
    let wrapping = net::Board::new(board.lattice(), board.size(), true, board.tiles().to_vec());
    let board =
        wrapping.and_then(|wrapping| wrapping.with_barriers(board.barriers())).map_err(ReadError::new)?;
    Ok(Entry { puzzle: Puzzle::Net(board), doubt: None, ..entry })
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let item = self.read().transpose();
        self.is_done = !matches!(item, Some(Ok(_)));
        self.count += 1;
        item
    }
}

impl FromStr for Entry {
    type Err = ReadError;

    /// Reads a text that holds exactly one puzzle, in any format.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        let entry = reader.next().unwrap_or_else(|| Err(reader.source.empty_file()))?;
        match reader.next().transpose()? {
            Some(second) => {
                Err(Place::new(second.line, "", 0).error("this is a second puzzle: expected one"))
            }
            None => Ok(entry),
        }
    }
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads a text that holds exactly one puzzle, in any format.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|entry: Entry| entry.puzzle)
    }
}
