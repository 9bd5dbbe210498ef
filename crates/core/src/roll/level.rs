//! A level: its tiles, its box and its wiring.

use std::fmt;

use super::terrain::Terrain;
use super::{
    Cuboid, Die, LevelBuilder, LevelError, OwnTiles, Setup, Split, Switch, Teleport, Tile, TileType,
};
use crate::grid::{Pos, Rect, Size};

/// A valid level. Floor takes one bit a cell.
#[derive(Clone, PartialEq, Eq)]
pub struct Level {
    pub(super) terrain: Terrain,
    pub(super) start: Rect,
    pub(super) goal: Rect,
    /// Every list is sorted by place, and each switch has at least one bridge.
    pub(super) setup: Setup,
}

impl Level {
    /// A level for the 1×1×2 box with no wiring, from rows of [`Tile`] symbols.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, LevelError> {
        Self::builder(rows).build()
    }

    /// Begins a level that needs more than its rows, such as another box, wires or gems.
    ///
    /// ```
    /// # use quarterturn_core as quarterturn;
    /// use quarterturn::grid::Pos;
    /// use quarterturn::roll::{self, Level, Switch};
    ///
    /// let level = Level::builder(["S#ox--G"])
    ///     .switch(Switch::at(Pos::new(0, 2)).opens([Pos::new(0, 4), Pos::new(0, 5)]))
    ///     .build()?;
    /// assert_eq!(level.switches()[0].bridges().count(), 2);
    /// # Ok::<(), roll::LevelError>(())
    /// ```
    pub fn builder(rows: impl IntoIterator<Item = impl AsRef<str>>) -> LevelBuilder {
        LevelBuilder::new(Terrain::from_rows(&rows.into_iter().collect::<Vec<_>>()))
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.terrain.size()
    }

    /// The tile at a cell; void past the edge.
    pub fn tile(&self, at: Pos) -> Tile {
        self.terrain.tile(at)
    }

    /// The character of the tile at a cell, which tells a level's own tiles apart.
    pub fn symbol(&self, at: Pos) -> char {
        self.terrain.symbol(at)
    }

    #[doc(hidden)]
    pub fn tile_type(&self, at: Pos) -> TileType<'_> {
        self.setup.tiles.row(self.symbol(at))
    }

    /// The board as rows of [`Tile`] symbols.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let Size { width, height } = self.size();
        (0..height).map(move |row| (0..width).map(|col| self.symbol(Pos::new(row, col))).collect())
    }

    /// The box.
    pub fn cuboid(&self) -> Cuboid {
        self.setup.cuboid
    }

    /// The cells under the box at the start.
    pub fn start(&self) -> Rect {
        self.start
    }

    /// The cells that the box must cover.
    pub fn goal(&self) -> Rect {
        self.goal
    }

    /// The wiring of each switch that has any, row by row.
    pub fn switches(&self) -> &[Switch] {
        &self.setup.switches
    }

    /// The targets of each splitter, row by row.
    pub fn splits(&self) -> &[Split] {
        &self.setup.splits
    }

    /// The target of each teleporter, row by row.
    pub fn teleports(&self) -> &[Teleport] {
        &self.setup.teleports
    }

    /// The cells with a gem at the start, row by row.
    pub fn gems(&self) -> &[Pos] {
        &self.setup.gems
    }

    /// The die, if the box is one.
    pub fn die(&self) -> Option<&Die> {
        self.setup.die.as_ref()
    }

    /// The tiles that the level defines.
    pub fn own_tiles(&self) -> &OwnTiles {
        &self.setup.tiles
    }

    /// Every tile but void, floor, fragile tiles and the marks of the two ends, row by row.
    pub fn devices(&self) -> impl Iterator<Item = (Pos, Tile)> {
        self.terrain.marks().filter(|(_, tile)| !matches!(tile, Tile::Start | Tile::Goal))
    }

    /// Whether the level has nothing but void, floor, fragile tiles, its two marked ends and these tiles.
    ///
    /// A fast search lists what it understands, and leaves any other level to the plain one.
    #[doc(hidden)]
    pub fn has_only(&self, devices: &[Tile]) -> bool {
        // With no `..`, a mechanic that is not a tile cannot be added without being declined here.
        let Setup { cuboid: _, tiles: _, switches: _, splits: _, teleports: _, die, start, goal, gems } =
            &self.setup;
        die.is_none()
            && [start, goal, gems].iter().all(|cells| cells.is_empty())
            && self.devices().all(|(_, tile)| devices.contains(&tile))
    }

    /// The same level with plain tiles, wired to nothing, in place of others. It is for a search, and is not checked.
    #[doc(hidden)]
    #[must_use]
    pub fn with_stand_ins(&self, stand_ins: impl IntoIterator<Item = (Pos, Tile)>) -> Self {
        let mut changed = self.clone();
        for (at, stand_in) in stand_ins {
            changed.terrain.set(at, stand_in);
            changed.setup.unwire(at);
        }
        changed
    }

    #[doc(hidden)]
    #[must_use]
    pub fn without_gems(mut self) -> Self {
        self.setup.gems.clear();
        self
    }

    #[doc(hidden)]
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    #[doc(hidden)]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Every switch, splitter and teleporter, row by row.
    #[doc(hidden)]
    pub fn mechanisms(&self) -> impl Iterator<Item = (Pos, Tile)> {
        self.devices().filter(|(_, tile)| tile.is_mechanism())
    }

    /// Whether any tile is fragile.
    pub fn has_fragile_tiles(&self) -> bool {
        self.terrain.fragile().is_some_and(|bits| bits.words().iter().any(|&word| word != 0))
    }

    #[doc(hidden)]
    pub fn switch_at(&self, at: Pos) -> Option<&Switch> {
        find(self.switches(), at, |switch| switch.at)
    }

    #[doc(hidden)]
    pub fn split_at(&self, at: Pos) -> Option<&Split> {
        find(self.splits(), at, |split| split.at)
    }

    #[doc(hidden)]
    pub fn teleport_at(&self, at: Pos) -> Option<&Teleport> {
        find(self.teleports(), at, |teleport| teleport.at)
    }
}

fn find<T>(sorted: &[T], at: Pos, place: impl Fn(&T) -> Pos) -> Option<&T> {
    sorted.get(sorted.binary_search_by_key(&at, place).ok()?)
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Level")
            .field("rows", &Vec::from_iter(self.rows()))
            .field("setup", &self.setup)
            .finish()
    }
}
