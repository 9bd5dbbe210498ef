//! Making a failed test smaller for as long as it still fails in the same way: delta debugging.

use std::collections::HashSet;
use std::time::Duration;

use quarterturn::Budget;

use super::Program;
use super::failure::Failure;
use super::grid::{Axis, Grid};
use super::small::SmallBoards;
use crate::error::Error;
use crate::problem::{Case, input};

/// On a larger board it is not worth a run for each cell.
const MOST_TIDIED: usize = 400;
/// How many cuts of one length are tried along a side. A board whose size is the fault refuses them all.
const MOST_CUTS: usize = 24;

pub(super) struct Shrinker<'a> {
    program: &'a mut dyn Program,
    /// The smallest so far.
    failure: Failure,
    /// A run that takes far longer than the failed one is stuck, and would use up the budget.
    hurry: Duration,
    budget: Budget,
    tried: HashSet<String>,
}

impl<'a> Shrinker<'a> {
    pub fn new(program: &'a mut dyn Program, failure: Failure, patience: Duration) -> Self {
        let hurry = 3 * failure.run.time + Duration::from_millis(300);
        Self {
            program,
            failure,
            hurry,
            budget: Budget::unlimited().with_time(patience).started(),
            tried: HashSet::new(),
        }
    }

    /// The cheap steps come first, since a program that is slow to start gets few runs.
    pub fn smallest(mut self, small: &SmallBoards) -> Result<Failure, Error> {
        self.drop_boards()?;
        for boards in [&small.telling, &small.varied] {
            for case in boards {
                if case.size().cells() >= self.failure.cells() || self.adopts(vec![case.clone()])? {
                    break;
                }
            }
            self.cut()?;
        }
        self.tidy()?;
        self.cut()?;
        Ok(self.failure)
    }

    pub fn cut_only(mut self) -> Result<Failure, Error> {
        self.drop_boards()?;
        self.cut()?;
        Ok(self.failure)
    }

    fn is_spent(&self) -> bool {
        self.budget.start().check().is_err()
    }

    fn adopts(&mut self, cases: Vec<Case>) -> Result<bool, Error> {
        let text = input(&cases)?;
        if self.is_spent() || self.tried.contains(&text) {
            return Ok(false);
        }
        let failure = Failure::on(self.program, &cases, &text, Some(self.hurry))?;
        self.tried.insert(text);
        let Some(failure) = failure.filter(|failure| failure.verdict() == self.failure.verdict()) else {
            return Ok(false);
        };
        self.failure = failure;
        Ok(true)
    }

    fn adopts_board(&mut self, board: usize, grid: &Grid) -> Result<bool, Error> {
        let Some(case) = grid.case() else { return Ok(false) };
        let mut cases = self.failure.cases.clone();
        cases[board] = case;
        self.adopts(cases)
    }

    /// A program that forgets to clear its arrays needs two boards, and one of too small a buffer needs many.
    fn drop_boards(&mut self) -> Result<(), Error> {
        if self.failure.cases.len() > 1 {
            self.adopts(vec![self.failure.cases[self.failure.board].clone()])?;
        }
        self.sweep(
            |failure| failure.cases.len(),
            |this, cut| {
                let mut cases = this.failure.cases.clone();
                cases.drain(cut);
                this.adopts(cases)
            },
        )
    }

    /// Cuts rows and columns until none can go.
    fn cut(&mut self) -> Result<(), Error> {
        loop {
            let before = self.failure.cells();
            for board in 0..self.failure.cases.len() {
                for axis in [Axis::Rows, Axis::Columns] {
                    let length = |failure: &Failure| {
                        let size = failure.cases[board].size();
                        if let Axis::Rows = axis { size.height } else { size.width }
                    };
                    self.sweep(length, |this, cut| match Grid::of(&this.failure.cases[board]) {
                        Some(grid) => this.adopts_board(board, &grid.without(axis, cut)),
                        None => Ok(false),
                    })?;
                }
            }
            if self.failure.cells() == before {
                return Ok(());
            }
        }
    }

    /// Tries to remove stretches of something, from half of it down. A box stands again after three cells, so
    /// stretches of three are tried too.
    fn sweep(
        &mut self,
        length: impl Fn(&Failure) -> usize,
        mut removes: impl FnMut(&mut Self, std::ops::Range<usize>) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        let halves = std::iter::successors(Some(length(&self.failure) / 2), |span| Some(span / 2));
        for span in halves.take_while(|&span| span > 3).chain([3, 2, 1]) {
            let mut start = 0;
            while let whole = length(&self.failure)
                && span < whole
                && start + span <= whole
                && !self.is_spent()
            {
                // From the far end, which keeps the start of a board or a file as it was.
                if !removes(self, whole - start - span..whole - start)? {
                    start += (if span > 3 { span } else { 1 }).max(whole / MOST_CUTS);
                }
            }
        }
        Ok(())
    }

    fn tidy(&mut self) -> Result<(), Error> {
        let boards = if self.failure.cells() <= MOST_TIDIED { self.failure.cases.len() } else { 0 };
        for board in 0..boards {
            for at in self.failure.cases[board].size().positions() {
                let Some(grid) = Grid::of(&self.failure.cases[board]) else { break };
                for plainer in grid.plainer(at.row, at.col) {
                    if self.adopts_board(board, &plainer)? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}
