//! Independent jobs on all cores, with their results in order and as they come.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::exit::Failure;

pub(crate) fn for_each_in_order<Job: Send, Done: Send>(
    mut jobs: impl Iterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
    mut deliver: impl FnMut(Done) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let mut size = threads;
    loop {
        let began = Instant::now();
        let batch: Vec<_> = jobs.by_ref().take(size).collect();
        let results: Vec<_> = match batch.len() {
            0 => return Ok(()),
            1 => batch.into_iter().map(&work).collect(),
            _ => batch.into_par_iter().with_max_len(1).map(&work).collect(),
        };
        // Large batches keep the cores busy, and small ones keep the results coming.
        size = if began.elapsed() < Duration::from_millis(200) {
            (2 * size).min(64 * threads)
        } else {
            (size / 2).max(threads)
        };
        results.into_iter().try_for_each(&mut deliver)?;
    }
}
