//! Whether a game can still be won, and how far back a player must go if not.

use std::collections::HashSet;

use super::game::{Action, Game};
use crate::{Budget, Outcome, Puzzle, plumber};

/// After a history that has lost: the most of its actions that are proved to leave a game that can be won.
pub fn last_chance(puzzle: &Puzzle, history: &[Action], budget: &Budget) -> Option<usize> {
    // A game that is lost stays lost, so the first losing move can be found by halving.
    let (mut open, mut lost) = (0, history.len());
    while open < lost {
        let middle = open + (lost - open) / 2;
        match Game::after(puzzle, &history[..middle]).ok()?.solve(budget) {
            Outcome::Solved(_) => open = middle + 1,
            Outcome::Unsolvable => lost = middle,
            Outcome::Undecided(_) => break,
        }
    }
    open.checked_sub(1)
}

/// Whether the player has turned a pipe that the water reaches only by a way that no path to the outlet takes.
///
/// Water that merely runs astray is not worth a word: it does so whenever an elbow is half turned.
pub fn is_on_false_trail(board: &plumber::Board, history: &[Action], budget: &Budget) -> bool {
    let wet = plumber::flow(board).cells;
    let turned = HashSet::<_>::from_iter(history.iter().flat_map(Action::turns).map(|turn| turn.at));
    let Some(farthest) = wet.iter().rposition(|at| turned.contains(at)) else { return false };
    let trail = board.clone().with_locks(wet[..farthest].iter().copied());
    trail.is_ok_and(|trail| plumber::solve(&trail, budget) == Outcome::Unsolvable)
}
