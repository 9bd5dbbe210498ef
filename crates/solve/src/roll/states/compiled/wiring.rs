//! Which bridges are present, as one small number.
//!
//! Bridges that start alike and are wired alike stay alike, so each such group takes one bit. A few such
//! bits are the setting itself. With more, each setting is stored once and numbered, which keeps a state small.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::grid::Pos;
use crate::roll::{Position, Tile};

/// The most groups whose bits are kept in the state.
pub(crate) const MOST_INLINE_GROUPS: usize = 29;

/// In the order in which one switch does them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    Toggle,
    Open,
    Close,
}

/// A bridge that some switch is wired to.
#[derive(Clone, Copy)]
pub(crate) enum Bridge {
    /// No switch can change it. It says whether the bridge is present.
    Fixed(bool),
    InGroup(u32),
}

/// The devices under a piece that has just landed.
#[derive(Default)]
pub(crate) struct Contacts {
    /// The groups of the bridges that must hold it.
    pub(crate) groups: Vec<u32>,
    /// The switches that it presses, in the order in which they fire.
    pub(crate) switches: Vec<u32>,
}

impl Contacts {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.groups.clear();
        self.switches.clear();
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wire {
    bridge: Pos,
    switch: u32,
    effect: Effect,
}

pub(crate) struct Wiring {
    groups: usize,
    /// The setting of the position that it was made for.
    pub(crate) start: u32,
    /// A switch, a group, and what the one does to the other; sorted.
    effects: Vec<(u32, u32, Effect)>,
    /// Where each switch's effects begin, and where the last one's end.
    firsts: Vec<u32>,
    /// Words in a setting.
    words: usize,
    settings: Vec<u64>,
    numbers: HashTable<u32>,
    scratch: Vec<u64>,
}

/// One wire from each switch to each of its bridges, sorted by bridge.
fn wires_of(position: &Position<'_>) -> Vec<Wire> {
    let mut wires = Vec::with_capacity(32);
    for (wiring, switch) in position.level().switches().iter().zip(0..) {
        let lists =
            [(Effect::Toggle, &wiring.toggle), (Effect::Open, &wiring.open), (Effect::Close, &wiring.close)];
        for (effect, bridges) in lists {
            wires.extend(bridges.iter().map(|&bridge| Wire { bridge, switch, effect }));
        }
    }
    wires.sort_unstable();
    // A later effect of one switch overrules an earlier one.
    wires.dedup_by(|later, earlier| {
        let is_same = (later.bridge, later.switch) == (earlier.bridge, earlier.switch);
        earlier.effect = if is_same { later.effect } else { earlier.effect };
        is_same
    });
    wires
}

impl Wiring {
    /// Calls `lay` with each wired bridge.
    pub(crate) fn new(position: &Position<'_>, mut lay: impl FnMut(Pos, Bridge)) -> Self {
        let wires = wires_of(position);
        let mut bridges = Vec::with_capacity(wires.len());
        for wires in wires.chunk_by(|a, b| a.bridge == b.bridge) {
            let is_present = position.tile(wires[0].bridge) == Tile::PresentBridge;
            let idle = if is_present { Effect::Open } else { Effect::Close };
            match wires.iter().all(|wire| wire.effect == idle) {
                true => lay(wires[0].bridge, Bridge::Fixed(is_present)),
                false => bridges.push((is_present, wires)),
            }
        }
        let order = |a: &(bool, &[Wire]), b: &(bool, &[Wire])| {
            let source = |wire: &Wire| (wire.switch, wire.effect);
            a.0.cmp(&b.0).then_with(|| a.1.iter().map(source).cmp(b.1.iter().map(source)))
        };
        bridges.sort_by(order);
        let (mut effects, mut scratch, mut groups) = (Vec::with_capacity(wires.len()), Vec::new(), 0_u32);
        for alike in bridges.chunk_by(|a, b| order(a, b).is_eq()) {
            let (is_present, wires) = alike[0];
            alike.iter().for_each(|(_, wires)| lay(wires[0].bridge, Bridge::InGroup(groups)));
            effects.extend(wires.iter().map(|wire| (wire.switch, groups, wire.effect)));
            scratch.resize(groups as usize / 64 + 1, 0);
            scratch[groups as usize / 64] |= u64::from(is_present) << (groups % 64);
            groups += 1;
        }
        // One more group, which is always absent: see `Self::never`.
        scratch.resize(groups as usize / 64 + 1, 0);
        effects.sort_unstable();
        let mut wiring = Self {
            groups: groups as usize,
            start: 0,
            effects,
            firsts: vec![0; position.level().switches().len() + 1],
            words: scratch.len(),
            settings: Vec::new(),
            numbers: HashTable::new(),
            scratch,
        };
        wiring.keep_only(|_| true);
        wiring.start = wiring.number_scratch();
        wiring
    }

    /// How many groups there are.
    pub(crate) fn groups(&self) -> usize {
        self.groups
    }

    /// How many switches have a wire.
    pub(crate) fn switches(&self) -> usize {
        self.effects.chunk_by(|a, b| a.0 == b.0).count()
    }

    /// Whether a setting is its own bits.
    #[inline]
    pub(crate) fn is_inline(&self) -> bool {
        self.groups <= MOST_INLINE_GROUPS
    }

    /// A group that is absent in every setting.
    pub(crate) fn never(&self) -> u32 {
        self.groups as u32
    }

    /// Cuts the wires to all other groups.
    pub(crate) fn keep_only(&mut self, is_kept: impl Fn(u32) -> bool) {
        self.effects.retain(|&(_, group, _)| is_kept(group));
        for (first, number) in self.firsts.iter_mut().zip(0..) {
            *first = self.effects.partition_point(|&(switch, ..)| switch < number) as u32;
        }
    }

    #[inline]
    pub(crate) fn is_present(&self, setting: u32, group: u32) -> bool {
        let word = match self.is_inline() {
            true => setting.into(),
            false => self.settings[setting as usize * self.words + group as usize / 64],
        };
        word >> (group % 64) & 1 == 1
    }

    /// Puts the bits of a setting in `words`.
    pub(crate) fn copy(&self, setting: u32, words: &mut Vec<u64>) {
        words.clear();
        match self.is_inline() {
            true => words.push(setting.into()),
            false => words.extend_from_slice(&self.settings[setting as usize * self.words..][..self.words]),
        }
    }

    /// The bits of the groups that some switch toggles, and of those that some switch closes.
    pub(crate) fn toggled_and_closed(&self) -> [Vec<u64>; 2] {
        [Effect::Toggle, Effect::Close].map(|wanted| {
            let (mut bits, wires) = (vec![0; self.words], self.effects.iter());
            wires.filter(|wire| wire.2 == wanted).for_each(|wire| Effect::Open.apply(&mut bits, wire.1));
            bits
        })
    }

    /// What some switches do to which groups, in order.
    #[inline]
    pub(crate) fn effects(&self, switches: &[u32]) -> impl Iterator<Item = (u32, Effect)> {
        let of =
            |&switch: &u32| self.firsts[switch as usize] as usize..self.firsts[switch as usize + 1] as usize;
        switches
            .iter()
            .flat_map(move |switch| &self.effects[of(switch)])
            .map(|&(_, group, effect)| (group, effect))
    }

    /// The setting after a landing, unless a bridge that it needs is absent.
    #[inline]
    pub(crate) fn land(&mut self, setting: u32, contacts: &Contacts) -> Option<u32> {
        contacts.groups.iter().all(|&group| self.is_present(setting, group)).then(|| {
            match contacts.switches[..] {
                [] => setting,
                _ => self.changed(setting, |wiring, bits| {
                    wiring.effects(&contacts.switches).for_each(|(group, effect)| effect.apply(bits, group));
                }),
            }
        })
    }

    /// The number of the setting that `change` makes of the bits of another.
    pub(crate) fn changed(&mut self, setting: u32, change: impl FnOnce(&Self, &mut [u64])) -> u32 {
        if self.is_inline() {
            let mut bits = [setting.into()];
            change(self, &mut bits);
            return bits[0] as u32;
        }
        let mut bits = std::mem::take(&mut self.scratch);
        bits.copy_from_slice(&self.settings[setting as usize * self.words..][..self.words]);
        change(self, &mut bits);
        self.scratch = bits;
        self.number_scratch()
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.settings[..]) + self.numbers.allocation_size()
    }

    fn number_scratch(&mut self) -> u32 {
        if self.is_inline() {
            return self.scratch[0] as u32;
        }
        let stored = |number: &u32| &self.settings[*number as usize * self.words..][..self.words];
        let hash = |setting: &[u64]| FixedState::default().hash_one(setting);
        let fresh = self.numbers.len() as u32;
        let is_same = |number: &u32| stored(number).iter().eq(&self.scratch);
        let number =
            *self.numbers.entry(hash(&self.scratch), is_same, |n| hash(stored(n))).or_insert(fresh).get();
        if number == fresh {
            self.settings.extend_from_slice(&self.scratch);
        }
        number
    }
}

impl Effect {
    #[inline]
    pub(crate) fn apply(self, bits: &mut [u64], group: u32) {
        let (word, bit) = (&mut bits[group as usize / 64], 1 << (group % 64));
        match self {
            Self::Toggle => *word ^= bit,
            Self::Open => *word |= bit,
            Self::Close => *word &= !bit,
        }
    }
}
