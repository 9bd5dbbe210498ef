//! What a search may spend. This is the only file of the library that reads a clock.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use web_time::Instant;

/// How much time and memory one call may use, and a way to watch or stop it.
///
/// The clock starts anew with each call that takes the budget, so one value serves many puzzles, unless
/// it has been [`started`](Self::started).
///
/// ```
/// # use quarterturn_core as quarterturn;
/// use std::time::Duration;
/// use quarterturn::Budget;
///
/// let budget = Budget::default().with_time(Duration::from_secs(5)).with_memory(256 << 20);
/// assert_eq!(budget.time(), Some(Duration::from_secs(5)));
/// ```
#[derive(Clone)]
pub struct Budget {
    time: Option<Duration>,
    /// Set once the clock has been started for good.
    deadline: Option<Instant>,
    memory: u64,
    share: Option<Arc<Share>>,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl Default for Budget {
    /// 60 seconds and 4096 MiB; 1024 MiB on a 32-bit machine, such as WebAssembly.
    fn default() -> Self {
        Self {
            time: Some(Duration::from_secs(60)),
            memory: if usize::BITS > 32 { 4096 << 20 } else { 1024 << 20 },
            ..Self::unlimited()
        }
    }
}

impl Budget {
    /// No limit on time or memory. Such a budget never reads the clock.
    pub fn unlimited() -> Self {
        Self { time: None, deadline: None, memory: u64::MAX, share: None, stop: None }
    }

    /// Sets the time limit; `None` lifts it.
    #[must_use]
    pub fn with_time(self, time: impl Into<Option<Duration>>) -> Self {
        Self { time: time.into(), deadline: None, ..self }
    }

    /// Sets the limit on search state, in bytes.
    #[must_use]
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Has the search call `stop` often while it works, and give up once that returns true.
    ///
    /// Use it to cancel from another thread, to animate a spinner, or to bring your own clock.
    #[must_use]
    pub fn with_stop(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { stop: Some(Arc::new(stop)), ..self }
    }

    /// A copy whose clock runs from now on, so that several calls share one time limit.
    #[must_use]
    pub fn started(&self) -> Self {
        Self { deadline: self.start().deadline, ..self.clone() }
    }

    /// A copy for one of several jobs that run side by side, and must keep to the memory limit together.
    ///
    /// The most memory that the job has used counts against the pool until the copy is dropped.
    #[must_use]
    pub fn sharing(&self, pool: &MemoryPool) -> Self {
        let share =
            Share { pool: pool.clone(), held: AtomicU64::new(0), was_crowded: AtomicBool::new(false) };
        Self { share: Some(Arc::new(share)), ..self.clone() }
    }

    /// Whether a job that is [`sharing`](Self::sharing) was refused memory that it would have had alone.
    pub fn was_crowded(&self) -> bool {
        self.share.as_ref().is_some_and(|share| share.was_crowded.load(Relaxed))
    }

    /// The time limit, if there is one.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// The limit on search state, in bytes.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    #[doc(hidden)]
    pub fn start(&self) -> Meter<'_> {
        Meter {
            budget: self,
            deadline: self.deadline.or_else(|| self.time.and_then(|time| Instant::now().checked_add(time))),
        }
    }
}

/// The memory that several jobs hold together. See [`Budget::sharing`].
#[derive(Clone, Debug, Default)]
pub struct MemoryPool(Arc<AtomicU64>);

struct Share {
    pool: MemoryPool,
    held: AtomicU64,
    was_crowded: AtomicBool,
}

impl Share {
    /// Says whether the job may hold this much, with `limit` bytes in the whole pool.
    fn grow_to(&self, bytes: u64, limit: u64) -> bool {
        let more = bytes.saturating_sub(self.held.load(Relaxed));
        let take = |total: u64| total.checked_add(more).filter(|&total| total <= limit);
        let fits = more == 0 || self.pool.0.fetch_update(Relaxed, Relaxed, take).is_ok();
        match fits {
            true => _ = self.held.fetch_add(more, Relaxed),
            false => self.was_crowded.store(true, Relaxed),
        }
        fits
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.pool.0.fetch_sub(*self.held.get_mut(), Relaxed);
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("time", &self.time)
            .field("memory", &self.memory)
            .finish_non_exhaustive()
    }
}

/// What cut a search short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Limit {
    /// The time ran out.
    #[error("the time limit was reached")]
    Time,
    /// The search needed more memory than it was allowed.
    #[error("the memory limit was reached")]
    Memory,
    /// The function given to [`Budget::with_stop`] asked to stop.
    #[error("the search was cancelled")]
    Cancelled,
}

/// A budget whose clock is running. All the searches behind one public call share one meter.
#[derive(Clone, Copy)]
pub struct Meter<'a> {
    budget: &'a Budget,
    deadline: Option<Instant>,
}

impl Meter<'_> {
    /// Fails if the search must stop. It reads the clock, so call it once in some thousands of steps.
    pub fn check(&self) -> Result<(), Limit> {
        if self.budget.stop.as_ref().is_some_and(|stop| stop()) {
            Err(Limit::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    /// As [`check`](Self::check), for a loop of quick steps that passes the number of each.
    #[inline]
    pub fn check_at(&self, step: usize) -> Result<(), Limit> {
        if step % 4096 == 4095 { self.check() } else { Ok(()) }
    }

    /// The bytes that the search may hold in all.
    pub fn memory(&self) -> usize {
        usize::try_from(self.budget.memory).unwrap_or(usize::MAX)
    }

    /// Fails if the search may not hold this many bytes in all.
    pub fn allow(&self, bytes: usize) -> Result<(), Limit> {
        let Budget { memory, share, .. } = self.budget;
        let fits = bytes as u64 <= *memory
            && share.as_ref().is_none_or(|share| share.grow_to(bytes as u64, *memory));
        if fits { Ok(()) } else { Err(Limit::Memory) }
    }
}
