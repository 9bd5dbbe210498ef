//! What a search may spend. This is the only file of the library that reads a clock.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How much time and memory one call may use, and a way to watch or stop it.
///
/// The clock starts anew with each call that takes the budget, so one value serves many puzzles.
///
/// ```
/// use std::time::Duration;
/// use quarterturn::Budget;
///
/// let budget = Budget::default().with_time(Duration::from_secs(5)).with_memory(256 << 20);
/// assert_eq!(budget.time(), Some(Duration::from_secs(5)));
/// ```
#[derive(Clone)]
pub struct Budget {
    time: Option<Duration>,
    memory: u64,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl Default for Budget {
    /// 60 seconds and 4096 MiB.
    fn default() -> Self {
        Self { time: Some(Duration::from_secs(60)), memory: 4096 << 20, stop: None }
    }
}

impl Budget {
    /// No limit on time or memory. Such a budget never reads the clock.
    pub fn unlimited() -> Self {
        Self { time: None, memory: u64::MAX, stop: None }
    }

    /// Sets the time limit; `None` lifts it.
    #[must_use]
    pub fn with_time(self, time: impl Into<Option<Duration>>) -> Self {
        Self { time: time.into(), ..self }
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

    /// The time limit, if there is one.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// The limit on search state, in bytes.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    pub(crate) fn start(&self) -> Meter<'_> {
        Meter { budget: self, deadline: self.time.and_then(|time| Instant::now().checked_add(time)) }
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
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    deadline: Option<Instant>,
}

impl Meter<'_> {
    /// Fails if the search must stop. It reads the clock, so call it once in some thousands of steps.
    pub(crate) fn check(&self) -> Result<(), Limit> {
        if self.budget.stop.as_ref().is_some_and(|stop| stop()) {
            Err(Limit::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    /// The bytes that the search may hold in all.
    pub(crate) fn memory(&self) -> usize {
        usize::try_from(self.budget.memory).unwrap_or(usize::MAX)
    }

    /// Fails if the search may not hold this many bytes in all.
    pub(crate) fn allow(&self, bytes: usize) -> Result<(), Limit> {
        if bytes as u64 > self.budget.memory { Err(Limit::Memory) } else { Ok(()) }
    }
}
