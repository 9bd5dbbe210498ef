//! The search for any level: breadth first over its [`StateSpace`].
//!
//! Where the rules can be compiled, a lower bound prunes it, and the packed search takes over once the frontier is
//! dense. A level with gems or changing tiles has a search of its own, in `product/`. Of all shortest routes it gives the first, in the order of the directions, with the cube that moved last
//! tried first. So the answer does not depend on which way of searching finds it.

mod bound;
mod compiled;
mod encoding;
mod interleavings;
mod packed;
mod plain;
mod prepared;
pub(super) mod product;
mod queue;
mod space;
mod store;
#[cfg(test)]
pub(super) mod tests;
mod tree;
mod wiring;

use bound::LowerBound;
pub(super) use compiled::CompiledRules;
pub(super) use encoding::{CompactState, Encoding, Transition};
pub(super) use interleavings::count_classes;
pub(super) use packed::{FrontierProbe, Halt, Plan, Routes, Winnable};
pub(super) use queue::{Queue, Visitor};
pub(super) use space::StateSpace;
pub(super) use store::Store;
use tree::Tree;

use super::{Move, Position};
use crate::Limit;
use crate::budget::Meter;
use crate::outcome::Search;

/// The states to spend on iterative deepening.
const LIMITED_STATES: usize = 1 << 12;

/// The states of a level with gems or changing tiles, less many that are on no win within so many moves.
pub(super) fn narrowed(mut space: StateSpace, length: usize, meter: Meter<'_>) -> Result<StateSpace, Limit> {
    first_route(&mut space, meter)?;
    space.product().into_iter().for_each(|rules| rules.restart(length as u32));
    Ok(space)
}

pub(super) fn search(position: &Position<'_>, meter: Meter<'_>) -> Search<Vec<Move>> {
    let mut space = StateSpace::new(position, meter)?;
    let route = first_route(&mut space, meter)?;
    Ok(route.map(|route| space.moves_along(&route)))
}

fn first_route(space: &mut StateSpace, meter: Meter<'_>) -> Search<Vec<CompactState>> {
    meter.check()?;
    if space.product().is_some() {
        return product::first_route(space, meter);
    }
    let bound = space.compiled().map(|rules| bound_if_it_pays(rules, meter)).transpose()?.flatten();
    let mut tree = Tree::new(space, bound.as_ref());
    if let Some(ending) = tree.try_limits(space, LIMITED_STATES, meter)? {
        return Ok(ending);
    }
    let (mut probe, chosen) = (FrontierProbe::default(), space.chosen);
    loop {
        if let Some(ending) = tree.grow(space, meter)? {
            return Ok(ending);
        }
        if let Some(rules) = space.compiled()
            && let Some(plan) = probe.plan(rules, &tree.queue, tree.bytes(), meter)
        {
            match Routes::find(rules, plan) {
                Err(Halt::Sparse) => {}
                Err(Halt::Limit(limit)) => return Err(limit),
                Ok(routes) => return routes.map(|routes| routes.first(rules, chosen)).transpose(),
            }
        }
    }
}

/// The relaxed level is searched a state at a time, which pays if it is small, or far smaller than the real one.
/// The wires to bridges that no win can touch are then cut.
fn bound_if_it_pays(rules: &mut CompiledRules, meter: Meter<'_>) -> Result<Option<LowerBound>, Limit> {
    let (bytes, groups) = (LowerBound::bytes_for(rules), rules.wiring.groups());
    let pays = bytes <= 1 << 16 || groups >= 6 || !rules.level.splitters.is_empty();
    if !pays || bytes >= meter.memory() / 4 {
        return Ok(None);
    }
    let bound = LowerBound::new(rules, meter)?;
    let useful = bound.useful_groups(rules);
    rules.wiring.keep_only(|group| useful[group as usize]);
    Ok(Some(bound))
}
