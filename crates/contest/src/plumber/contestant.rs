//! What the wrong programs do, so that a board can be searched for that exposes each.

use std::collections::VecDeque;

use quarterturn::grid::{Direction, Pos};
use quarterturn::plumber::Board;

use super::boards::{Decoy, changed, is_solvable, pipe};
use crate::problem::index;

/// So many steps take any program far past any time limit.
pub(super) const HOPELESS: u64 = 100_000_000_000;
/// Far more than a program that gives up takes.
const DAUNTING: u64 = 1_000_000_000;

type Head = (Pos, Direction);

fn first_head(board: &Board) -> Head {
    (board.inlet().at, Direction::Right)
}

/// Where the water can go on to, in the order in which the wrong programs try it. `None` is the outlet.
fn onward(board: &Board, (at, heading): Head) -> impl Iterator<Item = Option<Head>> {
    let fits = move |&next: &Direction| {
        next != heading.opposite()
            && pipe(board, at).is_some_and(|pipe| pipe.is_straight() == (next == heading))
    };
    let ways = [Direction::Right, Direction::Down, Direction::Left, Direction::Up].into_iter().filter(fits);
    ways.filter_map(move |next| match board.size().step(at, next) {
        Some(to) => Some(Some((to, next))),
        None => (at == board.outlet().at && next == Direction::Right).then_some(None),
    })
}

/// Its cells, if it may pass one twice.
pub(super) fn shortest_walk(board: &Board) -> Option<usize> {
    walk_from(board, first_head(board), |_, _| true)
}

/// Whether a walk gets through that never leaves a cell as the predicate says, given its headings in and out.
pub(super) fn does_without(board: &Board, is_shunned: impl Fn(Direction, Direction) -> bool) -> bool {
    walk_from(board, first_head(board), |before, after| !is_shunned(before, after)).is_some()
}

fn walk_from(board: &Board, head: Head, may: impl Fn(Direction, Direction) -> bool) -> Option<usize> {
    let mut seen = vec![[false; 4]; board.size().cells()];
    let mut queue = VecDeque::from([(head, 1)]);
    while let Some((head, length)) = queue.pop_front() {
        for next in onward(board, head) {
            let Some((at, heading)) = next else { return Some(length) };
            if may(head.1, heading)
                && !std::mem::replace(&mut seen[index(board.size(), at)][heading as usize], true)
            {
                queue.push_back(((at, heading), length + 1));
            }
        }
    }
    None
}

pub(super) fn arrives_without_unmarking(board: &Board) -> bool {
    fn lay(board: &Board, head: Head, used: &mut [bool]) -> bool {
        !std::mem::replace(&mut used[index(board.size(), head.0)], true)
            && onward(board, head).any(|next| next.is_none_or(|next| lay(board, next, used)))
    }
    lay(board, first_head(board), &mut vec![false; board.size().cells()])
}

/// A search that keeps off its own path, and gives each cell and heading one chance.
pub(super) fn arrives_with_one_chance(board: &Board, is_depth_first: bool) -> bool {
    let mut seen = vec![[false; 4]; board.size().cells()];
    let mut paths = VecDeque::from([(first_head(board), Vec::new())]);
    while let Some((head @ (at, heading), mut path)) = paths.pop_front() {
        if path.contains(&at) || std::mem::replace(&mut seen[index(board.size(), at)][heading as usize], true)
        {
            continue;
        }
        path.push(at);
        let Some(ways) = onward(board, head).collect::<Option<Vec<_>>>() else { return true };
        match is_depth_first {
            true => ways.into_iter().rev().for_each(|next| paths.push_front((next, path.clone()))),
            false => paths.extend(ways.into_iter().map(|next| (next, path.clone()))),
        }
    }
    false
}

/// Whether the decoy's branch of the first fork has no path, and too many to try.
pub(super) fn is_led_astray(board: &Board, Decoy { is_left, is_backward }: Decoy) -> bool {
    let last = board.outlet().at;
    let seen_as = |at: Pos| if is_backward { Pos::new(last.row - at.row, last.col - at.col) } else { at };
    let Some(board) = changed(board, |at| pipe(board, seen_as(at))) else { return false };
    let mut head = first_head(&board);
    for _ in 0..board.size().cells() {
        let ways = Vec::from_iter(onward(&board, head).flatten());
        match ways[..] {
            [only] => head = only,
            [(right, Direction::Right), (left, _)] => {
                let other = if is_left { right } else { left };
                let branch = changed(&board, |at| pipe(&board, at).filter(|_| at != other));
                return branch
                    .filter(|branch| is_lost(branch, true, DAUNTING))
                    .is_some_and(|branch| !is_solvable(branch));
            }
            _ => break,
        }
    }
    false
}

/// Whether there are more than so many paths from the inlet. Pruned, they keep to where a walk to the outlet begins.
///
/// An estimate: paths are grown together, and whenever there are too many, every second one stands for two.
pub(super) fn is_lost(board: &Board, is_pruned: bool, most: u64) -> bool {
    let (size, mut is_live) = (board.size(), vec![[None; 4]; board.size().cells()]);
    let (mut paths, mut weight) = (vec![(first_head(board), vec![false; size.cells()])], 1);
    while !paths.is_empty() && weight * (paths.len() as u64) < most {
        let mut longer = Vec::new();
        for (head, mut used) in paths {
            used[index(size, head.0)] = true;
            let free = onward(board, head).flatten().filter(|&next @ (at, heading)| {
                let is_live = &mut is_live[index(size, at)][heading as usize];
                !used[index(size, at)]
                    && *is_live
                        .get_or_insert_with(|| !is_pruned || walk_from(board, next, |_, _| true).is_some())
            });
            longer.extend(free.map(|next| (next, used.clone())));
        }
        let stride = if longer.len() > 1000 { 2 } else { 1 };
        // Neighbours in the list are the two ways out of one elbow, so each side gets its turn.
        let kept = longer.into_iter().enumerate().filter(|(index, _)| index.count_ones() % stride == 0);
        (paths, weight) = (kept.map(|(_, path)| path).collect(), weight * u64::from(stride));
    }
    !paths.is_empty()
}
