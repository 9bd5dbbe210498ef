//! `qturn judge`: `check` as contest systems call it.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use quarterturn::api::{Limits, Reading};
use quarterturn::format::AnswerReader;
use quarterturn::{Referee, Strictness};
use quarterturn_contest::Ruling;

use crate::exit::{Ending, Exit, Failure};
use crate::input::Input;
use crate::marking::{FileVerdict, Marker};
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
        /// The jury's answer, which may be empty
        answer: PathBuf,
        /// Where to write the verdict as well
        report: Option<PathBuf>,
        /// Write the report as XML
        #[arg(value_name = "-appes", value_parser = ["-appes", "-APPES"], allow_hyphen_values = true, hide_possible_values = true)]
        appes: Option<String>,
        /// The test's set, which is ignored
        #[arg(long = "testset", value_name = "NAME")]
        _testset: Option<String>,
        /// The test's group, which is ignored
        #[arg(long = "group", value_name = "NAME", allow_hyphen_values = true)]
        _group: Option<String>,
        #[command(flatten)]
        options: Options,
    },
    /// For Kattis and DOMjudge: reads the output on standard input, and exits 42 right, 43 wrong
    #[command(after_help = "Example:\n  qturn judge kattis 01.in 01.ans feedback/ < contestant.out")]
    Kattis {
        /// The test
        input: PathBuf,
        /// The jury's answer, which may be empty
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
    #[command(flatten)]
    strictness: Strictness,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

/// A jury's answer of fewer bytes, all of them blank, is empty.
const BLANK_BYTES: u64 = 4096;

/// To a contest system, status 2 would blame the contestant for the setter's mistake.
pub(crate) fn bad_usage(error: &clap::Error) -> Exit {
    let _ = write!(std::io::stderr(), "FAIL {error}");
    Exit::Code(Ruling::JuryAtFault.testlib_status())
}

impl System {
    pub(crate) fn run(self) -> Ending {
        let (files, ruling, report, status): (_, _, _, fn(Ruling) -> u8) = match self {
            Self::Testlib { input, output, answer, report, appes, options, .. } => {
                let files = [&input, &answer, &output].map(|path| Input::new(Some(path)));
                let (ruling, text) = options.rule(&files);
                let text = if appes.is_some() { ruling.appes_report(&text) } else { text };
                (files, ruling, report.map(|path| (path, text)), Ruling::testlib_status)
            }
            Self::Kattis { input, answer, feedback_dir, options, .. } => {
                let files = [Some(&*input), Some(&*answer), None].map(Input::new);
                let (ruling, text) = options.rule(&files);
                (files, ruling, Some((feedback_dir.join("judgemessage.txt"), text)), Ruling::kattis_status)
            }
        };
        let is_reported =
            report.is_none_or(|(path, text)| write(&path, &files, &text).map_err(Failure::report).is_ok());
        Ok(Exit::Code(status(if is_reported { ruling } else { Ruling::JuryAtFault })))
    }
}

fn write(path: &Path, inputs: &[Input; 3], text: &str) -> Result<(), Failure> {
    let mut out = Output::open(Some(path), inputs)?;
    writeln!(out, "{text}")?;
    out.commit()
}

fn words(failure: Failure) -> String {
    if let Failure::Message(text) | Failure::OutOfTime(text) = failure { text } else { String::new() }
}

impl Options {
    /// Rules, and says so on standard error in testlib's words.
    fn rule(&self, files: &[Input; 3]) -> (Ruling, String) {
        let (ruling, text) = self.mark(files).unwrap_or_else(|failure| (Ruling::JuryAtFault, words(failure)));
        let _ = writeln!(std::io::stderr(), "{} {text}", ruling.testlib_words());
        (ruling, text)
    }

    fn mark(&self, [test, jury, contestant]: &[Input; 3]) -> Result<(Ruling, String), Failure> {
        let entries: Vec<_> =
            test.puzzles(&self.reading, self.limits.budget().time())?.collect::<Result<_, _>>()?;
        let demand = self.strictness.demand();
        let marker = Marker { puzzles: test, budget: self.limits.budget() };
        let referees = Vec::from_iter(entries.iter().map(|entry| Referee::new(&entry.puzzle)));
        let mark = |file: &Input, answers: AnswerReader<'_>| {
            let verify =
                |number: usize, _: &_, claim: &_, budget: &_| referees[number].verify(claim, demand, budget);
            marker.mark(entries.iter().map(Ok), file, answers.strict(), verify)
        };
        let at_fault = |text: String| Failure::new(format_args!("the jury's answer: {text}"));
        let mut start = Vec::new();
        let mut given = jury.open().map_err(|failure| at_fault(words(failure)))?;
        given
            .by_ref()
            .take(BLANK_BYTES)
            .read_to_end(&mut start)
            .map_err(|error| at_fault(error.to_string()))?;
        // The solver needs no answer from the jury, so systems that allow an empty one may give it.
        if start.len() as u64 == BLANK_BYTES || !start.trim_ascii().is_empty() {
            match mark(jury, AnswerReader::new(start.as_slice().chain(given)))? {
                FileVerdict::Right(_) => {}
                FileVerdict::Unreadable(failure) => return Err(at_fault(words(failure))),
                FileVerdict::Wrong(text) | FileVerdict::Miscounted(text) | FileVerdict::Undecided(text) => {
                    return Err(at_fault(text));
                }
            }
        }
        let marked = match contestant.open() {
            Ok(output) => mark(contestant, AnswerReader::new(output).verbatim())?,
            Err(failure) => FileVerdict::Unreadable(failure),
        };
        Ok(match marked {
            FileVerdict::Right(text) => (Ruling::Right, text),
            FileVerdict::Wrong(text) => (Ruling::Wrong, text),
            FileVerdict::Miscounted(text) => (Ruling::Unreadable, text),
            FileVerdict::Unreadable(failure) => (Ruling::Unreadable, words(failure)),
            FileVerdict::Undecided(text) => (Ruling::JuryAtFault, text),
        })
    }
}
