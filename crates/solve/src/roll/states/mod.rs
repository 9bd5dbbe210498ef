//! The search for any level: breadth first over its [`StateSpace`].
//!
//! Where the rules can be compiled, `stages` has quicker ways, and a level with gems or changing tiles has a search of
//! its own, in `product/`. Of all shortest routes each gives the first, in the order of the directions, with the cube
//! that moved last tried first. So the answer does not depend on which of them finds it.

mod bound;
mod compiled;
mod decoupled;
mod deepening;
mod dijkstra;
mod dominance;
mod encoding;
mod ida_star;
mod interleavings;
mod packed;
mod plain;
pub(super) mod product;
mod queue;
mod space;
mod stages;
mod store;
mod table;
#[cfg(test)]
pub(super) mod tests;
mod tree;

pub(super) use bound::{Cutoff, LowerBound};
pub(super) use compiled::CompiledRules;
pub(super) use encoding::{CompactState, Encoding, Transition};
pub(super) use interleavings::count_classes;
pub(super) use packed::{FrontierProbe, Halt, Plan, Routes, Winnable};
pub(super) use queue::{Batch, Queue, Visitor};
pub(super) use space::StateSpace;
pub(super) use store::Store;
use tree::Tree;

use super::{Move, Position};
use crate::Limit;
use crate::budget::Meter;
use crate::outcome::Search;

/// A published game must be a small download, so it does without `decoupled`, `dominance` and `table`.
const IS_SMALL: bool = cfg!(feature = "small");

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
    match space.product() {
        Some(_) => product::first_route(space, meter),
        None => stages::first_route(space, meter),
    }
}
