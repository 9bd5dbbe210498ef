//! What the accepted C++ does after one slip, step for step, so that a board can be searched for that exposes it.

use quarterturn::format::Format;
use quarterturn::grid::Direction::{self, Down, Left, Right, Up};
use quarterturn::roll::{self, Level, Move};
use quarterturn::{Puzzle, Solution};

use super::super::problem::Case;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slip {
    None,
    SizesSwapped,
    LettersSwapped,
    WinsLying,
    NoBorder,
    DepthFirst,
    NoPose,
    FragileHolds,
    FragileIsVoid,
    StartsStanding,
    StartIsVoid,
    GoalBlocks,
    OneEnd,
    NoFirstRow,
    NoLastColumn,
    OneLyingPose,
}

const STANDING: usize = 0;
const ACROSS: usize = 1;
const ALONG: usize = 2;
/// By pose and direction: rows down, columns right, and the new pose.
const STEPS: [[(isize, isize, usize); 4]; 3] = [
    [(0, 1, ACROSS), (0, -2, ACROSS), (-2, 0, ALONG), (1, 0, ALONG)],
    [(0, 2, STANDING), (0, -1, STANDING), (-1, 0, ACROSS), (1, 0, ACROSS)],
    [(0, 1, ALONG), (0, -1, ALONG), (-1, 0, STANDING), (2, 0, STANDING)],
];

pub(super) fn shortest(case: &Case) -> Option<usize> {
    if let Solution::Roll(route) = case.solution()? { Some(route.length()) } else { None }
}

pub(super) fn fails(case: &Case, slip: Slip) -> bool {
    let Puzzle::Roll(level) = &case.entry.puzzle else { return false };
    let (route, _) = search(level, slip, true);
    let prints_moves = case.entry.format == Format::S33;
    let falls = |route: Vec<Direction>| {
        roll::check(level, &Vec::from_iter(route.into_iter().map(Move::Roll))).is_err()
    };
    route.as_ref().map(Vec::len) != shortest(case) || prints_moves && route.is_some_and(falls)
}

pub(super) fn queue_length(case: &Case) -> usize {
    if let Puzzle::Roll(level) = &case.entry.puzzle { search(level, Slip::None, true).1 } else { 0 }
}

/// The states that the box can get to.
pub(super) fn reach(level: &Level) -> usize {
    search(level, Slip::None, false).1
}

/// The route, and how many states were queued.
fn search(level: &Level, slip: Slip, can_win: bool) -> (Option<Vec<Direction>>, usize) {
    let cells = Vec::from_iter(level.rows().flat_map(String::into_bytes));
    let width = if slip == Slip::SizesSwapped { level.size().height } else { level.size().width };
    let floor = |row: isize, col: isize| {
        let cell = usize::try_from(row * width as isize + col).ok()?;
        let is_inside = slip == Slip::NoBorder || (0..width as isize).contains(&col);
        let tile = *cells.get(cell).filter(|_| is_inside)?;
        let is_shunned = match slip {
            Slip::FragileIsVoid => tile == b'!',
            Slip::StartIsVoid => tile == b'S',
            Slip::NoFirstRow => row == 0,
            Slip::NoLastColumn => col + 1 == width as isize,
            _ => false,
        };
        (tile != b'.' && !is_shunned).then_some(cell)
    };
    let first = |mark| cells.iter().position(|&tile| tile == mark).unwrap_or(0);
    let (head, goal) = (first(b'S'), first(b'G'));
    let start = 3 * head
        + match cells.iter().rposition(|&tile| tile == b'S').unwrap_or(0) - head {
            gap if gap == 0 || slip == Slip::StartsStanding => STANDING,
            gap if gap == width => ALONG,
            _ => ACROSS,
        };
    let mark = |state: usize| match slip {
        Slip::NoPose => state / 3,
        Slip::OneLyingPose => state - state % 3 / 2,
        _ => state,
    };
    let letters =
        if slip == Slip::LettersSwapped { [Right, Down, Up, Left] } else { [Right, Left, Up, Down] };

    let (mut seen, mut came) = (vec![false; 3 * cells.len()], vec![(0, Up); 3 * cells.len()]);
    let (mut queue, mut queued) = (std::collections::VecDeque::from([start]), 1);
    seen[mark(start)] = true;
    while let Some(state) = if slip == Slip::DepthFirst { queue.pop_back() } else { queue.pop_front() } {
        let (cell, pose) = (state / 3, state % 3);
        let covers_goal = cell == goal || cell + [0, 1, width][pose] == goal;
        if can_win && covers_goal && (pose == STANDING || slip == Slip::WinsLying) {
            let back = std::iter::successors(Some(state), |&state| Some(came[state].0));
            let mut route =
                Vec::from_iter(back.take_while(|&state| state != start).map(|state| came[state].1));
            route.reverse();
            return (Some(route), queued);
        }
        for ((down, right, pose), letter) in STEPS[pose].into_iter().zip(letters) {
            let (row, col) = ((cell / width) as isize + down, (cell % width) as isize + right);
            let (end_row, end_col) = (row + isize::from(pose == ALONG), col + isize::from(pose == ACROSS));
            let is_inside = end_col < width as isize && end_row < level.size().height as isize;
            let other_end = floor(end_row, end_col).or((slip == Slip::OneEnd && is_inside).then_some(0));
            let Some((other_end, landing)) = other_end.zip(floor(row, col)) else { continue };
            if slip == Slip::GoalBlocks && pose != STANDING && [landing, other_end].contains(&goal) {
                continue;
            }
            let breaks = pose == STANDING && cells[landing] == b'!' && slip != Slip::FragileHolds;
            let next = 3 * landing + pose;
            if !breaks && !std::mem::replace(&mut seen[mark(next)], true) {
                came[next] = (state, letter);
                queue.push_back(next);
                queued += 1;
            }
        }
    }
    (None, queued)
}
