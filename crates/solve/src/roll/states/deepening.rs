//! Breadth-first iterative-deepening A*: each round leaves out what cannot win within a limit, which then rises.
//!
//! No state of a shortest route is left out once the limit is its length, so the route is the plain search's.

use super::bound::LOST;

pub(super) struct Deepening {
    /// The most moves of a win that is looked for.
    pub(super) limit: u32,
    stride: u32,
    /// The states of the last round.
    before: usize,
}

impl Deepening {
    pub(super) fn new(limit: u32, stride: u32) -> Self {
        Self { limit: limit.min(LOST - 1), stride, before: 0 }
    }

    /// After a round of so many `states`, in which those left out needed at least `excess` moves too many.
    pub(super) fn raise(&mut self, states: usize, excess: u32) {
        // Each round should cost a few times the last: less repeats too much, and more overshoots.
        if states < 2 * self.before {
            self.stride = self.stride.saturating_mul(2);
        } else if states > 6 * self.before {
            self.stride = self.stride.div_ceil(2);
        }
        (self.limit, self.before) =
            (self.limit.saturating_add(self.stride.max(excess)).min(LOST - 1), states);
    }
}
