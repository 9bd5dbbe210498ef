//! What switches, splitters and teleporters are wired to.

use serde::{Deserialize, Serialize};

use crate::grid::Pos;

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

/// Where a teleporter sends the box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields, expecting = "a table with `at` and `to`")]
#[non_exhaustive]
pub struct Teleport {
    /// Where the teleporter is.
    pub at: Pos,
    /// The target.
    pub to: Pos,
}

impl Teleport {
    /// The teleporter at a cell, and its target.
    pub fn new(at: Pos, to: Pos) -> Self {
        Self { at, to }
    }
}
