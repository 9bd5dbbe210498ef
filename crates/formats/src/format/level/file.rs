//! The one schema of a level file: its keys, in the order in which they are written.

use serde::{Deserialize, Serialize};

use super::meta::Meta;
use crate::format::glyphs;
use crate::grid::{Direction, Lattice, Pos};
use crate::lenient::{Whole, any_case, optional_any_case};
use crate::net::Rule;
use crate::plumber::Port;
use crate::roll::{Cuboid, Die, OwnTiles, Setup, Sketch, Split, Switch, Teleport};
use crate::{Kind, Puzzle};

pub(super) const VERSION: u64 = 1;

/// A level file's keys, which need not make a valid puzzle. Serialise it with serde.
///
/// A key that is added here is read, written, converted, and carried through the studio's edits and saves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Level"))]
#[serde(deny_unknown_fields, expecting = "a level: a table with `kind` and `rows`")]
pub struct LevelFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<u32>", optional))]
    #[doc(hidden)]
    pub version: Option<Whole<u64>>,
    #[serde(deserialize_with = "any_case")]
    #[cfg_attr(feature = "typescript", ts(as = "Kind"))]
    #[doc(hidden)]
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub author: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub note: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<usize>"))]
    #[doc(hidden)]
    pub par: Option<Whole>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "object"))]
    #[doc(hidden)]
    pub meta: Option<Meta>,
    #[serde(default, rename = "box", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<usize>>"))]
    #[doc(hidden)]
    pub sides: Option<Vec<Whole>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub die: Option<Die>,
    #[serde(default, deserialize_with = "optional_any_case", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Lattice>"))]
    #[doc(hidden)]
    pub grid: Option<Lattice>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub wrap: Option<bool>,
    #[serde(default, deserialize_with = "optional_any_case", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Rule>"))]
    #[doc(hidden)]
    pub rule: Option<Rule>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<[usize; 2]>"))]
    #[doc(hidden)]
    pub size: Option<[Whole; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub inlet: Option<Port>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub outlet: Option<Port>,
    #[doc(hidden)]
    pub rows: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[doc(hidden)]
    pub start: Vec<Pos>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[doc(hidden)]
    pub goal: Vec<Pos>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[doc(hidden)]
    pub gems: Vec<Pos>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[doc(hidden)]
    pub locked: Vec<Pos>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[doc(hidden)]
    pub barriers: Vec<Barrier>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[doc(hidden)]
    pub switches: Vec<Switch>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[doc(hidden)]
    pub splits: Vec<Split>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[doc(hidden)]
    pub teleports: Vec<Teleport>,
    #[serde(default, skip_serializing_if = "OwnTiles::is_empty")]
    #[doc(hidden)]
    pub tiles: OwnTiles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields, expecting = "a table with `at` and `side`")]
pub struct Barrier {
    pub at: Pos,
    #[serde(deserialize_with = "any_case")]
    #[cfg_attr(feature = "typescript", ts(as = "Direction"))]
    pub side: Direction,
}

impl LevelFile {
    /// A key that is set, but belongs to another kind of puzzle; and that kind.
    pub(in crate::format) fn stray_key(&self) -> Option<(&'static str, Kind)> {
        let keys = [
            ("box", Kind::Roll, self.sides.is_some()),
            ("switches", Kind::Roll, !self.switches.is_empty()),
            ("splits", Kind::Roll, !self.splits.is_empty()),
            ("teleports", Kind::Roll, !self.teleports.is_empty()),
            ("start", Kind::Roll, !self.start.is_empty()),
            ("goal", Kind::Roll, !self.goal.is_empty()),
            ("gems", Kind::Roll, !self.gems.is_empty()),
            ("die", Kind::Roll, self.die.is_some()),
            ("tiles", Kind::Roll, !self.tiles.is_empty()),
            ("inlet", Kind::Plumber, self.inlet.is_some()),
            ("outlet", Kind::Plumber, self.outlet.is_some()),
            ("locked", Kind::Plumber, !self.locked.is_empty() && self.kind != Kind::Net),
            ("rule", Kind::Net, self.rule.is_some()),
            ("size", Kind::Net, self.size.is_some()),
            ("grid", Kind::Net, self.grid.is_some()),
            ("wrap", Kind::Net, self.wrap.is_some()),
            ("barriers", Kind::Net, !self.barriers.is_empty()),
        ];
        keys.into_iter()
            .find(|&(_, kind, is_set)| is_set && kind != self.kind)
            .map(|(key, kind, _)| (key, kind))
    }

    /// See [`Meta::sealed`].
    #[doc(hidden)]
    pub fn sealed(self) -> Self {
        Self { meta: self.meta.map(Meta::sealed), ..self }
    }

    /// Only the keys that are no part of the puzzle.
    #[doc(hidden)]
    pub fn without_puzzle(self) -> Self {
        let Self { kind, name, author, note, par, meta, .. } = self;
        Self { version: Some(Whole(VERSION)), kind, name, author, note, par, meta, ..Self::default() }
    }

    /// Puts another puzzle in, spelled so that equal puzzles give equal keys.
    #[doc(hidden)]
    pub fn with_puzzle(self, puzzle: &Puzzle) -> Self {
        let rest = Self { kind: puzzle.kind(), ..self.without_puzzle() };
        match puzzle {
            Puzzle::Roll(level) => rest.with_setup(level.rows().collect(), level.setup().clone()),
            Puzzle::Plumber(board) => {
                let (inlet, outlet) =
                    (!board.has_usual_ports()).then(|| (board.inlet(), board.outlet())).unzip();
                Self { inlet, outlet, rows: board.rows().collect(), locked: board.locks().collect(), ..rest }
            }
            Puzzle::Net(board) => Self {
                grid: Some(board.lattice()),
                wrap: Some(board.wraps()),
                rule: Some(board.rule()).filter(|&rule| rule != Rule::default()),
                size: board
                    .called()
                    .filter(|&size| Some(size) != board.grid().least_name())
                    .map(|size| [size.width, size.height].map(Whole)),
                locked: board.locks().collect(),
                rows: glyphs::rows(board, board.tiles(), '.').collect(),
                barriers: board.barriers().map(|(at, side)| Barrier { at, side }).collect(),
                ..rest
            },
        }
    }

    /// Puts a roll level in that may be half made.
    #[doc(hidden)]
    pub fn with_sketch(self, sketch: &Sketch) -> Self {
        match sketch.build() {
            Ok(level) => self.with_puzzle(&level.into()),
            Err(_) => self.with_setup(sketch.rows(), sketch.setup.clone()),
        }
    }

    fn with_setup(self, rows: Vec<String>, setup: Setup) -> Self {
        let Setup { cuboid, die, tiles, start, goal, gems, switches, splits, teleports } = setup;
        let sides = (cuboid != usual_box(die.as_ref())).then(|| cuboid.sides().map(Whole).to_vec());
        let rest = self.without_puzzle();
        Self {
            kind: Kind::Roll,
            sides,
            die,
            rows,
            start,
            goal,
            gems,
            switches,
            splits,
            teleports,
            tiles,
            ..rest
        }
    }
}

/// The box of a level that names none.
pub(super) fn usual_box(die: Option<&Die>) -> Cuboid {
    die.map_or_else(Cuboid::default, |_| Cuboid::DIE)
}
