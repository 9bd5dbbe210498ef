//! The relaxed level: no gem is needed, and each tile holds all that it ever will. Its graph comes from the compiled
//! or the plain rules, and is found as it is needed.

use std::ops::Range;

use foldhash::HashMap;

use super::floor::Floor;
use crate::Limit;
use crate::budget::Meter;
use crate::grid::{Direction, Pos, Rect};
use crate::roll::analysis::Adjacency;
use crate::roll::states::{CompactState, StateSpace, Store, Transition};
use crate::roll::{Level, Position};

/// The distance of a node from which no route leads to where it is measured.
pub(super) const NO_ROUTE: u32 = u32::MAX;

/// A roll from one place, whatever the bridges, and the gems and changing cells that it meets, by their numbers.
pub(super) struct Roll {
    pub step: Transition,
    pub gems: Vec<usize>,
    pub landed: Vec<usize>,
    pub stands: bool,
    pub left: Vec<usize>,
    pub stood: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: u32,
    pub roll: u32,
}

pub(super) struct RelaxedGraph {
    pub level: Level,
    /// Those of the real level.
    pub gems: Vec<Pos>,
    pub space: StateSpace,
    /// Numbered as they are found, so the start is 0.
    pub nodes: Store,
    pub is_on_goal: Vec<bool>,
    /// By node: where its edges lie, once it has been expanded.
    spans: Vec<Option<[u32; 2]>>,
    pub edges: Vec<Edge>,
    pub rolls: Vec<Roll>,
    numbers: HashMap<([u32; 3], Direction), u32>,
    /// Every node before this one has been expanded.
    filled: usize,
}

impl RelaxedGraph {
    pub fn new(position: &Position<'_>, floor: &Floor, meter: Meter<'_>) -> Result<Self, Limit> {
        let level = position.level().with_stand_ins(floor.stand_ins()).without_gems();
        let space = StateSpace::endless(&position.relaxed(&level), meter)?;
        let (is_on_goal, spans, edges, rolls, numbers) = Default::default();
        let (gems, nodes) = (position.level().gems().to_vec(), Store::with_capacity(256));
        let mut graph =
            Self { level, gems, space, nodes, is_on_goal, spans, edges, rolls, numbers, filled: 0 };
        graph.node(graph.space.start);
        Ok(graph)
    }

    #[inline]
    pub fn node(&mut self, state: CompactState) -> usize {
        let node = self.nodes.number(state);
        if node == self.spans.len() {
            self.spans.push(None);
            self.is_on_goal.push(self.space.is_on_goal(state));
        }
        node
    }

    /// Finds a node's edges, unless that has been done, and gives their numbers.
    #[inline]
    pub fn expand(&mut self, node: usize, floor: &Floor) -> Range<usize> {
        if self.spans[node].is_none() {
            let (state, first, mut steps, mut count) =
                (self.nodes.states()[node], self.edges.len(), [None; 8], 0);
            self.space.steps(state, false, |step| (steps[count], count) = (Some(step), count + 1));
            for step in steps.into_iter().flatten() {
                let fresh = self.rolls.len() as u32;
                let roll = *self
                    .numbers
                    .entry(([state.cell, state.rest, step.from], step.direction))
                    .or_insert(fresh);
                if roll == fresh {
                    self.rolls.push(self.roll(state, step, floor));
                }
                let to = self.node(step.to) as u32;
                self.edges.push(Edge { to, roll });
            }
            self.spans[node] = Some([first, self.edges.len()].map(|end| end as u32));
        }
        self.span(node)
    }

    fn roll(&self, from: CompactState, step: Transition, floor: &Floor) -> Roll {
        let (level, encoding) = (&self.level, self.space.encoding());
        let mover = encoding.mover(from, step);
        let (left, landed) =
            (mover.footprint(), mover.landing(level, step.direction).unwrap_or(mover.footprint()));
        let arrived = step.via.into_iter().flat_map(|_| encoding.piece(step.to).cells());
        let mut gems =
            Vec::from_iter(landed.cells().chain(arrived).filter_map(|at| self.gems.binary_search(&at).ok()));
        gems.sort_unstable();
        gems.dedup();
        let cells = |rect: Rect| rect.cells().filter_map(|at| floor.number(at)).collect();
        let [stood, stands] = [left, landed].map(|rect| mover.would_stand(level, rect));
        Roll { step, gems, landed: cells(landed), stands, left: cells(left), stood }
    }

    #[inline]
    pub fn span(&self, node: usize) -> Range<usize> {
        self.spans[node].map_or(0..0, |[first, end]| first as usize..end as usize)
    }

    /// Where each edge from a node leads, and by which roll.
    #[inline]
    pub fn edges_of(&self, node: usize) -> impl Iterator<Item = (usize, &Roll)> {
        self.edges[self.span(node)].iter().map(|edge| (edge.to as usize, &self.rolls[edge.roll as usize]))
    }

    /// Expands every node. Says whether it could, without finding more than `most` or filling the memory.
    pub fn fill(&mut self, most: usize, floor: &Floor, meter: Meter<'_>) -> Result<bool, Limit> {
        while self.filled < self.nodes.len() && self.nodes.len() <= most {
            if self.filled % 256 == 255 && meter.check().map(|()| self.bytes())? > meter.memory() / 4 {
                break;
            }
            self.expand(self.filled, floor);
            self.filled += 1;
        }
        Ok(self.filled == self.nodes.len())
    }

    /// For each node of a filled graph, those with an edge to it.
    pub fn reversed(&self) -> Adjacency {
        let mut forward = Adjacency { starts: vec![0], items: Vec::with_capacity(self.edges.len()) };
        for node in 0..self.nodes.len() {
            forward.items.extend(self.edges[self.span(node)].iter().map(|edge| edge.to));
            forward.starts.push(forward.items.len() as u32);
        }
        forward.reversed()
    }

    pub fn bytes(&self) -> usize {
        let lists =
            size_of_val(&self.spans[..]) + size_of_val(&self.edges[..]) + 2 * size_of_val(&self.rolls[..]);
        self.level.terrain().bytes() + self.space.bytes() + 2 * self.nodes.bytes() + lists
    }
}
