//! The 512 bits of a plane as numbered lanes, and moves of all of them at once.

use std::array::from_fn;

use crate::grid::bits::ones;
use crate::machine::vector::{COLS, Plane, Portable, ROWS, Vector};

/// A bit of a plane: its row times 32, plus its column.
pub(super) type Lane = u16;

pub(super) const NUMBER_BITS: usize = (ROWS * COLS).ilog2() as usize;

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

#[inline(always)]
pub(super) fn count(plane: &Plane) -> usize {
    bytemuck::cast_ref::<_, [u64; ROWS / 2]>(plane).iter().map(|word| word.count_ones() as usize).sum()
}

/// The lanes whose number has these `bits` as in `value`.
pub(super) const fn like(value: Lane, bits: Lane) -> Plane {
    const COLUMNS_WITH: [u32; 5] = [0xaaaa_aaaa, 0xcccc_cccc, 0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000];
    let (mut plane, mut columns, mut index) = (EMPTY, u32::MAX, 0);
    while index < COLUMNS_WITH.len() {
        if bits >> index & 1 == 1 {
            columns &= if value >> index & 1 == 1 { COLUMNS_WITH[index] } else { !COLUMNS_WITH[index] };
        }
        index += 1;
    }
    index = 0;
    while index < ROWS {
        plane.0[index] =
            if (index ^ (value as usize / COLS)) & (bits as usize / COLS) == 0 { columns } else { 0 };
        index += 1;
    }
    plane
}

/// Swaps each two lanes whose numbers differ only in this bit.
#[inline(always)]
fn swapped(v: impl Vector, plane: Plane, bit: usize) -> Plane {
    const SWAPS: [(Plane, Shift); NUMBER_BITS] = {
        let (mut swaps, mut bit) = ([(EMPTY, Shift { down: 0, right: 0, left: 0 }); NUMBER_BITS], 0);
        while bit < NUMBER_BITS {
            let shift = Shift { down: ((1 << bit) / COLS) as i8, right: ((1 << bit) % COLS) as u8, left: 0 };
            swaps[bit] = (like(1 << bit, 1 << bit), shift);
            bit += 1;
        }
        swaps
    };
    let (upper, shift) = &SWAPS[bit];
    v.or(v.and(shift.by(v, plane), *upper), v.without(shift.reversed().by(v, plane), *upper))
}

/// Where an edge takes each lane.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Motion {
    Shift(Shift),
    /// To the four lanes beside it.
    Spread,
    /// To each lane whose number differs in the bits that are `flipped`, and is anything in those that are `freed`.
    Shuffle {
        flipped: Lane,
        freed: Lane,
    },
}

impl Default for Motion {
    fn default() -> Self {
        Self::Shuffle { flipped: 0, freed: 0 }
    }
}

impl Motion {
    pub(super) fn reversed(self) -> Self {
        if let Self::Shift(shift) = self { Self::Shift(shift.reversed()) } else { self }
    }

    #[inline(always)]
    pub(super) fn by(&self, v: impl Vector, mut plane: Plane) -> Plane {
        match *self {
            Self::Shift(shift) => shift.by(v, plane),
            Self::Spread => v.or(
                v.or(v.slid(plane, 1, 0), v.slid(plane, 0, 1)),
                v.or(v.downward(1, plane, EMPTY), v.upward(1, plane, EMPTY)),
            ),
            Self::Shuffle { flipped, freed } => {
                let mut bits = flipped | freed;
                while bits != 0 {
                    let (bit, moved) =
                        (bits & bits.wrapping_neg(), swapped(v, plane, bits.trailing_zeros() as usize));
                    plane = if freed & bit == 0 { moved } else { v.or(plane, moved) };
                    bits ^= bit;
                }
                plane
            }
        }
    }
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

    fn reversed(self) -> Self {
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
