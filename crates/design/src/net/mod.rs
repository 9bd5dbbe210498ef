//! New net boards.

mod generator;

pub use generator::{Request, Stock, generate};
pub use quarterturn_formats::net::*;
