//! Groups of tiles that are known to be joined: a union-find that can be undone.

use super::links::Links;
use super::tile::sides_in;

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    size: u32,
    /// At a root, the group's pipes that are not joined yet. With none, the group can never grow.
    spare: u32,
}

pub(super) struct Groups {
    nodes: Vec<Node>,
    /// The roots that were put under others since recording began.
    history: Option<Vec<u32>>,
}

impl Groups {
    /// Each member alone, given its number of pipes.
    pub fn new(pipes: impl Iterator<Item = u32>) -> Self {
        let nodes = pipes.zip(0..).map(|(spare, parent)| Node { parent, size: 1, spare }).collect();
        Self { nodes, history: None }
    }

    pub fn find(&mut self, member: u32) -> u32 {
        let mut root = member;
        while self.nodes[root as usize].parent != root {
            root = self.nodes[root as usize].parent;
        }
        // A shortcut would outlive the undoing of the merges that it skips.
        if self.history.is_none() {
            self.nodes[member as usize].parent = root;
        }
        root
    }

    pub fn size(&self, root: u32) -> u32 {
        self.nodes[root as usize].size
    }

    pub fn spare_pipes(&self, root: u32) -> u32 {
        self.nodes[root as usize].spare
    }

    /// Joins two roots by a pipe from each, and returns the one that stays a root: the larger.
    pub fn merge(&mut self, a: u32, b: u32) -> u32 {
        let (root, child) = if self.size(a) >= self.size(b) { (a, b) } else { (b, a) };
        let absorbed = self.nodes[child as usize];
        self.nodes[child as usize].parent = root;
        let node = &mut self.nodes[root as usize];
        node.size += absorbed.size;
        node.spare = (node.spare + absorbed.spare).saturating_sub(2);
        if let Some(history) = &mut self.history {
            history.push(child);
        }
        root
    }

    /// Starts or stops keeping what [`Self::undo_to`] needs.
    pub fn record(&mut self, on: bool) {
        self.history = on.then(Vec::new);
    }

    /// The number of merges that can be undone.
    pub fn merges(&self) -> usize {
        self.history.as_ref().map_or(0, Vec::len)
    }

    pub fn undo_to(&mut self, merges: usize) {
        let Some(history) = &mut self.history else { return };
        for child in history.drain(merges..).rev() {
            let absorbed = self.nodes[child as usize];
            self.nodes[child as usize].parent = child;
            let node = &mut self.nodes[absorbed.parent as usize];
            node.size -= absorbed.size;
            node.spare = node.spare + 2 - absorbed.spare;
        }
    }

    /// The groups of a tile and of its neighbours across some sides.
    pub fn around(&mut self, links: &Links, at: u32, sides: u8) -> Surroundings<'_> {
        let mut beyond = [0; 8];
        for side in sides_in(sides) {
            beyond[usize::from(side)] = self.find(links.beyond(at, side));
        }
        Surroundings { own: self.find(at), beyond, groups: self }
    }
}

/// Judges the ways in which one tile could join its neighbours.
pub(super) struct Surroundings<'a> {
    groups: &'a Groups,
    own: u32,
    beyond: [u32; 8],
}

impl Surroundings<'_> {
    /// One or two of these sides that would close a loop, as a mask.
    pub fn looping_sides(&self, sides: u8) -> Option<u8> {
        let root = |side: u8| self.beyond[usize::from(side)];
        sides_in(sides).find_map(|side| {
            if root(side) == self.own {
                return Some(1 << side);
            }
            let twin = sides_in(sides & ((1 << side) - 1)).find(|&earlier| root(earlier) == root(side))?;
            Some(1 << side | 1 << twin)
        })
    }

    /// The size of the group that joining these sides would make, if it would have no pipe to spare.
    pub fn finished_size(&self, sides: u8) -> Option<u32> {
        let roots = sides_in(sides).map(|side| self.beyond[usize::from(side)]);
        let finished = self.groups.spare_pipes(self.own) == sides.count_ones()
            && roots.clone().all(|root| self.groups.spare_pipes(root) == 1);
        finished.then(|| roots.chain([self.own]).map(|root| self.groups.size(root)).sum())
    }
}
