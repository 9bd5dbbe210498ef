//! What a cell of a plumber board holds: a straight pipe, an elbow, a tee or a cross, as it lies.

use super::Pipe;
use crate::grid::Direction;

/// By code, from 1: a bit for each side that it opens to, and the characters that look like it.
const FITTINGS: [(u8, [char; 3]); 11] = [
    (0b0011, ['└', '┗', 'L']),
    (0b0110, ['┌', '┏', 'F']),
    (0b1100, ['┐', '┓', '7']),
    (0b1001, ['┘', '┛', 'J']),
    (0b1010, ['─', '━', '-']),
    (0b0101, ['│', '┃', '|']),
    (0b1110, ['┬', '┳', 'T']),
    (0b0111, ['├', '┣', 'E']),
    (0b1101, ['┤', '┫', '3']),
    (0b1011, ['┴', '┻', 'W']),
    (0b1111, ['┼', '╋', '+']),
];

/// A pipe with two, three or four openings. Water goes in by one and out by another. It succeeds [`Pipe`], which
/// has no room for tees and crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fitting(u8);

impl Fitting {
    /// Each of them, in each way that it can lie.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=FITTINGS.len() as u8).map(Self)
    }

    /// The one that opens to exactly these sides, if they are at least two.
    pub fn opening_to(sides: impl IntoIterator<Item = Direction>) -> Option<Self> {
        let mask = sides.into_iter().fold(0, |mask, side| mask | 1 << side as u8);
        Self::all().find(|fitting| fitting.mask() == mask)
    }

    /// The one that a light or heavy box-drawing character, or one of `L F 7 J - | T E 3 W +`, looks like.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::all().find(|fitting| FITTINGS[fitting.index()].1.contains(&symbol))
    }

    /// Its light box-drawing character.
    pub fn symbol(self) -> char {
        FITTINGS[self.index()].1[0]
    }

    /// Whether it opens to a side.
    pub fn opens(self, side: Direction) -> bool {
        self.mask() >> side as u8 & 1 == 1
    }

    /// The sides that it opens to, clockwise from up.
    pub fn openings(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&side| self.opens(side))
    }

    /// Whether it is a straight pipe.
    pub fn is_straight(self) -> bool {
        self.pipe().is_some_and(Pipe::is_straight)
    }

    /// Whether it is a tee or a cross.
    pub fn branches(self) -> bool {
        self.pipe().is_none()
    }

    /// The same as a [`Pipe`], unless it branches.
    pub fn pipe(self) -> Option<Pipe> {
        Pipe::from_code(self.0)
    }

    /// The fitting after some clockwise quarter turns.
    #[must_use]
    pub fn turned(self, quarters: u8) -> Self {
        const TURNED: [u8; 11] = [2, 3, 4, 1, 6, 5, 9, 7, 10, 8, 11];
        (0..quarters % 4).fold(self, |fitting, _| Self(TURNED[fitting.index()]))
    }

    /// The clockwise quarter turns that open it to two sides: of several, the shortest way round.
    pub fn turns_to_join(self, a: Direction, b: Direction) -> Option<u8> {
        [0, 1, 3, 2]
            .into_iter()
            .find(|&quarters| a != b && [a, b].iter().all(|&side| self.turned(quarters).opens(side)))
    }

    /// From 1 to 11. The first six are those of [`Pipe`].
    #[doc(hidden)]
    pub fn code(self) -> u8 {
        self.0
    }

    pub(super) fn from_code(code: u8) -> Option<Self> {
        (1..=FITTINGS.len() as u8).contains(&code).then_some(Self(code))
    }

    fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    fn mask(self) -> u8 {
        FITTINGS[self.index()].0
    }
}

impl From<Pipe> for Fitting {
    fn from(pipe: Pipe) -> Self {
        Self(pipe.code())
    }
}
