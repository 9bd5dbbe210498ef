//! Net, also called NetWalk or Pipes: turn every tile until all pipes form one network, with no loop and
//! no loose end. Two other [`Rule`]s ask for less.
//!
//! A tile is a mask of the sides that its pipes point to, numbered as in [`Lattice`](crate::grid::Lattice).
//! On a square board right is 1, up 2, left 4 and down 8. A tile with no pipe is a hole.
//!
//! ```
//! use quarterturn::grid::Size;
//! use quarterturn::{Budget, Seed, net};
//!
//! let budget = Budget::default();
//! let board = net::generate(&net::Request::new(Size::new(7, 7)), Seed::new(1, 0), &budget)?;
//! let solution = net::solve(&board, &budget).solved().expect("generated boards can be solved");
//! assert!(net::check(&board, board.tiles()).is_err());
//! assert!(net::check(&board, &solution.tiles).is_ok());
//! # Ok::<(), quarterturn::GenerateError>(())
//! ```

pub use quarterturn_design::net::{
    Analysis, Basis, Board, BoardError, Deduction, Fault, Hint, Obstacle, Reason, Request, Rule, Solution,
    Stock, analyze, check, connected_to, deductions, explain, fewest_turns, generate, hint, loose_ends,
    obstacle, on_loops, solve,
};

pub use crate::{Difficulty, UnknownDifficulty};
