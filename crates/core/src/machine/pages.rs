//! Large zeroed arrays that cost nothing until they are written.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

/// Below this many bytes the heap is quicker than a mapping of our own.
const SMALL: usize = 256 << 10;
const HUGE_PAGE: usize = 2 << 20;

/// A zeroed array of fixed length.
///
/// Faulting memory in 4 KiB at a time takes longer than searching it, so large arrays ask for huge pages.
pub enum Pages<T> {
    Heap(Vec<T>),
    Mapped { bytes: MmapMut, len: usize },
}

impl<T: Pod> Pages<T> {
    pub fn zeroed(len: usize) -> Self {
        let size = len.saturating_mul(size_of::<T>());
        if size > SMALL
            && let Ok(bytes) = MmapMut::map_anon(size.next_multiple_of(HUGE_PAGE))
        {
            // Only advice: without it the array is slower to fill, and as correct.
            #[cfg(target_os = "linux")]
            let _ = bytes.advise(memmap2::Advice::HugePage);
            return Self::Mapped { bytes, len };
        }
        Self::Heap(bytemuck::zeroed_vec(len))
    }

    /// Lengthens the array to at least `len`, and keeps its first `used` items. `memory` is the limit in bytes.
    pub fn grow(&mut self, used: usize, len: usize, memory: usize) {
        if len > self.len() {
            // Room that is never written is free, up to the point where address space runs short.
            let roomy = (64 * self.len()).min((memory / 4).min(1 << 28) / size_of::<T>()).max(2 * self.len());
            let mut longer = Self::zeroed(roomy.max(len));
            longer[..used].copy_from_slice(&self[..used]);
            *self = longer;
        }
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Heap(items) => items,
            Self::Mapped { bytes, len } => bytemuck::cast_slice(&bytes[..len * size_of::<T>()]),
        }
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Heap(items) => items,
            Self::Mapped { bytes, len } => bytemuck::cast_slice_mut(&mut bytes[..*len * size_of::<T>()]),
        }
    }
}

impl<T: Pod> Clone for Pages<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed(self.len());
        copy.copy_from_slice(self);
        copy
    }
}
