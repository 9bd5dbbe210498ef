//! One bit for each cell of a board.

use crate::machine::Pages;

/// Bits in reading order, with no padding between rows, so that a narrow board costs no more than a square one.
#[derive(Clone)]
pub struct Bits(Pages<u64>);

impl Bits {
    pub fn zeroed(len: usize) -> Self {
        // The spare word lets 64 bits be read or written from any index.
        Self(Pages::zeroed(len / 64 + 2))
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: bool) {
        let word = &mut self.0[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

/// The 64 bits from `index` on.
#[inline(always)]
pub fn read_bits(words: &[u64], index: usize) -> u64 {
    let pair = u128::from(words[index / 64]) | u128::from(words[index / 64 + 1]) << 64;
    (pair >> (index % 64)) as u64
}

/// Writes 64 bits from `index` on, and may clear up to 64 more. For filling a board from first cell to last.
#[inline(always)]
pub(crate) fn append_bits(words: &mut [u64], index: usize, bits: u64) {
    let pair = u128::from(bits) << (index % 64);
    words[index / 64] = words[index / 64] & !(u64::MAX << (index % 64)) | pair as u64;
    words[index / 64 + 1] = (pair >> 64) as u64;
}

/// The places of a word's set bits.
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then_some(word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}
