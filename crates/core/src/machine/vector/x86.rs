//! The vector operations in AVX2 and AVX-512. Holding a `V3` or `V4` proves that the processor has them.

use std::arch::x86_64::{__m256i, __m512i};

use pulp::x86::{V3, V4};
use pulp::{NullaryFnOnce, cast};

use super::{Kernel, Plane, Vector};

const ROW_NUMBERS: [i32; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

pub(super) struct Call<K, V>(pub(super) K, pub(super) V);

impl<K: Kernel, V: Vector> NullaryFnOnce for Call<K, V> {
    type Output = K::Output;

    #[inline(always)]
    fn call(self) -> K::Output {
        self.0.run(self.1)
    }
}

impl Vector for V4 {
    #[inline(always)]
    fn or(self, a: Plane, b: Plane) -> Plane {
        cast(self.avx512f._mm512_or_si512(cast(a), cast(b)))
    }

    #[inline(always)]
    fn and(self, a: Plane, b: Plane) -> Plane {
        cast(self.avx512f._mm512_and_si512(cast(a), cast(b)))
    }

    #[inline(always)]
    fn xor(self, a: Plane, b: Plane) -> Plane {
        cast(self.avx512f._mm512_xor_si512(cast(a), cast(b)))
    }

    #[inline(always)]
    fn without(self, a: Plane, b: Plane) -> Plane {
        cast(self.avx512f._mm512_andnot_si512(cast(b), cast(a)))
    }

    #[inline(always)]
    fn is_empty(self, plane: Plane) -> bool {
        self.avx512f._mm512_test_epi32_mask(cast(plane), cast(plane)) == 0
    }

    #[inline(always)]
    fn slid(self, plane: Plane, right: u32, left: u32) -> Plane {
        let moved = self.avx512f._mm512_sllv_epi32(cast(plane), cast([right; 16]));
        cast(self.avx512f._mm512_srlv_epi32(moved, cast([left; 16])))
    }

    #[inline(always)]
    fn lowered(self, plane: Plane, down: i32) -> Plane {
        // Rows −15 to −1 and 16 to 30 all fall in the second source, which is empty.
        let rows = self.avx512f._mm512_sub_epi32(cast(ROW_NUMBERS), cast([down; 16]));
        cast(self.avx512f._mm512_permutex2var_epi32(cast(plane), rows, cast([0_u32; 16])))
    }

    #[inline(always)]
    fn rightward(self, by: u32, plane: Plane, left: Plane) -> Plane {
        let kept = self.avx512f._mm512_sllv_epi32(cast(plane), cast([by; 16]));
        let incoming = self.avx512f._mm512_srlv_epi32(cast(left), cast([32 - by; 16]));
        self.or(cast(kept), cast(incoming))
    }

    #[inline(always)]
    fn leftward(self, by: u32, plane: Plane, right: Plane) -> Plane {
        self.rightward(32 - by, right, plane)
    }

    #[inline(always)]
    fn downward(self, by: u32, plane: Plane, above: Plane) -> Plane {
        let (plane, above): (__m512i, __m512i) = (cast(plane), cast(above));
        cast(match by {
            1 => self.avx512f._mm512_alignr_epi32::<15>(plane, above),
            _ => self.avx512f._mm512_alignr_epi32::<14>(plane, above),
        })
    }

    #[inline(always)]
    fn upward(self, by: u32, plane: Plane, below: Plane) -> Plane {
        let (plane, below): (__m512i, __m512i) = (cast(plane), cast(below));
        cast(match by {
            1 => self.avx512f._mm512_alignr_epi32::<1>(below, plane),
            _ => self.avx512f._mm512_alignr_epi32::<2>(below, plane),
        })
    }

    #[inline(always)]
    fn rows_within(self, plane: Plane, columns: u32) -> u16 {
        self.avx512f._mm512_test_epi32_mask(cast(plane), cast([columns; 16]))
    }

    #[inline(always)]
    fn bytes_equal(self, bytes: &[u8; 64], wanted: u8) -> u64 {
        self.avx512bw._mm512_cmpeq_epi8_mask(cast(*bytes), cast([wanted; 64]))
    }
}

/// A plane's upper and lower eight rows.
type Halves = [__m256i; 2];

/// Eight rows of two stacked halves, from row `first` on, which is 1, 2, 6 or 7.
#[inline(always)]
fn window(simd: V3, upper: __m256i, lower: __m256i, first: u32) -> __m256i {
    let middle = simd.avx2._mm256_permute2x128_si256::<0x21>(upper, lower);
    match first {
        1 => simd.avx2._mm256_alignr_epi8::<4>(middle, upper),
        2 => simd.avx2._mm256_alignr_epi8::<8>(middle, upper),
        6 => simd.avx2._mm256_alignr_epi8::<8>(lower, middle),
        _ => simd.avx2._mm256_alignr_epi8::<12>(lower, middle),
    }
}

/// The rows with these numbers. Those that the plane lacks are empty.
#[inline(always)]
fn gathered(simd: V3, plane: Halves, rows: __m256i) -> __m256i {
    let avx2 = simd.avx2;
    let half = avx2._mm256_srai_epi32::<3>(rows);
    let (is_upper, is_lower) =
        (avx2._mm256_cmpeq_epi32(half, cast([0; 8])), avx2._mm256_cmpeq_epi32(half, cast([1; 8])));
    avx2._mm256_or_si256(
        avx2._mm256_and_si256(avx2._mm256_permutevar8x32_epi32(plane[0], rows), is_upper),
        avx2._mm256_and_si256(avx2._mm256_permutevar8x32_epi32(plane[1], rows), is_lower),
    )
}

impl Vector for V3 {
    #[inline(always)]
    fn or(self, a: Plane, b: Plane) -> Plane {
        let (a, b): (Halves, Halves) = (cast(a), cast(b));
        cast([self.avx2._mm256_or_si256(a[0], b[0]), self.avx2._mm256_or_si256(a[1], b[1])])
    }

    #[inline(always)]
    fn and(self, a: Plane, b: Plane) -> Plane {
        let (a, b): (Halves, Halves) = (cast(a), cast(b));
        cast([self.avx2._mm256_and_si256(a[0], b[0]), self.avx2._mm256_and_si256(a[1], b[1])])
    }

    #[inline(always)]
    fn xor(self, a: Plane, b: Plane) -> Plane {
        let (a, b): (Halves, Halves) = (cast(a), cast(b));
        cast([self.avx2._mm256_xor_si256(a[0], b[0]), self.avx2._mm256_xor_si256(a[1], b[1])])
    }

    #[inline(always)]
    fn without(self, a: Plane, b: Plane) -> Plane {
        let (a, b): (Halves, Halves) = (cast(a), cast(b));
        cast([self.avx2._mm256_andnot_si256(b[0], a[0]), self.avx2._mm256_andnot_si256(b[1], a[1])])
    }

    #[inline(always)]
    fn is_empty(self, plane: Plane) -> bool {
        let [upper, lower]: Halves = cast(plane);
        let both = self.avx2._mm256_or_si256(upper, lower);
        self.avx._mm256_testz_si256(both, both) != 0
    }

    #[inline(always)]
    fn slid(self, plane: Plane, right: u32, left: u32) -> Plane {
        let (plane, avx2, right, left): (Halves, _, _, _) =
            (cast(plane), self.avx2, cast([right; 8]), cast([left; 8]));
        let moved = [avx2._mm256_sllv_epi32(plane[0], right), avx2._mm256_sllv_epi32(plane[1], right)];
        cast([avx2._mm256_srlv_epi32(moved[0], left), avx2._mm256_srlv_epi32(moved[1], left)])
    }

    #[inline(always)]
    fn lowered(self, plane: Plane, down: i32) -> Plane {
        let (plane, rows, down): (Halves, Halves, _) = (cast(plane), cast(ROW_NUMBERS), cast([down; 8]));
        let rows = [self.avx2._mm256_sub_epi32(rows[0], down), self.avx2._mm256_sub_epi32(rows[1], down)];
        cast([gathered(self, plane, rows[0]), gathered(self, plane, rows[1])])
    }

    #[inline(always)]
    fn rightward(self, by: u32, plane: Plane, left: Plane) -> Plane {
        let (plane, left): (Halves, Halves) = (cast(plane), cast(left));
        let (avx2, up, down) = (self.avx2, cast([by; 8]), cast([32 - by; 8]));
        let kept = [avx2._mm256_sllv_epi32(plane[0], up), avx2._mm256_sllv_epi32(plane[1], up)];
        let incoming = [avx2._mm256_srlv_epi32(left[0], down), avx2._mm256_srlv_epi32(left[1], down)];
        self.or(cast(kept), cast(incoming))
    }

    #[inline(always)]
    fn leftward(self, by: u32, plane: Plane, right: Plane) -> Plane {
        self.rightward(32 - by, right, plane)
    }

    #[inline(always)]
    fn downward(self, by: u32, plane: Plane, above: Plane) -> Plane {
        let (plane, above): (Halves, Halves) = (cast(plane), cast(above));
        cast([window(self, above[1], plane[0], 8 - by), window(self, plane[0], plane[1], 8 - by)])
    }

    #[inline(always)]
    fn upward(self, by: u32, plane: Plane, below: Plane) -> Plane {
        let (plane, below): (Halves, Halves) = (cast(plane), cast(below));
        cast([window(self, plane[0], plane[1], by), window(self, plane[1], below[0], by)])
    }

    #[inline(always)]
    fn rows_within(self, plane: Plane, columns: u32) -> u16 {
        let within: Halves = cast(self.and(plane, Plane([columns; 16])));
        let zero = cast([0_u32; 8]);
        let upper = self.avx._mm256_movemask_ps(cast(self.avx2._mm256_cmpeq_epi32(within[0], zero)));
        let lower = self.avx._mm256_movemask_ps(cast(self.avx2._mm256_cmpeq_epi32(within[1], zero)));
        !(upper | lower << 8) as u16
    }

    #[inline(always)]
    fn bytes_equal(self, bytes: &[u8; 64], wanted: u8) -> u64 {
        let (bytes, wanted): (Halves, __m256i) = (cast(*bytes), cast([wanted; 32]));
        let first = self.avx2._mm256_movemask_epi8(self.avx2._mm256_cmpeq_epi8(bytes[0], wanted));
        let second = self.avx2._mm256_movemask_epi8(self.avx2._mm256_cmpeq_epi8(bytes[1], wanted));
        u64::from(first as u32) | u64::from(second as u32) << 32
    }
}
