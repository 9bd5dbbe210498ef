//! The frame in which one cell's pipe is drawn and turned.

use crate::draw::svg::{Point, transformed};
use crate::grid::{Grid, Pos, Shape};

/// A regular polygon around the origin. A rhombus is drawn as a square and then sheared, so that it can turn.
pub(super) struct Form {
    shape: Shape,
    /// By side, the unit vector to its middle.
    ways: [Point; 8],
    /// From the centre to the middle of a side.
    pub reach: f64,
    /// What becomes of the unit vectors right and up.
    shear: Option<[Point; 2]>,
}

impl Form {
    pub fn of(grid: Grid, at: Pos) -> Self {
        let (shape, mut ways) = (grid.shape(at), [Point::default(); 8]);
        let middle = |side| Point::of_spot(grid.middle(at, side));
        let reach = middle(shape.mask().trailing_zeros() as u8).length();
        shape.sides().for_each(|side| ways[usize::from(side)] = middle(side) * (1.0 / reach));
        let [right, up, ..] = ways;
        let shear =
            (shape.mask() == 0b1111 && (right.0 * up.0 + right.1 * up.1).abs() > 0.01).then_some([right, up]);
        if shear.is_some() {
            ways[..4].copy_from_slice(&[
                Point(1.0, 0.0),
                Point(0.0, -1.0),
                Point(-1.0, 0.0),
                Point(0.0, 1.0),
            ]);
        }
        Self { shape, ways, reach, shear }
    }

    pub fn toward(&self, side: u8) -> Point {
        self.ways[usize::from(side % 8)]
    }

    /// So far past the middle of a side.
    pub fn beyond(&self, side: u8, length: f64) -> Point {
        self.toward(side) * (self.reach + length)
    }

    /// From the centre to a corner.
    pub fn radius(&self) -> f64 {
        let stretch = if self.shear.is_some() { 1.23 } else { 1.0 };
        stretch * self.reach / (self.step() / 2.0).to_radians().cos()
    }

    /// The degrees of a single turn.
    pub fn step(&self) -> f64 {
        360.0 / f64::from(self.shape.count())
    }

    /// The unit vector to the corner that lies farthest from these pipes.
    pub fn free_corner(&self, pipes: u8) -> Point {
        let sides = self.shape.sides();
        let corners =
            sides.clone().zip(sides.clone().cycle().skip(1)).map(|(a, b)| self.toward(a) + self.toward(b));
        let crowding = |corner: &Point| {
            let pipes = sides.clone().filter(|side| pipes >> side & 1 == 1);
            pipes.map(|side| (1000.0 / (self.toward(side) - *corner).length()) as u32).sum::<u32>()
        };
        let corner = corners.map(|corner| corner * (1.0 / corner.length())).min_by_key(crowding);
        corner.unwrap_or_default()
    }

    /// What was drawn in this frame, as it lies on the board.
    pub fn laid(&self, art: String) -> String {
        let Some([right, up]) = self.shear.filter(|_| !art.is_empty()) else { return art };
        let [a, b, c, d] = [right.0, right.1, -up.0, -up.1];
        transformed(format_args!("matrix({a:.4} {b:.4} {c:.4} {d:.4} 0 0)"), &art)
    }
}
