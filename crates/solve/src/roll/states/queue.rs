//! The queue of a breadth-first search over any state space. It keeps only the states that it reaches.

use std::ops::Range;

use super::compiled::CompiledRules;
use super::encoding::CompactState;
use super::space::StateSpace;
use super::store::Store;
use crate::Limit;
use crate::budget::Meter;
use crate::roll::{Level, Move, Position};

/// States expanded at a time.
pub(super) const BATCH: usize = 128;
/// Two cubes, four directions.
pub(super) const MOST_MOVES: usize = 8;

/// States are numbered as they are found, so the store is also the queue.
pub(crate) struct Queue {
    pub(crate) store: Store,
    /// The first state at each depth, and the first after the deepest.
    layers: Vec<u32>,
    batch: Batch,
    /// The states expanded since the last look at the budget.
    unchecked: usize,
}

/// The moves from a run of states, which are given by their numbers. Long simple loops over them are far quicker than
/// a short one for each state.
#[derive(Default)]
pub(crate) struct Batch {
    /// Where each move leads, in order.
    pub(crate) numbers: Vec<u32>,
    /// For each state of the run, where its moves end.
    pub(crate) ends: Vec<u32>,
    /// For each state that is new, the one that it was reached from.
    pub(super) parents: Vec<u32>,
    /// The states with a move onto a splitter or a teleporter. That may lead where another move does.
    pub(crate) by_flights: Vec<u32>,
}

impl Batch {
    fn clear(&mut self) {
        [&mut self.numbers, &mut self.ends, &mut self.parents, &mut self.by_flights]
            .into_iter()
            .for_each(Vec::clear);
    }
}

impl Queue {
    pub(crate) fn new(space: &mut StateSpace, meter: Meter<'_>) -> Result<Self, Limit> {
        Self::with(Store::with_capacity(BATCH * MOST_MOVES), space, meter)
    }

    /// One whose batches do not say where a move leads, which takes less memory.
    pub(super) fn unnumbered(space: &mut StateSpace, meter: Meter<'_>) -> Result<Self, Limit> {
        Self::with(Store::with_capacity(BATCH * MOST_MOVES).unnumbered(), space, meter)
    }

    fn with(store: Store, space: &mut StateSpace, meter: Meter<'_>) -> Result<Self, Limit> {
        let mut queue =
            Self { store, layers: Vec::with_capacity(BATCH), batch: Batch::default(), unchecked: 0 };
        queue.reserve(space, 0, meter)?;
        queue.store.number(space.start);
        queue.layers.extend([0, 1]);
        Ok(queue)
    }

    /// Makes room for two batches, beside `held` bytes.
    fn reserve(&mut self, space: &mut StateSpace, held: usize, meter: Meter<'_>) -> Result<(), Limit> {
        let held = held + space.bytes() + size_of_val(&self.layers[..]);
        self.store.reserve(2 * BATCH * MOST_MOVES, held, space.compiled().as_deref(), meter)
    }

    /// A queue whose first layer is every state on a route from the start.
    pub(crate) fn along(
        space: &mut StateSpace,
        level: &Level,
        moves: &[Move],
        meter: Meter<'_>,
    ) -> Result<Self, Limit> {
        let (mut queue, mut position, mut state) =
            (Self::new(space, meter)?, Position::start(level), space.start);
        for (index, &played) in moves.iter().enumerate() {
            if index % 64 == 0 {
                meter.check()?;
                queue.reserve(space, 0, meter)?;
            }
            let (is_split, mover) =
                (state.is_split(), space.encoding().cell(position.piece().footprint().corner));
            let (Ok(()), Move::Roll(direction)) = (position.play(played), played) else { continue };
            space.steps(state, false, |step| {
                if step.direction == direction && (!is_split || step.from == mover) {
                    state = step.to;
                }
            });
            queue.store.number(state);
        }
        queue.layers[1] = queue.store.len() as u32;
        Ok(queue)
    }

    /// The depth of the last layer found.
    pub(crate) fn depth(&self) -> usize {
        self.layers.len() - 2
    }

    /// The numbers of the states at a depth.
    pub(crate) fn layer(&self, depth: usize) -> Range<usize> {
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
        let (size, layer) = (if space.compiled().is_some() { BATCH } else { 4 }, self.layer(self.depth()));
        for run in layer.clone().step_by(size).map(|first| first..layer.end.min(first + size)) {
            let chosen = space.chosen;
            if space
                .compiled()
                .and_then(|rules| self.expand_in_table(rules, run.clone(), visitor, chosen))
                .is_none()
            {
                self.expand(space, run.clone(), visitor);
            }
            visitor.visit(&self.batch, self.store.states())?;
            self.unchecked += run.len();
            if self.unchecked >= size {
                self.unchecked = 0;
                meter.check()?;
                self.reserve(space, visitor.bytes(), meter)?;
            }
        }
        self.layers.push(self.store.len() as u32);
        Ok(())
    }

    fn expand(&mut self, space: &mut StateSpace, run: Range<usize>, visitor: &mut impl Visitor) {
        let Self { store, batch, .. } = self;
        batch.clear();
        for from in run {
            let (state, mut has_flight) = (store.states()[from], false);
            // Play ends on a win.
            if !space.is_won(state) && visitor.expands(from, state) {
                space.steps(state, second_leads(store.states(), from, visitor, space.chosen), |step| {
                    let (known, to) = (store.len(), store.number(step.to));
                    batch.numbers.push(to as u32);
                    if to == known {
                        batch.parents.push(from as u32);
                    }
                    has_flight |= step.via.is_some();
                });
            }
            batch.ends.push(batch.numbers.len() as u32);
            batch.by_flights.extend(has_flight.then_some(from as u32));
        }
    }

    /// The same, if the store has a table with room.
    fn expand_in_table(
        &mut self,
        rules: &mut CompiledRules,
        run: Range<usize>,
        visitor: &mut impl Visitor,
        chosen: u32,
    ) -> Option<()> {
        let ((table, states), batch) = (self.store.table()?, &mut self.batch);
        batch.clear();
        table.begin(run.len());
        for (from, &state) in run.clone().zip(&states[run]) {
            if !rules.is_won(state)
                && visitor.expands(from, state)
                && table.add_moves(rules, from as u32, state, second_leads(states, from, visitor, chosen))
            {
                batch.by_flights.push(from as u32);
            }
            batch.ends.push(table.moves() as u32);
        }
        let finished = table.finish(states, batch);
        if finished.is_none() {
            self.store.drop_table();
        }
        finished
    }
}

#[inline(always)]
fn second_leads(states: &[CompactState], number: usize, visitor: &impl Visitor, chosen: u32) -> bool {
    let state = states[number];
    state.is_split() && state.second_leads(visitor.parent(number).map(|parent| states[parent]), chosen)
}

/// What a search keeps of the moves that the queue makes. States are given by their numbers.
pub(crate) trait Visitor {
    /// Whether the moves from a state are worth making.
    fn expands(&mut self, _number: usize, _state: CompactState) -> bool {
        true
    }

    /// Called with each batch, and all the states so far.
    fn visit(&mut self, _batch: &Batch, _states: &[CompactState]) -> Result<(), Limit> {
        Ok(())
    }

    /// The state from which one was first reached, if that is known.
    fn parent(&self, _number: usize) -> Option<usize> {
        None
    }

    fn bytes(&self) -> usize {
        0
    }
}

/// Keeps nothing.
impl Visitor for () {}
