//! A pattern database for some of the gems: the fewest moves that collect any subset of them and end on the goal.
//!
//! It is the Held–Karp table of a travelling salesman. The cities are *landings*: the ways to come down on a gem.
//! Distances are those of the relaxed graph, so with every gem in the pattern and nothing else to change, it is exact.

use indexmap::IndexMap;

use super::graph::{Edge, NO_ROUTE, RelaxedGraph, Roll};
use crate::Limit;
use crate::budget::Meter;
use crate::roll::analysis::Adjacency;

/// Sums saturate here. Every real distance is cut to half of it, and so stays a lower bound.
const NEVER: i16 = i16::MAX;

/// Rolls that end in the same place and collect the same gems. Which bridges are there is left out.
#[derive(Default)]
struct Landing {
    gems: usize,
    from: Vec<u32>,
    to: Vec<u32>,
}

/// A choice of gems, and what its table would cost.
pub(super) struct Pattern {
    gems: Vec<usize>,
    landings: Vec<Landing>,
}

impl Pattern {
    /// `on_gems` are the edges that collect any gem, each with the node that it leaves.
    pub fn new(gems: Vec<usize>, graph: &RelaxedGraph, on_gems: &[(u32, Edge)]) -> Self {
        let mut landings = IndexMap::<_, Landing, foldhash::fast::FixedState>::default();
        let bits = |roll: &Roll| {
            roll.gems.iter().filter_map(|gem| Some(1 << gems.iter().position(|own| own == gem)?)).sum()
        };
        let collected: Vec<usize> = graph.rolls.iter().map(bits).collect();
        for &(from, Edge { to, roll }) in
            on_gems.iter().filter(|(_, edge)| collected[edge.roll as usize] != 0)
        {
            let (collected, state) = (collected[roll as usize], graph.nodes.states()[to as usize]);
            // A die's faces are in its setting.
            let rest = ((!state.is_split()).then_some(state.rest), graph.level.die().map(|_| state.setting));
            let landing =
                landings.entry((collected, graph.rolls[roll as usize].step.chosen, rest)).or_default();
            landing.gems = collected;
            landing.from.push(from);
            landing.to.push(to);
        }
        Self { gems, landings: landings.into_values().collect() }
    }

    pub fn bytes(&self, graph: &RelaxedGraph) -> u64 {
        2 * self.landings.len() as u64
            * ((1 << self.gems.len()) + graph.nodes.len() + self.landings.len()) as u64
    }

    /// About as long as a search takes for so many states.
    pub fn effort(&self, graph: &RelaxedGraph) -> u64 {
        let landings = self.landings.len() as u64;
        (((landings + 64) * landings) << self.gems.len()) / 4000 + landings * graph.edges.len() as u64 / 50
    }
}

pub(super) struct Tour {
    gems: Vec<usize>,
    /// How many landings there are, which is the length of a row.
    width: usize,
    /// By node: the moves up to each landing.
    to_landing: Vec<i16>,
    /// By the subset that is left before a landing: the moves after it. It is `NEVER` if it collects none of them.
    onward: Vec<i16>,
}

impl Tour {
    pub fn new(
        Pattern { gems, landings }: Pattern,
        back: &Adjacency,
        to_goal: &[u32],
        meter: Meter<'_>,
    ) -> Result<Self, Limit> {
        let (width, cut) = (landings.len(), |moves: u32| moves.min(NEVER as u32 / 2) as i16);
        let mut to_landing = vec![NEVER; to_goal.len() * width];
        for (number, landing) in landings.iter().enumerate() {
            meter.check()?;
            let distances = back.distances(landing.from.iter().copied(), meter)?.into_iter().enumerate();
            for (node, moves) in distances.filter(|&(_, moves)| moves != NO_ROUTE) {
                to_landing[node * width + number] = cut(moves + 1);
            }
        }
        let mut between = vec![NEVER; width * width];
        for (number, landing) in landings.iter().enumerate() {
            meter.check()?;
            for &node in &landing.to {
                let least =
                    between[number * width..].iter_mut().zip(&to_landing[node as usize * width..][..width]);
                least.for_each(|(least, &moves)| *least = moves.min(*least));
            }
        }
        let ending =
            |landing: &Landing| cut(landing.to.iter().map(|&node| to_goal[node as usize]).min().unwrap_or(0));
        let (endings, mut onward) =
            (Vec::from_iter(landings.iter().map(ending)), vec![NEVER; width << gems.len()]);
        for subset in 1..1 << gems.len() {
            meter.check_at(64 * subset + 63)?;
            for (number, landing) in
                landings.iter().enumerate().filter(|(_, landing)| landing.gems & subset != 0)
            {
                onward[subset * width + number] = match subset & !landing.gems {
                    0 => endings[number],
                    rest => {
                        match least_sum(&between[number * width..][..width], &onward[rest * width..][..width])
                        {
                            NEVER => NEVER,
                            moves => cut(moves as u32),
                        }
                    }
                };
            }
        }
        Ok(Self { gems, width, to_landing, onward })
    }

    /// No win from this node takes fewer moves, when `left` has a bit for each gem that is left.
    #[inline]
    pub fn bound(&self, node: usize, left: &[u64]) -> u32 {
        let is_left = |(bit, gem): (usize, &usize)| (left[gem / 64] >> (gem % 64) & 1) << bit;
        let (subset, width) = (self.gems.iter().enumerate().map(is_left).sum::<u64>() as usize, self.width);
        match least_sum(&self.to_landing[node * width..][..width], &self.onward[subset * width..][..width]) {
            _ if subset == 0 => 0,
            NEVER => NO_ROUTE,
            moves => moves as u32,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.to_landing[..]) + size_of_val(&self.onward[..])
    }
}

#[inline]
fn least_sum(first: &[i16], second: &[i16]) -> i16 {
    first.iter().zip(second).fold(NEVER, |least, (a, b)| least.min(a.saturating_add(*b)))
}
