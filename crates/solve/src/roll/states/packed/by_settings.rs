//! The layout for many switches: a node is one place of the piece, and its lanes are the settings of nine groups.
//!
//! A roll that needs some of those bridges is a mask. A press sets or flips bits of the lane's number, which is a
//! shuffle.

use super::Layout;
use super::graph::{ALL_LANES, Graph, Key, NO_LANES, Node};
use super::lanes::{self, Lane, Motion};
use crate::roll::states::compiled::wiring::{Contacts, Effect, Wiring};
use crate::roll::states::{CompactState, CompiledRules};

/// A key is a state in which the groups of the lanes are absent.
pub(super) struct BySettings {
    groups: Vec<u32>,
    /// For each group, its bit in a lane's number, or 0.
    bits: Vec<Lane>,
    contacts: Contacts,
}

impl BySettings {
    pub(super) fn new(groups: Vec<u32>, rules: &CompiledRules) -> Self {
        let mut bits = vec![0; rules.wiring.groups() + 1];
        groups.iter().enumerate().for_each(|(index, &group)| bits[group as usize] = 1 << index);
        Self { groups, bits, contacts: Contacts::default() }
    }

    /// A setting with the groups of the lanes as in `lane`.
    fn setting(&self, wiring: &mut Wiring, setting: u32, lane: Lane) -> u32 {
        wiring.changed(setting, |_, words| {
            for &group in &self.groups {
                if lane & self.bits[group as usize] == 0 { Effect::Close } else { Effect::Open }
                    .apply(words, group);
            }
        })
    }
}

fn add_edge(bits: &[Lane], wiring: &mut Wiring, graph: &mut Graph, mut to: Key, contacts: &Contacts) {
    let bit = |group: u32| bits[group as usize];
    if contacts.groups.iter().any(|&group| bit(group) == 0 && !wiring.is_present(to.setting, group)) {
        return;
    }
    let needed = contacts.groups.iter().fold(0, |all, &group| all | bit(group));
    // A lane's number is cleared and then flipped in these bits.
    let (mut cleared, mut flipped) = (0, 0);
    if !contacts.switches.is_empty() {
        to.setting = wiring.changed(to.setting, |wiring, words| {
            for (group, effect) in wiring.effects(&contacts.switches) {
                match (bit(group), effect) {
                    (0, _) => effect.apply(words, group),
                    (bit, Effect::Toggle) => flipped ^= bit,
                    (bit, Effect::Open) => (cleared, flipped) = (cleared | bit, flipped | bit),
                    (bit, Effect::Close) => (cleared, flipped) = (cleared | bit, flipped & !bit),
                }
            }
        });
    }
    // A bit that is needed is known to be set, so to clear it is to flip it.
    let (decisive, after) = (cleared | needed, needed & !cleared ^ flipped);
    let mask = if decisive == 0 { ALL_LANES } else { graph.masks.number(lanes::like(after, decisive)) };
    graph.add_edge(
        to,
        Motion::Shuffle { flipped: flipped ^ cleared & needed, freed: cleared & !needed },
        mask,
    );
}

impl Layout for BySettings {
    fn places(&self, rules: &mut CompiledRules, state: CompactState) -> [(Key, Lane); 2] {
        let present = self.groups.iter().filter(|&&group| rules.wiring.is_present(state.setting, group));
        let lane = present.fold(0, |lane, &group| lane | self.bits[group as usize]);
        [(Key { setting: self.setting(&mut rules.wiring, state.setting, 0), ..state }, lane); 2]
    }

    fn state(&self, rules: &mut CompiledRules, key: Key, lane: Lane) -> CompactState {
        CompactState { setting: self.setting(&mut rules.wiring, key.setting, lane), ..key }
    }

    fn link(&mut self, rules: &mut CompiledRules, graph: &mut Graph, node: u32) -> Node {
        let key = graph.key(node as usize);
        rules.level.rolls(key, false, &mut self.contacts, |step, contacts| {
            graph.by_flights.extend(step.via.map(|_| (node, ALL_LANES)));
            add_edge(&self.bits, &mut rules.wiring, graph, step.to, contacts);
        });
        Node { rests: ALL_LANES, wins: if rules.is_won(key) { ALL_LANES } else { NO_LANES }, born: 0 }
    }

    fn is_doubled(&self, _: Key) -> bool {
        false
    }

    fn covers_with_one_lane(&self, _: Key) -> bool {
        true
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.bits[..])
    }
}
