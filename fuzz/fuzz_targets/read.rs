#![no_main]

use std::sync::LazyLock;

use quarterturn::format::{Format, Reader};

/// With none, the format is detected.
static FORMAT: LazyLock<Option<Format>> =
    LazyLock::new(|| std::env::var("FUZZ_FORMAT").ok().map(|name| name.parse().unwrap()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| quarterturn_fuzz::puzzles(
    Reader::new(bytes).with_format(*FORMAT)
));
