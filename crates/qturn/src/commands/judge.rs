//! `qturn judge`: `check` as contest systems call it.

use std::io::Write;
use std::path::{Path, PathBuf};

use quarterturn::Demand;
use quarterturn::format::AnswerReader;

use super::check::{Mark, Marker};
use crate::exit::{Ending, Exit, Failure};
use crate::input::Input;
use crate::options::{Limits, Reading};
use crate::output::Output;

/// Be the checker of a contest problem, in the format's own dialect only
#[derive(clap::Subcommand)]
pub(crate) enum System {
    /// For Polygon: exits 0 right, 1 wrong, 2 unreadable output, 3 the jury is at fault
    #[command(after_help = "Example:\n  qturn judge testlib 01.in contestant.out 01.ans")]
    Testlib {
        /// The test
        input: PathBuf,
        /// The contestant's output
        output: PathBuf,
        /// The jury's answer
        answer: PathBuf,
        /// Where to write the verdict as well
        report: Option<PathBuf>,
        #[command(flatten)]
        options: Options,
    },
    /// For Kattis and DOMjudge: reads the output on standard input, and exits 42 right, 43 wrong
    #[command(after_help = "Example:\n  qturn judge kattis 01.in 01.ans feedback/ < contestant.out")]
    Kattis {
        /// The test
        input: PathBuf,
        /// The jury's answer
        answer: PathBuf,
        /// The folder for judgemessage.txt
        feedback_dir: PathBuf,
        /// The problem's flags for the default validator, which are ignored
        #[arg(value_name = "FLAG")]
        _flags: Vec<String>,
        #[command(flatten)]
        options: Options,
    },
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Accept moves that win but are not the fewest
    #[arg(long)]
    any_length: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

/// The values are testlib's exit codes.
#[derive(Clone, Copy)]
enum Ruling {
    Right = 0,
    Wrong = 1,
    Unreadable = 2,
    JuryAtFault = 3,
}

/// To a contest system, status 2 would blame the contestant for the setter's mistake.
pub(crate) const BAD_USAGE: Exit = Exit::Code(Ruling::JuryAtFault as u8);

impl System {
    pub(crate) fn run(self) -> Ending {
        match self {
            Self::Testlib { input, output, answer, report, options } => {
                let files = [&input, &answer, &output].map(|path| Input::new(Some(path)));
                let (ruling, text) = options.rule(&files);
                let is_reported =
                    report.is_none_or(|path| write(&path, &files, &text).map_err(Failure::report).is_ok());
                Ok(Exit::Code(if is_reported { ruling } else { Ruling::JuryAtFault } as u8))
            }
            Self::Kattis { input, answer, feedback_dir, options, .. } => {
                let files = [Some(&*input), Some(&*answer), None].map(Input::new);
                let (ruling, text) = options.rule(&files);
                write(&feedback_dir.join("judgemessage.txt"), &files, &text)?;
                Ok(Exit::Code(match ruling {
                    Ruling::Right => 42,
                    Ruling::Wrong | Ruling::Unreadable => 43,
                    Ruling::JuryAtFault => Ruling::JuryAtFault as u8,
                }))
            }
        }
    }
}

fn write(path: &Path, inputs: &[Input; 3], text: &str) -> Result<(), Failure> {
    let mut out = Output::open(Some(path), &inputs.each_ref())?;
    writeln!(out, "{text}")?;
    out.commit()
}

fn words(failure: Failure) -> String {
    if let Failure::Message(text) = failure { text } else { String::new() }
}

impl Options {
    /// Rules, and says so on standard error in testlib's words.
    fn rule(&self, files: &[Input; 3]) -> (Ruling, String) {
        let (ruling, text) = self.mark(files).unwrap_or_else(|failure| (Ruling::JuryAtFault, words(failure)));
        let prefix = ["ok", "wrong answer", "wrong output format", "FAIL"][ruling as usize];
        let _ = writeln!(std::io::stderr(), "{prefix} {text}");
        (ruling, text)
    }

    fn mark(&self, [test, jury, contestant]: &[Input; 3]) -> Result<(Ruling, String), Failure> {
        let entries: Vec<_> = test.puzzles(&self.reading)?.collect::<Result<_, _>>()?;
        let demand = if self.any_length { Demand::AnyLength } else { Demand::Shortest };
        let marker = Marker { puzzles: test, demand, budget: self.limits.budget() };
        let mark = |file: &Input| match file.open() {
            Ok(answers) => {
                marker.mark(entries.iter().cloned().map(Ok), file, AnswerReader::new(answers).strict())
            }
            Err(failure) => Ok(Mark::Unreadable(failure)),
        };
        match mark(jury)? {
            Mark::Right(_) => {}
            Mark::Unreadable(failure) => {
                return Err(Failure::new(format_args!("the jury's answer: {}", words(failure))));
            }
            Mark::Wrong(text) | Mark::Miscounted(text) | Mark::Undecided(text) => {
                return Err(Failure::new(format_args!("the jury's answer: {text}")));
            }
        }
        Ok(match mark(contestant)? {
            Mark::Right(text) => (Ruling::Right, text),
            Mark::Wrong(text) => (Ruling::Wrong, text),
            Mark::Miscounted(text) => (Ruling::Unreadable, text),
            Mark::Unreadable(failure) => (Ruling::Unreadable, words(failure)),
            Mark::Undecided(text) => (Ruling::JuryAtFault, text),
        })
    }
}
