//! Answers out of a stream of bytes, each in the light of its puzzle.

use std::io::Read;

use super::clock::Clock;
use super::moves::{Letters, are_letters, arrow};
use super::path::Cells;
use super::write::word_for_unsolvable;
use super::{list, object};
use crate::format::error::counted;
use crate::format::json::{self, Object};
use crate::format::source::{Line, Source};
use crate::format::text::{narrow, number};
use crate::format::{Entry, Format, ReadError, glyphs, tatham};
use crate::grid::Lattice;
use crate::lenient::Whole;
use crate::limits::TEXT_BYTES;
use crate::{Budget, Claim, Kind, Puzzle, net};

/// Reads the answers to a file of puzzles, in order.
///
/// ```
/// # use quarterturn_formats as quarterturn;
/// use quarterturn::format::{AnswerReader, Entry};
/// use quarterturn::{Demand, Verdict, verify};
///
/// let entry: Entry = "7 1\n2111113\n".parse()?;
/// let claim = AnswerReader::new("R2, R2".as_bytes()).read(&entry, true)?.unwrap();
/// assert_eq!(verify(&entry.puzzle, &claim, Demand::Shortest, &Default::default()), Verdict::Right);
/// # Ok::<(), quarterturn::format::ReadError>(())
/// ```
pub struct AnswerReader<'a> {
    source: Source<'a>,
    is_strict: bool,
    line: usize,
}

impl<'a> AnswerReader<'a> {
    /// A reader that takes every way of writing an answer that it knows.
    pub fn new(input: impl Read + 'a) -> Self {
        Self { source: Source::new(input), is_strict: false, line: 0 }
    }

    /// Takes only the dialect of each puzzle's own format, as a contest's judge must. A line break is then no more
    /// than a space, except in a net that is drawn in rows.
    #[must_use]
    pub fn strict(self) -> Self {
        Self { is_strict: true, ..self }
    }

    /// Takes the bytes as a contestant's program wrote them: UTF-16 and Markdown fences are not understood.
    #[must_use]
    pub fn verbatim(mut self) -> Self {
        self.source.is_verbatim = true;
        self
    }

    /// The line on which the last answer began, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The line of any text that is left.
    pub fn surplus(&mut self) -> Result<Option<usize>, ReadError> {
        Ok(self.source.next_filled()?.then(|| self.source.line().number))
    }

    /// The next answer, or `None` at the end. The moves or the path for the last puzzle of a file may run over
    /// many lines.
    pub fn read(&mut self, entry: &Entry, is_last: bool) -> Result<Option<Claim>, ReadError> {
        self.read_within(entry, is_last, &mut Budget::unlimited())
    }

    /// As [`read`](Self::read), but it gives up when the budget does: see [`ReadError::cut_short`].
    ///
    /// A long answer leaves the budget [started](Budget::started), so that checking it shares the time limit. One
    /// that is already sure to be wrong is not read to its end.
    pub fn read_within(
        &mut self,
        entry: &Entry,
        is_last: bool,
        budget: &mut Budget,
    ) -> Result<Option<Claim>, ReadError> {
        if !self.source.next_filled()? {
            return Ok(None);
        }
        self.line = self.source.line().number;
        if let Some(text) = quoted(self.source.line().bytes).filter(|_| !self.is_strict) {
            return read_whole(&text, entry, budget)
                .map(Some)
                .map_err(|error| error.within(self.source.line().place(0)));
        }
        let (format, is_strict, clock) = (entry.format, self.is_strict, &mut Clock::new(budget));
        // In a drawing a space is a hole, and an object finds its own end.
        let comes_in_words = is_strict
            && (entry.puzzle.kind() != Kind::Net
                || matches!(format, Format::Tatham | Format::P4003 | Format::PipeRotation));
        let mut start = self.opening_words(comes_in_words);
        if comes_in_words && start == "nem" && self.source.next_filled()? {
            start = format!("nem {}", self.opening_words(true));
        }
        let line = self.source.line();
        let synonyms = ["impossible", "unsolvable", "nem megoldhato", "nem megoldható", "no"];
        if start.eq_ignore_ascii_case(word_for_unsolvable(format))
            || !is_strict && synonyms.contains(&&start[..])
        {
            return Ok(Some(Claim::Unsolvable));
        }
        if synonyms.contains(&&start[..]) || start.starts_with("nem ") {
            let word = word_for_unsolvable(format);
            return Err(line.error(0, format_args!("expected `{word}` for a puzzle that has no solution")));
        }
        let is_listed = list::marker(&start).is_some();
        let begins_moves = |first: char| first.is_alphabetic() || first == '[' || arrow(first).is_some();
        let claim = match (format, number(start.as_bytes()), &entry.puzzle) {
            (Format::Poj, Some(length), _) => Claim::Length(length),
            (Format::CfPipes, ..) if start == "yes" => Claim::Solvable,
            (Format::P4003, Some(turns), _) => Claim::Turns(turns),
            (Format::P4003, ..) if start.starts_with('{') && !is_strict => {
                self.object(|object| Ok(Claim::Turns(object.require::<Whole>("cost")?.0)))?
            }
            (Format::P4003, ..) => return Err(line.error(0, "expected the fewest turns, or -1")),
            (Format::PipeRotation, ..) if start == "possible" => Claim::Solvable,
            _ if start.starts_with('{') && (!is_strict || format == Format::Hexapipes) => {
                self.object(|found| object::read(found, &entry.puzzle))?
            }
            (Format::Poj, ..) if is_strict || !is_listed && !start.starts_with(begins_moves) => {
                return Err(line.error(0, "expected the number of moves, or Impossible"));
            }
            (Format::CfPipes, ..) if is_strict || !is_listed && !start.starts_with(['(', '[']) => {
                return Err(line.error(0, "expected YES or NO"));
            }
            (Format::PipeRotation, ..) if is_strict || start.starts_with('p') => {
                return Err(line.error(0, "expected Possible or Impossible"));
            }
            (_, _, Puzzle::Roll(level)) => {
                self.moves(Letters::new(level, format, is_strict), is_last, clock)?
            }
            (_, _, Puzzle::Plumber(board)) => self.path(Cells::new(board, is_strict), is_last, clock)?,
            (_, _, Puzzle::Net(board)) => self.net(board, format, &start, is_last, clock)?,
        };
        Ok(Some(claim))
    }

    /// How the line begins, in lower case and with single spaces. A judge takes only the first word of the line.
    fn opening_words(&mut self, comes_in_words: bool) -> String {
        let bytes = self.source.line().bytes.trim_ascii_start();
        let says_impossible = bytes.get(..10).is_some_and(|word| word.eq_ignore_ascii_case(b"impossible"));
        if comes_in_words || self.is_strict && says_impossible {
            self.source.split_word();
        }
        let text = self.source.line().glance();
        Vec::from_iter(text.chars().map(narrow).collect::<String>().to_lowercase().split_whitespace())
            .join(" ")
    }

    /// Moves on to the next line, or for a judge the next word, if there is one and it `belongs` to the answer.
    fn goes_on(&mut self, start: usize, belongs: impl FnOnce(Line<'_>) -> bool) -> Result<bool, ReadError> {
        if !self.source.next_filled()? {
            return Ok(false);
        }
        if self.source.span().end - start > TEXT_BYTES {
            let message = format_args!("the answer is past the limit of {TEXT_BYTES} bytes");
            return Err(self.source.line().place(0).limit_error(message));
        }
        if self.is_strict {
            self.source.split_word();
        }
        let belongs = belongs(self.source.line());
        if !belongs {
            self.source.repeat();
        }
        Ok(belongs)
    }

    fn moves(
        &mut self,
        mut letters: Letters<'_>,
        is_last: bool,
        clock: &mut Clock<'_>,
    ) -> Result<Claim, ReadError> {
        let start = self.source.span().start;
        loop {
            letters.read(self.source.line(), clock)?;
            let may_go_on = if is_last { !letters.has_failed } else { self.is_strict && !letters.is_over() };
            if !may_go_on || !self.goes_on(start, |word| is_last || are_letters(word))? {
                return Ok(Claim::Moves(letters.finish()));
            }
        }
    }

    fn path(
        &mut self,
        mut cells: Cells<'_>,
        is_last: bool,
        clock: &mut Clock<'_>,
    ) -> Result<Claim, ReadError> {
        let start = self.source.span().start;
        loop {
            cells.read(self.source.line(), clock)?;
            let may_go_on = (is_last || self.is_strict) && !cells.has_failed();
            if !may_go_on || !self.goes_on(start, |word| is_last || cells.goes_on_with(word))? {
                return cells.finish().map(Claim::Path);
            }
        }
    }

    fn object(
        &mut self,
        read: impl FnOnce(&Object<'_>) -> Result<Claim, ReadError>,
    ) -> Result<Claim, ReadError> {
        let document = json::gather(&mut self.source)?;
        let object = Object::new(&document)?;
        if !self.is_strict && object.get::<String>("status")?.as_deref() == Some("unsolvable") {
            return Ok(Claim::Unsolvable);
        }
        read(&object)
    }

    fn net(
        &mut self,
        board: &net::Board,
        format: Format,
        start: &str,
        is_last: bool,
        clock: &mut Clock<'_>,
    ) -> Result<Claim, ReadError> {
        let are_moves = start.starts_with("s;")
            || start.get(1..).is_some_and(|rest| rest.starts_with(char::is_numeric))
                && start.starts_with(['a', 'c', 'f', 'l'])
                && start.contains(',');
        let is_id = if self.is_strict { format == Format::Tatham } else { start.contains(':') };
        if start.starts_with("savefile:") && !self.is_strict {
            tatham::read_save(&mut self.source, Some(&mut || clock.tick(0))).map(Claim::Net)
        } else if is_id {
            tatham::read_id(self.source.line()).map(Claim::Net)
        } else if self.is_strict && format == Format::Hexapipes {
            Err(self.source.line().error(0, "expected the solved board as a JSON object, or impossible"))
        } else if are_moves && !self.is_strict {
            let mut tiles = board.tiles().to_vec();
            let start = self.source.span().start;
            loop {
                tatham::play_moves(self.source.line(), board, &mut tiles, || clock.tick(0))?;
                if !is_last || !self.goes_on(start, |_| true)? {
                    return Ok(Claim::Tiles(board.size(), tiles));
                }
            }
        } else if let Some(tiles) = task(self.source.line(), board, format).filter(|_| !self.is_strict) {
            Ok(Claim::Tiles(board.size(), tiles))
        } else {
            self.rows(board)
        }
    }

    /// A row of holes may or may not be there as a blank line, so blank lines stand for nothing.
    fn rows(&mut self, board: &net::Board) -> Result<Claim, ReadError> {
        let (size, is_hole) = (board.size(), |mask: &u8| *mask == 0);
        let mut tiles = vec![0; size.cells()];
        self.source.repeat();
        for (index, (row, given)) in
            tiles.chunks_mut(size.width).zip(board.tiles().chunks(size.width)).enumerate()
        {
            let is_there = self.source.next_filled()?;
            let line = self.source.line();
            let mut masks = glyphs::typed_row(board.lattice(), line.text().trim_end());
            if !self.is_strict && board.lattice() == Lattice::Square {
                masks = spaced_row(&line.text(), given).map_or(masks, Ok);
            }
            if given.iter().all(is_hole) {
                if is_there && !masks.is_ok_and(|masks| masks.iter().all(is_hole)) {
                    self.source.repeat();
                }
                continue;
            }
            let masks = masks.map_err(|index| line.unexpected(index, glyphs::alphabet(board.lattice())))?;
            if !is_there {
                let message =
                    format_args!("the answer ends after {}: expected {}", counted(index, "row"), size.height);
                return Err(line.error(0, message));
            }
            let too_long =
                || line.error(0, format_args!("this row has {} tiles: expected {}", masks.len(), size.width));
            row.get_mut(..masks.len()).ok_or_else(too_long)?.copy_from_slice(&masks);
        }
        Ok(Claim::Tiles(size, tiles))
    }
}

/// The tiles of a line that is a hexadecimal digit for each, as a task string is.
fn task(line: Line<'_>, board: &net::Board, format: Format) -> Option<Vec<u8>> {
    let digits = line.bytes.trim_ascii();
    // `E`, `F`, `3` and `7` are also tiles of a row.
    let may_be_row = board.size().height == 1 && digits.iter().all(|digit| b"EF37".contains(digit));
    let fits = board.lattice() == Lattice::Square && digits.len() == board.size().cells();
    let masks = digits.iter().map(|&digit| char::from(digit).to_digit(16).map(|mask| mask as u8));
    (fits && (format == Format::Tatham || !may_be_row)).then(|| masks.collect())?
}

/// A square row with spaces around its tiles. A space may be a hole too, but the puzzle says where those are.
fn spaced_row(text: &str, given: &[u8]) -> Option<Vec<u8>> {
    let tiles = glyphs::typed_row(Lattice::Square, &String::from_iter(text.split_whitespace())).ok()?;
    if tiles.len() == given.len() {
        return Some(tiles);
    }
    let mut tiles = tiles.into_iter();
    let row = given.iter().map(|&mask| if mask == 0 { Some(0) } else { tiles.next() }).collect();
    if tiles.next().is_none() { row } else { None }
}

/// The text of a line that is a JSON string.
pub(super) fn quoted(line: &[u8]) -> Option<String> {
    line.trim_ascii_start().starts_with(b"\"").then(|| serde_json::from_slice(line).ok())?
}

/// Reads a text that holds one answer and nothing else.
pub fn read_whole(text: &str, entry: &Entry, budget: &mut Budget) -> Result<Claim, ReadError> {
    let mut reader = AnswerReader::new(text.as_bytes());
    let claim = reader
        .read_within(entry, true, budget)?
        .ok_or_else(|| ReadError::on_line(1, "the answer is empty"))?;
    match reader.surplus()? {
        Some(line) => Err(ReadError::on_line(line, "there is more after the answer")),
        None => Ok(claim),
    }
}
