//! Whole contest problems in the Kattis package format, the marking of programs on their tests, and what a checker
//! tells a contest system.
//!
//! The programs are in `templates/`. A wrong program is a patch to a right one, with a predicate that says which
//! boards expose it; `.ci/contest` holds the two to each other. The host runs programs, and reads and writes files.

#![warn(missing_docs)]

mod cf_pipes;
mod error;
mod grading;
mod groups;
mod nets;
mod package;
mod plumber;
mod preset;
mod problem;
mod roll;
mod ruling;
mod selection;
mod statement;
mod template;

pub use error::Error;
pub use grading::{Ending, Exam, Example, Marks, Program, Run, Verdict, report};
pub use package::{Catch, Package, Setting};
pub use preset::Preset;
pub use ruling::Ruling;
