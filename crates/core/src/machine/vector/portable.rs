//! The vector operations in plain Rust: the definition that the other versions are tested against.

use std::array::from_fn;

use super::{Plane, ROWS, Vector};

#[derive(Clone, Copy)]
pub struct Portable;

#[inline(always)]
fn zip(a: Plane, b: Plane, combine: impl Fn(u32, u32) -> u32) -> Plane {
    Plane(from_fn(|row| combine(a.0[row], b.0[row])))
}

/// Sixteen rows of two stacked tiles, from row `first` on.
#[inline(always)]
fn window(upper: Plane, lower: Plane, first: usize) -> Plane {
    Plane(from_fn(|row| if first + row < ROWS { upper.0[first + row] } else { lower.0[first + row - ROWS] }))
}

impl Vector for Portable {
    #[inline(always)]
    fn or(self, a: Plane, b: Plane) -> Plane {
        zip(a, b, |a, b| a | b)
    }

    #[inline(always)]
    fn and(self, a: Plane, b: Plane) -> Plane {
        zip(a, b, |a, b| a & b)
    }

    #[inline(always)]
    fn xor(self, a: Plane, b: Plane) -> Plane {
        zip(a, b, |a, b| a ^ b)
    }

    #[inline(always)]
    fn without(self, a: Plane, b: Plane) -> Plane {
        zip(a, b, |a, b| a & !b)
    }

    #[inline(always)]
    fn is_empty(self, plane: Plane) -> bool {
        plane.0.into_iter().fold(0, |all, row| all | row) == 0
    }

    #[inline(always)]
    fn slid(self, plane: Plane, right: u32, left: u32) -> Plane {
        Plane(from_fn(|row| plane.0[row] << right >> left))
    }

    #[inline(always)]
    fn lowered(self, plane: Plane, down: i32) -> Plane {
        let padded = [[0; ROWS], plane.0, [0; ROWS]];
        let rows = &padded.as_flattened()[ROWS.wrapping_sub(down as usize) % (2 * ROWS)..][..ROWS];
        Plane(from_fn(|row| rows[row]))
    }

    #[inline(always)]
    fn rightward(self, by: u32, plane: Plane, left: Plane) -> Plane {
        zip(plane, left, |row, left| row << by | left >> (32 - by))
    }

    #[inline(always)]
    fn leftward(self, by: u32, plane: Plane, right: Plane) -> Plane {
        zip(plane, right, |row, right| row >> by | right << (32 - by))
    }

    #[inline(always)]
    fn downward(self, by: u32, plane: Plane, above: Plane) -> Plane {
        window(above, plane, ROWS - by as usize)
    }

    #[inline(always)]
    fn upward(self, by: u32, plane: Plane, below: Plane) -> Plane {
        window(plane, below, by as usize)
    }

    #[inline(always)]
    fn rows_within(self, plane: Plane, columns: u32) -> u16 {
        (0..ROWS).fold(0, |rows, row| rows | u16::from(plane.0[row] & columns != 0) << row)
    }

    #[inline(always)]
    fn bytes_equal(self, bytes: &[u8; 64], wanted: u8) -> u64 {
        // The product gathers the lowest bit of each of eight bytes in the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let equal: [u8; 64] = from_fn(|i| u8::from(bytes[i] == wanted));
        let (eights, _) = equal.as_chunks();
        u64::from_le_bytes(from_fn(|i| (u64::from_le_bytes(eights[i]).wrapping_mul(GATHER) >> 56) as u8))
    }
}
