//! Puzzles out of a stream of bytes, one at a time.

use std::io::Read;
use std::path::PathBuf;
use std::str::FromStr;

use super::contest::digits;
use super::detect::{self, Detected};
use super::input::{Draft, Input, Wrap};
use super::table::Holds;
use super::{Entry, Format, Legend, Place, ReadError, hexapipes};
use crate::grid::Size;
use crate::{Kind, Puzzle, net};

/// Yields the puzzles of a file as it reads them, and stops after an error. It does its own buffering.
///
/// ```
/// # use quarterturn_formats as quarterturn;
/// use quarterturn::format::{Format, Reader};
///
/// let ids = "2x1:14\n3x1:154\n";
/// let entries = Reader::new(ids.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((entries[1].format, entries[1].line), (Format::Tatham, 2));
/// # Ok::<(), quarterturn::format::ReadError>(())
/// ```
pub struct Reader<'a> {
    input: Input<'a>,
    detected: Option<Detected>,
    rule: Option<net::Rule>,
    is_done: bool,
}

impl<'a> Reader<'a> {
    /// A reader that tells the format from the content.
    pub fn new(input: impl Read + 'a) -> Self {
        Self { input: Input::new(input), detected: None, rule: None, is_done: false }
    }

    /// Names the format; `None` leaves it to the content.
    #[must_use]
    pub fn with_format(self, format: impl Into<Option<Format>>) -> Self {
        Self { detected: format.into().map(Detected::Format), ..self }
    }

    /// If true, every net wraps, whatever its file says.
    #[must_use]
    pub fn with_wrap(self, wraps: bool) -> Self {
        self.wrapping(if wraps { Wrap::All } else { Wrap::None })
    }

    /// Puts every net under this rule, whatever its file says; `None` leaves each its own.
    #[must_use]
    pub fn with_rule(self, rule: impl Into<Option<net::Rule>>) -> Self {
        Self { rule: rule.into(), ..self }
    }

    /// Reads the `rows` format with these marks; `None` leaves the format and the marks to the content.
    #[must_use]
    pub fn with_legend(self, legend: impl Into<Option<Legend>>) -> Self {
        Self { input: Input { legend: legend.into(), ..self.input }, ..self }
    }

    /// Gives the size of a board that lacks one: plumber codes, or the tiles of a Net game ID.
    #[must_use]
    pub fn with_size(self, size: impl Into<Option<Size>>) -> Self {
        Self { input: Input { size: size.into(), ..self.input }, ..self }
    }

    /// Says where a Tiled map lies, so that its tilesets and templates can be found. Without it, no file is opened.
    #[must_use]
    pub fn with_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { input: Input { folder: Some(folder.into()), ..self.input }, ..self }
    }

    /// The first line of any text after the `0 0` that ended a `poj` file. Such text is not read.
    pub fn unread_line(&self) -> Option<usize> {
        self.input.unread_line
    }

    #[doc(hidden)]
    pub fn wrapping(self, wrap: Wrap) -> Self {
        Self { input: Input { wrap, ..self.input }, ..self }
    }

    /// Reads for an editor, which also takes a roll level that is only unfinished.
    #[doc(hidden)]
    pub fn drafts(mut self) -> impl Iterator<Item = Result<Draft, ReadError>> + use<'a> {
        std::iter::from_fn(move || {
            let (item, end) = (self.next()?, self.input.source.span().end);
            Some(match (item, self.input.unbuilt.take()) {
                (Ok(entry), _) => Ok(Draft {
                    level: entry.level_file(),
                    pack: entry.pack,
                    format: entry.format,
                    line: entry.line,
                    end,
                }),
                (Err(error), unbuilt) => {
                    let draft = unbuilt.filter(|draft| draft.level.kind == Kind::Roll);
                    let sketch = draft.as_ref().and_then(|draft| draft.level.sketch().ok());
                    let unfinished = draft.zip(sketch.filter(|sketch| sketch.is_soundly_wired()));
                    self.is_done = unfinished.is_none();
                    unfinished
                        .map(|(draft, sketch)| Draft { level: draft.level.with_sketch(&sketch), ..draft })
                        .ok_or(error)
                }
            })
        })
    }

    fn read(&mut self) -> Result<Option<Entry>, ReadError> {
        let input = &mut self.input;
        let detected = match self.detected {
            None | Some(Detected::Format(Format::Rows)) if input.legend.is_some() => {
                Detected::Format(Format::Rows)
            }
            Some(_) if input.legend.is_some() => {
                return Err(ReadError::new("--legend is only for the rows format"));
            }
            Some(detected) => detected,
            None => *self.detected.insert(detect::file(&mut input.source, input.size)?),
        };
        input.states_wrap = false;
        let entry = match detected {
            Detected::Digits if input.is_first => Some(digits::read(&mut input.source, None)?),
            Detected::Digits => None,
            Detected::Objects if input.levels.is_some() => input.read_levels(Format::Json)?,
            Detected::Objects => {
                input.peeked = input.next_object()?;
                let format = input.peeked.as_ref().map(detect::object).transpose()?;
                format.map_or(Ok(None), |format| (format.codec().read)(input))?
            }
            Detected::Format(format) => match format.codec().holds {
                Holds::One if !input.is_first => None,
                Holds::One | Holds::Many => (format.codec().read)(input)?,
                // Such a file can say that it has no puzzle.
                Holds::Counted | Holds::EndedBy(_) => match (format.codec().read)(input)? {
                    None => return Ok(None),
                    entry => entry,
                },
            },
        };
        match entry {
            None if input.is_first => Err(input.source.empty_file()),
            Some(entry) if input.wrap == Wrap::All || input.wrap == Wrap::Unstated && !input.states_wrap => {
                wrapped(entry).map(Some)
            }
            entry => Ok(entry),
        }
    }
}

fn wrapped(entry: Entry) -> Result<Entry, ReadError> {
    let Puzzle::Net(board) = &entry.puzzle else { return Ok(entry) };
    let board = board.with_wrap(true).map_err(ReadError::new)?;
    Ok(Entry {
        puzzle: Puzzle::Net(board),
        doubt: entry.doubt.filter(|&doubt| doubt == hexapipes::NO_GRID),
        ..entry
    })
}

fn ruled(entry: Entry, rule: Option<net::Rule>) -> Result<Entry, ReadError> {
    let puzzle = match (entry.puzzle, rule) {
        (Puzzle::Net(board), Some(rule)) => {
            board.with_rule(rule).map_err(|error| ReadError::on_line(entry.line, error))?.into()
        }
        (puzzle, _) => puzzle,
    };
    Ok(Entry { puzzle, ..entry })
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let item = self.read().transpose().map(|entry| ruled(entry?, self.rule));
        self.is_done = !matches!(item, Some(Ok(_)));
        self.input.is_first = false;
        item
    }
}

impl FromStr for Entry {
    type Err = ReadError;

    /// Reads a text that holds exactly one puzzle, in any format.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        let entry = reader.next().unwrap_or_else(|| Err(reader.input.source.empty_file()))?;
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
