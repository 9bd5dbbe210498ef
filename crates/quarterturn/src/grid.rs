//! Positions, sizes and directions on a board.

pub(crate) use quarterturn_core::grid::sides_in;
pub use quarterturn_core::grid::{Direction, Grid, Lattice, Pos, Rect, Shape, Size, Spot};
