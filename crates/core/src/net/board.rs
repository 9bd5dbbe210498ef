//! A board: its tiles as they stand, and what lies between them.

use super::Rule;
use crate::grid::{Direction, Grid, Lattice, Pos, Size};
use crate::limits::{self, SizeError};

/// A Net puzzle, with each tile turned some way.
///
/// ```
/// # use quarterturn_core as quarterturn;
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
    grid: Grid,
    /// What its size is called, where that is not the least name for it.
    called: Option<Size>,
    rule: Rule,
    tiles: Vec<u8>,
    /// Empty if no tile is locked.
    locked: Vec<bool>,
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
    /// A barrier was put on a board that is not square.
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
    /// The columns and rows do not make whole units of the grid.
    #[error("a board of {size} cells does not fit the {lattice} grid: expected a multiple of {}", lattice.unit())]
    BrokenUnit {
        /// The size of the board.
        size: Size,
        /// The shapes of the cells.
        lattice: Lattice,
    },
    /// On a grid of several shapes, a tile points to a side that its own cell does not have.
    #[error("the tile at {at} is {mask}, but the sides of that cell add up to {sides}")]
    NoSuchSide {
        /// The tile's place.
        at: Pos,
        /// The tile.
        mask: u8,
        /// The mask of the cell's sides.
        sides: u8,
    },
    /// A lock was put on a hole, or past the edge.
    #[error("there is no tile at {at} to lock")]
    NothingToLock {
        /// The lock's place.
        at: Pos,
    },
    /// The size that a board is to be called gives other cells.
    #[error("a board that is called {called} has {expected} cells, but this one has {found}")]
    Miscalled {
        /// The name.
        called: Size,
        /// The columns and rows that it stands for.
        expected: Size,
        /// Those of the board.
        found: Size,
    },
}

impl BoardError {
    /// The cell at fault, if it is one cell.
    pub fn at(&self) -> Option<Pos> {
        match *self {
            Self::BadTile { at, .. } | Self::NoSuchSide { at, .. } | Self::NothingToLock { at } => Some(at),
            Self::HexagonalBarrier { at } | Self::BarrierOutside { at } => Some(at),
            _ => None,
        }
    }
}

impl Board {
    /// A board under the rule `tree`, with no barriers or locks. `tiles` holds a mask for each cell, row by row.
    pub fn new(lattice: Lattice, size: Size, wrap: bool, tiles: Vec<u8>) -> Result<Self, BoardError> {
        Self::under(Rule::Tree, lattice, size, wrap, tiles)
    }

    /// The same under any rule. Only `closed` allows a board with no pipe at all.
    pub fn under(
        rule: Rule,
        lattice: Lattice,
        size: Size,
        wrap: bool,
        tiles: Vec<u8>,
    ) -> Result<Self, BoardError> {
        limits::check_size(size, limits::PIPE_CELLS)?;
        let grid = Grid::new(lattice, size, wrap).ok_or(BoardError::BrokenUnit { size, lattice })?;
        if tiles.len() != size.cells() {
            return Err(BoardError::TileCount { size, found: tiles.len() });
        }
        if let Some(index) = tiles.iter().position(|&mask| mask > lattice.all_sides()) {
            return Err(BoardError::BadTile { at: size.pos(index), mask: tiles[index], lattice });
        }
        for (at, &mask) in size.positions().zip(&tiles).take_while(|_| !lattice.is_uniform()) {
            let sides = grid.shape(at).mask();
            if mask & !sides != 0 {
                return Err(BoardError::NoSuchSide { at, mask, sides });
            }
        }
        Self { grid, called: None, rule, tiles, locked: Vec::new(), barriers: Vec::new() }.with_rule(rule)
    }

    /// The same board under another rule.
    pub fn with_rule(self, rule: Rule) -> Result<Self, BoardError> {
        match rule.asks_one_network() && self.tiles.iter().all(|&mask| mask == 0) {
            true => Err(BoardError::OnlyHoles),
            false => Ok(Self { rule, ..self }),
        }
    }

    /// Locks tiles as they lie, so that they cannot turn.
    pub fn with_locks(mut self, locks: impl IntoIterator<Item = Pos>) -> Result<Self, BoardError> {
        for at in locks {
            if self.tile(at) == 0 {
                return Err(BoardError::NothingToLock { at });
            }
            self.locked.resize(self.tiles.len(), false);
            self.locked[self.grid.size().index(at)] = true;
        }
        Ok(self)
    }

    /// On a square board, with these locks and no others.
    #[doc(hidden)]
    pub fn with_straights_locked(self) -> Self {
        let locked = Vec::from_iter(self.tiles.iter().map(|mask| matches!(mask, 0b0101 | 0b1010)));
        Self { locked: if locked.contains(&true) { locked } else { Vec::new() }, ..self }
    }

    /// The same tiles, flat or wrapping.
    pub fn with_wrap(&self, wrap: bool) -> Result<Self, BoardError> {
        let board = Self::under(self.rule, self.lattice(), self.size(), wrap, self.tiles.clone())?;
        let board = board.with_barriers(self.barriers())?.with_locks(self.locks())?;
        Ok(self.called().and_then(|size| board.clone().with_size_called(size).ok()).unwrap_or(board))
    }

    /// Says which of the sizes that [give its cells](Lattice::cells_for) it is called.
    pub fn with_size_called(self, called: Size) -> Result<Self, BoardError> {
        let (expected, found) = (self.lattice().cells_for(called, self.wraps()), self.size());
        match expected == found {
            true => {
                Ok(Self { called: Some(called).filter(|&size| self.grid.least_name() != Some(size)), ..self })
            }
            false => Err(BoardError::Miscalled { called, expected, found }),
        }
    }

    /// Adds barriers, each named from either of its two cells.
    ///
    /// One on the outer edge of a board that does not wrap changes nothing, and is dropped.
    pub fn with_barriers(
        mut self,
        barriers: impl IntoIterator<Item = (Pos, Direction)>,
    ) -> Result<Self, BoardError> {
        for (at, direction) in barriers {
            if self.lattice() != Lattice::Square {
                return Err(BoardError::HexagonalBarrier { at });
            }
            if !self.size().contains(at) {
                return Err(BoardError::BarrierOutside { at });
            }
            if let Some(beyond) = self.neighbour(at, side_of(direction)) {
                self.barriers.resize(self.tiles.len(), 0);
                self.barriers[self.grid.size().index(at)] |= 1 << side_of(direction);
                self.barriers[self.grid.size().index(beyond)] |= 1 << side_of(direction.opposite());
            }
        }
        Ok(self)
    }

    /// The same grid, rule and barriers with other tiles, such as those of a solution. A hole loses its lock.
    pub fn with_tiles(&self, tiles: Vec<u8>) -> Result<Self, BoardError> {
        let board = Self::under(self.rule, self.lattice(), self.size(), self.wraps(), tiles)?;
        let locks = Vec::from_iter(self.locks().filter(|&at| board.tile(at) != 0));
        Self { barriers: self.barriers.clone(), called: self.called, ..board }.with_locks(locks)
    }

    /// The cells.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The shape of the cells.
    pub fn lattice(&self) -> Lattice {
        self.grid.lattice()
    }

    /// The columns and rows of tiles.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The size as `generate` and hexapipes name it, if they have a name for it.
    pub fn called(&self) -> Option<Size> {
        self.called.or_else(|| self.grid.least_name())
    }

    /// Whether a pipe that leaves by one edge comes back by the opposite edge.
    pub fn wraps(&self) -> bool {
        self.grid.wraps()
    }

    /// What wins.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whether a tile cannot turn.
    pub fn is_locked(&self, at: Pos) -> bool {
        self.size().contains(at) && self.locked.get(self.size().index(at)) == Some(&true)
    }

    /// The tiles that cannot turn, row by row.
    pub fn locks(&self) -> impl Iterator<Item = Pos> + '_ {
        self.size().positions().zip(&self.locked).filter(|(_, is_locked)| **is_locked).map(|(at, _)| at)
    }

    /// The masks that a tile can take, with repeats.
    #[doc(hidden)]
    pub fn ways(&self, at: Pos) -> impl Iterator<Item = u8> + Clone + use<> {
        self.grid.shape(at).turns(self.tile(at)).take(if self.is_locked(at) { 1 } else { usize::MAX })
    }

    #[doc(hidden)]
    pub fn locked(&self) -> &[bool] {
        &self.locked
    }

    /// Every tile's mask, row by row.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// One tile's mask. Everything past the edge is a hole.
    pub fn tile(&self, at: Pos) -> u8 {
        if self.size().contains(at) { self.tiles[self.size().index(at)] } else { 0 }
    }

    /// Each barrier once, row by row, as the right or the lower side of a cell.
    pub fn barriers(&self) -> impl Iterator<Item = (Pos, Direction)> + '_ {
        self.size()
            .positions()
            .take(self.barriers.len())
            .flat_map(|at| [(at, Direction::Right), (at, Direction::Down)])
            .filter(|&(at, direction)| self.has_barrier(at, direction))
    }

    /// Whether there is a barrier on this side of a cell.
    pub fn has_barrier(&self, at: Pos, direction: Direction) -> bool {
        self.size().contains(at) && self.barred_sides(self.size().index(at)) >> side_of(direction) & 1 == 1
    }

    /// The cell across a side, barrier or not; `None` past the edge of a board that does not wrap.
    ///
    /// On a narrow board that wraps, a cell can be its own neighbour, or the neighbour on two sides.
    pub fn neighbour(&self, at: Pos, side: u8) -> Option<Pos> {
        self.grid.neighbour(at, side)
    }

    #[doc(hidden)]
    pub fn barred_sides(&self, index: usize) -> u8 {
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
