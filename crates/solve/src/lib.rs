//! The searches, and the analysis of each puzzle.
//!
//! This is a layer of the `quarterturn` crate. Only what that crate names is stable.

pub mod net;
pub mod plumber;
pub mod roll;

pub use quarterturn_core::*;
