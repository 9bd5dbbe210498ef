//! Where each cell lies in a picture. The studio's page aims its pointer by the same numbers.

use serde::Serialize;

use super::svg::{CELL, Point, polygon};
use crate::format::glyphs;
use crate::grid::{Grid, Lattice, Pos, Size};

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Layout {
    pub width: usize,
    pub height: usize,
    /// The step to the next column. The first cell's centre is the origin.
    pub across: Point,
    /// The step to the next row.
    pub down: Point,
    /// What every second row is moved by.
    pub shift: Point,
    /// The corners of a cell around its centre.
    pub outline: Vec<Point>,
    /// Where the cells are of several sorts, this says where they lie, and the steps above do not.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub mosaic: Option<Mosaic>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mosaic {
    /// The width and the height by which the board is known.
    size: [usize; 2],
    /// Each cell's centre and its sort, row by row.
    cells: Vec<(Point, usize)>,
    sorts: Vec<Outline>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Outline {
    corners: Vec<Point>,
    /// Each side's number, its letter in a level file, and its middle.
    sides: Vec<(u8, char, Point)>,
}

impl Mosaic {
    fn of(grid: Grid, called: Size) -> Self {
        let outline = |at: Pos| Outline {
            corners: grid.corners(at).map(Point::of_spot).collect(),
            sides: glyphs::keys(grid.lattice(), at.col)
                .filter(|&(side, _)| grid.shape(at).mask() >> side & 1 == 1)
                .map(|(side, key)| (side, key, Point::of_spot(grid.middle(at, side))))
                .collect(),
        };
        Self {
            size: [called.width, called.height],
            cells: grid
                .size()
                .positions()
                .map(|at| (Point::of_spot(grid.centre(at)), grid.unit_of(at).1))
                .collect(),
            sorts: (0..).map_while(|sort| grid.first_of_sort(sort)).map(outline).collect(),
        }
    }
}

impl Layout {
    pub(super) fn of_parallelograms(size: Size, across: Point, down: Point) -> Self {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        let outline = corners.map(|(x, y)| across * x + down * y).to_vec();
        Self {
            width: size.width,
            height: size.height,
            across,
            down,
            shift: Point::default(),
            outline,
            mosaic: None,
        }
    }

    pub(super) fn flat(grid: Grid, called: Option<Size>) -> Self {
        let square = Self::of_parallelograms(grid.size(), Point(CELL, 0.0), Point(0.0, CELL));
        if grid.lattice() == Lattice::Square {
            return square;
        }
        if !grid.lattice().is_uniform() {
            return Self { mosaic: Some(Mosaic::of(grid, called.unwrap_or(grid.units()))), ..square };
        }
        let radius = CELL / 3_f64.sqrt();
        let outline = (0..6).map(|corner| heading(30.0 + 60.0 * f64::from(corner)) * radius).collect();
        Self { down: Point(0.0, 1.5 * radius), shift: Point(CELL / 2.0, 0.0), outline, ..square }
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    pub(crate) fn centre(&self, at: Pos) -> Point {
        match self.piece(at) {
            Some((centre, _)) => centre,
            None => {
                self.across * at.col as f64 + self.down * at.row as f64 + self.shift * (at.row % 2) as f64
            }
        }
    }

    fn piece(&self, at: Pos) -> Option<(Point, &[Point])> {
        let mosaic = self.mosaic.as_ref()?;
        let &(centre, sort) = mosaic.cells.get(self.size().index(at))?;
        Some((centre, &mosaic.sorts[sort].corners))
    }

    /// Path data for a cell's edge, drawn in toward its centre by `scale`.
    pub(super) fn shape(&self, at: Pos, scale: f64) -> String {
        let outline = self.piece(at).map_or(&self.outline[..], |(_, corners)| corners);
        polygon(outline.iter().map(|&corner| self.centre(at) + corner * scale))
    }
}

/// The unit vector so many degrees anticlockwise from east.
pub(super) fn heading(degrees: f64) -> Point {
    Point(degrees.to_radians().cos(), -degrees.to_radians().sin())
}
