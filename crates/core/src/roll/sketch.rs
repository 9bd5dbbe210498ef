//! A roll level that need not be valid, since the editor must show one that is half made.

use std::collections::HashSet;

use super::terrain::Terrain;
use super::{Level, LevelBuilder, LevelError, Position, Setup, Split, Switch, Teleport, Tile, TileType};
use crate::grid::{Pos, Rect, Size};

#[derive(Clone, PartialEq, Eq)]
pub struct Sketch {
    pub size: Size,
    /// Row by row.
    pub symbols: Vec<char>,
    pub setup: Setup,
}

impl Sketch {
    /// All void.
    pub fn new(size: Size, setup: Setup) -> Self {
        Self { size, symbols: vec![Tile::Void.symbol(); size.cells()], setup }
    }

    pub fn of(level: &Level) -> Self {
        let symbols = level.size().positions().map(|at| level.symbol(at)).collect();
        Self { size: level.size(), symbols, setup: level.setup.clone() }
    }

    /// With the tiles and the gems as play has left them.
    pub fn during(position: &Position<'_>) -> Self {
        let (level, state) = (position.level(), position.state());
        let mut sketch = Self::of(level);
        level.devices().for_each(|(at, _)| sketch.set(at, state.symbol(level, at)));
        sketch.setup.gems = state.gems(level).collect();
        sketch
    }

    /// It fails only if it could not be drawn.
    pub fn from_rows(rows: &[String], setup: Setup) -> Result<Self, LevelError> {
        let terrain = Terrain::from_rows(rows)?;
        setup.tiles.check()?;
        setup.die.iter().try_for_each(|die| die.check())?;
        let size = terrain.size();
        let symbol = |at| match (terrain.tile(at), terrain.symbol(at)) {
            (Tile::Own, symbol) if !setup.tiles.0.contains_key(&symbol) => {
                Err(LevelError::UnknownTile { at, symbol })
            }
            (_, symbol) => Ok(symbol),
        };
        Ok(Self { size, symbols: size.positions().map(symbol).collect::<Result<_, _>>()?, setup })
    }

    pub fn rows(&self) -> Vec<String> {
        self.symbols.chunks(self.size.width).map(String::from_iter).collect()
    }

    pub fn build(&self) -> Result<Level, LevelError> {
        let mut terrain = Terrain::new(self.size)?;
        let solid =
            self.size.positions().zip(&self.symbols).filter(|&(_, &symbol)| symbol != Tile::Void.symbol());
        solid.for_each(|(at, &symbol)| terrain.set(at, symbol));
        LevelBuilder::new(Ok(terrain)).setup(self.setup.clone()).build()
    }

    /// Whether every wire runs from the right mechanism to a bridge or a cell, and all else lies on the board.
    pub fn is_soundly_wired(&self) -> bool {
        let Setup { switches, splits, teleports, start, goal, gems, .. } = &self.setup;
        let is_wired = |switch: &Switch| {
            self.tile(switch.at).is_switch() && switch.bridges().all(|at| self.tile(at).is_bridge())
        };
        let sources = splits.iter().map(|&Split { at, .. }| (at, Tile::Splitter));
        let mut sources = sources.chain(teleports.iter().map(|&Teleport { at, .. }| (at, Tile::Teleporter)));
        let places = switches.iter().map(|switch| switch.at).chain(sources.clone().map(|(at, _)| at));
        let mut cells =
            self.setup.flights().flatten().chain([start, goal, gems].into_iter().flatten().copied());
        switches.iter().all(is_wired)
            && sources.all(|(at, tile)| self.tile(at) == tile)
            && cells.all(|at| self.size.contains(at))
            && HashSet::<_>::from_iter(places.clone()).len() == places.count()
    }

    #[inline]
    pub fn symbol(&self, at: Pos) -> char {
        if self.size.contains(at) { self.symbols[self.size.index(at)] } else { Tile::Void.symbol() }
    }

    #[inline]
    pub fn tile(&self, at: Pos) -> Tile {
        Tile::of(self.symbol(at))
    }

    pub fn tile_type(&self, at: Pos) -> TileType<'_> {
        self.setup.tiles.row(self.symbol(at))
    }

    /// The cell must be on the board.
    #[inline]
    pub fn set(&mut self, at: Pos, symbol: impl Into<char>) {
        self.symbols[self.size.index(at)] = symbol.into();
    }

    /// The cells with one tile, row by row.
    pub fn cells_of(&self, symbol: impl Into<char>) -> impl Iterator<Item = Pos> {
        let symbol = symbol.into();
        self.size.positions().filter(move |&at| self.symbol(at) == symbol)
    }

    /// The smallest rectangle around the start or the goal, be it marked or listed.
    pub fn end(&self, mark: Tile) -> Option<Rect> {
        let listed = if mark == Tile::Start { &self.setup.start } else { &self.setup.goal };
        Rect::around(self.cells_of(mark).chain(listed.iter().copied().filter(|&at| self.size.contains(at))))
    }
}
