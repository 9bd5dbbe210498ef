//! Marking an answer that is given as text, whatever that holds.

use serde::{Deserialize, Serialize};

use crate::format::{Entry, extract, read_whole};
use crate::{Budget, Demand, Mistake, Verdict, verify};

/// How long a solution may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Strictness {
    /// Accept moves that win but are not the fewest
    #[cfg_attr(feature = "clap", arg(long))]
    pub any_length: bool,

    /// Ask a plumber path to have the fewest cells
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "any_length"))]
    pub shortest: bool,
}

impl Strictness {
    #[doc(hidden)]
    pub fn demand(self) -> Demand {
        match self {
            Self { shortest: true, .. } => Demand::ShortestPath,
            Self { any_length: true, .. } => Demand::AnyLength,
            _ => Demand::Shortest,
        }
    }
}

/// Judges answers, with the options of `qturn check`.
///
/// ```
/// # use quarterturn_formats as quarterturn;
/// use quarterturn::{Budget, Scorer};
///
/// let mut scorer = Scorer::default();
/// scorer.extract = true;
/// let score = scorer.score(&"4 1\n2113".parse()?, "I think <answer>RLRR</answer>", &Budget::default());
/// assert_eq!(score.score, Some(0.5));
/// # Ok::<(), quarterturn::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(from = "Flat")]
#[non_exhaustive]
pub struct Scorer {
    /// How long a solution may be.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "typescript", ts(flatten))]
    pub strictness: Strictness,

    /// Find the answer in prose: what a reply tags, calls its answer, boxes or concludes
    #[cfg_attr(feature = "clap", arg(long))]
    pub extract: bool,
}

/// Serde's own flattening hides which key is unknown, and which has a bad value.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Flat {
    any_length: bool,
    shortest: bool,
    extract: bool,
}

impl From<Flat> for Scorer {
    fn from(Flat { any_length, shortest, extract }: Flat) -> Self {
        Self { strictness: Strictness { any_length, shortest }, extract }
    }
}

/// What `check --json` prints for one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Score {
    /// What the answer is.
    pub verdict: Mark,
    /// 1 if it is right, best ÷ given if it is longer, nothing if undecided, and otherwise 0.
    pub score: Option<f64>,
    /// Why it is not right.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub reason: Option<String>,
    /// The text that was taken for the answer, if any was.
    pub answer: Option<String>,
}

/// The verdict of a [`Score`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mark {
    /// It is all that was asked.
    Right,
    /// It wins, but is not a shortest one.
    Longer,
    /// It does not win, or says what is not so.
    Wrong,
    /// It is no answer at all.
    Unreadable,
    /// A limit was reached.
    Undecided,
}

impl Scorer {
    /// Marks one answer.
    pub fn score(self, entry: &Entry, answer: &str, budget: &Budget) -> Score {
        let budget = &mut budget.clone();
        let (answer, claim) = match self.extract.then(|| extract(answer, entry, budget)) {
            Some(Ok((text, claim))) => (Some(text), claim),
            Some(Err(error)) => (None, Err(error)),
            None => (Some(answer.trim_end().into()), read_whole(answer, entry, budget)),
        };
        let verdict = claim.map(|claim| verify(&entry.puzzle, &claim, self.strictness.demand(), budget));
        let (verdict, score, reason) =
            match verdict.or_else(|error| error.cut_short().map(Verdict::Undecided).ok_or(error)) {
                Ok(Verdict::Right) => (Mark::Right, Some(1.0), None),
                Ok(Verdict::Wrong(
                    ref mistake @ (Mistake::NotShortest { length, shortest }
                    | Mistake::LongerPath { length, shortest }),
                )) => (Mark::Longer, Some(shortest as f64 / length as f64), Some(mistake.to_string())),
                Ok(Verdict::Wrong(mistake)) => (Mark::Wrong, Some(0.0), Some(mistake.to_string())),
                Ok(Verdict::Undecided(limit)) => (Mark::Undecided, None, Some(limit.to_string())),
                Err(error) => (Mark::Unreadable, Some(0.0), Some(error.message().into())),
            };
        Score { verdict, score, reason, answer }
    }
}
