//! The rolling box: KöMaL S.33, Bloxorz, and rolling-block mazes with any box.
//!
//! ```
//! use quarterturn::{Budget, roll};
//!
//! let level = roll::Level::from_rows(["S###", "####", "####", "###G"])?;
//! let solution = roll::solve(&level, &Budget::default()).solved().unwrap();
//! assert_eq!(solution.length(), 4);
//! assert_eq!(roll::check(&level, &solution.moves), Ok(4));
//! # Ok::<(), roll::LevelError>(())
//! ```

pub(crate) use quarterturn_core::roll::{Sketch, TileType};
pub use quarterturn_design::roll::{
    Analysis, Census, Color, Count, Cuboid, Die, Events, Faces, Fault, Flip, Level, LevelBuilder, LevelError,
    Match, Mechanism, Mishap, Move, Needless, OwnTile, OwnTiles, Piece, Position, Role, Solution, Split,
    Stance, State, Switch, Teleport, Tile, WhatIf, analyze, check, solve, solve_from, step, what_if,
};
// What `Options` asks of this kind.
#[doc(hidden)]
pub use quarterturn_design::roll::ways_to_mend;
#[doc(hidden)]
pub use quarterturn_design::roll::{Request, generate};
