//! `qturn refine`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anstyle::AnsiColor;
use quarterturn::api::{Limits, Reading};
use quarterturn::format::{Entry, Format, Legend, Writer};
use quarterturn::{GenerateError, Promises, Refining};

use super::generate::tiles_of;
use super::render::tileset;
use crate::exit::{Ending, Exit, Failure, advice, counted, say};
use crate::input::Input;
use crate::output::Output;

/// Change a level as little as will make it longer, harder or unique
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn refine heart.toml --outline --min-length 30 --changes 12 -o better.toml
  qturn refine level.toml --longest --keep 1,1:3,5 --count 4
  qturn refine net.toml --unique
  qturn refine game.toml --level 7 --difficulty hard -o new-game.toml")]
pub(crate) struct Arguments {
    /// The level, or a pack [default: standard input]
    file: Option<PathBuf>,

    /// Of a pack: write all of it, with this level refined and its par set
    #[arg(long, value_name = "N")]
    level: Option<NonZeroUsize>,

    /// The format to write [default: json for JSON, and else toml]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,

    /// Write to a file, whole or not at all
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    #[command(flatten)]
    refining: Refining,

    #[command(flatten)]
    promises: Promises,

    /// Lay the tiles that a level file defines, and make each of them matter (roll)
    #[arg(long = "tiles", id = "tiles_file", value_name = "FILE")]
    tiles: Option<PathBuf>,

    /// The file's format, if it is not to be told from the content
    #[arg(long, ignore_case = true, help_heading = "Input")]
    format: Option<Format>,

    /// The marks of bare rows, such as 'void=_,floor=ab,start=@,goal=*,fragile=~'
    #[arg(long, value_name = "ROLES", help_heading = "Input")]
    legend: Option<Legend>,

    #[command(flatten)]
    limits: Limits,
}

impl Arguments {
    pub(crate) fn run(mut self) -> Ending {
        let (input, budget) = (Input::new(self.file.as_deref()), self.limits.budget());
        let tiles = self.tiles.as_deref().map(|path| Input::new(Some(path)));
        self.promises.tiles = tiles.as_ref().map(tiles_of).transpose()?.unwrap_or_default();
        let mut reading = Reading::default();
        (reading.format, reading.legend) = (self.format, self.legend.clone());
        (reading.wrap, reading.rule) = (self.promises.wrap, self.promises.rule);
        let entries = input.puzzles(&reading, budget.time())?.collect::<Result<Vec<_>, _>>()?;
        let index =
            self.chosen(&entries).map_err(|why| Failure::new(format_args!("{}: {why}", input.name())))?;
        let (entry, sources) = (&entries[index], Vec::from_iter([input.clone()].into_iter().chain(tiles)));
        let is_json = entry.format == Format::Json || self.refining.count > 1;
        let format = self.to.unwrap_or(if is_json { Format::Json } else { Format::Toml });
        let mut writer = Writer::new(Output::open(self.output.as_deref(), &sources)?, format);

        // A request that is proved impossible is bad usage; one that we gave up on is undecided.
        let given_up = |why: String| {
            Ok(Failure::new(format_args!("{}: {why}", input.label(entry))).report().min(Exit::Undecided))
        };
        let results = match self.refining.refine(&entry.puzzle, &self.promises, &budget) {
            Ok(results) => results,
            Err(GenerateError::Limit(limit)) => {
                return given_up(format!("it was not refined: {}", advice(limit)));
            }
            Err(GenerateError::NotFound(why)) => return given_up(why),
            Err(error) => return Err(Failure::new(error)),
        };
        let before = entry.puzzle.analyze(&budget);
        for refined in &results {
            let new = refined.in_place_of(entry);
            entries
                .iter()
                .enumerate()
                .try_for_each(|(place, old)| writer.write_entry(if place == index { &new } else { old }))?;
            let cells = String::from_iter(refined.changed.iter().map(|at| format!(" {at}")));
            say(
                "refined",
                AnsiColor::Cyan,
                format_args!(
                    "{}{}{cells}",
                    refined.summary(&before),
                    if cells.is_empty() { "" } else { "; at" }
                ),
            );
        }
        writer.finish()?.commit()?;
        tileset::put_beside(self.output.as_deref(), format)?;
        match results.len() {
            found if found < self.refining.count => {
                given_up(format!("found only {}. Allow more --changes", counted(found, "result")))
            }
            _ => Ok(Exit::Answered),
        }
    }

    /// The place of the puzzle to refine.
    fn chosen(&self, entries: &[Entry]) -> Result<usize, String> {
        let held = counted(entries.len(), "puzzle");
        match self.level.map(NonZeroUsize::get) {
            None if entries.len() != 1 => Err(format!("it holds {held}: choose one with --level")),
            Some(wanted) if wanted > entries.len() => {
                Err(format!("there is no puzzle {wanted}: the file holds {held}"))
            }
            _ if entries.len() > 1 && self.refining.count > 1 => {
                Err("the whole pack is written, so --count must be 1: try another --seed for another result"
                    .into())
            }
            wanted => Ok(wanted.unwrap_or(1) - 1),
        }
    }
}
