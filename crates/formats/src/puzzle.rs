//! The three kinds of puzzle under one name. The list is closed, so that every layer above must handle each kind.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::Size;
use crate::{Budget, Difficulty, Fewest, Limit, Outcome, Rating, net, plumber, roll};

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Tip a box to its goal.
    #[default]
    Roll,
    /// Lead water across the board.
    Plumber,
    /// Join every tile into one network.
    Net,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["roll", "plumber", "net"][*self as usize])
    }
}

/// A puzzle of any kind. It [parses](str::parse) from every format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants are those of `Kind`")]
#[allow(clippy::large_enum_variant, reason = "a box would change a released type")]
pub enum Puzzle {
    Roll(roll::Level),
    Plumber(plumber::Board),
    Net(net::Board),
}

/// A solution of any kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants are those of `Kind`")]
pub enum Solution {
    Roll(roll::Solution),
    Plumber(plumber::Solution),
    Net(net::Solution),
}

/// An analysis of any kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants are those of `Kind`")]
pub enum Analysis {
    Roll(roll::Analysis),
    Plumber(plumber::Analysis),
    Net(net::Analysis),
}

impl Puzzle {
    /// Which kind it is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Roll(_) => Kind::Roll,
            Self::Plumber(_) => Kind::Plumber,
            Self::Net(_) => Kind::Net,
        }
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        match self {
            Self::Roll(level) => level.size(),
            Self::Plumber(board) => board.size(),
            Self::Net(board) => board.size(),
        }
    }

    /// Finds a solution, a shortest one for roll and plumber, or proves that there is none.
    pub fn solve(&self, budget: &Budget) -> Outcome<Solution> {
        match self {
            Self::Roll(level) => roll::solve(level, budget).map(Solution::Roll),
            Self::Plumber(board) => plumber::solve(board, budget).map(Solution::Plumber),
            Self::Net(board) => net::solve(board, budget).map(Solution::Net),
        }
    }

    /// Finds the solution with the fewest single steps, each tile going the shorter way round. `None` for a roll.
    pub fn fewest_turns(&self, budget: &Budget) -> Option<Outcome<Fewest<Solution>>> {
        match self {
            Self::Roll(_) => None,
            Self::Plumber(board) => {
                Some(plumber::fewest_turns(board, budget).map(|best| best.map(Solution::Plumber)))
            }
            Self::Net(board) => Some(net::fewest_turns(board, budget).map(|best| best.map(Solution::Net))),
        }
    }

    /// Solves the puzzle, and finds out what its designer needs to know.
    pub fn analyze(&self, budget: &Budget) -> Analysis {
        match self {
            Self::Roll(level) => Analysis::Roll(roll::analyze(level, budget)),
            Self::Plumber(board) => Analysis::Plumber(plumber::analyze(board, budget)),
            Self::Net(board) => Analysis::Net(net::analyze(board, budget)),
        }
    }
}

impl Solution {
    /// The moves of a roll, or the cells of a plumber path. A net has no length.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::Roll(solution) => Some(solution.length()),
            Self::Plumber(solution) => Some(solution.length()),
            Self::Net(_) => None,
        }
    }
}

impl Analysis {
    /// A copy of what [`Puzzle::solve`] would give.
    pub fn outcome(&self) -> Outcome<Solution> {
        match self {
            Self::Roll(analysis) => analysis.outcome.clone().map(Solution::Roll),
            Self::Plumber(analysis) => analysis.outcome.clone().map(Solution::Plumber),
            Self::Net(analysis) => analysis.outcome.clone().map(Solution::Net),
        }
    }

    /// Whether there is exactly one shortest solution of a roll, one plumber path, or one solution of a net.
    /// `None` if undecided.
    pub fn unique(&self) -> Option<bool> {
        match self {
            Self::Roll(analysis) => analysis.unique,
            Self::Plumber(analysis) => analysis.unique,
            Self::Net(analysis) => analysis.unique,
        }
    }

    /// The score to beat, if it is proved: the fewest moves of a roll, cells of a plumber path, or turns of a net.
    pub fn best(&self, puzzle: &Puzzle) -> Option<usize> {
        match (self, puzzle) {
            (Self::Net(analysis), Puzzle::Net(_)) => analysis.fewest_turns,
            _ => match self.outcome().solved()? {
                Solution::Plumber(path) if !path.is_optimal() => None,
                solution => solution.length(),
            },
        }
    }

    /// How hard the puzzle is for a modelled player. `None` if it has no solution, or if undecided.
    pub fn rating(&self) -> Option<Rating> {
        match self {
            Self::Roll(analysis) => analysis.rating,
            Self::Plumber(analysis) => analysis.rating,
            Self::Net(analysis) => analysis.rating,
        }
    }

    /// The grade. A net has one only if it has one solution.
    pub fn difficulty(&self) -> Option<Difficulty> {
        match self {
            Self::Roll(analysis) => analysis.difficulty,
            Self::Plumber(analysis) => analysis.difficulty,
            Self::Net(analysis) => analysis.difficulty,
        }
    }

    /// What cut the analysis short, if anything did.
    pub fn limit(&self) -> Option<Limit> {
        match self {
            Self::Roll(analysis) => analysis.limit,
            Self::Plumber(analysis) => analysis.limit,
            Self::Net(analysis) => analysis.limit,
        }
    }
}

impl From<roll::Level> for Puzzle {
    fn from(level: roll::Level) -> Self {
        Self::Roll(level)
    }
}

impl From<plumber::Board> for Puzzle {
    fn from(board: plumber::Board) -> Self {
        Self::Plumber(board)
    }
}

impl From<net::Board> for Puzzle {
    fn from(board: net::Board) -> Self {
        Self::Net(board)
    }
}
