//! Many puzzles at once: a series, or a campaign.

use std::fmt;

use foldhash::HashSet;
use serde::Deserialize;

use super::likeness::likeness;
use super::{Campaign, Promises, Recipe};
use crate::format::{Entry, Format};
use crate::grid::Size;
use crate::net::Stock;
use crate::roll::Place;
use crate::{Budget, GenerateError, Kind, Puzzle, Seed, Workers};

/// A repeat is made again so often before the size is taken to have no more.
const TRIES: u64 = 1000;

/// All that `qturn generate` is asked for, by the names of its options.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Order {
    /// The kind of puzzle
    pub kind: Kind,

    /// Width and height
    #[cfg_attr(feature = "clap", arg(long, value_name = "WxH"))]
    #[cfg_attr(feature = "typescript", ts(type = "[number, number] | string"))]
    pub size: Size,

    /// The series; puzzle I depends only on it, the options and I. Without it, a random one is taken
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub seed: Option<u64>,

    /// How many puzzles
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = one()))]
    #[serde(default = "one")]
    pub count: u64,

    /// The number of the first puzzle
    #[cfg_attr(feature = "clap", arg(long, value_name = "I", default_value_t = 0))]
    #[serde(default)]
    pub start: u64,

    /// Make the puzzles one pack, which teaches one thing at a time and gets steadily harder
    #[cfg_attr(feature = "clap", arg(long))]
    #[serde(default)]
    pub campaign: bool,

    /// No two puzzles of one seed are alike, even turned or mirrored
    #[cfg_attr(feature = "clap", arg(long))]
    #[serde(default)]
    pub distinct: bool,

    /// What each puzzle must be like.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub promises: Promises,
}

fn one() -> u64 {
    1
}

/// Why an [`Order`] was not filled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unfilled {
    /// What was being made, such as `puzzle 3`.
    pub which: String,
    /// What went wrong.
    pub error: GenerateError,
}

impl fmt::Display for Unfilled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.error {
            GenerateError::NotFound(_) | GenerateError::Limit(_) => {
                write!(f, "{}: {}", self.which, self.error)
            }
            _ => self.error.fmt(f),
        }
    }
}

impl std::error::Error for Unfilled {}

fn unfilled(which: impl fmt::Display) -> impl FnOnce(GenerateError) -> Unfilled {
    move |error| Unfilled { which: which.to_string(), error }
}

impl Order {
    /// Refuses options that cannot go together.
    pub fn check(&self) -> Result<(), GenerateError> {
        self.recipe(Format::Json).check()?;
        if self.start.checked_add(self.count.saturating_sub(1)).is_none() {
            Err(GenerateError::Impossible(format!("--start and --count run past the limit of {}", u64::MAX)))
        } else if self.campaign && self.start > 0 {
            Err(GenerateError::Impossible("a campaign is made whole: it takes no --start".into()))
        } else {
            Ok(())
        }
    }

    fn recipe(&self, format: Format) -> Recipe {
        Recipe {
            kind: self.kind,
            size: self.size,
            promises: self.promises.clone(),
            trees: format != Format::CfPipes,
            stock: match format {
                Format::P4003 => Stock::LockedStraights,
                Format::PipeRotation => Stock::Even,
                _ => Stock::Any,
            },
        }
    }

    /// Makes the puzzles, to be written in `format`. `report` gets `None` whenever one has been made, and then each
    /// in its turn. The library draws no randomness, so no seed is seed 0.
    pub fn fill<E: From<Unfilled>>(
        &self,
        format: Format,
        budget: &Budget,
        workers: &impl Workers,
        mut report: impl FnMut(Option<Entry>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.check().map_err(unfilled("the order"))?;
        let (recipe, series, mut seen) = (self.recipe(format), self.seed.unwrap_or(0), HashSet::default());
        if self.campaign {
            let count = usize::try_from(self.count).unwrap_or(usize::MAX);
            let (campaign, mut stages) =
                (Campaign::new(recipe, series, count).map_err(unfilled("the campaign"))?, Vec::new());
            workers.for_each(
                0..count,
                budget,
                |&index, budget| campaign.stage(index, budget),
                |index, stage| {
                    stages.push(stage.map_err(unfilled(format_args!("level {}", index + 1)))?);
                    report(None)
                },
            )?;
            let entries = campaign.join(stages, budget).map_err(unfilled("the campaign"))?;
            if self.distinct && !entries.iter().all(|entry| seen.insert(likeness(&entry.puzzle))) {
                return Err(unfilled("the campaign")(self.too_few(seen.len())).into());
            }
            return entries.into_iter().try_for_each(|entry| report(Some(entry)));
        }
        // A shard must know the puzzles before it.
        let numbers = (if self.distinct { 0 } else { self.start }..self.start)
            .chain((0..self.count).map(|index| self.start + index));
        let make = |&number: &u64, budget: &Budget| {
            let puzzle = recipe.generate_for(Place::default(), Seed::new(series, number), budget)?;
            Ok((self.distinct.then(|| likeness(&puzzle)), puzzle))
        };
        workers.for_each(numbers, budget, make, |number, made: Result<_, GenerateError>| {
            let puzzle = made.and_then(|(likeness, puzzle)| {
                match likeness.is_none_or(|likeness| seen.insert(likeness)) {
                    true => Ok(puzzle),
                    false => self.another(&recipe, number, &mut seen, &budget.started()),
                }
            });
            let puzzle = puzzle.map_err(unfilled(format_args!("puzzle {number}")))?;
            if number >= self.start {
                report(None)?;
                report(Some(Entry::new(puzzle, format)))?;
            }
            Ok(())
        })
    }

    /// One to take the place of a repeat.
    fn another(
        &self,
        recipe: &Recipe,
        number: u64,
        seen: &mut HashSet<u64>,
        budget: &Budget,
    ) -> Result<Puzzle, GenerateError> {
        let seed = Seed::new(self.seed.unwrap_or(0), number);
        for attempt in 1..=TRIES {
            let puzzle = recipe.generate_for(
                Place { is_varied: true, ..Place::default() },
                seed.again(attempt),
                budget,
            )?;
            if seen.insert(likeness(&puzzle)) {
                return Ok(puzzle);
            }
        }
        Err(self.too_few(seen.len()))
    }

    fn too_few(&self, found: usize) -> GenerateError {
        let Self { size, kind, .. } = self;
        GenerateError::NotFound(format!(
            "found only {found} distinct {size} {kind} puzzles. Try a larger board, or a lower --count"
        ))
    }
}
