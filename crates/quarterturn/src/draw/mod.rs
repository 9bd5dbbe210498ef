//! Pictures of puzzles and their solutions.

mod text;

pub use text::text;
