//! The textbook searches: the slow one that is right, and the quick one that is wrong.

use std::collections::{HashSet, VecDeque};

use quarterturn::grid::{Direction, Pos};
use quarterturn::plumber::{Board, Port};

fn exits(board: &Board, at: Pos, entry: Direction) -> HashSet<Direction> {
    let turns = if board.is_locked(at) { 0..1 } else { 0..4 };
    let lies = turns.filter_map(|quarters| Some(board.fitting(at)?.turned(quarters)));
    lies.filter(|pipe| pipe.opens(entry))
        .flat_map(|pipe| pipe.openings())
        .filter(|&exit| exit != entry)
        .collect()
}

/// The length of every path, shortest first.
pub fn path_lengths(board: &Board) -> Vec<usize> {
    fn go(board: &Board, at: Pos, entry: Direction, path: &mut Vec<Pos>, found: &mut Vec<usize>) {
        path.push(at);
        for side in exits(board, at, entry) {
            match board.size().step(at, side) {
                Some(next) if !path.contains(&next) => go(board, next, side.opposite(), path, found),
                None if board.outlet() == (Port { at, side }) => found.push(path.len()),
                _ => {}
            }
        }
        path.pop();
    }
    let mut found = Vec::new();
    go(board, board.inlet().at, board.inlet().side, &mut Vec::new(), &mut found);
    found.sort_unstable();
    found
}

/// What a breadth-first search over cells and headings answers.
pub fn naive_length(board: &Board) -> Option<usize> {
    let (mut queue, mut seen) = (VecDeque::from([(board.inlet().at, board.inlet().side, 1)]), HashSet::new());
    while let Some((at, entry, length)) = queue.pop_front() {
        for side in exits(board, at, entry) {
            match board.size().step(at, side) {
                Some(next) if seen.insert((next, side)) => {
                    queue.push_back((next, side.opposite(), length + 1))
                }
                None if board.outlet() == (Port { at, side }) => return Some(length),
                _ => {}
            }
        }
    }
    None
}
