//! A cell's place, and a board's extent.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Direction;
use crate::lenient::{Whole, sides, spelled_sides};

/// A cell, counted from 0 at the top left.
///
/// People, level files and JSON count from 1, so that is how it prints and serialises.
///
/// ```
/// # use quarterturn_core as quarterturn;
/// use quarterturn::grid::Pos;
///
/// assert_eq!(Pos::new(0, 2).to_string(), "[1, 3]");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Cell", type = "[number, number]"))]
pub struct Pos {
    /// Rows above this cell.
    pub row: usize,
    /// Columns left of this cell.
    pub col: usize,
}

impl Pos {
    /// The cell in `row` and `col`, both counted from 0.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The side of this cell that touches `other`, if they are neighbours.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == Some(other))
    }

    /// The neighbour in a direction, unless that is above the first row or left of the first column.
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (down, right) = direction.delta();
        Some(Self::new(self.row.checked_add_signed(down)?, self.col.checked_add_signed(right)?))
    }

    #[doc(hidden)]
    pub fn counted_from_one(self) -> [usize; 2] {
        [self.row.saturating_add(1), self.col.saturating_add(1)]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.counted_from_one())
    }
}

impl Serialize for Pos {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.counted_from_one().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pos {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(PosVisitor)
    }
}

struct PosVisitor;

impl<'de> Visitor<'de> for PosVisitor {
    type Value = Pos;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a position such as [1, 2]; a list of them is [[1, 2], [3, 4]]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Pos, A::Error> {
        let mut numbers = Vec::new();
        while let Some(Whole::<usize>(number)) = items.next_element()?.filter(|_| numbers.len() < 3) {
            numbers.push(number);
        }
        match numbers[..] {
            [row, col] if row > 0 && col > 0 => Ok(Pos::new(row - 1, col - 1)),
            _ => Err(A::Error::custom("expected [row, column], both counted from 1")),
        }
    }
}

/// The extent of a board or of a rectangle on it. It prints as `WIDTHxHEIGHT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// `width` columns by `height` rows.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// The number of cells, or `usize::MAX` if there are more.
    pub const fn cells(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// Whether a cell lies inside.
    pub const fn contains(self, at: Pos) -> bool {
        at.row < self.height && at.col < self.width
    }

    /// Every cell, row by row.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Pos::new(row, col)))
    }

    /// The neighbour in a direction, unless that is past the edge.
    pub fn step(self, at: Pos, direction: Direction) -> Option<Pos> {
        at.step(direction).filter(|&next| self.contains(next))
    }

    #[doc(hidden)]
    pub const fn index(self, at: Pos) -> usize {
        at.row * self.width + at.col
    }

    #[doc(hidden)]
    pub const fn pos(self, index: usize) -> Pos {
        Pos::new(index / self.width, index % self.width)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl std::str::FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [width, height] = sides(text).ok_or("expected a width and a height, such as 15x10")?;
        Ok(Self::new(width, height))
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        spelled_sides(deserializer)?.parse().map_err(D::Error::custom)
    }
}
