//! A pipe as it lies in its cell.

use super::Fitting;
use crate::grid::Direction::{self, Down, Left, Right, Up};

/// A straight pipe or an elbow, named by the sides that it opens to. A [`Fitting`] may also be a tee or a cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pipe {
    /// `└`, code 1.
    UpRight = 1,
    /// `┌`, code 2.
    RightDown,
    /// `┐`, code 3.
    DownLeft,
    /// `┘`, code 4.
    LeftUp,
    /// `─`, code 5.
    Horizontal,
    /// `│`, code 6.
    Vertical,
}

impl Pipe {
    /// All six, by code.
    pub const ALL: [Self; 6] =
        [Self::UpRight, Self::RightDown, Self::DownLeft, Self::LeftUp, Self::Horizontal, Self::Vertical];

    /// The pipe with this code of the `plumber` format.
    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.get(usize::from(code).wrapping_sub(1)).copied()
    }

    /// Its code in the `plumber` format.
    pub fn code(self) -> u8 {
        self as u8
    }

    /// The pipe that a light or heavy box-drawing character, or one of `L F 7 J - |`, looks like.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Fitting::from_symbol(symbol)?.pipe()
    }

    /// Its light box-drawing character.
    pub fn symbol(self) -> char {
        Fitting::from(self).symbol()
    }

    /// The pipe that opens to two different sides.
    pub fn joining(a: Direction, b: Direction) -> Option<Self> {
        Self::ALL.into_iter().find(|pipe| pipe.other_end(a) == Some(b))
    }

    /// The two sides that it opens to.
    pub fn openings(self) -> [Direction; 2] {
        [[Up, Right], [Right, Down], [Down, Left], [Left, Up], [Left, Right], [Up, Down]][self as usize - 1]
    }

    /// Where water comes out that goes in at `side`, if the pipe is open there.
    pub fn other_end(self, side: Direction) -> Option<Direction> {
        match self.openings() {
            [a, b] if a == side => Some(b),
            [a, b] if b == side => Some(a),
            _ => None,
        }
    }

    /// Whether it is straight, not an elbow.
    pub fn is_straight(self) -> bool {
        matches!(self, Self::Horizontal | Self::Vertical)
    }

    /// The pipe after some clockwise quarter turns.
    #[must_use]
    pub fn turned(self, quarters: u8) -> Self {
        let (index, quarters) = (self as usize - 1, usize::from(quarters));
        Self::ALL[if self.is_straight() { 4 + (index + quarters) % 2 } else { (index + quarters) % 4 }]
    }

    /// The fewest clockwise quarter turns that make it into `wanted`, if any do.
    pub fn turns_to(self, wanted: Self) -> Option<u8> {
        (0..4).find(|&quarters| self.turned(quarters) == wanted)
    }
}
