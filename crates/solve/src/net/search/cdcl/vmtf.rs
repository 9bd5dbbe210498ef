//! Variable move-to-front (VMTF) branching: decide next the edge that was in a conflict most recently.

use super::trail::Trail;

/// A list of all edges, to whose front an edge can be moved in constant time.
pub(super) struct Vmtf {
    /// A ring of the edges and one more entry, `end`, that marks where it starts.
    next: Vec<u32>,
    previous: Vec<u32>,
    end: u32,
    /// Falls along the list.
    ranks: Vec<u64>,
    /// Every edge before this one is assigned.
    cursor: u32,
}

impl Vmtf {
    pub fn new(edges: usize) -> Self {
        let end = edges as u32;
        Self {
            next: (1..=end).chain([0]).collect(),
            previous: [end].into_iter().chain(0..end).collect(),
            end,
            ranks: (0..=u64::from(end)).rev().collect(),
            cursor: 0,
        }
    }

    pub fn first_unassigned(&mut self, trail: &Trail) -> Option<u32> {
        while self.cursor != self.end && trail.value(self.cursor as usize).is_some() {
            self.cursor = self.next[self.cursor as usize];
        }
        (self.cursor != self.end).then_some(self.cursor)
    }

    /// To be called for each edge that loses its value.
    pub fn release(&mut self, edge: usize) {
        if self.ranks[edge] > self.ranks[self.cursor as usize] {
            self.cursor = edge as u32;
        }
    }

    /// Moves edges to the front, keeping their order among themselves.
    pub fn promote(&mut self, edges: &mut [u32], trail: &Trail) {
        edges.sort_unstable_by_key(|&edge| self.ranks[edge as usize]);
        for &edge in &*edges {
            let rank = self.ranks[self.next[self.end as usize] as usize] + 1;
            let (before, after) = (self.previous[edge as usize], self.next[edge as usize]);
            if self.cursor == edge {
                self.cursor = after;
            }
            self.link(before, after);
            self.link(edge, self.next[self.end as usize]);
            self.link(self.end, edge);
            self.ranks[edge as usize] = rank;
            if trail.value(edge as usize).is_none() {
                self.cursor = edge;
            }
        }
    }

    fn link(&mut self, before: u32, after: u32) {
        self.next[before as usize] = after;
        self.previous[after as usize] = before;
    }
}
