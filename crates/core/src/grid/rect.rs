//! A rectangle of cells.

use super::{Pos, Size};

/// A rectangle of cells, such as those under a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The top left cell.
    pub corner: Pos,
    /// How far it reaches right and down.
    pub size: Size,
}

impl Rect {
    /// The rectangle with this top left cell and size.
    pub const fn new(corner: Pos, size: Size) -> Self {
        Self { corner, size }
    }

    /// The smallest rectangle that holds all the cells, if there are any.
    pub fn around(cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        cells.into_iter().map(Self::from).reduce(Self::union)
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let corner = Pos::new(self.corner.row.min(other.corner.row), self.corner.col.min(other.corner.col));
        let (end, other_end) = (self.end(), other.end());
        let size =
            Size::new(end.col.max(other_end.col) - corner.col, end.row.max(other_end.row) - corner.row);
        Self { corner, size }
    }

    /// Whether a cell lies inside.
    pub fn contains(self, at: Pos) -> bool {
        (self.corner.row..self.end().row).contains(&at.row)
            && (self.corner.col..self.end().col).contains(&at.col)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        let (corner, end) = (self.corner, self.end());
        (corner.row..end.row).flat_map(move |row| (corner.col..end.col).map(move |col| Pos::new(row, col)))
    }

    /// The first row below and the first column to the right.
    fn end(self) -> Pos {
        Pos::new(
            self.corner.row.saturating_add(self.size.height),
            self.corner.col.saturating_add(self.size.width),
        )
    }
}

impl From<Pos> for Rect {
    fn from(cell: Pos) -> Self {
        Self::new(cell, Size::new(1, 1))
    }
}
