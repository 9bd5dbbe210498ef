//! Exact, fast solvers and tools for puzzles played in quarter turns on a grid.
//!
//! | Module | Puzzle |
//! |---|---|
//! | [`roll`] | tip a box to its goal in the fewest moves: KöMaL S.33, Bloxorz, any box |
//! | [`plumber`] | turn pipes until water crosses the board |
//! | [`net`] | turn tiles until all pipes form one network |
//!
//! Each has `solve`, `check`, `analyze` and `generate`. [`Puzzle`] joins the three, [`format`](mod@format)
//! reads and writes them, [`verify`] judges an answer, and [`draw`] makes pictures.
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
//! The library opens no file and draws no randomness from the system. The feature `threads` is on by
//! default, and changes no answer.

#![warn(missing_docs)]

/// Runs the Rust example of the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub mod api;
pub mod draw;
pub mod format;
pub mod grid;
pub mod limits;
pub mod net;
pub mod plumber;
pub mod roll;

/// The engine behind the studio's page. See [`api`] for the rest of it.
pub mod studio {
    pub use crate::api::answer;
}

pub use quarterturn_design::{
    Analysis, Answer, Budget, Campaign, Claim, Demand, Difficulty, Feature, Fewest, GenerateError, Kind,
    Limit, Mark, MemoryPool, Mistake, Order, Outcome, Promises, Puzzle, Rating, Recipe, Referee, Score,
    Scorer, Seed, Solution, Solving, Stage, StrayOption, Strictness, Turns, Unfilled, UnknownDifficulty,
    Verdict, Workers, verify,
};
use quarterturn_draw::play;
