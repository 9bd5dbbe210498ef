//! Many puzzles at once: a series, or a campaign.

use std::fmt;

use foldhash::HashSet;

use super::campaign::Campaign;
use super::canonical::canonical_hash;
use super::options::Options;
use crate::format::{Entry, Format};
use crate::net::Stock;
use crate::roll::Place;
use crate::{Budget, GenerateError, Puzzle, Seed, Workers};

/// A repeat is made again so often before the size is taken to have no more.
const TRIES: u64 = 1000;

/// Why the puzzles that some [`Options`] ask for were not all made.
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

impl Options {
    /// Makes the puzzles. They depend on the options alone; the library draws no randomness, so no seed is seed 0.
    pub fn puzzles(&self, budget: &Budget) -> Result<Vec<Entry>, Unfilled> {
        let mut entries = Vec::new();
        self.fill(Format::Json, budget, &(), |entry| -> Result<(), Unfilled> {
            entries.extend(entry);
            Ok(())
        })?;
        Ok(entries)
    }

    /// Keeps a puzzle out of those that are made, and any that is alike to it, even moved, turned or mirrored.
    pub fn exclude(&mut self, puzzle: &Puzzle) {
        std::sync::Arc::make_mut(&mut self.excluded).insert(canonical_hash(puzzle));
    }

    /// Whether a puzzle may be given. If so, it counts as seen.
    fn admits(&self, hash: u64, seen: &mut HashSet<u64>) -> bool {
        !self.excluded.contains(&hash) && (!self.distinct || seen.insert(hash))
    }

    /// With only the tiles that a format has.
    fn within(&self, format: Format) -> Self {
        let stock = match format {
            Format::P4003 => Stock::LockedStraights,
            Format::PipeRotation => Stock::Even,
            _ => self.stock,
        };
        Self { trees: self.trees && format != Format::CfPipes, stock, ..self.clone() }
    }

    /// [`puzzles`](Self::puzzles) for a host: they fit `format`, and are made by `workers`. `report` gets `None`
    /// whenever one has been made, and then each in its turn.
    pub fn fill<E: From<Unfilled>>(
        &self,
        format: Format,
        budget: &Budget,
        workers: &impl Workers,
        mut report: impl FnMut(Option<Entry>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.check().map_err(unfilled("the options"))?;
        let (options, series, mut seen) = (self.within(format), self.seed.unwrap_or(0), HashSet::default());
        let is_choosy = self.distinct || !self.excluded.is_empty();
        if self.campaign {
            let count = usize::try_from(self.count).unwrap_or(usize::MAX);
            let (campaign, mut stages) = (
                Campaign::new(options.sized(0), series, count).map_err(unfilled("the campaign"))?,
                Vec::new(),
            );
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
            if is_choosy && !entries.iter().all(|entry| self.admits(canonical_hash(&entry.puzzle), &mut seen))
            {
                return Err(unfilled("the campaign")(self.too_few(seen.len())).into());
            }
            return entries.into_iter().try_for_each(|entry| report(Some(entry)));
        }
        // A shard must know the puzzles before it.
        let numbers = (if self.distinct { 0 } else { self.start }..self.start)
            .chain((0..self.count).map(|index| self.start + index));
        let make = |&number: &u64, budget: &Budget| {
            let puzzle = options.generate_for(Place::default(), Seed::new(series, number), budget)?;
            Ok((is_choosy.then(|| canonical_hash(&puzzle)), puzzle))
        };
        workers.for_each(numbers, budget, make, |number, made: Result<_, GenerateError>| {
            let puzzle =
                made.and_then(|(hash, puzzle)| match hash.is_none_or(|hash| self.admits(hash, &mut seen)) {
                    true => Ok(puzzle),
                    false => options.another(number, &mut seen, &budget.started()),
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
        number: u64,
        seen: &mut HashSet<u64>,
        budget: &Budget,
    ) -> Result<Puzzle, GenerateError> {
        let seed = Seed::new(self.seed.unwrap_or(0), number);
        for attempt in 1..=TRIES {
            let puzzle = self.generate_for(
                Place { is_varied: true, ..Place::default() },
                seed.again(attempt),
                budget,
            )?;
            if self.admits(canonical_hash(&puzzle), seen) {
                return Ok(puzzle);
            }
        }
        Err(self.too_few(seen.len()))
    }

    fn too_few(&self, found: usize) -> GenerateError {
        let Self { size, kind, .. } = self.sized(0);
        GenerateError::NotFound(match self.excluded.is_empty() {
            true => format!(
                "found only {found} distinct {size} {kind} puzzles. Try a larger board, or a lower --count"
            ),
            false => format!(
                "found too few {size} {kind} puzzles that are not excluded. Try a larger board, or another --seed"
            ),
        })
    }
}
