//! Other people's programs: finding them, building them, and running them within limits.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod process;
mod toolchain;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use quarterturn::format::printable;
use quarterturn_contest::{Program, Run};
use walkdir::WalkDir;

use self::process::{Caps, Workshop};
use crate::exit::{Failure, note};

/// The deep stack that judges give, for a search by recursion.
const STACK_BYTES: u32 = 256 << 20;

/// How programs are run, for `grade` and for `contest --against`.
#[derive(clap::Args)]
#[command(next_help_heading = "Running programs")]
pub(crate) struct Running {
    /// Pass the input's and the output's file as two arguments, as S.33 asks [default: standard streams]
    #[arg(long)]
    pub files: bool,

    /// The processor time of each run [default: the package's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// The memory of each run
    #[arg(long, value_name = "MB", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(16..))]
    memory_limit: u32,

    /// How long to look for a board on which a program fails, or for a smaller one
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    pub search_time: Duration,

    /// A command to put before each compiler and program, such as bwrap's; {dir} is the folder that they work
    /// in. Without one, a program can do all that you can
    #[arg(long, value_name = "PREFIX", value_parser = prefix)]
    sandbox: Option<Prefix>,
}

#[derive(Clone)]
struct Prefix(Vec<String>);

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected from 0.01 to 86400 seconds")
}

fn prefix(text: &str) -> Result<Prefix, String> {
    // On Windows, a backslash parts a path and escapes nothing.
    let text = if cfg!(windows) { &text.replace('\\', r"\\") } else { text };
    let mut words = shlex::split(text).ok_or("a quotation mark is not closed")?;
    let name = words.first_mut().ok_or("expected a command")?;
    let found = which::which(&*name).map_err(|_| format!("{name} is not installed"))?;
    *name = found.to_string_lossy().into();
    Ok(Prefix(words))
}

/// A program, ready to run in a folder of its own.
pub(crate) struct Built {
    workshop: Workshop,
    command: Vec<OsString>,
    takes_files: bool,
    caps: Caps,
}

impl Running {
    /// The program, or why it cannot be built. `time_limit` is the package's.
    pub(crate) fn build(&self, path: &Path, time_limit: Duration) -> io::Result<Result<Built, String>> {
        let mut workshop = Workshop::new(self.sandbox.as_ref().map_or(&[], |prefix| &prefix.0))?;
        let caps = Caps { time: self.time_limit.unwrap_or(time_limit), megabytes: self.memory_limit.into() };
        let command = toolchain::build(&std::path::absolute(path)?, &mut workshop, caps.megabytes)?;
        Ok(command.map(|command| Built { workshop, command, takes_files: self.files, caps }))
    }
}

impl Program for Built {
    fn run(&mut self, input: &str, hurry: Option<Duration>) -> io::Result<Run> {
        let caps =
            Caps { time: hurry.map_or(self.caps.time, |hurry| hurry.min(self.caps.time)), ..self.caps };
        self.workshop.run(&self.command, input, self.takes_files, caps)
    }
}

pub(crate) fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The programs that the paths name. Those of a folder come in the order of their names.
pub(crate) fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    const KNOWN: &str = "a source in C, C++, Python, Java, C#, Pascal or Rust, or an executable";
    let mut programs = Vec::new();
    for path in paths {
        let cannot_open =
            |error: io::Error| Failure::new(format_args!("{}: cannot open: {error}", name(path)));
        if !fs::metadata(path).map_err(cannot_open)?.is_dir() {
            let is_program = toolchain::is_program(path).then(|| path.clone());
            programs.push(
                is_program.ok_or_else(|| Failure::new(format_args!("{}: expected {KNOWN}", name(path))))?,
            );
            continue;
        }
        let is_litter = |name: &[u8]| {
            name.starts_with(b".")
                || matches!(name, b"__MACOSX" | b"__pycache__" | b"desktop.ini" | b"Thumbs.db")
        };
        let entries = WalkDir::new(path).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        let before = programs.len();
        for entry in entries.filter_entry(|entry| !is_litter(entry.file_name().as_encoded_bytes())) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if toolchain::is_program(entry.path()) => programs.push(entry.into_path()),
                Ok(entry) => note(format_args!("{} is no program, and is not run", name(entry.path()))),
                Err(error) => note(printable(&error.to_string())),
            }
        }
        if programs.len() == before {
            return Err(Failure::new(format_args!(
                "{}: the folder has no program: expected {KNOWN}",
                name(path)
            )));
        }
    }
    Ok(programs)
}
