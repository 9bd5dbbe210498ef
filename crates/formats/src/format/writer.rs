//! Puzzles into a stream of bytes.

use std::io::Write;
use std::sync::Arc;

use super::lacks::Lacks;
use super::table::{Holds, Item};
use super::{Entry, Format, LevelFile, Pack, WriteError, level};
use crate::Puzzle;

/// Writes a file of puzzles. Call [`finish`](Self::finish) after the last. It does no buffering.
///
/// In TOML, several levels become one pack, under the name of the first pack among them. In JSON each pack stays one.
///
/// ```
/// # use quarterturn_formats as quarterturn;
/// use quarterturn::Puzzle;
/// use quarterturn::format::{Format, Writer};
///
/// let puzzle: Puzzle = "4 1\n2113\n".parse()?;
/// let mut writer = Writer::new(Vec::new(), Format::Json);
/// writer.write(&puzzle, Some("Stroll"))?;
/// let expected = r#"{"version":1,"kind":"roll","name":"Stroll","rows":["S##G"]}"#;
/// assert_eq!(String::from_utf8(writer.finish()?)?.trim(), expected);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Writer<W> {
    out: W,
    format: Format,
    count: usize,
    /// Puzzles wait here if the file begins with their number.
    held: Vec<u8>,
    /// A pack is written when its last level is known.
    levels: Vec<LevelFile>,
    pack: Option<Arc<Pack>>,
}

impl<W: Write> Writer<W> {
    /// Begins a file.
    pub fn new(out: W, format: Format) -> Self {
        Self { out, format, count: 0, held: Vec::new(), levels: Vec::new(), pack: None }
    }

    /// Adds a puzzle, or writes nothing if the format cannot hold it. Only level files and Tiled maps keep the name.
    pub fn write(&mut self, puzzle: &Puzzle, name: Option<&str>) -> Result<(), WriteError> {
        self.add(puzzle, None, || {
            LevelFile { name: name.map(str::to_owned), ..LevelFile::default() }.with_puzzle(puzzle)
        })
    }

    /// As [`write`](Self::write), with all that the puzzle's own file said about it.
    pub fn write_entry(&mut self, entry: &Entry) -> Result<(), WriteError> {
        self.add(&entry.puzzle, entry.pack.as_ref(), || entry.level_file())
    }

    fn add(
        &mut self,
        puzzle: &Puzzle,
        pack: Option<&Arc<Pack>>,
        level_file: impl Fn() -> LevelFile,
    ) -> Result<(), WriteError> {
        Lacks(self.format).unless(self.count == 0 || self.format.holds_many(), "more than one puzzle")?;
        if self.format == Format::Json && self.pack.as_ref().map(Arc::as_ptr) != pack.map(Arc::as_ptr) {
            self.write_levels()?;
        }
        match self.format {
            // A level waits if it may be one of a pack.
            Format::Toml | Format::Json if self.format == Format::Toml || pack.is_some() => {
                self.levels.push(level_file());
                self.pack = self.pack.take().or(pack.cloned());
            }
            format => {
                let out: &mut dyn Write =
                    if format.codec().holds == Holds::Counted { &mut self.held } else { &mut self.out };
                (format.codec().write)(out, &Item { puzzle, level: &level_file, is_first: self.count == 0 })?;
            }
        }
        self.count += 1;
        Ok(())
    }

    fn write_levels(&mut self) -> Result<(), WriteError> {
        let text = match (self.pack.take(), &self.levels[..], self.format) {
            (_, [], _) => return Ok(()),
            (None, [level], _) => level::to_toml(level)?,
            (pack, _, Format::Toml) => {
                level::pack_to_toml(&pack.unwrap_or_default().with_levels(self.levels.drain(..)))?
            }
            (pack, ..) => level::to_json(&pack.unwrap_or_default().with_levels(self.levels.drain(..)))?,
        };
        Ok(self.out.write_all(text.as_bytes())?)
    }

    /// The output, for instance to flush it.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    /// Ends the file, and hands the output back.
    pub fn finish(mut self) -> Result<W, WriteError> {
        match self.format.codec().holds {
            Holds::EndedBy(end) => self.out.write_all(end.as_bytes())?,
            Holds::Counted => {
                writeln!(self.out, "{}", self.count).and_then(|()| self.out.write_all(&self.held))?
            }
            _ => self.write_levels()?,
        }
        Ok(self.out)
    }
}

/// One puzzle as a whole file.
pub fn to_string(puzzle: &Puzzle, format: Format) -> Result<String, WriteError> {
    let mut writer = Writer::new(Vec::new(), format);
    writer.write(puzzle, None)?;
    Ok(String::from_utf8_lossy(&writer.finish()?).into_owned())
}
