//! What a format cannot hold.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::{Format, WriteError};
use crate::grid::Lattice;
use crate::{Puzzle, net, plumber, roll};

/// Refuses what a format has no way to say.
#[derive(Clone, Copy)]
pub(super) struct Lacks(pub(super) Format);

impl Lacks {
    pub(super) fn error(self, feature: impl Display) -> WriteError {
        WriteError::CannotHold { format: self.0, feature: feature.to_string() }
    }

    pub(super) fn unless(self, fits: bool, feature: impl Display) -> Result<(), WriteError> {
        if fits { Ok(()) } else { Err(self.error(feature)) }
    }

    pub(super) fn unless_square(self, board: &net::Board) -> Result<(), WriteError> {
        let name = board.lattice().to_string();
        let article = if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        self.unless(board.lattice() == Lattice::Square, format_args!("{article} {name} grid"))
    }

    /// Square and flat, with no barriers.
    pub(super) fn unless_plain_square(self, board: &net::Board) -> Result<(), WriteError> {
        self.unless_square(board)?;
        self.unless(!board.wraps(), "a board that wraps")?;
        self.unless(board.barriers().next().is_none(), "barriers")
    }

    fn kind_of(self, puzzle: &Puzzle) -> WriteError {
        self.error(format_args!("a {} puzzle", puzzle.kind()))
    }
}

/// A level without devices, on whose goal the box stands.
pub(super) fn plain_level(puzzle: &Puzzle, lacks: Lacks) -> Result<&roll::Level, WriteError> {
    let level = level_without_devices(puzzle, lacks)?;
    lacks.unless(level.goal().size.cells() == 1, "a goal on which the box lies").map(|()| level)
}

/// A level for the 1×1×2 box with only void, floor, fragile tiles and its two ends.
pub(super) fn level_without_devices(puzzle: &Puzzle, lacks: Lacks) -> Result<&roll::Level, WriteError> {
    let Puzzle::Roll(level) = puzzle else { return Err(lacks.kind_of(puzzle)) };
    lacks.unless(level.die().is_none(), "a die")?;
    lacks.unless(level.cuboid().is_classic(), format_args!("a {} box", level.cuboid()))?;
    const OWN: &str = "tiles of a level's own";
    let feature = |(_, tile): (_, roll::Tile)| match tile {
        _ if tile.is_switch() => (1, "switches".into()),
        _ if tile.is_bridge() => (2, "bridges".into()),
        roll::Tile::Own => (usize::MAX, OWN.into()),
        _ => (3 + tile as usize, format!("{tile}s")),
    };
    let devices = Vec::from_iter(BTreeMap::from_iter(level.devices().map(feature)).into_values());
    lacks.unless(devices.is_empty(), devices.join(" or "))?;
    lacks.unless(level.own_tiles().is_empty(), OWN)?;
    lacks.unless(level.gems().is_empty(), "gems")?;
    lacks.unless(level.has_only(&[]), "a start or a goal that lies on the other, or on a fragile tile")?;
    Ok(level)
}

/// A board with no locks or tees, that water crosses from corner to corner.
pub(super) fn plain_plumber(puzzle: &Puzzle, lacks: Lacks) -> Result<&plumber::Board, WriteError> {
    let Puzzle::Plumber(board) = puzzle else { return Err(lacks.kind_of(puzzle)) };
    lacks.unless(board.has_usual_ports(), "a moved inlet or outlet")?;
    lacks.unless(board.locks().next().is_none(), "locked pipes")?;
    lacks.unless(!board.has_tees(), "tees or crosses")?;
    Ok(board)
}

pub(super) fn net_of(puzzle: &Puzzle, lacks: Lacks) -> Result<&net::Board, WriteError> {
    if let Puzzle::Net(board) = puzzle { Ok(board) } else { Err(lacks.kind_of(puzzle)) }
}

/// A net under the rule `tree`, with no locks.
pub(super) fn classic_net(puzzle: &Puzzle, lacks: Lacks) -> Result<&net::Board, WriteError> {
    let board = net_of(puzzle, lacks)?;
    lacks.unless(board.rule() == net::Rule::Tree, format_args!("the rule `{}`", board.rule()))?;
    lacks.unless(board.locks().next().is_none(), "locked tiles")?;
    Ok(board)
}
