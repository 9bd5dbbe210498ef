//! Whole contest problems in the Kattis package format, and what a checker tells a contest system.
//!
//! The statements and programs are in `templates/`. A wrong program is a patch to a right one, with a predicate that
//! says which boards expose it; `.ci/contest` holds the two to each other.

#![warn(missing_docs)]

mod cf_pipes;
mod error;
mod nets;
mod package;
mod plumber;
mod problem;
mod roll;
mod ruling;
mod selection;

pub use error::Error;
pub use package::Package;
pub use ruling::Ruling;

/// A problem that a package can be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Preset {
    /// Roll a box, and print the moves (KöMaL S.33)
    S33,
    /// Roll a box over fragile tiles, and count the moves (POJ 3322)
    Poj,
    /// Lay a pipe from corner to corner
    Plumber,
    /// The same on two rows (Codeforces 1234C)
    CfPipes,
    /// Close all pipes in the fewest turns (Luogu P4003)
    P4003,
    /// Can all pipes be closed? (Kattis, Pipe Rotation)
    Piperotation,
}

/// Makes a problem with so many secret tests. The same seed gives the same package on every machine.
pub fn package(preset: Preset, seed: u64, tests: usize) -> Result<Package, Error> {
    let problem = match preset {
        Preset::S33 => roll::s33(),
        Preset::Poj => roll::poj(),
        Preset::Plumber => plumber::problem(),
        Preset::CfPipes => cf_pipes::problem(),
        Preset::P4003 => nets::p4003(),
        Preset::Piperotation => nets::pipe_rotation(),
    };
    Package::new(&problem, seed, &selection::select(&problem, seed, tests)?)
}
