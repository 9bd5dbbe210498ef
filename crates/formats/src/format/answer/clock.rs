//! Keeps the reading of an answer within a budget.

use crate::{Budget, Limit};

/// Steps between two looks at the budget. A shorter answer is never timed, so a person may take long over typing it.
const STRETCH: usize = 1 << 20;

pub(super) struct Clock<'a> {
    budget: &'a mut Budget,
    steps: usize,
}

impl<'a> Clock<'a> {
    pub(super) fn new(budget: &'a mut Budget) -> Self {
        Self { budget, steps: 0 }
    }

    /// Counts a character or a move, with so many bytes of the answer held.
    #[inline]
    pub(super) fn tick(&mut self, held: usize) -> Result<(), Limit> {
        self.steps += 1;
        if self.steps.is_multiple_of(STRETCH) { self.look(held) } else { Ok(()) }
    }

    fn look(&mut self, held: usize) -> Result<(), Limit> {
        *self.budget = self.budget.started();
        let meter = self.budget.start();
        meter.check().and_then(|()| meter.allow(held))
    }
}
