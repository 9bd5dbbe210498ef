//! Whether a board's path is its only one, and how hard it is to find.

use super::rating::{BANDS, rating};
use super::search::Solver;
use super::{Board, Solution};
use crate::budget::Meter;
use crate::grid::Pos;
use crate::{Budget, Difficulty, Limit, Outcome, Rating};

/// What a designer needs to know about a plumber board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// A shortest path.
    pub outcome: Outcome<Solution>,
    /// Whether there is exactly one path, of any length. `None` if undecided.
    pub unique: Option<bool>,
    /// Another path, if there is one.
    pub second_path: Option<Vec<Pos>>,
    /// The pipes that a modelled player lays along false trails. `None` too if there is no path.
    pub rating: Option<Rating>,
    /// The band of that rating.
    pub difficulty: Option<Difficulty>,
    /// What cut the analysis short, if anything did.
    pub limit: Option<Limit>,
}

/// Solves a board and looks for a second path.
///
/// ```
/// # use quarterturn_solve as quarterturn;
/// use quarterturn::plumber::{Board, analyze};
///
/// let analysis = analyze(&Board::from_rows(["-7", ".L"])?, &Default::default());
/// assert_eq!(analysis.unique, Some(true));
/// # Ok::<(), quarterturn::plumber::BoardError>(())
/// ```
pub fn analyze(board: &Board, budget: &Budget) -> Analysis {
    let mut analysis = Analysis {
        outcome: Outcome::Unsolvable,
        unique: None,
        second_path: None,
        rating: None,
        difficulty: None,
        limit: None,
    };
    let completed = analysis.complete(board, budget.start());
    Analysis { limit: completed.err(), ..analysis }
}

impl Analysis {
    fn complete(&mut self, board: &Board, meter: Meter<'_>) -> Result<(), Limit> {
        let searched = Solver::new(board, meter).and_then(|mut solver| Ok((solver.shortest()?, solver)));
        let (solution, mut solver) =
            searched.inspect_err(|&limit| self.outcome = Outcome::Undecided(limit))?;
        let Some(solution) = solution else {
            self.unique = Some(false);
            return Ok(());
        };
        self.outcome = Outcome::Solved(solution.clone());
        let rating = rating(board, &solution.path, meter);
        (self.rating, self.difficulty) = rating.ok().map(|rating| (rating, BANDS.grade(rating))).unzip();
        self.second_path = solver.other_than(&solution.path)?;
        self.unique = Some(self.second_path.is_none());
        solution.limit.or(rating.err()).map_or(Ok(()), Err)
    }
}
