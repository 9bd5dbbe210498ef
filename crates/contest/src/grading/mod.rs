//! Marking a program on a package's tests, and finding a small board on which it fails.

mod exam;
mod failure;
mod grid;
pub mod report;
mod shrink;
mod small;

use std::io;
use std::time::Duration;

use quarterturn::Language;
use serde::Serialize;

pub use self::exam::Exam;
use self::failure::Failure;
pub(crate) use self::small::hunt;
use crate::error::Error;
use crate::problem::Case;

/// A program that the host has built.
pub trait Program {
    /// Runs it on one input. A hurried run has less time than the problem allows.
    fn run(&mut self, input: &str, hurry: Option<Duration>) -> io::Result<Run>;
}

/// What one run of a program did.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its answer.
    pub output: Vec<u8>,
    /// The end of what it wrote to standard error.
    pub errors: String,
    /// By the clock.
    pub time: Duration,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, and with status 0.
    Finished,
    /// By itself, as the system describes it.
    Crashed(String),
    /// It was stopped at this time limit.
    OutOfTime(Duration),
    /// It was stopped at a limit of so many megabytes of memory.
    OutOfMemory(u64),
    /// It was stopped at a limit of so many megabytes of output.
    Flooded(u64),
    /// It was stopped at a limit of so many processes.
    Forked(usize),
}

/// That of a program's first failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is its name")]
pub enum Verdict {
    Right,
    Wrong,
    Slow,
    Crashed,
    NotCompiled,
}

impl Verdict {
    /// In a reader's words.
    pub fn word(self, language: &Language) -> String {
        let ids = ["right", "wrong", "slow", "crashed", "not-compiled"];
        language.text(&format!("verdict-{}", ids[self as usize]))
    }
}

/// What `qturn grade --json` prints for a program.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Marks {
    /// Its name.
    pub program: String,
    /// That of its first failure.
    pub verdict: Verdict,
    /// The tests that it passed.
    pub passed: usize,
    /// The package's tests, with the samples.
    pub tests: usize,
    /// Those that were not run, because it kept running out of time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub untried: Option<usize>,
    /// Its points, if the package has subtasks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    /// The first test that it failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<String>,
    /// Why it failed that test, or what the compiler said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// A small input on which it is wrong or crashes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<Example>,
    /// The example's, or for a slow program the test's.
    #[serde(skip)]
    failure: Option<Failure>,
}

/// An input on which a program fails.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Example {
    /// A valid test.
    pub input: String,
    /// The beginning of what the program printed.
    pub output: String,
    /// A right answer.
    pub expected: String,
    /// What is wrong.
    pub reason: String,
}

impl Marks {
    /// Whether it printed nothing at all where it failed, as when it looks for its input elsewhere.
    pub fn is_silent(&self) -> bool {
        let is_silent = |Failure { run, .. }: &Failure| {
            run.output.is_empty() && matches!(run.ending, Ending::Finished | Ending::Crashed(_))
        };
        self.passed == 0 && self.failure.as_ref().is_some_and(is_silent)
    }
}

pub(crate) fn fails(program: &mut dyn Program, cases: &[Case]) -> Result<bool, Error> {
    Ok(Failure::of(program, cases, None)?.is_some())
}
