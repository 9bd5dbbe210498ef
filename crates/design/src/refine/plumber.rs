//! The edits of a plumber board, and how it measures up.

use super::search::{Editable, Mark, Task};
use crate::grid::{Direction, Pos, Rect};
use crate::plumber::rating::BANDS;
use crate::plumber::search::Solver;
use crate::plumber::{Board, Fitting, Port, analyze, flow, rules, solve};
use crate::seed::Random;
use crate::{Feature, Limit, Outcome, Puzzle, Solution};

/// A tree, and one pipe of each shape.
const SHAPES: &str = ".─└┬┼";
/// The steps that are spent on counting a board's paths.
const COUNTING_STEPS: usize = 4000;

pub(super) struct Plumber<'a> {
    pub board: &'a Board,
    pub task: &'a Task<'a>,
}

fn shape_of(pipe: Option<Fitting>) -> char {
    let is_it = |&shape: &char| {
        (0..4).any(|quarters| Fitting::from_symbol(shape).map(|pipe| pipe.turned(quarters)) == pipe)
    };
    SHAPES.chars().find(is_it).unwrap_or('.')
}

impl Plumber<'_> {
    fn rebuilt(&self, cell: impl Fn(Pos) -> Option<Fitting>) -> Option<Board> {
        let board = Board::of_fittings(self.board.size(), self.board.size().positions().map(&cell)).ok()?;
        let locks = self.board.locks().filter(|&at| cell(at).is_some());
        board.with_ports(self.board.inlet(), self.board.outlet()).ok()?.with_locks(locks).ok()
    }
}

impl Editable for Plumber<'_> {
    type Edit = (Pos, char);

    fn cost(&self) -> usize {
        24 * self.board.size().cells() + 1000
    }

    fn proposals(&self, edits: &[(Pos, char)], focus: &[Rect], _: &mut Random) -> Vec<(Pos, char)> {
        let (size, wants_tees) = (self.board.size(), self.task.promises.with.contains(&Feature::Tees));
        let shape = |at| shape_of(self.board.fitting(at));
        let shapes = Vec::from_iter(
            SHAPES
                .chars()
                .filter(|&own| wants_tees && own == '┬' || size.positions().any(|at| shape(at) == own)),
        );
        let cells = if focus.is_empty() {
            Vec::from_iter(size.positions())
        } else {
            focus.iter().map(|rect| rect.corner).collect()
        };
        let cells = cells.into_iter().filter(|&at| {
            self.task.is_free(at) && !self.board.is_locked(at) && edits.iter().all(|edit| edit.0 != at)
        });
        cells
            .flat_map(|at| shapes.iter().filter(move |&&new| new != shape(at)).map(move |&new| (at, new)))
            .collect()
    }

    fn apply(&self, edits: &[(Pos, char)]) -> Option<(Puzzle, Vec<Pos>)> {
        let changed = Vec::from_iter(edits.iter().map(|&(at, _)| at));
        let lying = |twist: usize| {
            self.rebuilt(|at| match edits.iter().find(|edit| edit.0 == at) {
                Some(&(_, shape)) => {
                    Some(Fitting::from_symbol(shape)?.turned(((3 * at.row + at.col + twist) % 4) as u8))
                }
                None => self.board.fitting(at),
            })
        };
        // A board must not come to be won as it lies.
        let board =
            (0..4).filter_map(lying).find(|board| !flow(board).arrives || flow(self.board).arrives)?;
        changed.is_sorted_by(|a, b| a < b).then(|| (board.into(), changed))
    }

    fn judge(&self, puzzle: &Puzzle) -> Result<Mark, Limit> {
        let (Task { promises, budget, before, .. }, mut mark) = (self.task, Mark::default());
        let Puzzle::Plumber(board) = puzzle else { return Ok(mark) };
        let analysis = analyze(board, budget);
        analysis.limit.map_or(Ok(()), Err)?;
        let walk = if promises.trap { Solver::new(board, budget.start())?.shortest_walk() } else { None };
        let Outcome::Solved(best) = &analysis.outcome else {
            mark.lacks("a board that can be won", if promises.unsolvable { 0.0 } else { 50.0 });
            let ends = [board.inlet().at, board.outlet().at];
            mark.lacks(
                "a board that does not give itself away",
                f64::from(ends.iter().any(|&at| board.fitting(at) != self.board.fitting(at))),
            );
            mark.lacks("a false trail", f64::from(promises.trap && walk.is_none()));
            return Ok(mark);
        };
        let old = if let Outcome::Solved(Solution::Plumber(old)) = before.outcome() {
            old.path
        } else {
            Vec::new()
        };
        let new = best.path.iter().filter(|at| !old.contains(at)).count();
        self.task.judge(&mut mark, Some(best.length()), analysis.rating, new as f64 / best.length() as f64);
        self.task.judge_grade(&mut mark, BANDS, analysis.rating);
        mark.lacks("a false trail", f64::from(promises.trap && walk == Some(best.length())));
        if promises.unsolvable || promises.unique && analysis.second_path.is_some() {
            let mut steps = COUNTING_STEPS;
            let paths = count_paths(board, board.inlet(), &mut vec![false; board.size().cells()], &mut steps);
            let crowd = if steps == 0 { 2.0 } else { 0.0 } + 0.25 * (paths.max(1) as f64).sqrt().sqrt();
            mark.lacks(if promises.unsolvable { "a board that cannot be won" } else { "one path" }, crowd);
            mark.focus =
                analysis.second_path.iter().flatten().chain(&best.path).map(|&at| at.into()).collect();
        }
        if promises.with.contains(&Feature::Tees) {
            let felled = self.rebuilt(|at| board.fitting(at).filter(|pipe| !pipe.branches()));
            let without = felled.map(|felled| solve(&felled, budget).solved().map(|other| other.length()));
            budget.start().check()?;
            mark.lacks("tees that the best path needs", f64::from(without == Some(Some(best.length()))));
        }
        Ok(mark)
    }
}

/// Depth first, until the steps run out. It tells the search which of two ambiguous boards is nearer to one path.
fn count_paths(board: &Board, Port { at, side }: Port, is_used: &mut [bool], steps: &mut usize) -> usize {
    let index = board.size().index(at);
    let Some(pipe) = board.fitting(at).filter(|_| !is_used[index] && *steps > 0) else { return 0 };
    (is_used[index], *steps) = (true, *steps - 1);
    let exits = Direction::ALL
        .into_iter()
        .filter(|&exit| rules::exits(pipe, board.is_locked(at), side).any(|way| way == exit));
    let onward = |exit: Direction| match board.size().step(at, exit) {
        Some(next) => count_paths(board, Port { at: next, side: exit.opposite() }, is_used, steps),
        None => usize::from(board.outlet() == Port { at, side: exit }),
    };
    let paths = exits.map(onward).sum();
    is_used[index] = false;
    paths
}
