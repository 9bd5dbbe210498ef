//! The lanes that have just arrived at each node, and one pass that sends them all on.

use super::graph::Graph;
use super::lanes::{self, EMPTY};
use crate::machine::Pages;
use crate::machine::vector::{Instructions, Kernel, Plane, Vector};

/// So few nodes are at hand in any order.
const CACHED_NODES: usize = 1 << 11;

/// Two bits for each state of a node, which a [`Filter`] uses as it likes.
pub(super) type Marks = [Plane; 2];

/// Decides which of the lanes that have arrived at a node go on.
pub(super) trait Filter {
    /// It must be `#[inline(always)]`. It leaves in `arrived` only what is to be offered again.
    fn keep(
        &mut self,
        v: impl Vector,
        graph: &Graph,
        node: usize,
        arrived: &mut Plane,
        marks: &mut Marks,
    ) -> Plane;
}

pub(super) struct Frontier {
    instructions: Instructions,
    /// A pass reads one and fills the other.
    arrivals: [Pages<Plane>; 2],
    pub(super) marks: Pages<Marks>,
    /// For each node, the last pass in which it was queued.
    queued: Vec<u32>,
    pass: u32,
    /// Which arrivals this pass fills. Where depths do not matter it reads the same ones, and so gets further.
    filled: usize,
    is_layered: bool,
    /// The nodes at which something has arrived are the first `waiting` of these.
    queue: Vec<u32>,
    waiting: usize,
    /// How many edges and hops all passes have followed.
    pub(super) followed: u64,
}

impl Frontier {
    pub(super) fn new(instructions: Instructions, is_layered: bool) -> Self {
        let (arrivals, marks) = ([Pages::zeroed(64), Pages::zeroed(64)], Pages::zeroed(64));
        let (queued, queue) = (Vec::new(), Vec::new());
        Self {
            instructions,
            arrivals,
            marks,
            queued,
            pass: 1,
            filled: 0,
            is_layered,
            queue,
            waiting: 0,
            followed: 0,
        }
    }

    pub(super) fn make_room(&mut self, nodes: usize, memory: usize) {
        self.arrivals.iter_mut().for_each(|arrivals| arrivals.grow(self.queued.len(), nodes, memory / 4));
        self.marks.grow(self.queued.len(), nodes, memory / 2);
        self.queued.resize(nodes, 0);
        self.queue.resize(nodes + 1, 0);
    }

    pub(super) fn bytes_for(nodes: usize) -> usize {
        nodes * (2 * size_of::<Plane>() + size_of::<Marks>() + 3 * size_of::<u32>())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting == 0
    }

    /// Has lanes arrive at a node for the next pass.
    pub(super) fn add(&mut self, node: usize, lanes: Plane) {
        let arrivals = &mut self.arrivals[self.filled][node];
        arrivals.0.iter_mut().zip(lanes.0).for_each(|(row, more)| *row |= more);
        if std::mem::replace(&mut self.queued[node], self.pass) != self.pass {
            self.queue[self.waiting] = node as u32;
            self.waiting += 1;
        }
    }

    /// Takes all that is waiting for the next pass, and chooses how the passes after it go.
    pub(super) fn drain(&mut self, is_layered: bool) -> Vec<(usize, Plane)> {
        let mut nodes = Vec::new();
        let read = self.begin_pass(&mut nodes);
        self.is_layered = is_layered;
        let take = |node| (node as usize, std::mem::replace(&mut self.arrivals[read][node as usize], EMPTY));
        nodes.into_iter().map(take).collect()
    }

    /// Gives the nodes that the pass must visit, and says which arrivals it reads.
    pub(super) fn begin_pass(&mut self, nodes: &mut Vec<u32>) -> usize {
        // In the order of their numbers, nodes are read from memory in a few long runs.
        if self.waiting > self.queued.len() / 32 && self.queued.len() > CACHED_NODES {
            let mut sorted = 0;
            for (&last, node) in self.queued.iter().zip(0..) {
                self.queue[sorted] = node;
                sorted += usize::from(last == self.pass);
            }
        }
        nodes.clear();
        nodes.extend(&self.queue[..self.waiting]);
        (self.waiting, self.pass) = (0, self.pass + 1);
        self.filled ^= usize::from(self.is_layered);
        self.filled ^ usize::from(self.is_layered)
    }

    pub(super) fn visit(&mut self, graph: &Graph, nodes: &[u32], filter: &mut impl Filter) {
        self.instructions.run(Visit { frontier: self, graph, nodes, filter });
    }
}

struct Visit<'a, S> {
    frontier: &'a mut Frontier,
    graph: &'a Graph,
    nodes: &'a [u32],
    filter: &'a mut S,
}

impl<S: Filter> Kernel for Visit<'_, S> {
    type Output = ();

    #[inline(always)]
    fn run(self, v: impl Vector) {
        let Self { frontier, graph, nodes, filter } = self;
        let (filled, pass, mut waiting) = (frontier.filled, frontier.pass, frontier.waiting);
        let (queued, queue) = (&mut frontier.queued[..], &mut frontier.queue[..]);
        let [first, second] = &mut frontier.arrivals;
        let (filled, other) = if filled == 0 { (first, second) } else { (second, first) };
        let (filled, other, marks) = (&mut filled[..], &mut other[..], &mut frontier.marks[..]);
        let mut followed = 0;
        for &node in nodes {
            let arrived =
                if frontier.is_layered { &mut other[node as usize] } else { &mut filled[node as usize] };
            let mut fresh = filter.keep(v, graph, node as usize, arrived, &mut marks[node as usize]);
            if v.is_empty(fresh) {
                continue;
            }
            // Where depths do not matter, a cube walks as far as it can before anything else moves.
            if let Some(walk) = graph.links.walk(node as usize).filter(|_| !frontier.is_layered) {
                let mut last = fresh;
                while !v.is_empty(last) {
                    *arrived = graph.follow(v, walk, last);
                    last = filter.keep(v, graph, node as usize, arrived, &mut marks[node as usize]);
                    fresh = v.or(fresh, last);
                }
            }
            // Without branches: which edges carry anything is as good as random.
            let mut enqueue = |node: u32, is_reached: bool| {
                let last = &mut queued[node as usize];
                let is_new = is_reached & (*last != pass);
                *last = std::hint::select_unpredictable(is_new, pass, *last);
                queue[waiting] = node;
                waiting += usize::from(is_new);
            };
            let (edges, hops) = graph.links.from(v, node as usize, fresh);
            followed += edges.len() + hops.len() / 4;
            for edge in edges {
                let moved = graph.follow(v, edge, fresh);
                let arrivals = &mut filled[edge.node as usize];
                *arrivals = v.or(*arrivals, moved);
                enqueue(edge.node, !v.is_empty(moved));
            }
            for hop in hops {
                if lanes::has(&fresh, hop.from) {
                    lanes::insert(&mut filled[hop.node as usize], hop.to);
                    enqueue(hop.node, true);
                }
            }
        }
        (frontier.waiting, frontier.followed) = (waiting, frontier.followed + followed as u64);
    }
}
