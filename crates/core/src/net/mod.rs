//! Net: its boards and its rules.

mod board;
mod rule;
mod rules;

pub use board::{Board, BoardError};
pub use rule::Rule;
pub use rules::{Fault, check, connected_to, loose_ends, on_loops};
