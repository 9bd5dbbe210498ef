//! The search forward from the start. It builds the graph as it goes.

use super::frontier::{Filter, Frontier, Marks};
use super::graph::{Graph, NO_LANES, Node};
use super::lanes::{self, EMPTY, Lane};
use super::{Halt, Layout, Plan};
use crate::Limit;
use crate::budget::Meter;
use crate::machine::vector::{Plane, Portable, Vector};
use crate::roll::states::{CompactState, CompiledRules};

/// What the queue holds for a state.
const QUEUE_BYTES: usize = 25;
/// Costs, in edges that are followed: of making an edge, of making a hop, and of a state in the queue.
const EDGE_WORK: u64 = 16;
const HOP_WORK: u64 = 6;
const STATE_WORK: u64 = 7;
/// Nodes visited between two looks at the budget.
const BATCH: usize = 1 << 12;

pub(super) struct Flood<'a> {
    pub(super) layout: Box<dyn Layout>,
    pub(super) graph: Graph,
    pub(super) frontier: Frontier,
    pub(super) meter: Meter<'a>,
    /// The memory in use elsewhere.
    held: usize,
    /// The passes made so far.
    pub(super) depth: u32,
    /// In states of the queue: the work that may be done beyond those found, and that at which they are next counted.
    credit: usize,
    audit: usize,
    nodes: Vec<u32>,
}

/// A state that has been reached is marked 1, 2 or 3, by its depth modulo 3.
pub(super) fn label(depth: u32) -> [bool; 2] {
    [[true, false], [false, true], [true, true]][depth as usize % 3]
}

struct Unseen {
    label: [bool; 2],
    /// Nodes that must be given their links before they are visited.
    unlinked: Vec<u32>,
    has_won: bool,
}

impl Filter for Unseen {
    #[inline(always)]
    fn keep(
        &mut self,
        v: impl Vector,
        graph: &Graph,
        node: usize,
        arrived: &mut Plane,
        marks: &mut Marks,
    ) -> Plane {
        let Node { rests, wins, born } = graph.nodes[node];
        if born == 0 {
            self.unlinked.push(node as u32);
            return EMPTY;
        }
        let rests = graph.masks.planes[rests as usize];
        let fresh = v.without(v.and(std::mem::replace(arrived, EMPTY), rests), v.or(marks[0], marks[1]));
        for (mark, is_set) in marks.iter_mut().zip(self.label) {
            if is_set {
                *mark = v.or(*mark, fresh);
            }
        }
        if wins == NO_LANES {
            return fresh;
        }
        // Play ends on a win.
        let wins = graph.masks.planes[wins as usize];
        self.has_won |= !v.is_empty(v.and(fresh, wins));
        v.without(fresh, wins)
    }
}

impl<'a> Flood<'a> {
    pub(super) fn new(rules: &mut CompiledRules, plan: Plan<'a>, is_layered: bool) -> Self {
        let Plan { packing, instructions, held, credit, meter } = plan;
        // Only a search that counts needs to hold each pair of cubes in both orders.
        let layout = packing.layout(rules, !is_layered);
        let (graph, frontier) = (Graph::new(), Frontier::new(instructions, is_layered));
        let mut flood =
            Self { layout, graph, frontier, meter, held, depth: 0, credit, audit: credit, nodes: Vec::new() };
        let [(key, lane), _] = flood.layout.places(rules, rules.start);
        let node = flood.graph.node(key);
        flood.frontier.make_room(1, 0);
        flood.frontier.add(node as usize, lanes::plane_of([lane]));
        flood
    }

    /// Makes one pass, and says whether it reached a win.
    pub(super) fn advance(&mut self, rules: &mut CompiledRules) -> Result<bool, Halt> {
        let mut filter = Unseen { label: label(self.depth), unlinked: Vec::new(), has_won: false };
        self.pass(&mut filter)?;
        self.depth += 1;
        if self.work() > self.audit {
            self.account(rules)?;
        }
        for unlinked in std::mem::take(&mut filter.unlinked).chunks(BATCH / 16) {
            for &node in unlinked {
                self.graph.link(node as usize, |graph| Node {
                    born: self.depth,
                    ..self.layout.link(rules, graph, node)
                });
            }
            self.account(rules)?;
            self.frontier.make_room(self.graph.nodes.len(), self.meter.memory());
            self.frontier.visit(&self.graph, unlinked, &mut filter);
        }
        Ok(filter.has_won)
    }

    /// Visits every node at which something has arrived.
    pub(super) fn pass(&mut self, filter: &mut impl Filter) -> Result<(), Limit> {
        self.frontier.begin_pass(&mut self.nodes);
        for nodes in self.nodes.chunks(BATCH) {
            self.meter.check()?;
            self.frontier.visit(&self.graph, nodes, filter);
        }
        Ok(())
    }

    /// Turns the graph round, and has the wins arrive.
    pub(super) fn turn_back(&mut self, rules: &CompiledRules, is_layered: bool) -> Result<(), Limit> {
        self.meter.allow(self.bytes(rules) + self.graph.links.bytes())?;
        self.graph.reverse();
        self.frontier.drain(is_layered);
        for (node, &Node { wins, .. }) in self.graph.nodes.iter().enumerate() {
            if wins != NO_LANES {
                self.frontier.add(node, self.graph.masks.get(wins));
            }
        }
        Ok(())
    }

    /// Where a state is kept. Two cubes may have two places.
    pub(super) fn places(
        &self,
        rules: &mut CompiledRules,
        state: CompactState,
    ) -> impl Iterator<Item = (usize, Lane)> {
        let [first, second] = self.layout.places(rules, state);
        let places = [Some(first), Some(second).filter(|&second| second != first)];
        places.into_iter().flatten().filter_map(|(key, lane)| Some((self.graph.keys.find(key)?, lane)))
    }

    pub(super) fn reached(&self, node: usize) -> Plane {
        let [low, high] = self.frontier.marks[node];
        Portable.or(low, high)
    }

    pub(super) fn bytes(&self, rules: &CompiledRules) -> usize {
        let own = self.graph.bytes() + Frontier::bytes_for(self.graph.nodes.len()) + self.layout.bytes();
        own + rules.bytes() + self.held
    }

    /// How many states the queue would have found in the time so far.
    fn work(&self) -> usize {
        let links = &self.graph.links;
        let linking = EDGE_WORK * links.edges.len() as u64 + HOP_WORK * links.hops.len() as u64;
        usize::try_from((self.frontier.followed + linking) / STATE_WORK).unwrap_or(usize::MAX / 2)
    }

    /// Gives up if the planes turn out so empty that the queue would have been quicker, or would fit where they do not.
    fn account(&mut self, rules: &CompiledRules) -> Result<(), Halt> {
        self.meter.check()?;
        let bytes = self.bytes(rules);
        let fits = self.meter.allow(bytes);
        if self.work() > self.audit || fits.is_err() {
            let linked = self.graph.nodes.iter().enumerate().filter(|(_, node)| node.born != 0);
            let states: usize = linked.map(|(node, _)| lanes::count(&self.reached(node))).sum();
            let is_wasteful = fits.is_err() && states * QUEUE_BYTES < bytes - self.held - rules.bytes();
            if self.work() > states.saturating_add(self.credit) || is_wasteful {
                return Err(Halt::Sparse(states));
            }
            self.audit = states.saturating_add(self.credit).max(self.work() + self.work() / 4);
        }
        Ok(fits?)
    }
}
