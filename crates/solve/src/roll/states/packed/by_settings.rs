//! The layout for many switches: a node is one place of the piece, and its lanes are the settings of nine groups.
//!
//! A roll that needs some of those bridges is a mask. A press sets or flips bits of the lane's number, which moves
//! all lanes that agree on those bits by the same amount.

use std::array::from_fn;

use super::Layout;
use super::graph::{ALL_LANES, Graph, Key, NO_LANES, Node};
use super::lanes::{self, Lane, Shift};
use crate::machine::vector::{COLS, Plane, ROWS};
use crate::roll::states::wiring::{Contacts, Effect, Wiring};
use crate::roll::states::{CompactState, CompiledRules};

pub(super) const LANE_GROUPS: usize = (ROWS * COLS).ilog2() as usize;

/// A key is a state in which the groups of the lanes are absent.
pub(super) struct BySettings {
    groups: Vec<u32>,
    /// For each group, its bit in a lane's number, or 0.
    bits: Vec<Lane>,
    contacts: Contacts,
}

/// The lanes whose number has these `bits` as in `value`.
fn lanes_like(value: Lane, bits: Lane) -> Plane {
    const COLUMNS_WITH: [u32; 5] = [0xaaaa_aaaa, 0xcccc_cccc, 0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000];
    let ((row, col), (row_bits, col_bits)) = (lanes::row_and_column(value), lanes::row_and_column(bits));
    let alike = |bit: usize| if col >> bit & 1 == 1 { COLUMNS_WITH[bit] } else { !COLUMNS_WITH[bit] };
    let columns = lanes::ones(col_bits as u64).fold(u32::MAX, |columns, bit| columns & alike(bit));
    Plane(from_fn(|other| if (other ^ row) & row_bits == 0 { columns } else { 0 }))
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

fn add_edges(bits: &[Lane], wiring: &mut Wiring, graph: &mut Graph, mut to: Key, contacts: &Contacts) {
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
    let (decisive, free) = (cleared | flipped | needed, (cleared | flipped) & !needed);
    for subset in std::iter::successors(Some(free), |&subset: &Lane| Some(subset.checked_sub(1)? & free)) {
        let (before, after) = (subset | needed, (subset | needed) & !cleared ^ flipped);
        let mask = if decisive == 0 { ALL_LANES } else { graph.masks.number(lanes_like(after, decisive)) };
        graph.add_edge(to, Shift::between(before, after), mask);
    }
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
            graph.by_splitters.extend(step.via.map(|_| (node, ALL_LANES)));
            add_edges(&self.bits, &mut rules.wiring, graph, step.to, contacts);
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
