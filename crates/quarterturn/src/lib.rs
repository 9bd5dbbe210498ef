//! Exact, fast solvers and tools for puzzles played in quarter turns on a grid.
//!
//! | Module | Puzzle |
//! |---|---|
//! | [`roll`] | tip a box to its goal in the fewest moves: KöMaL S.33, Bloxorz, any box |
//! | [`plumber`] | turn pipes until water crosses the board |
//! | [`net`] | turn tiles until all pipes form one network |
//!
//! Each has its board, and its rules as `check`. The rest is the same for all three:
//!
//! | To | Use |
//! |---|---|
//! | read or write a puzzle | [`format`](mod@format) |
//! | solve or analyse it | [`Puzzle`] |
//! | judge an answer | [`Scorer`] |
//! | make new puzzles | [`Options`] |
//! | improve a puzzle | [`Refining`] |
//! | draw | [`draw`] |
//! | do any of these in JSON | [`api::respond`] |
//!
//! ```
//! use quarterturn::{Budget, Outcome, Puzzle};
//!
//! let puzzle: Puzzle = "4 4\n2111\n1111\n1111\n1113\n".parse()?;
//! match puzzle.solve(&Budget::default()) {
//!     Outcome::Solved(solution) => assert_eq!(solution.length(), Some(4)),
//!     Outcome::Unsolvable => panic!("proved to have no solution"),
//!     Outcome::Undecided(limit) => panic!("{limit}"),
//! }
//! # Ok::<(), quarterturn::format::ReadError>(())
//! ```
//!
//! The library opens no file but the tilesets of a Tiled map, and draws no randomness from the system.
//! The feature `threads` is on by
//! default, and changes no answer.

#![warn(missing_docs)]

/// Runs the Rust example of the programmer's guide.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/guides/programmer.md")]
struct Readme;

pub mod api;
pub mod draw;
pub mod format;
pub mod grid;
pub mod limits;
pub mod net;
pub mod plumber;
pub mod roll;

#[doc(hidden)]
pub mod studio {
    pub use crate::api::answer;
}

pub use quarterturn_design::language::{Language, LanguageError};
pub use quarterturn_design::{
    Analysis, Analyzing, Answer, Area, Budget, Difficulty, Feature, Fewest, GenerateError, Kind, Limit, Mark,
    MemoryPool, Options, Outcome, Promises, Puzzle, Rating, Refined, Refining, Score, Scorer, Solution,
    Solving, StrayOption, Strictness, Turns, Unfilled, UnknownDifficulty, Workers,
};
#[doc(hidden)]
pub use quarterturn_design::{instructions::Task, language::TOPICS, message};
// The parts that `Scorer` and `Options` are made of.
#[doc(hidden)]
pub use quarterturn_design::{Campaign, Claim, Demand, Mistake, Referee, Seed, Stage, Verdict, verify};

#[doc(hidden)]
#[deprecated = "use `Options`"]
pub type Order = Options;
#[doc(hidden)]
#[deprecated = "use `Options`"]
pub type Recipe = Options;

use quarterturn_draw::play;
