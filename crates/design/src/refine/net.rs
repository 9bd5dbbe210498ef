//! The edits of a net, and how it measures up. An edit lays or lifts pipes in one solution, which so stays one.

use std::collections::VecDeque;

use foldhash::HashSet;
use rand::seq::IndexedRandom;

use super::search::{Editable, Mark, Objective, Task};
use crate::grid::{Direction, Pos, Rect, sides_in};
use crate::net::{Board, Rule, analyze, check};
use crate::seed::Random;
use crate::{Analysis, Limit, Outcome, Puzzle, Rating, Solution};

/// The cells around which edits are proposed at a time.
const CELLS: usize = 40;

/// A cell, and a side of it.
type Link = (Pos, u8);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Edit {
    /// Each is laid if it is not there, and lifted if it is.
    Links(Vec<Link>),
    /// Another tile, whatever its neighbours are.
    Tile(Pos, u8),
    Lock(Pos),
    /// By the number of its direction. It goes up, or comes down.
    Barrier(Pos, usize),
}

pub(super) struct Net<'a> {
    board: &'a Board,
    task: &'a Task<'a>,
    /// The tiles as they lie, if there is no solution.
    solution: Vec<u8>,
    is_solvable: bool,
    /// The board's tiles, each in every way that it can lie, with its cell's sides.
    stock: HashSet<[u8; 2]>,
}

impl<'a> Net<'a> {
    pub fn new(board: &'a Board, task: &'a Task<'a>) -> Self {
        let solution = if let Outcome::Solved(Solution::Net(solution)) = task.before.outcome() {
            Some(solution.tiles)
        } else {
            None
        };
        let tiles = board.grid().shapes().zip(board.tiles());
        let stock = tiles
            .flat_map(|(shape, &mask)| shape.turns(mask).map(move |mask| [shape.mask(), mask]))
            .collect();
        Self {
            board,
            task,
            is_solvable: solution.is_some(),
            solution: solution.unwrap_or(board.tiles().to_vec()),
            stock,
        }
    }

    fn solution_after(&self, edits: &[Edit]) -> Option<Vec<u8>> {
        let (size, mut tiles) = (self.board.size(), self.solution.clone());
        for edit in edits {
            match *edit {
                Edit::Links(ref links) => {
                    for &(at, side) in links {
                        tiles[size.index(at)] ^= 1 << side;
                        tiles[size.index(self.board.neighbour(at, side)?)] ^=
                            1 << self.board.lattice().opposite(side);
                    }
                }
                Edit::Tile(at, mask) => tiles[size.index(at)] = mask,
                Edit::Lock(_) | Edit::Barrier(..) => {}
            }
        }
        Some(tiles)
    }

    /// The pipes that lead from one cell to another.
    fn way(&self, tiles: &[u8], from: Pos, to: Pos) -> Vec<Link> {
        let size = self.board.size();
        let (mut came, mut queue) = (vec![None::<Link>; size.cells()], VecDeque::from([from]));
        while let Some(at) = queue.pop_front().filter(|&at| at != to) {
            for side in sides_in(tiles[size.index(at)]) {
                if let Some(next) = self
                    .board
                    .neighbour(at, side)
                    .filter(|&next| next != from && came[size.index(next)].is_none())
                {
                    came[size.index(next)] = Some((at, side));
                    queue.push_back(next);
                }
            }
        }
        std::iter::successors(came[size.index(to)], |&(at, _)| came[size.index(at)]).collect()
    }
}

impl Editable for Net<'_> {
    type Edit = Edit;

    fn cost(&self) -> usize {
        60 * self.board.size().cells()
    }

    fn proposals(&self, edits: &[Edit], focus: &[Rect], random: &mut Random) -> Vec<Edit> {
        let (board, size, mut proposals) = (self.board, self.board.size(), Vec::new());
        let Some(tiles) = self.solution_after(edits) else { return proposals };
        let mut cells = if focus.is_empty() {
            Vec::from_iter(size.positions())
        } else {
            focus.iter().map(|rect| rect.corner).collect()
        };
        cells.retain(|&at| self.task.is_free(at) && board.tile(at) != 0 && !board.is_locked(at));
        let has_barriers = self.task.promises.barriers.is_some() || board.barriers().next().is_some();
        for &at in cells.sample(random, if self.is_solvable { CELLS } else { cells.len() }) {
            let (shape, mask) = (board.grid().shape(at), tiles[size.index(at)]);
            if !self.is_solvable || self.task.promises.unsolvable {
                let is_a_tile = |&new: &u8| {
                    self.stock.contains(&[shape.mask(), new]) && shape.turns(new).min() == Some(new)
                };
                proposals.extend((1..=shape.mask()).filter(is_a_tile).map(|new| Edit::Tile(at, new)));
                continue;
            }
            proposals.extend(board.locks().next().map(|_| Edit::Lock(at)));
            proposals.extend((0..if has_barriers { 4 } else { 0 }).map(|way| Edit::Barrier(at, way)));
            for side in shape.sides() {
                let Some(next) = board.neighbour(at, side).filter(|&next| board.tile(next) != 0) else {
                    continue;
                };
                proposals.extend((board.rule() != Rule::Tree).then(|| Edit::Links(vec![(at, side)])));
                // A new pipe closes a loop, which lifting another opens. One beside it changes the fewest tiles.
                let ring = if mask >> side & 1 == 0 { self.way(&tiles, at, next) } else { Vec::new() };
                let lifted = [ring.first(), ring.last(), ring.choose(random)];
                proposals.extend(
                    lifted.into_iter().flatten().map(|&lifted| Edit::Links(vec![(at, side), lifted])),
                );
            }
        }
        proposals
    }

    fn apply(&self, edits: &[Edit]) -> Option<(Puzzle, Vec<Pos>)> {
        let (old, size, solution) = (self.board, self.board.size(), self.solution_after(edits)?);
        let (mut tiles, mut changed, mut locks) =
            (old.tiles().to_vec(), Vec::new(), Vec::from_iter(old.locks()));
        for (index, at) in
            size.positions().enumerate().filter(|&(index, _)| solution[index] != self.solution[index])
        {
            let (shape, mask) = (old.grid().shape(at), solution[index]);
            (!old.is_locked(at) && mask != 0 && self.stock.contains(&[shape.mask(), mask])).then_some(())?;
            if shape.steps_between(tiles[index], mask).is_none() {
                tiles[index] = shape.clockwise(mask, 1 + (index % 3) as u8);
                changed.push(at);
            }
        }
        let mut barriers = Vec::from_iter(old.barriers());
        for edit in edits {
            match *edit {
                Edit::Lock(at) => {
                    tiles[size.index(at)] = solution[size.index(at)];
                    locks.push(at);
                    changed.push(at);
                }
                Edit::Barrier(at, way) => {
                    let (own, count) = ((at, Direction::ALL[way]), barriers.len());
                    barriers.retain(|&barrier| barrier != own);
                    barriers.extend((barriers.len() == count).then_some(own));
                    changed.push(at);
                }
                Edit::Links(_) | Edit::Tile(..) => {}
            }
        }
        changed.sort_unstable();
        changed.dedup();
        let board = Board::under(old.rule(), old.lattice(), size, old.wraps(), tiles).ok()?;
        let board = old.called().into_iter().try_fold(board, Board::with_size_called).ok()?;
        let board = board.with_locks(locks).ok()?.with_barriers(barriers).ok()?;
        (edits.is_empty() || board != *old).then(|| (board.into(), changed))
    }

    fn judge(&self, puzzle: &Puzzle) -> Result<Mark, Limit> {
        let (Task { promises, budget, before, .. }, mut mark) = (self.task, Mark::default());
        let Puzzle::Net(board) = puzzle else { return Ok(mark) };
        let analysis = analyze(board, budget);
        analysis.limit.map_or(Ok(()), Err)?;
        mark.lacks(
            "that many barriers",
            promises.barriers.map_or(0.0, |wanted| wanted.abs_diff(board.barriers().count()) as f64),
        );
        let Outcome::Solved(best) = &analysis.outcome else {
            mark.lacks("a net that can be solved", if promises.unsolvable { 0.0 } else { 50.0 });
            // Any count of the pipes' ends would give it away.
            let ends = |board: &Board| board.tiles().iter().map(|mask| mask.count_ones()).sum::<u32>();
            mark.lacks(
                "a net that does not give itself away",
                f64::from(promises.unsolvable && ends(board) != ends(self.board)),
            );
            return Ok(mark);
        };
        mark.lacks("a net that cannot be solved", 2.0 * f64::from(promises.unsolvable));
        let is_won = |board: &Board| check(board, board.tiles()).is_ok();
        mark.lacks("a net that is not solved as it lies", f64::from(is_won(board) && !is_won(self.board)));
        let moved = best.tiles.iter().zip(&self.solution).filter(|(new, old)| new != old).count();
        self.task.judge(&mut mark, None, analysis.rating, (moved as f64 / 12.0).min(1.0));
        let stays_unique =
            self.task.objective() != Objective::FewestChanges && Analysis::unique(before) == Some(true);
        if promises.unique || promises.difficulty.is_some() || stays_unique {
            mark.focus = analysis.ambiguous_cells.iter().flatten().map(|&at| at.into()).collect();
            mark.lacks("one solution", 0.1 * mark.focus.len() as f64);
        }
        if let Some(wanted) = promises.difficulty.filter(|&wanted| Some(wanted) != analysis.difficulty) {
            // A net's grade is not a band of its rating, but the two rise together.
            let (rating, own) =
                (analysis.rating.map_or(0.0, Rating::value), analysis.difficulty.unwrap_or(wanted));
            let part = rating / (rating + board.size().cells() as f64);
            mark.lacks(
                "that grade",
                f64::from((own as u8).abs_diff(wanted as u8)) + if own < wanted { 1.0 - part } else { part },
            );
        }
        Ok(mark)
    }
}
