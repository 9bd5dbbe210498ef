//! New roll levels.

mod designer;
mod generator;
mod request;

pub(crate) use designer::{Lesson, Place, SHORTEST_SPLIT};
pub use generator::generate;
pub(crate) use generator::generate_for;
pub use quarterturn_formats::roll::*;
pub use request::Request;
