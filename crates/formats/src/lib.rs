//! A puzzle of any kind, the formats that it is read from and written to, and the judging of an answer.
//!
//! [`Puzzle`] both parses and solves itself, so it cannot be defined in a lower layer.
//!
//! This is a layer of the `quarterturn` crate. Only what that crate names is stable.

pub mod format;
pub mod instructions;
pub mod language;
mod puzzle;
mod score;
mod solving;
mod verify;

pub use puzzle::{Analysis, Kind, Puzzle, Solution};
pub use quarterturn_solve::*;
pub use score::{Mark, Score, Scorer, Strictness};
pub use solving::{Analyzing, Answer, Solving, StrayOption};
pub use verify::{Claim, Demand, Mistake, Referee, Verdict, verify};
