//! A graph of positions, with the distance from each to the goal.

use super::adjacency::Adjacency;
use crate::Limit;
use crate::budget::Meter;
use crate::roll::states::{Queue, StateSpace};

/// The distance of a position from which the level cannot be won.
pub(super) const LOST: u32 = u32::MAX;

/// States go by their numbers in the queue, so the start is 0.
pub struct StateGraph<'a> {
    pub(super) queue: &'a Queue,
    pub(super) edges: &'a Adjacency,
    pub(super) to_goal: Vec<u32>,
}

impl<'a> StateGraph<'a> {
    pub(super) fn new(
        space: &StateSpace,
        queue: &'a Queue,
        edges: &'a Adjacency,
        meter: Meter<'_>,
    ) -> Result<Self, Limit> {
        let states = queue.store.states();
        let mut wins =
            (0..states.len() as u32).filter(|&number| space.is_won(states[number as usize])).peekable();
        let to_goal = match wins.peek() {
            Some(_) => edges.reversed().distances(wins, meter)?,
            None => vec![LOST; states.len()],
        };
        Ok(Self { queue, edges, to_goal })
    }

    pub fn winnable(&self) -> Vec<bool> {
        self.to_goal.iter().map(|&distance| distance != LOST).collect()
    }

    /// The states that are one move on, and nearer the goal.
    pub fn onward(&self, number: usize) -> impl Iterator<Item = usize> {
        let next = self.edges.of(number).iter().map(|&to| to as usize);
        next.filter(move |&to| self.to_goal[to] < self.to_goal[number])
    }

    /// A shortest route, from the start to a win.
    pub fn route(&self) -> Option<Vec<usize>> {
        (self.to_goal[0] != LOST)
            .then(|| std::iter::successors(Some(0), |&at| self.onward(at).next()).collect())
    }

    /// The fewest moves for which the box stays split at a stretch, on any shortest route.
    pub fn shortest_split(&self) -> Option<u32> {
        let states = self.queue.store.states();
        let (mut layer, mut shortest) = (vec![(0, 0)], None);
        while !layer.is_empty() {
            let mut next = Vec::new();
            for &(from, stretch) in &layer {
                for to in self.onward(from) {
                    match [from, to].map(|number| states[number].is_split()) {
                        [true, true] => next.push((to, stretch + 1)),
                        [true, false] => {
                            shortest =
                                Some(shortest.map_or(stretch + 1, |least: u32| least.min(stretch + 1)));
                            next.push((to, 0));
                        }
                        [false, _] => next.push((to, 0)),
                    }
                }
            }
            next.sort_unstable();
            next.dedup_by_key(|&mut (number, _)| number);
            layer = next;
        }
        shortest
    }
}
