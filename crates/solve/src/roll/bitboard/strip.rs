//! The search for a board only a few cells across, where a block would be nearly empty: a plain queue.

use std::collections::VecDeque;

use super::board::{Bitboard, Placement};
use crate::budget::Meter;
use crate::grid::{Direction, Pos};
use crate::outcome::Search;

/// Two bits for each pose of a cell: 0 until it is reached, and then 1, 2 or 3 by its depth modulo 3.
struct Depths<'a> {
    board: &'a Bitboard<'a>,
    cells: Vec<u8>,
}

impl Depths<'_> {
    fn index(&self, placement: Placement) -> usize {
        self.board.size.index(Pos::new(placement.row as usize, placement.col as usize))
    }

    /// `None` where the box cannot rest.
    fn get(&self, placement: Placement) -> Option<u8> {
        self.board.holds(placement).then(|| self.cells[self.index(placement)] >> (2 * placement.pose) & 3)
    }

    fn set(&mut self, placement: Placement, mark: u8) {
        let index = self.index(placement);
        self.cells[index] |= mark << (2 * placement.pose);
    }
}

pub(super) fn search(board: &Bitboard<'_>, meter: Meter<'_>) -> Search<Vec<Direction>> {
    meter.allow(2 * board.size.cells())?;
    let mut depths = Depths { board, cells: vec![0; board.size.cells()] };
    let mut queue = VecDeque::from([(board.goal, 1)]);
    depths.set(board.goal, 1);
    for step in 0.. {
        meter.check_at(step)?;
        let Some((placement, mark)) = queue.pop_front() else { break };
        if placement == board.start {
            return Ok(Some(way_down(&depths, mark)));
        }
        for direction in Direction::ALL {
            let next = placement.rolled(direction);
            if depths.get(next) == Some(0) {
                depths.set(next, mark % 3 + 1);
                queue.push_back((next, mark % 3 + 1));
            }
        }
    }
    Ok(None)
}

/// Rolls can be undone, so of a placement's neighbours only those nearer the goal have the mark before its own.
fn way_down(depths: &Depths<'_>, mut mark: u8) -> Vec<Direction> {
    let mut placement = depths.board.start;
    let next = || {
        mark = (mark + 1) % 3 + 1;
        let direction =
            Direction::ALL.into_iter().find(|&way| depths.get(placement.rolled(way)) == Some(mark))?;
        placement = placement.rolled(direction);
        Some(direction)
    };
    std::iter::from_fn(next).collect()
}
