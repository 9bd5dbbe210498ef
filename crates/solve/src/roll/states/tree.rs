//! The breadth-first search tree, pruned by a lower bound if there is one.

use super::bound::{LOST, LowerBound};
use super::{CompactState, Queue, StateSpace, Transition, Visitor};
use crate::Limit;
use crate::budget::Meter;

/// The first route to each state that a queue finds.
pub(super) struct Tree<'a> {
    pub(super) queue: Queue,
    parents: Parents<'a>,
}

struct Parents<'a> {
    numbers: Vec<u32>,
    bound: Option<&'a LowerBound>,
    /// States that need more moves than this are left out.
    moves_left: u32,
    /// The least by which one of those needed too many.
    least_excess: u32,
}

impl Visitor for Parents<'_> {
    #[inline]
    fn admits(&mut self, state: CompactState) -> bool {
        let least = self.bound.map_or(0, |bound| bound.of(state));
        if least > self.moves_left && least != LOST {
            self.least_excess = self.least_excess.min(least - self.moves_left);
        }
        least <= self.moves_left
    }

    #[inline]
    fn visit(&mut self, from: usize, _: Transition, to: usize) {
        if to == self.numbers.len() {
            self.numbers.push(from as u32);
        }
    }

    #[inline]
    fn parent(&self, number: usize) -> Option<usize> {
        (number > 0).then(|| self.numbers[number] as usize)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.numbers[..]) + self.bound.map_or(0, LowerBound::bytes)
    }
}

/// A search that has ended: with a route, or with none.
type Ending = Option<Vec<CompactState>>;

impl<'a> Tree<'a> {
    pub(super) fn new(space: &StateSpace, bound: Option<&'a LowerBound>) -> Self {
        let parents = Parents { numbers: vec![0], bound, moves_left: LOST - 1, least_excess: LOST };
        Self { queue: Queue::new(space), parents }
    }

    /// Iterative deepening: the limit on the length rises until there is a route or the allowance is spent.
    /// No state of a shortest route is left out once the limit is its length, so the first one is found.
    pub(super) fn try_limits(
        &mut self,
        space: &mut StateSpace,
        mut allowance: usize,
        meter: Meter<'_>,
    ) -> Result<Option<Ending>, Limit> {
        let Some(least) = self.parents.bound.map(|bound| bound.of(space.start)) else { return Ok(None) };
        let mut limit = least;
        while limit != LOST {
            let mut ending = None;
            while ending.is_none() && self.queue.store.len() < allowance {
                self.parents.moves_left = limit.saturating_sub(self.queue.depth() as u32 + 1);
                ending = self.grow(space, meter)?;
            }
            if let Some(Some(_)) = ending {
                return Ok(ending);
            }
            allowance = allowance.saturating_sub(self.queue.store.len());
            let excess = self.parents.least_excess;
            self.restart(space);
            if ending.is_none() {
                return Ok(None);
            }
            limit = limit.saturating_add(excess.max(limit - least + 2));
        }
        Ok(Some(None))
    }

    /// Beside the queue's.
    pub(super) fn bytes(&self) -> usize {
        self.parents.bytes()
    }

    fn restart(&mut self, space: &StateSpace) {
        self.queue.restart(space);
        self.parents.numbers.truncate(1);
        (self.parents.moves_left, self.parents.least_excess) = (LOST - 1, LOST);
    }

    /// Adds a layer.
    pub(super) fn grow(&mut self, space: &mut StateSpace, meter: Meter<'_>) -> Result<Option<Ending>, Limit> {
        self.queue.deepen(space, &mut self.parents, meter)?;
        let (layer, states) = (self.queue.layer(self.queue.depth()), self.queue.store.states());
        if layer.is_empty() {
            return Ok(Some(None));
        }
        Ok(layer.into_iter().find(|&number| space.is_won(states[number])).map(|win| {
            let numbers = std::iter::successors(Some(win), |&number| self.parents.parent(number));
            let mut route: Vec<_> = numbers.map(|number| states[number]).collect();
            route.reverse();
            Some(route)
        }))
    }
}
