//! A graph in which a node is up to 512 states, and an edge moves many of them at once.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::lanes::{EMPTY, FULL, Lane, Motion, row_and_column};
use crate::machine::vector::{Plane, Vector};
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

/// Every lane, once moved, goes to `node` if it is in `mask`. In a reversed graph the mask comes before the move.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    pub(super) node: u32,
    pub(super) mask: Mask,
    pub(super) motion: Motion,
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
    /// A bit for each row and for each column that a hop leaves from. Most visits can then skip the hops.
    rows: u16,
    columns: u32,
}

impl Span {
    fn cover(&mut self, lane: Lane) {
        let (row, col) = row_and_column(lane);
        (self.rows, self.columns) = (self.rows | 1 << row, self.columns | 1 << col);
    }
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
    fn of(&self, node: usize) -> (&[Edge], &[Hop]) {
        let Span { edges, hops, .. } = &self.spans[node];
        (
            &self.edges[edges.start as usize..edges.end as usize],
            &self.hops[hops.start as usize..hops.end as usize],
        )
    }

    /// The edge by which a cube walks within the node, if it has one. It comes first.
    #[inline(always)]
    pub(super) fn walk(&self, node: usize) -> Option<&Edge> {
        self.of(node)
            .0
            .first()
            .filter(|edge| edge.node as usize == node && matches!(edge.motion, Motion::Spread))
    }

    /// As [`of`](Self::of), but no hops if none is near these lanes.
    #[inline(always)]
    pub(super) fn from(&self, v: impl Vector, node: usize, lanes: Plane) -> (&[Edge], &[Hop]) {
        let (Span { rows, columns, .. }, (edges, hops)) = (&self.spans[node], self.of(node));
        (edges, if v.rows_within(lanes, *columns) & rows == 0 { &[] } else { hops })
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
            let empty = Span { edges: edges..edges, hops: hops..hops, rows: 0, columns: 0 };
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
    /// Nodes with lanes from which the box rolls onto a splitter or a teleporter.
    pub(super) by_flights: Vec<(u32, Mask)>,
    pub(super) is_reversed: bool,
    recent: [u32; 4],
}

impl Graph {
    pub(super) fn new() -> Self {
        let keys = Store::with_capacity(256);
        Self {
            keys,
            nodes: Vec::new(),
            links: Links::default(),
            masks: Masks::new(),
            by_flights: Vec::new(),
            is_reversed: false,
            recent: [0; 4],
        }
    }

    pub(super) fn key(&self, node: usize) -> Key {
        self.keys.states()[node]
    }

    /// The node with a key, which is added if it is new.
    #[inline]
    pub(super) fn node(&mut self, key: Key) -> u32 {
        // The links of one node mostly lead to the same few.
        let recent = &mut self.recent[key.rest as usize % 4];
        if self.keys.states().get(*recent as usize) == Some(&key) {
            return *recent;
        }
        let node = self.keys.number(key);
        *recent = node as u32;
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
        let (links, span) = (&self.links, Span::default());
        let mut span =
            Span { edges: edges..links.edges.len() as u32, hops: hops..links.hops.len() as u32, ..span };
        links.hops[hops as usize..].iter().for_each(|hop| span.cover(hop.from));
        self.links.spans[node] = span;
    }

    pub(super) fn add_edge(&mut self, to: Key, motion: Motion, mask: Mask) {
        let node = self.node(to);
        self.links.edges.push(Edge { node, mask, motion });
    }

    pub(super) fn add_hop(&mut self, from: Lane, (key, to): (Key, Lane)) {
        let node = self.node(key);
        self.links.hops.push(Hop { node, from, to });
    }

    #[inline(always)]
    pub(super) fn follow(&self, v: impl Vector, edge: &Edge, lanes: Plane) -> Plane {
        let mask = self.masks.planes[edge.mask as usize];
        if self.is_reversed {
            edge.motion.by(v, v.and(lanes, mask))
        } else {
            v.and(edge.motion.by(v, lanes), mask)
        }
    }

    /// Turns every edge and hop round.
    pub(super) fn reverse(&mut self) {
        let old = &self.links;
        let (edges, hops) = (vec![Edge::default(); old.edges.len()], vec![Hop::default(); old.hops.len()]);
        let mut new = Links { spans: old.room_for_reverse(), edges, hops };
        for node in 0..old.spans.len() as u32 {
            let (edges, hops) = old.of(node as usize);
            for edge in edges {
                let end = &mut new.spans[edge.node as usize].edges.end;
                new.edges[*end as usize] = Edge { node, motion: edge.motion.reversed(), ..*edge };
                *end += 1;
                if old.walk(node as usize).is_some_and(|walk| std::ptr::eq(walk, edge)) {
                    let Range { start, end } = new.spans[node as usize].edges;
                    new.edges.swap(start as usize, end as usize - 1);
                }
            }
            for hop in hops {
                new.spans[hop.node as usize].cover(hop.to);
                let end = &mut new.spans[hop.node as usize].hops.end;
                new.hops[*end as usize] = Hop { node, from: hop.to, to: hop.from };
                *end += 1;
            }
        }
        (self.links, self.is_reversed) = (new, true);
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
