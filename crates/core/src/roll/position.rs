//! A game in progress: a level and its state.

use super::{Events, Level, Mishap, Move, Piece, Saved, State, Tile};
use crate::grid::{Direction, Pos, Rect};

/// A moment of play on a level.
///
/// ```
/// # use quarterturn_core as quarterturn;
/// use quarterturn::grid::Direction;
/// use quarterturn::roll::{Level, Move, Position};
///
/// let level = Level::from_rows(["S##G"])?;
/// let mut position = Position::start(&level);
/// assert!(position.play(Move::Roll(Direction::Up)).is_err());
/// position.play(Move::Roll(Direction::Right))?;
/// position.play(Move::Roll(Direction::Right))?;
/// assert!(position.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position<'a> {
    level: &'a Level,
    state: State,
}

impl<'a> Position<'a> {
    /// The position before the first move.
    pub fn start(level: &'a Level) -> Self {
        Self { level, state: State::start(level) }
    }

    /// The same piece and bridges, on a level that has other tiles and gems.
    #[doc(hidden)]
    pub fn relaxed<'b>(&self, level: &'b Level) -> Position<'b> {
        Position { level, state: self.state.clone().relaxed() }
    }

    /// `None` if the level cannot be in that state.
    #[doc(hidden)]
    pub fn resume(level: &'a Level, saved: &Saved) -> Option<Self> {
        saved.state(level).map(|state| Self { level, state })
    }

    /// The level that is being played.
    pub fn level(&self) -> &'a Level {
        self.level
    }

    /// All that play has changed.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Where the box or its cubes are.
    pub fn piece(&self) -> Piece {
        self.state.piece()
    }

    /// The tile at a cell, as play has left it.
    pub fn tile(&self, at: Pos) -> Tile {
        self.state.tile(self.level, at)
    }

    /// Whether the last move won.
    pub fn is_won(&self) -> bool {
        self.state.is_won()
    }

    /// The cells that the box or the chosen cube would land on, whether or not they hold it.
    /// `None` if some are above or left of the board.
    pub fn landing(&self, direction: Direction) -> Option<Rect> {
        self.piece().landing(self.level, direction)
    }

    /// Plays a move. If it fails, the position stays as it was.
    pub fn play(&mut self, step: Move) -> Result<(), Mishap> {
        self.step(step).map(drop)
    }

    /// As [`play`](Self::play), and tells what happens.
    pub fn step(&mut self, by: Move) -> Result<Events, Mishap> {
        self.state.play(self.level, by)
    }
}
