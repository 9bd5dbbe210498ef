//! Positions, sizes and directions on a board.

pub mod bits;
mod cells;
mod direction;
mod lattice;
mod position;
mod rect;
pub mod sets;
mod shape;
mod tiling;
mod tilings;

pub use cells::Grid;
pub use direction::Direction;
pub use lattice::Lattice;
pub use position::{Pos, Size};
pub use rect::Rect;
pub use shape::Shape;
pub use shape::sides_in;
pub use tiling::Sort;
pub use tiling::Spot;
