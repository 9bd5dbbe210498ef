//! The rolling box, through the public interface.

// Clippy exempts only `#[test]` functions, not their helpers.
#![allow(clippy::unwrap_used, clippy::panic)]

mod analysis;
mod designer;
mod events;
mod generator;
mod improving;
mod levels;
mod mechanics;
mod rating;
mod reference;
mod rules;
mod search;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(33), failure_persistence: None, ..Config::default() }
}
