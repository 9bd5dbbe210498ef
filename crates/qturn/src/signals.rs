//! Ctrl-C and its kin, held back while there is something to clear away.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const ENDINGS: &[i32] = &[consts::SIGHUP, consts::SIGINT, consts::SIGTERM];
#[cfg(windows)]
const ENDINGS: &[i32] = &[consts::SIGINT];

/// Turns a file that outgrows `ulimit -f` from a crash into an error.
pub(crate) fn survive_size_limit() {
    #[cfg(unix)]
    let _ = flag::register(consts::SIGXFSZ, Arc::default());
}

// A handler cannot be taken off again, and the studio runs on after a save. So between saves the
// handler does what the signal would have done.
static FLAGS: LazyLock<(Arc<AtomicBool>, Arc<AtomicUsize>)> = LazyLock::new(|| {
    let (is_idle, caught) = (Arc::default(), Arc::default());
    for &signal in ENDINGS {
        let _ = flag::register_usize(signal, Arc::clone(&caught), signal as usize);
        let _ = flag::register_conditional_default(signal, Arc::clone(&is_idle));
    }
    (is_idle, caught)
});

/// Whether a signal is being held back, so that long work should end.
pub(crate) fn is_caught() -> bool {
    FLAGS.1.load(Ordering::SeqCst) != 0
}

/// Holds Ctrl-C back during work that leaves something to clear away, such as a temporary file with a name.
pub(crate) fn deferred<T>(work: impl FnOnce() -> T) -> T {
    let (is_idle, caught) = &*FLAGS;
    is_idle.store(false, Ordering::SeqCst);
    let result = work();
    is_idle.store(true, Ordering::SeqCst);
    if let signal @ 1.. = caught.load(Ordering::SeqCst) {
        let _ = low_level::emulate_default_handler(signal as i32);
    }
    result
}
