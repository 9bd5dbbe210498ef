//! Net, also called NetWalk or Pipes: turn every tile until all pipes form one network, with no loop and
//! no loose end. Two other [`Rule`]s ask for less.
//!
//! A tile is a mask of the sides that its pipes point to, numbered as in [`Lattice`](crate::grid::Lattice).
//! On a square board right is 1, up 2, left 4 and down 8. A tile with no pipe is a hole.
//!
//! ```
//! use quarterturn::grid::{Lattice, Size};
//! use quarterturn::{Budget, net};
//!
//! let budget = Budget::default();
//! let board = net::Board::new(Lattice::Square, Size::new(3, 1), false, vec![2, 10, 8])?;
//! let solution = net::solve(&board, &budget).solved().unwrap();
//! assert!(net::check(&board, board.tiles()).is_err());
//! assert!(net::check(&board, &solution.tiles).is_ok());
//! # Ok::<(), net::BoardError>(())
//! ```

pub use quarterturn_design::net::{
    Analysis, Basis, Board, BoardError, Deduction, Fault, Hint, Obstacle, Reason, Rule, Solution, Stock,
    analyze, check, connected_to, deductions, explain, fewest_turns, hint, loose_ends, obstacle, on_loops,
    solve,
};

pub use crate::{Difficulty, UnknownDifficulty};
// What `Options` asks of this kind.
#[doc(hidden)]
pub use quarterturn_design::net::{Request, generate};
