//! What the player can do.

use crate::grid::Direction;

/// One key press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Tip the box, or push the chosen cube.
    Roll(Direction),
    /// Choose the other cube. It does not count as a move.
    Swap,
}

impl Move {
    /// `U`, `D`, `L`, `R` or `S`.
    pub fn letter(self) -> char {
        match self {
            Self::Roll(direction) => char::from(b"URDL"[direction as usize]),
            Self::Swap => 'S',
        }
    }

    /// The move that a letter of either case stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        let mut all = Direction::ALL.into_iter().map(Self::Roll).chain([Self::Swap]);
        all.find(|step| step.letter() == letter.to_ascii_uppercase())
    }
}
