//! The ways in which a box can rest, and where each roll takes it, as offsets on a board that is one array.

use std::cmp::Reverse;

use super::Cuboid;
use crate::grid::{Direction, Pos, Rect, Size};

pub struct Pose {
    pub face: Size,
    pub stands: bool,
    /// The cells under the box as offsets from the first, row by row.
    pub cells: Vec<usize>,
    /// By direction: what is added to the first cell, wrapping, and the number of the next pose.
    pub rolls: [(usize, usize); 4],
}

impl Pose {
    /// One for each of the box's faces, in their order, on a board whose rows are `stride` apart.
    pub fn table(cuboid: Cuboid, stride: usize) -> Vec<Self> {
        let (faces, longest) = (cuboid.faces(), cuboid.sides()[2]);
        let pose = |&face: &Size| {
            let rect = Rect::new(Pos::new(longest, longest), face);
            let offset = |at: Pos| (at.row * stride + at.col).wrapping_sub(longest * stride + longest);
            let roll = |direction| {
                let to = cuboid.tip(rect, direction).unwrap_or(rect);
                (offset(to.corner), faces.iter().position(|&face| face == to.size).unwrap_or_default())
            };
            let (cells, rolls) = (rect.cells().map(offset).collect(), Direction::ALL.map(roll));
            Self { face, stands: cuboid.stands_on(face), cells, rolls }
        };
        faces.iter().map(pose).collect()
    }

    /// Puts the cells in the order in which switches fire: the bottom row first.
    pub fn in_firing_order(mut self, stride: usize) -> Self {
        self.cells.sort_by_key(|&offset| (Reverse(offset / stride), offset));
        self
    }
}
