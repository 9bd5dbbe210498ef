//! `qturn check`, and the marking that `qturn judge` shares.

use std::io::Write;
use std::path::PathBuf;

use quarterturn::format::{AnswerReader, Entry};
use quarterturn::{Budget, Demand, Limit, Verdict, verify};

use crate::exit::{Ending, Exit, Failure, advice, counted};
use crate::input::Input;
use crate::options::{Limits, Reading};

/// Replay an answer: accept every right one, and name the first wrong step
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn check board.txt answer.txt
  echo 'R2, D, R3' | qturn check level.toml - --any-length")]
pub(crate) struct Arguments {
    /// The puzzles; - is standard input
    puzzle: PathBuf,

    /// One answer for each puzzle [default: standard input]
    answer: Option<PathBuf>,

    /// Accept moves that win but are not the fewest
    #[arg(long)]
    any_length: bool,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    limits: Limits,
}

impl Arguments {
    pub(crate) fn run(self) -> Ending {
        let (puzzles, answers) = (Input::new(Some(&self.puzzle)), Input::new(self.answer.as_deref()));
        if puzzles.is_standard() && answers.is_standard() {
            return Err(Failure::new("the puzzle and the answer cannot both come from standard input"));
        }
        let demand = if self.any_length { Demand::AnyLength } else { Demand::Shortest };
        let marker = Marker { puzzles: &puzzles, demand, budget: self.limits.budget() };
        let (exit, verdict) = match marker.mark(
            puzzles.puzzles(&self.reading)?,
            &answers,
            AnswerReader::new(answers.open()?),
        )? {
            Mark::Right(text) => (Exit::Answered, text),
            Mark::Wrong(text) | Mark::Miscounted(text) => (Exit::Failed, format!("wrong: {text}")),
            Mark::Undecided(text) => (Exit::Undecided, format!("undecided: {text}")),
            Mark::Unreadable(failure) => return Err(failure),
        };
        // The exit status is the verdict too, so a closed pipe must not change it.
        match writeln!(std::io::stdout(), "{verdict}").map_err(Failure::from) {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(exit),
            Err(failure) => Err(failure),
        }
    }
}

/// The verdict on a whole file of answers.
pub(super) enum Mark {
    Right(String),
    Wrong(String),
    /// There are too few answers, or too many.
    Miscounted(String),
    Unreadable(Failure),
    Undecided(String),
}

pub(super) struct Marker<'a> {
    pub(super) puzzles: &'a Input,
    pub(super) demand: Demand,
    pub(super) budget: Budget,
}

impl Marker<'_> {
    /// Stops at the first wrong answer. Fails only if a puzzle cannot be read.
    pub(super) fn mark(
        &self,
        entries: impl Iterator<Item = Result<Entry, Failure>>,
        file: &Input,
        mut answers: AnswerReader<'_>,
    ) -> Result<Mark, Failure> {
        let (mut entries, mut count) = (entries.peekable(), 0);
        let mut undecided: Option<(String, Limit)> = None;
        while let Some(entry) = entries.next().transpose()? {
            let (label, is_last) = (self.puzzles.label(&entry), entries.peek().is_none());
            count += 1;
            let claim = match answers.read(&entry, is_last) {
                Ok(Some(claim)) => claim,
                Ok(None) => return Ok(Mark::Miscounted(format!("{} has no answer to {label}", file.name()))),
                Err(error) => return Ok(Mark::Unreadable(file.failure(&error))),
            };
            match verify(&entry.puzzle, &claim, self.demand, &self.budget) {
                Verdict::Right => {}
                Verdict::Undecided(limit) => undecided = undecided.or(Some((label, limit))),
                Verdict::Wrong(mistake) if is_last && count == 1 => {
                    return Ok(Mark::Wrong(mistake.to_string()));
                }
                Verdict::Wrong(mistake) => {
                    let place = format!("{}:{}", file.name(), answers.line());
                    return Ok(Mark::Wrong(format!(
                        "{place}, the answer to puzzle {count} ({label}): {mistake}"
                    )));
                }
            }
        }
        Ok(match (answers.surplus(), undecided) {
            (Err(error), _) => Mark::Unreadable(file.failure(&error)),
            (Ok(Some(line)), _) => Mark::Miscounted(format!(
                "{}:{line}: there is more after {}",
                file.name(),
                counted(count, "answer")
            )),
            (_, Some((label, limit))) => Mark::Undecided(format!("{label}: {}", advice(limit))),
            _ if count == 1 => Mark::Right("right".into()),
            _ => Mark::Right(format!("right: all {count} answers")),
        })
    }
}
