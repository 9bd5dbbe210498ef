//! The time limit, for the reading of a puzzle.

use std::cell::Cell;
use std::io::{self, Read};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// A command may overrun its limit by a second, so reading gets at least that.
const LEAST: Duration = Duration::from_secs(1);

/// Counts the time spent on what has been read. Waiting for a terminal or a pipe is no work, and is not counted.
pub(crate) struct Stopwatch {
    limit: Option<Duration>,
    spent: Cell<Duration>,
    since: Cell<Instant>,
}

impl Stopwatch {
    pub(crate) fn new(limit: Option<Duration>) -> Rc<Self> {
        Rc::new(Self {
            limit: limit.map(|limit| limit.max(LEAST)),
            spent: Cell::default(),
            since: Instant::now().into(),
        })
    }

    /// Each puzzle has the whole limit.
    pub(crate) fn restart(&self) {
        self.spent.take();
        self.since.set(Instant::now());
    }

    pub(crate) fn has_run_out(&self) -> bool {
        self.limit.is_some_and(|limit| self.spent.get() > limit)
    }
}

/// Input that fails once its stopwatch has run out.
pub(crate) struct Timed<R>(pub R, pub Rc<Stopwatch>);

impl<R: Read> Read for Timed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(input, watch) = self;
        watch.spent.set(watch.spent.get() + watch.since.get().elapsed());
        if watch.has_run_out() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        let count = input.read(buffer);
        watch.since.set(Instant::now());
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_past_the_limit_is_cut_off_and_the_next_begins_anew() {
        let watch = Stopwatch::new(Some(Duration::from_secs(100)));
        let mut input = Timed(io::repeat(b'1'), watch.clone());
        assert!(input.read(&mut [0]).is_ok());
        watch.spent.set(Duration::from_secs(101));
        assert!(input.read(&mut [0]).is_err() && watch.has_run_out());
        watch.restart();
        assert!(input.read(&mut [0]).is_ok());
    }
}
