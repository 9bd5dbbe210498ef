//! Solving and analysing a net, and explaining it as a person would.

mod analysis;
pub mod deduction;
mod groups;
pub mod links;
mod obstacle;
pub mod search;
mod tile;
pub mod work;

pub use analysis::{Analysis, analyze};
pub use deduction::{Basis, Deduction, Hint, Reason, deductions, explain, hint};
pub use obstacle::{Obstacle, obstacle};
pub use quarterturn_core::net::*;
pub use search::{Solution, fewest_turns, solve};
