//! Positions, sizes and directions on a board.

mod direction;
mod position;

pub use direction::Direction;
pub use position::{Pos, Size};
