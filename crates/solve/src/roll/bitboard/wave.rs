//! A breadth-first flood from one end, advanced a whole block at a time.

use super::block::{self, Block, Neighbourhood, Poses};
use super::board::{Bitboard, Placement};
use crate::Limit;
use crate::grid::{Direction, Pos};
use crate::machine::Pages;
use crate::machine::vector::{COLS, Instructions, Kernel, ROWS, Vector};

/// Choosing the blocks to advance costs more than advancing them, so one choice serves this many steps.
const ROUND: u32 = 4;
/// How many rows or columns the box's first cell can travel in one round.
const REACH: usize = 6;

/// Marks the rim of the map, and blocks with nothing left to reach, as already queued for every round.
const NEVER: u32 = u32::MAX;

/// A block's entry in the map of the board.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// Its index among the blocks. Block 0 is empty, and stands in for all that the wave has not come to.
    block: u32,
    /// The last round for which it was queued.
    queued: u32,
    /// The last checkpoint since which it has been put in the journal.
    saved: u32,
}

pub(super) struct Wave<'a> {
    board: Bitboard<'a>,
    instructions: Instructions,
    places: Vec<Slot>,
    /// Places in a row of the map, one of them rim.
    stride: usize,
    blocks: Pages<Block>,
    blocks_used: usize,
    /// The places that this round may change are the first `queued` of these.
    queue: Vec<u32>,
    queued: usize,
    next_queue: Vec<u32>,
    neighbourhoods: Vec<Neighbourhood>,
    depth: u32,
    /// Counts rounds, and is never rewound.
    round: u32,
    checkpoint: Checkpoint,
}

/// What it takes to return to an earlier depth.
#[derive(Default)]
struct Checkpoint {
    number: u32,
    depth: u32,
    queue: Vec<u32>,
    /// Each place visited since, and what was open there.
    places: Vec<u32>,
    open: Vec<Poses>,
}

impl<'a> Wave<'a> {
    /// A wave at depth 0 that may grow to `memory` bytes.
    pub(super) fn new(
        board: Bitboard<'a>,
        from: Placement,
        instructions: Instructions,
        memory: usize,
    ) -> Result<Self, Limit> {
        let (across, down) = (board.size.width.div_ceil(COLS), board.size.height.div_ceil(ROWS));
        let stride = across + 1;
        let map_len = stride * (down + 2) + 1;
        let for_blocks = memory.checked_sub(map_len * size_of::<Slot>()).ok_or(Limit::Memory)?;
        let mut places = vec![Slot { queued: NEVER, ..Slot::default() }; map_len];
        for row in places.chunks_mut(stride).skip(1).take(down) {
            row[1..].fill(Slot::default());
        }
        let mut wave = Self {
            board,
            instructions,
            places,
            stride,
            blocks: Pages::zeroed((across * down + 1).min(for_blocks / size_of::<Block>())),
            blocks_used: 1,
            queue: Vec::new(),
            queued: 0,
            next_queue: Vec::new(),
            depth: 0,
            round: 0,
            neighbourhoods: Vec::new(),
            checkpoint: Checkpoint { number: 1, ..Checkpoint::default() },
        };
        wave.plant(from)?;
        Ok(wave)
    }

    fn plant(&mut self, from: Placement) -> Result<(), Limit> {
        let place = self.place_of(from);
        self.visit(place)?;
        let block = &mut self.blocks[self.places[place].block as usize];
        let (row, bit) = (from.row as usize % ROWS, 1 << (from.col as usize % COLS));
        block.open[from.pose].0[row] &= !bit;
        block.reached[0][from.pose].0[row] |= bit;
        let around = [place - self.stride, place, place + self.stride].map(|at| [at - 1, at, at + 1]);
        self.queue = around
            .into_iter()
            .flatten()
            .filter(|&at| self.places[at].queued == 0)
            .map(|at| at as u32)
            .collect();
        self.queued = self.queue.len();
        Ok(())
    }

    /// How many blocks the next step will visit. None means that the wave has reached all it can.
    pub(super) fn breadth(&self) -> usize {
        self.queued
    }

    /// Takes steps until `work` blocks have been visited or the wave dies. A `work` of 1 is exactly one step.
    pub(super) fn advance(&mut self, work: usize) -> Result<(), Limit> {
        self.checkpoint.number += 1;
        self.checkpoint.depth = self.depth;
        self.checkpoint.places.clear();
        self.checkpoint.open.clear();
        self.checkpoint.queue.clear();
        self.checkpoint.queue.extend(&self.queue[..self.queued]);
        self.instructions.run(Advance { wave: self, work })
    }

    /// Undoes the last [`advance`](Self::advance).
    pub(super) fn rewind(&mut self) {
        for (&place, &open) in self.checkpoint.places.iter().zip(&self.checkpoint.open) {
            self.blocks[self.places[place as usize].block as usize].reopen(open);
            self.places[place as usize].queued = 0;
        }
        self.depth = self.checkpoint.depth;
        self.queued = self.checkpoint.queue.len();
        self.queue.clone_from(&self.checkpoint.queue);
    }

    /// A placement that both waves have reached, among the blocks that this one visited in its last advance.
    pub(super) fn meeting(&self, other: &Self) -> Option<Placement> {
        self.checkpoint.places.iter().find_map(|&place| {
            let [ours, theirs] = [self, other].map(|wave| wave.places[place as usize].block as usize);
            let (pose, row, col) =
                (theirs != 0).then(|| self.blocks[ours].first_shared(&other.blocks[theirs]))??;
            let corner = self.corner_of(place as usize);
            Some(Placement { row: (corner.row + row) as u32, col: (corner.col + col) as u32, pose })
        })
    }

    /// The rolls that lead from a placement of the last step back to where the wave began.
    ///
    /// Rolls can be undone, so neighbours differ in depth by at most one, and depth modulo 3 tells which is nearer.
    pub(super) fn walk_back(&self, mut placement: Placement) -> Vec<Direction> {
        let blocks = &self.blocks[..];
        let mut rolls = Vec::with_capacity(self.depth as usize);
        for depth in (0..self.depth as usize).rev() {
            let is_nearer = |next: Placement| {
                self.board.size.contains(Pos::new(next.row as usize, next.col as usize)) && {
                    let plane = &blocks[self.places[self.place_of(next)].block as usize].reached[depth % 3]
                        [next.pose];
                    plane.0[next.row as usize % ROWS] >> (next.col as usize % COLS) & 1 == 1
                }
            };
            // Routes mostly run straight, so the last direction is the best guess.
            let ahead = rolls.last().copied().unwrap_or(Direction::Up);
            for direction in [ahead, ahead.turned(1), ahead.turned(3), ahead.turned(2)] {
                if is_nearer(placement.rolled(direction)) {
                    placement = placement.rolled(direction);
                    rolls.push(direction);
                    break;
                }
            }
        }
        rolls
    }

    pub(super) fn depth(&self) -> usize {
        self.depth as usize
    }

    #[inline(always)]
    fn place_of(&self, placement: Placement) -> usize {
        (placement.row as usize / ROWS + 1) * self.stride + placement.col as usize / COLS + 1
    }

    fn corner_of(&self, place: usize) -> Pos {
        Pos::new((place / self.stride - 1) * ROWS, (place % self.stride - 1) * COLS)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.places[..]) + size_of_val(&self.blocks[..self.blocks_used.min(self.blocks.len())])
    }

    /// Gives a place its block if it has none, and notes it in the journal.
    #[inline(always)]
    fn visit(&mut self, place: usize) -> Result<(), Limit> {
        if self.places[place].block == 0 {
            let open = self.board.resting_places(self.corner_of(place));
            self.blocks.get_mut(self.blocks_used).ok_or(Limit::Memory)?.open = open;
            self.places[place].block = self.blocks_used as u32;
            self.blocks_used += 1;
        }
        self.places[place].saved = self.checkpoint.number;
        self.checkpoint.places.push(place as u32);
        self.checkpoint.open.push(self.blocks[self.places[place].block as usize].open);
        Ok(())
    }

    /// Readies the queued blocks, and looks up their neighbours.
    #[inline(always)]
    fn prepare(&mut self) -> Result<(), Limit> {
        for index in 0..self.queued {
            let place = self.queue[index] as usize;
            if self.places[place].saved != self.checkpoint.number {
                self.visit(place)?;
            }
        }
        let (places, stride) = (&self.places[..], self.stride);
        self.neighbourhoods.resize(self.queued, Neighbourhood::default());
        for (neighbourhood, &place) in self.neighbourhoods.iter_mut().zip(&self.queue) {
            let at = place as usize;
            let block = |at: usize| places[at].block;
            *neighbourhood =
                [block(at), block(at - stride), block(at + 1), block(at + stride), block(at - 1)];
        }
        Ok(())
    }

    /// Takes from one step up to the rest of the round, after which it queues the blocks for the next.
    #[inline(always)]
    fn take_steps(&mut self, v: impl Vector, steps: u32) {
        let (blocks, end) = (&mut self.blocks[..], self.depth + steps);
        let layers = |depth: u32| (depth as usize % 3, (depth as usize + 1) % 3);
        let ends_stint = end.is_multiple_of(ROUND);
        for (from, to) in (self.depth..end - u32::from(ends_stint)).map(layers) {
            for &neighbourhood in &self.neighbourhoods {
                block::step(v, blocks, neighbourhood, from, to);
            }
        }
        self.depth = end;
        if !ends_stint {
            return;
        }
        // A block queues at most itself and the eight around it.
        if self.next_queue.len() <= 9 * self.queued {
            self.next_queue.resize(18 * self.queued + 1, 0);
        }
        self.round += 1;
        let (places, next_queue, (from, to)) =
            (&mut self.places[..], &mut self.next_queue[..], layers(end - 1));
        let (stride, round, mut queued) = (self.stride, self.round, 0);
        for (&neighbourhood, &place) in self.neighbourhoods.iter().zip(&self.queue) {
            let fresh = block::step(v, blocks, neighbourhood, from, to);
            let (left, right) = (u32::MAX >> (COLS - REACH), u32::MAX << (COLS - REACH));
            let rows =
                [v.rows_within(fresh, left), v.rows_within(fresh, u32::MAX), v.rows_within(fresh, right)];
            let place = place as usize;
            if rows[1] == 0 {
                if blocks[neighbourhood[0] as usize].is_spent(v) {
                    places[place].queued = NEVER;
                }
                continue;
            }
            let bands = [
                (place - stride, u16::MAX >> (ROWS - REACH)),
                (place, u16::MAX),
                (place + stride, u16::MAX << (ROWS - REACH)),
            ];
            for (middle, band) in bands {
                for (index, Slot { queued: last, .. }) in
                    places[middle - 1..middle + 2].iter_mut().enumerate()
                {
                    // Without branches: which neighbours are stirred is as good as random.
                    let is_new = (rows[index] & band != 0) & (*last < round);
                    *last = std::hint::select_unpredictable(is_new, round, *last);
                    next_queue[queued] = (middle - 1 + index) as u32;
                    queued += usize::from(is_new);
                }
            }
        }
        std::mem::swap(&mut self.queue, &mut self.next_queue);
        self.queued = queued;
    }
}

struct Advance<'w, 'a> {
    wave: &'w mut Wave<'a>,
    work: usize,
}

impl Kernel for Advance<'_, '_> {
    type Output = Result<(), Limit>;

    #[inline(always)]
    fn run(self, vector: impl Vector) -> Self::Output {
        let mut done = 0;
        while done < self.work && self.wave.queued > 0 {
            let steps = if self.work == 1 { 1 } else { ROUND - self.wave.depth % ROUND };
            done += self.wave.queued * steps as usize;
            self.wave.prepare()?;
            self.wave.take_steps(vector, steps);
        }
        Ok(())
    }
}
