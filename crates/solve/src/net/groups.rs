//! Groups of tiles that are known to be joined.

use std::ops::{Deref, DerefMut};

use super::links::Links;
use super::tile::sides_in;
use crate::grid::sets::Sets;

/// A group's value is the number of its pipes that are not joined yet. With none, it can never grow.
pub(super) struct Groups(Sets<u32>);

impl Deref for Groups {
    type Target = Sets<u32>;

    fn deref(&self) -> &Sets<u32> {
        &self.0
    }
}

impl DerefMut for Groups {
    fn deref_mut(&mut self) -> &mut Sets<u32> {
        &mut self.0
    }
}

impl Groups {
    /// Each tile alone, with so many pipes.
    pub(super) fn new(pipes: impl Iterator<Item = u32>) -> Self {
        Self(Sets::new(pipes))
    }

    pub(super) fn spare_pipes(&self, root: u32) -> u32 {
        self.value(root)
    }

    /// Joins two roots, or one to itself, by a pipe from each, and returns the one that stays a root.
    pub(super) fn merge(&mut self, a: u32, b: u32) -> u32 {
        let pipes = self.value(a) + if a == b { 0 } else { self.value(b) };
        self.join(a, b, pipes.saturating_sub(2))
    }

    /// The groups of a tile and of its neighbours across some sides.
    #[inline]
    pub(super) fn around(&mut self, links: &Links, at: u32, sides: u8) -> Surroundings<'_> {
        let (mut beyond, mut inward) = ([0; 8], 0);
        for side in sides_in(sides) {
            let next = links.beyond(at, side);
            inward |= u8::from(next == at) << side;
            beyond[usize::from(side % 8)] = self.find(next);
        }
        Surroundings {
            own: self.find(at),
            beyond,
            inward,
            allows_loops: links.rule.allows_loops(),
            groups: self,
        }
    }
}

/// Judges the ways in which one tile could join its neighbours.
pub(super) struct Surroundings<'a> {
    groups: &'a Groups,
    own: u32,
    beyond: [u32; 8],
    /// The sides that lead back to the tile itself.
    inward: u8,
    allows_loops: bool,
}

impl Surroundings<'_> {
    /// A quick test that no way to lay so many `pipes` on these sides closes a loop or finishes a group.
    #[inline]
    pub fn are_harmless(&self, sides: u8, pipes: u32) -> bool {
        let is_last = |side: &u8| self.groups.spare_pipes(self.beyond[usize::from(*side)]) == 1;
        !self.allows_loops
            && self.looping_sides(sides).is_none()
            && (self.groups.spare_pipes(self.own) != pipes
                || (sides_in(sides).filter(is_last).count() as u32) < pipes)
    }

    /// One or two of these sides that would close a loop against the rule, as a mask.
    pub fn looping_sides(&self, sides: u8) -> Option<u8> {
        if self.allows_loops {
            return None;
        }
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
        if self.allows_loops {
            let all = [self.own].into_iter().chain(roots);
            let distinct = all
                .clone()
                .zip(0..)
                .filter(|&(root, place)| !all.clone().take(place).any(|other| other == root));
            let spare: u32 = distinct.clone().map(|(root, _)| self.groups.spare_pipes(root)).sum();
            let used = sides.count_ones() + (sides & !self.inward).count_ones();
            return (spare == used).then(|| distinct.map(|(root, _)| self.groups.size(root)).sum());
        }
        let finished = self.groups.spare_pipes(self.own) == sides.count_ones()
            && roots.clone().all(|root| self.groups.spare_pipes(root) == 1);
        finished.then(|| roots.chain([self.own]).map(|root| self.groups.size(root)).sum())
    }
}
