//! The rules of a level with gems or changing tiles, as a product: a node of the relaxed graph, the gems that are
//! left, and the stage of each tile. A move is an edge and a few bits, and the relaxed graph bounds the moves to go.

mod deepening;
mod floor;
mod graph;
mod pruning;
#[cfg(test)]
pub(in crate::roll) mod tests;
mod tour;

use std::hash::BuildHasher;

pub(super) use deepening::first_route;
use floor::Floor;
use foldhash::fast::FixedState;
use graph::{Edge, RelaxedGraph, Roll};
use hashbrown::HashTable;
use pruning::Pruning;

use super::encoding::{CompactState, Encoding, Transition};
use crate::Limit;
use crate::budget::Meter;
use crate::roll::Position;

/// The first word of a setting is the relaxed graph's setting, and this bit. Then come the gems, and the tiles.
const WON: u64 = 1 << 32;

pub(crate) struct ProductRules {
    graph: RelaxedGraph,
    floor: Floor,
    gem_words: usize,
    settings: Settings,
    /// The setting that is being made.
    next: Vec<u64>,
    pruning: Option<Pruning>,
    /// The most moves of a win that is looked for, and those made once the layer in hand has moved.
    limit: u32,
    pub(super) depth: u32,
}

impl ProductRules {
    /// The rules and the position's own state, unless they would gain nothing over the plain ones.
    pub(super) fn new(
        position: &Position<'_>,
        meter: Meter<'_>,
    ) -> Result<Option<(Self, CompactState)>, Limit> {
        let (level, gems) = (position.level(), position.level().gems());
        let Some(floor) = Floor::new(position).filter(|floor| floor.len() + gems.len() > 0) else {
            return Ok(None);
        };
        let (graph, gem_words) = (RelaxedGraph::new(position, &floor, meter)?, gems.len().div_ceil(64));
        let mut next = vec![0; 1 + gem_words + floor.words()];
        next[0] = graph.space.start.setting.into();
        for gem in position.state().gems(level).filter_map(|at| gems.binary_search(&at).ok()) {
            next[1 + gem / 64] |= 1 << (gem % 64);
        }
        let mut settings = Settings { width: next.len(), words: Vec::new(), index: HashTable::new() };
        let start = CompactState { setting: settings.number(&next), ..graph.space.start };
        Ok(Some((Self { graph, floor, gem_words, settings, next, pruning: None, limit: 0, depth: 0 }, start)))
    }

    pub(super) fn encoding(&self) -> &Encoding {
        self.graph.space.encoding()
    }

    pub(super) fn bytes(&self) -> usize {
        self.graph.bytes() + self.settings.bytes() + self.pruning.as_ref().map_or(0, Pruning::bytes)
    }

    pub(super) fn is_won(&self, state: CompactState) -> bool {
        self.settings.get(state.setting)[0] & WON != 0
    }

    /// Forgets every setting but the first, for a search that leaves out all that cannot win within `limit` moves.
    pub(crate) fn restart(&mut self, limit: u32) {
        self.next.copy_from_slice(self.settings.get(0));
        (self.settings.words, self.settings.index, self.limit) = (Vec::new(), HashTable::new(), limit);
        self.settings.number(&self.next);
    }

    /// Calls `visit` with each roll that does not fall, those of the leading cube first.
    #[inline(never)]
    pub(super) fn steps(
        &mut self,
        state: CompactState,
        second_leads: bool,
        mut visit: impl FnMut(Transition),
    ) {
        let node =
            self.graph.node(CompactState { setting: self.settings.get(state.setting)[0] as u32, ..state });
        let edges = self.graph.expand(node, &self.floor);
        let of_first = |(_, roll): &(usize, &Roll)| second_leads && roll.step.from == state.cell;
        let middle = edges.start + self.graph.edges_of(node).take_while(of_first).count();
        for edge in (middle..edges.end).chain(edges.start..middle) {
            let edge = self.graph.edges[edge];
            if let Some(setting) = self.follow(edge, state.setting) {
                let step = self.graph.rolls[edge.roll as usize].step;
                visit(Transition { to: CompactState { setting, ..step.to }, ..step });
            }
        }
    }

    /// The setting after a roll, unless it falls or is pruned.
    #[inline]
    fn follow(&mut self, edge: Edge, setting: u32) -> Option<u32> {
        let Self { graph, floor, settings, next, .. } = self;
        let (to, roll, before) = (edge.to as usize, &graph.rolls[edge.roll as usize], settings.get(setting));
        next.copy_from_slice(before);
        let (head, tiles) = next.split_at_mut(1 + self.gem_words);
        let (first, gems) = head.split_first_mut()?;
        if !roll.landed.iter().all(|&cell| floor.stage(tiles, cell).holds[usize::from(roll.stands)]) {
            return None;
        }
        roll.left.iter().for_each(|&cell| floor.leave(tiles, cell, roll.stood));
        roll.gems.iter().for_each(|gem| gems[gem / 64] &= !(1 << (gem % 64)));
        let is_won = graph.is_on_goal[to] && gems.iter().all(|&word| word == 0);
        *first = u64::from(graph.nodes.states()[to].setting) | if is_won { WON } else { 0 };
        if let Some(pruning) = self.pruning.as_mut().filter(|_| !is_won) {
            let moves_left = self.limit.saturating_sub(self.depth);
            if !pruning.fits(pruning.bound(to, gems).max(1), moves_left)
                || !roll.left.is_empty()
                    && !pruning.forget((graph, floor), edge.to, (gems, tiles), moves_left)
            {
                return None;
            }
        }
        Some(if next[..] == *before { setting } else { settings.number(next) })
    }
}

/// Rows of words, each stored once and numbered in the order found.
struct Settings {
    width: usize,
    words: Vec<u64>,
    index: HashTable<u32>,
}

impl Settings {
    #[inline]
    fn get(&self, number: u32) -> &[u64] {
        &self.words[number as usize * self.width..][..self.width]
    }

    fn number(&mut self, row: &[u64]) -> u32 {
        let Self { width, words, index } = self;
        let hash = |row: &[u64]| FixedState::default().hash_one(row);
        let get = |&number: &u32| &words[number as usize * *width..][..*width];
        let count = index.len() as u32;
        let entry = index.entry(hash(row), |number| get(number) == row, |number| hash(get(number)));
        let number = *entry.or_insert(count).get();
        if number == count {
            words.extend_from_slice(row);
        }
        number
    }

    /// With room for the index to double.
    fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + 3 * self.index.allocation_size()
    }
}
