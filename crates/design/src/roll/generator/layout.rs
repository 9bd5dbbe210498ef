//! Plain floor that changes a cell at a time, and the distance of every position from the start.

use super::Request;
use crate::Limit;
use crate::budget::Meter;
use crate::grid::{Pos, Rect, Size};
use crate::roll::Cuboid;
use crate::roll::poses::Pose;

/// A pose at a cell: the cell times [`POSES`], plus the pose.
pub(super) type State = usize;
const POSES: usize = 8;
pub(super) const UNREACHED: u32 = u32::MAX;

/// A position that may be the goal.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) state: State,
    pub(super) depth: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) depth: u32,
    /// Whether several shortest routes lead here.
    pub(super) is_tied: bool,
    /// The cells under the box that are not floor.
    pub(super) gaps: u16,
    /// Whether they are all on the board.
    pub(super) is_inside: bool,
}

pub struct Layout {
    pub(super) size: Size,
    pub(super) cuboid: Cuboid,
    pub(super) unique: bool,
    /// The board has a margin of void, twice as wide as the box is long.
    margin: usize,
    pub(super) stride: usize,
    poses: Vec<Pose>,
    /// By pose: what each roll adds to a state, and whether the start and the goal may have that pose.
    rolls: [[usize; 4]; POSES],
    is_end: [bool; POSES],
    /// For each state in which the box covers a cell, how far it is before that cell's first state.
    covering: Vec<usize>,
    pub(super) floor: Vec<bool>,
    pub(super) marks: Vec<Mark>,
    /// The states that have a depth.
    pub(super) reached: Vec<State>,
    pub(super) start: State,
}

impl Layout {
    pub(super) fn new(request: &Request, stands_at_ends: bool, meter: Meter<'_>) -> Result<Self, Limit> {
        let Request { size, cuboid, unique, .. } = *request;
        let margin = 2 * cuboid.sides()[2] + 2;
        let padded = Size::new(size.width + margin, size.height + 2 * margin + 1);
        meter.allow(padded.cells().saturating_mul(POSES * size_of::<Mark>() + 16))?;
        let poses = Pose::table(cuboid, padded.width);
        let smallest = poses.iter().map(|pose| pose.face.cells()).min();
        let (mut rolls, mut is_end) = ([[0; 4]; POSES], [false; POSES]);
        for (number, pose) in poses.iter().enumerate() {
            let change = |(shift, next): (usize, usize)| {
                shift.wrapping_mul(POSES).wrapping_add(next).wrapping_sub(number)
            };
            rolls[number] = pose.rolls.map(change);
            is_end[number] = !stands_at_ends || Some(pose.face.cells()) == smallest;
        }
        let blank: [Mark; POSES] = std::array::from_fn(|pose| {
            let gaps = poses.get(pose).map_or(1, |pose| pose.cells.len() as u16);
            Mark { depth: UNREACHED, is_tied: false, gaps, is_inside: false }
        });
        let (floor, mut marks) = (vec![false; padded.cells()], Vec::with_capacity(padded.cells() * POSES));
        for cell in 0..padded.cells() {
            meter.check_at(cell)?;
            marks.extend(blank);
        }
        let mut covering = Vec::new();
        for (number, Pose { face, cells, .. }) in poses.iter().enumerate() {
            covering.extend(cells.iter().map(|offset| (offset * POSES).wrapping_sub(number)));
            for row in (margin..margin + size.height + 1).rev().skip(face.height) {
                meter.check_at(row)?;
                let cells = (margin..margin + size.width + 1).rev().skip(face.width);
                cells.for_each(|col| marks[(row * padded.width + col) * POSES + number].is_inside = true);
            }
        }
        Ok(Self {
            size,
            cuboid,
            unique,
            margin,
            stride: padded.width,
            poses,
            rolls,
            is_end,
            covering,
            floor,
            marks,
            reached: Vec::new(),
            start: 0,
        })
    }

    pub(super) fn cell(&self, at: Pos) -> usize {
        (at.row + self.margin) * self.stride + at.col + self.margin
    }

    /// Off the board if the cell is in the margin.
    fn pos(&self, cell: usize) -> Pos {
        let index = cell.wrapping_sub(self.cell(Pos::new(0, 0)));
        Pos::new(index / self.stride, index % self.stride)
    }

    #[inline]
    pub(super) fn rect(&self, state: State) -> Rect {
        Rect::new(self.pos(state / POSES), self.poses[state % POSES].face)
    }

    pub(super) fn cells(&self, state: State) -> impl Iterator<Item = usize> + Clone {
        self.poses[state % POSES].cells.iter().map(move |offset| state / POSES + offset)
    }

    #[inline]
    pub(super) fn neighbours(&self, state: State) -> [State; 4] {
        self.rolls[state % POSES].map(|roll| state.wrapping_add(roll))
    }

    /// The states that may be the start with their first cell here.
    pub(super) fn ends_at(&self, cell: usize) -> impl Iterator<Item = State> {
        let states =
            (0..self.poses.len()).filter(|&pose| self.is_end[pose]).map(move |pose| cell * POSES + pose);
        states.filter(|&state| self.marks[state].is_inside)
    }

    /// Lays or lifts one cell of floor. Depths are left as they are.
    #[inline]
    pub(super) fn flip(&mut self, cell: usize) {
        self.flip_and(cell, |_| {});
    }

    /// The same, and calls `opened` with each state that then has all its floor.
    #[inline]
    pub(super) fn flip_and(&mut self, cell: usize, mut opened: impl FnMut(State)) {
        self.floor[cell] ^= true;
        let change = if self.floor[cell] { -1 } else { 1 };
        for state in self.covering.iter().map(|&before| (cell * POSES).wrapping_sub(before)) {
            let gaps = &mut self.marks[state].gaps;
            *gaps = gaps.wrapping_add_signed(change);
            if *gaps == 0 {
                opened(state);
            }
        }
    }

    /// Forgets the depths of all but the first states reached.
    pub(super) fn forget(&mut self, keep: usize) {
        self.reached.drain(keep..).for_each(|state| self.marks[state].depth = UNREACHED);
    }

    /// Makes the floor exactly these cells.
    pub(super) fn lay(&mut self, floor: &[bool]) {
        (0..floor.len()).for_each(|cell| {
            if self.floor[cell] != floor[cell] {
                self.flip(cell);
            }
        });
    }

    /// Measures every depth anew, and returns the best goal.
    pub(super) fn flood(&mut self) -> Option<Goal> {
        self.forget(0);
        self.marks[self.start] = Mark { depth: 0, is_tied: false, gaps: 0, is_inside: true };
        self.reached.push(self.start);
        let mut next = 0;
        while let Some(&state) = self.reached.get(next) {
            let Mark { depth, is_tied, .. } = self.marks[state];
            for neighbour in self.neighbours(state) {
                let mark = &mut self.marks[neighbour];
                if mark.gaps == 0 && mark.depth == UNREACHED {
                    (mark.depth, mark.is_tied) = (depth + 1, is_tied);
                    self.reached.push(neighbour);
                } else {
                    mark.is_tied |= mark.depth == depth + 1;
                }
            }
            next += 1;
        }
        let is_apart =
            |state| !self.cells(state).any(|cell| self.cells(self.start).any(|under| under == cell));
        let fits = |&&state: &&State| {
            self.is_end[state % POSES] && !(self.unique && self.marks[state].is_tied) && is_apart(state)
        };
        self.reached.iter().rfind(fits).map(|&state| Goal { state, depth: self.marks[state].depth as usize })
    }
}
