//! The generators of each puzzle, campaigns, and refining.
//!
//! This is a layer of the `quarterturn` crate. Only what that crate names is stable.

mod error;
mod generate;
pub mod net;
pub mod plumber;
mod refine;
pub mod roll;
mod workers;

pub use error::GenerateError;
pub use generate::{Campaign, Control, Declaration, Feature, Options, Promises, Stage, Unfilled};
pub use quarterturn_formats::*;
pub use refine::{Area, Refined, Refining};
pub use workers::Workers;
