//! `qturn solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use anstream::{AutoStream, ColorChoice};
use quarterturn::api::{Limits, Reading};
use quarterturn::format::{Brackets, Entry, Report, printable};
use quarterturn::{Answer, Budget, Outcome, Solution, Solving, Workers, draw};

use crate::batches::AllCores;
use crate::exit::{Ending, Exit, Failure, advice, note};
use crate::input::{Input, puzzles_of};
use crate::output::Output;

/// Solve each puzzle of a file, and answer in the file's own dialect
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn solve level.toml --show
  qturn solve pipes.txt --brackets wide -o answer.txt
  qturn solve loops.json --rule closed --fewest-turns --json
  echo 3x3:c38a7e821 | qturn solve --json")]
pub(crate) struct Arguments {
    /// The puzzles [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,

    /// Also draw the solution
    #[arg(long)]
    show: bool,

    /// How to write the cells of a plumber path
    #[arg(long, value_enum, default_value_t = Style::Plain, value_name = "STYLE")]
    brackets: Style,

    /// Write the answers to a file, whole or not at all
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    #[command(flatten)]
    solving: Solving,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Style {
    #[value(alias = "ascii", alias = "narrow")]
    Plain,
    Wide,
}

impl Arguments {
    pub(crate) fn run(self) -> Ending {
        let (inputs, budget) = (Input::all(&self.files), self.limits.budget());
        let puzzles = puzzles_of(&inputs, &self.reading, self.limits.budget().time());
        let mut out = Output::open(self.output.as_deref(), &inputs)?;
        let mut exit = Exit::Answered;
        let solve = |job: &Result<(&Input, Entry), Failure>, budget: &Budget| {
            let (input, entry) = job.as_ref().map_err(Failure::clone)?;
            self.solving
                .answer(entry, budget)
                .map_err(|stray| Failure::new(format_args!("{}: {stray}", input.label(entry))))
        };
        let mut answer = |job: Result<(&Input, Entry), Failure>, found: Result<Answer, Failure>| {
            let ((input, entry), found) = (job?, found?);
            if self.json {
                write_report(
                    &mut out,
                    &Report::of_answer(entry.puzzle.kind(), &found).named(entry.name.as_deref()),
                )?;
            } else {
                let brackets = if self.brackets == Style::Wide { Brackets::Wide } else { Brackets::Plain };
                found.write(&mut out, &entry, brackets)?;
            }
            out.flush()?;
            if self.show {
                // A drawing must not end up among JSON or in an answer file.
                show(&entry, &found.outcome, out.is_standard() && !self.json)?;
            }
            exit = exit.max(remark_on(input, &entry, &found));
            Ok::<_, Failure>(())
        };
        if inputs.iter().all(Input::is_file) {
            AllCores::default().for_each(puzzles, &budget, solve, answer)?;
        } else {
            // Whoever writes to a pipe may wait for each answer.
            for entry in puzzles {
                let outcome = solve(&entry, &budget);
                answer(entry, outcome)?;
            }
        }
        out.commit().map(|()| exit)
    }
}

pub(super) fn write_report(out: &mut impl Write, report: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, report)?;
    writeln!(out)
}

fn show(entry: &Entry, outcome: &Outcome<Solution>, on_standard_output: bool) -> io::Result<()> {
    // Making the stream is what asks a console of Windows to understand colours.
    let (choice, mut stream): (_, Box<dyn Write>) = match on_standard_output {
        true => (AutoStream::choice(&io::stdout()), Box::new(anstream::stdout())),
        false => (AutoStream::choice(&io::stderr()), Box::new(anstream::stderr())),
    };
    let title = entry.name.as_ref().map(|name| printable(name) + "\n").unwrap_or_default();
    let drawing =
        draw::text_in(entry.format, &entry.puzzle, outcome.as_ref().solved(), choice != ColorChoice::Never);
    write!(stream, "\n{title}{drawing}")
}

fn remark_on(input: &Input, entry: &Entry, answer: &Answer) -> Exit {
    let say = |text: &str| note(format_args!("{}: {text}", input.label(entry)));
    if let Some(obstacle) = &answer.obstacle {
        say(&obstacle.to_string());
    }
    match (answer.turns, &*answer.stated(entry)) {
        (Some(turns), Outcome::Solved(_)) => {
            if let Some(limit) = turns.limit {
                let (cost, least) = (turns.cost, turns.lower_bound);
                say(&format!(
                    "these {cost} turns may not be the fewest (none has under {least}): {}",
                    advice(limit)
                ));
            }
            Exit::Answered
        }
        (_, outcome) => remark(input, entry, outcome),
    }
}

/// Says what the answer alone does not.
pub(super) fn remark(input: &Input, entry: &Entry, outcome: &Outcome<Solution>) -> Exit {
    let say = |text: &str| note(format_args!("{}: {text}", input.label(entry)));
    match outcome {
        Outcome::Undecided(limit) => {
            say(&format!("undecided: {}", advice(*limit)));
            return Exit::Undecided;
        }
        Outcome::Unsolvable => entry.doubt.into_iter().for_each(say),
        Outcome::Solved(Solution::Plumber(solution)) => {
            if let Some(limit) = solution.limit {
                let (length, least) = (solution.length(), solution.lower_bound);
                say(&format!(
                    "this path of {length} cells may not be shortest (none has under {least}): {}",
                    advice(limit)
                ));
            }
        }
        _ => {}
    }
    Exit::Answered
}
