//! `qturn publish`.

use std::io::Write;
use std::path::PathBuf;
use std::slice;

use quarterturn::Language;
use quarterturn::api::{self, Limits, Reading};
use quarterturn::format::Pack;

use super::studio::page;
use crate::exit::{Ending, Exit, Failure};
use crate::input::{Input, puzzles_of};
use crate::output::Output;

const NO_ENGINE: &str = "this build has no engine for browsers to put in a game. In a checkout, run `web/build` and \
    build qturn again";

/// Make a game of a pack: one HTML file, which plays from a disk with no network
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn publish game.toml -o game.html
  qturn generate roll --campaign --count 12 --size 9x6 | qturn publish --no-hints -o game.html")]
pub(crate) struct Arguments {
    /// The pack, or any file of levels [default: standard input]
    #[arg(value_name = "PACK")]
    file: Option<PathBuf>,

    /// The game's file, which is written whole or not at all
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,

    /// Let players ask for no hints
    #[arg(long)]
    no_hints: bool,

    /// In place of the pack's own: en, hu, zh, or a file of messages such as de.ftl
    #[arg(long, value_parser = crate::language::named)]
    language: Option<Language>,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    limits: Limits,
}

impl Arguments {
    pub(crate) fn run(self) -> Ending {
        let page = page::game().ok_or_else(|| Failure::new(NO_ENGINE))?;
        let input = Input::new(self.file.as_deref());
        let inputs = slice::from_ref(&input);
        let (mut output, mut pack, mut levels) =
            (Output::open(Some(&self.output), inputs)?, None, Vec::new());
        for job in puzzles_of(inputs, &self.reading, None) {
            let (_, entry) = job?;
            levels.push(entry.level_file());
            pack = pack.or(entry.pack);
        }
        let pack = pack.as_deref().unwrap_or(&Pack::default()).with_levels(levels);
        let game = api::game(page, &pack, self.language, !self.no_hints, &self.limits.budget())
            .map_err(|problem| Failure::new(format_args!("{}: {}", input.name(), problem.error)))?;
        output.write_all(game.as_bytes())?;
        output.commit().map(|()| Exit::Answered)
    }
}
