//! The plumber game: its boards and its rules.

mod board;
mod fitting;
mod pipe;
pub mod rules;

pub use board::{Board, BoardError, Port};
pub use fitting::Fitting;
pub use pipe::Pipe;
pub use rules::{Fault, Flow, check, flow};
