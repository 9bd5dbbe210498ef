//! The states found so far, numbered in the order found.

use hashbrown::HashTable;

use super::game::State;
use crate::Limit;
use crate::budget::Meter;

/// Twelve bytes for each state, and from six to twelve for its place in the index.
#[derive(Default)]
pub(crate) struct Store {
    states: Vec<State>,
    index: HashTable<u32>,
}

#[inline]
fn hash(state: State) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let key =
        (u64::from(state.rest) << 32 | u64::from(state.cell)) ^ u64::from(state.setting).wrapping_mul(ODD);
    let product = u128::from(key) * u128::from(ODD);
    product as u64 ^ (product >> 64) as u64
}

impl Store {
    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.states[..]) + self.index.allocation_size()
    }

    #[inline]
    pub(crate) fn get(&self, number: usize) -> Option<State> {
        self.states.get(number).copied()
    }

    /// The state's number, which is the old [`len`](Self::len) if it is new.
    #[inline]
    pub(crate) fn number(&mut self, state: State) -> usize {
        let states = &mut self.states;
        if let Some(&number) = self.index.find(hash(state), |&number| states[number as usize] == state) {
            return number as usize;
        }
        self.index.insert_unique(hash(state), states.len() as u32, |&number| hash(states[number as usize]));
        states.push(state);
        states.len() - 1
    }

    /// Makes room for `more` states, if that fits the budget together with `other` bytes.
    pub(crate) fn reserve(&mut self, more: usize, other: usize, meter: Meter<'_>) -> Result<(), Limit> {
        let wanted = self.len() + more;
        u32::try_from(wanted).map_err(|_| Limit::Memory)?;
        let must_grow = wanted > self.index.capacity();
        let index_bytes = self.index.allocation_size() * if must_grow { 2 } else { 1 };
        meter.allow(other + index_bytes + wanted * size_of::<State>())?;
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
