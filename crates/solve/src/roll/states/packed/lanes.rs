//! The 512 bits of a plane as numbered lanes, and moves of all of them at once.

use std::array::from_fn;

use crate::machine::vector::{COLS, Plane, Portable, ROWS, Vector};

/// A bit of a plane: its row times 32, plus its column.
pub(super) type Lane = u16;

pub(super) const EMPTY: Plane = Plane([0; ROWS]);
pub(super) const FULL: Plane = Plane([u32::MAX; ROWS]);

#[inline(always)]
pub(super) fn lane(row: usize, col: usize) -> Lane {
    (row * COLS + col) as Lane
}

#[inline(always)]
pub(super) fn row_and_column(lane: Lane) -> (usize, usize) {
    (usize::from(lane) / COLS % ROWS, usize::from(lane) % COLS)
}

#[inline(always)]
pub(super) fn has(plane: &Plane, lane: Lane) -> bool {
    let (row, col) = row_and_column(lane);
    plane.0[row] >> col & 1 == 1
}

#[inline(always)]
pub(super) fn insert(plane: &mut Plane, lane: Lane) {
    let (row, col) = row_and_column(lane);
    plane.0[row] |= 1 << col;
}

pub(super) fn plane_of(lanes: impl IntoIterator<Item = Lane>) -> Plane {
    let mut plane = EMPTY;
    lanes.into_iter().for_each(|lane| insert(&mut plane, lane));
    plane
}

pub(super) fn lanes_of(plane: Plane) -> impl Iterator<Item = Lane> {
    let words: [u64; ROWS / 2] =
        from_fn(|i| u64::from(plane.0[2 * i]) | u64::from(plane.0[2 * i + 1]) << COLS);
    words.into_iter().zip(0..).flat_map(|(word, index)| ones(word).map(move |bit| 64 * index + bit as Lane))
}

/// The places of a word's set bits.
pub(super) fn ones(word: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(word), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

#[inline(always)]
pub(super) fn count(plane: &Plane) -> usize {
    bytemuck::cast_ref::<_, [u64; ROWS / 2]>(plane).iter().map(|word| word.count_ones() as usize).sum()
}

/// A move of every lane by under 16 rows and under 32 columns. Lanes that leave the plane are lost.
#[derive(Clone, Copy, Default)]
pub(super) struct Shift {
    down: i8,
    right: u8,
    left: u8,
}

impl Shift {
    /// `None` if no lane would be left.
    pub(super) fn new(down: isize, right: isize) -> Option<Self> {
        (down.unsigned_abs() < ROWS && right.unsigned_abs() < COLS).then(|| Self {
            down: down as i8,
            right: right.max(0) as u8,
            left: (-right).max(0) as u8,
        })
    }

    pub(super) fn between(from: Lane, to: Lane) -> Self {
        let (from, to) = (row_and_column(from), row_and_column(to));
        Self::new(to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize).unwrap_or_default()
    }

    pub(super) fn reversed(self) -> Self {
        Self { down: -self.down, right: self.left, left: self.right }
    }

    pub(super) fn of(self, plane: Plane) -> Plane {
        self.by(Portable, plane)
    }

    #[inline(always)]
    pub(super) fn by(self, v: impl Vector, plane: Plane) -> Plane {
        v.slid(v.lowered(plane, self.down.into()), self.right.into(), self.left.into())
    }

    /// The lane that this moves to `to`.
    pub(super) fn source(self, to: Lane) -> Option<Lane> {
        let (row, col) = row_and_column(to);
        let row = row.wrapping_sub(self.down as usize);
        let col = (col + usize::from(self.left)).wrapping_sub(self.right.into());
        (row < ROWS && col < COLS).then(|| lane(row, col))
    }
}
