//! What each switch, splitter and teleporter does for a level.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use crate::Limit;
use crate::budget::Meter;
use crate::grid::Pos;
use crate::outcome::Search;
use crate::roll::Trigger;
use crate::roll::search::search;
use crate::roll::{Cuboid, Level, Position, Solution, Tile};

/// A switch, splitter or teleporter that some win does not press.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Needless {
    /// Where it is.
    pub at: Pos,
    /// What it is.
    pub tile: Tile,
    /// A shortest one of the wins that do not press it.
    pub solution: Solution,
}

/// A switch, splitter or teleporter, and what it does for its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mechanism {
    /// Where it is.
    pub at: Pos,
    /// What it does.
    pub role: Role,
}

/// What a mechanism does for its level. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// Every win presses it.
    Needed,
    /// Some win avoids it, but no shortest win does.
    Shortcut,
    /// A shortest win avoids it; and pressing it can lose the game, or floor in its place would shorten the level.
    Trap,
    /// None of these.
    Idle,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

pub(super) fn needless(level: &Level, best: &Solution, meter: Meter<'_>) -> Result<Vec<Needless>, Limit> {
    if level.mechanisms().next().is_none() {
        return Ok(Vec::new());
    }
    let (pressed, mut found, mut bytes) = (pressed_by(level, best, meter)?, Vec::new(), 0);
    for (at, tile) in level.mechanisms() {
        meter.check()?;
        let solution = match tile.row().trigger.filter(|_| pressed.contains(&at)) {
            None => Some(best.clone()),
            // A tile that drops just the pieces that would press it rules out just the moves that do.
            Some(Trigger::Anything) => solve_with(level, at, Tile::Void, meter)?,
            Some(Trigger::OneCell) if level.cuboid() == Cuboid::DIE => {
                solve_with(level, at, Tile::Void, meter)?
            }
            Some(Trigger::StandingBox | Trigger::OneCell) => solve_with(level, at, Tile::Fragile, meter)?,
        };
        if let Some(solution) = solution {
            bytes += size_of::<Needless>() + size_of_val(&solution.moves[..]);
            meter.allow(bytes)?;
            found.push(Needless { at, tile, solution });
        }
    }
    Ok(found)
}

/// `losing` are the mechanisms whose press can lose the game. `None` if a role hangs on them, and they are unknown.
pub(super) fn roles(
    level: &Level,
    best: &Solution,
    needless: &[Needless],
    losing: Option<&BTreeSet<Pos>>,
    meter: Meter<'_>,
) -> Result<Option<Vec<Mechanism>>, Limit> {
    let (mut needless, mut found, length) = (needless.iter().peekable(), Vec::new(), best.length());
    let is_in_the_way = |at| -> Result<bool, Limit> {
        let is_wired = level.switch_at(at).is_some() || !level.tile(at).is_switch();
        Ok(is_wired
            && solve_with(level, at, Tile::Floor, meter)?.is_some_and(|other| other.length() < length))
    };
    for (at, _) in level.mechanisms() {
        meter.check()?;
        let role = match needless.next_if(|device| device.at == at) {
            None => Role::Needed,
            Some(device) if device.solution.length() > length => Role::Shortcut,
            Some(_) if losing.is_some_and(|losing| losing.contains(&at)) || is_in_the_way(at)? => Role::Trap,
            Some(_) if losing.is_none() => return Ok(None),
            Some(_) => Role::Idle,
        };
        found.push(Mechanism { at, role });
    }
    Ok(Some(found))
}

/// Whether the level could be won with floor in place of some mechanism. If not, each is needed.
pub fn has_spare_mechanism(level: &Level, meter: Meter<'_>) -> Result<bool, Limit> {
    for (at, _) in level.mechanisms() {
        if solve_with(level, at, Tile::Floor, meter)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn solve_with(level: &Level, at: Pos, stand_in: Tile, meter: Meter<'_>) -> Search<Solution> {
    search(&Position::start(&level.with_stand_ins([(at, stand_in)])), meter)
}

fn pressed_by(level: &Level, solution: &Solution, meter: Meter<'_>) -> Result<BTreeSet<Pos>, Limit> {
    let (mut position, mut pressed) = (Position::start(level), BTreeSet::new());
    for (index, &step) in solution.moves.iter().enumerate() {
        meter.check_at(index)?;
        let events = position.step(step);
        debug_assert!(events.is_ok(), "the search and the rules disagree");
        pressed.extend(events.unwrap_or_default().pressed);
    }
    Ok(pressed)
}
