//! The real binaries, run by a real shell: on Windows, the one that comes with Git.

// Clippy exempts only `#[test]` functions, not their helpers.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod analyze;
mod book;
mod check;
mod contest;
mod docs;
mod generate;
mod grade;
mod limits;
mod output;
mod packs;
mod publish;
mod shell;
mod solve;
mod tasks;
mod tatham;
