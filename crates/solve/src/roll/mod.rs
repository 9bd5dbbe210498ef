//! Solving and analysing a roll level.

pub mod analysis;
mod bitboard;
pub mod poses;
pub mod search;
mod states;

pub use analysis::{
    Analysis, BANDS, Census, Count, Flip, Mechanism, Needless, Role, WhatIf, analyze, ways_to_mend, what_if,
};
pub use quarterturn_core::roll::*;
pub use search::{Solution, solve, solve_from};
