//! Grids; the levels and rules of the three puzzles; and what a search may spend and how it ends.
//!
//! This is a layer of the `quarterturn` crate. Only what that crate names is stable.

pub mod budget;
pub mod difficulty;
pub mod grid;
pub mod lenient;
pub mod limits;
pub mod machine;
pub mod net;
pub mod outcome;
pub mod plumber;
pub mod roll;
pub mod seed;
pub mod words;

pub use budget::{Budget, Limit, MemoryPool};
pub use difficulty::{Difficulty, Rating, UnknownDifficulty};
pub use outcome::{Fewest, Outcome, Turns};
pub use seed::Seed;
