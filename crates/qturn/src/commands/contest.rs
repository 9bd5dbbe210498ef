//! `qturn contest`.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anstyle::AnsiColor;
use quarterturn::Language;
use quarterturn::format::printable;
use quarterturn::grid::Size;
use quarterturn_contest::{Catch, Package, Preset, Setting};

use super::render::png;
use crate::exit::{Ending, Exit, Failure, counted, note, say};
use crate::output::NewFolder;
use crate::programs::{self, Running};
use crate::signals;

/// Write a whole contest problem: statement, tests, validators and solutions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn contest s33 -o rolling --seed 1 && verifyproblem rolling
  qturn contest plumber -o pipes --size 10x20 --subtasks --language zh --against greedy.cpp")]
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

    /// How many secret tests [default: 40, or 60 with --subtasks]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=500))]
    tests: Option<u16>,

    /// The limit on a board's width and height [default: the problem's own]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,

    /// Give points for groups of tests, whose bounds the statement gives and the validator checks
    #[arg(long)]
    subtasks: bool,

    /// Of the statement: en, hu, zh, or a file of messages
    #[arg(long, value_parser = crate::language::named, default_value = "en")]
    language: Language,

    /// Add tests that catch these programs too: source files, executables, or folders of them
    #[arg(long, value_name = "PROGRAM", num_args = 1..)]
    against: Vec<PathBuf>,

    #[command(flatten)]
    running: Running,
}

impl Arguments {
    pub(crate) fn run(self) -> Ending {
        let (folder, programs) = (NewFolder::at(&self.output)?, programs::find(&self.against)?);
        let mut setting = Setting::default();
        setting.seed = self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            say("seed", AnsiColor::Cyan, seed);
            seed
        });
        (setting.tests, setting.size) = (self.tests.map(usize::from), self.size);
        (setting.has_subtasks, setting.language) = (self.subtasks, self.language.clone());
        let mut package = Package::new(self.preset, setting).map_err(Failure::new)?;
        signals::deferred(|| programs.iter().try_for_each(|path| self.catch(path, &mut package)))?;

        let (mut files, (path, svg)) =
            (package.files().map_err(Failure::new)?, package.picture().map_err(Failure::new)?);
        files.push((path, png(&svg)?));
        folder.write(&files)?;
        let (secret, [wrong, crowded_out]) =
            (counted(package.tests(), "secret test"), package.wrong_programs());
        say(
            "wrote",
            AnsiColor::Green,
            format_args!("{}: {secret}, which catch {wrong} wrong programs", self.output.display()),
        );
        if crowded_out > 0 {
            note(format_args!("with more --tests, it would catch {crowded_out} more"));
        }
        let is_short_name = |name: &[u8]| name.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
        if self.output.file_name().is_some_and(|name| !is_short_name(name.as_encoded_bytes())) {
            note("Kattis and verifyproblem want a folder whose name has only a to z and digits");
        }
        Ok(Exit::Answered)
    }

    fn catch(&self, path: &Path, package: &mut Package) -> Result<(), Failure> {
        let name = programs::name(path);
        let failure = |why: &dyn Display| Failure::new(format_args!("{name}: {why}"));
        let built = self.running.build(path, package.time_limit()).map_err(|error| failure(&error))?;
        let mut program = built.map_err(|complaint| {
            failure(&format_args!(
                "it does not compile: {}",
                Vec::from_iter(complaint.lines().map(printable)).join("\n")
            ))
        })?;
        match package.catch(&mut program, self.running.search_time).map_err(|error| failure(&error))? {
            Catch::Already => {
                say("caught", AnsiColor::Green, format_args!("{name}, by the tests as they were"))
            }
            Catch::Added => say("caught", AnsiColor::Green, format_args!("{name}, by a new test")),
            Catch::Escaped(count) => say(
                "warning",
                AnsiColor::Yellow,
                format_args!(
                    "{name} is not caught: it passes every test and {count} more, so it may be right"
                ),
            ),
        }
        Ok(())
    }
}
