//! Solving and analysing a plumber board.

mod analysis;
pub mod rating;
pub mod search;

pub use analysis::{Analysis, analyze};
pub use quarterturn_core::plumber::*;
pub use rating::BANDS;
pub use search::{Solution, fewest_turns, solve};
