//! The keys of a level file, for each kind, in the order in which they are written.

use serde::{Deserialize, Serialize};

use crate::Kind;
use crate::grid::{Direction, Lattice, Pos};
use crate::plumber::Port;
use crate::roll::{Split, Switch};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Roll {
    pub(super) version: Option<u64>,
    pub(super) kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub(super) sides: Option<Vec<usize>>,
    pub(super) rows: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) switches: Vec<Switch>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) splits: Vec<Split>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Plumber {
    pub(super) version: Option<u64>,
    pub(super) kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) inlet: Option<Port>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) outlet: Option<Port>,
    pub(super) rows: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) locked: Vec<Pos>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Net {
    pub(super) version: Option<u64>,
    pub(super) kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) name: Option<String>,
    #[serde(default)]
    pub(super) grid: Lattice,
    #[serde(default)]
    pub(super) wrap: bool,
    pub(super) rows: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) barriers: Vec<Barrier>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Barrier {
    pub(super) at: Pos,
    pub(super) side: Direction,
}
