//! The list of grids.

use std::fmt;
use std::sync::OnceLock;

use super::tiling::{Sort, Tiling};
use super::{Pos, Shape, Size, tilings};

/// The shape of a board's cells.
///
/// Sides are numbered from 0 in the east, anticlockwise. In a *mask*, bit `n` stands for side `n`. Where the cells
/// are of several shapes, each has only some of the sides: ask a [`Grid`](super::Grid).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lattice {
    /// Four sides.
    #[default]
    Square,
    /// Six sides. The second, fourth, … rows sit half a cell to the right.
    #[cfg_attr(feature = "clap", value(alias = "hex"))]
    Hexagonal,
    /// Octagons, with small squares between them.
    Octagonal,
    /// Rows of squares and rows of triangles.
    Etrat,
    /// Rhombi, like stacked cubes.
    Cube,
    /// Hexagons, with small triangles between them.
    Trihexagonal,
    /// Tilted squares and pairs of triangles.
    #[cfg_attr(feature = "clap", value(name = "snubsquare"))]
    SnubSquare,
    /// Hexagons in rings of squares and triangles.
    Rhombitrihexagonal,
    /// Three sides.
    Triangular,
}

/// By eighths of a turn, anticlockwise.
const COMPASS: [&str; 8] = ["right", "up-right", "up", "up-left", "left", "down-left", "down", "down-right"];

impl Lattice {
    /// Every grid.
    pub const ALL: &[Self] = {
        use Lattice::*;
        &[Square, Hexagonal, Octagonal, Etrat, Cube, Trihexagonal, SnubSquare, Rhombitrihexagonal, Triangular]
    };

    pub(super) const fn tiling(self) -> &'static Tiling {
        use tilings::*;
        const TILINGS: [Tiling; Lattice::ALL.len()] = [
            SQUARE,
            HEXAGONAL,
            OCTAGONAL,
            ETRAT,
            CUBE,
            TRIHEXAGONAL,
            SNUB_SQUARE,
            RHOMBITRIHEXAGONAL,
            TRIANGULAR,
        ];
        let tilings: &'static [Tiling] = &TILINGS;
        &tilings[self as usize]
    }

    #[doc(hidden)]
    pub fn sorts(self) -> &'static [Sort] {
        static SORTS: [OnceLock<Vec<Sort>>; Lattice::ALL.len()] =
            [const { OnceLock::new() }; Lattice::ALL.len()];
        let tiling = self.tiling();
        SORTS[self as usize].get_or_init(|| tiling.cells.iter().map(|cell| Sort::of(tiling, cell)).collect())
    }

    #[doc(hidden)]
    pub fn shape_of_sort(self, sort: usize) -> Shape {
        self.tiling().cells[sort].shape
    }

    /// The number of sides of a cell, or how many numbers the sides have if the cells differ.
    pub const fn sides(self) -> u8 {
        self.tiling().opposite.len() as u8
    }

    /// Whether all cells are alike, and lie the same way.
    pub const fn is_uniform(self) -> bool {
        self.tiling().cells.len() == 1
    }

    /// The mask that holds every side.
    pub const fn all_sides(self) -> u8 {
        u8::MAX >> (8 - self.sides())
    }

    /// The neighbour's side that touches this one.
    pub const fn opposite(self, side: u8) -> u8 {
        self.tiling().opposite[(side % self.sides()) as usize]
    }

    /// [`Shape::clockwise`], for a cell that has every side.
    ///
    /// ```
    /// # use quarterturn_core as quarterturn;
    /// use quarterturn::grid::Lattice;
    ///
    /// let (right, down) = (1, 8);
    /// assert_eq!(Lattice::Square.clockwise(right, 1), down);
    /// ```
    pub const fn clockwise(self, mask: u8, steps: u8) -> u8 {
        Shape(self.all_sides()).clockwise(mask, steps)
    }

    /// [`Shape::steps_between`], for a cell that has every side.
    pub fn steps_between(self, from: u8, to: u8) -> Option<u8> {
        Shape(self.all_sides()).steps_between(from, to)
    }

    /// The way across a side of a [uniform](Self::is_uniform) grid's cell, in words: `left`, or `up-right` on a
    /// hexagon. Numbers go round again.
    pub const fn side_name(self, side: u8) -> &'static str {
        let (side, sides) = ((side % self.sides()) as usize, self.sides() as usize);
        COMPASS[(8 * side + sides / 2) / sides]
    }

    /// The way across a side of one cell, in words.
    pub fn side_name_at(self, at: Pos, side: u8) -> &'static str {
        COMPASS[self.compass(at, side)]
    }

    /// The way across a side, to the nearest eighth of a turn anticlockwise from east.
    #[doc(hidden)]
    pub fn compass(self, at: Pos, side: u8) -> usize {
        // Where the column does not tell the sort, the first sort has every side, and they lie alike in all.
        let sort = if self.tiling().is_listed_by_sort { 0 } else { at.col % self.sorts().len() };
        self.sorts()[sort].compass[usize::from(side % 8)].into()
    }

    /// The columns and rows that one unit of cells takes up.
    #[doc(hidden)]
    pub const fn unit(self) -> Size {
        let Tiling { cells, is_listed_by_sort, .. } = self.tiling();
        if *is_listed_by_sort { Size::new(1, cells.len()) } else { Size::new(cells.len(), 1) }
    }

    /// The columns and rows of a board that `generate` and hexapipes call `size`. It has about as many cells.
    pub fn cells_for(self, size: Size, wraps: bool) -> Size {
        let (units, unit) =
            (if size.cells() == 0 { size } else { (self.tiling().units)(size, wraps) }, self.unit());
        Size::new(units.width.saturating_mul(unit.width), units.height.saturating_mul(unit.height))
    }
}

impl fmt::Display for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tiling().name)
    }
}
