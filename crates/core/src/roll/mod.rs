//! The rolling box: its levels and its rules.

mod builder;
mod cuboid;
mod level;
mod moves;
mod piece;
mod position;
mod replay;
mod rules;
mod sketch;
pub mod terrain;
mod tile;

pub use builder::{LevelBuilder, LevelError};
pub use cuboid::Cuboid;
pub use level::{Level, Split, Switch};
pub use moves::Move;
pub use piece::Piece;
pub use position::Position;
pub use replay::{Fault, Replay, check};
pub use rules::{Events, Mishap, State, step};
pub use sketch::Sketch;
pub use tile::{Holds, Tile, TileType, Trigger};
