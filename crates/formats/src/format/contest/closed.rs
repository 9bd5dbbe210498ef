//! `p4003`, `masks` and `piperotation`: the rows and columns, then one net under the rule `closed`.

use std::io::Write;

use super::header::{self, Header};
use super::row::{self, Row};
use crate::Puzzle;
use crate::format::error::counted;
use crate::format::lacks::{Lacks, net_of};
use crate::format::source::Source;
use crate::format::{Entry, Format, ReadError, WriteError, text};
use crate::grid::{Lattice, Size};
use crate::limits::{PIPE_CELLS, check_size};
use crate::net::{Board, Rule};

const SIZES: &str = "the numbers of rows and columns";
/// By letter, from A.
const SHAPES: [u8; 4] = [0b0000, 0b0101, 0b0011, 0b1111];

/// P4003 counts up, right, down, left; we count right, up, left, down. The same swap leads either way.
fn swapped(mask: u8) -> u8 {
    (mask & 0b0101) << 1 | (mask & 0b1010) >> 1
}

pub(in crate::format) fn read(source: &mut Source<'_>, format: Format) -> Result<Entry, ReadError> {
    let has_letters = format == Format::PipeRotation;
    let title = header::skip_titles(source, SIZES)?;
    let header = if has_letters { Header::read_alone } else { Header::read };
    let Header { numbers: [height, width], place, rest } =
        header(source, SIZES).map_err(|error| error.with_note(title))?;
    let size = Size::new(width, height);
    check_size(size, PIPE_CELLS).map_err(|error| place.clone().size_error(error))?;
    let tiles = if has_letters { letters(source, size) } else { masks(source, size, rest) }?;
    if header::next_line(source)? {
        return Err(source
            .line()
            .error(0, format_args!("this is an extra row: expected {}", counted(height, "row"))));
    }
    let line = place.line;
    let board = Board::under(Rule::Closed, Lattice::Square, size, false, tiles)
        .map_err(|error| place.error(error))?;
    let board = if format == Format::P4003 { board.with_straights_locked() } else { board };
    Ok(Entry::new(board.into(), format).at_line(line))
}

/// A row to a line, or all on the header's line from `rest` on.
fn masks(source: &mut Source<'_>, size: Size, rest: Option<usize>) -> Result<Vec<u8>, ReadError> {
    let (mut tiles, width) = (Vec::new(), if rest.is_some() { size.cells() } else { size.width });
    while tiles.len() < size.cells() {
        if rest.is_none() {
            row::advance(source, width, tiles.len() / width, size.height)?;
        }
        let (line, before) = (source.line(), tiles.len());
        for (index, word) in text::words(&text::folded(line)).filter(|&(index, _)| Some(index) >= rest) {
            let mask = text::number(word).filter(|&mask| mask < 16);
            tiles.push(swapped(
                mask.ok_or_else(|| line.error(index, "expected a number from 0 to 15"))? as u8
            ));
        }
        // Some copies put the whole board on one line.
        if tiles.len() - before != width && (before, tiles.len()) != (0, size.cells()) {
            let found = counted(tiles.len() - before, "number");
            return Err(line.error(0, format_args!("this row has {found}: expected {width}")));
        }
    }
    Ok(tiles)
}

fn letters(source: &mut Source<'_>, size: Size) -> Result<Vec<u8>, ReadError> {
    let mut tiles = Vec::new();
    for index in 0..size.height {
        row::advance(source, size.width, index, size.height)?;
        let row = Row::expecting(source.line(), size.width)?;
        row.check_width(size.width)?;
        for (col, letter) in row.cells.iter().enumerate() {
            let shape = SHAPES.get(usize::from(letter.to_ascii_uppercase().wrapping_sub(b'A')));
            tiles.push(*shape.ok_or_else(|| row.unexpected(col, "A, B, C or D"))?);
        }
    }
    Ok(tiles)
}

/// `piperotation` keeps each tile's shape, and has no way to say how it lies.
pub(in crate::format) fn write(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    format: Format,
) -> Result<(), WriteError> {
    let lacks = Lacks(format);
    let board = net_of(puzzle, lacks)?;
    lacks.unless_plain_square(board)?;
    lacks.unless(board.rule() == Rule::Closed, format_args!("the rule `{}`", board.rule()))?;
    if format == Format::P4003 {
        lacks.unless(
            *board == board.clone().with_straights_locked(),
            "a straight that turns, or another tile that does not",
        )?;
    } else {
        lacks.unless(board.locks().next().is_none(), "locked tiles")?;
    }
    let cells: Vec<String> = if format != Format::PipeRotation {
        board.tiles().iter().map(|&mask| swapped(mask).to_string()).collect()
    } else {
        let letter = |&mask| {
            let is_turn = |&(shape, _): &(u8, char)| Lattice::Square.steps_between(shape, mask).is_some();
            SHAPES.into_iter().zip('A'..).find(is_turn).map(|(_, letter)| letter.into())
        };
        board
            .tiles()
            .iter()
            .map(letter)
            .collect::<Option<_>>()
            .ok_or_else(|| lacks.error("a tile with one pipe or three"))?
    };
    let (Size { width, height }, gap) = (board.size(), if format == Format::PipeRotation { "" } else { " " });
    writeln!(out, "{height} {width}")?;
    Ok(cells.chunks(width).try_for_each(|row| writeln!(out, "{}", row.join(gap)))?)
}
