//! Whether a game can still be won, and how far back a player must go if not.

use super::{Action, Session};
use crate::{Budget, Outcome, plumber};

/// After a history that has lost: the most of its actions that are proved to leave a game that can be won.
pub fn last_chance(start: &Session<'_>, history: &[Action], budget: &Budget) -> Option<usize> {
    // A game that is lost stays lost, so the first losing move can be found by halving.
    let (mut open, mut lost) = (0, history.len());
    while open < lost {
        let middle = open + (lost - open) / 2;
        let mut game = start.game.clone();
        history[..middle].iter().try_for_each(|action| game.play(action)).ok()?;
        match game.solve(budget) {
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
pub fn is_on_false_trail(board: &plumber::Board, session: &Session<'_>, budget: &Budget) -> bool {
    let wet = plumber::flow(board).cells;
    let Some(farthest) = wet.iter().rposition(|&at| session.has_turned(at)) else { return false };
    let trail = board.clone().with_locks(wet[..farthest].iter().copied());
    trail.is_ok_and(|trail| plumber::solve(&trail, budget) == Outcome::Unsolvable)
}
