//! The few vector operations that the fast paths need, in one version for each instruction set.

#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use bytemuck::{Pod, Zeroable};
pub use portable::Portable;

/// Rows in a [`Plane`].
pub const ROWS: usize = 16;
/// Columns in a [`Plane`].
pub const COLS: usize = 32;

/// One bit for each cell of a 32×16 tile: a word is a row, and its lowest bit the first column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Plane(pub [u32; ROWS]);

/// An instruction set. The four shifts that end in -ward are by one or two cells, and draw what comes in from the neighbouring tile.
pub trait Vector: Copy {
    fn or(self, a: Plane, b: Plane) -> Plane;
    fn and(self, a: Plane, b: Plane) -> Plane;
    fn xor(self, a: Plane, b: Plane) -> Plane;
    /// The bits of `a` that are not in `b`.
    fn without(self, a: Plane, b: Plane) -> Plane;
    fn is_empty(self, plane: Plane) -> bool;
    /// Each row moved `right` columns and then `left`, both under 32. What passes a side is lost.
    fn slid(self, plane: Plane, right: u32, left: u32) -> Plane;
    /// The rows moved `down`, or up if that is negative, by under 16. What passes an end is lost.
    fn lowered(self, plane: Plane, down: i32) -> Plane;
    fn rightward(self, by: u32, plane: Plane, left: Plane) -> Plane;
    fn leftward(self, by: u32, plane: Plane, right: Plane) -> Plane;
    fn downward(self, by: u32, plane: Plane, above: Plane) -> Plane;
    fn upward(self, by: u32, plane: Plane, below: Plane) -> Plane;
    /// A bit for each row that has a cell in one of `columns`.
    fn rows_within(self, plane: Plane, columns: u32) -> u16;
    /// A bit for each byte that equals `wanted`.
    fn bytes_equal(self, bytes: &[u8; 64], wanted: u8) -> u64;
}

/// Work to be compiled once for each instruction set. `run`, and all it calls with the vector, must be
/// `#[inline(always)]`, or it is compiled without the instructions.
pub trait Kernel {
    type Output;

    fn run(self, vector: impl Vector) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(pulp::x86::V3),
    #[cfg(target_arch = "x86_64")]
    Avx512(pulp::x86::V4),
    #[cfg(target_arch = "aarch64")]
    Neon(pulp::aarch64::Neon),
    /// The npm package's tests hold it to the command line's answers.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Instructions {
    /// The fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let special = [pulp::x86::V4::try_new().map(Self::Avx512), pulp::x86::V3::try_new().map(Self::Avx2)];
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        let special = [Some(Self::Simd128)];
        #[cfg(target_arch = "aarch64")]
        let special = [pulp::aarch64::Neon::try_new().map(Self::Neon)];
        #[cfg(not(any(
            target_arch = "x86_64",
            target_arch = "aarch64",
            all(target_arch = "wasm32", target_feature = "simd128")
        )))]
        let special = [None];
        special.into_iter().flatten().chain([Self::Portable])
    }

    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Portable => kernel.run(Portable),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(simd) => kernel.run(simd),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => kernel.run(wasm::Simd128),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(simd) => simd.vectorize(x86::Call(kernel, simd)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(simd) => simd.vectorize(x86::Call(kernel, simd)),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::Seed;

    #[derive(Clone, Copy)]
    struct EveryOperation(Plane, Plane);

    impl Kernel for EveryOperation {
        type Output = (Vec<Plane>, u16, u64, bool);

        fn run(self, v: impl Vector) -> Self::Output {
            let Self(a, b) = self;
            let mut planes = vec![v.or(a, b), v.and(a, b), v.xor(a, b), v.without(a, b)];
            planes.extend([v.slid(a, b.0[0] % 32, 0), v.slid(a, 0, b.0[1] % 32)]);
            planes.extend((-15..16).map(|down| v.lowered(a, down)));
            let one_row =
                Plane(std::array::from_fn(|row| u32::from(row as u32 == a.0[0] % 17) << (b.0[0] % 32)));
            for by in [1, 2] {
                planes.extend([v.rightward(by, a, b), v.leftward(by, a, b)]);
                planes.extend([v.downward(by, a, b), v.upward(by, a, b)]);
            }
            let bytes: [u8; 64] = bytemuck::cast(a.0.map(|row| row & 0x8181_8181));
            (planes, v.rows_within(a, 0x8000_0001), v.bytes_equal(&bytes, bytes[7]), v.is_empty(one_row))
        }
    }

    #[test]
    fn every_instruction_set_agrees_with_the_portable_one() {
        let mut random = Seed::new(1, 0).random();
        for _ in 0..200 {
            let job = EveryOperation(Plane(random.random()), Plane(random.random()));
            for instructions in Instructions::available() {
                assert_eq!(instructions.run(job), Instructions::Portable.run(job), "{instructions:?}");
            }
        }
    }
}
