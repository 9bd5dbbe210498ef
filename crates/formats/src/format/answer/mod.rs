//! Answers, in each format's own dialect.

mod clock;
mod extract;
mod list;
mod moves;
mod object;
mod path;
mod read;
mod sheet;
mod write;

pub(crate) use extract::extract;
pub use read::AnswerReader;
pub(crate) use read::read_whole;
pub use sheet::AnswerSheet;
pub use write::{Brackets, write_answer};
