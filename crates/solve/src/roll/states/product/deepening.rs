//! The rounds of iterative deepening, between which the pruning grows stronger.

use super::ProductRules;
use super::graph::NO_ROUTE;
use super::pruning::Pruning;
use crate::Limit;
use crate::budget::Meter;
use crate::outcome::Search;
use crate::roll::states::deepening::Deepening;
use crate::roll::states::{CompactState, StateSpace, Tree};

/// The search is plain until it has so many states, and until the relaxed graph is known to be not much larger.
const PLAIN_STATES: usize = 1 << 10;

pub(in crate::roll::states) fn first_route(
    space: &mut StateSpace,
    meter: Meter<'_>,
) -> Search<Vec<CompactState>> {
    let mut tree = Tree::new(space, meter)?;
    let effort = loop {
        let states = tree.queue.store.len();
        if let Some(rules) = space.product().filter(|_| states >= PLAIN_STATES)
            && rules.graph.fill(4 * states, &rules.floor, meter)?
        {
            break 4 * states as u64;
        }
        if let Some(ending) = tree.grow(space, meter)? {
            return Ok(ending);
        }
    };
    drop(tree);
    deepen(space, effort, meter)
}

/// For a relaxed graph that has been filled. `effort` is the states that have been searched so far.
pub(super) fn deepen(space: &mut StateSpace, mut effort: u64, meter: Meter<'_>) -> Search<Vec<CompactState>> {
    let mut deepening = Deepening::new(0, 1);
    while let Some(least) =
        space.product().map(|rules| rules.strengthen(effort, meter)).transpose()?.flatten()
    {
        deepening.limit = least.max(deepening.limit);
        space.product().into_iter().for_each(|rules| rules.restart(deepening.limit));
        let mut tree = Tree::new(space, meter)?;
        let route = loop {
            if let Some(ending) = tree.grow(space, meter)? {
                break ending;
            }
        };
        let excess = space
            .product()
            .and_then(|rules| rules.pruning.as_ref())
            .map_or(NO_ROUTE, |pruning| pruning.least_excess);
        if route.is_some() || excess == NO_ROUTE {
            return Ok(route);
        }
        let states = tree.queue.store.len();
        deepening.raise(states, excess);
        effort += 2 * states as u64;
    }
    Ok(None)
}

impl ProductRules {
    /// Prepares a round, and gives the fewest moves that a win could take, unless there can be none.
    fn strengthen(&mut self, effort: u64, meter: Meter<'_>) -> Result<Option<u32>, Limit> {
        self.restart(0);
        let left = &self.settings.get(0)[1..][..self.gem_words];
        if self.pruning.is_none() {
            let gems = (0..64 * left.len()).filter(|gem| left[gem / 64] >> (gem % 64) & 1 == 1);
            self.pruning = Pruning::new(&self.graph, &self.floor, gems.collect(), meter)?;
        }
        let Some(pruning) = &mut self.pruning else { return Ok(None) };
        pruning.strengthen(&self.graph, effort, meter)?;
        pruning.least_excess = NO_ROUTE;
        Ok(Some(pruning.bound(0, left).max(1)).filter(|&least| least != NO_ROUTE))
    }
}
