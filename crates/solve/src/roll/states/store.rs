//! The states found so far, numbered in the order found.

use hashbrown::HashTable;

use super::encoding::CompactState;
use crate::Limit;
use crate::budget::Meter;

/// Twelve bytes for each state, and from six to twelve for its place in the index.
pub(crate) struct Store {
    states: Vec<CompactState>,
    index: HashTable<u32>,
}

/// The table takes a slot from the low bits and a tag from the high ones. States in the same four cells get
/// slots side by side, so that a step of the search mostly finds its memory at hand.
#[inline]
fn hash(state: CompactState) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let key = (u64::from(state.rest / 4) << 32 | u64::from(state.cell / 4))
        ^ u64::from(state.setting).wrapping_mul(ODD);
    let product = u128::from(key) * u128::from(ODD);
    let nearby = u64::from(state.rest % 4 * 4 + state.cell % 4);
    (product as u64 ^ (product >> 64) as u64).wrapping_add(nearby << 57 | nearby)
}

impl Store {
    pub(super) fn with_capacity(states: usize) -> Self {
        Self { states: Vec::with_capacity(states), index: HashTable::with_capacity(states) }
    }

    pub(super) fn clear(&mut self) {
        self.states.clear();
        self.index.clear();
    }

    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.states[..]) + self.index.allocation_size()
    }

    #[inline]
    pub(crate) fn states(&self) -> &[CompactState] {
        &self.states
    }

    #[inline]
    pub(crate) fn find(&self, state: CompactState) -> Option<usize> {
        let found = self.index.find(hash(state), |&number| self.states[number as usize] == state);
        found.map(|&number| number as usize)
    }

    /// The state's number, which is the old [`len`](Self::len) if it is new.
    #[inline]
    pub(super) fn number(&mut self, state: CompactState) -> usize {
        if let Some(number) = self.find(state) {
            return number;
        }
        let states = &mut self.states;
        self.index.insert_unique(hash(state), states.len() as u32, |&number| hash(states[number as usize]));
        states.push(state);
        states.len() - 1
    }

    /// Makes room for `more` states, if that fits the budget together with `other` bytes.
    pub(super) fn reserve(&mut self, more: usize, other: usize, meter: Meter<'_>) -> Result<(), Limit> {
        let wanted = self.len() + more;
        u32::try_from(wanted).map_err(|_| Limit::Memory)?;
        let must_grow = wanted > self.index.capacity();
        let growth = if must_grow { self.index.allocation_size() } else { 0 };
        meter.allow(other + self.bytes() + growth + more * size_of::<CompactState>())?;
        if must_grow {
            // Dropping the old index first keeps the peak low, and the states are read in order.
            self.index = HashTable::new();
            self.index = HashTable::with_capacity(wanted);
            for (number, &state) in self.states.iter().enumerate() {
                if number % (1 << 16) == 0 {
                    meter.check()?;
                }
                self.index
                    .insert_unique(hash(state), number as u32, |&number| hash(self.states[number as usize]));
            }
        }
        Ok(())
    }
}
