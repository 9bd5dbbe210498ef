//! The questions that a host puts to the engine, and their replies: Rust types, which travel as JSON.
//!
//! The studio's page holds no rules and draws no board. It sends a level and a position on it, and gets back what
//! to show. Nothing is kept between calls, so any host will do: a server, or a WebAssembly worker.
//!
//! The questions are shaped for drawing a screen: other programs will find the rest of this library handier.

mod advice;
mod board;
mod call;
#[cfg(feature = "typescript")]
mod declarations;
mod edit;
mod files;
mod gallery;
mod generate;
mod hint;
mod host_file;
mod improve;
mod in_game;
mod keywords;
mod level;
mod narration;
mod options;
mod pack;
mod phrases;
mod play;
mod problem;
mod publish;
mod questions;
mod verdict;

pub use call::Call;
pub use host_file::{FileReading, HostFile};
pub use in_game::answer_in_game;
pub use options::{Limits, Reading, Seconds};
pub use problem::Problem;
pub use publish::game;
#[cfg(feature = "typescript")]
pub use questions::declarations;
pub use questions::{answer, respond};
