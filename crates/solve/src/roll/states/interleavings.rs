//! Counting shortest wins apart from the order in which two cubes take their turns.
//!
//! Two wins are alike if one becomes the other by swapping neighbouring moves of different cubes, where either order
//! leads to the same position. Each class has one normal form, in which the first cube never waits without need: no
//! two such swaps overlap, so making them in any order ends in the same win. Only those forms are counted.

use foldhash::HashMap;
use num_bigint::BigUint;

use super::{CompactState, StateSpace, Transition};
use crate::Limit;
use crate::budget::Meter;
use crate::grid::Direction;

/// The moves from each state of one layer that stay on a shortest win.
type Onward = HashMap<CompactState, Vec<Transition>>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stage {
    state: CompactState,
    /// The cell of the first cube.
    first: u32,
    /// If the second cube made the last move: from which state, from which cell, and which way.
    last: Option<(CompactState, u32, Direction)>,
}

/// `depths` has each state of a shortest win. `visit` is called with each move of one.
pub(in crate::roll) fn count_classes(
    space: &mut StateSpace,
    depths: &HashMap<CompactState, usize>,
    length: usize,
    mut visit: impl FnMut(Transition),
    meter: Meter<'_>,
) -> Result<BigUint, Limit> {
    let mut ways =
        HashMap::from_iter([(Stage { state: space.start, first: 0, last: None }, BigUint::from(1_u8))]);
    let (mut before, mut work) = (Onward::default(), 0);
    for depth in 0..length {
        space.enter_layer(depth);
        let mut onward = Onward::default();
        for stage in ways.keys() {
            work += 1;
            meter.check_at(work)?;
            onward.entry(stage.state).or_insert_with(|| {
                let mut steps = Vec::<Transition>::new();
                space.steps(stage.state, false, |step| {
                    if depths.get(&step.to) == Some(&(depth + 1)) {
                        visit(step);
                        steps.extend(steps.iter().all(|other| other.to != step.to).then_some(step));
                    }
                });
                steps
            });
        }
        for (Stage { state, first, last }, count) in std::mem::take(&mut ways) {
            for step in &onward[&state] {
                let is_first = state.is_split() && step.from == first;
                let swapped = last.filter(|_| is_first).and_then(|(earlier, from, way)| {
                    follow(&onward, follow(&before, earlier, first, step.direction)?, from, way)
                });
                if swapped != Some(step.to) {
                    let next = match (state.is_split(), step.to.is_split()) {
                        (true, true) if is_first => (step.chosen, None),
                        (true, true) => (first, Some((state, step.from, step.direction))),
                        _ => (step.to.cell, None),
                    };
                    *ways.entry(Stage { state: step.to, first: next.0, last: next.1 }).or_default() += &count;
                }
            }
        }
        before = onward;
    }
    Ok(ways.into_values().sum())
}

/// Where one cube's move leads from two cubes.
fn follow(onward: &Onward, state: CompactState, from: u32, way: Direction) -> Option<CompactState> {
    let steps = onward.get(&state).filter(|_| state.is_split())?;
    steps.iter().find(|step| (step.from, step.direction) == (from, way)).map(|step| step.to)
}
