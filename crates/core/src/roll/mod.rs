//! The rolling box: its levels and its rules.

mod builder;
mod cuboid;
mod die;
mod error;
mod level;
mod moves;
mod own;
mod piece;
mod position;
mod replay;
mod rules;
mod saved;
mod setup;
mod sketch;
pub mod terrain;
mod tile;
mod wiring;

pub use builder::LevelBuilder;
pub use cuboid::Cuboid;
pub use die::{Die, Faces, Match};
pub use error::LevelError;
pub use level::Level;
pub use moves::Move;
pub use own::{Color, OwnTile, OwnTiles};
pub use piece::Piece;
pub use position::Position;
pub use replay::{Fault, Replay, check};
pub use rules::{Events, Mishap, State, step};
pub use saved::Saved;
pub use setup::Setup;
pub use sketch::Sketch;
pub use tile::{Stance, Tile, TileType, Trigger};
pub use wiring::{Split, Switch, Teleport};
