//! A roll level that need not be valid, since the editor must show one that is half made.

use std::collections::HashSet;

use super::terrain::Terrain;
use super::{Cuboid, Level, LevelBuilder, LevelError, Split, Switch, Tile};
use crate::grid::{Pos, Rect, Size};

#[derive(Clone, PartialEq, Eq)]
pub struct Sketch {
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

    /// For the 1×1×2 box, with no wiring.
    pub fn from_rows(rows: &[String]) -> Result<Self, LevelError> {
        let terrain = Terrain::from_rows(rows)?;
        let (size, cuboid) = (terrain.size(), Cuboid::default());
        let tiles = size.positions().map(|at| terrain.tile(at)).collect();
        Ok(Self { size, tiles, cuboid, switches: Vec::new(), splits: Vec::new() })
    }

    pub fn rows(&self) -> Vec<String> {
        self.tiles.chunks(self.size.width).map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
    }

    pub fn build(&self) -> Result<Level, LevelError> {
        let mut terrain = Terrain::new(self.size)?;
        let solid = self.size.positions().zip(&self.tiles).filter(|&(_, &tile)| tile != Tile::Void);
        solid.for_each(|(at, &tile)| terrain.set(at, tile));
        LevelBuilder::new(Ok(terrain)).cuboid(self.cuboid).wired(&self.switches, &self.splits).build()
    }

    /// Whether every wire runs from a switch to a bridge, and every pair of targets from a splitter to the board.
    pub fn is_soundly_wired(&self) -> bool {
        let is_wired = |switch: &Switch| {
            self.tile(switch.at).is_switch() && switch.bridges().all(|at| self.tile(at).is_bridge())
        };
        let is_aimed = |split: &Split| {
            self.tile(split.at) == Tile::Splitter && split.to.iter().all(|&at| self.size.contains(at))
        };
        let places =
            self.switches.iter().map(|switch| switch.at).chain(self.splits.iter().map(|split| split.at));
        self.switches.iter().all(is_wired)
            && self.splits.iter().all(is_aimed)
            && HashSet::<_>::from_iter(places.clone()).len() == places.count()
    }

    pub fn tile(&self, at: Pos) -> Tile {
        if self.size.contains(at) { self.tiles[self.size.index(at)] } else { Tile::Void }
    }

    /// The smallest rectangle around the tiles of one kind.
    pub fn area_of(&self, tile: Tile) -> Option<Rect> {
        Rect::around(self.size.positions().filter(|&at| self.tile(at) == tile))
    }
}
