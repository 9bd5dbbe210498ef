//! Puzzles into a stream of bytes.

use std::fmt::Display;
use std::io::Write;

use super::contest::{cf_pipes, digits, poj};
use super::{Format, WriteError, boxes, hexapipes, level, tatham};
use crate::{Puzzle, net, plumber, roll};

/// Writes a file of puzzles. Call [`finish`](Self::finish) after the last. It does no buffering.
///
/// ```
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
    /// `cf-pipes` begins with the number of boards, so they wait here.
    held: Vec<u8>,
}

impl<W: Write> Writer<W> {
    /// Begins a file.
    pub fn new(out: W, format: Format) -> Self {
        Self { out, format, count: 0, held: Vec::new() }
    }

    /// Adds a puzzle, or writes nothing if the format cannot hold it. Only level files keep the name.
    pub fn write(&mut self, puzzle: &Puzzle, name: Option<&str>) -> Result<(), WriteError> {
        Lacks(self.format).unless(self.count == 0 || self.format.holds_many(), "more than one puzzle")?;
        let out = &mut self.out;
        match self.format {
            Format::S33 => digits::write_s33(out, puzzle)?,
            Format::Poj => poj::write(out, puzzle)?,
            Format::Plumber => digits::write_plumber(out, puzzle)?,
            Format::CfPipes => cf_pipes::write(&mut self.held, puzzle)?,
            Format::Tatham => tatham::write(out, puzzle)?,
            Format::Hexapipes => hexapipes::write(out, puzzle)?,
            Format::Boxes => boxes::write(out, puzzle)?,
            Format::Toml => level::write_toml(out, puzzle, name)?,
            Format::Json => level::write_json(out, puzzle, name)?,
        }
        self.count += 1;
        Ok(())
    }

    /// The output, for instance to flush it.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }

    /// Ends the file, and hands the output back.
    pub fn finish(mut self) -> Result<W, WriteError> {
        match self.format {
            Format::Poj => self.out.write_all(poj::END.as_bytes())?,
            Format::CfPipes => {
                writeln!(self.out, "{}", self.count).and_then(|()| self.out.write_all(&self.held))?
            }
            _ => {}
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

/// Refuses what a format has no way to say.
#[derive(Clone, Copy)]
pub(super) struct Lacks(pub(super) Format);

impl Lacks {
    pub(super) fn error(self, feature: impl Display) -> WriteError {
        WriteError::CannotHold { format: self.0, feature: feature.to_string() }
    }

    pub(super) fn unless(self, fits: bool, feature: impl Display) -> Result<(), WriteError> {
        if fits { Ok(()) } else { Err(self.error(feature)) }
    }

    fn kind_of(self, puzzle: &Puzzle) -> WriteError {
        self.error(format_args!("a {} puzzle", puzzle.kind()))
    }
}

/// A level for the 1×1×2 box with no devices, on whose goal the box stands.
pub(super) fn plain_level(puzzle: &Puzzle, lacks: Lacks) -> Result<&roll::Level, WriteError> {
    let Puzzle::Roll(level) = puzzle else { return Err(lacks.kind_of(puzzle)) };
    lacks.unless(level.cuboid().is_classic(), format_args!("a {} box", level.cuboid()))?;
    let has = |wanted: fn(roll::Tile) -> bool| level.devices().any(|(_, tile)| wanted(tile));
    let devices = [
        ("switches", has(roll::Tile::is_switch)),
        ("bridges", has(roll::Tile::is_bridge)),
        ("splitters", !level.splits().is_empty()),
    ];
    let devices: Vec<_> =
        devices.into_iter().filter(|&(_, is_there)| is_there).map(|(name, _)| name).collect();
    lacks.unless(devices.is_empty(), devices.join(" or "))?;
    lacks.unless(level.goal().size.cells() == 1, "a goal on which the box lies")?;
    Ok(level)
}

/// A board with no locks, that water crosses from corner to corner.
pub(super) fn plain_plumber(puzzle: &Puzzle, lacks: Lacks) -> Result<&plumber::Board, WriteError> {
    let Puzzle::Plumber(board) = puzzle else { return Err(lacks.kind_of(puzzle)) };
    lacks.unless(board.has_usual_ports(), "a moved inlet or outlet")?;
    lacks.unless(board.locks().next().is_none(), "locked pipes")?;
    Ok(board)
}

pub(super) fn net_of(puzzle: &Puzzle, lacks: Lacks) -> Result<&net::Board, WriteError> {
    if let Puzzle::Net(board) = puzzle { Ok(board) } else { Err(lacks.kind_of(puzzle)) }
}
