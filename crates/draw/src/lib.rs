//! Pictures of puzzles, and the games in progress that they show.
//!
//! This is a layer of the `quarterturn` crate. Only what that crate names is stable.

pub mod draw;
pub mod play;

pub use quarterturn_formats::*;
