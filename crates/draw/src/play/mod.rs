//! A game in progress, of any kind: what the player can do, and what the solvers can tell. It knows no pictures.

mod game;
pub mod outlook;
pub mod pins;
pub mod script;
mod session;
pub mod water;

pub use game::{Action, Game, Refusal, Turn};
pub use session::{Session, Snapshot};
