//! A level that can still be changed.

use super::layout::{Goal, Layout};
use crate::grid::{Pos, Rect, Size};
use crate::roll::terrain::Terrain;
use crate::roll::{Cuboid, Level, LevelBuilder, Switch, Tile};

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) size: Size,
    pub(super) cuboid: Cuboid,
    tiles: Vec<Tile>,
    pub(super) switches: Vec<Switch>,
    pub(super) split: Option<(Pos, [Pos; 2])>,
}

impl Draft {
    pub(super) fn of(layout: &Layout, goal: Goal) -> Self {
        let size = layout.size;
        let tile = |at| if layout.floor[layout.cell(at)] { Tile::Floor } else { Tile::Void };
        let tiles = size.positions().map(tile).collect();
        let mut draft = Self { size, cuboid: layout.cuboid, tiles, switches: Vec::new(), split: None };
        draft.paint(layout.rect(layout.start).cells(), Tile::Start);
        draft.paint(layout.rect(goal.state).cells(), Tile::Goal);
        draft
    }

    pub(super) fn tile(&self, at: Pos) -> Tile {
        self.tiles[self.size.index(at)]
    }

    pub(super) fn paint(&mut self, cells: impl IntoIterator<Item = Pos>, tile: Tile) {
        cells.into_iter().for_each(|at| self.tiles[self.size.index(at)] = tile);
    }

    /// The plain floor within a rectangle.
    pub(super) fn floor_in(&self, rect: Rect) -> Vec<Pos> {
        rect.cells().filter(|&at| self.tile(at) == Tile::Floor).collect()
    }

    /// Up to `most` cells that pass a test and are joined to `from` by such cells, nearest first.
    pub(super) fn patch(&self, from: Pos, most: usize, fits: impl Fn(Pos) -> bool) -> Vec<Pos> {
        let (mut cells, mut next) = (vec![from], 0);
        while let Some(&at) = cells.get(next) {
            for beside in crate::grid::Direction::ALL.into_iter().filter_map(|side| self.size.step(at, side))
            {
                if cells.len() < most && fits(beside) && !cells.contains(&beside) {
                    cells.push(beside);
                }
            }
            next += 1;
        }
        cells
    }

    /// `None` if a change has made the draft invalid.
    pub(super) fn level(&self) -> Option<Level> {
        let mut terrain = Terrain::new(self.size).ok()?;
        self.size.positions().zip(&self.tiles).for_each(|(at, &tile)| terrain.set(at, tile));
        let builder = LevelBuilder::new(Ok(terrain)).cuboid(self.cuboid);
        let builder = self.switches.iter().cloned().fold(builder, LevelBuilder::switch);
        self.split.into_iter().fold(builder, |builder, (at, to)| builder.split(at, to)).build().ok()
    }
}
