//! Answers out of a stream of bytes, each in the light of its puzzle.

use std::io::Read;

use super::moves::Letters;
use super::{object, path, word_for_unsolvable};
use crate::format::contest::text::{narrow, number};
use crate::format::error::counted;
use crate::format::json::{self, Object};
use crate::format::source::{Line, Source};
use crate::format::{Entry, ErrorKind, Format, ReadError, boxes, tatham};
use crate::limits::TEXT_BYTES;
use crate::{Claim, Puzzle, net};

/// Reads the answers to a file of puzzles, in order.
///
/// ```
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

    /// Takes only the dialect of each puzzle's own format, as a contest's judge must.
    #[must_use]
    pub fn strict(self) -> Self {
        Self { is_strict: true, ..self }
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
        if !self.source.next_filled()? {
            return Ok(None);
        }
        let (line, format, is_strict) = (self.source.line(), entry.format, self.is_strict);
        self.line = line.number;
        let text = line.text();
        let start: String = text.trim().chars().take(64).map(narrow).collect::<String>().to_lowercase();
        let words = start.split_whitespace().collect::<Vec<_>>().join(" ");
        let synonyms = ["impossible", "unsolvable", "nem megoldhato", "nem megoldható", "no"];
        if words.eq_ignore_ascii_case(word_for_unsolvable(format))
            || !is_strict && synonyms.contains(&&words[..])
        {
            return Ok(Some(Claim::Unsolvable));
        }
        if synonyms.contains(&&words[..]) {
            let word = word_for_unsolvable(format);
            return Err(line.error(0, format_args!("expected `{word}` for a puzzle that has no solution")));
        }
        let claim = match (format, number(words.as_bytes()), &entry.puzzle) {
            (Format::Poj, Some(length), _) => Claim::Length(length),
            (Format::CfPipes, ..) if words == "yes" => Claim::Solvable,
            _ if start.starts_with('{') && (!is_strict || format == Format::Hexapipes) => {
                self.object(&entry.puzzle)?
            }
            (Format::Poj, ..) if is_strict || !start.starts_with(char::is_alphabetic) => {
                return Err(line.error(0, "expected the number of moves, or Impossible"));
            }
            (Format::CfPipes, ..) if is_strict || !start.starts_with(['(', '[']) => {
                return Err(line.error(0, "expected YES or NO"));
            }
            (_, _, Puzzle::Roll(_)) => {
                let mut letters = Letters::new(format, is_strict);
                self.each_line(is_last, |line| letters.read(line))?;
                Claim::Moves(letters.finish())
            }
            (_, _, Puzzle::Plumber(_)) => {
                let mut cells = Vec::new();
                self.each_line(is_last, |line| path::read(line, is_strict, &mut cells))?;
                Claim::Path(cells)
            }
            (_, _, Puzzle::Net(board)) => self.net(board, format, &start, is_last)?,
        };
        Ok(Some(claim))
    }

    fn each_line(
        &mut self,
        to_the_end: bool,
        mut read: impl FnMut(Line<'_>) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let mut bytes = 0;
        loop {
            bytes += self.source.line().bytes.len();
            if bytes > TEXT_BYTES {
                let message = format_args!("the answer is past the limit of {TEXT_BYTES} bytes");
                return Err(self.source.line().error(0, message).of_kind(ErrorKind::Limit));
            }
            read(self.source.line())?;
            if !to_the_end || !self.source.next_filled()? {
                return Ok(());
            }
        }
    }

    fn object(&mut self, puzzle: &Puzzle) -> Result<Claim, ReadError> {
        let document = json::gather(&mut self.source)?;
        let object = Object::new(&document)?;
        if !self.is_strict && object.get::<String>("status")?.as_deref() == Some("unsolvable") {
            return Ok(Claim::Unsolvable);
        }
        object::read(&object, puzzle)
    }

    fn net(
        &mut self,
        board: &net::Board,
        format: Format,
        start: &str,
        is_last: bool,
    ) -> Result<Claim, ReadError> {
        let are_moves = start.starts_with("s;")
            || start.get(1..).is_some_and(|rest| rest.starts_with(char::is_numeric))
                && start.starts_with(['a', 'c', 'f', 'l'])
                && start.contains(',');
        let is_id = if self.is_strict { format == Format::Tatham } else { start.contains(':') };
        if is_id {
            tatham::read_id(self.source.line()).map(Claim::Net)
        } else if self.is_strict && format == Format::Hexapipes {
            Err(self.source.line().error(0, "expected the solved board as a JSON object, or impossible"))
        } else if are_moves && !self.is_strict {
            let mut tiles = board.tiles().to_vec();
            self.each_line(is_last, |line| tatham::play_moves(line, board, &mut tiles))?;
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
            let masks = boxes::typed_row(board.lattice(), line.text().trim_end());
            if given.iter().all(is_hole) {
                if is_there && !masks.is_ok_and(|masks| masks.iter().all(is_hole)) {
                    self.source.repeat();
                }
                continue;
            }
            let masks = masks.map_err(|index| line.unexpected(index, boxes::alphabet(board.lattice())))?;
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
