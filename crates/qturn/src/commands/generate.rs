//! `qturn generate`.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use anstyle::AnsiColor;
use clap::builder::PossibleValue;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use quarterturn::api::{Limits, Reading};
use quarterturn::format::{Format, Reader, Writer};
use quarterturn::roll::OwnTiles;
use quarterturn::{GenerateError, Options, Task, Unfilled};

use super::render::tileset;
use super::solve::write_report;
use crate::batches::AllCores;
use crate::exit::{Ending, Exit, Failure, advice, say};
use crate::input::{Input, puzzles_of};
use crate::output::Output;

/// Make new puzzles, each verified by a solver
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn generate roll --size 15x10 --difficulty hard --with fragile,soft,traps
  qturn generate roll --campaign --count 12 --size 12x8 --with fragile,switches -o game.toml
  qturn generate plumber --size 8x8 --trap --seed 1 --to plumber
  qturn generate roll --size 20x20 --unsolvable --to s33
  qturn generate plumber --difficulty hard --count 100 --to tasks --exclude train.jsonl
  qturn generate net --size 9x9 --unique --seed 1 --count 200 -o pack.json")]
pub(crate) struct Arguments {
    /// The format to write, or `tasks`: JSON lines with a prompt for a model and its answer [default: toml for one puzzle or a campaign, json for several]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,

    /// Write to a file, whole or not at all
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    #[command(flatten)]
    options: Options,

    /// Lay the tiles that a level file defines, and make each of them matter (roll)
    #[arg(value_name = "FILE", id = "tiles_file", long = "tiles", help_heading = "Promises")]
    tiles: Option<PathBuf>,

    /// Make none that is alike to a puzzle of this file, even turned or mirrored; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,

    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Puzzles(Format),
    Tasks,
}

impl clap::ValueEnum for Target {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Target>> = LazyLock::new(|| {
            Format::value_variants()
                .iter()
                .map(|&format| Target::Puzzles(format))
                .chain([Target::Tasks])
                .collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Puzzles(format) => format.to_possible_value(),
            Self::Tasks => Some(PossibleValue::new("tasks")),
        }
    }
}

enum Stop {
    Unfilled(Unfilled),
    Output(Failure),
}

impl From<Unfilled> for Stop {
    fn from(unfilled: Unfilled) -> Self {
        Self::Unfilled(unfilled)
    }
}

impl Arguments {
    pub(crate) fn run(self) -> Ending {
        let Self { mut options, to, output, tiles, exclude, limits } = self;
        let tiles = tiles.map(|path| Input::new(Some(&path)));
        options.promises.tiles = tiles.as_ref().map(tiles_of).transpose()?.unwrap_or_default();
        options.check().map_err(Failure::new)?;
        let mut inputs = Vec::from_iter(exclude.iter().map(|path| Input::new(Some(path))));
        for puzzle in puzzles_of(&inputs, &Reading::default(), limits.budget().time()) {
            options.exclude(&puzzle?.1.puzzle);
        }
        inputs.extend(tiles);
        let format = match to {
            Some(Target::Puzzles(format)) => format,
            None if options.count == 1 || options.campaign => Format::Toml,
            _ => Format::Json,
        };
        if options.count > 1 && !format.holds_many() {
            let advice = "write json, or make each with its own --start";
            return Err(Failure::new(format_args!(
                "the {format} format cannot hold more than one puzzle: {advice}"
            )));
        }
        let mut writer = Writer::new(Output::open(output.as_deref(), &inputs)?, format);
        let series = *options.seed.get_or_insert_with(|| {
            let series = RandomState::new().hash_one(()) % 1_000_000_000;
            say("seed", AnsiColor::Cyan, series);
            series
        });
        let (bar, shares_screen) = (progress_bar(options.count), writer.get_mut().is_terminal());
        let mut numbers = options.start..=u64::MAX;
        let ending = options.fill(format, &limits.budget(), &AllCores::default(), |entry| {
            let Some(entry) = entry else {
                bar.inc(1);
                return Ok(());
            };
            let mut write = || {
                if to == Some(Target::Tasks) {
                    let (size, number) = (entry.puzzle.size(), numbers.next().unwrap_or_default());
                    let grade =
                        String::from_iter(options.promises.difficulty.map(|grade| format!("{grade}-")));
                    let id = format!("{}-{grade}{size}-{series}-{number}", options.kind);
                    write_report(
                        writer.get_mut(),
                        &Task::new(id, &entry, &limits.budget()).map_err(Failure::new)?,
                    )?;
                } else {
                    writer.write_entry(&entry)?;
                }
                Ok(writer.get_mut().flush()?)
            };
            if shares_screen { bar.suspend(write) } else { write() }.map_err(Stop::Output)
        });
        drop(bar);
        // A request that is proved impossible is bad usage; one that we gave up on is undecided.
        let given_up = |message: String| Ok(Failure::new(message).report().min(Exit::Undecided));
        match ending {
            Ok(()) => {
                writer.finish()?.commit()?;
                tileset::put_beside(output.as_deref(), format).map(|()| Exit::Answered)
            }
            Err(Stop::Output(failure)) => Err(failure),
            Err(Stop::Unfilled(unfilled)) => match unfilled.error {
                GenerateError::Limit(limit) => {
                    given_up(format!("{}: none was found: {}", unfilled.which, advice(limit)))
                }
                GenerateError::NotFound(_)
                    if options.promises.difficulty.is_some() && options.size.cells() > 0 =>
                {
                    given_up(format!("{unfilled}. Without --size, one is chosen for the grade"))
                }
                GenerateError::NotFound(_) => given_up(unfilled.to_string()),
                _ => Err(Failure::new(unfilled)),
            },
        }
    }
}

/// Of a level, which need not be finished, or of all the levels of a pack.
pub(super) fn tiles_of(input: &Input) -> Result<OwnTiles, Failure> {
    let failure = |why: &dyn Display| Failure::new(format_args!("{}: {why}", input.name()));
    let mut tiles = OwnTiles::default();
    for draft in Reader::new(input.open()?).with_folder(input.folder()).drafts() {
        for (letter, tile) in draft.map_err(|error| input.failure(&error))?.level.tiles.0 {
            if *tiles.0.entry(letter).or_insert_with(|| tile.clone()) != tile {
                return Err(failure(&format_args!("its levels define tile {letter} in different ways")));
            }
        }
    }
    tiles.check().map_err(|error| failure(&error))?;
    if tiles.is_empty() {
        Err(failure(&"it defines no tile: expected a table such as [tiles.A]"))
    } else {
        Ok(tiles)
    }
}

/// It draws only if standard error is a terminal.
fn progress_bar(count: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_bar} {pos}/{len} {elapsed}");
    let bar = ProgressBar::new(count).with_finish(ProgressFinish::AndClear);
    style.into_iter().for_each(|style| bar.set_style(style));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
    bar
}
