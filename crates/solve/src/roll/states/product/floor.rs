//! The tiles that can change, each as a few bits: how far it has gone through all that it can become.

use std::collections::BTreeMap;

use crate::grid::Pos;
use crate::roll::{Position, Tile, TileType};

/// With more, a state is smaller as the list of what has changed, which the plain rules keep.
const MOST_CELLS: usize = 4096;

/// A tile on its way. Each pair is for a piece that does not stand, and one that does.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub holds: [bool; 2],
    /// Now, or once it has changed.
    pub may_hold: [bool; 2],
    next: [u8; 2],
}

pub(super) struct Floor {
    /// Row by row.
    cells: Vec<Pos>,
    /// For each cell, where its stages begin, and the number of the last.
    chains: Vec<(usize, u8)>,
    stages: Vec<Stage>,
    /// The bits of one cell: a power of two, so that no cell lies in two words.
    bits: usize,
}

impl Floor {
    /// Every cell is at its stage 0 in this position.
    pub fn new(position: &Position<'_>) -> Option<Self> {
        let level = position.level();
        let changing = level.devices().map(|(at, _)| at).filter(|&at| level.tile_type(at).changes());
        let cells =
            Some(Vec::from_iter(changing.take(MOST_CELLS + 1))).filter(|cells| cells.len() <= MOST_CELLS)?;
        let (mut known, mut stages) = (BTreeMap::new(), Vec::new());
        let chain = |&at: &Pos| {
            let symbol = position.state().symbol(level, at);
            *known.entry(symbol).or_insert_with(|| {
                let (first, rows) = (stages.len(), level.own_tiles().future(symbol));
                stages.extend(rows.iter().map(|row| {
                    let later = level.own_tiles().future(row.symbol);
                    let stage = |symbol| rows.iter().position(|row: &TileType<'_>| row.symbol == symbol);
                    Stage {
                        holds: [false, true].map(|stands| row.holds(stands)),
                        may_hold: [false, true].map(|stands| later.iter().any(|row| row.holds(stands))),
                        next: [false, true].map(|stood| stage(row.left_by(stood)).unwrap_or(0) as u8),
                    }
                }));
                (first, rows.len() as u8 - 1)
            })
        };
        let chains = Vec::from_iter(cells.iter().map(chain));
        let last = chains.iter().map(|&(_, last)| last).fold(1, u8::max);
        Some(Self { cells, chains, stages, bits: (last.ilog2() as usize + 1).next_power_of_two() })
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn words(&self) -> usize {
        (self.len() * self.bits).div_ceil(64)
    }

    pub fn number(&self, at: Pos) -> Option<usize> {
        self.cells.binary_search(&at).ok()
    }

    /// For each cell, a tile that never changes, and holds all that the cell ever will.
    pub fn stand_ins(&self) -> impl Iterator<Item = (Pos, Tile)> {
        let stand_in = |&(first, _): &(usize, u8)| match self.stages[first].may_hold {
            [true, true] => Tile::Floor,
            [true, false] => Tile::Fragile,
            [false, true] => Tile::Post,
            [false, false] => Tile::Void,
        };
        self.cells.iter().copied().zip(self.chains.iter().map(stand_in)).rev()
    }

    #[inline]
    pub fn stage(&self, words: &[u64], cell: usize) -> Stage {
        let number = words[cell * self.bits / 64] >> (cell * self.bits % 64) & self.mask();
        self.stages[self.chains[cell].0 + number as usize]
    }

    #[inline]
    pub fn leave(&self, words: &mut [u64], cell: usize, stood: bool) {
        self.set(words, cell, self.stage(words, cell).next[usize::from(stood)]);
    }

    /// Makes a cell the last thing that it can be, which will never hold more than it would have.
    #[inline]
    pub fn wear_out(&self, words: &mut [u64], cell: usize) {
        self.set(words, cell, self.chains[cell].1);
    }

    #[inline]
    fn set(&self, words: &mut [u64], cell: usize, stage: u8) {
        let (word, shift) = (&mut words[cell * self.bits / 64], cell * self.bits % 64);
        *word = *word & !(self.mask() << shift) | u64::from(stage) << shift;
    }

    #[inline]
    fn mask(&self) -> u64 {
        (1 << self.bits) - 1
    }
}
