//! What a designer wants to know about a board.

use super::deduction;
use super::links::Links;
use super::search::{self, Found};
use super::work::WorkMeter;
use super::{Board, Obstacle, Solution, obstacle};
use crate::grid::Pos;
use crate::{Budget, Difficulty, Fewest, Limit, Outcome, Rating};

/// In steps, beyond those of the analysis itself.
const SHORT_SEARCH: u64 = 1 << 20;

/// All that [`analyze`] proved. What a limit left open is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The same answer as [`solve`](super::solve) gives.
    pub outcome: Outcome<Solution>,
    /// Whether there is exactly one solution; so false if there is none.
    pub unique: Option<bool>,
    /// The cells that differ between some two solutions, row by row.
    pub ambiguous_cells: Option<Vec<Pos>>,
    /// The grade. Only a board with exactly one solution has one.
    pub difficulty: Option<Difficulty>,
    /// How long a modelled player looks for the steps. Every board with a solution has one.
    pub rating: Option<Rating>,
    /// The fewest single steps that win. Where there are several solutions, only a short search is made for it.
    pub fewest_turns: Option<usize>,
    /// Why there is no solution.
    pub obstacle: Option<Obstacle>,
    /// What cut the analysis short, if anything did.
    pub limit: Option<Limit>,
}

/// Solves a board, finds where its solutions differ, and grades it.
///
/// ```
/// # use quarterturn_solve as quarterturn;
/// use quarterturn::grid::{Lattice, Size};
/// use quarterturn::{Budget, net};
///
/// // On a ring of two cells, the two ends can meet on either side.
/// let board = net::Board::new(Lattice::Square, Size::new(2, 1), true, vec![2, 2])?;
/// let analysis = net::analyze(&board, &Budget::default());
/// assert_eq!(analysis.unique, Some(false));
/// assert_eq!(analysis.ambiguous_cells.unwrap().len(), 2);
/// # Ok::<(), net::BoardError>(())
/// ```
pub fn analyze(board: &Board, budget: &Budget) -> Analysis {
    let budget = &budget.started();
    let mut work = WorkMeter::new(budget.start());
    let searched = search::links_within_budget(board, &mut work)
        .and_then(|links| Ok((search::find(&links, board.tiles(), &mut work)?, links)));
    match searched {
        Err(limit) => Analysis { limit: Some(limit), ..Analysis::of(Outcome::Undecided(limit)) },
        Ok((None, _)) => Analysis {
            unique: Some(false),
            ambiguous_cells: Some(Vec::new()),
            obstacle: Some(obstacle(board, budget)),
            ..Analysis::of(Outcome::Unsolvable)
        },
        Ok((Some(found), links)) => {
            let mut analysis = Analysis::of(Outcome::Solved(Solution::of(board, found.tiles.clone())));
            analysis.limit = analysis.complete(board, &links, found, &mut work).err();
            analysis
        }
    }
}

impl Analysis {
    fn of(outcome: Outcome<Solution>) -> Self {
        Self {
            outcome,
            unique: None,
            ambiguous_cells: None,
            difficulty: None,
            rating: None,
            fewest_turns: None,
            obstacle: None,
            limit: None,
        }
    }

    fn complete(
        &mut self,
        board: &Board,
        links: &Links,
        mut found: Found,
        work: &mut WorkMeter,
    ) -> Result<(), Limit> {
        self.rating = Some(deduction::rating(links, board.tiles(), work)?);
        let cells = found.ambiguous_cells(work);
        self.unique = found.has_alternative().then_some(false);
        let cells = cells?;
        self.unique = Some(cells.is_empty());
        self.ambiguous_cells = Some(cells.iter().map(|&at| board.size().pos(at as usize)).collect());
        if cells.is_empty() {
            self.difficulty = Some(deduction::grade(links, board.tiles(), Difficulty::Hard, work)?.needed);
            self.fewest_turns = self.outcome.as_ref().solved().map(|solution| solution.cost(board));
            return Ok(());
        }
        let mut aside = work.aside(work.steps() + SHORT_SEARCH);
        let fewest = search::find_fewest(board, links, &mut aside).and_then(|fewest| {
            fewest.map(|Fewest { turns, .. }| turns.limit.map_or(Ok(turns.cost), Err)).transpose()
        });
        self.fewest_turns = if aside.is_spent() { fewest.unwrap_or(None) } else { fewest? };
        Ok(())
    }
}
