//! The cells of one board: their shapes, their neighbours, and where they lie.

use super::tiling::{Cell, Rows, Spot};
use super::{Lattice, Pos, Shape, Size};

/// A lattice cut to a size, flat or wrapping. Lengths are such that a square cell's side is 1.
///
/// ```
/// # use quarterturn_core as quarterturn;
/// use quarterturn::grid::{Grid, Lattice, Pos, Size};
///
/// // Two rows of octagons, and then the two rows of squares below and right of them.
/// let grid = Grid::new(Lattice::Octagonal, Size::new(3, 4), false).unwrap();
/// assert_eq!(grid.neighbour(Pos::new(0, 0), 7), Some(Pos::new(2, 0)));
/// assert_eq!(grid.shape(Pos::new(2, 0)).count(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    lattice: Lattice,
    size: Size,
    units: Size,
    wraps: bool,
}

impl Grid {
    /// `None` unless the columns and rows of `size` make whole units of the lattice.
    pub fn new(lattice: Lattice, size: Size, wraps: bool) -> Option<Self> {
        let unit = lattice.unit();
        let units = Size::new(size.width / unit.width, size.height / unit.height);
        let is_whole = size.cells() > 0
            && size.width.is_multiple_of(unit.width)
            && size.height.is_multiple_of(unit.height);
        is_whole.then_some(Self { lattice, size, units, wraps })
    }

    /// The shapes of the cells.
    pub fn lattice(self) -> Lattice {
        self.lattice
    }

    /// The columns and rows in which the cells are listed.
    pub fn size(self) -> Size {
        self.size
    }

    /// Whether what leaves by one edge comes back by the opposite edge.
    pub fn wraps(self) -> bool {
        self.wraps
    }

    /// The least size for which [`Lattice::cells_for`] gives these cells, if any does.
    pub fn least_name(self) -> Option<Size> {
        if self.lattice.is_uniform() {
            return Some(self.size);
        }
        let cells = |width, height| self.lattice.cells_for(Size::new(width, height), self.wraps);
        (1..=3 * self.units.height).find_map(|height| {
            let (mut narrow, mut wide) = (0, 3 * self.units.width);
            while narrow + 1 < wide {
                let middle = narrow.midpoint(wide);
                *if cells(middle, height).width < self.size.width { &mut narrow } else { &mut wide } = middle;
            }
            (cells(wide, height) == self.size).then_some(Size::new(wide, height))
        })
    }

    #[doc(hidden)]
    pub fn units(self) -> Size {
        self.units
    }

    /// A cell's unit, and which of the unit's cells it is.
    #[inline]
    #[doc(hidden)]
    pub fn unit_of(self, at: Pos) -> (Pos, usize) {
        match self.lattice.unit() {
            Size { width: 1, height: 1 } => (at, 0),
            Size { width: 1, height } => {
                (Pos::new(at.row % self.units.height, at.col), at.row / self.units.height % height)
            }
            Size { width, .. } => (Pos::new(at.row, at.col / width), at.col % width),
        }
    }

    /// The other way round, if the board has that unit.
    #[inline]
    #[doc(hidden)]
    pub fn cell_of(self, unit: Pos, sort: usize) -> Option<Pos> {
        self.units.contains(unit).then(|| match self.lattice.unit().width {
            1 => Pos::new(sort * self.units.height + unit.row, unit.col),
            width => Pos::new(unit.row, unit.col * width + sort),
        })
    }

    /// The first unit's cell of a sort, if there are so many sorts.
    #[doc(hidden)]
    pub fn first_of_sort(self, sort: usize) -> Option<Pos> {
        self.cell_of(Pos::default(), sort).filter(|_| sort < self.lattice.unit().cells())
    }

    /// Of a square board, whose size is never zero.
    #[doc(hidden)]
    pub fn square(size: Size) -> Self {
        Self { lattice: Lattice::Square, size, units: size, wraps: false }
    }

    #[inline]
    fn cell(self, at: Pos) -> &'static Cell {
        &self.lattice.tiling().cells[self.unit_of(at).1]
    }

    /// The sides that a cell has.
    #[inline]
    pub fn shape(self, at: Pos) -> Shape {
        self.cell(at).shape
    }

    /// The shape of every cell, row by row.
    pub fn shapes(self) -> impl Iterator<Item = Shape> + Clone {
        self.size.positions().map(move |at| self.shape(at))
    }

    /// Whether a cell juts out from a flat board, so that new boards leave it a hole.
    pub fn is_margin(self, at: Pos) -> bool {
        let (unit, sort) = self.unit_of(at);
        !self.wraps && self.size.contains(at) && (self.lattice.tiling().is_margin)(self.units, unit, sort)
    }

    /// How many columns further right a cell is listed than if each row sat half a unit right of the last.
    #[inline]
    fn slip(self, row: isize, sort: usize) -> isize {
        let tiling = self.lattice.tiling();
        match tiling.rows {
            Rows::Straight => 0,
            Rows::Leaning if self.wraps => 0,
            _ => (row + isize::from(tiling.cells[sort].lags)) >> 1,
        }
    }

    /// The cell across a side, or `None` past the edge. On a narrow board that wraps, this may be `at` itself.
    #[inline]
    pub fn neighbour(self, at: Pos, side: u8) -> Option<Pos> {
        if !self.size.contains(at) || side >= 8 || self.shape(at).mask() >> side & 1 == 0 {
            return None;
        }
        let ((unit, sort), width, height) =
            (self.unit_of(at), self.units.width as isize, self.units.height as isize);
        let link = self.lattice.sorts()[sort].links[usize::from(side)];
        let mut row = unit.row as isize + link.down;
        let mut col = unit.col as isize - self.slip(unit.row as isize, sort) + link.right;
        if self.wraps && !(0..height).contains(&row) {
            if let Rows::Staggered { is_twisted } = self.lattice.tiling().rows {
                col += link.down * ((height + 1) / 2 - isize::from(is_twisted));
            }
            row -= link.down * height;
        }
        col += self.slip(row, link.sort);
        if self.wraps && !(0..width).contains(&col) {
            col = col.rem_euclid(width);
        }
        self.cell_of(Pos::new(row.try_into().ok()?, col.try_into().ok()?), link.sort)
    }

    /// Where a cell's centre lies.
    pub fn centre(self, at: Pos) -> Spot {
        let ((unit, sort), tiling) = (self.unit_of(at), self.lattice.tiling());
        let lean = if tiling.rows == Rows::Straight { 0.0 } else { unit.row as f64 / 2.0 };
        let place = [unit.col as f64 - self.slip(unit.row as isize, sort) as f64 + lean, unit.row as f64];
        [0, 1]
            .map(|axis| (place[axis] * tiling.period[axis] + tiling.cells[sort].centre[axis]) * tiling.scale)
    }

    /// The way from a cell's centre to the middle of a side.
    pub fn middle(self, at: Pos, side: u8) -> Spot {
        self.cell(at).middle(side).map(|length| length * self.lattice.tiling().scale)
    }

    /// The ways from a cell's centre to its corners, anticlockwise from the one after its first side.
    pub fn corners(self, at: Pos) -> impl Iterator<Item = Spot> + Clone {
        let (cell, scale) = (self.cell(at), self.lattice.tiling().scale);
        let stretch = scale / (std::f64::consts::PI / f64::from(cell.shape.count())).cos();
        (0..cell.shape.count())
            .map(move |side| cell.toward(f64::from(side) + 0.5).map(|length| length * stretch))
    }

    /// Whether the neighbour across a side lies at the far edge of a picture.
    pub fn is_seam(self, at: Pos, side: u8) -> bool {
        self.neighbour(at, side).is_some_and(|beyond| {
            let joint = |at, side| [0, 1].map(|axis| self.centre(at)[axis] + self.middle(at, side)[axis]);
            let (here, there) = (joint(at, side), joint(beyond, self.lattice.opposite(side)));
            (here[0] - there[0]).hypot(here[1] - there[1]) > 0.01
        })
    }
}
