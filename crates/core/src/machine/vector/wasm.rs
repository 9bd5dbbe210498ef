//! The vector operations in WebAssembly's 128 bits, which a build for size would not find by itself.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::{Plane, Vector};

#[derive(Clone, Copy)]
pub(super) struct Simd128;

/// Four rows each.
#[inline(always)]
fn quarters(plane: Plane) -> [v128; 4] {
    cast(plane)
}

/// Spelled out, since a loop or a closure might not be inlined.
macro_rules! zip {
    ($first:expr, $second:expr, |$a:ident, $b:ident| $value:expr) => {{
        let (first, second): ([v128; 4], [v128; 4]) = ($first, $second);
        cast([
            {
                let ($a, $b) = (first[0], second[0]);
                $value
            },
            {
                let ($a, $b) = (first[1], second[1]);
                $value
            },
            {
                let ($a, $b) = (first[2], second[2]);
                $value
            },
            {
                let ($a, $b) = (first[3], second[3]);
                $value
            },
        ])
    }};
}

impl Vector for Simd128 {
    #[inline(always)]
    fn or(self, a: Plane, b: Plane) -> Plane {
        zip!(quarters(a), quarters(b), |a, b| v128_or(a, b))
    }

    #[inline(always)]
    fn and(self, a: Plane, b: Plane) -> Plane {
        zip!(quarters(a), quarters(b), |a, b| v128_and(a, b))
    }

    #[inline(always)]
    fn xor(self, a: Plane, b: Plane) -> Plane {
        zip!(quarters(a), quarters(b), |a, b| v128_xor(a, b))
    }

    #[inline(always)]
    fn without(self, a: Plane, b: Plane) -> Plane {
        zip!(quarters(a), quarters(b), |a, b| v128_andnot(a, b))
    }

    #[inline(always)]
    fn is_empty(self, plane: Plane) -> bool {
        let [a, b, c, d] = quarters(plane);
        !v128_any_true(v128_or(v128_or(a, b), v128_or(c, d)))
    }

    #[inline(always)]
    fn slid(self, plane: Plane, right: u32, left: u32) -> Plane {
        zip!(quarters(plane), quarters(plane), |rows, _same| u32x4_shr(u32x4_shl(rows, right), left))
    }

    #[inline(always)]
    fn lowered(self, plane: Plane, down: i32) -> Plane {
        let empty = cast([u32x4_splat(0); 4]);
        let padded: [Plane; 3] = [empty, plane, empty];
        bytemuck::pod_read_unaligned(&bytemuck::bytes_of(&padded)[(16 - down) as usize % 32 * 4..][..64])
    }

    #[inline(always)]
    fn rightward(self, by: u32, plane: Plane, left: Plane) -> Plane {
        zip!(quarters(plane), quarters(left), |rows, left| v128_or(
            u32x4_shl(rows, by),
            u32x4_shr(left, 32 - by)
        ))
    }

    #[inline(always)]
    fn leftward(self, by: u32, plane: Plane, right: Plane) -> Plane {
        zip!(quarters(plane), quarters(right), |rows, right| v128_or(
            u32x4_shr(rows, by),
            u32x4_shl(right, 32 - by)
        ))
    }

    #[inline(always)]
    fn downward(self, by: u32, plane: Plane, above: Plane) -> Plane {
        let [a, b, c, d] = quarters(plane);
        zip!([quarters(above)[3], a, b, c], [a, b, c, d], |upper, rows| match by {
            1 => u32x4_shuffle::<3, 4, 5, 6>(upper, rows),
            _ => u32x4_shuffle::<2, 3, 4, 5>(upper, rows),
        })
    }

    #[inline(always)]
    fn upward(self, by: u32, plane: Plane, below: Plane) -> Plane {
        let [a, b, c, d] = quarters(plane);
        zip!([a, b, c, d], [b, c, d, quarters(below)[0]], |rows, lower| match by {
            1 => u32x4_shuffle::<1, 2, 3, 4>(rows, lower),
            _ => u32x4_shuffle::<2, 3, 4, 5>(rows, lower),
        })
    }

    #[inline(always)]
    fn rows_within(self, plane: Plane, columns: u32) -> u16 {
        let [a, b, c, d]: [v128; 4] =
            zip!(quarters(plane), [u32x4_splat(columns); 4], |rows, columns| u32x4_ne(
                v128_and(rows, columns),
                u32x4_splat(0)
            ));
        i8x16_bitmask(i8x16_narrow_i16x8(i16x8_narrow_i32x4(a, b), i16x8_narrow_i32x4(c, d)))
    }

    #[inline(always)]
    fn bytes_equal(self, bytes: &[u8; 64], wanted: u8) -> u64 {
        let [a, b, c, d]: [v128; 4] =
            zip!(cast(*bytes), [u8x16_splat(wanted); 4], |bytes, wanted| u8x16_eq(bytes, wanted));
        cast([u8x16_bitmask(a), u8x16_bitmask(b), u8x16_bitmask(c), u8x16_bitmask(d)])
    }
}
