//! Exact, fast solvers and tools for puzzles played in quarter turns on a grid.

mod budget;
mod generation;
pub mod grid;
pub mod limits;
mod machine;
pub mod net;
mod outcome;
pub mod plumber;
pub mod roll;

pub use budget::{Budget, Limit};
pub use generation::{GenerateError, Seed};
pub use outcome::Outcome;
