//! Looks at the budget often enough, and no more often.

use crate::Limit;
use crate::budget::Meter;

const STEPS_BETWEEN_CHECKS: u64 = 4096;

/// A meter that counts small steps of work.
pub struct WorkMeter<'a> {
    meter: Meter<'a>,
    steps: u64,
    next_check: u64,
    most: u64,
}

impl<'a> WorkMeter<'a> {
    pub fn new(meter: Meter<'a>) -> Self {
        Self { meter, steps: 0, next_check: 0, most: u64::MAX }
    }

    /// One for a side question, which is dropped after so many steps: the same ones on every machine.
    pub fn aside(&self, most: u64) -> Self {
        Self { most, ..Self::new(self.meter) }
    }

    /// Whether a side question has had all its steps.
    pub fn is_spent(&self) -> bool {
        self.steps > self.most
    }

    pub fn step(&mut self) -> Result<(), Limit> {
        self.advance(1)
    }

    pub fn advance(&mut self, steps: usize) -> Result<(), Limit> {
        self.steps += steps as u64;
        if self.steps >= self.next_check {
            self.meter.check()?;
            if self.is_spent() {
                return Err(Limit::Time);
            }
            self.next_check = self.steps + STEPS_BETWEEN_CHECKS;
        }
        Ok(())
    }

    /// The work so far. Unlike time, it is the same on every machine.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Fails if the search may not hold this many bytes in all.
    pub fn allow(&self, bytes: usize) -> Result<(), Limit> {
        self.meter.allow(bytes)
    }
}
