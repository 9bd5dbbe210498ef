//! Which of the tiles that a player has marked as settled are not.

use crate::grid::Pos;
use crate::{Budget, Limit, Outcome, net};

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
