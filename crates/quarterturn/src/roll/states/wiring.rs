//! Which bridges are present, as one small number.
//!
//! Bridges that start alike and are wired alike stay alike, so each such group takes one bit. Each setting of
//! the bits is stored once and numbered, which keeps a state small however many bridges there are.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::grid::Pos;
use crate::roll::{Position, Tile};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    Toggle,
    Open,
    Close,
}

pub(super) struct Wiring {
    /// The group of each bridge that a switch reaches.
    pub(super) groups: BTreeMap<Pos, u32>,
    /// For each switch of the level, what it does to which groups, in the order that it does it.
    effects: Vec<Vec<(Effect, u32)>>,
    /// Words in a setting.
    words: usize,
    settings: Vec<u64>,
    numbers: HashTable<u32>,
    scratch: Vec<u64>,
}

impl Wiring {
    /// Setting 0 is that of `position`.
    pub(super) fn new(position: &Position<'_>) -> Self {
        let switches = position.level().switches();
        let mut wires: BTreeMap<Pos, Vec<(usize, Effect)>> = BTreeMap::new();
        for (number, switch) in switches.iter().enumerate() {
            let lists = [
                (Effect::Toggle, &switch.toggle),
                (Effect::Open, &switch.open),
                (Effect::Close, &switch.close),
            ];
            for (effect, bridges) in lists {
                bridges.iter().for_each(|&bridge| wires.entry(bridge).or_default().push((number, effect)));
            }
        }
        let mut kinds = BTreeMap::new();
        let mut groups = BTreeMap::new();
        for (bridge, wires) in wires {
            let fresh = kinds.len() as u32;
            groups.insert(
                bridge,
                *kinds.entry((position.tile(bridge) == Tile::PresentBridge, wires)).or_insert(fresh),
            );
        }
        let words = kinds.len().div_ceil(64);
        let (mut effects, mut scratch) = (vec![Vec::new(); switches.len()], vec![0; words]);
        for ((present, wires), group) in kinds {
            scratch[group as usize / 64] |= u64::from(present) << (group % 64);
            wires.into_iter().for_each(|(switch, effect)| effects[switch].push((effect, group)));
        }
        let mut wiring =
            Self { groups, effects, words, settings: Vec::new(), numbers: HashTable::new(), scratch };
        wiring.number_scratch();
        wiring
    }

    #[inline]
    pub(super) fn is_present(&self, setting: u32, group: u32) -> bool {
        self.settings[setting as usize * self.words + group as usize / 64] >> (group % 64) & 1 == 1
    }

    /// The setting after these switches have fired, in this order.
    pub(super) fn press(&mut self, setting: u32, switches: &[u32]) -> u32 {
        self.scratch.copy_from_slice(&self.settings[setting as usize * self.words..][..self.words]);
        for &(effect, group) in switches.iter().flat_map(|&switch| &self.effects[switch as usize]) {
            let (word, bit) = (&mut self.scratch[group as usize / 64], 1 << (group % 64));
            match effect {
                Effect::Toggle => *word ^= bit,
                Effect::Open => *word |= bit,
                Effect::Close => *word &= !bit,
            }
        }
        self.number_scratch()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.settings[..]) + self.numbers.allocation_size()
    }

    fn number_scratch(&mut self) -> u32 {
        let stored = |number: &u32| &self.settings[*number as usize * self.words..][..self.words];
        let hash = |setting: &[u64]| FixedState::default().hash_one(setting);
        let fresh = self.numbers.len() as u32;
        let entry =
            self.numbers.entry(hash(&self.scratch), |n| stored(n) == self.scratch, |n| hash(stored(n)));
        let number = *entry.or_insert(fresh).get();
        if number == fresh {
            self.settings.extend_from_slice(&self.scratch);
        }
        number
    }
}
