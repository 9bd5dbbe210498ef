//! The propagator for loops and closed-off groups. It says which edges are to blame.

use super::trail::{Literal, Trail};
use crate::net::groups::Groups;
use crate::net::search::parts::Part;

const NO_EDGE: u32 = u32::MAX;

pub(super) struct Connectivity {
    /// The two groups beside each edge.
    ends: Vec<[u32; 2]>,
    edges_at: Vec<Vec<u32>>,
    joined: Groups,
    /// Where loops are forbidden, the pipes laid so far form a forest. This is each group's edge toward the root of its tree.
    toward_root: Vec<u32>,
    /// Each pipe laid, after its place on the trail.
    laid: Vec<(usize, u32)>,
    /// How much of the trail has been read.
    read: usize,
    marked: Vec<bool>,
    allows_loops: bool,
}

impl Connectivity {
    pub fn new(part: &Part) -> Self {
        let ends = part.groups_beside_edges();
        let mut edges_at = vec![Vec::new(); part.pipes.len()];
        for (groups, edge) in ends.iter().zip(0..) {
            groups.iter().for_each(|&group| edges_at[group as usize].push(edge));
        }
        let mut joined = Groups::new(part.pipes.iter().copied());
        joined.record(true);
        let (toward_root, marked) = (vec![NO_EDGE; edges_at.len()], vec![false; edges_at.len()]);
        Self {
            ends,
            edges_at,
            joined,
            toward_root,
            laid: Vec::new(),
            read: 0,
            marked,
            allows_loops: part.rule.allows_loops(),
        }
    }

    /// Lays the new pipes of a trail on which every tile has had its say. Fails with a false clause.
    pub fn follow(&mut self, trail: &Trail) -> Result<(), Vec<Literal>> {
        while let Some(&literal) = trail.literals.get(self.read) {
            if literal.is_pipe() {
                self.lay(literal.edge() as u32, trail)?;
            }
            self.read += 1;
        }
        Ok(())
    }

    /// Forgets all but the start of the trail.
    pub fn rewind(&mut self, kept: usize) {
        self.read = self.read.min(kept);
        while let Some((_, edge)) = self.laid.pop_if(|&mut (place, _)| place >= kept) {
            for group in self.ends[edge as usize] {
                if self.toward_root[group as usize] == edge {
                    self.toward_root[group as usize] = NO_EDGE;
                }
            }
        }
        self.joined.undo_to(self.laid.len());
    }

    fn lay(&mut self, edge: u32, trail: &Trail) -> Result<(), Vec<Literal>> {
        let [a, b] = self.ends[edge as usize];
        let (root_a, root_b) = (self.joined.find(a), self.joined.find(b));
        if root_a == root_b && !self.allows_loops {
            return Err(self
                .path(a, b)
                .into_iter()
                .chain([edge])
                .map(|edge| Literal::new(edge, false))
                .collect());
        }
        let of_both = |of: fn(&Groups, u32) -> u32| {
            of(&self.joined, root_a) + if root_a == root_b { 0 } else { of(&self.joined, root_b) }
        };
        if of_both(Groups::spare_pipes) == 2
            && (of_both(|groups, root| groups.size(root)) as usize) < self.edges_at.len()
        {
            return Err(self.way_out(a, trail));
        }
        let smaller = if self.joined.merge(root_a, root_b) == root_a { b } else { a };
        if !self.allows_loops {
            self.hang(smaller, edge);
        }
        self.laid.push((self.read, edge));
        Ok(())
    }

    fn other_end(&self, edge: u32, group: u32) -> u32 {
        let [a, b] = self.ends[edge as usize];
        a ^ b ^ group
    }

    /// Turns a group's tree round so that it hangs from `edge`.
    fn hang(&mut self, mut group: u32, mut edge: u32) {
        loop {
            edge = std::mem::replace(&mut self.toward_root[group as usize], edge);
            if edge == NO_EDGE {
                return;
            }
            group = self.other_end(edge, group);
        }
    }

    /// The edges between two groups of one tree. Both ends climb in turn, so a short path is found quickly.
    fn path(&mut self, a: u32, b: u32) -> Vec<u32> {
        if a == b {
            return Vec::new();
        }
        let mut climbs = [vec![a], vec![b]];
        (self.marked[a as usize], self.marked[b as usize]) = (true, true);
        let mut tops = [a, b];
        let mut turn = 0;
        let meeting = loop {
            turn ^= 1;
            let edge = self.toward_root[tops[turn] as usize];
            if edge != NO_EDGE {
                tops[turn] = self.other_end(edge, tops[turn]);
                if std::mem::replace(&mut self.marked[tops[turn] as usize], true) {
                    break tops[turn];
                }
                climbs[turn].push(tops[turn]);
            }
        };
        climbs.iter().flatten().for_each(|&group| self.marked[group as usize] = false);
        let below = climbs.iter().flat_map(|climb| climb.iter().take_while(|&&group| group != meeting));
        below.map(|&group| self.toward_root[group as usize]).collect()
    }

    /// The clause that some pipe leaves a closed-off set of groups. It holds however the set is wired inside.
    fn way_out(&mut self, start: u32, trail: &Trail) -> Vec<Literal> {
        let mut inside = vec![start];
        self.marked[start as usize] = true;
        let mut gaps = Vec::new();
        let mut done = 0;
        while let Some(&group) = inside.get(done) {
            for &edge in &self.edges_at[group as usize] {
                let other = self.other_end(edge, group);
                if trail.value(edge as usize) != Some(true) {
                    gaps.push((edge, other));
                } else if !std::mem::replace(&mut self.marked[other as usize], true) {
                    inside.push(other);
                }
            }
            done += 1;
        }
        gaps.retain(|&(_, other)| !self.marked[other as usize]);
        inside.iter().for_each(|&group| self.marked[group as usize] = false);
        gaps.into_iter().map(|(edge, _)| Literal::new(edge, true)).collect()
    }
}
