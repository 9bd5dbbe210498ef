//! The tiles that a player has marked as settled, and which of them are not.

use super::game::Action;
use crate::grid::Pos;
use crate::{Budget, Limit, Outcome, net};

/// In the order in which they were pinned. A tile that is turned loses its pin.
pub fn after(history: &[Action]) -> Vec<Pos> {
    let mut pins = Vec::new();
    for action in history {
        match *action {
            Action::Pin { pin } if pins.contains(&pin) => pins.retain(|&at| at != pin),
            Action::Pin { pin } => pins.push(pin),
            _ => pins.retain(|&at| action.turns().iter().all(|turn| turn.at != at)),
        }
    }
    pins
}

/// The pinned tiles that lie as in no solution which keeps the right pins before them. `None` if there is no solution.
pub fn mistakes(board: &net::Board, pins: &[Pos], budget: &Budget) -> Result<Option<Vec<Pos>>, Limit> {
    let solution = |pins: &[Pos]| {
        let pinned = board.clone().with_locks(pins.iter().copied());
        match pinned.map_or(Outcome::Unsolvable, |pinned| net::solve(&pinned, budget)) {
            Outcome::Undecided(limit) => Err(limit),
            outcome => Ok(outcome.solved()),
        }
    };
    let Some(mut witness) = solution(&[])? else { return Ok(None) };
    let (mut right, mut wrong) = (Vec::new(), Vec::new());
    for &pin in pins {
        right.push(pin);
        if witness.tiles[board.size().index(pin)] != board.tile(pin) {
            match solution(&right)? {
                Some(other) => witness = other,
                None => wrong.extend(right.pop()),
            }
        }
    }
    Ok(Some(wrong))
}
