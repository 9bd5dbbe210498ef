//! The complete solver.
//!
//! It propagates constraints (`state`), settles the small islands that remain (`islands`), splits the rest into
//! parts that cannot affect each other (`parts`), and searches each of those by clause learning (`cdcl`, in a
//! `portfolio`). From one solution it can go on to find where the others differ (`alternatives`), or the one with
//! the fewest turns (`fewest`).

mod alternatives;
mod cdcl;
mod exchange;
mod fewest;
mod frontier_dp;
mod islands;
mod max_sat;
mod min_cost_flow;
mod parts;
mod portfolio;
mod probe;
mod state;
#[cfg(test)]
mod tests;
mod tuning;
mod violations;

pub use self::fewest::fewest_turns;
pub(super) use self::fewest::find_fewest;
use self::parts::{Part, SolvedPart};
use self::state::{State, Stop};
use super::links::Links;
use super::work::WorkMeter;
use super::{Board, check};
use crate::outcome::Search;
use crate::{Budget, Limit, Outcome};

/// The tiles, groups, links, queues and answer, rounded up.
const BYTES_A_CELL: usize = 56;

/// A way to turn every tile that wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The solved masks, row by row.
    pub tiles: Vec<u8>,
    /// The fewest clockwise steps that take each of the board's tiles to its solved mask.
    pub turns: Vec<u8>,
}

impl Solution {
    /// The single steps that take the board to this solution, with each tile going the shorter way round.
    pub fn cost(&self, board: &Board) -> usize {
        let tiles = board.grid().shapes().zip(board.tiles()).zip(&self.tiles);
        tiles.map(|((shape, &from), &to)| usize::from(shape.distance(from, to))).sum()
    }

    /// A board that is already won keeps its own solution, though the search may have found another.
    pub(super) fn of(board: &Board, found: Vec<u8>) -> Self {
        let tiles = if check(board, board.tiles()).is_ok() { board.tiles().to_vec() } else { found };
        let mut turns = Vec::with_capacity(tiles.len());
        board.grid().shapes().for_each(|shape| {
            turns.push(shape.steps_between(board.tiles()[turns.len()], tiles[turns.len()]).unwrap_or(0));
        });
        Self { turns, tiles }
    }
}

/// Finds a solution, or proves that there is none. The same board always gives the same solution.
///
/// ```
/// # use quarterturn_solve as quarterturn;
/// use quarterturn::grid::{Lattice, Size};
/// use quarterturn::{Budget, net};
///
/// let board = net::Board::new(Lattice::Square, Size::new(3, 1), false, vec![2, 10, 4])?;
/// let solution = net::solve(&board, &Budget::default()).solved().unwrap();
/// assert_eq!(solution.tiles, [1, 5, 4]);
/// assert_eq!(solution.turns, [1, 1, 0]);
/// # Ok::<(), net::BoardError>(())
/// ```
pub fn solve(board: &Board, budget: &Budget) -> Outcome<Solution> {
    let mut work = WorkMeter::new(budget.start());
    let found =
        links_within_budget(board, &mut work).and_then(|links| find(&links, board.tiles(), &mut work));
    Outcome::of(found).map(|found| Solution::of(board, found.tiles))
}

/// The links of a board, once it is known that there is room to search it.
pub(super) fn links_within_budget(board: &Board, work: &mut WorkMeter) -> Result<Links, Limit> {
    work.step()?;
    work.allow(board.tiles().len() * BYTES_A_CELL)?;
    Ok(Links::of(board))
}

/// One solution, and what is needed to look for the others.
pub struct Found {
    /// It depends on the shapes of the board's tiles, but not on how they were turned.
    pub tiles: Vec<u8>,
    /// Cells known so far to differ between solutions, in no order.
    varying: Vec<u32>,
    parts: Vec<SolvedPart>,
    bytes: usize,
}

pub(super) fn find(links: &Links, tiles: &[u8], work: &mut WorkMeter) -> Search<Found> {
    find_by(portfolio::solve, links, tiles, work)
}

/// A generator gives up by the steps that it has counted, so helpers would change the puzzle that a seed gives.
pub fn find_unhelped(links: &Links, tiles: &[u8], work: &mut WorkMeter) -> Search<Found> {
    find_by(portfolio::alone, links, tiles, work)
}

type PartSolver = fn(&Part, usize, &mut WorkMeter) -> Search<Vec<bool>>;

fn find_by(solver: PartSolver, links: &Links, tiles: &[u8], work: &mut WorkMeter) -> Search<Found> {
    Stop::ending(find_or_stop(solver, links, tiles, work))
}

fn find_or_stop(
    solver: PartSolver,
    links: &Links,
    tiles: &[u8],
    work: &mut WorkMeter,
) -> Result<Found, Stop> {
    let mut state = State::new(links, tiles, work)?;
    let mut varying = Vec::new();
    let unsettled = islands::settle(&mut state, None, &mut varying, work)?;
    search_parts(solver, state, &unsettled, varying, work)
}

fn search_parts(
    solver: PartSolver,
    mut state: State,
    unsettled: &[u32],
    varying: Vec<u32>,
    work: &mut WorkMeter,
) -> Result<Found, Stop> {
    let bytes = state.links.cells() as usize * BYTES_A_CELL + unsettled.len() * cdcl::BYTES_A_TILE;
    work.allow(bytes)?;
    let parts = parts::split(&mut state, unsettled, work)?;

    solve_parts(solver, parts, state.into_masks(), varying, bytes, work)
}

fn solve_parts(
    solver: PartSolver,
    parts: Vec<Part>,
    mut tiles: Vec<u8>,
    varying: Vec<u32>,
    bytes: usize,
    work: &mut WorkMeter,
) -> Result<Found, Stop> {
    let mut solved = Vec::new();
    for part in parts {
        let pipes = solver(&part, bytes, work)?.ok_or(Stop::Contradiction)?;
        part.masks(&pipes).for_each(|(at, mask)| tiles[at as usize] = mask);
        solved.push(SolvedPart { part, pipes });
    }
    Ok(Found { tiles, varying, parts: solved, bytes })
}

impl Found {
    /// Every cell that differs between some two solutions, in rising order.
    pub fn ambiguous_cells(&mut self, work: &mut WorkMeter) -> Result<Vec<u32>, Limit> {
        for solved in self.parts.drain(..) {
            solved.find_varying(&mut self.varying, self.bytes, work)?;
        }
        self.varying.sort_unstable();
        self.varying.dedup();
        Ok(self.varying.clone())
    }

    /// Whether a second solution has been seen, even by a search that was cut short.
    pub fn has_alternative(&self) -> bool {
        !self.varying.is_empty()
    }
}
