//! A board of pipes and trees, with its inlet and outlet.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Fitting, Pipe};
use crate::grid::{Direction, Pos, Size};
use crate::limits::{PIPE_CELLS, SizeError, check_size};

/// A place where water enters or leaves the board: the outer side of a border cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields, expecting = "a table with `at` and `side`")]
pub struct Port {
    /// The cell.
    pub at: Pos,
    /// Its side that lies on the border.
    #[serde(deserialize_with = "crate::lenient::any_case")]
    #[cfg_attr(feature = "typescript", ts(as = "Direction"))]
    pub side: Direction,
}

/// Why a board is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum BoardError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("there are {found} cells: expected {expected}")]
    CellCount { found: usize, expected: usize },
    #[error("row {} has {found} cells: expected {expected}, as in the first row", row + 1)]
    RowLength { row: usize, found: usize, expected: usize },
    #[error(
        "expected a pipe, one of ─ │ └ ┌ ┐ ┘ ┬ ├ ┤ ┴ ┼ or - | L F 7 J T E 3 W +, or . for a tree, but found {symbol:?} at {at}"
    )]
    UnknownCell { at: Pos, symbol: char },
    #[error("side `{}` of {} is not on the border: expected a side that faces out", .0.side, .0.at)]
    InnerPort(Port),
    #[error("the inlet and the outlet are the same side of {}: expected two different places", .0.at)]
    SamePort(Port),
    #[error("{0} is locked but holds no pipe: expected a pipe there")]
    NothingToLock(Pos),
}

const LOCKED: u8 = 16;

/// A valid plumber board.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// A pipe's code or 0, plus [`LOCKED`].
    cells: Vec<u8>,
    inlet: Port,
    outlet: Port,
}

impl Board {
    /// A board from its cells, row by row; `None` is a tree. Water enters the top left cell from the left and
    /// leaves the bottom right cell to the right.
    pub fn new(size: Size, cells: impl IntoIterator<Item = Option<Pipe>>) -> Result<Self, BoardError> {
        Self::of_fittings(size, cells.into_iter().map(|pipe| pipe.map(Fitting::from)))
    }

    /// As [`new`](Self::new), for a board that may have tees and crosses.
    pub fn of_fittings(
        size: Size,
        cells: impl IntoIterator<Item = Option<Fitting>>,
    ) -> Result<Self, BoardError> {
        check_size(size, PIPE_CELLS)?;
        let codes = cells.into_iter().take(size.cells() + 1).map(|pipe| pipe.map_or(0, Fitting::code));
        Self::from_codes(size, codes.collect())
    }

    /// A board from rows of [pipe symbols](Fitting::from_symbol), with `.` for a tree.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, BoardError> {
        let rows: Vec<_> = rows.into_iter().collect();
        let size = Size::new(rows.first().map_or(0, |row| row.as_ref().chars().count()), rows.len());
        check_size(size, PIPE_CELLS)?;
        let mut codes = Vec::with_capacity(size.cells());
        for (row, text) in rows.iter().map(AsRef::as_ref).enumerate() {
            let found = text.chars().count();
            if found != size.width {
                return Err(BoardError::RowLength { row, found, expected: size.width });
            }
            for (col, symbol) in text.chars().enumerate() {
                codes.push(match Fitting::from_symbol(symbol) {
                    Some(pipe) => pipe.code(),
                    None if symbol == '.' => 0,
                    None => return Err(BoardError::UnknownCell { at: Pos::new(row, col), symbol }),
                });
            }
        }
        Self::from_codes(size, codes)
    }

    /// Every code must be from 0 to 11.
    #[doc(hidden)]
    pub fn from_codes(size: Size, cells: Vec<u8>) -> Result<Self, BoardError> {
        check_size(size, PIPE_CELLS)?;
        if cells.len() != size.cells() {
            return Err(BoardError::CellCount { found: cells.len(), expected: size.cells() });
        }
        let [inlet, outlet] = usual_ports(size);
        Ok(Self { size, cells, inlet, outlet })
    }

    /// Moves the inlet and the outlet.
    pub fn with_ports(self, inlet: Port, outlet: Port) -> Result<Self, BoardError> {
        for port in [inlet, outlet] {
            if !self.size.contains(port.at) || self.size.step(port.at, port.side).is_some() {
                return Err(BoardError::InnerPort(port));
            }
        }
        if inlet == outlet { Err(BoardError::SamePort(outlet)) } else { Ok(Self { inlet, outlet, ..self }) }
    }

    /// Locks pipes, so that they can only be used as they lie.
    pub fn with_locks(mut self, cells: impl IntoIterator<Item = Pos>) -> Result<Self, BoardError> {
        for at in cells {
            self.fitting(at).ok_or(BoardError::NothingToLock(at))?;
            self.cells[self.size.index(at)] |= LOCKED;
        }
        Ok(self)
    }

    /// Turns a pipe clockwise, and says whether it could: trees and locked pipes do not turn.
    pub fn turn(&mut self, at: Pos, quarters: u8) -> bool {
        let pipe = self.fitting(at).filter(|_| !self.is_locked(at));
        pipe.inspect(|pipe| self.cells[self.size.index(at)] = pipe.turned(quarters).code()).is_some()
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What a cell holds; `None` for a tree, and past the edge.
    pub fn fitting(&self, at: Pos) -> Option<Fitting> {
        Fitting::from_code(self.cell(at) & !LOCKED)
    }

    /// Whether any cell holds a tee or a cross.
    pub fn has_tees(&self) -> bool {
        self.cells.iter().any(|cell| usize::from(cell & !LOCKED) > Pipe::ALL.len())
    }

    /// The straight pipe or elbow in a cell; `None` for anything else, and past the edge.
    #[deprecated(note = "use `fitting`, which also knows tees and crosses")]
    pub fn pipe(&self, at: Pos) -> Option<Pipe> {
        Pipe::from_code(self.cell(at) & !LOCKED)
    }

    /// Whether the cell holds a pipe that cannot turn.
    pub fn is_locked(&self, at: Pos) -> bool {
        self.cell(at) & LOCKED != 0
    }

    /// The locked pipes, row by row.
    pub fn locks(&self) -> impl Iterator<Item = Pos> {
        self.size.positions().filter(|&at| self.is_locked(at))
    }

    /// Where water enters.
    pub fn inlet(&self) -> Port {
        self.inlet
    }

    /// Where water must leave.
    pub fn outlet(&self) -> Port {
        self.outlet
    }

    /// The board as rows of box-drawing characters, with `.` for a tree.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let symbol = |&cell: &u8| Fitting::from_code(cell & !LOCKED).map_or('.', Fitting::symbol);
        self.cells.chunks(self.size.width).map(move |row| row.iter().map(symbol).collect())
    }

    #[doc(hidden)]
    pub fn has_usual_ports(&self) -> bool {
        [self.inlet, self.outlet] == usual_ports(self.size)
    }

    /// The cells row by row, each a number below 32 that [`decode`](Self::decode) explains.
    #[doc(hidden)]
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// A cell's pipe, and whether it is locked.
    #[doc(hidden)]
    pub fn decode(cell: u8) -> Option<(Fitting, bool)> {
        Fitting::from_code(cell & !LOCKED).map(|pipe| (pipe, cell & LOCKED != 0))
    }

    fn cell(&self, at: Pos) -> u8 {
        if self.size.contains(at) { self.cells[self.size.index(at)] } else { 0 }
    }
}

fn usual_ports(size: Size) -> [Port; 2] {
    let last = Pos::new(size.height - 1, size.width - 1);
    [Port { at: Pos::new(0, 0), side: Direction::Left }, Port { at: last, side: Direction::Right }]
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("rows", &self.rows().collect::<Vec<_>>())
            .field("inlet", &self.inlet)
            .field("outlet", &self.outlet)
            .field("locks", &self.locks().collect::<Vec<_>>())
            .finish()
    }
}
