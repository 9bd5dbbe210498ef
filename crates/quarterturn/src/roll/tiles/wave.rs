//! A breadth-first flood from one end, advanced a whole tile at a time.

use bytemuck::{Pod, Zeroable};

use super::board::{ACROSS, ALONG, PlainBoard, STANDING, Spot};
use crate::Limit;
use crate::grid::{Direction, Pos};
use crate::machine::Pages;
use crate::machine::vector::{COLS, Instructions, Kernel, Plane, ROWS, Vector};

/// A plane for each pose.
type Poses = [Plane; 3];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Tile {
    /// Where the box can rest and has not been yet.
    open: Poses,
    /// Where it has been, by depth modulo 3. A step reads one of these and writes the next, so tiles can
    /// be advanced in place and in any order.
    reached: [Poses; 3],
}

/// A tile's entry in the map of the board.
#[derive(Clone, Copy, Default)]
struct Place {
    /// Its index among the tiles. Tile 0 is empty, and stands in for all that the wave has not come to.
    tile: u32,
    /// The last tick at which it was queued. The rim of the map holds the maximum, and so never is.
    queued: u32,
    /// The last checkpoint since which it has been put in the journal.
    saved: u32,
}

pub(super) struct Wave<'a> {
    board: PlainBoard<'a>,
    instructions: Instructions,
    places: Vec<Place>,
    /// Places in a row of the map, one of them rim.
    stride: usize,
    tiles: Pages<Tile>,
    tiles_used: usize,
    /// The places that the next step may change are the first `queued` of these.
    queue: Vec<u32>,
    queued: usize,
    next_queue: Vec<u32>,
    depth: u32,
    /// Counts steps like `depth`, but is never rewound.
    tick: u32,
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
        board: PlainBoard<'a>,
        from: Spot,
        instructions: Instructions,
        memory: usize,
    ) -> Result<Self, Limit> {
        let (across, down) = (board.size.width.div_ceil(COLS), board.size.height.div_ceil(ROWS));
        let stride = across + 1;
        let map_len = stride * (down + 2);
        let for_tiles = memory.checked_sub(map_len * size_of::<Place>()).ok_or(Limit::Memory)?;
        let mut places = vec![Place { queued: u32::MAX, ..Place::default() }; map_len];
        for row in places.chunks_mut(stride).skip(1).take(down) {
            row[..across].fill(Place::default());
        }
        let mut wave = Self {
            board,
            instructions,
            places,
            stride,
            tiles: Pages::zeroed((across * down + 1).min(for_tiles / size_of::<Tile>())),
            tiles_used: 1,
            queue: Vec::new(),
            queued: 0,
            next_queue: Vec::new(),
            depth: 0,
            tick: 0,
            checkpoint: Checkpoint { number: 1, ..Checkpoint::default() },
        };
        wave.plant(from)?;
        Ok(wave)
    }

    fn plant(&mut self, from: Spot) -> Result<(), Limit> {
        let place = self.place_of(from);
        self.visit(place)?;
        let tile = &mut self.tiles[self.places[place].tile as usize];
        let (row, bit) = (from.row as usize % ROWS, 1 << (from.col as usize % COLS));
        tile.open[from.pose].0[row] &= !bit;
        tile.reached[0][from.pose].0[row] |= bit;
        let around = [place, place - 1, place + 1, place - self.stride, place + self.stride];
        self.queue =
            around.into_iter().filter(|&at| self.places[at].queued == 0).map(|at| at as u32).collect();
        self.queued = self.queue.len();
        Ok(())
    }

    /// How many tiles the next step will visit. None means that the wave has reached all it can.
    pub(super) fn breadth(&self) -> usize {
        self.queued
    }

    /// Takes whole steps, at least one, until `work` tiles have been visited or the wave dies.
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
            let tile = &mut self.tiles[self.places[place as usize].tile as usize];
            tile.open = open;
            for reached in &mut tile.reached {
                for (rows, open) in reached.iter_mut().zip(open) {
                    rows.0.iter_mut().zip(open.0).for_each(|(row, open)| *row &= !open);
                }
            }
        }
        self.depth = self.checkpoint.depth;
        self.queued = self.checkpoint.queue.len();
        self.queue.clone_from(&self.checkpoint.queue);
    }

    /// A spot that both waves have reached, among the tiles that this one visited in its last advance.
    pub(super) fn meeting(&self, other: &Self) -> Option<Spot> {
        self.checkpoint.places.iter().find_map(|&place| {
            let theirs = other.places[place as usize].tile as usize;
            if theirs == 0 {
                return None;
            }
            let (ours, theirs) =
                (&self.tiles[self.places[place as usize].tile as usize], &other.tiles[theirs]);
            let corner = self.corner_of(place as usize);
            (0..3).find_map(|pose| {
                let seen =
                    |tile: &Tile, row: usize| tile.reached.iter().fold(0, |all, at| all | at[pose].0[row]);
                let both: [u32; ROWS] = std::array::from_fn(|row| seen(ours, row) & seen(theirs, row));
                let row = both.iter().position(|&row| row != 0)?;
                let col = corner.col as u32 + both[row].trailing_zeros();
                Some(Spot { row: (corner.row + row) as u32, col, pose })
            })
        })
    }

    /// The rolls that lead from a spot of the last step back to where the wave began.
    ///
    /// Rolls can be undone, so neighbours differ in depth by at most one, and depth modulo 3 tells which is nearer.
    pub(super) fn walk_back(&self, mut spot: Spot) -> Vec<Direction> {
        let tiles = &self.tiles[..];
        let mut rolls = Vec::with_capacity(self.depth as usize);
        for depth in (0..self.depth as usize).rev() {
            let is_nearer = |next: Spot| {
                self.board.size.contains(Pos::new(next.row as usize, next.col as usize)) && {
                    let plane =
                        &tiles[self.places[self.place_of(next)].tile as usize].reached[depth % 3][next.pose];
                    plane.0[next.row as usize % ROWS] >> (next.col as usize % COLS) & 1 == 1
                }
            };
            // Routes mostly run straight, so the last direction is the best guess.
            let ahead = rolls.last().copied().unwrap_or(Direction::Up);
            for direction in [ahead, ahead.turned(1), ahead.turned(3), ahead.turned(2)] {
                if is_nearer(spot.rolled(direction)) {
                    spot = spot.rolled(direction);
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
    fn place_of(&self, spot: Spot) -> usize {
        (spot.row as usize / ROWS + 1) * self.stride + spot.col as usize / COLS
    }

    fn corner_of(&self, place: usize) -> Pos {
        Pos::new((place / self.stride - 1) * ROWS, place % self.stride * COLS)
    }

    /// Gives a place its tile if it has none, and notes it in the journal.
    #[inline(always)]
    fn visit(&mut self, place: usize) -> Result<(), Limit> {
        if self.places[place].tile == 0 {
            let open = self.board.resting_places(self.corner_of(place));
            self.tiles.get_mut(self.tiles_used).ok_or(Limit::Memory)?.open = open;
            self.places[place].tile = self.tiles_used as u32;
            self.tiles_used += 1;
        }
        self.places[place].saved = self.checkpoint.number;
        self.checkpoint.places.push(place as u32);
        self.checkpoint.open.push(self.tiles[self.places[place].tile as usize].open);
        Ok(())
    }

    #[inline(always)]
    fn step(&mut self, vector: impl Vector) -> Result<(), Limit> {
        for index in 0..self.queued {
            let place = self.queue[index] as usize;
            if self.places[place].saved != self.checkpoint.number {
                self.visit(place)?;
            }
        }
        // A tile queues at most itself and four neighbours.
        if self.next_queue.len() <= 5 * self.queued {
            self.next_queue.resize(10 * self.queued + 1, 0);
        }
        let (from, to) = (self.depth as usize % 3, (self.depth as usize + 1) % 3);
        self.depth += 1;
        self.tick += 1;
        let (tiles, places, next_queue) =
            (&mut self.tiles[..], &mut self.places[..], &mut self.next_queue[..]);
        let (stride, tick) = (self.stride, self.tick);
        let mut queued = 0;
        for &place in &self.queue[..self.queued] {
            let place = place as usize;
            let around = [place, place - stride, place + 1, place + stride, place - 1];
            let behind = |index: usize| &tiles[places[around[index]].tile as usize].reached[from];
            let arrivals = roll_all(vector, behind(0), [behind(1), behind(2), behind(3), behind(4)]);
            let fresh = tiles[places[place].tile as usize].admit(vector, arrivals, to);

            // A roll moves a pose's first cell by at most two, so only the two outer lines affect a neighbour.
            let rows = vector.rows_within(fresh, u32::MAX);
            let (left, right) =
                (vector.rows_within(fresh, 0b11), vector.rows_within(fresh, 0b11 << (COLS - 2)));
            let stirred = [rows != 0, rows & 0b11 != 0, right != 0, rows >> (ROWS - 2) != 0, left != 0];
            for index in 0..5 {
                // Without branches: which neighbours are stirred is as good as random.
                let last = &mut places[around[index]].queued;
                let is_new = stirred[index] & (*last < tick);
                *last = std::hint::select_unpredictable(is_new, tick, *last);
                next_queue[queued] = around[index] as u32;
                queued += usize::from(is_new);
            }
        }
        std::mem::swap(&mut self.queue, &mut self.next_queue);
        self.queued = queued;
        Ok(())
    }
}

/// Every spot of a tile that is one roll from a spot in it or in the tiles around it.
#[inline(always)]
fn roll_all(v: impl Vector, here: &Poses, [above, right, below, left]: [&Poses; 4]) -> Poses {
    let (s, x, y) = (STANDING, ACROSS, ALONG);
    [
        v.or(
            v.or(v.rightward(2, here[x], left[x]), v.leftward(1, here[x], right[x])),
            v.or(v.downward(2, here[y], above[y]), v.upward(1, here[y], below[y])),
        ),
        v.or(
            v.or(v.rightward(1, here[s], left[s]), v.leftward(2, here[s], right[s])),
            v.or(v.downward(1, here[x], above[x]), v.upward(1, here[x], below[x])),
        ),
        v.or(
            v.or(v.rightward(1, here[y], left[y]), v.leftward(1, here[y], right[y])),
            v.or(v.downward(1, here[s], above[s]), v.upward(2, here[s], below[s])),
        ),
    ]
}

impl Tile {
    /// Marks the arrivals that are open as reached, and returns their cells.
    #[inline(always)]
    fn admit(&mut self, v: impl Vector, arrivals: Poses, layer: usize) -> Plane {
        let mut cells = Plane::zeroed();
        for (pose, arrivals) in arrivals.into_iter().enumerate() {
            let fresh = v.and(arrivals, self.open[pose]);
            self.open[pose] = v.xor(self.open[pose], fresh);
            self.reached[layer][pose] = v.or(self.reached[layer][pose], fresh);
            cells = v.or(cells, fresh);
        }
        cells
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
            done += self.wave.queued;
            self.wave.step(vector)?;
        }
        Ok(())
    }
}
