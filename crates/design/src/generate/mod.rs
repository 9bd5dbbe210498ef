//! New puzzles of any kind, from the options that every host offers.

mod campaign;
mod canonical;
mod declaration;
mod lessons;
mod names;
mod options;
mod series;
mod single;
mod sizing;
mod syllabus;
mod unsolvable;

pub use campaign::{Campaign, Stage};
pub use declaration::{Control, Declaration};
pub use options::{Feature, Options, Promises};
pub use series::Unfilled;
