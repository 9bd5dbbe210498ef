//! From a level file's keys to a puzzle, or to the key that is at fault.

use std::fmt::Display;

use super::fields;
use crate::Puzzle;
use crate::format::error::counted;
use crate::format::json::Step::{self, Index, Key};
use crate::format::{ErrorKind, boxes};
use crate::grid::{Pos, Size};
use crate::limits::{BOX_SIDE, PIPE_CELLS, SizeError, check_size};
use crate::plumber::BoardError;
use crate::roll::{Cuboid, Level, LevelError};
use crate::{net, plumber};

pub(super) struct Fault {
    pub(super) path: Vec<Step>,
    /// The character of the string at that path.
    pub(super) column: Option<usize>,
    pub(super) message: String,
    pub(super) kind: ErrorKind,
}

impl Fault {
    fn at(path: &[Step], message: impl Display) -> Self {
        Self { path: path.to_vec(), column: None, message: message.to_string(), kind: ErrorKind::Malformed }
    }

    fn in_cell(at: Pos, message: impl Display) -> Self {
        Self { column: Some(at.col), ..Self::at(&[Key("rows"), Index(at.row)], message) }
    }

    fn of_size(error: &SizeError) -> Self {
        let kind = if *error == SizeError::Empty { ErrorKind::Malformed } else { ErrorKind::Limit };
        Self { kind, ..Self::at(&[Key("rows")], error) }
    }
}

/// The level's name, and the level.
type Built = (Option<String>, Result<Puzzle, Fault>);

pub(super) fn roll(fields: fields::Roll) -> Built {
    let build = || {
        let sides = fields.sides.as_deref().unwrap_or(&[1, 1, 2]).try_into();
        let sides = sides
            .map_err(|_| Fault::at(&[Key("box")], "expected the box's three sides, such as [1, 1, 2]"))?;
        let locate = |error| roll_fault(&error, &fields);
        let builder = Level::builder(&fields.rows).cuboid(Cuboid::new(sides).map_err(locate)?);
        let builder = fields.switches.iter().cloned().fold(builder, |builder, switch| builder.switch(switch));
        let builder = fields.splits.iter().fold(builder, |builder, split| builder.split(split.at, split.to));
        builder.build().map(Puzzle::Roll).map_err(locate)
    };
    (fields.name.clone(), build())
}

fn roll_fault(error: &LevelError, fields: &fields::Roll) -> Fault {
    use LevelError::*;
    let of_switch =
        |switch, rest: &[Step]| Fault::at(&[&[Key("switches"), Index(switch)], rest].concat(), error);
    let of_split = |split, key| Fault::at(&[Key("splits"), Index(split), Key(key)], error);
    match *error {
        Size(ref size) => Fault::of_size(size),
        RowLength { row, found, expected } => Fault::in_cell(Pos::new(row, found.min(expected)), error),
        UnknownTile { at, .. }
        | Scattered { at, .. }
        | NotAFace { at, .. }
        | Unsplittable { at, .. }
        | NoTargets(at) => Fault::in_cell(at, error),
        BoxSide(side) if side > BOX_SIDE => {
            Fault { kind: ErrorKind::Limit, ..Fault::at(&[Key("box")], error) }
        }
        BoxSide(_) => Fault::at(&[Key("box")], error),
        Missing(_) => Fault::at(&[Key("rows")], error),
        NotASwitch { switch, .. } | RepeatedSwitch { switch, .. } => of_switch(switch, &[Key("at")]),
        NotABridge { switch, at, .. } => {
            let wiring = &fields.switches[switch];
            let lists = [("toggle", &wiring.toggle), ("open", &wiring.open), ("close", &wiring.close)];
            let entry = |(key, list): (_, &Vec<_>)| {
                Some([Key(key), Index(list.iter().position(|&bridge| bridge == at)?)])
            };
            of_switch(switch, &lists.into_iter().find_map(entry).unwrap_or([Key("at"); 2]))
        }
        NotASplitter { split, .. } | RepeatedSplit { split, .. } => of_split(split, "at"),
        UnsafeTarget { split, .. } | CloseTargets { split, .. } => of_split(split, "to"),
    }
}

pub(super) fn plumber(fields: fields::Plumber) -> Built {
    let board = plumber::Board::from_rows(&fields.rows).and_then(|board| {
        let ports = (fields.inlet.unwrap_or(board.inlet()), fields.outlet.unwrap_or(board.outlet()));
        board.with_ports(ports.0, ports.1)?.with_locks(fields.locked.iter().copied())
    });
    let locate = |error: BoardError| match error {
        BoardError::Size(ref size) => Fault::of_size(size),
        BoardError::RowLength { row, found, expected } => {
            Fault::in_cell(Pos::new(row, found.min(expected)), error)
        }
        BoardError::UnknownCell { at, .. } => Fault::in_cell(at, error),
        BoardError::InnerPort(port) | BoardError::SamePort(port) => {
            Fault::at(&[Key(if fields.outlet == Some(port) { "outlet" } else { "inlet" })], error)
        }
        BoardError::NothingToLock(at) => {
            let index = fields.locked.iter().position(|&lock| lock == at).unwrap_or_default();
            Fault::at(&[Key("locked"), Index(index)], error)
        }
        BoardError::CellCount { .. } => Fault::at(&[Key("rows")], error),
    };
    let puzzle = board.map(Puzzle::Plumber).map_err(locate);
    (fields.name, puzzle)
}

pub(super) fn net(fields: fields::Net) -> Built {
    let build = || {
        let (mut size, mut tiles) = (Size::new(0, fields.rows.len()), Vec::new());
        for (row, text) in fields.rows.iter().enumerate() {
            let masks = boxes::typed_row(fields.grid, text).map_err(|col| {
                let (expected, found) =
                    (boxes::alphabet(fields.grid), text.chars().nth(col).unwrap_or_default());
                Fault::in_cell(Pos::new(row, col), format_args!("expected {expected}, found {found:?}"))
            })?;
            if row == 0 {
                size.width = masks.len();
                check_size(size, PIPE_CELLS).map_err(|error| Fault::of_size(&error))?;
            } else if masks.len() != size.width {
                let (found, expected) = (counted(masks.len(), "tile"), size.width);
                let message =
                    format_args!("row {} has {found}: expected {expected}, as in the first row", row + 1);
                return Err(Fault::at(&[Key("rows"), Index(row)], message));
            }
            tiles.extend(masks);
        }
        let board = net::Board::new(fields.grid, size, fields.wrap, tiles)
            .map_err(|error| Fault::at(&[Key("rows")], error))?;
        board.with_barriers(fields.barriers.iter().map(|barrier| (barrier.at, barrier.side))).map_err(
            |error| {
                let index = fields.barriers.iter().position(|barrier| Some(barrier.at) == error.at());
                Fault::at(&[Key("barriers"), Index(index.unwrap_or_default())], error)
            },
        )
    };
    (fields.name.clone(), build().map(Puzzle::Net))
}
