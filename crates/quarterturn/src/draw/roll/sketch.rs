//! A roll level that need not be valid, since the editor must show one that is half made.

use crate::grid::{Pos, Rect, Size};
use crate::roll::{Cuboid, Level, Split, Switch, Tile};

#[derive(Clone)]
pub(crate) struct Sketch {
    pub size: Size,
    /// Row by row.
    pub tiles: Vec<Tile>,
    pub cuboid: Cuboid,
    pub switches: Vec<Switch>,
    pub splits: Vec<Split>,
}

impl Sketch {
    pub fn of(level: &Level) -> Self {
        let (size, cuboid) = (level.size(), level.cuboid());
        let tiles = size.positions().map(|at| level.tile(at)).collect();
        Self { size, tiles, cuboid, switches: level.switches().to_vec(), splits: level.splits().to_vec() }
    }

    pub fn tile(&self, at: Pos) -> Tile {
        if self.size.contains(at) { self.tiles[self.size.index(at)] } else { Tile::Void }
    }

    /// The smallest rectangle around the tiles of one kind.
    pub fn area_of(&self, tile: Tile) -> Option<Rect> {
        Rect::around(self.size.positions().filter(|&at| self.tile(at) == tile))
    }
}
