//! `qturn analyze`.

mod describe;
mod require;
mod table;

use std::io::Write;
use std::path::PathBuf;

use anstyle::AnsiColor;
use quarterturn::api::{Limits, Reading};
use quarterturn::format::{Entry, Report};
use quarterturn::{Analysis, Analyzing, Budget, Outcome, Puzzle, Workers, roll};
use require::{Requirement, Standing};
use table::Tables;

use super::solve::remark;
use crate::batches::AllCores;
use crate::exit::{Ending, Exit, Failure, advice, note, say};
use crate::input::{Input, puzzles_of};
use crate::output::Output;

/// Tell what a designer needs to know, and guard a level pack
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn analyze level.toml
  qturn analyze game.toml --require no-idle,par
  qturn analyze boss.toml --par 42 --json")]
pub(crate) struct Arguments {
    /// The puzzles [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,

    /// Exit 1 unless every puzzle has these properties
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    require: Vec<Requirement>,

    /// Exit 1 unless every shortest solution has exactly this length
    #[arg(long, value_name = "N")]
    par: Option<usize>,

    #[command(flatten)]
    analyzing: Analyzing,

    /// Write the report to a file, whole or not at all
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    limits: Limits,
}

impl Arguments {
    pub(crate) fn run(self) -> Ending {
        let inputs = Input::all(&self.files);
        let mut out = Output::open(self.output.as_deref(), &inputs)?;
        let (jobs, mut tables) =
            (puzzles_of(&inputs, &self.reading, self.limits.budget().time()), Tables::default());
        let (budget, mut exit) = (self.limits.budget(), Exit::Answered);
        let analyze = |job: &Result<(_, Entry), Failure>, budget: &Budget| {
            job.as_ref().map(|(_, entry)| self.analysis(&entry.puzzle, budget)).map_err(Failure::clone)
        };
        let ending = AllCores::default().for_each(jobs, &budget, analyze, |job, analysis| {
            exit = exit.max(match job.and_then(|(input, entry)| Ok((input, analysis?, entry))) {
                // One bad file must not hide what is wrong with the others.
                Err(failure) => failure.report(),
                Ok((input, analysis, entry)) => {
                    match self.print(&mut out, input, &entry, &analysis).map_err(Failure::from) {
                        // A guard's verdict must not depend on who reads its report.
                        Err(Failure::ClosedPipe) if self.guards() => {}
                        printed => printed?,
                    }
                    tables.add(&entry, &analysis);
                    self.judge(input, &entry, &analysis)
                }
            });
            Ok(())
        });
        let ending = ending.and_then(|()| if self.json { Ok(()) } else { Ok(tables.write(&mut out)?) });
        match ending.and_then(|()| if exit == Exit::BadInput { Ok(()) } else { out.commit() }) {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(exit),
            Err(failure) => Err(failure),
        }
    }

    /// In words, a level that cannot be won gets the ways to mend it unasked.
    fn analysis(&self, puzzle: &Puzzle, budget: &Budget) -> Analysis {
        let mut analysis = self.analyzing.analyze(puzzle, budget);
        if let (false, Puzzle::Roll(level), Analysis::Roll(found @ roll::Analysis { what_if: None, .. })) =
            (self.json, puzzle, &mut analysis)
        {
            found.what_if = roll::ways_to_mend(level, found, budget).map(Ok);
        }
        analysis
    }

    fn guards(&self) -> bool {
        !self.require.is_empty() || self.par.is_some()
    }

    fn print(
        &self,
        out: &mut Output,
        input: &Input,
        entry: &Entry,
        analysis: &Analysis,
    ) -> std::io::Result<()> {
        if self.json {
            #[derive(serde::Serialize)]
            struct Located<'a> {
                file: String,
                line: usize,
                #[serde(flatten)]
                report: Report<'a>,
            }
            let report = Report::of_analysis(analysis).named(entry.name.as_deref());
            super::solve::write_report(out, &Located { file: input.name(), line: entry.line, report })?;
        } else {
            writeln!(out, "{}: {} {}", input.label(entry), entry.puzzle.kind(), entry.puzzle.size())?;
            describe::lines(entry, analysis)
                .iter()
                .try_for_each(|(topic, text)| writeln!(out, "  {topic:<15}{text}"))?;
        }
        out.flush()
    }

    fn judge(&self, input: &Input, entry: &Entry, analysis: &Analysis) -> Exit {
        let (label, outcome) = (input.label(entry), analysis.outcome());
        if outcome == Outcome::Unsolvable {
            remark(input, entry, &outcome);
        }
        let demands = self
            .require
            .iter()
            .map(|requirement| (requirement.name(), requirement.standing(entry, analysis, &outcome)));
        let mut exit = Exit::Answered;
        for (name, standing) in demands.chain(self.par.map(|par| ("par", require::par(par, &outcome)))) {
            exit = exit.max(match standing {
                Standing::Met => Exit::Answered,
                Standing::Undecided => Exit::Undecided,
                Standing::Failed(why) => {
                    say("failed", AnsiColor::Red, format_args!("{label}: {name}: {why}"));
                    Exit::Failed
                }
            });
        }
        let Some(limit) = analysis.limit() else { return exit };
        note(format_args!("{label}: the analysis is incomplete: {}", advice(limit)));
        // A guard asks only its own questions.
        if self.guards() { exit } else { Exit::Undecided }
    }
}
