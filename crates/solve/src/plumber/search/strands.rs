//! A proof that there is no path, from the fact that a path cannot cross itself.
//!
//! Call the cells within some distance of the inlet or the outlet *near*, and the rest *far*. The near cells touch
//! the border, so the far ones form regions with no holes. A path runs through those in *strands*, each from one
//! place on a region's shore to another. If the ends of two strands alternate along the shore, the strands meet,
//! whatever way they take. So this tries every route through the near cells, and asks only two things of its
//! strands: that a walk joins the ends of each, and that no two alternate.

use foldhash::{HashMap, HashSet};

use super::walks::{End, State, Walks, cell_of};
use crate::Limit;
use crate::budget::Meter;
use crate::grid::Size;
use crate::grid::bits::Bits;

/// With more near cells there are too many routes to try. It also bounds the depth of recursion.
pub(super) const WIDEST_REACH: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    NoPath,
    /// There is such a route, which proves nothing.
    Route,
    OutOfSteps,
}

/// From one near state to the next, by their numbers.
#[derive(Clone, Copy)]
struct Link {
    from: usize,
    to: usize,
    /// The two places on a shore, in order, if a strand lies between.
    strand: Option<[u32; 2]>,
}

impl Link {
    fn crosses(self, other: Self) -> bool {
        let alternate = |([low, high], ends): ([u32; 2], [u32; 2])| {
            (low..high).contains(&ends[0]) != (low..high).contains(&ends[1])
        };
        self.strand.zip(other.strand).is_some_and(alternate)
    }
}

/// The far cells.
struct FarCells<'a> {
    walks: &'a Walks,
    size: Size,
    reach: u32,
    /// Numbers that rise along each shore, for the states that enter a far cell from another.
    places: HashMap<State, u32>,
}

impl FarCells<'_> {
    fn holds(&self, cell: u32) -> bool {
        let [row, col] = self.walks.coordinates(cell);
        let is_near = |end| {
            let [end_row, end_col] = self.walks.coordinates(cell_of(self.walks.start(end)));
            row.abs_diff(end_row).max(col.abs_diff(end_col)) < self.reach
        };
        let is_on_board =
            (1..=self.size.height).contains(&(row as usize)) && (col as usize) < self.size.width;
        is_on_board && !is_near(End::Inlet) && !is_near(End::Outlet)
    }

    fn place(&mut self, entry: State) -> u32 {
        let mut state = entry;
        while !self.places.contains_key(&state) {
            self.places.insert(state, self.places.len() as u32);
            let (cell, inward) = (cell_of(state), state % 4);
            let beside = self.walks.beside(cell, inward + 1);
            let round_the_corner = self.walks.beside(beside, inward + 2);
            state = match self.holds(beside) {
                false => cell * 4 + (inward + 3) % 4,
                true if self.holds(round_the_corner) => round_the_corner * 4 + (inward + 1) % 4,
                true => beside * 4 + inward,
            };
        }
        self.places[&entry]
    }
}

/// Looks for a route through `usable` states, with the cells under `reach` from an end as near.
pub(super) fn route(
    walks: &Walks,
    size: Size,
    usable: impl Fn(State) -> bool,
    reach: u32,
    steps: u64,
    meter: Meter<'_>,
) -> Result<Verdict, Limit> {
    let mut far_cells = FarCells { walks, size, reach, places: HashMap::default() };
    let states = vec![walks.start(End::Inlet), walks.finish(End::Inlet)];
    let mut search =
        Routes { states, links: Vec::new(), dead_ends: HashSet::default(), bytes: 0, steps, meter };
    if !search.link(&mut far_cells, usable)? {
        return Ok(Verdict::OutOfSteps);
    }
    let every_link = Vec::from_iter(0..search.links.len() as u32);
    search.go_on(START, every_link)
}

const START: usize = 0;
const FINISH: usize = 1;

struct Routes<'a> {
    states: Vec<State>,
    /// In the order of the states that they leave.
    links: Vec<Link>,
    /// Each a state and the links that were left to it.
    dead_ends: HashSet<(usize, Vec<u32>)>,
    bytes: usize,
    steps: u64,
    meter: Meter<'a>,
}

impl Routes<'_> {
    /// Whether there were so many steps left.
    fn spend(&mut self, steps: usize) -> Result<bool, Limit> {
        self.meter.check()?;
        self.steps = self.steps.saturating_sub(steps as u64);
        Ok(self.steps > 0 && self.meter.allow(2 * self.bytes).is_ok())
    }

    /// Finds the near states and their links, unless the steps run out.
    fn link(&mut self, far_cells: &mut FarCells<'_>, usable: impl Fn(State) -> bool) -> Result<bool, Limit> {
        let walks = far_cells.walks;
        let onward = |state| walks.successors(End::Inlet, state).filter(|&next| usable(next));
        let mut numbers: HashMap<State, usize> = self.states.iter().copied().zip(0..).collect();
        let mut seen = Bits::zeroed(4 * walks.cell_count());
        let mut from = 0;
        while let Some(&state) = self.states.get(from) {
            for first in onward(state) {
                let (mut reached, mut done) = (vec![first], 0);
                seen.set(first as usize, true);
                while let Some(&state) = reached.get(done) {
                    done += 1;
                    self.meter.check_at(done)?;
                    if far_cells.holds(cell_of(state)) {
                        for next in onward(state) {
                            reached.extend((!seen.get(next as usize)).then_some(next));
                            seen.set(next as usize, true);
                        }
                        continue;
                    }
                    let to = *numbers.entry(state).or_insert(self.states.len());
                    self.states.extend((to == self.states.len()).then_some(state));
                    let ends = (state != first)
                        .then(|| [first, walks.reversed(state)].map(|end| far_cells.place(end)));
                    self.links.push(Link { from, to, strand: ends.map(|[a, b]| [a.min(b), a.max(b)]) });
                }
                reached.iter().for_each(|&state| seen.set(state as usize, false));
                if !self.spend(reached.len())? {
                    return Ok(false);
                }
            }
            from += 1;
        }
        Ok(true)
    }

    /// Tries every way on from a state, by the links that the route so far has left `open`.
    fn go_on(&mut self, at: usize, mut open: Vec<u32>) -> Result<Verdict, Limit> {
        if at == FINISH {
            return Ok(Verdict::Route);
        }
        if !self.spend(open.len())? {
            return Ok(Verdict::OutOfSteps);
        }
        let cell = cell_of(self.states[at]);
        open.retain(|&link| cell_of(self.states[self.links[link as usize].to]) != cell);
        self.keep_reached(&mut open, at, |link| (link.from, link.to));
        self.keep_reached(&mut open, FINISH, |link| (link.to, link.from));
        if !self.dead_ends.insert((at, open.clone())) {
            return Ok(Verdict::NoPath);
        }
        self.bytes += size_of_val(&open[..]) + 64;
        for &number in &open {
            let taken = self.links[number as usize];
            if taken.from == at {
                let left = open.iter().copied().filter(|&link| !taken.crosses(self.links[link as usize]));
                match self.go_on(taken.to, left.collect())? {
                    Verdict::NoPath => {}
                    verdict => return Ok(verdict),
                }
            }
        }
        Ok(Verdict::NoPath)
    }

    /// Keeps the links that can be come to from a state, when each leads as `ends` says.
    fn keep_reached(&self, open: &mut Vec<u32>, source: usize, ends: impl Fn(Link) -> (usize, usize)) {
        let ends = |link: u32| ends(self.links[link as usize]);
        let mut sorted = Vec::from_iter(open.iter().map(|&link| ends(link)));
        sorted.sort_unstable_by_key(|&(from, _)| from);
        let (mut is_reached, mut stack) = (vec![false; self.states.len()], vec![source]);
        while let Some(state) = stack.pop() {
            if !std::mem::replace(&mut is_reached[state], true) {
                let leaving = &sorted[sorted.partition_point(|&(from, _)| from < state)..];
                stack.extend(leaving.iter().take_while(|&&(from, _)| from == state).map(|&(_, to)| to));
            }
        }
        open.retain(|&link| is_reached[ends(link).0]);
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::grid::{Direction, Pos};
    use crate::plumber::{Board, Pipe, Port};
    use crate::{Budget, Seed};

    fn has_path(walks: &Walks, state: State, used: &mut Vec<u32>) -> bool {
        if used.contains(&cell_of(state)) {
            return false;
        }
        used.push(cell_of(state));
        let arrives = state == walks.finish(End::Inlet)
            || walks.successors(End::Inlet, state).any(|next| has_path(walks, next, used));
        used.pop();
        arrives
    }

    #[test]
    fn a_board_with_a_path_has_a_route_and_wider_reach_refutes_more() {
        let (random, budget) = (&mut Seed::new(1, 0).random(), Budget::unlimited());
        let mut refuted = [0; 4];
        for _ in 0..6000 {
            let size = Size::new(random.random_range(1..=9), random.random_range(1..=9));
            let pipe = |_: Pos| Some(if random.random_ratio(1, 2) { Pipe::Vertical } else { Pipe::UpRight });
            let board = Board::new(size, size.positions().map(pipe)).unwrap();
            let sides = size.positions().flat_map(|at| Direction::ALL.map(|side| Port { at, side }));
            let ports = Vec::from_iter(sides.filter(|port| size.step(port.at, port.side).is_none()));
            let [inlet, outlet] = ports.sample_array(random).unwrap();
            let board = board.with_ports(inlet, outlet).unwrap();
            let walks = Walks::new(&board);
            let has_path = has_path(&walks, walks.start(End::Inlet), &mut Vec::new());
            for (reach, count) in [1, 2, 3, 9].into_iter().zip(&mut refuted) {
                let verdict = route(&walks, size, |_| true, reach, u64::MAX, budget.start()).unwrap();
                assert!(verdict == Verdict::Route || !has_path, "{reach} {board:?}");
                assert!(verdict == Verdict::NoPath || has_path || reach < 9, "{board:?}");
                *count += usize::from(verdict == Verdict::NoPath);
            }
        }
        assert!(refuted.is_sorted_by(|a, b| a < b), "{refuted:?}");
    }
}
