//! The code that the binaries `qturn` and `s33`, and the Python package, share. Programs should use the `quarterturn` library instead.

mod batches;
mod cli;
mod commands;
mod exit;
mod input;
mod language;
mod marking;
mod output;
mod programs;
mod signals;
mod timed;

use std::ffi::OsString;
use std::process::ExitCode;

#[doc(hidden)]
pub use {
    batches::AllCores,
    commands::render::{render, rgb},
};

/// Runs `qturn` with the arguments of the process.
#[doc(hidden)]
pub fn qturn() -> ExitCode {
    // The shells of Windows leave `*.toml` for the program to expand.
    run(wild::args_os().collect()).into()
}

/// Runs `qturn` with these arguments, the first of which is its name, and gives the exit status.
#[doc(hidden)]
pub fn run(arguments: Vec<OsString>) -> u8 {
    exit::code_of(cli::run(&arguments))
}

/// Runs `s33` with the arguments of the process.
#[doc(hidden)]
pub fn s33() -> ExitCode {
    exit::code_of(commands::s33::run()).into()
}
