//! The tiles that wait for the deductions which follow pipes, with the easier kind served first.

use std::collections::VecDeque;

use super::Difficulty;

const KINDS: [Difficulty; 2] = [Difficulty::Medium, Difficulty::Hard];

#[derive(Default)]
pub(super) struct Agenda {
    queues: [VecDeque<u32>; 2],
    /// For each cell, whether it is in each queue.
    waiting: Vec<[bool; 2]>,
}

impl Agenda {
    pub fn new(cells: usize) -> Self {
        Self { waiting: vec![[false; 2]; cells], ..Self::default() }
    }

    /// Has a tile looked at once for each kind up to `hardest`.
    pub fn add(&mut self, at: u32, hardest: Difficulty) {
        for kind in (0..KINDS.len()).filter(|&kind| KINDS[kind] <= hardest) {
            if !std::mem::replace(&mut self.waiting[at as usize][kind], true) {
                self.queues[kind].push_back(at);
            }
        }
    }

    /// Every tile that waits for one kind.
    pub fn take_all(&mut self, kind: Difficulty) -> VecDeque<u32> {
        let kind = usize::from(kind == KINDS[1]);
        self.queues[kind].iter().for_each(|&at| self.waiting[at as usize][kind] = false);
        std::mem::take(&mut self.queues[kind])
    }

    /// The next tile, and the kind of deduction to try on it.
    pub fn take(&mut self) -> Option<(u32, Difficulty)> {
        let kind = self.queues.iter().position(|queue| !queue.is_empty())?;
        let at = self.queues[kind].pop_front()?;
        self.waiting[at as usize][kind] = false;
        Some((at, KINDS[kind]))
    }
}
