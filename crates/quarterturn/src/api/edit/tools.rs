//! What the editor's tools ask for, and what they share.

use rand::RngExt;
use serde::Deserialize;

use crate::Seed;
use crate::api::problem::Problem;
use crate::format::LevelFile;
use crate::grid::{Pos, Size};
use crate::net::Rule;
use crate::roll::{Die, OwnTile};

#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "tool", rename_all = "lowercase")]
pub(super) enum Edit {
    Resize {
        width: usize,
        height: usize,
    },
    /// `tile` is a symbol of the level file.
    Paint {
        at: Pos,
        tile: char,
    },
    /// Adds a wire, or takes it away if it is there.
    Wire {
        at: Pos,
        bridge: Pos,
        effect: Effect,
    },
    Aim {
        at: Pos,
        to: [Pos; 2],
    },
    Teleport {
        at: Pos,
        to: Pos,
    },
    /// Puts a gem down, or takes it away if it is there.
    Gem {
        at: Pos,
    },
    /// With no `tile`, the letter is given up, and floor takes its place.
    Define {
        letter: char,
        tile: Option<OwnTile>,
    },
    /// With none, the box is the usual one again.
    Die {
        die: Option<Die>,
    },
    /// Takes the board of another level, such as a suggestion.
    Replace {
        level: Box<LevelFile>,
    },
    Box {
        sides: [usize; 3],
    },
    Turn {
        at: Pos,
    },
    Scramble {
        seed: u64,
    },
    Lock {
        at: Pos,
    },
    Inlet {
        at: Pos,
    },
    Outlet {
        at: Pos,
    },
    /// Lays or removes the pipe across a side, in both its tiles. Without `joined`, it does the opposite of what is.
    Link {
        at: Pos,
        side: u8,
        #[cfg_attr(feature = "typescript", ts(optional))]
        joined: Option<bool>,
    },
    Barrier {
        at: Pos,
        side: u8,
    },
    Wrap {
        wrap: bool,
    },
    Rule {
        rule: Rule,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Effect {
    Toggle,
    Open,
    Close,
}

pub(super) fn inside(size: Size, at: Pos) -> Result<usize, Problem> {
    if size.contains(at) { Ok(size.index(at)) } else { Err(format!("{at} is outside the board").into()) }
}

pub(super) fn foreign() -> Problem {
    "that tool is for another kind of puzzle".into()
}

/// Endless random turns for tiles with so many sides.
pub(super) fn random_turns(seed: u64, sides: u8) -> impl Iterator<Item = u8> {
    let mut random = Seed::new(seed, 0).random();
    std::iter::repeat_with(move || random.random_range(0..sides))
}
