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
mod routes;
mod winnable;

use by_cells::ByCells;
use by_settings::{BySettings, LANE_GROUPS};
use foldhash::HashSet;
use graph::{Graph, Key, Node};
use lanes::Lane;
pub(crate) use routes::Routes;
pub(crate) use winnable::Winnable;

use super::{CompactState, CompiledRules, Queue};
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
    fn layout(self, rules: &CompiledRules, has_both_orders: bool) -> Box<dyn Layout> {
        match self {
            Self::Cells => Box::new(ByCells::new(has_both_orders)),
            Self::Settings(groups) => Box::new(BySettings::new(groups, rules)),
        }
    }

    /// By the groups that are most evenly present and absent in a sample.
    fn by_settings(rules: &CompiledRules, sample: &[CompactState]) -> Self {
        let mut groups = Vec::from_iter(0..rules.wiring.groups() as u32);
        let few = sample.iter().step_by(sample.len().div_ceil(256));
        groups.sort_by_cached_key(|&group| {
            let vote =
                |state: &CompactState| if rules.wiring.is_present(state.setting, group) { 1 } else { -1_i32 };
            few.clone().map(vote).sum::<i32>().abs()
        });
        groups.truncate(LANE_GROUPS);
        Self::Settings(groups)
    }

    /// How many nodes these states would take.
    fn nodes_for(&self, rules: &mut CompiledRules, sample: &[CompactState]) -> usize {
        let layout = self.clone().layout(rules, false);
        sample.iter().map(|&state| layout.places(rules, state)[0].0).collect::<HashSet<_>>().len()
    }
}

/// How to search.
#[derive(Clone)]
pub(crate) struct Plan<'a> {
    pub(super) packing: Packing,
    pub(super) instructions: Instructions,
    /// The memory in use elsewhere.
    pub(super) held: usize,
    pub(super) meter: Meter<'a>,
}

/// Why a search in planes ended with no answer.
#[derive(Debug)]
pub(crate) enum Halt {
    /// The queue would need less memory.
    Sparse,
    Limit(Limit),
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// Looks at a queue each time it has doubled, to see whether its frontier would fill planes.
pub(crate) struct FrontierProbe {
    states: usize,
}

impl Default for FrontierProbe {
    fn default() -> Self {
        Self { states: 1 << 9 }
    }
}

impl FrontierProbe {
    /// One that offers no plan.
    pub(crate) const OFF: Self = Self { states: usize::MAX };
    const SAMPLE: usize = 1 << 13;
    /// With fewer groups, settings fill little of a plane.
    const FEWEST_GROUPS: usize = 6;

    const SMALL_ROOM: usize = 1 << 12;

    /// A plan is offered once at most. `held` is the memory in use beside the game and the queue.
    pub(crate) fn plan<'a>(
        &mut self,
        rules: &mut CompiledRules,
        queue: &Queue,
        held: usize,
        meter: Meter<'a>,
    ) -> Option<Plan<'a>> {
        let sample = &queue.frontier()[..queue.frontier().len().min(Self::SAMPLE)];
        if queue.store.len() < self.states || sample.is_empty() {
            return None;
        }
        self.states = 2 * queue.store.len();
        // Costs, with that of a state in the queue as 2. A node of settings has half the edges of a node of cells.
        let mut best = (4 * Packing::Cells.nodes_for(rules, sample), Packing::Cells);
        if rules.wiring.groups() >= Self::FEWEST_GROUPS {
            let packing = Packing::by_settings(rules, sample);
            // Many switches in a small, open room soon fill the lanes, however the search begins.
            let is_room = rules.level.size.cells() <= Self::SMALL_ROOM && best.0 <= sample.len();
            let will_fill =
                is_room && rules.wiring.groups() >= LANE_GROUPS && rules.level.splitters.is_empty();
            let cost = if will_fill { 0 } else { 3 * packing.nodes_for(rules, sample) };
            best = std::cmp::min_by_key(best, (cost, packing), |(cost, _)| *cost);
        }
        (best.0 <= 2 * sample.len()).then(|| {
            *self = Self::OFF;
            Plan { packing: best.1, instructions: Instructions::best(), held: held + queue.bytes(), meter }
        })
    }
}
