//! Who does many jobs that do not depend on each other.

use crate::Budget;

/// A host may spread jobs over its cores. `()` does them one after another.
pub trait Workers {
    /// Calls `work` with each job, and `deliver` with the results in order, until that fails.
    fn for_each<Job: Send, Done: Send, Error>(
        &self,
        jobs: impl Iterator<Item = Job>,
        budget: &Budget,
        work: impl Fn(&Job, &Budget) -> Done + Sync,
        deliver: impl FnMut(Job, Done) -> Result<(), Error>,
    ) -> Result<(), Error>;
}

impl Workers for () {
    fn for_each<Job: Send, Done: Send, Error>(
        &self,
        mut jobs: impl Iterator<Item = Job>,
        budget: &Budget,
        work: impl Fn(&Job, &Budget) -> Done + Sync,
        mut deliver: impl FnMut(Job, Done) -> Result<(), Error>,
    ) -> Result<(), Error> {
        jobs.try_for_each(|job| {
            let done = work(&job, budget);
            deliver(job, done)
        })
    }
}
