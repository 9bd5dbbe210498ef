//! Relaxes a part to a minimum-cost flow: each tile keeps its number of pipes, but may bend them.
//!
//! On square cells that is exact but for the straights. It needs tiles of two colours, as on a chessboard.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::parts::{Part, PartTile};
use crate::Limit;
use crate::net::tile::sides_in;
use crate::net::work::WorkMeter;

pub(super) enum Relaxed {
    /// The tiles cannot be given two colours.
    Unfit,
    /// Not even bent pipes can all be joined.
    Impossible,
    Flow(Flow),
}

pub(super) struct Flow {
    /// Whether a pipe crosses each edge.
    pub pipes: Vec<bool>,
    /// What the first tile of each edge pays the second for a pipe, so that each is content with the flow.
    pub fees: Vec<i64>,
}

/// Some sides of one tile, and how many more pipes they must carry.
#[derive(Clone, Default)]
struct Hub {
    is_black: bool,
    edges: Vec<u32>,
    wanted: u32,
    potential: i64,
}

/// Black first, then white.
#[derive(Clone, Copy, Default)]
struct Joint {
    hubs: [usize; 2],
    prices: [i64; 2],
    is_used: bool,
}

struct FlowNetwork {
    hubs: Vec<Hub>,
    joints: Vec<Joint>,
    /// For each hub that the current search has settled, its distance and the edge that led there.
    settled: Vec<Option<(i64, u32)>>,
}

/// `cost` is that of a tile's lying some way, and must be even.
pub(super) fn relax(
    part: &Part,
    cost: impl Fn(&PartTile, u8) -> i64,
    work: &mut WorkMeter,
) -> Result<Relaxed, Limit> {
    let Some(is_black) = colours(part) else { return Ok(Relaxed::Unfit) };
    let (mut hubs, mut joints) = (Vec::new(), vec![Joint::default(); part.edges.len()]);
    for (tile, &is_black) in part.tiles.iter().zip(&is_black) {
        work.step()?;
        for sides in hubs_of(tile) {
            let wanted = (tile.options.first() & sides).count_ones();
            let edges = Vec::from_iter(sides_in(sides).map(|side| tile.edges[usize::from(side)]));
            for (side, &edge) in sides_in(sides).zip(&edges) {
                let least =
                    |pipe| tile.options.with_side(side, pipe).masks().map(|mask| cost(tile, mask)).min();
                let (joint, end) = (&mut joints[edge as usize], usize::from(!is_black));
                joint.hubs[end] = hubs.len();
                joint.prices[end] = match wanted + 1 == sides.count_ones() && wanted > 1 {
                    true => -least(false).unwrap_or(0),
                    false => least(true).unwrap_or(0) / i64::from(wanted.max(1)),
                };
            }
            hubs.push(Hub { is_black, edges, wanted, potential: 0 });
        }
    }
    let mut matching = FlowNetwork { settled: vec![None; hubs.len()], hubs, joints };
    if !matching.fill(work)? {
        return Ok(Relaxed::Impossible);
    }
    let fee = |(joint, tiles): (&Joint, &[u32; 2])| {
        let from_black = joint.prices[1] - matching.hubs[joint.hubs[1]].potential;
        if is_black[tiles[0] as usize] { from_black } else { -from_black }
    };
    Ok(Relaxed::Flow(Flow {
        pipes: matching.joints.iter().map(|joint| joint.is_used).collect(),
        fees: matching.joints.iter().zip(&part.edges).map(fee).collect(),
    }))
}

fn colours(part: &Part) -> Option<Vec<bool>> {
    let (mut colours, mut stack) = (vec![None; part.tiles.len()], Vec::new());
    for first in 0..part.tiles.len() {
        stack.extend(colours[first].is_none().then_some((first, true)));
        while let Some((index, colour)) = stack.pop() {
            match colours[index].replace(colour) {
                Some(known) if known == colour => {}
                Some(_) => return None,
                None => stack.extend(sides_in(part.tiles[index].undecided).map(|side| {
                    let [a, b] = part.edges[part.tiles[index].edges[usize::from(side)] as usize];
                    ((a ^ b) as usize ^ index, !colour)
                })),
            }
        }
    }
    colours.into_iter().collect()
}

/// An elbow has one pipe along each axis, whichever way it lies.
fn hubs_of(tile: &PartTile) -> impl Iterator<Item = u8> + use<> {
    let axis: u8 = sides_in(tile.undecided).step_by(2).map(|side| 1 << side).sum();
    let is_elbow = tile.options.masks().all(|mask| (mask & axis).is_power_of_two());
    let first = if is_elbow { axis } else { tile.undecided };
    [first, tile.undecided & !first].into_iter().filter(|&sides| sides != 0)
}

impl FlowNetwork {
    /// What an edge costs beyond the potentials: never under 0 while it is unused, nor over 0 while it is used.
    fn slack(&self, edge: u32) -> i64 {
        let Joint { hubs: [black, white], prices, .. } = self.joints[edge as usize];
        prices[0] + prices[1] - self.hubs[black].potential - self.hubs[white].potential
    }

    fn fill(&mut self, work: &mut WorkMeter) -> Result<bool, Limit> {
        let black = Vec::from_iter((0..self.hubs.len()).filter(|&hub| self.hubs[hub].is_black));
        for &hub in &black {
            self.hubs[hub].potential =
                self.hubs[hub].edges.iter().map(|&edge| self.slack(edge)).min().unwrap_or(0);
        }
        for hub in black {
            while self.hubs[hub].wanted > 0 {
                if !self.lay_one(hub, work)? {
                    return Ok(false);
                }
            }
        }
        Ok(self.hubs.iter().all(|hub| hub.wanted == 0))
    }

    /// Dijkstra's search to the nearest white hub that lacks a pipe. It touches nothing further off.
    fn lay_one(&mut self, start: usize, work: &mut WorkMeter) -> Result<bool, Limit> {
        // Among equal distances the earliest goes first, which keeps the search near its start.
        let (mut open, mut reached, mut pushed) =
            (BinaryHeap::from([Reverse((0, 0, start, 0))]), Vec::new(), 0_u64);
        let (mut end, length) = loop {
            work.step()?;
            let Some(Reverse((distance, _, at, by))) = open.pop() else { return Ok(false) };
            if self.settled[at].is_some() {
                continue;
            }
            self.settled[at] = Some((distance, by));
            reached.push(at);
            let hub = &self.hubs[at];
            if !hub.is_black && hub.wanted > 0 {
                break (at, distance);
            }
            for &edge in hub.edges.iter().filter(|&&edge| self.joints[edge as usize].is_used != hub.is_black)
            {
                let next = self.joints[edge as usize].hubs[usize::from(hub.is_black)];
                pushed += 1;
                open.push(Reverse((distance + self.slack(edge).abs(), pushed, next, edge)));
            }
        };
        self.hubs[start].wanted -= 1;
        self.hubs[end].wanted -= 1;
        while let Some((_, edge)) = self.settled[end].filter(|_| end != start) {
            let joint = &mut self.joints[edge as usize];
            joint.is_used ^= true;
            end ^= joint.hubs[0] ^ joint.hubs[1];
        }
        for at in reached {
            let gain = self.settled[at].take().map_or(0, |(distance, _)| length - distance);
            self.hubs[at].potential += if self.hubs[at].is_black { gain } else { -gain };
        }
        Ok(true)
    }
}
