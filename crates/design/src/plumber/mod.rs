//! New plumber boards.

mod generator;

pub(crate) use generator::generate_for;
pub use generator::{Request, generate};
pub use quarterturn_formats::plumber::*;
