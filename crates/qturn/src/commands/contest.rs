//! `qturn contest`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anstyle::AnsiColor;
use quarterturn_contest::Preset;

use super::render::png;
use crate::exit::{Ending, Exit, Failure, counted, note, say};
use crate::output::NewFolder;

/// Write a whole contest problem: statement, tests, validators and solutions
#[derive(clap::Args)]
#[command(after_help = "Example:\n  qturn contest s33 -o rolling --seed 1 && verifyproblem rolling")]
pub(crate) struct Arguments {
    /// The problem
    #[arg(value_name = "FORMAT", ignore_case = true)]
    preset: Preset,

    /// The folder, which must be new or empty
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,

    /// The same seed gives the same package. Without it, a random one is taken
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many secret tests
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u16).range(1..=500))]
    tests: u16,
}

impl Arguments {
    pub(crate) fn run(self) -> Ending {
        let folder = NewFolder::at(&self.output)?;
        let seed = self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            say("seed", AnsiColor::Cyan, seed);
            seed
        });
        let mut package =
            quarterturn_contest::package(self.preset, seed, self.tests.into()).map_err(Failure::new)?;
        for (path, svg) in package.pictures {
            package.files.push((path, png(&svg)?));
        }
        folder.write(&package.files)?;
        let (secret, wrong) = (counted(self.tests.into(), "secret test"), package.wrong_programs);
        say(
            "wrote",
            AnsiColor::Green,
            format_args!("{}: {secret}, which catch {wrong} wrong programs", self.output.display()),
        );
        let is_short_name = |name: &[u8]| name.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
        if self.output.file_name().is_some_and(|name| !is_short_name(name.as_encoded_bytes())) {
            note("Kattis and verifyproblem want a folder whose name has only a to z and digits");
        }
        Ok(Exit::Answered)
    }
}
