//! The tiles that the compiled rules understand, and what each does to a piece that lands on it.

use crate::roll::poses::Pose;
use crate::roll::{Die, Faces, Level, Match, Setup, Stance, Tile, TileType};

/// The codes of the three kinds of cell that fill a board.
pub(crate) const VOID: u8 = 0;
pub(crate) const FLOOR: u8 = 1;
pub(crate) const FRAGILE: u8 = 2;

/// A tile as the search sees it. Bridges that never change and switches with no wiring are void or floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ground {
    Void,
    Floor,
    Fragile,
    Post,
    Number(u8),
    Bridge,
    SoftSwitch,
    HeavySwitch,
    Splitter,
    Teleporter,
}

/// What matters about a piece when it lands.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) stands: bool,
    /// Whether it is the whole box, on one cell.
    teleports: bool,
    /// The face of a die that is up, or else 0.
    pub(crate) top: u8,
    is_forbidden: bool,
    matching: Match,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contact {
    Falls,
    Rests,
    /// It rests if the bridge is present.
    Bridge,
    Switch,
    Flight,
    /// It rests if this face was up before the roll.
    Number(u8),
}

/// Whether bridges and the piece are all that play can change, and every tile is a [`Ground`].
pub(crate) fn is_understood(level: &Level) -> bool {
    // With no `..`, neither a mechanic nor a column of the tiles' table can be added without being weighed here.
    let Setup { gems, cuboid: _, die: _, tiles, start: _, goal: _, switches: _, splits: _, teleports: _ } =
        level.setup();
    let mechanisms = [Tile::SoftSwitch, Tile::HeavySwitch, Tile::Splitter, Tile::Teleporter];
    gems.is_empty()
        && level.devices().all(|(at, tile)| {
            let row = if tile == Tile::Own { tiles.row(level.symbol(at)) } else { *tile.row() };
            let TileType {
                tile: _,
                symbol: _,
                name: _,
                class: _,
                color: _,
                holds: _,
                number: _,
                becomes: _,
                under: _,
                trigger,
            } = row;
            !row.changes() && (trigger.is_none() || mechanisms.contains(&tile))
        })
}

impl Ground {
    /// Of a tile that is neither a bridge nor a mechanism.
    pub(crate) fn of(row: &TileType<'_>) -> Self {
        match (row.number, row.holds) {
            (Some(number), _) => Self::Number(number),
            (_, None) => Self::Void,
            (_, Some(Stance::Flat)) => Self::Fragile,
            (_, Some(Stance::Standing)) => Self::Post,
            _ => Self::Floor,
        }
    }

    #[inline]
    pub(crate) fn contact(self, shape: Shape) -> Contact {
        match self {
            _ if shape.is_forbidden => Contact::Falls,
            Self::Void => Contact::Falls,
            Self::Fragile if shape.stands => Contact::Falls,
            Self::Post if !shape.stands => Contact::Falls,
            Self::Number(number) if shape.matching == Match::Before => Contact::Number(number),
            Self::Number(number) if number != shape.top => Contact::Falls,
            Self::Bridge => Contact::Bridge,
            Self::SoftSwitch => Contact::Switch,
            Self::HeavySwitch if shape.stands => Contact::Switch,
            Self::Splitter if shape.stands => Contact::Flight,
            Self::Teleporter if shape.teleports => Contact::Flight,
            _ => Contact::Rests,
        }
    }
}

impl Shape {
    pub(crate) const CUBE: Self =
        Self { stands: false, teleports: false, top: 0, is_forbidden: false, matching: Match::After };

    pub(crate) fn of_box(pose: &Pose) -> Self {
        Self { stands: pose.stands, teleports: pose.cells.len() == 1, ..Self::CUBE }
    }

    pub(crate) fn of_die(die: &Die, faces: Faces) -> Self {
        let (top, matching) = (faces.top(), die.matching);
        Self { teleports: true, top, is_forbidden: die.never_top.contains(&top), matching, ..Self::CUBE }
    }
}
