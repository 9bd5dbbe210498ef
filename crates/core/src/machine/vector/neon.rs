//! The vector operations in ARM's NEON.

use std::arch::aarch64::{uint8x16_t, uint8x16x4_t, uint32x4_t};

use pulp::aarch64::Neon;
use pulp::cast;

use super::{Plane, Vector};

/// Four rows each.
type Quarters = [uint32x4_t; 4];

/// Each byte's own bit among eight. NEON cannot gather a bit from each lane, but it can add lanes up.
const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];

const BYTE_NUMBERS: [u8; 64] = {
    let (mut numbers, mut number) = ([0; 64], 0);
    while number < 64 {
        numbers[number] = number as u8;
        number += 1;
    }
    numbers
};

/// Spelled out, since a loop or a closure might not be inlined.
macro_rules! each_quarter {
    (|$index:ident| $value:expr) => {
        [
            {
                let $index = 0;
                $value
            },
            {
                let $index = 1;
                $value
            },
            {
                let $index = 2;
                $value
            },
            {
                let $index = 3;
                $value
            },
        ]
    };
}

/// Four rows of two stacked quarters, from row `first` on, which is 1, 2 or 3.
#[inline(always)]
fn window(simd: Neon, upper: uint32x4_t, lower: uint32x4_t, first: u32) -> uint32x4_t {
    match first {
        1 => simd.neon.vextq_u32::<1>(upper, lower),
        2 => simd.neon.vextq_u32::<2>(upper, lower),
        _ => simd.neon.vextq_u32::<3>(upper, lower),
    }
}

impl Vector for Neon {
    #[inline(always)]
    fn or(self, a: Plane, b: Plane) -> Plane {
        let (a, b): (Quarters, Quarters) = (cast(a), cast(b));
        cast(each_quarter!(|i| self.neon.vorrq_u32(a[i], b[i])))
    }

    #[inline(always)]
    fn and(self, a: Plane, b: Plane) -> Plane {
        let (a, b): (Quarters, Quarters) = (cast(a), cast(b));
        cast(each_quarter!(|i| self.neon.vandq_u32(a[i], b[i])))
    }

    #[inline(always)]
    fn xor(self, a: Plane, b: Plane) -> Plane {
        let (a, b): (Quarters, Quarters) = (cast(a), cast(b));
        cast(each_quarter!(|i| self.neon.veorq_u32(a[i], b[i])))
    }

    #[inline(always)]
    fn without(self, a: Plane, b: Plane) -> Plane {
        let (a, b): (Quarters, Quarters) = (cast(a), cast(b));
        cast(each_quarter!(|i| self.neon.vbicq_u32(a[i], b[i])))
    }

    #[inline(always)]
    fn is_empty(self, plane: Plane) -> bool {
        let ([a, b, c, d], neon): (Quarters, _) = (cast(plane), self.neon);
        let all = neon.vorrq_u32(neon.vorrq_u32(a, b), neon.vorrq_u32(c, d));
        cast::<_, [u64; 2]>(neon.vpmaxq_u32(all, all))[0] == 0
    }

    #[inline(always)]
    fn slid(self, plane: Plane, right: u32, left: u32) -> Plane {
        let (plane, neon): (Quarters, _) = (cast(plane), self.neon);
        let (up, down) = (cast([right; 4]), cast([left.wrapping_neg(); 4]));
        cast(each_quarter!(|i| neon.vshlq_u32(neon.vshlq_u32(plane[i], up), down)))
    }

    #[inline(always)]
    fn lowered(self, plane: Plane, down: i32) -> Plane {
        // The plane is a table of 64 bytes, and an index outside it gives 0.
        let [a, b, c, d]: [uint8x16_t; 4] = cast(plane);
        let bytes: [uint8x16_t; 4] = cast(BYTE_NUMBERS);
        let (table, down) = (uint8x16x4_t(a, b, c, d), cast([(4 * down) as u8; 16]));
        cast(each_quarter!(|i| self.neon.vqtbl4q_u8(table, self.neon.vsubq_u8(bytes[i], down))))
    }

    #[inline(always)]
    fn rightward(self, by: u32, plane: Plane, left: Plane) -> Plane {
        self.or(self.slid(plane, by, 0), self.slid(left, 0, 32 - by))
    }

    #[inline(always)]
    fn leftward(self, by: u32, plane: Plane, right: Plane) -> Plane {
        self.rightward(32 - by, right, plane)
    }

    #[inline(always)]
    fn downward(self, by: u32, plane: Plane, above: Plane) -> Plane {
        let ([a, b, c, d], [.., last]): (Quarters, Quarters) = (cast(plane), cast(above));
        let rows = [last, a, b, c, d];
        cast(each_quarter!(|i| window(self, rows[i], rows[i + 1], 4 - by)))
    }

    #[inline(always)]
    fn upward(self, by: u32, plane: Plane, below: Plane) -> Plane {
        let ([a, b, c, d], [first, ..]): (Quarters, Quarters) = (cast(plane), cast(below));
        let rows = [a, b, c, d, first];
        cast(each_quarter!(|i| window(self, rows[i], rows[i + 1], by)))
    }

    #[inline(always)]
    fn rows_within(self, plane: Plane, columns: u32) -> u16 {
        let (plane, neon): (Quarters, _) = (cast(plane), self.neon);
        let [a, b, c, d] = each_quarter!(|i| cast(neon.vtstq_u32(plane[i], cast([columns; 4]))));
        let halves = [neon.vuzp1q_u16(a, b), neon.vuzp1q_u16(c, d)];
        let bits = neon.vandq_u8(neon.vuzp1q_u8(cast(halves[0]), cast(halves[1])), cast(BITS));
        let fours = neon.vpaddq_u8(bits, bits);
        let twos = neon.vpaddq_u8(fours, fours);
        cast::<_, [u16; 8]>(neon.vpaddq_u8(twos, twos))[0]
    }

    #[inline(always)]
    fn bytes_equal(self, bytes: &[u8; 64], wanted: u8) -> u64 {
        let (bytes, neon): ([uint8x16_t; 4], _) = (cast(*bytes), self.neon);
        let [a, b, c, d] =
            each_quarter!(|i| neon.vandq_u8(neon.vceqq_u8(bytes[i], cast([wanted; 16])), cast(BITS)));
        let halves = neon.vpaddq_u8(neon.vpaddq_u8(a, b), neon.vpaddq_u8(c, d));
        cast::<_, [u64; 2]>(neon.vpaddq_u8(halves, halves))[0]
    }
}
