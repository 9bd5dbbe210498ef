//! The breadth-first search tree, and its pruning.

use super::bound::{Cutoff, LOST, LowerBound};
use super::dominance::Dominance;
use super::{Batch, CompactState, IS_SMALL, Queue, StateSpace, Visitor};
use crate::Limit;
use crate::budget::Meter;

/// The first route to each state that a queue finds.
pub(super) struct Tree<'a> {
    pub(super) queue: Queue,
    parents: Parents<'a>,
    dominance: Option<Dominance>,
}

struct Parents<'a> {
    numbers: Vec<u32>,
    cutoff: Option<Cutoff<&'a LowerBound>>,
    /// For the frontier, from its `first` state on.
    is_dominated: Vec<bool>,
    first: usize,
}

impl Visitor for Parents<'_> {
    #[inline(always)]
    fn expands(&mut self, number: usize, state: CompactState) -> bool {
        self.cutoff.as_mut().is_none_or(|cutoff| cutoff.admits(state))
            && self.is_dominated.get(number - self.first) != Some(&true)
    }

    fn visit(&mut self, batch: &Batch, _: &[CompactState]) -> Result<(), Limit> {
        self.numbers.extend(&batch.parents);
        Ok(())
    }

    #[inline]
    fn parent(&self, number: usize) -> Option<usize> {
        (number > 0).then(|| self.numbers[number] as usize)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.numbers[..]) + self.cutoff.as_ref().map_or(0, |cutoff| cutoff.bound.bytes())
    }
}

/// A search that has ended: with a route, or with none.
pub(super) type Ending = Option<Vec<CompactState>>;

impl<'a> Tree<'a> {
    pub(super) fn new(space: &mut StateSpace, meter: Meter<'_>) -> Result<Self, Limit> {
        let mut numbers = Vec::with_capacity(1 << 10);
        numbers.push(0);
        let parents = Parents { numbers, cutoff: None, is_dominated: Vec::new(), first: 0 };
        Ok(Self { queue: Queue::unnumbered(space, meter)?, parents, dominance: None })
    }

    /// It goes on from no state that is dominated, or that cannot win within `limit` moves.
    pub(super) fn pruned(
        mut self,
        bound: Option<&'a LowerBound>,
        limit: u32,
        dominance: Option<Dominance>,
    ) -> Self {
        self.parents.cutoff = bound.map(|bound| Cutoff::new(bound, limit));
        Self { dominance, ..self }
    }

    pub(super) fn prunes_dominated(&self) -> bool {
        self.dominance.is_some()
    }

    /// How many states needed too many moves, and the least by which one did.
    pub(super) fn cut(&self) -> (usize, u32) {
        self.parents.cutoff.as_ref().map_or((0, LOST), |cutoff| (cutoff.cut, cutoff.least_excess))
    }

    /// Beside the queue's.
    pub(super) fn bytes(&self) -> usize {
        self.parents.bytes() + self.dominance.as_ref().map_or(0, |dominance| dominance.bytes)
    }

    /// Adds a layer.
    pub(super) fn grow(&mut self, space: &mut StateSpace, meter: Meter<'_>) -> Result<Option<Ending>, Limit> {
        self.parents.cutoff.iter_mut().for_each(|cutoff| cutoff.depth = self.queue.depth() as u32);
        self.queue.deepen(space, &mut self.parents, meter)?;
        let (layer, frontier) = (self.queue.layer(self.queue.depth()), self.queue.frontier());
        if !IS_SMALL && let Some((dominance, rules)) = self.dominance.as_mut().zip(space.compiled()) {
            self.parents.first = layer.start;
            self.parents.is_dominated.clear();
            self.parents
                .is_dominated
                .extend(frontier.iter().map(|&state| !dominance.admits(&rules.wiring, state)));
            self.dominance.take_if(|dominance| !dominance.pays() || dominance.bytes > meter.memory() / 8);
        }
        if frontier.is_empty() {
            return Ok(Some(None));
        }
        Ok(space.first_win(frontier).map(|win| {
            let numbers =
                std::iter::successors(Some(layer.start + win), |&number| self.parents.parent(number));
            let mut route: Vec<_> = numbers.map(|number| self.queue.store.states()[number]).collect();
            route.reverse();
            Some(route)
        }))
    }
}
