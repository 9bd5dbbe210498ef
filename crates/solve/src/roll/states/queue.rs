//! The queue of a breadth-first search over any state space. It keeps only the states that it reaches.

use super::encoding::{CompactState, Transition};
use super::space::StateSpace;
use super::store::Store;
use crate::Limit;
use crate::budget::Meter;
use crate::roll::{Level, Move, Position};

/// States expanded between two looks at the budget.
const BATCH: usize = 64;
/// Two cubes, four directions.
const MOST_STEPS: usize = 8;

/// States are numbered as they are found, so the store is also the queue.
pub(crate) struct Queue {
    pub(crate) store: Store,
    /// The first state at each depth, and the first after the deepest.
    layers: Vec<u32>,
}

impl Queue {
    pub(crate) fn new(space: &StateSpace) -> Self {
        let mut queue =
            Self { store: Store::with_capacity(BATCH * MOST_STEPS), layers: Vec::with_capacity(BATCH) };
        queue.restart(space);
        queue
    }

    /// A queue whose first layer is every state on a route from the start.
    pub(crate) fn along(
        space: &mut StateSpace,
        level: &Level,
        moves: &[Move],
        meter: Meter<'_>,
    ) -> Result<Self, Limit> {
        let (mut queue, mut position, mut state) = (Self::new(space), Position::start(level), space.start);
        for (index, &played) in moves.iter().enumerate() {
            if index % BATCH == 0 {
                meter.check()?;
                queue.store.reserve(BATCH * MOST_STEPS, space.bytes(), meter)?;
            }
            let (Ok(()), Move::Roll(direction)) = (position.play(played), played) else { continue };
            let landed = space.encoding().state(position.piece());
            space.steps(state, false, |step| {
                if step.direction == direction && landed == (CompactState { setting: 0, ..step.to }) {
                    state = step.to;
                }
            });
            queue.store.number(state);
        }
        queue.layers[1] = queue.store.len() as u32;
        Ok(queue)
    }

    pub(super) fn restart(&mut self, space: &StateSpace) {
        self.store.clear();
        self.store.number(space.start);
        self.layers.clear();
        self.layers.extend([0, 1]);
    }

    /// The depth of the last layer found.
    pub(crate) fn depth(&self) -> usize {
        self.layers.len() - 2
    }

    /// The numbers of the states at a depth.
    pub(crate) fn layer(&self, depth: usize) -> std::ops::Range<usize> {
        self.layers[depth] as usize..self.layers[depth + 1] as usize
    }

    /// The last layer found. If it is empty, every state has been.
    pub(crate) fn frontier(&self) -> &[CompactState] {
        &self.store.states()[self.layer(self.depth())]
    }

    pub(crate) fn bytes(&self) -> usize {
        self.store.bytes() + size_of_val(&self.layers[..])
    }

    /// Finds the next layer.
    #[inline]
    pub(crate) fn deepen(
        &mut self,
        space: &mut StateSpace,
        visitor: &mut impl Visitor,
        meter: Meter<'_>,
    ) -> Result<(), Limit> {
        space.enter_layer(self.depth());
        // Only the compiled rules take a fixed time and no memory for a state.
        let is_dear = space.compiled().is_none();
        for number in self.layer(self.depth()) {
            if number % BATCH == BATCH - 1 || is_dear && number % 4 == 3 {
                meter.check()?;
                let held = visitor.bytes() + space.bytes() + size_of_val(&self.layers[..]);
                self.store.reserve(BATCH * MOST_STEPS, held, meter)?;
            }
            let state = self.store.states()[number];
            let second_leads = state.is_split()
                && state.second_leads(
                    visitor.parent(number).map(|parent| self.store.states()[parent]),
                    space.chosen,
                );
            // Play ends on a win.
            if !space.is_won(state) {
                space.steps(state, second_leads, |step| {
                    if visitor.admits(step.to) {
                        visitor.visit(number, step, self.store.number(step.to));
                    }
                });
            }
            visitor.leave(number)?;
        }
        self.layers.push(self.store.len() as u32);
        Ok(())
    }
}

/// What a search keeps of the steps that the queue takes. States are given by their numbers.
pub(crate) trait Visitor {
    /// Whether a state is worth going to.
    fn admits(&mut self, _state: CompactState) -> bool {
        true
    }

    fn visit(&mut self, from: usize, step: Transition, to: usize);

    /// Called when all steps from a state have been visited.
    fn leave(&mut self, _from: usize) -> Result<(), Limit> {
        Ok(())
    }

    /// The state from which one was first reached, if that is known.
    fn parent(&self, _number: usize) -> Option<usize> {
        None
    }

    fn bytes(&self) -> usize;
}

/// Keeps nothing.
impl Visitor for () {
    fn visit(&mut self, _: usize, _: Transition, _: usize) {}

    fn bytes(&self) -> usize {
        0
    }
}
