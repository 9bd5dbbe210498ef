//! Whether a board's path is its only one.

use super::search::Solver;
use super::{Board, Solution};
use crate::grid::Pos;
use crate::{Budget, Limit, Outcome};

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
    /// What cut the analysis short, if anything did.
    pub limit: Option<Limit>,
}

/// Solves a board and looks for a second path.
///
/// ```
/// use quarterturn::plumber::{Board, analyze};
///
/// let analysis = analyze(&Board::from_rows(["-7", ".L"])?, &Default::default());
/// assert_eq!(analysis.unique, Some(true));
/// # Ok::<(), quarterturn::plumber::BoardError>(())
/// ```
pub fn analyze(board: &Board, budget: &Budget) -> Analysis {
    let undecided =
        |outcome, limit| Analysis { outcome, unique: None, second_path: None, limit: Some(limit) };
    let mut solver = match Solver::new(board, budget.start()) {
        Ok(solver) => solver,
        Err(limit) => return undecided(Outcome::Undecided(limit), limit),
    };
    let solution = match solver.shortest() {
        Ok(Some(solution)) => solution,
        Ok(None) => {
            return Analysis {
                outcome: Outcome::Unsolvable,
                unique: Some(false),
                second_path: None,
                limit: None,
            };
        }
        Err(limit) => return undecided(Outcome::Undecided(limit), limit),
    };
    match solver.other_than(&solution.path) {
        Ok(second_path) => {
            let (unique, limit) = (Some(second_path.is_none()), solution.limit);
            Analysis { outcome: Outcome::Solved(solution), unique, second_path, limit }
        }
        Err(limit) => undecided(Outcome::Solved(solution), limit),
    }
}
