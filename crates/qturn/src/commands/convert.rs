//! `qturn convert`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use quarterturn::api::Reading;
use quarterturn::format::{Format, Pack, WriteError, Writer};

use super::render::tileset;
use crate::exit::{Ending, Exit, Failure, note};
use crate::input::{Input, puzzles_of};
use crate::output::Output;

/// Write puzzles in another format, or name what it cannot hold
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn convert board.txt --to toml -o level.toml
  qturn convert levels/*.toml --to toml -o pack.toml
  qturn convert level.toml --to tiled -o level.tmj
  echo 3x3:c38a7e821 | qturn convert --to boxes")]
pub(crate) struct Arguments {
    /// The puzzles [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,

    /// Write to a file, whole or not at all
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    #[command(flatten)]
    reading: Reading,
}

impl Arguments {
    pub(crate) fn run(self) -> Ending {
        let inputs = Input::all(&self.files);
        let mut writer = Writer::new(Output::open(self.output.as_deref(), &inputs)?, self.to);
        let (mut last_pack, mut drops_keys) = (None::<Arc<Pack>>, false);
        for job in puzzles_of(&inputs, &self.reading, None) {
            let (input, entry) = job?;
            drops_keys |= entry.is_annotated()
                && !matches!(self.to, Format::Toml | Format::Json)
                && !self.to.is_tiled();
            if let Some(pack) = entry.pack.as_ref().filter(|_| self.to == Format::Toml)
                && last_pack.replace(Arc::clone(pack)).is_some_and(|last| last != *pack)
            {
                note(format_args!(
                    "{}: its levels join the first pack, without its own name, author, note, look or meta",
                    input.name()
                ));
            }
            writer.write_entry(&entry).map_err(|error| match error {
                WriteError::CannotHold { .. } => {
                    Failure::new(format_args!("{}: {error}", input.label(&entry)))
                }
                error => error.into(),
            })?;
            writer.get_mut().flush()?;
        }
        if drops_keys {
            note(format_args!(
                "the {} format holds only the boards: no names, authors, notes, par or meta",
                self.to
            ));
        }
        writer.finish()?.commit()?;
        tileset::put_beside(self.output.as_deref(), self.to).map(|()| Exit::Answered)
    }
}
