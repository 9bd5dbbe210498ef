//! The water in a net, which shows a player what is joined so far.

use std::collections::VecDeque;

use crate::grid::{Pos, Size, sides_in};
use crate::net;

#[derive(Clone, Copy, PartialEq)]
pub struct Water {
    /// A net's source has none.
    pub entry: Option<u8>,
    /// How many cells the water passed before this one.
    pub depth: usize,
}

/// The tile nearest the middle. The rules know no source: it only shows what is joined so far.
pub fn source(board: &net::Board) -> Pos {
    let (Size { width, height }, grid) = (board.size(), board.grid());
    let pipes = board.size().positions().filter(|&at| board.tile(at) != 0);
    if grid.lattice().is_uniform() {
        return pipes
            .min_by_key(|at| at.row.abs_diff(height / 2) + at.col.abs_diff(width / 2))
            .unwrap_or_default();
    }
    let count = pipes.clone().count() as f64;
    let middle = [0, 1].map(|axis| pipes.clone().map(|at| grid.centre(at)[axis]).sum::<f64>() / count);
    // The source needs room, so a cell with more sides may lie further out.
    let cost = |&at: &Pos| {
        let [x, y] = grid.centre(at);
        (100.0 * (x - middle[0]).hypot(y - middle[1])) as i64 - 60 * i64::from(grid.shape(at).count())
    };
    pipes.min_by_key(cost).unwrap_or_default()
}

/// For each cell, how water reaches it: from the source, or, where networks may be many, in each that is closed.
pub fn in_net(board: &net::Board) -> Vec<Option<Water>> {
    let size = board.size();
    let mut joined = board.tiles().to_vec();
    net::loose_ends(board).for_each(|(at, side)| joined[size.index(at)] &= !(1 << side));
    let pour = |from: Pos, waters: &mut [Option<Water>]| {
        let mut queue = VecDeque::from([(from, Water { entry: None, depth: 0 })]);
        while let Some((at, water)) = queue.pop_front() {
            if waters[size.index(at)].is_none() {
                waters[size.index(at)] = Some(water);
                let onward = |side| {
                    let entry = Some(board.lattice().opposite(side));
                    Some((board.neighbour(at, side)?, Water { entry, depth: water.depth + 1 }))
                };
                queue.extend(sides_in(joined[size.index(at)]).filter_map(onward));
            }
        }
    };
    let mut waters = vec![None; size.cells()];
    if board.rule().asks_one_network() {
        pour(source(board), &mut waters);
        return waters;
    }
    let mut leaks = waters.clone();
    net::loose_ends(board).for_each(|(at, _)| pour(at, &mut leaks));
    let sound = size.positions().filter(|&at| board.tile(at) != 0 && leaks[size.index(at)].is_none());
    sound.for_each(|at| pour(at, &mut waters));
    waters
}
