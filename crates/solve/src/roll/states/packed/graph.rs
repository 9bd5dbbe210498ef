//! A graph in which a node is up to 512 states, and an edge moves many of them at once.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::lanes::{EMPTY, FULL, Lane, Shift};
use crate::machine::vector::Plane;
use crate::roll::states::CompactState;
use crate::roll::states::store::Store;

/// What the states of a node have in common. The layout decides what its fields mean.
pub(super) type Key = CompactState;

/// The number of a plane in [`Masks`].
pub(super) type Mask = u32;
pub(super) const NO_LANES: Mask = 0;
pub(super) const ALL_LANES: Mask = 1;

/// Sets of lanes. Few are different, so each is stored once.
pub(super) struct Masks {
    pub(super) planes: Vec<Plane>,
    numbers: HashTable<Mask>,
}

impl Masks {
    fn new() -> Self {
        let mut masks = Self { planes: Vec::new(), numbers: HashTable::new() };
        for plane in [EMPTY, FULL] {
            masks.number(plane);
        }
        masks
    }

    pub(super) fn get(&self, mask: Mask) -> Plane {
        self.planes[mask as usize]
    }

    pub(super) fn number(&mut self, plane: Plane) -> Mask {
        let (planes, hash) = (&self.planes, |plane: &Plane| FixedState::default().hash_one(plane));
        let entry = self.numbers.entry(
            hash(&plane),
            |&n| planes[n as usize] == plane,
            |&n| hash(&planes[n as usize]),
        );
        let number = *entry.or_insert(planes.len() as Mask).get();
        if number as usize == planes.len() {
            self.planes.push(plane);
        }
        number
    }
}

/// Every lane, once shifted, goes to `node` if it is in `mask`.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    pub(super) node: u32,
    pub(super) mask: Mask,
    pub(super) shift: Shift,
}

/// An edge for a single lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Hop {
    pub(super) node: u32,
    pub(super) from: Lane,
    pub(super) to: Lane,
}

#[derive(Clone, Default)]
pub(super) struct Span {
    pub(super) edges: Range<u32>,
    pub(super) hops: Range<u32>,
}

/// The ways out of each node.
#[derive(Default)]
pub struct Links {
    pub(super) spans: Vec<Span>,
    pub(super) edges: Vec<Edge>,
    pub(super) hops: Vec<Hop>,
}

impl Links {
    #[inline(always)]
    pub(super) fn of(&self, node: usize) -> (&[Edge], &[Hop]) {
        let Span { edges, hops } = &self.spans[node];
        (
            &self.edges[edges.start as usize..edges.end as usize],
            &self.hops[hops.start as usize..hops.end as usize],
        )
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.spans[..]) + size_of_val(&self.edges[..]) + size_of_val(&self.hops[..])
    }

    /// Spans with room for the ways into each node, and as yet empty.
    fn room_for_reverse(&self) -> Vec<Span> {
        let mut spans = vec![Span::default(); self.spans.len()];
        self.edges.iter().for_each(|edge| spans[edge.node as usize].edges.end += 1);
        self.hops.iter().for_each(|hop| spans[hop.node as usize].hops.end += 1);
        let (mut edges, mut hops) = (0, 0);
        for span in &mut spans {
            let empty = Span { edges: edges..edges, hops: hops..hops };
            (edges, hops) = (edges + span.edges.end, hops + span.hops.end);
            *span = empty;
        }
        spans
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The lanes that are states.
    pub(super) rests: Mask,
    /// Those that are won.
    pub(super) wins: Mask,
    /// One more than the depth at which something first arrived. It is 0 until the node has its links.
    pub(super) born: u32,
}

pub(super) struct Graph {
    pub(super) keys: Store,
    pub(super) nodes: Vec<Node>,
    pub(super) links: Links,
    pub(super) masks: Masks,
    /// Nodes with lanes from which the box rolls onto a splitter.
    pub(super) by_splitters: Vec<(u32, Mask)>,
}

impl Graph {
    pub(super) fn new() -> Self {
        let keys = Store::with_capacity(256);
        Self {
            keys,
            nodes: Vec::new(),
            links: Links::default(),
            masks: Masks::new(),
            by_splitters: Vec::new(),
        }
    }

    pub(super) fn key(&self, node: usize) -> Key {
        self.keys.states()[node]
    }

    /// The node with a key, which is added if it is new.
    pub(super) fn node(&mut self, key: Key) -> u32 {
        let node = self.keys.number(key);
        if node == self.nodes.len() {
            self.nodes.push(Node::default());
            self.links.spans.push(Span::default());
        }
        node as u32
    }

    /// Gives a node the edges and hops that `link` adds.
    pub(super) fn link(&mut self, node: usize, link: impl FnOnce(&mut Self) -> Node) {
        let (edges, hops) = (self.links.edges.len() as u32, self.links.hops.len() as u32);
        self.nodes[node] = link(self);
        self.links.spans[node] =
            Span { edges: edges..self.links.edges.len() as u32, hops: hops..self.links.hops.len() as u32 };
    }

    pub(super) fn add_edge(&mut self, to: Key, shift: Shift, mask: Mask) {
        let node = self.node(to);
        self.links.edges.push(Edge { node, mask, shift });
    }

    pub(super) fn add_hop(&mut self, from: Lane, (key, to): (Key, Lane)) {
        let node = self.node(key);
        self.links.hops.push(Hop { node, from, to });
    }

    /// Turns every edge and hop round.
    pub(super) fn reverse(&mut self) {
        let old = &self.links;
        let (edges, hops) = (vec![Edge::default(); old.edges.len()], vec![Hop::default(); old.hops.len()]);
        let mut new = Links { spans: old.room_for_reverse(), edges, hops };
        for node in 0..old.spans.len() as u32 {
            let (edges, hops) = old.of(node as usize);
            for edge in edges {
                let (end, shift) = (&mut new.spans[edge.node as usize].edges.end, edge.shift.reversed());
                let mask = if edge.mask == ALL_LANES {
                    ALL_LANES
                } else {
                    self.masks.number(shift.of(self.masks.get(edge.mask)))
                };
                new.edges[*end as usize] = Edge { node, mask, shift };
                *end += 1;
            }
            for hop in hops {
                let end = &mut new.spans[hop.node as usize].hops.end;
                new.hops[*end as usize] = Hop { node, from: hop.to, to: hop.from };
                *end += 1;
            }
        }
        self.links = new;
    }

    pub(super) fn bytes(&self) -> usize {
        // Edges, hops and rows of nodes are numbered in 32 bits.
        if self.links.edges.len().max(self.links.hops.len()) > 1 << 31 || self.nodes.len() > 1 << 27 {
            return usize::MAX / 2;
        }
        let masks = size_of_val(&self.masks.planes[..]) + self.masks.numbers.allocation_size();
        self.keys.bytes() + size_of_val(&self.nodes[..]) + self.links.bytes() + masks
    }
}
