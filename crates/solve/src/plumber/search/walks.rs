//! The graph of walks: routes that obey every pipe but may use a cell twice.

use crate::Limit;
use crate::budget::Meter;
use crate::grid::{Direction, Pos};
use crate::machine::Pages;
use crate::plumber::{Board, Port, rules};

/// Water about to enter a cell: the cell times four, plus its heading.
pub(super) type State = u32;

pub(super) const UNREACHED: u32 = u32::MAX;

#[inline]
pub(super) fn cell_of(state: State) -> u32 {
    state / 4
}

/// Where a search begins. A path reads the same from both ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Inlet,
    Outlet,
}

impl End {
    pub(super) fn other(self) -> Self {
        if self == Self::Inlet { Self::Outlet } else { Self::Inlet }
    }
}

/// The bit for water that comes with one heading and goes on with another.
fn way(heading: u32, exit: u32) -> u16 {
    1 << (heading % 4 * 4 + exit % 4)
}

pub(super) struct Walks {
    /// The board's cells inside a rim of trees. For each end, four bits for each heading: those that may follow it.
    cells: Vec<[u16; 2]>,
    stride: u32,
    /// By heading, what to add to a cell.
    steps: [u32; 4],
    /// By end.
    starts: [State; 2],
    /// For each cell, two bits for each way through it: the turns that it takes. While this is empty, each costs 1.
    tolls: Vec<u32>,
}

impl Walks {
    pub(super) fn new(board: &Board) -> Self {
        let (size, stride) = (board.size(), board.size().width + 1);
        let ways: [u16; 32] = std::array::from_fn(|cell| {
            let Some((pipe, locked)) = Board::decode(cell as u8) else { return 0 };
            let from = |heading: Direction| {
                rules::exits(pipe, locked, heading.opposite())
                    .map(move |exit| way(heading as u32, exit as u32))
            };
            Direction::ALL.into_iter().flat_map(from).fold(0, |all, way| all | way)
        });
        let mut cells = vec![[0; 2]; stride * (size.height + 2)];
        for (padded, row) in cells.chunks_mut(stride).skip(1).zip(board.cells().chunks(size.width)) {
            padded.iter_mut().zip(row).for_each(|(both, &cell)| *both = [ways[usize::from(cell % 32)]; 2]);
        }
        let stride = stride as u32;
        let mut walks = Self {
            cells,
            stride,
            steps: [stride.wrapping_neg(), 1, stride, u32::MAX],
            starts: [0; 2],
            tolls: Vec::new(),
        };
        walks.starts =
            [board.inlet(), board.outlet()].map(|Port { at, side }| walks.state(at, side.opposite()));
        walks
    }

    /// From now on, the length of a walk is the turns that it takes.
    pub(super) fn count_turns(&mut self, board: &Board) {
        let tolls: [u32; 32] = std::array::from_fn(|cell| {
            let toll = |way: usize| {
                let (entry, exit) = (Direction::ALL[way / 4].opposite(), Direction::ALL[way % 4]);
                let quarters = Board::decode(cell as u8)?.0.turns_to_join(entry, exit)?;
                Some(u32::from(quarters.min(4 - quarters)) << (2 * way))
            };
            (0..16).filter_map(toll).sum()
        });
        self.tolls = vec![0; self.cells.len()];
        for (padded, row) in
            self.tolls.chunks_mut(self.stride as usize).skip(1).zip(board.cells().chunks(board.size().width))
        {
            padded.iter_mut().zip(row).for_each(|(toll, &cell)| *toll = tolls[usize::from(cell % 32)]);
        }
    }

    pub(super) fn counts_turns(&self) -> bool {
        !self.tolls.is_empty()
    }

    /// What one step adds to a walk's length.
    #[inline]
    pub(super) fn toll(&self, from: State, to: State) -> u32 {
        self.tolls.get(cell_of(from) as usize).map_or(1, |tolls| tolls >> (from % 4 * 8 + to % 4 * 2) & 0b11)
    }

    pub(super) fn length(&self, walk: &[State]) -> u32 {
        walk.windows(2).map(|step| self.toll(step[0], step[1])).sum()
    }

    pub(super) fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn start(&self, end: End) -> State {
        self.starts[end as usize]
    }

    /// The state just past the far end.
    pub(super) fn finish(&self, end: End) -> State {
        self.reversed(self.start(end.other()))
    }

    #[inline]
    pub(super) fn beside(&self, cell: u32, heading: u32) -> u32 {
        cell.wrapping_add(self.steps[heading as usize % 4])
    }

    /// The same crossing between two cells, in the other direction.
    #[inline]
    pub(super) fn reversed(&self, state: State) -> State {
        let back = (state + 2) % 4;
        self.beside(cell_of(state), back) * 4 + back
    }

    /// A whole walk from the other end.
    pub(super) fn backward(&self, walk: &[State]) -> Vec<State> {
        walk.iter().rev().map(|&state| self.reversed(state)).collect()
    }

    #[inline]
    pub(super) fn successors(&self, end: End, state: State) -> impl Iterator<Item = State> {
        let cell = cell_of(state);
        let mut exits = self.cells[cell as usize][end as usize] >> (state % 4 * 4) & 0b1111;
        std::iter::from_fn(move || {
            let heading = (exits != 0).then(|| exits.trailing_zeros() % 4)?;
            exits &= exits - 1;
            Some(self.beside(cell, heading) * 4 + heading)
        })
    }

    /// Leaves a state the only way into its cell from the inlet, and returns the states that this shuts.
    pub(super) fn reserve(&mut self, state: State) -> impl Iterator<Item = State> + use<> {
        let (cell, heading) = (cell_of(state), state % 4);
        let before = self.cells[cell as usize][End::Inlet as usize];
        let exits = (0..4).filter(|&exit| before & way(heading, exit) != 0);
        self.cells[cell as usize] = exits
            .fold([0; 2], |[on, back], exit| [on | way(heading, exit), back | way(exit + 2, heading + 2)]);
        (0..4)
            .filter(move |&other| other != heading && before >> (other * 4) & 0b1111 != 0)
            .map(move |other| cell * 4 + other)
    }

    /// A cell's row and column, with the rim counted as the first row.
    #[inline]
    pub(super) fn coordinates(&self, cell: u32) -> [u32; 2] {
        [cell / self.stride, cell % self.stride]
    }

    /// The cells of a whole walk.
    pub(super) fn cells_of(&self, walk: &[State]) -> Vec<Pos> {
        let inside = walk.split_last().map_or(walk, |(_, inside)| inside);
        let coordinates = inside.iter().map(|&state| self.coordinates(cell_of(state)));
        coordinates.map(|[row, col]| Pos::new(row as usize - 1, col as usize)).collect()
    }

    /// The whole walk along a path from the inlet.
    pub(super) fn walk_along(&self, path: &[Pos]) -> Vec<State> {
        let inner =
            path.windows(2).filter_map(|pair| Some(self.state(pair[1], pair[0].direction_to(pair[1])?)));
        [self.start(End::Inlet)].into_iter().chain(inner).chain([self.finish(End::Inlet)]).collect()
    }

    pub(super) fn state(&self, at: Pos, heading: Direction) -> State {
        ((at.row as u32 + 1) * self.stride + at.col as u32) * 4 + heading as u32
    }

    /// How far each state is from finishing a walk that began at `end`.
    pub(super) fn distances(&self, end: End, meter: Meter<'_>) -> Result<Distances, Limit> {
        if self.counts_turns() {
            return self.distances_in_turns(end, meter);
        }
        // Flood from the far end, and file each state under its reverse.
        let mut pages = Pages::zeroed(self.cells.len() * 4);
        let table = &mut pages[..];
        let (mut layer, mut next) = (vec![self.start(end.other())], Vec::new());
        let (mut depth, mut work) = (1, 0);
        table[self.finish(end) as usize] = depth;
        while !layer.is_empty() {
            depth += 1;
            work += layer.len();
            if work > 1 << 14 {
                meter.check()?;
                work = 0;
            }
            for state in layer.drain(..).flat_map(|state| self.successors(end.other(), state)) {
                let entry = &mut table[self.reversed(state) as usize];
                if *entry == 0 {
                    *entry = depth;
                    next.push(state);
                }
            }
            std::mem::swap(&mut layer, &mut next);
        }
        Ok(Distances(pages))
    }

    /// Dijkstra's search, with a bucket for each toll.
    fn distances_in_turns(&self, end: End, meter: Meter<'_>) -> Result<Distances, Limit> {
        let mut pages = Pages::zeroed(self.cells.len() * 4);
        let table = &mut pages[..];
        let (mut buckets, mut depth, mut work) =
            ([vec![self.start(end.other())], Vec::new(), Vec::new()], 1, 0);
        while buckets.iter().any(|bucket| !bucket.is_empty()) {
            while let Some(state) = buckets[0].pop() {
                work += 1;
                meter.check_at(work)?;
                if table[self.reversed(state) as usize] == 0 {
                    table[self.reversed(state) as usize] = depth;
                    for next in self.successors(end.other(), state) {
                        buckets[self.toll(state, next) as usize % 3].push(next);
                    }
                }
            }
            buckets.rotate_left(1);
            depth += 1;
        }
        Ok(Distances(pages))
    }
}

/// For each state, one more than the cells left on a shortest walk; zero where there is no walk.
pub(super) struct Distances(Pages<u32>);

impl Distances {
    /// A quick way to look up many states: the cells left, or [`UNREACHED`].
    #[inline]
    pub(super) fn lookup(&self) -> impl Fn(State) -> u32 + Copy {
        let table = &self.0[..];
        move |state| table[state as usize].wrapping_sub(1)
    }
}
