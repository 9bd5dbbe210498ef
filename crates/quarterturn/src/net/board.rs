//! A board: its tiles as they stand, and what lies between them.

use crate::grid::{Direction, Lattice, Pos, Size};
use crate::limits::{self, SizeError};

/// A Net puzzle, with each tile turned some way.
///
/// ```
/// use quarterturn::grid::{Direction, Lattice, Pos, Size};
/// use quarterturn::net::Board;
///
/// let board = Board::new(Lattice::Square, Size::new(2, 2), false, vec![3, 3, 1, 1])?
///     .with_barriers([(Pos::new(1, 1), Direction::Left)])?;
/// assert!(board.has_barrier(Pos::new(1, 0), Direction::Right));
/// # Ok::<(), quarterturn::net::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    lattice: Lattice,
    size: Size,
    wrap: bool,
    tiles: Vec<u8>,
    /// A mask for each cell, set on both faces of a barrier. Empty if there is no barrier.
    barriers: Vec<u8>,
}

/// Why some tiles or barriers make no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// No board can have this size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// There is not one tile for each cell.
    #[error("expected {} tiles for a board of {size}, found {found}", size.cells())]
    TileCount {
        /// The size of the board.
        size: Size,
        /// The number of tiles given.
        found: usize,
    },
    /// A tile points to a side that its cell does not have.
    #[error("the tile at {at} is {mask}: expected 0 to {} on a {lattice} board", lattice.all_sides())]
    BadTile {
        /// The tile's place.
        at: Pos,
        /// The tile.
        mask: u8,
        /// The shape of the cells.
        lattice: Lattice,
    },
    /// Every tile is a hole.
    #[error("the board has only holes: expected at least one tile with a pipe")]
    OnlyHoles,
    /// A barrier was put on a hexagonal board.
    #[error("there is a barrier at {at}, but only square boards can have barriers")]
    HexagonalBarrier {
        /// The cell beside the barrier.
        at: Pos,
    },
    /// A barrier was put beside a cell that the board does not have.
    #[error("the barrier at {at} is outside the board")]
    BarrierOutside {
        /// The cell beside the barrier.
        at: Pos,
    },
}

impl BoardError {
    /// The cell at fault, if it is one cell.
    pub fn at(&self) -> Option<Pos> {
        match *self {
            Self::BadTile { at, .. } | Self::HexagonalBarrier { at } | Self::BarrierOutside { at } => {
                Some(at)
            }
            Self::Size(_) | Self::TileCount { .. } | Self::OnlyHoles => None,
        }
    }
}

impl Board {
    /// A board with no barriers. `tiles` holds a mask for each cell, row by row.
    pub fn new(lattice: Lattice, size: Size, wrap: bool, tiles: Vec<u8>) -> Result<Self, BoardError> {
        limits::check_size(size, limits::PIPE_CELLS)?;
        if tiles.len() != size.cells() {
            return Err(BoardError::TileCount { size, found: tiles.len() });
        }
        if let Some(index) = tiles.iter().position(|&mask| mask > lattice.all_sides()) {
            return Err(BoardError::BadTile { at: size.pos(index), mask: tiles[index], lattice });
        }
        if tiles.iter().all(|&mask| mask == 0) {
            return Err(BoardError::OnlyHoles);
        }
        Ok(Self { lattice, size, wrap, tiles, barriers: Vec::new() })
    }

    /// Adds barriers, each named from either of its two cells.
    ///
    /// One on the outer edge of a board that does not wrap changes nothing, and is dropped.
    pub fn with_barriers(
        mut self,
        barriers: impl IntoIterator<Item = (Pos, Direction)>,
    ) -> Result<Self, BoardError> {
        for (at, direction) in barriers {
            if self.lattice != Lattice::Square {
                return Err(BoardError::HexagonalBarrier { at });
            }
            if !self.size.contains(at) {
                return Err(BoardError::BarrierOutside { at });
            }
            if let Some(beyond) = self.neighbour(at, side_of(direction)) {
                self.barriers.resize(self.tiles.len(), 0);
                self.barriers[self.size.index(at)] |= 1 << side_of(direction);
                self.barriers[self.size.index(beyond)] |= 1 << side_of(direction.opposite());
            }
        }
        Ok(self)
    }

    /// The same grid and barriers with other tiles, such as those of a solution.
    pub fn with_tiles(&self, tiles: Vec<u8>) -> Result<Self, BoardError> {
        let board = Self::new(self.lattice, self.size, self.wrap, tiles)?;
        Ok(Self { barriers: self.barriers.clone(), ..board })
    }

    /// The shape of the cells.
    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// The extent.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether a pipe that leaves by one edge comes back by the opposite edge.
    pub fn wraps(&self) -> bool {
        self.wrap
    }

    /// Every tile's mask, row by row.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// One tile's mask. Everything past the edge is a hole.
    pub fn tile(&self, at: Pos) -> u8 {
        if self.size.contains(at) { self.tiles[self.size.index(at)] } else { 0 }
    }

    /// Each barrier once, row by row, as the right or the lower side of a cell.
    pub fn barriers(&self) -> impl Iterator<Item = (Pos, Direction)> + '_ {
        self.size
            .positions()
            .take(self.barriers.len())
            .flat_map(|at| [(at, Direction::Right), (at, Direction::Down)])
            .filter(|&(at, direction)| self.has_barrier(at, direction))
    }

    /// Whether there is a barrier on this side of a cell.
    pub fn has_barrier(&self, at: Pos, direction: Direction) -> bool {
        self.size.contains(at) && self.barred_sides(self.size.index(at)) >> side_of(direction) & 1 == 1
    }

    /// The cell across a side, barrier or not; `None` past the edge of a board that does not wrap.
    ///
    /// On a narrow board that wraps, a cell can be its own neighbour, or the neighbour on two sides.
    pub fn neighbour(&self, at: Pos, side: u8) -> Option<Pos> {
        self.lattice.neighbour(self.size, self.wrap, at, side)
    }

    pub(super) fn barred_sides(&self, index: usize) -> u8 {
        self.barriers.get(index).copied().unwrap_or(0)
    }
}

fn side_of(direction: Direction) -> u8 {
    match direction {
        Direction::Right => 0,
        Direction::Up => 1,
        Direction::Left => 2,
        Direction::Down => 3,
    }
}
