//! A plumber path, in either style of bracket.

use super::clock::Clock;
use super::list;
use crate::format::ReadError;
use crate::format::source::Line;
use crate::format::text::narrow;
use crate::grid::Pos;
use crate::plumber::Board;

const CELL: &str = "a cell such as (1,2)";

/// The cells of an answer so far. A cell may be broken over lines.
pub(super) struct Cells<'a> {
    board: &'a Board,
    /// Unless strict, square brackets, commas, arrows and the markers of a list are taken too.
    is_strict: bool,
    path: Vec<Pos>,
    next: Next,
    /// What is wrong if the answer ends here.
    unfinished: Option<ReadError>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Cell,
    Row,
    Comma(usize),
    Column(usize),
    Bracket(Pos),
}

impl<'a> Cells<'a> {
    pub(super) fn new(board: &'a Board, is_strict: bool) -> Self {
        Self { board, is_strict, path: Vec::new(), next: Next::Cell, unfinished: None }
    }

    /// With more cells than the board, some are wrong whatever follows.
    pub(super) fn has_failed(&self) -> bool {
        self.path.len() > self.board.size().cells()
    }

    /// Whether a word that comes next belongs to this path, and not to the answer after it.
    pub(super) fn goes_on_with(&self, word: Line<'_>) -> bool {
        let has_arrived = self.path.last() == Some(&self.board.outlet().at);
        self.next != Next::Cell || !has_arrived && !word.text().trim_start().starts_with(char::is_alphabetic)
    }

    pub(super) fn read(&mut self, line: Line<'_>, clock: &mut Clock<'_>) -> Result<(), ReadError> {
        let (text, is_lenient) = (line.text(), !self.is_strict);
        let marker = list::marker(&text).filter(|_| is_lenient && self.next == Next::Cell);
        let label = marker.map_or(0, |(_, length)| text[..length].chars().count());
        let mut symbols = text.chars().map(narrow).enumerate().skip(label).peekable();
        while let Some((index, symbol)) = symbols.next().filter(|_| !self.has_failed()) {
            clock.tick(size_of_val(&self.path[..]))?;
            let opens = symbol == '(' || is_lenient && symbol == '[';
            let closes = symbol == ')' || is_lenient && symbol == ']';
            self.next = match self.next {
                next if symbol == ' ' => next,
                Next::Cell if opens => Next::Row,
                // The outer brackets of a list, and what parts its items.
                Next::Row if opens && is_lenient => Next::Row,
                Next::Cell
                    if is_lenient && (closes && !self.path.is_empty() || ",;.->→".contains(symbol)) =>
                {
                    Next::Cell
                }
                // The next number of a list that is on one line.
                Next::Cell if marker.is_some() && symbol.is_ascii_digit() => Next::Cell,
                next @ (Next::Row | Next::Column(_)) => {
                    let rest = std::iter::from_fn(|| {
                        symbols.next_if(|(_, next)| next.is_ascii_digit()).map(|(_, digit)| digit)
                    });
                    let add = |sum: usize, digit: char| {
                        Some(sum.saturating_mul(10).saturating_add(digit.to_digit(10)? as usize))
                    };
                    let number = [symbol]
                        .into_iter()
                        .chain(rest)
                        .try_fold(0, add)
                        .and_then(|number| number.checked_sub(1));
                    let number = number.ok_or_else(|| line.unexpected(index, "a number from 1"))?;
                    if let Next::Column(row) = next {
                        Next::Bracket(Pos::new(row, number))
                    } else {
                        Next::Comma(number)
                    }
                }
                Next::Comma(row) if symbol == ',' => Next::Column(row),
                Next::Bracket(at) if closes => {
                    self.path.push(at);
                    Next::Cell
                }
                _ => return Err(line.unexpected(index, CELL)),
            };
        }
        self.unfinished = (self.next != Next::Cell).then(|| line.unexpected(text.chars().count(), CELL));
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Vec<Pos>, ReadError> {
        self.unfinished.map_or(Ok(self.path), Err)
    }
}
