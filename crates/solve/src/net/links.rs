//! Neighbours by cell number, for the loops that cannot afford rows and columns.

use super::tile::{Domain, sides_in};
use super::{Board, Rule};
use crate::grid::{Grid, Lattice, Pos, Shape, Size, Sort};

/// The classes of one sort of cell.
const CLASSES: usize = 32;

/// A grid's neighbours, the sides that a pipe could cross, and all else about a board but its tiles.
#[derive(Clone)]
pub struct Links {
    grid: Grid,
    sorts: &'static [Sort],
    pub rule: Rule,
    /// Cells of one sort on the same borders, in rows of the same parity, are of one class and share their offsets.
    class: Vec<u8>,
    offsets: Vec<[u32; 8]>,
    opposite: [u8; 8],
    passable: Vec<u8>,
    /// Empty if no tile is locked.
    pub locked: Vec<bool>,
}

impl Links {
    /// The links of a grid with no holes, barriers or locks.
    pub fn open(grid: Grid, rule: Rule) -> Self {
        let (lattice, size) = (grid.lattice(), grid.size());
        let mut offsets = vec![[0; 8]; CLASSES * lattice.sorts().len()];
        let mut sides_of_class = [None; 256];
        let mut class = Vec::with_capacity(size.cells());
        let mut passable = Vec::with_capacity(size.cells());
        size.positions().for_each(|at| {
            let (unit, sort) = grid.unit_of(at);
            let kind = CLASSES * sort + class_of(grid.units(), unit);
            class.push(kind as u8);
            passable.push(*sides_of_class[kind].get_or_insert_with(|| {
                let mut sides = 0;
                for side in grid.shape(at).sides() {
                    // A pipe from a cell to itself is a loop.
                    if let Some(beyond) =
                        grid.neighbour(at, side).filter(|&other| other != at || rule.allows_loops())
                    {
                        offsets[kind][usize::from(side)] =
                            size.index(beyond).wrapping_sub(size.index(at)) as u32;
                        sides |= 1 << side;
                    }
                }
                sides
            }));
        });
        let opposite = std::array::from_fn(|side| lattice.opposite(side as u8));
        Self { grid, sorts: lattice.sorts(), rule, class, offsets, opposite, passable, locked: Vec::new() }
    }

    pub fn of(board: &Board) -> Self {
        let mut links = Self { locked: board.locked().to_vec(), ..Self::open(board.grid(), board.rule()) };
        for (at, &mask) in board.tiles().iter().enumerate() {
            if mask == 0 {
                links.make_hole(at as u32);
            }
            links.passable[at] &= !board.barred_sides(at);
        }
        links
    }

    pub fn make_hole(&mut self, at: u32) {
        for side in sides_in(std::mem::take(&mut self.passable[at as usize])) {
            let (beyond, back) = self.across(at, side);
            self.passable[beyond as usize] &= !(1 << back);
        }
    }

    /// With no way across these sides of cells.
    pub fn barred(mut self, sides: &[(u32, u8)]) -> Self {
        for &(at, side) in sides {
            for (at, side) in [(at, side), self.across(at, side)] {
                self.passable[at as usize] &= !(1 << side);
            }
        }
        self
    }

    pub fn width(&self) -> u32 {
        self.grid.size().width as u32
    }

    pub fn lattice(&self) -> Lattice {
        self.grid.lattice()
    }

    pub fn shape(&self, at: u32) -> Shape {
        self.lattice().shape_of_sort(usize::from(self.class[at as usize]) / CLASSES)
    }

    /// The ways in which a tile can lie.
    #[inline]
    pub fn options(&self, at: u32, mask: u8) -> Domain {
        match self.locked.get(at as usize) {
            Some(true) => Domain::fixed(mask),
            _ => Domain::among(
                self.sorts[usize::from(self.class[at as usize]) / CLASSES].turns[usize::from(mask)],
            ),
        }
    }

    pub fn cells(&self) -> u32 {
        self.class.len() as u32
    }

    /// The mask of sides with another tile behind them and no barrier.
    pub fn passable(&self, at: u32) -> u8 {
        self.passable[at as usize]
    }

    /// The cell across a passable side.
    pub fn beyond(&self, at: u32, side: u8) -> u32 {
        at.wrapping_add(self.offsets[usize::from(self.class[at as usize])][usize::from(side % 8)])
    }

    /// The cell across a passable side, and its side that faces back.
    pub fn across(&self, at: u32, side: u8) -> (u32, u8) {
        (self.beyond(at, side), self.opposite[usize::from(side % 8)])
    }

    /// Whether this is the second end of a joint from a cell to itself, whose first end is among `sides`.
    #[inline]
    pub fn is_second_end(&self, at: u32, side: u8, sides: u8) -> bool {
        let (beyond, back) = self.across(at, side);
        beyond == at && back < side && sides >> back & 1 == 1
    }

    /// The cells across some passable sides.
    pub fn neighbours(&self, at: u32, sides: u8) -> impl Iterator<Item = u32> + '_ {
        sides_in(sides).map(move |side| self.beyond(at, side))
    }
}

fn class_of(size: Size, at: Pos) -> usize {
    [at.row % 2 == 1, at.row == 0, at.row + 1 == size.height, at.col == 0, at.col + 1 == size.width]
        .into_iter()
        .fold(0, |class, flag| class << 1 | usize::from(flag))
}
