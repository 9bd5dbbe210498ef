//! What turning one cell from floor to void, or back, would do to a level.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Analysis, Explorer};
use crate::grid::{Direction, Pos};
use crate::limits::CENSUS_POSITIONS;
use crate::roll::search::search;
use crate::roll::{Level, Position, Tile};
use crate::{Budget, Limit, Outcome};

/// The cells of a board, times the positions and cells of one search, that are spent unasked on mending a level.
const MENDING_EFFORT: usize = 1 << 24;

/// Every single change that matters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WhatIf {
    /// Row by row.
    pub flips: Vec<Flip>,
    /// If the level cannot be won: the cells that the box can get to, row by row, unless its positions are too many.
    pub reached: Option<Vec<Pos>>,
}

/// Floor that becomes void or void that becomes floor, and changes the best length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Flip {
    /// The cell.
    pub at: Pos,
    /// The new best length. `None` if the level can then not be won.
    pub length: Option<usize>,
}

/// Tells which cells have nothing on them: no end, no gem and no target.
pub fn flippable(level: &Level) -> impl Fn(Pos) -> bool + use<> {
    let ends = level.start().cells().chain(level.goal().cells()).chain(level.gems().iter().copied());
    let taken = BTreeSet::from_iter(ends.chain(level.setup().flights().map(|[_, to]| to)));
    move |at| !taken.contains(&at)
}

/// Tries each `#` as `.` and each `.` as `#`, but not under the start, the goal, a gem or a target.
///
/// ```
/// # use quarterturn_solve as quarterturn;
/// use quarterturn::roll::{Level, what_if};
///
/// let flips = what_if(&Level::from_rows(["S#.G"])?, &Default::default())?.flips;
/// assert_eq!((flips[0].at.col, flips[0].length), (2, Some(2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn what_if(level: &Level, budget: &Budget) -> Result<WhatIf, Limit> {
    let meter = budget.start();
    let (best, mut position) = (search(&Position::start(level), meter)?, Position::start(level));
    // A hole matters only where it breaks this route, and new floor only beside the old.
    let rolls = best.iter().flat_map(|best| &best.moves).filter_map(|&by| position.step(by).ok()?.rolled);
    let route = BTreeSet::from_iter(rolls.flat_map(|[_, landed]| landed.cells()));
    let is_ashore = |at: Pos| {
        Direction::ALL.into_iter().filter_map(|way| at.step(way)).any(|next| level.tile(next) != Tile::Void)
    };
    let (before, is_free, mut flips) = (best.map(|best| best.length()), flippable(level), Vec::new());
    for (index, at) in level.size().positions().enumerate() {
        meter.check_at(index)?;
        let flipped = match level.tile(at) {
            Tile::Floor if route.contains(&at) && is_free(at) => Tile::Void,
            Tile::Void if is_ashore(at) => Tile::Floor,
            _ => continue,
        };
        meter.check()?;
        let length = search(&Position::start(&level.with_stand_ins([(at, flipped)])), meter)?
            .map(|best| best.length());
        flips.extend((length != before).then_some(Flip { at, length }));
    }
    let mut explorer = before.is_none().then(|| Explorer::new(level, meter)).transpose()?;
    let is_whole = explorer.as_mut().map_or(Ok(false), |explorer| explorer.fill(CENSUS_POSITIONS))?;
    Ok(WhatIf { flips, reached: explorer.filter(|_| is_whole).map(|explorer| explorer.reached()) })
}

/// [`what_if`] for a level that cannot be won, if that is quick.
pub fn ways_to_mend(level: &Level, analysis: &Analysis, budget: &Budget) -> Option<WhatIf> {
    let (cells, positions) = (level.size().cells(), analysis.census.as_ref()?.reachable);
    let is_quick =
        analysis.outcome == Outcome::Unsolvable && cells.saturating_mul(cells + positions) <= MENDING_EFFORT;
    is_quick.then(|| what_if(level, budget).ok()).flatten()
}
