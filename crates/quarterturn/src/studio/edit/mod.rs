//! The editor's tools. Each keeps a level as whole as it can: no edit leaves wiring that leads nowhere.

mod net;
mod plumber;
mod roll;

use rand::RngExt;
use serde::Deserialize;
use serde_json::{Value, json};

use super::draft::Draft;
use super::{Answer, Problem, board, check_size};
use crate::Seed;
use crate::draw::marks::Marker;
use crate::draw::style::Palette;
use crate::grid::{Pos, Size};

#[derive(Clone, Copy, Deserialize)]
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
        joined: Option<bool>,
    },
    Barrier {
        at: Pos,
        side: u8,
    },
    Wrap {
        wrap: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Effect {
    Toggle,
    Open,
    Close,
}

pub(super) fn apply(level: &Value, edits: &[Edit], palette: &'static Palette) -> Answer {
    let mut draft = Draft::read(level)?;
    for &edit in edits {
        if let Edit::Resize { width, height } = edit {
            check_size(Size::new(width, height))?;
        }
        match &mut draft {
            Draft::Roll(sketch) => roll::apply(sketch, edit)?,
            Draft::Plumber(board) => *board = plumber::applied(board, edit)?,
            Draft::Net(board) => *board = net::applied(board, edit)?,
        }
    }
    let scene = draft.scene(palette);
    let flaw = draft.flaw().map(|error| {
        let (words, at) = roll::explain(&error);
        let marker = Marker { layout: scene.layout(), palette };
        json!({ "words": words, "marks": at.map(|at| marker.flag(at, "!", palette.warning)).unwrap_or_default() })
    });
    Ok(json!({ "level": draft.write(level["name"].as_str())?, "board": board(&*scene), "flaw": flaw }))
}

fn inside(size: Size, at: Pos) -> Result<usize, Problem> {
    if size.contains(at) { Ok(size.index(at)) } else { Err(format!("{at} is outside the board").into()) }
}

fn foreign() -> Problem {
    "that tool is for another kind of puzzle".into()
}

/// Endless random turns for tiles with so many sides.
fn random_turns(seed: u64, sides: u8) -> impl Iterator<Item = u8> {
    let mut random = Seed::new(seed, 0).random();
    std::iter::repeat_with(move || random.random_range(0..sides))
}
