//! A level: its tiles, its box and its wiring.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::terrain::Terrain;
use super::{Cuboid, LevelBuilder, LevelError, Tile};
use crate::grid::{Pos, Rect, Size};

/// What a switch does to bridges when pressed: it toggles, then opens, then closes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields, expecting = "a table with `at`, and `toggle`, `open` or `close`")]
#[non_exhaustive]
pub struct Switch {
    /// Where the switch is.
    pub at: Pos,
    /// Bridges that appear if absent, and vanish if present.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub toggle: Vec<Pos>,
    /// Bridges that appear.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<Pos>,
    /// Bridges that vanish.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub close: Vec<Pos>,
}

impl Switch {
    /// The switch at a cell, wired to nothing yet.
    pub fn at(at: Pos) -> Self {
        Self { at, toggle: Vec::new(), open: Vec::new(), close: Vec::new() }
    }

    /// Adds bridges to toggle.
    #[must_use]
    pub fn toggles(mut self, bridges: impl IntoIterator<Item = Pos>) -> Self {
        self.toggle.extend(bridges);
        self
    }

    /// Adds bridges to open.
    #[must_use]
    pub fn opens(mut self, bridges: impl IntoIterator<Item = Pos>) -> Self {
        self.open.extend(bridges);
        self
    }

    /// Adds bridges to close.
    #[must_use]
    pub fn closes(mut self, bridges: impl IntoIterator<Item = Pos>) -> Self {
        self.close.extend(bridges);
        self
    }

    /// Every bridge in the three lists.
    pub fn bridges(&self) -> impl Iterator<Item = Pos> {
        self.toggle.iter().chain(&self.open).chain(&self.close).copied()
    }
}

/// Where a splitter sends the two cubes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields, expecting = "a table with `at` and `to`")]
#[non_exhaustive]
pub struct Split {
    /// Where the splitter is.
    pub at: Pos,
    /// The targets. The cube on the first moves first.
    pub to: [Pos; 2],
}

impl Split {
    /// The splitter at a cell, and its targets.
    pub fn new(at: Pos, to: [Pos; 2]) -> Self {
        Self { at, to }
    }
}

/// A valid level. Floor takes one bit a cell.
#[derive(Clone, PartialEq, Eq)]
pub struct Level {
    pub(super) terrain: Terrain,
    pub(super) cuboid: Cuboid,
    pub(super) start: Rect,
    pub(super) goal: Rect,
    /// Sorted by place, each with at least one bridge.
    pub(super) switches: Vec<Switch>,
    /// Sorted by place.
    pub(super) splits: Vec<Split>,
}

impl Level {
    /// A level for the 1×1×2 box with no wiring, from rows of [`Tile`] symbols.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, LevelError> {
        Self::builder(rows).build()
    }

    /// Begins a level that has another box, switches or splitters.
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

    /// The board as rows of [`Tile`] symbols.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let Size { width, height } = self.size();
        (0..height).map(move |row| (0..width).map(|col| self.tile(Pos::new(row, col)).symbol()).collect())
    }

    /// The box.
    pub fn cuboid(&self) -> Cuboid {
        self.cuboid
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
        &self.switches
    }

    /// The targets of each splitter, row by row.
    pub fn splits(&self) -> &[Split] {
        &self.splits
    }

    /// Every bridge, switch and splitter, row by row: all but void, floor, fragile tiles and the two ends.
    pub fn devices(&self) -> impl Iterator<Item = (Pos, Tile)> {
        self.terrain.marks().filter(|(_, tile)| !matches!(tile, Tile::Start | Tile::Goal))
    }

    /// Whether the level has nothing but void, floor, fragile tiles, its two ends and these tiles.
    ///
    /// A fast search lists what it understands, and leaves any other level to the plain one.
    #[doc(hidden)]
    pub fn has_only(&self, devices: &[Tile]) -> bool {
        // With no `..`, a mechanic that is not a tile cannot be added without being declined here.
        let Self { terrain: _, cuboid: _, start: _, goal: _, switches: _, splits: _ } = self;
        self.devices().all(|(_, tile)| devices.contains(&tile))
    }

    /// The same level with a plain tile in place of a switch or a splitter.
    #[doc(hidden)]
    #[must_use]
    pub fn without_mechanism(&self, at: Pos, stand_in: Tile) -> Self {
        let mut changed = self.clone();
        changed.terrain.set(at, stand_in);
        changed.switches.retain(|switch| switch.at != at);
        changed.splits.retain(|split| split.at != at);
        changed
    }

    #[doc(hidden)]
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// Every switch and splitter, row by row.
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
        self.switches.binary_search_by_key(&at, |switch| switch.at).ok().map(|index| &self.switches[index])
    }

    #[doc(hidden)]
    pub fn split_at(&self, at: Pos) -> Option<&Split> {
        self.splits.binary_search_by_key(&at, |split| split.at).ok().map(|index| &self.splits[index])
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Level")
            .field("cuboid", &self.cuboid)
            .field("rows", &self.rows().collect::<Vec<_>>())
            .field("switches", &self.switches)
            .field("splits", &self.splits)
            .finish()
    }
}
