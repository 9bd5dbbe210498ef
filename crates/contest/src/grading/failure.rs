//! One run of a program, judged, and what went wrong in words.

use std::time::Duration;

use quarterturn::format::{AnswerReader, Format};
use quarterturn::grid::Pos;
use quarterturn::roll::{self, Mishap, Move};
use quarterturn::{Claim, Demand, Language, Mistake, message, plumber, verify};

use super::{Ending, Example, Program, Run, Verdict};
use crate::error::Error;
use crate::problem::{Case, answer, input, untimed};

/// The bytes of a program's output that are shown.
const MOST_SHOWN: usize = 8000;

#[derive(Clone)]
pub(super) struct Failure {
    pub cases: Vec<Case>,
    pub run: Run,
    /// The board whose answer is at fault.
    pub board: usize,
    pub why: Why,
}

#[derive(Clone)]
pub(super) enum Why {
    /// The run's ending says.
    Stopped,
    Missing,
    Surplus,
    /// With the reader's complaint.
    Unreadable(String),
    Mistaken(Claim, Mistake),
}

impl Failure {
    pub fn of(
        program: &mut dyn Program,
        cases: &[Case],
        hurry: Option<Duration>,
    ) -> Result<Option<Self>, Error> {
        Self::on(program, cases, &input(cases)?, hurry)
    }

    /// `input` is the text of the boards.
    pub fn on(
        program: &mut dyn Program,
        cases: &[Case],
        input: &str,
        hurry: Option<Duration>,
    ) -> Result<Option<Self>, Error> {
        let mut run = program.run(input, hurry)?;
        let fault = match run.ending {
            Ending::Finished if run.output == answer(cases)?.as_bytes() => None,
            Ending::Finished => first_fault(cases, &run.output),
            _ => Some((0, Why::Stopped)),
        };
        if run.output.len() > MOST_SHOWN {
            run.output = [&run.output[..MOST_SHOWN], "…".as_bytes()].concat();
        }
        Ok(fault.map(|(board, why)| Self { cases: cases.into(), run, board, why }))
    }

    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            Ending::Finished | Ending::Flooded(_) => Verdict::Wrong,
            Ending::OutOfTime(_) => Verdict::Slow,
            Ending::Crashed(_) | Ending::OutOfMemory(_) | Ending::Forked(_) => Verdict::Crashed,
        }
    }

    pub fn cells(&self) -> usize {
        self.cases.iter().map(|case| case.size().cells()).sum()
    }

    pub fn example(&self, language: &Language) -> Result<Example, Error> {
        Ok(Example {
            input: input(&self.cases)?,
            output: String::from_utf8_lossy(&self.run.output).into(),
            expected: answer(&self.cases)?,
            reason: self.reason(language),
        })
    }

    pub fn reason(&self, language: &Language) -> String {
        let reason = match (&self.why, &self.run.ending) {
            (Why::Mistaken(_, mistake), _) => explained(mistake, self.cases[0].entry.format, language),
            (Why::Unreadable(complaint), _) => message!(language, "fault-unreadable", complaint = complaint),
            (Why::Missing, _) => language.text("fault-missing"),
            (Why::Surplus, _) | (_, Ending::Finished) => return language.text("fault-surplus"),
            (_, Ending::Crashed(status)) => return message!(language, "fault-crashed", status = status),
            (_, Ending::OutOfTime(limit)) => {
                return message!(language, "fault-time", seconds = limit.as_secs_f64());
            }
            (_, &Ending::OutOfMemory(limit)) => return message!(language, "fault-memory", megabytes = limit),
            (_, &Ending::Flooded(limit)) => return message!(language, "fault-flood", megabytes = limit),
            (_, &Ending::Forked(limit)) => return message!(language, "fault-forks", processes = limit),
        };
        match self.cases.len() {
            1 => reason,
            _ => message!(language, "fault-on-board", board = self.board + 1, reason = reason),
        }
    }
}

/// Reads the output as `qturn judge` does.
fn first_fault(cases: &[Case], output: &[u8]) -> Option<(usize, Why)> {
    let mut answers = AnswerReader::new(output).verbatim().strict();
    for (board, Case { entry, .. }) in cases.iter().enumerate() {
        let claim = match answers.read(entry, board + 1 == cases.len()) {
            Ok(Some(claim)) => claim,
            Ok(None) => return Some((board, Why::Missing)),
            Err(error) => return Some((board, Why::Unreadable(error.message().into()))),
        };
        // The same search has decided this board before.
        if let quarterturn::Verdict::Wrong(mistake) =
            verify(&entry.puzzle, &claim, Demand::Shortest, &untimed())
        {
            return Some((board, Why::Mistaken(claim, mistake)));
        }
    }
    (!matches!(answers.surplus(), Ok(None))).then_some((cases.len().saturating_sub(1), Why::Surplus))
}

fn explained(mistake: &Mistake, format: Format, language: &Language) -> String {
    use plumber::Fault::*;
    let cell = |at: Pos| format!("({},{})", at.row + 1, at.col + 1);
    let on_path = |id: &str, index: usize, at| message!(language, id, step = index + 1, cell = cell(at));
    match *mistake {
        Mistake::Roll(roll::Fault::Step { index, step: step @ Move::Roll(direction), mishap }) => {
            let (id, at) = match mishap {
                Mishap::OffBoard => ("fault-off-board", Pos::default()),
                Mishap::Void(at) => ("fault-void", at),
                Mishap::AlreadyWon => ("fault-after-win", Pos::default()),
                _ => return mistake.to_string(),
            };
            let (letter, way) =
                (format.letter(step).to_string(), language.text(&format!("direction-{direction}")));
            message!(language, id, step = index + 1, letter = letter, way = way, cell = cell(at))
        }
        Mistake::Roll(roll::Fault::Unfinished(piece)) => {
            let cells = Vec::from_iter(piece.cells().map(cell));
            message!(language, "fault-unfinished", count = cells.len(), cells = cells.join(" "))
        }
        Mistake::Plumber(WrongStart { inlet }) => on_path("fault-wrong-start", 0, inlet),
        Mistake::Plumber(OffBoard { index, at }) => on_path("fault-outside", index, at),
        Mistake::Plumber(Gap { index, at }) => on_path("fault-gap", index, at),
        Mistake::Plumber(Tree { index, at }) => on_path("fault-tree", index, at),
        Mistake::Plumber(Reused { index, at }) => on_path("fault-reused", index, at),
        Mistake::Plumber(TurnsInStraight { index, at }) => on_path("fault-straight", index, at),
        Mistake::Plumber(StraightThroughElbow { index, at }) => on_path("fault-elbow", index, at),
        Mistake::Plumber(WrongEnd { at, outlet }) => {
            message!(language, "fault-wrong-end", cell = cell(at), outlet = cell(outlet))
        }
        Mistake::NotShortest { length, shortest } => {
            message!(language, "fault-longer", given = length, best = shortest)
        }
        Mistake::WrongLength { claimed, shortest: best } | Mistake::WrongTurns { claimed, fewest: best } => {
            message!(language, "fault-number", given = claimed, best = best)
        }
        Mistake::Solvable => language.text("fault-solvable"),
        Mistake::Unsolvable => language.text("fault-unsolvable"),
        _ => mistake.to_string(),
    }
}
