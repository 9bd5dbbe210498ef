//! Bit-parallel breadth-first search, up to 512 states at a time.
//!
//! A [`Layout`] packs states that tend to be reached together into the lanes of one node, and restates the rules
//! as edges between nodes. The searches over that graph know nothing of boxes or bridges.

mod by_cells;
mod by_settings;
mod flood;
mod frontier;
mod graph;
mod lanes;
mod patches;
mod probe;
mod routes;
mod winnable;

use by_cells::ByCells;
use by_settings::BySettings;
use graph::{Graph, Key, Node};
use lanes::Lane;
pub(crate) use probe::FrontierProbe;
pub(crate) use routes::Routes;
pub(crate) use winnable::Winnable;

use super::{CompactState, CompiledRules};
use crate::Limit;
use crate::budget::Meter;
use crate::machine::vector::Instructions;

trait Layout {
    /// The two places where a state may be. They are one place, unless two cubes are kept in order.
    fn places(&self, rules: &mut CompiledRules, state: CompactState) -> [(Key, Lane); 2];

    fn state(&self, rules: &mut CompiledRules, key: Key, lane: Lane) -> CompactState;

    /// Adds the edges and hops that leave a node, and describes it.
    fn link(&mut self, rules: &mut CompiledRules, graph: &mut Graph, node: u32) -> Node;

    /// Whether each state of such a node is in another too.
    fn is_doubled(&self, key: Key) -> bool;

    /// Whether one state from each such node is enough to cover all the cells that their states do.
    fn covers_with_one_lane(&self, key: Key) -> bool;

    fn bytes(&self) -> usize;
}

/// What the lanes of a node stand for.
#[derive(Clone, Debug)]
pub(crate) enum Packing {
    Cells,
    /// Of these groups, which are at most nine.
    Settings(Vec<u32>),
}

impl Packing {
    /// A node has lanes only for where the box can rest, and a level may put it elsewhere.
    pub(super) fn suits(rules: &CompiledRules) -> bool {
        let level = &rules.level;
        let mut arrivals = level.takeoffs().map(|takeoff| level.fly(takeoff).0).chain([rules.start]);
        arrivals.all(|state| state.is_split() || level.holds(state))
    }

    fn layout(self, rules: &CompiledRules, has_both_orders: bool) -> Box<dyn Layout> {
        match self {
            Self::Cells => Box::new(ByCells::new(has_both_orders)),
            Self::Settings(groups) => Box::new(BySettings::new(groups, rules)),
        }
    }
}

/// How to search.
#[derive(Clone)]
pub(crate) struct Plan<'a> {
    pub(super) packing: Packing,
    pub(super) instructions: Instructions,
    /// The memory in use elsewhere.
    pub(super) held: usize,
    /// How far its work may run ahead of the states that it finds, since nodes fill up long after they are made.
    pub(super) credit: usize,
    pub(super) meter: Meter<'a>,
}

/// Why a search in planes ended with no answer.
#[derive(Debug)]
pub(crate) enum Halt {
    /// The queue would do better. So many states had been reached.
    Sparse(usize),
    Limit(Limit),
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}
