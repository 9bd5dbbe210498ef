//! A random network that spans the grid, and small changes to it that keep it a tree.

use rand::RngExt;

use crate::Limit;
use crate::grid::sides_in;
use crate::net::links::Links;
use crate::net::work::WorkMeter;
use crate::seed::Random;

/// The `upward` side of the root.
const NO_SIDE: u8 = u8::MAX;
/// How many tiles are tried for one rewiring.
const WANDER: u32 = 6;

pub(super) struct Tree<'a> {
    links: &'a Links,
    pub masks: Vec<u8>,
    /// Each tile's side toward the root.
    upward: Vec<u8>,
    /// The last climb that passed each tile.
    footprints: Vec<u64>,
    climbs: u64,
}

impl<'a> Tree<'a> {
    /// Grows from one cell, each time through a random side of the network so far.
    pub fn grow(links: &'a Links, random: &mut Random, work: &mut WorkMeter) -> Result<Self, Limit> {
        let cells = links.cells() as usize;
        let mut tree = Self {
            links,
            masks: vec![0; cells],
            upward: vec![NO_SIDE; cells],
            footprints: vec![0; cells],
            climbs: 0,
        };
        let drawn = random.random_range(0..links.cells());
        let root =
            (drawn..links.cells()).chain(0..drawn).find(|&at| links.passable(at) != 0).unwrap_or(drawn);
        let mut frontier = Vec::from_iter(sides_in(links.passable(root)).map(|side| (root, side)));
        // Sides of tiles that have pipes enough, used only if some cell can be reached in no other way.
        let mut reserve = Vec::new();
        loop {
            work.step()?;
            let picked = take_any(&mut frontier, random);
            let Some((at, side)) = picked.or_else(|| reserve.pop()) else { return Ok(tree) };
            let (beyond, back) = links.across(at, side);
            if tree.masks[beyond as usize] != 0 {
                continue;
            }
            if picked.is_some() && tree.is_full(at) {
                reserve.push((at, side));
                continue;
            }
            tree.flip(at, side);
            tree.upward[beyond as usize] = back;
            let is_free = |&side: &u8| tree.masks[links.beyond(beyond, side) as usize] == 0;
            frontier.extend(sides_in(links.passable(beyond)).filter(is_free).map(|side| (beyond, side)));
        }
    }

    /// Rewires at a tile, or close by if it is hemmed in. Gives the three tiles that changed.
    pub fn rewire_near(
        &mut self,
        mut at: u32,
        random: &mut Random,
        work: &mut WorkMeter,
    ) -> Result<Option<[u32; 3]>, Limit> {
        for _ in 0..WANDER {
            if let Some(changed) = self.rewire(at, random, work)? {
                return Ok(Some(changed));
            }
            let mut neighbours = Vec::from_iter(self.links.neighbours(at, self.links.passable(at)));
            at = take_any(&mut neighbours, random).unwrap_or(at);
        }
        Ok(None)
    }

    /// Lays a new pipe from a tile, and takes one out of the loop that this closes, if there is room.
    fn rewire(
        &mut self,
        at: u32,
        random: &mut Random,
        work: &mut WorkMeter,
    ) -> Result<Option<[u32; 3]>, Limit> {
        let mut sides = Vec::from_iter(sides_in(self.links.passable(at) & !self.masks[at as usize]));
        sides.retain(|&side| self.links.beyond(at, side) != at);
        while let Some(side) = take_any(&mut sides, random) {
            let (beyond, back) = self.links.across(at, side);
            let mut moves = [(at, side, beyond), (beyond, back, at)];
            if random.random() {
                moves.reverse();
            }
            let meeting = self.common_ancestor(at, beyond, work)?;
            // A tile can hang from any neighbour that does not hang from it.
            if let Some((child, side, parent)) =
                moves.into_iter().find(|&(child, _, parent)| child != meeting && !self.is_full(parent))
            {
                let former = self.links.beyond(child, self.upward[child as usize]);
                self.flip(child, self.upward[child as usize]);
                self.flip(child, side);
                self.upward[child as usize] = side;
                return Ok(Some([child, parent, former]));
            }
        }
        Ok(None)
    }

    /// A cross looks the same every way round, and crowded tiles are hard to read.
    fn is_full(&self, at: u32) -> bool {
        let most = if self.links.shape(at).count() > 4 { 4 } else { 3 };
        self.masks[at as usize].count_ones() >= most
    }

    /// Lays the pipe across a side, or takes it out.
    fn flip(&mut self, at: u32, side: u8) {
        let (beyond, back) = self.links.across(at, side);
        self.masks[at as usize] ^= 1 << side;
        self.masks[beyond as usize] ^= 1 << back;
    }

    /// Both tiles climb in turn, so the cost is that of the path between them, however deep they are.
    fn common_ancestor(&mut self, a: u32, b: u32, work: &mut WorkMeter) -> Result<u32, Limit> {
        self.climbs += 1;
        (self.footprints[a as usize], self.footprints[b as usize]) = (self.climbs, self.climbs);
        let (mut climber, mut other) = (a, b);
        loop {
            work.step()?;
            if self.upward[climber as usize] != NO_SIDE {
                climber = self.links.beyond(climber, self.upward[climber as usize]);
                if std::mem::replace(&mut self.footprints[climber as usize], self.climbs) == self.climbs {
                    return Ok(climber);
                }
            }
            std::mem::swap(&mut climber, &mut other);
        }
    }
}

/// Removes a random item. The draw is a `u32`, so that it is the same on every platform.
pub(super) fn take_any<T>(items: &mut Vec<T>, random: &mut Random) -> Option<T> {
    (!items.is_empty()).then(|| items.swap_remove(random.random_range(0..items.len() as u32) as usize))
}
