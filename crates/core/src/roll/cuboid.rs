//! The box, and where it lands when it tips.

use std::fmt;

use super::LevelError;
use crate::grid::{Direction, Pos, Rect, Size};
use crate::lenient::{sides, spelled_sides};
use crate::limits::BOX_SIDE;

/// The box's three sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cuboid([u8; 3]);

impl Default for Cuboid {
    /// 1×1×2.
    fn default() -> Self {
        Self([1, 1, 2])
    }
}

impl Cuboid {
    /// 1×1×1.
    pub const DIE: Self = Self([1; 3]);

    /// A box with these sides, in any order, each from 1 to [`BOX_SIDE`].
    pub fn new(mut sides: [usize; 3]) -> Result<Self, LevelError> {
        sides.sort_unstable();
        match sides.into_iter().find(|side| !(1..=BOX_SIDE).contains(side)) {
            Some(side) => Err(LevelError::BoxSide(side)),
            None => Ok(Self(sides.map(|side| side as u8))),
        }
    }

    /// The sides, shortest first.
    pub fn sides(self) -> [usize; 3] {
        self.0.map(usize::from)
    }

    /// Whether this is the 1×1×2 box.
    pub fn is_classic(self) -> bool {
        self.volume() == 2
    }

    /// How tall the box is when it rests on `face`.
    pub fn height_on(self, face: Size) -> usize {
        self.volume() / face.cells().max(1)
    }

    /// Whether the box is taller than both sides of `face` when it rests on it.
    pub fn stands_on(self, face: Size) -> bool {
        self.height_on(face) > face.width.max(face.height)
    }

    /// The different footprints that the box can have.
    pub fn faces(self) -> Vec<Size> {
        let [a, b, c] = self.sides();
        let mut faces = vec![(a, b), (b, a), (a, c), (c, a), (b, c), (c, b)];
        faces.sort_unstable();
        faces.dedup();
        faces.into_iter().map(|(width, height)| Size::new(width, height)).collect()
    }

    /// The cells under the box after it tips off `from`, unless some are above or left of the board.
    #[doc(hidden)]
    pub fn tip(self, from: Rect, direction: Direction) -> Option<Rect> {
        let (Pos { row, col }, Size { width, height: depth }) = (from.corner, from.size);
        let tall = self.height_on(from.size);
        let corner = match direction {
            Direction::Up => Pos::new(row.checked_sub(tall)?, col),
            Direction::Down => Pos::new(row + depth, col),
            Direction::Left => Pos::new(row, col.checked_sub(tall)?),
            Direction::Right => Pos::new(row, col + width),
        };
        let size = if direction.is_horizontal() { Size::new(tall, depth) } else { Size::new(width, tall) };
        Some(Rect::new(corner, size))
    }

    fn volume(self) -> usize {
        self.sides().into_iter().product()
    }
}

impl fmt::Display for Cuboid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = self.0;
        write!(f, "{a}x{b}x{c}")
    }
}

impl std::str::FromStr for Cuboid {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::new(sides(text).ok_or("expected three sides, such as 1x2x3")?)
            .map_err(|error| error.to_string())
    }
}

impl<'de> serde::Deserialize<'de> for Cuboid {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        spelled_sides(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
