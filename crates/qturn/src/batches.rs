//! Independent jobs on all cores, with their results in order and as they come.

use std::collections::VecDeque;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use quarterturn::{Budget, MemoryPool, Workers};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Quick jobs go out in batches of about so long, since handing one over costs as much as it does.
const BATCH_TIME: Duration = Duration::from_millis(1);
const LARGEST_BATCH: usize = 64;
/// The batches that may be under way for each thread, so that one slow job does not idle the others.
const BACKLOG: usize = 4;
/// How long a result may wait for the rest of its batch.
const PATIENCE: Duration = Duration::from_millis(20);

/// The jobs that run side by side share the memory limit. One that the others crowd out is run again alone, so
/// that its result does not depend on the number of cores.
#[derive(Default)]
pub struct AllCores {
    /// Started when first needed. A global pool would not outlive a fork, which Python's users make.
    threads: OnceLock<Option<ThreadPool>>,
}

impl AllCores {
    pub(crate) fn threads(&self) -> Option<&ThreadPool> {
        self.threads.get_or_init(|| ThreadPoolBuilder::new().build().ok()).as_ref()
    }
}

/// A job, and its result or else the time after which it was crowded out.
type Tried<Job, Done> = (Job, Result<Done, Duration>);

/// Jobs that one thread does in turn.
struct Batch<Job, Done> {
    results: Receiver<Tried<Job, Done>>,
    /// What a job of it took on average. It comes once, so that each result need not wake the reader.
    pace: Receiver<Duration>,
}

impl Workers for AllCores {
    fn for_each<Job: Send, Done: Send, Error>(
        &self,
        mut jobs: impl Iterator<Item = Job>,
        budget: &Budget,
        work: impl Fn(&Job, &Budget) -> Done + Sync,
        mut deliver: impl FnMut(Job, Done) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let first = Vec::from_iter(jobs.by_ref().take(2));
        let (threads, mut jobs) =
            ((first.len() > 1).then(|| self.threads()).flatten(), first.into_iter().chain(jobs).fuse());
        let Some(threads) = threads else { return ().for_each(jobs, budget, work, deliver) };
        let (pool, has_ended) = (MemoryPool::default(), &AtomicBool::new(false));
        let try_beside_others = &|job: &Job| {
            let (share, began) = (budget.sharing(&pool), Instant::now());
            Some(work(job, &share)).filter(|_| !share.was_crowded()).ok_or_else(|| began.elapsed())
        };
        threads.in_place_scope_fifo(|scope| {
            let start = |jobs: Vec<Job>| {
                let ((result, results), (timing, pace)) = (mpsc::channel(), mpsc::channel());
                scope.spawn_fifo(move |_| {
                    let (began, count) = (Instant::now(), jobs.len() as u32);
                    for job in jobs.into_iter().take_while(|_| !has_ended.load(Relaxed)) {
                        let tried = try_beside_others(&job);
                        drop(result.send((job, tried)));
                    }
                    _ = timing.send(began.elapsed() / count);
                });
                Batch { results, pace }
            };
            let (mut batches, mut size, mut postponed) =
                (VecDeque::<Batch<Job, Done>>::new(), 1, Vec::<Tried<Job, Done>>::new());
            let mut run = || loop {
                if postponed.is_empty() && batches.len() < BACKLOG * threads.current_num_threads() {
                    let jobs = Vec::from_iter(jobs.by_ref().take(size));
                    if !jobs.is_empty() {
                        batches.push_back(start(jobs));
                        continue;
                    }
                }
                let Some(Batch { results, pace }) = batches.front() else {
                    if postponed.is_empty() {
                        return Ok(());
                    }
                    for (job, tried) in postponed.drain(..) {
                        let left = |spent| {
                            budget.clone().with_time(budget.time().map(|time| time.saturating_sub(spent)))
                        };
                        let done = tried.unwrap_or_else(|spent| work(&job, &left(spent)));
                        deliver(job, done)?;
                    }
                    continue;
                };
                let pace = pace.recv_timeout(PATIENCE);
                for (job, tried) in results.try_iter() {
                    match tried {
                        Ok(done) if postponed.is_empty() => deliver(job, done)?,
                        tried => postponed.push((job, tried)),
                    }
                }
                if pace != Err(RecvTimeoutError::Timeout) {
                    let fitting = pace.map_or(1, |pace| BATCH_TIME.div_duration_f32(pace) as usize);
                    size = fitting.clamp(1, LARGEST_BATCH.min(2 * size));
                    batches.pop_front();
                }
            };
            run().inspect_err(|_| has_ended.store(true, Relaxed))
        })
    }
}
