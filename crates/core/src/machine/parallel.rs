//! A second core, where there is one.

/// A thread that is started when first needed, and then kept: a fresh one often waits its turn on the core
/// that made it, which costs as much as a short job takes.
#[derive(Default)]
pub struct Partner {
    #[cfg(feature = "threads")]
    pool: std::cell::OnceCell<Option<rayon_core::ThreadPool>>,
}

impl Partner {
    /// Runs both jobs, side by side if threads are compiled in and the system grants one.
    pub fn join<A: Send, B>(
        &self,
        mut first: impl FnMut() -> A + Send,
        second: impl FnOnce() -> B,
    ) -> (A, B) {
        #[cfg(feature = "threads")]
        if let Some(pool) =
            self.pool.get_or_init(|| rayon_core::ThreadPoolBuilder::new().num_threads(1).build().ok())
        {
            let mut a = None;
            let b = pool.in_place_scope(|scope| {
                scope.spawn(|_| a = Some(first()));
                second()
            });
            return (a.unwrap_or_else(first), b);
        }
        (first(), second())
    }
}
