//! A quick proof that there is no route: the two ends are on different islands.
//!
//! Each roll lands beside the cells that it left, so a route needs floor that is joined side to side. This is the Bug2
//! algorithm. It walks a fixed path to the goal, and where that meets void follows the shore until it comes to a later
//! cell of the path. If it comes back instead, the path never returns to this island.

use super::board::Bitboard;
use crate::grid::{Direction, Pos};

/// It gives up after so many steps for each row and each column.
const STEPS: usize = 16;

pub(super) fn parts_the_ends(board: &Bitboard<'_>) -> bool {
    let [start, goal] = [board.start, board.goal].map(|end| Pos::new(end.row as usize, end.col as usize));
    // Along the start's row, and then along the goal's column.
    let is_between = |a: usize, b: usize, at: usize| a.min(b) <= at && at <= a.max(b);
    let is_on_path = |at: Pos| {
        at.row == start.row && is_between(start.col, goal.col, at.col)
            || at.col == goal.col && is_between(start.row, goal.row, at.row)
    };
    let to_go = |at: Pos| at.row.abs_diff(goal.row) + at.col.abs_diff(goal.col);
    let beside = |at: Pos, way| board.size.step(at, way).filter(|&next| board.is_solid(next));
    let (mut at, mut steps) = (start, 0..STEPS * (board.size.width + board.size.height));
    while at != goal {
        let ahead = match (at.col.cmp(&goal.col), at.row < goal.row) {
            (std::cmp::Ordering::Less, _) => Direction::Right,
            (std::cmp::Ordering::Greater, _) => Direction::Left,
            (_, true) => Direction::Down,
            (_, false) => Direction::Up,
        };
        if let Some(next) = beside(at, ahead) {
            at = next;
            continue;
        }
        // With the void on the left hand, which is the side to try first.
        let (met, mut side) = (at, ahead);
        while !is_on_path(at) || to_go(at) >= to_go(met) {
            (at, side) = beside(at, side).map_or((at, side.turned(1)), |next| (next, side.turned(3)));
            if (at, side) == (met, ahead) {
                return true;
            } else if steps.next().is_none() {
                return false;
            }
        }
    }
    false
}
