//! A labelling A* search, with dominance, over walks that remember the watched runs they have lately touched.

use super::walks::{Distances, End, State, UNREACHED, Walks, cell_of};
use super::watch::Watches;
use crate::budget::Meter;
use crate::machine::Pages;
use crate::outcome::Search;

/// What to look for.
#[derive(Clone, Copy)]
pub(super) struct Query<'a> {
    pub(super) end: End,
    pub(super) distances: &'a Distances,
    pub(super) watches: &'a Watches,
    /// Only walks with fewer cells than this.
    pub(super) below: u32,
    /// Refuse every reuse of a cell, watched or not. What is found is then a path, but paths may be missed.
    pub(super) strict: bool,
    /// A walk from `end` not to return.
    pub(super) except: &'a [State],
}

/// A sorted list of watch numbers in the pool.
#[derive(Clone, Copy, Default)]
struct Memory {
    first: u32,
    len: u32,
}

impl Memory {
    #[inline]
    fn range(self) -> std::ops::Range<usize> {
        self.first as usize..(self.first + self.len) as usize
    }
}

/// The last state of a partial walk. Labels are numbered from 1, so that 0 can mean none.
#[derive(Clone, Copy, Default)]
struct Label {
    state: State,
    /// The length before this state.
    cost: u32,
    parent: u32,
    /// The label settled at this state before this one.
    earlier: u32,
    memory: Memory,
    /// Whether the walk so far is the start of the one not to return.
    on_excepted: bool,
}

/// The working memory of the search, kept from one round to the next.
pub(super) struct Labels {
    settled: Vec<Label>,
    /// For each state, its last settled label.
    latest: Pages<u32>,
    /// Labels waiting, by the excess of their estimate over the shortest walk: halved for cells, which have one parity.
    open: Vec<Vec<Label>>,
    waiting: usize,
    pool: Vec<u32>,
    /// Bytes held elsewhere.
    held: usize,
    /// Steps taken by all searches so far.
    pub(super) work: u64,
}

impl Labels {
    pub(super) fn new(cells: usize, held: usize) -> Self {
        let latest = Pages::zeroed(cells * 4);
        Self { settled: Vec::new(), latest, open: Vec::new(), waiting: 0, pool: Vec::new(), held, work: 0 }
    }

    /// A shortest walk that fits the query, with the state past the far end as its last.
    pub(super) fn search(&mut self, walks: &Walks, query: Query<'_>, meter: Meter<'_>) -> Search<Vec<State>> {
        self.reset();
        let left = query.distances.lookup();
        let (start, finish) = (walks.start(query.end), walks.finish(query.end));
        let shortest = left(start);
        if shortest >= query.below {
            return Ok(None);
        }
        self.push(0, Label { state: start, on_excepted: !query.except.is_empty(), ..Label::default() });
        let (mut bucket, mut next_check) = (0, self.work);
        while self.waiting > 0 {
            // Last in, first out: among equal estimates the search dives for the far end.
            let Some(label) = self.open[bucket].pop() else {
                bucket += 1;
                continue;
            };
            self.waiting -= 1;
            self.work += 1;
            if self.work > next_check {
                next_check = self.work + (1 << 12);
                meter.check()?;
                meter.allow(self.bytes())?;
            }
            if label.state == finish && !label.on_excepted {
                return Ok(Some(self.walk_to(label)));
            }
            if self.is_barred(label, query.watches)
                || (!label.on_excepted && self.is_dominated(label))
                || (query.strict && self.reuses_cell(label))
            {
                continue;
            }
            let parent = self.settle(label);
            for state in walks.successors(query.end, label.state).filter(|&state| left(state) != UNREACHED) {
                let cost = label.cost + walks.toll(label.state, state);
                let estimate = cost + left(state);
                if estimate < query.below {
                    let memory = self.carry(label, cell_of(state), walks, query.watches);
                    let on_excepted = label.on_excepted
                        && query.except.get(cost as usize).is_none_or(|&next| next == state);
                    let next = Label { state, cost, parent, earlier: 0, memory, on_excepted };
                    self.push((estimate - shortest) as usize >> u8::from(!walks.counts_turns()), next);
                }
            }
        }
        Ok(None)
    }

    fn reset(&mut self) {
        let latest = &mut self.latest[..];
        self.settled.drain(..).for_each(|label| latest[label.state as usize] = 0);
        self.settled.push(Label::default());
        self.open.iter_mut().for_each(Vec::clear);
        self.waiting = 0;
        self.pool.clear();
    }

    fn bytes(&self) -> usize {
        // Label numbers and places in the pool have 32 bits.
        if self.settled.len().max(self.pool.len()) > 1 << 31 {
            return usize::MAX;
        }
        self.held + (self.settled.len() + self.waiting) * size_of::<Label>() + size_of_val(&self.pool[..])
    }

    #[inline]
    fn push(&mut self, bucket: usize, label: Label) {
        if bucket >= self.open.len() {
            self.open.resize_with(bucket + 1, Vec::new);
        }
        self.open[bucket].push(label);
        self.waiting += 1;
    }

    #[inline]
    fn settle(&mut self, mut label: Label) -> u32 {
        let number = self.settled.len() as u32;
        // The excepted walk cannot finish, so it must not stand in for others.
        if !label.on_excepted {
            label.earlier = std::mem::replace(&mut self.latest[label.state as usize], number);
        }
        self.settled.push(label);
        number
    }

    /// Whether a label settled here, and so no dearer, remembers nothing that this one does not.
    #[inline]
    fn is_dominated(&mut self, label: Label) -> bool {
        let list = |memory: Memory| &self.pool[memory.range()];
        let mut number = self.latest[label.state as usize];
        while number != 0 {
            let rival = self.settled[number as usize];
            let mut ours = list(label.memory).iter();
            if rival.memory.len <= label.memory.len
                && list(rival.memory).iter().all(|theirs| ours.find(|&watch| watch >= theirs) == Some(theirs))
            {
                return true;
            }
            number = rival.earlier;
            self.work += 1;
        }
        false
    }

    /// Whether the label would begin a run that its walk has touched, or that no path takes.
    #[inline]
    fn is_barred(&self, label: Label, watches: &Watches) -> bool {
        watches.touching(cell_of(label.state)).iter().any(|number| {
            let watch = watches.get(*number);
            watch.first == label.state
                && (watch.is_closed || self.pool[label.memory.range()].contains(number))
        })
    }

    /// What a walk remembers once it steps on into the cell `next`.
    #[inline]
    fn carry(&mut self, label: Label, next: u32, walks: &Walks, watches: &Watches) -> Memory {
        let touched = watches.touching(cell_of(label.state));
        if label.memory.len == 0 && touched.is_empty() {
            return label.memory;
        }
        let (first, at) = (self.pool.len(), walks.coordinates(next));
        for index in label.memory.range() {
            let number = self.pool[index];
            if watches.get(number).covers(at) {
                self.pool.push(number);
            }
        }
        for &number in touched.iter().filter(|&&number| watches.get(number).covers(at)) {
            if let Err(place) = self.pool[first..].binary_search(&number) {
                self.pool.insert(first + place, number);
            }
        }
        if self.pool[first..] == self.pool[label.memory.range()] {
            self.pool.truncate(first);
            return label.memory;
        }
        Memory { first: first as u32, len: (self.pool.len() - first) as u32 }
    }

    /// Whether the label's cell is already on its walk.
    fn reuses_cell(&mut self, label: Label) -> bool {
        let cell = cell_of(label.state);
        // Labels are numbered after their parents, so the walk need only be followed to the cell's first label.
        let mut oldest = u32::MAX;
        for mut number in (0..4).map(|heading| self.latest[cell as usize * 4 + heading]) {
            while number != 0 {
                oldest = oldest.min(number);
                number = self.settled[number as usize].earlier;
            }
        }
        let mut number = label.parent;
        while number >= oldest {
            let ancestor = self.settled[number as usize];
            if cell_of(ancestor.state) == cell {
                return true;
            }
            number = ancestor.parent;
            self.work += 1;
        }
        false
    }

    fn walk_to(&self, last: Label) -> Vec<State> {
        let parent = |label: &Label| (label.parent != 0).then(|| self.settled[label.parent as usize]);
        let mut walk: Vec<_> = std::iter::successors(Some(last), parent).map(|label| label.state).collect();
        walk.reverse();
        walk
    }
}
