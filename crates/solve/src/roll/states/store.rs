//! The states found so far, numbered in the order found.

use hashbrown::HashTable;

use super::IS_SMALL;
use super::compiled::CompiledRules;
use super::encoding::CompactState;
use super::table::{Table, VACANT};
use crate::Limit;
use crate::budget::Meter;

/// A table may have so many slots, and so many more for each state. Touching fresh memory costs more than hashing.
const SLOTS: [usize; 2] = [1 << 19, 8];

/// Twelve bytes for each state, and an index: a table where the states fill enough of one, and else a hash table.
pub(crate) struct Store {
    states: Vec<CompactState>,
    table: Option<Table>,
    /// Without numbers it only tells whether a state is new, and a table takes a bit for each.
    is_numbered: bool,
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
        Self { states: Vec::with_capacity(states), table: None, is_numbered: true, index: HashTable::new() }
    }

    pub(super) fn unnumbered(self) -> Self {
        Self { is_numbered: false, ..self }
    }

    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.states[..])
            + self.index.allocation_size()
            + self.table.as_ref().map_or(0, Table::bytes)
    }

    #[inline]
    pub(crate) fn states(&self) -> &[CompactState] {
        &self.states
    }

    /// The table, if there is one, and the states for it to add to.
    pub(super) fn table(&mut self) -> Option<(&mut Table, &mut Vec<CompactState>)> {
        if IS_SMALL { None } else { self.table.as_mut().map(|table| (table, &mut self.states)) }
    }

    #[inline]
    pub(crate) fn find(&self, state: CompactState) -> Option<usize> {
        let found = match &self.table {
            Some(table) => table.get(state),
            None => self.index.find(hash(state), |&number| self.states[number as usize] == state).copied(),
        };
        found.map(|number| number as usize)
    }

    /// The state's number, which is the old [`len`](Self::len) if it is new.
    #[inline]
    pub(super) fn number(&mut self, state: CompactState) -> usize {
        self.find(state).unwrap_or_else(|| {
            self.states.push(state);
            self.enter(self.len() - 1);
            self.len() - 1
        })
    }

    #[inline]
    fn enter(&mut self, number: usize) {
        let state = self.states[number];
        match self.table.as_mut().map(|table| table.set(state, number as u32)) {
            Some(Some(())) => {}
            Some(None) => self.drop_table(),
            None => {
                _ = self.index.insert_unique(hash(state), number as u32, |&n| hash(self.states[n as usize]))
            }
        }
    }

    #[cold]
    pub(super) fn drop_table(&mut self) {
        self.table = None;
        self.index = HashTable::with_capacity(2 * self.len());
        (0..self.len()).for_each(|number| self.enter(number));
    }

    /// Makes room for `more` states, if that fits the budget together with `other` bytes. A table needs rules.
    pub(super) fn reserve(
        &mut self,
        more: usize,
        other: usize,
        rules: Option<&CompiledRules>,
        meter: Meter<'_>,
    ) -> Result<(), Limit> {
        let wanted = self.len() + more;
        (wanted < VACANT as usize).then_some(()).ok_or(Limit::Memory)?;
        let must_grow = self.table.is_none() && wanted > self.index.capacity();
        let growth = if must_grow { self.index.allocation_size() } else { 0 };
        let held = other + self.bytes() + growth + more * size_of::<CompactState>();
        meter.allow(held)?;
        let spare = (meter.memory() - held + self.table.as_ref().map_or(0, Table::bytes)) / 32;
        let room = SLOTS[1].saturating_mul(self.len()).saturating_add(SLOTS[0]).min(spare).min(1 << 26);
        if let Some(table) = &mut self.table {
            table.room = room;
        } else if must_grow {
            // Dropping the old index first keeps the peak low, and the states are read in order.
            self.index = HashTable::new();
            self.table = match rules {
                Some(rules) if !IS_SMALL => Table::new(rules, &self.states, self.is_numbered, room),
                _ => None,
            };
            self.index = HashTable::with_capacity(if self.table.is_some() { 0 } else { wanted });
            for number in 0..self.len() {
                meter.check_at(number)?;
                self.enter(number);
            }
        }
        Ok(())
    }
}
