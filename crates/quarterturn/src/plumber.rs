//! The plumber game: turn pipes until water runs from the inlet to the outlet, using no cell twice.
//!
//! ```
//! use quarterturn::{Budget, plumber};
//!
//! let board = plumber::Board::from_rows(["│┐.", ".┘─"])?;
//! let solution = plumber::solve(&board, &Budget::default()).solved().unwrap();
//! assert_eq!(solution.to_string(), "(1,1) (1,2) (2,2) (2,3)");
//! assert_eq!(solution.turns, [1, 0, 1, 0]);
//! assert!(solution.is_optimal());
//! # Ok::<(), plumber::BoardError>(())
//! ```

pub use quarterturn_design::plumber::{
    Analysis, Board, BoardError, Fault, Fitting, Flow, Pipe, Port, Solution, analyze, check, fewest_turns,
    flow, solve,
};
// What `Options` asks of this kind.
#[doc(hidden)]
pub use quarterturn_design::plumber::{Request, generate};
