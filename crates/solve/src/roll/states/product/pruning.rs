//! What a search for a win within some number of moves can leave out: states that cannot get there in time, and
//! floor that they can no longer reach.

use super::floor::Floor;
use super::graph::{Edge, NO_ROUTE, RelaxedGraph};
use super::tour::{Pattern, Tour};
use crate::Limit;
use crate::budget::Meter;
use crate::grid::Pos;
use crate::roll::analysis::Adjacency;

const MOST_PATTERNS: usize = 3;
const LARGEST_PATTERN: usize = 22;

pub(super) struct Pruning {
    back: Adjacency,
    to_goal: Vec<u32>,
    /// The gems that are needed, each as far as can be from those before it.
    gems: Vec<usize>,
    on_gems: Vec<(u32, Edge)>,
    /// The most gems that one move collects.
    haul: usize,
    tours: Vec<Tour>,
    /// The gems of each of those.
    pattern_size: usize,
    /// A flood pays only where much of the floor can change. With cubes, it would hide that two orders of their moves
    /// lead to one position.
    floods: bool,
    flood: Flood,
    /// The least by which something that was left out needed too many moves.
    pub least_excess: u32,
}

/// Working memory.
#[derive(Default)]
struct Flood {
    queue: Vec<(u32, u32)>,
    is_seen: Vec<bool>,
    is_reached: Vec<bool>,
    missing: Vec<u64>,
}

impl Pruning {
    /// For a graph that has been filled. `None` if the goal or one of these gems is out of reach.
    pub fn new(
        graph: &RelaxedGraph,
        floor: &Floor,
        gems: Vec<usize>,
        meter: Meter<'_>,
    ) -> Result<Option<Self>, Limit> {
        let back = graph.reversed();
        let goals =
            graph.is_on_goal.iter().zip(0..).filter_map(|(is_on_goal, node)| is_on_goal.then_some(node));
        let to_goal = back.distances(goals, meter)?;
        let (mut is_on_a_route, mut on_gems) = (vec![false; graph.gems.len()], Vec::new());
        for node in 0..graph.nodes.len() {
            for &edge in &graph.edges[graph.span(node)] {
                let gems = &graph.rolls[edge.roll as usize].gems;
                if !gems.is_empty() && to_goal[edge.to as usize] != NO_ROUTE {
                    gems.iter().for_each(|&gem| is_on_a_route[gem] = true);
                    on_gems.push((node as u32, edge));
                }
            }
        }
        let may_win = to_goal[0] != NO_ROUTE && gems.iter().all(|&gem| is_on_a_route[gem]);
        Ok(may_win.then(|| Self {
            back,
            gems: spread_out(gems, graph),
            on_gems,
            haul: graph.rolls.iter().map(|roll| roll.gems.len()).fold(1, usize::max),
            tours: Vec::new(),
            pattern_size: 0,
            floods: floor.len() >= 12
                && graph.nodes.len() <= 24 * floor.len()
                && graph.level.splits().is_empty(),
            flood: Flood { is_seen: vec![false; to_goal.len()], ..Flood::default() },
            to_goal,
            least_excess: NO_ROUTE,
        }))
    }

    /// Builds the largest tables that cost no more than a search of so many states.
    pub fn strengthen(&mut self, graph: &RelaxedGraph, effort: u64, meter: Meter<'_>) -> Result<(), Limit> {
        let mut best = None;
        for size in self.pattern_size + 1..=self.gems.len().min(LARGEST_PATTERN) {
            meter.check()?;
            let pattern = |number| {
                let gems = self.gems.iter().cycle().skip(number * size).take(size);
                Pattern::new(gems.copied().collect(), graph, &self.on_gems)
            };
            let patterns =
                Vec::from_iter((0..self.gems.len().div_ceil(size).min(MOST_PATTERNS)).map(pattern));
            let [bytes, cost] = [Pattern::bytes, Pattern::effort]
                .map(|of| patterns.iter().map(|one| of(one, graph)).sum::<u64>());
            if cost <= effort && bytes <= meter.memory() as u64 / 4 {
                best = Some((size, bytes, patterns));
            } else if cost > MOST_PATTERNS as u64 * effort {
                break;
            }
        }
        let Some((size, bytes, patterns)) = best else { return Ok(()) };
        (self.tours, self.pattern_size) = (Vec::new(), size);
        meter.allow(graph.bytes() + self.bytes() + bytes as usize)?;
        for pattern in patterns {
            self.tours.push(Tour::new(pattern, &self.back, &self.to_goal, meter)?);
        }
        Ok(())
    }

    /// No win from this node takes fewer moves, when `left` has a bit for each gem that is left.
    #[inline]
    pub fn bound(&self, node: usize, left: &[u64]) -> u32 {
        let count = left.iter().map(|word| word.count_ones()).sum::<u32>();
        let least = self.to_goal[node].max(count.div_ceil(self.haul as u32));
        self.tours.iter().map(|tour| tour.bound(node, left)).fold(least, u32::max)
    }

    #[inline]
    pub fn fits(&mut self, moves: u32, moves_left: u32) -> bool {
        if moves > moves_left && moves != NO_ROUTE {
            self.least_excess = self.least_excess.min(moves - moves_left);
        }
        moves <= moves_left
    }

    /// Floods the floor that is left. Says whether the goal and each gem are in reach, and wears out every cell that
    /// is not, so that states which differ only there become one.
    pub fn forget(
        &mut self,
        (graph, floor): (&RelaxedGraph, &Floor),
        node: u32,
        (gems, tiles): (&[u64], &mut [u64]),
        moves_left: u32,
    ) -> bool {
        if !self.floods {
            return true;
        }
        let mut flood = std::mem::take(&mut self.flood);
        let Flood { queue, is_seen, is_reached, missing } = &mut flood;
        is_reached.clear();
        is_reached.resize(floor.len(), false);
        gems.clone_into(missing);
        queue.push((node, 0));
        is_seen[node as usize] = true;
        let (mut done, mut reaches_goal) = (0, false);
        while let Some(&(node, moves)) = queue.get(done) {
            for (to, roll) in graph.edges_of(node as usize) {
                let may_hold = |&cell: &usize| floor.stage(tiles, cell).may_hold[usize::from(roll.stands)];

                if roll.landed.iter().all(may_hold)
                    && self.fits(self.to_goal[to].saturating_add(moves + 1), moves_left)
                {
                    roll.landed.iter().for_each(|&cell| is_reached[cell] = true);
                    roll.gems.iter().for_each(|gem| missing[gem / 64] &= !(1 << (gem % 64)));
                    reaches_goal |= self.to_goal[to] == 0;
                    queue.extend(
                        (!std::mem::replace(&mut is_seen[to], true)).then_some((to as u32, moves + 1)),
                    );
                }
            }
            done += 1;
        }
        queue.drain(..).for_each(|(node, _)| is_seen[node as usize] = false);
        (0..floor.len()).filter(|&cell| !is_reached[cell]).for_each(|cell| floor.wear_out(tiles, cell));
        let may_win = reaches_goal && missing.iter().all(|&word| word == 0);
        self.flood = flood;
        may_win
    }

    pub fn bytes(&self) -> usize {
        self.back.bytes()
            + 2 * size_of_val(&self.on_gems[..])
            + 4 * size_of_val(&self.to_goal[..])
            + self.tours.iter().map(Tour::bytes).sum::<usize>()
    }
}

/// Farthest-first, from the two ends: a tour of the first few is then nearly as long as one of all.
fn spread_out(gems: Vec<usize>, graph: &RelaxedGraph) -> Vec<usize> {
    let level = &graph.level;
    let apart =
        |gem: usize, at: Pos| graph.gems[gem].row.abs_diff(at.row) + graph.gems[gem].col.abs_diff(at.col);
    let nearest = |gem| (apart(gem, level.start().corner).min(apart(gem, level.goal().corner)), gem);
    let (mut waiting, mut order) = (Vec::from_iter(gems.into_iter().map(nearest)), Vec::new());
    while let Some(index) = (0..waiting.len()).max_by_key(|&index| waiting[index]) {
        let (_, chosen) = waiting.swap_remove(index);
        waiting.iter_mut().for_each(|(gap, gem)| *gap = apart(*gem, graph.gems[chosen]).min(*gap));
        order.push(chosen);
    }
    order
}
