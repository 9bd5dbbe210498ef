//! What a designer needs to know about a level.

mod graph;

use std::fmt;

use graph::Graph;
use num_bigint::BigUint;

use super::search::search;
use super::{Level, Position, Solution, Tile};
use crate::budget::Meter;
use crate::grid::Pos;
use crate::{Budget, Limit, Outcome};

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
    /// The switches and splitters that the level can be won without, row by row.
    pub needless: Option<Vec<Needless>>,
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

/// Every position of a level, summed up. A position is where the box or its cubes are, and which bridges are
/// present; which cube is chosen is no part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The positions that play can reach, the first and the winning ones included.
    pub reachable: usize,
    /// Those of them from which the level can no longer be won.
    pub lost: usize,
    /// The cells, other than void, that no winning route of any length touches, row by row.
    pub unused_floor: Vec<Pos>,
}

/// A switch or splitter that the level can be won without.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Needless {
    /// Where it is.
    pub at: Pos,
    /// What it is.
    pub tile: Tile,
    /// A shortest solution of the level with plain floor in its place.
    pub solution: Solution,
}

/// Solves a level, counts its shortest solutions, explores it, and tries it without each switch and splitter.
///
/// ```
/// use quarterturn::roll::{Level, analyze};
///
/// let analysis = analyze(&Level::from_rows(["S###", "#..#", "#..#", "##oG"])?, &Default::default());
/// assert_eq!(analysis.shortest_solutions.unwrap().to_string(), "2");
/// assert_eq!(analysis.needless.unwrap().len(), 1);
/// # Ok::<(), quarterturn::roll::LevelError>(())
/// ```
pub fn analyze(level: &Level, budget: &Budget) -> Analysis {
    analyze_within(level, budget.start())
}

pub(super) fn analyze_within(level: &Level, meter: Meter<'_>) -> Analysis {
    let outcome = Outcome::of(search(&Position::start(level), meter));
    let mut analysis = Analysis {
        outcome,
        unique: None,
        shortest_solutions: None,
        census: None,
        needless: None,
        limit: None,
    };
    if let Outcome::Undecided(limit) = analysis.outcome {
        return Analysis { limit: Some(limit), ..analysis };
    }
    // A level too large to explore may still be small enough to solve a few more times.
    let explored = analysis.explore(level, meter);
    let tried = needless(level, meter).map(|needless| analysis.needless = Some(needless));
    Analysis { limit: explored.and(tried).err(), ..analysis }
}

impl Analysis {
    fn explore(&mut self, level: &Level, meter: Meter<'_>) -> Result<(), Limit> {
        let shortest = self.outcome.as_ref().solved().map(Solution::length);
        if shortest.is_none() {
            self.set_count(BigUint::ZERO);
        }
        let mut graph = Graph::new(level, meter)?;
        if let Some(length) = shortest {
            self.set_count(graph.count_wins(length)?);
        }
        self.census = Some(graph.census(level)?);
        Ok(())
    }

    fn set_count(&mut self, count: BigUint) {
        self.unique = Some(count == BigUint::from(1_u8));
        self.shortest_solutions = Some(Count(count));
    }
}

fn needless(level: &Level, meter: Meter<'_>) -> Result<Vec<Needless>, Limit> {
    let mut found = Vec::new();
    for (at, tile) in level.devices().filter(|(_, tile)| !tile.is_bridge()) {
        let mut disabled = level.clone();
        disabled.terrain.set(at, Tile::Floor);
        disabled.switches.retain(|switch| switch.at != at);
        disabled.splits.retain(|split| split.at != at);
        let solution = search(&Position::start(&disabled), meter)?;
        found.extend(solution.map(|solution| Needless { at, tile, solution }));
    }
    Ok(found)
}
