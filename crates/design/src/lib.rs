//! The generators of each puzzle, and campaigns.
//!
//! This is a layer of the `quarterturn` crate. Only what that crate names is stable.

mod error;
pub mod net;
pub mod plumber;
mod recipe;
pub mod roll;
mod workers;

pub use error::GenerateError;
pub use quarterturn_formats::*;
pub use recipe::{Campaign, Feature, Order, Promises, Recipe, Stage, Unfilled};
pub use workers::Workers;
