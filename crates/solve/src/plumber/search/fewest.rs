//! The path that takes the fewest turns: the same search, with a walk's turns as its length.

use super::walks::{End, State, UNREACHED};
use super::{BYTES_PER_CELL, Solution, Solver};
use crate::outcome::Search;
use crate::plumber::{Board, check};
use crate::{Budget, Fewest, Limit, Outcome};

/// Finds the path with the fewest single steps, each pipe going the shorter way round.
///
/// If the budget runs out after some path was found, the best so far is returned, with a lower bound.
///
/// ```
/// # use quarterturn_solve as quarterturn;
/// use quarterturn::plumber::{Board, fewest_turns};
///
/// let fewest = fewest_turns(&Board::from_rows(["|J", ".7"])?, &Default::default()).solved().unwrap();
/// assert_eq!((fewest.turns.cost, fewest.turns.is_optimal()), (4, true));
/// # Ok::<(), quarterturn::plumber::BoardError>(())
/// ```
pub fn fewest_turns(board: &Board, budget: &Budget) -> Outcome<Fewest<Solution>> {
    Outcome::of(Solver::new(board, budget.start()).and_then(Solver::fewest))
}

impl Solution {
    /// The single steps that lay the path, with each pipe going the shorter way round.
    pub fn cost(&self) -> usize {
        self.turns.iter().map(|&quarters| usize::from(quarters.min(4_u8.saturating_sub(quarters)))).sum()
    }
}

impl Solver<'_> {
    fn fewest(mut self) -> Search<Fewest<Solution>> {
        // The helpers that tell whether there is any path count cells.
        let Some(shortest) = self.shortest()? else { return Ok(None) };
        let (board, meter, mut best, mut lower) =
            (self.board, self.meter, self.walks.walk_along(&shortest.path), 0);
        let walks = self.walks;
        drop((self.views, self.labels));
        let limit =
            Solver::new(board, meter).and_then(|mut solver| solver.cheapen(&mut best, &mut lower)).err();
        let path = walks.cells_of(&best);
        let turns = check(board, &path);
        debug_assert!(turns.is_ok(), "the search and the rules disagree: {turns:?}");
        let solution = Solution { path, turns: turns.unwrap_or_default(), ..shortest };
        let cost = solution.cost();
        Ok(Some(Fewest::new(solution, cost, if limit.is_some() { lower as usize } else { cost }, limit)))
    }

    fn cheapen(&mut self, best: &mut Vec<State>, lower: &mut u32) -> Result<(), Limit> {
        self.meter.allow(self.walks.cell_count() * (BYTES_PER_CELL + 3 * size_of::<u32>()))?;
        self.add_view(End::Outlet)?;
        self.tighten(UNREACHED)?;
        self.walks.count_turns(self.board);
        self.views.clear();
        self.add_view(End::Inlet)?;
        for round in 1_u64.. {
            let below = self.walks.length(best);
            let Some(walk) = self.walk(below, false, &[])? else { break };
            *lower = self.walks.length(&walk);
            if !self.learn(&walk)? {
                *best = walk;
                break;
            }
            if round.is_power_of_two()
                && let Some(path) = self.walk(below, true, &[])?
            {
                *best = path;
            }
        }
        Ok(())
    }
}
