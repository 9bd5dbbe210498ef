//! `qturn check`.

mod tally;

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use quarterturn::api::{Limits, Reading};
use quarterturn::format::{AnswerReader, AnswerSheet, Entry};
use quarterturn::{Budget, Scorer, Workers, verify};

use self::tally::Tally;
use super::solve::write_report;
use crate::batches::AllCores;
use crate::exit::{Ending, Exit, Failure, counted, note};
use crate::input::Input;
use crate::marking::{FileVerdict, Marker};

/// Replay an answer: accept every right one, and name the first wrong step
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn check board.txt answer.txt
  echo 'R2, D, R3' | qturn check level.toml - --any-length
  qturn check tasks.jsonl replies.jsonl --json")]
pub(crate) struct Arguments {
    /// The puzzles; - is standard input
    puzzle: PathBuf,

    /// One answer for each puzzle [default: standard input]
    answer: Option<PathBuf>,

    /// Print a verdict and a score for every puzzle, as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    scorer: Scorer,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    limits: Limits,
}

impl Arguments {
    pub(crate) fn run(mut self) -> Ending {
        let (puzzles, answers) = (Input::new(Some(&self.puzzle)), Input::new(self.answer.as_deref()));
        if puzzles.is_standard() && answers.is_standard() {
            return Err(Failure::new("the puzzle and the answer cannot both come from standard input"));
        }
        let mut entries = puzzles.puzzles(&self.reading, self.limits.budget().time())?.peekable();
        let has_tasks =
            entries.peek().is_some_and(|entry| entry.as_ref().is_ok_and(|entry| entry.task.is_some()));
        // A task's prompt asks for a reply with the answer in it.
        self.scorer.extract |= has_tasks;
        if self.json || self.scorer.extract {
            return self.score(&puzzles, &entries.collect::<Result<Vec<_>, _>>()?, &answers);
        }
        let demand = self.scorer.strictness.demand();
        let marker = Marker { puzzles: &puzzles, budget: self.limits.budget() };
        let (exit, verdict) = match marker.mark(
            entries,
            &answers,
            AnswerReader::new(answers.open()?),
            |_, entry, claim, budget| verify(&entry.puzzle, claim, demand, budget),
        )? {
            FileVerdict::Right(text) => (Exit::Answered, text),
            FileVerdict::Wrong(text) | FileVerdict::Miscounted(text) => {
                (Exit::Failed, format!("wrong: {text}"))
            }
            FileVerdict::Undecided(text) => (Exit::Undecided, format!("undecided: {text}")),
            FileVerdict::Unreadable(failure) => return Err(failure),
        };
        verdict_stands(writeln!(std::io::stdout(), "{verdict}")).map(|()| exit)
    }

    /// Gives every answer a verdict, whatever came before it.
    fn score(&self, puzzles: &Input, entries: &[Entry], answers: &Input) -> Ending {
        let sheet = AnswerSheet::read(answers.open()?, entries).map_err(|error| answers.failure(&error))?;
        if sheet.surplus > 0 {
            let (lines, count) = (counted(sheet.surplus, "line"), counted(entries.len(), "puzzle"));
            note(format_args!(
                "{}: {lines} left over after {count}; an answer of several lines must be one JSON string",
                answers.name()
            ));
        }
        let (mut out, mut exit) = (BufWriter::new(std::io::stdout()), Exit::Answered);
        let mut tally = Tally::default();
        let score =
            |(entry, answer): &(&_, &String), budget: &Budget| self.scorer.score(entry, answer, budget);
        AllCores::default().for_each(
            entries.iter().zip(&sheet.answers),
            &self.limits.budget(),
            score,
            |(entry, _), score| {
                let (word, ending) = match score.score {
                    Some(1.0) => ("right", Exit::Answered),
                    Some(_) => ("wrong", Exit::Failed),
                    None => ("undecided", Exit::Undecided),
                };
                exit = exit.max(ending);
                tally.add(entry, &score);
                verdict_stands(match &score.reason {
                    _ if self.json => write_report(&mut out, &score),
                    None => writeln!(out, "{word}"),
                    Some(reason) => writeln!(out, "{word}: {}: {reason}", puzzles.label(entry)),
                })
            },
        )?;
        verdict_stands(out.flush())?;
        // Lines of JSON stay alone on standard output.
        let mut out: Box<dyn Write> = if self.json { Box::new(std::io::stderr()) } else { Box::new(out) };
        verdict_stands(tally.write(&mut out).and_then(|()| out.flush())).map(|()| exit)
    }
}

/// The exit status is the verdict too, so a closed pipe must not change it.
pub(super) fn verdict_stands(written: std::io::Result<()>) -> Result<(), Failure> {
    match written.map_err(Failure::from) {
        Err(Failure::ClosedPipe) => Ok(()),
        written => written,
    }
}
