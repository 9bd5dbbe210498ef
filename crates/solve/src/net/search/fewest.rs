//! The solution of a whole board that takes the fewest turns.

use super::state::{State, Stop};
use super::{Found, Solution, islands, links_within_budget, max_sat, portfolio, search_parts};
use crate::net::links::Links;
use crate::net::work::WorkMeter;
use crate::net::{Board, check};
use crate::outcome::Search;
use crate::{Budget, Fewest, Outcome};

/// Finds the solution with the fewest single steps, each tile going the shorter way round.
///
/// If the budget runs out after some solution was found, the best so far is returned, with a lower bound.
///
/// ```
/// # use quarterturn_solve as quarterturn;
/// use quarterturn::grid::{Lattice, Size};
/// use quarterturn::net::{self, Board, Rule};
///
/// // Four ends, which can pair up in rows or in columns.
/// let board = Board::under(Rule::Closed, Lattice::Square, Size::new(2, 2), false, vec![8, 8, 2, 1])?;
/// let fewest = net::fewest_turns(&board, &Default::default()).solved().unwrap();
/// assert_eq!((fewest.solution.tiles, fewest.turns.cost), (vec![8, 8, 2, 2], 1));
/// # Ok::<(), net::BoardError>(())
/// ```
pub fn fewest_turns(board: &Board, budget: &Budget) -> Outcome<Fewest<Solution>> {
    let work = &mut WorkMeter::new(budget.start());
    Outcome::of(links_within_budget(board, work).and_then(|links| find_fewest(board, &links, work)))
}

pub(in crate::net) fn find_fewest(
    board: &Board,
    links: &Links,
    work: &mut WorkMeter,
) -> Search<Fewest<Solution>> {
    if check(board, board.tiles()).is_ok() {
        return Ok(Some(Fewest::new(Solution::of(board, Vec::new()), 0, 0, None)));
    }
    let first = State::new(links, board.tiles(), work).and_then(|mut state| {
        let unsettled = islands::settle(&mut state, Some(board.tiles()), &mut Vec::new(), work)?;
        search_parts(portfolio::solve, state, &unsettled, Vec::new(), work)
    });
    let Some(Found { mut tiles, parts, bytes, .. }) = Stop::ending(first)? else { return Ok(None) };
    let turns = |at: u32, mask| links.shape(at).distance(board.tiles()[at as usize], mask);
    let (mut unproved, mut limit) = (0, None);
    for mut solved in parts {
        let above_least = |(tile, (at, mask)): (&super::parts::PartTile, _)| {
            usize::from(turns(at, mask) - tile.options.masks().map(|mask| turns(at, mask)).min().unwrap_or(0))
        };
        let mut excess =
            solved.part.tiles.iter().zip(solved.part.masks(&solved.pipes)).map(above_least).sum();
        if excess > 0 && limit.is_none() {
            limit = max_sat::improve(&mut solved, turns, &mut excess, bytes, work).err();
            solved.part.masks(&solved.pipes).for_each(|(at, mask)| tiles[at as usize] = mask);
        }
        unproved += excess;
    }
    let mut solution = Solution::of(board, tiles);
    // Where a tile looks the same after part of a turn, the way back may be shorter than the first way on.
    for (index, steps) in solution.turns.iter_mut().enumerate().filter(|(_, steps)| **steps > 1) {
        let (shape, least) = (links.shape(index as u32), turns(index as u32, solution.tiles[index]));
        *steps = if least < *steps { shape.count() - least } else { least };
    }
    let cost = solution.cost(board);
    Ok(Some(Fewest::new(solution, cost, cost - unproved, limit)))
}
