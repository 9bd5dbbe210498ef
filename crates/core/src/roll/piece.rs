//! The box, or the two cubes that it splits into.

use std::cmp::Reverse;

use super::{Level, Trigger};
use crate::grid::{Direction, Pos, Rect};

/// What the player moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// The box, over these cells.
    Whole(Rect),
    /// Two cubes, the chosen one first.
    Cubes([Pos; 2]),
}

impl Piece {
    /// The cells under the box, or under the chosen cube.
    pub fn footprint(self) -> Rect {
        match self {
            Self::Whole(rect) => rect,
            Self::Cubes([chosen, _]) => chosen.into(),
        }
    }

    /// The cells under the box, or under both cubes.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        let other = if let Self::Cubes([_, other]) = self { Some(other) } else { None };
        self.footprint().cells().chain(other)
    }

    /// The cells that it would tip onto, unless some are above or left of the board.
    #[doc(hidden)]
    pub fn landing(self, level: &Level, direction: Direction) -> Option<Rect> {
        match self {
            Self::Whole(rect) => level.cuboid().tip(rect, direction),
            Self::Cubes([chosen, _]) => chosen.step(direction).map(Rect::from),
        }
    }

    /// Whether it stands when it rests on these cells.
    #[doc(hidden)]
    pub fn would_stand(self, level: &Level, landed: Rect) -> bool {
        matches!(self, Self::Whole(_)) && level.cuboid().stands_on(landed.size)
    }

    /// The mechanisms that a roll sets off, wired or not, in the order in which they fire.
    #[doc(hidden)]
    pub fn presses(self, level: &Level, direction: Direction) -> Vec<Pos> {
        let Some(landed) = self.landing(level, direction) else { return Vec::new() };
        let is_set_off = |trigger| match trigger {
            Trigger::Anything => true,
            Trigger::StandingBox => self.would_stand(level, landed),
            Trigger::OneCell => matches!(self, Self::Whole(_)) && landed.size.cells() == 1,
        };
        let mut pressed =
            Vec::from_iter(landed.cells().filter(|&at| level.tile(at).row().trigger.is_some_and(is_set_off)));
        pressed.sort_unstable_by_key(|at| (Reverse(at.row), at.col));
        pressed
    }
}
