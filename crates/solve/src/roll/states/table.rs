//! A direct-address index of states: for each setting that occurs, a slot for each place of the piece.

use super::compiled::CompiledRules;
use super::compiled::ground::VOID;
use super::compiled::landings::Landing;
use super::encoding::CompactState;
use super::queue::{BATCH, Batch, MOST_MOVES};
use crate::grid::Direction;

/// In a slot that is free, and for a setting that has no slots.
pub(super) const VACANT: u32 = u32::MAX;

pub(super) struct Table {
    /// For each cell, how many before it are not void; and how many are in all.
    ranks: Vec<u32>,
    floor: usize,
    /// The `cell` and `rest` of each place: those of the box, pose by pose, and then those of two cubes.
    places: Vec<[u32; 2]>,
    /// The place of two cubes, by their ranks in either order. If they are side by side it is the box's.
    pairs: Vec<u32>,
    /// By rank and direction: what a cube meets, and the rank of that cell.
    walks: Vec<([Landing; 4], [u32; 4])>,
    /// By cell and pose: what the box meets, once that has been asked. Empty if there is no room.
    landings: Vec<Landing>,
    /// For each setting, where its slots begin.
    bases: Vec<u32>,
    /// A slot is the state's number, or if those are not wanted a bit, which is set while it is free.
    slots: Vec<u32>,
    slots_a_word: usize,
    /// The most words that it may have.
    pub(super) room: usize,
    /// The first `count` are the moves of a batch. The rest are room to write in.
    arrivals: Vec<Arrival>,
    count: usize,
    /// Those of them that come to a state first.
    firsts: Box<[u16; BATCH * MOST_MOVES]>,
}

#[derive(Clone, Copy, Default)]
struct Arrival {
    from: u32,
    place: u32,
    setting: u32,
}

impl Table {
    /// With slots for the settings of these states, unless that takes more than `room`.
    pub(super) fn new(
        rules: &CompiledRules,
        states: &[CompactState],
        is_numbered: bool,
        room: usize,
    ) -> Option<Self> {
        let level = Some(&rules.level).filter(|level| level.codes.len() <= room)?;
        let (floor, poses) = (level.codes.iter().filter(|&&code| code != VOID).count(), level.poses.len());
        let cubes = if level.can_split { floor } else { 0 };
        let count = floor.checked_mul(2 * poses + cubes)? / 2;
        // The lists of places and pairs are as large as the slots of a few settings.
        let room = room.checked_sub(count.checked_mul(4)?)?;
        let placements = Some(level.codes.len().saturating_mul(poses)).filter(|&count| count <= room / 4);
        let landings = bytemuck::zeroed_vec(placements.unwrap_or(0));
        let slots_a_word = if is_numbered { 1 } else { 32 };
        let (mut cells, mut ranks) = (Vec::with_capacity(floor), vec![0; level.codes.len()]);
        for ((cell, rank), &code) in (0..).zip(&mut ranks).zip(&level.codes) {
            *rank = cells.len() as u32;
            if code != VOID {
                cells.push(cell);
            }
        }
        let (places, pairs) = (Vec::with_capacity(count), Vec::with_capacity(cubes * cubes));
        let (walks, bases, slots, arrivals) = Default::default();
        let mut table = Self {
            ranks,
            floor,
            places,
            pairs,
            walks,
            landings,
            bases,
            slots,
            slots_a_word,
            room,
            arrivals,
            count: 0,
            firsts: Box::new([0; _]),
        };
        (0..poses as u32).for_each(|pose| table.places.extend(cells.iter().map(|&cell| [cell, pose])));
        table.add_cubes(rules, &cells[..cubes]);
        let used = states.iter().try_fold(0, |used, state| table.base(state.setting, used))?;
        table.slots.reserve(room.min(16 * count / slots_a_word).min(1 << 16));
        table.slots.resize(used, VACANT);
        Some(table)
    }

    fn add_cubes(&mut self, CompiledRules { level, landings, .. }: &CompiledRules, cells: &[u32]) {
        let mut firsts = Vec::with_capacity(cells.len());
        for (rank, &second) in cells.iter().enumerate() {
            firsts.push(self.places.len() as u32);
            self.places.extend(cells[..rank].iter().map(|&first| [first, second]));
        }
        self.walks.reserve(cells.len());
        for (rank, &cell) in cells.iter().enumerate() {
            self.pairs.extend(firsts[rank]..firsts[rank] + rank as u32);
            self.pairs.extend(firsts[rank..].iter().map(|first| first + rank as u32));
            let mut walks = ([Landing::QUIET; 4], [0; 4]);
            for (way, next) in Direction::ALL.into_iter().map(|way| level.beside(cell, way)).enumerate() {
                walks.0[way] = landings.of_cube(level, next);
                if level.codes[next as usize] != VOID {
                    walks.1[way] = self.ranks[next as usize];
                    self.pairs[rank * self.floor + walks.1[way] as usize] =
                        self.place(level.cubes(cell, next, 0));
                }
            }
            self.walks.push(walks);
        }
    }

    #[inline(always)]
    fn place(&self, state: CompactState) -> u32 {
        let rank = self.ranks[state.cell as usize];
        match state.is_split() {
            true => self.pairs[self.ranks[state.rest as usize] as usize * self.floor + rank as usize],
            false => state.rest * self.floor as u32 + rank,
        }
    }

    /// A table of bits says only whether it has the state.
    #[inline]
    pub(super) fn get(&self, state: CompactState) -> Option<u32> {
        let base = self.bases.get(state.setting as usize).filter(|&&base| base != VACANT)?;
        let slot = (base + self.place(state)) as usize;
        match self.slots_a_word {
            1 => Some(self.slots[slot]).filter(|&number| number != VACANT),
            _ => (self.slots[slot / 32] >> (slot % 32) & 1 == 0).then_some(0),
        }
    }

    /// `None` if the state's setting is new, and there is no room for it.
    #[inline]
    pub(super) fn set(&mut self, state: CompactState, number: u32) -> Option<()> {
        let slot = self.slot(state.setting, self.place(state))?;
        match self.slots_a_word {
            1 => self.slots[slot as usize] = number,
            _ => self.slots[slot as usize / 32] &= !(1 << (slot % 32)),
        }
        Some(())
    }

    #[inline]
    fn slot(&mut self, setting: u32, place: u32) -> Option<u32> {
        let used = self.base(setting, self.slots.len())?;
        self.slots.resize(used, VACANT);
        Some(self.bases[setting as usize] + place)
    }

    /// Puts a setting's slots after those in use, unless it has some, and gives the number then in use.
    #[inline]
    fn base(&mut self, setting: u32, used: usize) -> Option<usize> {
        let setting = setting as usize;
        if setting >= self.bases.len() {
            self.bases.resize((setting < self.room).then_some(setting | 63)? + 1, VACANT);
        }
        if self.bases[setting] != VACANT {
            return Some(used);
        }
        let end =
            Some(used + self.places.len().div_ceil(self.slots_a_word)).filter(|&end| end <= self.room)?;
        self.bases[setting] = (used * self.slots_a_word) as u32;
        Some(end)
    }

    /// Begins a batch of so many states.
    pub(super) fn begin(&mut self, states: usize) {
        self.arrivals.resize(self.arrivals.len().max(states * MOST_MOVES), Arrival::default());
        self.count = 0;
    }

    /// Adds the moves from a state to the batch, in the order of [`CompiledRules::steps`]. Says whether one is a flight.
    #[inline(always)]
    pub(super) fn add_moves(
        &mut self,
        rules: &mut CompiledRules,
        from: u32,
        state: CompactState,
        second_leads: bool,
    ) -> bool {
        let (room, mut count, mut met) = (&mut self.arrivals[self.count..][..MOST_MOVES], 0, Landing::QUIET);
        // Without branches: which moves fall is as good as random.
        let mut offer = |landing: Landing, place| {
            room[count % MOST_MOVES] = Arrival { from, place, setting: landing.changed(state.setting) };
            (count, met) = (count + usize::from(landing.holds(state.setting)), met.then(landing));
        };
        if state.is_split() {
            for (mover, other) in state.cubes_in_turn(second_leads) {
                let (landings, ranks) = &self.walks[self.ranks[mover as usize] as usize];
                let row = &self.pairs[self.ranks[other as usize] as usize * self.floor..];
                for way in 0..4 {
                    offer(landings[way], row[ranks[way] as usize]);
                }
            }
        } else {
            for &(shift, pose) in &rules.level.poses[state.rest as usize].rolls {
                let cell = state.cell.wrapping_add(shift as u32);
                let place = (pose * self.floor) as u32 + self.ranks[cell as usize];
                let landing = match self.landings.get_mut(cell as usize * rules.level.poses.len() + pose) {
                    Some(landing) if landing.is_known() => *landing,
                    slot => {
                        let landing = rules.landings.of_box(&rules.level, cell, pose);
                        slot.into_iter().for_each(|slot| *slot = landing);
                        landing
                    }
                };
                offer(landing, place);
            }
        }
        if met.is_irregular() {
            return self.add_steps(rules, from, state, second_leads);
        }
        self.count += count;
        false
    }

    #[inline(never)]
    fn add_steps(
        &mut self,
        rules: &mut CompiledRules,
        from: u32,
        state: CompactState,
        second_leads: bool,
    ) -> bool {
        let mut has_flight = false;
        rules.steps(state, second_leads, |step| {
            self.arrivals[self.count] =
                Arrival { from, place: self.place(step.to), setting: step.to.setting };
            (self.count, has_flight) = (self.count + 1, has_flight || step.via.is_some());
        });
        has_flight
    }

    pub(super) fn moves(&self) -> usize {
        self.count
    }

    /// Numbers the states that the moves come to, and adds those that are new. `None` if they do not fit.
    pub(super) fn finish(&mut self, states: &mut Vec<CompactState>, batch: &mut Batch) -> Option<()> {
        let (known, mut count) = (states.len() as u32, 0);
        let slot = |to: &Arrival| {
            self.bases.get(to.setting as usize).map_or(VACANT, |base| base.saturating_add(to.place))
        };
        batch.numbers.extend(self.arrivals[..self.count].iter().map(slot));
        if batch.numbers.contains(&VACANT) {
            for (index, slot) in batch.numbers.iter_mut().enumerate().filter(|(_, slot)| **slot == VACANT) {
                *slot = self.slot(self.arrivals[index].setting, self.arrivals[index].place)?;
            }
        }
        // Without branches: whether a state is new is as good as random.
        let (slots, firsts) = (&mut self.slots[..], &mut *self.firsts);
        if self.slots_a_word == 1 {
            for (number, index) in batch.numbers.iter_mut().zip(0..) {
                let slot = &mut slots[*number as usize];
                (*number, firsts[count as usize % firsts.len()]) = ((known + count).min(*slot), index);
                count += u32::from(std::mem::replace(slot, *number) == VACANT);
            }
        } else {
            for (&slot, index) in batch.numbers.iter().zip(0..) {
                let word = &mut slots[slot as usize / 32];
                firsts[count as usize % firsts.len()] = index;
                count += std::mem::replace(word, *word & !(1 << (slot % 32))) >> (slot % 32) & 1;
            }
        }
        let fresh = firsts[..count as usize].iter().map(|&index| &self.arrivals[usize::from(index)]);
        let state = |to: &Arrival| {
            let [cell, rest] = self.places[to.place as usize];
            CompactState { cell, rest, setting: to.setting }
        };
        states.extend(fresh.clone().map(state));
        batch.parents.extend(fresh.map(|to| to.from));
        Some(())
    }

    pub(super) fn bytes(&self) -> usize {
        let words = self.ranks.len() + self.pairs.len() + self.bases.len() + self.slots.len();
        words * size_of::<u32>()
            + size_of_val(&self.places[..])
            + size_of_val(&self.walks[..])
            + size_of_val(&self.landings[..])
    }
}
