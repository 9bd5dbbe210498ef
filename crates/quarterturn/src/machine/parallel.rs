//! A second core, where there is one.

/// Runs both jobs, side by side if threads are compiled in and the system grants one.
#[cfg(feature = "threads")]
pub(crate) fn join<A: Send, B>(mut first: impl FnMut() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    let (a, b) = std::thread::scope(|scope| {
        let helper = std::thread::Builder::new().spawn_scoped(scope, &mut first);
        let b = second();
        let a = helper.map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        (a, b)
    });
    (a.unwrap_or_else(|_| first()), b)
}

#[cfg(not(feature = "threads"))]
pub(crate) fn join<A: Send, B>(mut first: impl FnMut() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    (first(), second())
}
