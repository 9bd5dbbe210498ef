//! The runs of pipe that walks have been caught reusing, and how far from each that is remembered.

use foldhash::{HashMap, HashSet};

use super::walks::{End, State, UNREACHED, Walks, cell_of};
use crate::machine::Pages;

/// A run is a chain of states with no way in or out but its ends, so a path takes all of it or none.
///
/// A walk that touches a cell of a watched run may not begin that run for as long as it stays in the rectangle.
/// Watching runs, not cells, makes all the ways to cross one corridor count as one.
#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub(super) first: State,
    /// The run crosses itself, so no path takes it at all.
    pub(super) is_closed: bool,
    low: [u32; 2],
    high: [u32; 2],
}

impl Watch {
    #[inline]
    pub(super) fn covers(&self, [row, col]: [u32; 2]) -> bool {
        (self.low[0] <= row) & (row <= self.high[0]) & (self.low[1] <= col) & (col <= self.high[1])
    }

    fn extend(&mut self, states: &[State], walks: &Walks) {
        for at in states.iter().map(|&state| walks.coordinates(cell_of(state))) {
            self.low = [self.low[0].min(at[0]), self.low[1].min(at[1])];
            self.high = [self.high[0].max(at[0]), self.high[1].max(at[1])];
        }
    }

    fn widen(&mut self) {
        for axis in 0..2 {
            let margin = (self.high[axis] - self.low[axis]) / 4;
            self.low[axis] = self.low[axis].saturating_sub(margin);
            self.high[axis] = self.high[axis].saturating_add(margin);
        }
    }
}

/// The watches for searches from one end.
pub(super) struct Watches {
    /// For each cell, its index in `touching`.
    cells: Pages<u32>,
    /// The watched runs through a cell. The first list stays empty.
    touching: Vec<Vec<u32>>,
    of_state: HashMap<State, u32>,
    list: Vec<Watch>,
}

impl Watches {
    pub(super) fn new(cells: usize) -> Self {
        Self {
            cells: Pages::zeroed(cells),
            touching: vec![Vec::new()],
            of_state: HashMap::default(),
            list: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn touching(&self, cell: u32) -> &[u32] {
        &self.touching[self.cells[cell as usize] as usize]
    }

    #[inline]
    pub(super) fn get(&self, number: u32) -> &Watch {
        &self.list[number as usize]
    }

    /// Rules out the innermost loops of a walk. `ahead` and `behind` give the distances to its two ends.
    pub(super) fn learn(
        &mut self,
        walk: &[State],
        end: End,
        walks: &Walks,
        ahead: impl Fn(State) -> u32,
        behind: impl Fn(State) -> u32,
    ) {
        let mut last_visit = HashMap::default();
        let mut inner = None;
        for (index, &state) in walk.iter().enumerate() {
            let Some(first) = last_visit.insert(cell_of(state), index).filter(|&first| Some(first) > inner)
            else {
                continue;
            };
            inner = Some(first);
            let known = self.of_state.get(&state).copied();
            let number = known.unwrap_or_else(|| {
                // The walk passes through the whole run, so the run can be read off it.
                let is_link = |&link: &usize| {
                    let onward = walks.successors(end, walk[link]).filter(|&next| ahead(next) != UNREACHED);
                    let back = walks
                        .successors(end.other(), walks.reversed(walk[link + 1]))
                        .filter(|&next| behind(next) != UNREACHED);
                    onward.count() == 1 && back.count() == 1
                };
                let start = (0..index).rev().take_while(is_link).last().unwrap_or(index);
                let end = (index..walk.len() - 1).take_while(is_link).last().map_or(index, |link| link + 1);
                self.add(&walk[start..=end], walks)
            });
            let watch = &mut self.list[number as usize];
            watch.extend(&walk[first..index], walks);
            // A run that is caught again has many loops around it. Growing by a factor takes them in a few rounds.
            if known.is_some() {
                watch.widen();
            }
        }
    }

    fn add(&mut self, run: &[State], walks: &Walks) -> u32 {
        let number = self.list.len() as u32;
        let cells: HashSet<_> = run.iter().map(|&state| cell_of(state)).collect();
        for &cell in &cells {
            let index = &mut self.cells[cell as usize];
            if *index == 0 {
                *index = self.touching.len() as u32;
                self.touching.push(Vec::new());
            }
            self.touching[*index as usize].push(number);
        }
        self.of_state.extend(run.iter().map(|&state| (state, number)));
        let mut watch =
            Watch { first: run[0], is_closed: cells.len() < run.len(), low: [u32::MAX; 2], high: [0; 2] };
        watch.extend(run, walks);
        self.list.push(watch);
        number
    }
}
