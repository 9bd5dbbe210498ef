//! Solving a puzzle as its format and the options of `qturn solve` ask.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Deserialize;

use crate::format::{Brackets, Entry, Format, write_answer};
use crate::{Analysis, Budget, Outcome, Puzzle, Solution, Turns, net, roll};

/// The options of `qturn solve`.
///
/// ```
/// # use quarterturn_formats as quarterturn;
/// use quarterturn::format::{Format, Reader};
///
/// let entry = Reader::new("1 2\n1 1\n".as_bytes()).with_format(Format::P4003).next().unwrap()?;
/// let answer = quarterturn::Solving::default().answer(&entry, &Default::default())?;
/// assert_eq!(answer.turns.unwrap().cost, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Solving {
    /// Find the solution with the fewest single steps, each tile going the shorter way round (net, plumber)
    #[cfg_attr(feature = "clap", arg(long))]
    pub fewest_turns: bool,

    /// Give the deductions in order, in words (net)
    #[cfg_attr(feature = "clap", arg(long))]
    pub explain: bool,
}

/// All that [`Solving`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The solution, or that there is none.
    pub outcome: Outcome<Solution>,
    /// What the solution takes, if the fewest turns were asked for.
    pub turns: Option<Turns>,
    /// Why a net has no solution.
    pub obstacle: Option<net::Obstacle>,
    /// The lines of [`net::explain`], if they were asked for and the budget was enough.
    pub explanation: Option<Vec<String>>,
}

/// An option was given that means nothing for the kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StrayOption(&'static str);

impl Solving {
    /// Solves one puzzle. The `p4003` format asks for the fewest turns by itself.
    pub fn answer(self, entry: &Entry, budget: &Budget) -> Result<Answer, StrayOption> {
        let (budget, puzzle) = (&budget.started(), &entry.puzzle);
        let board = if let Puzzle::Net(board) = puzzle { Some(board) } else { None };
        if self.explain && board.is_none() {
            return Err(StrayOption("--explain is only for net puzzles"));
        }
        let explained = board.filter(|_| self.explain).map(|board| net::explain(board, budget));
        let (outcome, turns) = match explained {
            Some(Err(limit)) => (Outcome::Undecided(limit), None),
            _ if self.fewest_turns || entry.format == Format::P4003 => {
                let stray = StrayOption("--fewest-turns is only for net and plumber puzzles");
                let fewest = puzzle.fewest_turns(budget).ok_or(stray)?;
                let turns = fewest.as_ref().solved().map(|fewest| fewest.turns);
                (fewest.map(|fewest| fewest.solution), turns)
            }
            _ => (puzzle.solve(budget), None),
        };
        let obstacle =
            board.filter(|_| outcome == Outcome::Unsolvable).map(|board| net::obstacle(board, budget));
        Ok(Answer { outcome, turns, obstacle, explanation: explained.and_then(Result::ok) })
    }
}

impl Answer {
    /// What the plain answer states. A number of turns that is not proved is no answer in `p4003`.
    pub fn stated(&self, entry: &Entry) -> Cow<'_, Outcome<Solution>> {
        match self.turns.and_then(|turns| turns.limit).filter(|_| entry.format == Format::P4003) {
            Some(limit) => Cow::Owned(Outcome::Undecided(limit)),
            None => Cow::Borrowed(&self.outcome),
        }
    }

    /// Writes any explanation, and then the plain answer as [`write_answer`] does.
    pub fn write(&self, mut out: impl Write, entry: &Entry, brackets: Brackets) -> io::Result<()> {
        self.explanation.iter().flatten().try_for_each(|line| writeln!(out, "{line}"))?;
        write_answer(out, entry, &self.stated(entry), brackets)
    }
}

/// What to find out beside the usual analysis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Analyzing {
    /// Try each floor tile as void and each void as floor, and list those that change the best length (roll)
    #[cfg_attr(feature = "clap", arg(long))]
    pub what_if: bool,
}

impl Analyzing {
    /// [`Puzzle::analyze`], and what these options add.
    pub fn analyze(self, puzzle: &Puzzle, budget: &Budget) -> Analysis {
        let budget = &budget.started();
        let mut analysis = puzzle.analyze(budget);
        if let (true, Puzzle::Roll(level), Analysis::Roll(analysis)) = (self.what_if, puzzle, &mut analysis) {
            let tried = analysis.what_if.insert(roll::what_if(level, budget));
            analysis.limit = analysis.limit.or(tried.as_ref().err().copied());
        }
        analysis
    }
}
