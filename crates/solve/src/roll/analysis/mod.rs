//! What a designer needs to know about a level.

mod adjacency;
mod census;
mod explorer;
mod graph;
mod rating;
mod roles;
mod what_if;

use std::collections::BTreeSet;
use std::fmt;

pub(super) use adjacency::Adjacency;
pub use census::Census;
pub use explorer::Explorer;
use num_bigint::BigUint;
pub use rating::BANDS;
pub use roles::has_spare_mechanism;
pub use roles::{Mechanism, Needless, Role};
pub use what_if::{Flip, WhatIf, flippable, ways_to_mend, what_if};

use super::search::search;
use super::{Level, Position, Solution};
use crate::budget::Meter;
use crate::grid::Pos;
use crate::limits::CENSUS_POSITIONS;
use crate::{Budget, Difficulty, Limit, Outcome, Rating};

/// A level with more positions is rated on those nearest to its solution: so many, or more for a long one. The
/// rating goes a position at a time, and would otherwise take longer than all the rest of an analysis.
const RATED_POSITIONS: usize = 1 << 12;

/// All that [`analyze`] proved. What a limit left open is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The same answer as [`solve`](super::solve) gives.
    pub outcome: Outcome<Solution>,
    /// Whether there is exactly one shortest solution.
    pub unique: Option<bool>,
    /// How many shortest solutions there are. Two differ when their sequences of positions do.
    pub shortest_solutions: Option<Count>,
    /// The same, where two are alike that differ only in the order in which the cubes take their turns.
    pub distinct_solutions: Option<Count>,
    /// The cells, other than void, that no shortest win covers, row by row. `None` too if the level cannot be won.
    pub off_route: Option<Vec<Pos>>,
    /// What exploring the whole level shows. `None` too, with no `limit`, for a level with gems or changing tiles that
    /// has more than [`CENSUS_POSITIONS`].
    pub census: Option<Census>,
    /// The switches, splitters and teleporters that some win does not press, row by row.
    pub needless: Option<Vec<Needless>>,
    /// What each switch, splitter and teleporter does for the level, row by row. `None` too if the level cannot be won.
    pub mechanisms: Option<Vec<Mechanism>>,
    /// The moves that a modelled player wastes. `None` too if the level cannot be won.
    pub rating: Option<Rating>,
    /// The band of that rating.
    pub difficulty: Option<Difficulty>,
    /// What each single change would do, if that was asked.
    pub what_if: Option<Result<WhatIf, Limit>>,
    /// What cut the analysis short, if anything did.
    pub limit: Option<Limit>,
}

/// A whole number of any size. It prints in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Solves a level, counts its shortest solutions, explores and rates it, and finds each mechanism's role.
///
/// ```
/// # use quarterturn_solve as quarterturn;
/// use quarterturn::roll::{Level, analyze};
///
/// let analysis = analyze(&Level::from_rows(["S###", "#..#", "#..#", "##oG"])?, &Default::default());
/// assert_eq!(analysis.shortest_solutions.unwrap().to_string(), "2");
/// assert_eq!(analysis.needless.unwrap().len(), 1);
/// # Ok::<(), quarterturn::roll::LevelError>(())
/// ```
pub fn analyze(level: &Level, budget: &Budget) -> Analysis {
    examine(level, budget.start())
}

pub fn examine(level: &Level, meter: Meter<'_>) -> Analysis {
    let mut analysis = Analysis::of_search(level, meter);
    if analysis.limit.is_some() {
        return analysis;
    }
    // A level too large to explore may still be small enough to rate, and to solve a few more times. Where gems and
    // changing tiles multiply the positions it often is, so the census then comes last.
    let (mut small, mut is_postponed) = (None, false);
    let mut losing = analysis.count(level, true, meter).and_then(|explorer| {
        let mut explorer = explorer.map_or_else(|| Explorer::new(level, meter), Ok)?;
        is_postponed = explorer.is_product() && analysis.outcome != Outcome::Unsolvable;
        if is_postponed {
            return Ok(None);
        }
        let losing = analysis.take_census(level, &mut explorer)?;
        small = analysis
            .census
            .as_ref()
            .is_some_and(|census| census.reachable <= RATED_POSITIONS)
            .then_some(explorer);
        Ok(losing)
    });
    let rated = analysis.rate(level, small, meter);
    let tried = analysis.find_needless(level, meter);
    if is_postponed {
        losing =
            Explorer::new(level, meter).and_then(|mut explorer| analysis.take_census(level, &mut explorer));
    }
    let completed =
        tried.and_then(|()| analysis.find_roles(level, losing.as_ref().ok().and_then(Option::as_ref), meter));
    Analysis { limit: losing.and(rated).and(completed).err(), ..analysis }
}

/// All of the analysis but the rating, the mechanisms and the floor that is off the route.
pub fn survey(level: &Level, meter: Meter<'_>) -> Result<Analysis, Limit> {
    let mut analysis = Analysis::of_search(level, meter);
    analysis.limit.map_or(Ok(()), Err)?;
    let mut explorer =
        analysis.count(level, false, meter)?.map_or_else(|| Explorer::new(level, meter), Ok)?;
    analysis.take_census(level, &mut explorer).map(|_| analysis)
}

impl Analysis {
    fn of_search(level: &Level, meter: Meter<'_>) -> Self {
        let found = search(&Position::start(level), meter);
        Self {
            limit: found.as_ref().err().copied(),
            outcome: Outcome::of(found),
            unique: None,
            shortest_solutions: None,
            distinct_solutions: None,
            off_route: None,
            what_if: None,
            census: None,
            needless: None,
            mechanisms: None,
            rating: None,
            difficulty: None,
        }
    }

    /// Returns the graph so far, if the census can go on from it.
    fn count<'a>(
        &mut self,
        level: &Level,
        traces: bool,
        meter: Meter<'a>,
    ) -> Result<Option<Explorer<'a>>, Limit> {
        let Some(length) = self.outcome.as_ref().solved().map(Solution::length) else {
            self.set_count(BigUint::ZERO);
            self.distinct_solutions = self.shortest_solutions.clone();
            return Explorer::new(level, meter).map(Some);
        };
        let mut explorer = Explorer::new(level, meter)?;
        let is_narrowed = explorer.is_worth_narrowing();
        if is_narrowed {
            explorer = explorer.narrowed(length)?;
        }
        if traces {
            let ([count, classes], covered) = explorer.trace_wins(level, length)?;
            self.set_count(count);
            self.distinct_solutions = Some(Count(classes));
            self.off_route = Some(census::floor_but(level, |at| covered.get(level.size().index(at)), meter)?);
        } else {
            self.set_count(explorer.count_wins(length, |_, _, _| {})?);
        }
        Ok((!is_narrowed).then_some(explorer))
    }

    /// Returns the mechanisms whose press can lose the game, unless there are too many positions to count.
    fn take_census(
        &mut self,
        level: &Level,
        explorer: &mut Explorer<'_>,
    ) -> Result<Option<BTreeSet<Pos>>, Limit> {
        if explorer.is_product() && !explorer.fill(CENSUS_POSITIONS)? {
            return Ok(None);
        }
        let (census, losing) = explorer.census(level)?;
        self.census = Some(census);
        Ok(Some(losing))
    }

    /// `small` is the graph of a level that is small enough to be rated whole, if that is known.
    fn rate<'a>(
        &mut self,
        level: &Level,
        small: Option<Explorer<'a>>,
        meter: Meter<'a>,
    ) -> Result<(), Limit> {
        let Outcome::Solved(best) = &self.outcome else { return Ok(()) };
        let count = (16 * best.length()).clamp(RATED_POSITIONS, 64 * RATED_POSITIONS);
        let mut explorer = small.map_or_else(|| Explorer::around(level, &best.moves, count, meter), Ok)?;
        explorer.fill(usize::MAX)?;
        let rating = explorer.graph()?.rating();
        (self.rating, self.difficulty) = (Some(rating), Some(BANDS.grade(rating)));
        Ok(())
    }

    fn find_needless(&mut self, level: &Level, meter: Meter<'_>) -> Result<(), Limit> {
        let best = self.outcome.as_ref().solved();
        self.needless = Some(best.map_or(Ok(Vec::new()), |best| roles::needless(level, best, meter))?);
        Ok(())
    }

    fn find_roles(
        &mut self,
        level: &Level,
        losing: Option<&BTreeSet<Pos>>,
        meter: Meter<'_>,
    ) -> Result<(), Limit> {
        if let (Outcome::Solved(best), Some(needless)) = (&self.outcome, &self.needless) {
            self.mechanisms = roles::roles(level, best, needless, losing, meter)?;
        }
        Ok(())
    }

    fn set_count(&mut self, count: BigUint) {
        self.unique = Some(count == BigUint::from(1_u8));
        self.shortest_solutions = Some(Count(count));
    }
}
