//! What a designer needs to know about a level.

mod adjacency;
mod census;
mod explorer;
mod graph;
mod rating;
mod roles;

use std::collections::BTreeSet;
use std::fmt;

pub use census::Census;
pub use explorer::Explorer;
use num_bigint::BigUint;
pub use rating::BANDS;
pub use roles::has_spare_mechanism;
pub use roles::{Mechanism, Needless, Role};

use super::search::search;
use super::{Level, Position, Solution};
use crate::budget::Meter;
use crate::grid::Pos;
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
    /// What exploring the whole level shows.
    pub census: Option<Census>,
    /// The switches and splitters that some win does not press, row by row.
    pub needless: Option<Vec<Needless>>,
    /// What each switch and splitter does for the level, row by row. `None` too if the level cannot be won.
    pub mechanisms: Option<Vec<Mechanism>>,
    /// The moves that a modelled player wastes. `None` too if the level cannot be won.
    pub rating: Option<Rating>,
    /// The band of that rating.
    pub difficulty: Option<Difficulty>,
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
    let (mut analysis, explored) = survey(level, meter);
    let (explorer, losing) = explored.unzip();
    // A level too large to explore may still be small enough to rate, and to solve a few more times.
    let rated = analysis.rate(level, explorer, meter);
    let completed = analysis.try_mechanisms(level, losing.as_ref(), meter);
    Analysis { limit: analysis.limit.or(rated.and(completed).err()), ..analysis }
}

/// The graph as far as it was needed, and the mechanisms whose press can lose the game.
type Explored<'a> = (Explorer<'a>, BTreeSet<Pos>);

/// All of the analysis but the rating and the mechanisms.
pub fn survey<'a>(level: &Level, meter: Meter<'a>) -> (Analysis, Option<Explored<'a>>) {
    let mut analysis = Analysis {
        outcome: Outcome::of(search(&Position::start(level), meter)),
        unique: None,
        shortest_solutions: None,
        census: None,
        needless: None,
        mechanisms: None,
        rating: None,
        difficulty: None,
        limit: None,
    };
    let explored = match analysis.outcome {
        Outcome::Undecided(limit) => Err(limit),
        _ => analysis.explore(level, meter),
    };
    (Analysis { limit: explored.as_ref().err().copied(), ..analysis }, explored.ok())
}

impl Analysis {
    fn explore<'a>(&mut self, level: &Level, meter: Meter<'a>) -> Result<Explored<'a>, Limit> {
        let shortest = self.outcome.as_ref().solved().map(Solution::length);
        if shortest.is_none() {
            self.set_count(BigUint::ZERO);
        }
        let mut explorer = Explorer::new(level, meter)?;
        if let Some(length) = shortest {
            self.set_count(explorer.count_wins(length)?);
        }
        let (census, losing) = explorer.census(level)?;
        self.census = Some(census);
        Ok((explorer, losing))
    }

    fn rate<'a>(
        &mut self,
        level: &Level,
        explorer: Option<Explorer<'a>>,
        meter: Meter<'a>,
    ) -> Result<(), Limit> {
        let Outcome::Solved(best) = &self.outcome else { return Ok(()) };
        let is_small = self.census.as_ref().is_some_and(|census| census.reachable <= RATED_POSITIONS);
        let count = (16 * best.length()).clamp(RATED_POSITIONS, 64 * RATED_POSITIONS);
        let whole = explorer.filter(|_| is_small);
        let mut explorer = whole.map_or_else(|| Explorer::around(level, &best.moves, count, meter), Ok)?;
        explorer.fill(usize::MAX)?;
        let rating = explorer.graph()?.rating();
        (self.rating, self.difficulty) = (Some(rating), Some(BANDS.grade(rating)));
        Ok(())
    }

    fn try_mechanisms(
        &mut self,
        level: &Level,
        losing: Option<&BTreeSet<Pos>>,
        meter: Meter<'_>,
    ) -> Result<(), Limit> {
        match &self.outcome {
            Outcome::Undecided(_) => {}
            Outcome::Unsolvable => self.needless = Some(Vec::new()),
            Outcome::Solved(best) => {
                let needless = self.needless.insert(roles::needless(level, best, meter)?);
                self.mechanisms = roles::roles(level, best, needless, losing, meter)?;
            }
        }
        Ok(())
    }

    fn set_count(&mut self, count: BigUint) {
        self.unique = Some(count == BigUint::from(1_u8));
        self.shortest_solutions = Some(Count(count));
    }
}
