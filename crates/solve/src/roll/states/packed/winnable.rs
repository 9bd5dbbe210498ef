//! Every state that play can reach, and which of them can still be won.

use foldhash::HashMap;

use super::flood::Flood;
use super::frontier::{Filter, Marks};
use super::graph::{Graph, Key};
use super::lanes::{self, EMPTY};
use super::{Halt, Plan};
use crate::Limit;
use crate::machine::vector::{Plane, Portable, Vector};
use crate::roll::states::{CompactState, CompiledRules};

/// What the two marks of a state mean here.
const LOST: usize = 0;
const WINNABLE: usize = 1;

pub(crate) struct Winnable<'a>(Flood<'a>);

/// Lets through the states that were thought lost.
struct NewlyWinnable;

impl Filter for NewlyWinnable {
    #[inline(always)]
    fn keep(&mut self, v: impl Vector, _: &Graph, _: usize, arrived: &mut Plane, marks: &mut Marks) -> Plane {
        let saved = v.and(std::mem::replace(arrived, EMPTY), marks[LOST]);
        (marks[LOST], marks[WINNABLE]) = (v.xor(marks[LOST], saved), v.or(marks[WINNABLE], saved));
        saved
    }
}

struct Everything;

impl Filter for Everything {
    #[inline(always)]
    fn keep(&mut self, _: impl Vector, _: &Graph, _: usize, arrived: &mut Plane, _: &mut Marks) -> Plane {
        std::mem::replace(arrived, EMPTY)
    }
}

impl<'a> Winnable<'a> {
    pub(crate) fn find(rules: &mut CompiledRules, plan: Plan<'a>) -> Result<Self, Halt> {
        let (mut flood, mut has_won) = (Flood::new(rules, plan, false), false);
        while !flood.frontier.is_empty() {
            has_won |= flood.advance(rules)?;
        }
        for node in 0..flood.graph.nodes.len() {
            flood.frontier.marks[node] = [flood.reached(node), EMPTY];
        }
        if has_won {
            flood.turn_back(rules, false)?;
        }
        while !flood.frontier.is_empty() {
            flood.pass(&mut NewlyWinnable)?;
        }
        Ok(Self(flood))
    }

    /// Each node's key and its lanes with a mark, if it has any.
    fn marked(&self, mark: usize) -> impl Iterator<Item = (Key, Plane)> {
        let nodes = self.0.graph.keys.states().iter().zip(&self.0.frontier.marks[..]);
        nodes.map(move |(&key, marks)| (key, marks[mark])).filter(|&(_, lanes)| !Portable.is_empty(lanes))
    }

    /// How many states are lost, and how many can be won.
    pub(crate) fn counts(&self) -> [usize; 2] {
        let halves = |(key, lanes)| lanes::count(&lanes) * if self.0.layout.is_doubled(key) { 1 } else { 2 };
        [LOST, WINNABLE].map(|mark| self.marked(mark).map(halves).sum::<usize>() / 2)
    }

    pub(crate) fn is_winnable(&self, rules: &mut CompiledRules, state: CompactState) -> bool {
        self.0
            .places(rules, state)
            .any(|(node, lane)| lanes::has(&self.0.frontier.marks[node][WINNABLE], lane))
    }

    /// Visits enough states, in any setting, to cover each cell that a winnable state does.
    pub(crate) fn cover(
        &self,
        rules: &mut CompiledRules,
        mut visit: impl FnMut(&CompiledRules, CompactState),
    ) -> Result<(), Limit> {
        let mut merged: HashMap<Key, Plane> = HashMap::default();
        for (key, lanes) in self.marked(WINNABLE) {
            let all = merged.entry(Key { setting: 0, ..key }).or_insert(EMPTY);
            *all = Portable.or(*all, lanes);
        }
        for (number, (key, lanes)) in merged.into_iter().enumerate() {
            self.0.meter.check_at(number)?;
            let needed = if self.0.layout.covers_with_one_lane(key) { 1 } else { usize::MAX };
            for lane in lanes::lanes_of(lanes).take(needed) {
                let state = self.0.layout.state(rules, key, lane);
                visit(rules, state);
            }
        }
        Ok(())
    }

    /// Visits each winnable state that has a step to a lost one or onto a splitter or a teleporter, and perhaps a few more.
    pub(crate) fn turning_points(
        &mut self,
        rules: &mut CompiledRules,
        mut visit: impl FnMut(&Self, &mut CompiledRules, CompactState),
    ) -> Result<(), Limit> {
        if self.marked(WINNABLE).next().is_none() {
            return Ok(());
        }
        let flood = &mut self.0;
        flood.frontier.drain(true);
        for node in 0..flood.graph.nodes.len() {
            let lost = flood.frontier.marks[node][LOST];
            if !Portable.is_empty(lost) {
                flood.frontier.add(node, lost);
            }
        }
        flood.pass(&mut Everything)?;
        for &(node, mask) in &flood.graph.by_flights {
            flood.frontier.add(node as usize, flood.graph.masks.get(mask));
        }
        for (node, lanes) in flood.frontier.drain(true) {
            let (key, lanes) =
                (self.0.graph.key(node), Portable.and(lanes, self.0.frontier.marks[node][WINNABLE]));
            if !Portable.is_empty(lanes) {
                self.0.meter.check()?;
            }
            for lane in lanes::lanes_of(lanes) {
                let state = self.0.layout.state(rules, key, lane);
                visit(self, rules, state);
            }
        }
        Ok(())
    }
}
