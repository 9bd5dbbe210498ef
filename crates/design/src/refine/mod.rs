//! Improving a level that a designer already has, by changing as few of its cells as will do.

mod frozen;
mod net;
mod plumber;
mod roll;
mod search;

use serde::Deserialize;

pub use frozen::Area;
use search::Task;

use crate::format::{Entry, LevelFile, counted};
use crate::grid::Pos;
use crate::lenient::Whole;
use crate::{Analysis, Budget, GenerateError, Kind, Options, Promises, Puzzle, Seed};

/// How to change a puzzle, by the names of the options of `qturn refine`.
///
/// ```
/// # use quarterturn_design as quarterturn;
/// use quarterturn::{Budget, Promises, Puzzle, Refining};
///
/// let room: Puzzle = "S#####\n######\n######\n#####G\n".parse()?;
/// let mut promises = Promises::default();
/// promises.unique = true;
/// let refined = Refining::default().refine(&room, &promises, &Budget::default())?;
/// assert_eq!(refined[0].analysis.unique(), Some(true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Refining {
    /// Make the best solution as long as can be found (roll, plumber); with no promise, the rating is raised
    #[cfg_attr(feature = "clap", arg(long))]
    pub longest: bool,

    /// Make the solution another, and the level about as hard as it was
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "longest"))]
    pub vary: bool,

    /// The most cells that may differ
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = Self::default().changes))]
    pub changes: usize,

    /// A rectangle that stays as it is, by two corners; may be repeated
    #[cfg_attr(feature = "clap", arg(long, value_name = "R,C:R,C"))]
    #[cfg_attr(feature = "typescript", ts(type = "(string | [Cell, Cell])[]"))]
    pub keep: Vec<Area>,

    /// The shape stays: the void outside it, and the floor along its rim
    #[cfg_attr(feature = "clap", arg(long))]
    pub outline: bool,

    /// How many results, which differ from one another
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = Self::default().count))]
    pub count: usize,

    /// Another seed gives other results
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 0))]
    pub seed: u64,
}

impl Default for Refining {
    fn default() -> Self {
        Self { longest: false, vary: false, changes: 6, keep: Vec::new(), outline: false, count: 1, seed: 0 }
    }
}

/// A puzzle after its changes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refined {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The cells that differ, row by row.
    pub changed: Vec<Pos>,
    /// What [`Puzzle::analyze`] says of it.
    pub analysis: Analysis,
}

impl Refined {
    /// With the name and the other keys of the puzzle that it came from. A par is set anew, and a pack's level gets one.
    pub fn in_place_of(&self, entry: &Entry) -> Entry {
        let par = self.analysis.best(&self.puzzle).filter(|_| entry.par().is_some() || entry.pack.is_some());
        let mut new = Entry::with_keys(
            self.puzzle.clone(),
            LevelFile { par: par.map(Whole), ..entry.level_file() },
            entry.format,
        );
        new.pack.clone_from(&entry.pack);
        new
    }

    /// What has changed, in words: `3 cells; 7 → 20 moves; rating 4.1 → 18.0`.
    #[doc(hidden)]
    pub fn summary(&self, before: &Analysis) -> String {
        let unit = if self.puzzle.kind() == Kind::Roll { "moves" } else { "cells long" };
        let [old, new] = [before, &self.analysis];
        let length = |analysis: &Analysis| {
            analysis
                .outcome()
                .solved()
                .map_or(Some("unsolvable".into()), |best| Some(best.length()?.to_string()))
        };
        let step = |words: &dyn Fn(&Analysis) -> Option<String>| match (words(old), words(new)) {
            (Some(old), Some(new)) if old != new => Some(format!("{old} → {new}")),
            (_, new) => new,
        };
        let parts = [
            Some(format!("{} changed", counted(self.changed.len(), "cell"))),
            step(&length)
                .map(|words| if words.ends_with("unsolvable") { words } else { format!("{words} {unit}") }),
            step(&|analysis| Some(analysis.rating()?.to_string())).map(|words| format!("rating {words}")),
            step(&|analysis| Some(analysis.difficulty()?.to_string())),
            (new.unique() == Some(true)).then(|| "one solution".into()),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join("; ")
    }
}

impl Refining {
    /// The best results that keep the promises, best first: at least one, and at most `count`.
    pub fn refine(
        &self,
        puzzle: &Puzzle,
        promises: &Promises,
        budget: &Budget,
    ) -> Result<Vec<Refined>, GenerateError> {
        Options { promises: promises.clone(), ..Options::new(puzzle.kind(), puzzle.size()) }.check()?;
        if let Some(why) = self.obstacle(puzzle, promises) {
            return Err(GenerateError::Impossible(why));
        }
        let budget = &budget.started();
        let before = puzzle.analyze(budget);
        before.limit().map_or(Ok(()), Err)?;
        let frozen = frozen::cells(puzzle, &self.keep, self.outline)?;
        let task = &Task { options: self, promises, before: &before, frozen, size: puzzle.size(), budget };
        let random = &mut Seed::new(self.seed, 0).random();
        match puzzle {
            Puzzle::Roll(level) => search::refine(&roll::Roll::new(level, task), task, random),
            Puzzle::Plumber(board) => search::refine(&plumber::Plumber { board, task }, task, random),
            Puzzle::Net(board) => search::refine(&net::Net::new(board, task), task, random),
        }
    }

    fn obstacle(&self, puzzle: &Puzzle, promises: &Promises) -> Option<String> {
        let (least, most) = (promises.min_length.unwrap_or(0), promises.max_length.unwrap_or(usize::MAX));
        let is_another_board = match puzzle {
            Puzzle::Roll(level) => {
                promises.cuboid.is_some_and(|cuboid| cuboid != level.cuboid())
                    || promises.with.contains(&crate::Feature::Die) && level.die().is_none()
            }
            Puzzle::Plumber(_) => false,
            Puzzle::Net(board) => {
                promises.grid.is_some_and(|grid| grid != board.lattice())
                    || promises.rule.is_some_and(|rule| rule != board.rule())
                    || promises.wrap && !board.wraps()
            }
        };
        let clashes = |(letter, tile)| matches!(puzzle, Puzzle::Roll(level) if level.own_tiles().0.get(letter).is_some_and(|own| own != tile));
        Some(if is_another_board {
            "refining changes cells, not the box, the grid or the rule: change those in the file".into()
        } else if promises.tiles.0.iter().any(clashes) {
            "the level already has another tile under a letter of --tiles".into()
        } else if self.longest && puzzle.kind() == Kind::Net {
            "--longest is only for roll and plumber puzzles".into()
        } else if self.longest && self.vary || promises.unsolvable && (self.longest || self.vary) {
            "only one of --longest, --vary and --unsolvable can be had".into()
        } else if self.count == 0 {
            "expected a --count of at least 1".into()
        } else if most < least.max(1) {
            format!("no solution has a length of at least {} and at most {most}", least.max(1))
        } else {
            return promises.tiles.check().err().map(|error| error.to_string());
        })
    }
}
