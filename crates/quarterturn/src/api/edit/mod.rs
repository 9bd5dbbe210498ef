//! The editor's tools. Each keeps a level as whole as it can: no edit leaves wiring that leads nowhere.

mod net;
pub(super) mod palette;
mod plumber;
mod roll;
mod tools;

use serde::{Deserialize, Serialize};
use tools::Edit;

use super::board::{Board, scene_of};
use super::level::{Context, Drawing, Level, check_size};
use super::problem::Reply;
use super::verdict::Obstacle;
use crate::format::{LevelFile, counted};
use crate::grid::Size;
use crate::roll::Tile;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Editing {
    level: Level,
    #[serde(default)]
    edits: Vec<Edit>,
    /// Whether to fill in `removed`.
    #[serde(default)]
    tally: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Edited {
    level: LevelFile,
    board: Board,
    /// Why it cannot be played yet.
    flaw: Option<Obstacle>,
    /// What went with a change to the whole board, such as `2 wires`.
    removed: Vec<String>,
}

pub(super) fn edit(Editing { level, edits, tally }: Editing, context: &Context<'_>) -> Reply<Edited> {
    let (mut drawing, mut removed) = (level.drawing()?, Vec::new());
    for edit in edits {
        if let Edit::Resize { width, height } = edit {
            check_size(Size::new(width, height))?;
        }
        if let Edit::Replace { level } = edit {
            drawing = Level(*level).drawing()?;
            continue;
        }
        let before = (tally && matches!(edit, Edit::Resize { .. } | Edit::Wrap { .. } | Edit::Define { .. }))
            .then(|| inventory(&drawing));
        match &mut drawing {
            Drawing::Roll(sketch) => roll::apply(sketch, edit)?,
            Drawing::Plumber(board) => *board = plumber::applied(board, edit)?,
            Drawing::Net(board) => *board = net::applied(board, edit)?,
        }
        let changes = before.into_iter().flat_map(|before| before.into_iter().zip(inventory(&drawing)));
        let fewer = changes.filter(|((before, _), (after, _))| after < before);
        removed.extend(fewer.map(|((before, noun), (after, _))| counted(before - after, noun)));
    }
    let scene = scene_of(&drawing, context.palette);
    let error = if let Drawing::Roll(sketch) = &drawing { sketch.build().err() } else { None };
    let flaw = error.map(|error| {
        let (words, at) = roll::explain(&error);
        Obstacle::at(at, words, scene.layout(), context)
    });
    Ok(Edited {
        level: level.with(&drawing).sealed(),
        board: Board::of(&*scene, context.palette),
        flaw,
        removed,
    })
}

fn inventory(drawing: &Drawing) -> Vec<(usize, &'static str)> {
    match drawing {
        Drawing::Roll(sketch) => {
            let (setup, void) = (&sketch.setup, sketch.cells_of(Tile::Void).count());
            let wires = setup.switches.iter().flat_map(|switch| switch.bridges()).count()
                + setup.splits.len()
                + setup.teleports.len();
            vec![
                (sketch.size.cells() - void, "tile"),
                (wires, "wire"),
                (setup.gems.len(), "gem"),
                (setup.tiles.0.len(), "kind of tile"),
            ]
        }
        Drawing::Plumber(board) => vec![
            (board.size().positions().filter_map(|at| board.fitting(at)).count(), "pipe"),
            (board.locks().count(), "lock"),
        ],
        Drawing::Net(board) => vec![
            (board.tiles().iter().filter(|&&mask| mask != 0).count(), "tile"),
            (board.barriers().count(), "barrier"),
        ],
    }
}
