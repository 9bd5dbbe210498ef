//! `boxes`: one net in box-drawing characters.

use std::io::Write;

use super::glyphs::{drawn_tile, rows};
use super::lacks::{Lacks, classic_net};
use super::source::Source;
use super::{Entry, Format, ReadError, WriteError};
use crate::Puzzle;
use crate::grid::{Lattice, Size};
use crate::limits::{PIPE_CELLS, check_size};
use crate::net::Board;

pub(super) fn read(source: &mut Source<'_>) -> Result<Entry, ReadError> {
    let (mut cells, mut ends) = (Vec::new(), Vec::new());
    let (mut size, mut is_closed) = (Size::new(0, 0), false);
    while source.advance(3 * PIPE_CELLS)? {
        let line = source.line();
        if line.is_fence {
            // Blank lines above the opening fence are no rows.
            is_closed = !cells.is_empty();
            ends.truncate(if is_closed { ends.len() } else { 0 });
            continue;
        } else if is_closed && !line.is_blank() {
            return Err(line.error(0, "this is past the closing fence: expected one board"));
        }
        let text = line.unicode()?;
        let width = text.chars().count();
        let grown = Size::new(size.width.max(width).max(1), ends.len() + 1);
        check_size(grown, PIPE_CELLS).map_err(|error| line.place(0).size_error(error))?;
        for (index, symbol) in text.chars().enumerate() {
            let expected =
                || line.unexpected(index, "a light or heavy box-drawing character, or a space for a hole");
            cells.push(drawn_tile(symbol).ok_or_else(expected)?);
        }
        ends.push(cells.len());
        // Empty lines at the end of the file are not rows.
        if width > 0 && !is_closed {
            size = grown;
        }
    }
    if cells.is_empty() {
        return Err(source.empty_file());
    }
    let (mut tiles, mut start) = (vec![0; size.cells()], 0);
    for (row, end) in tiles.chunks_mut(size.width).zip(ends) {
        row[..end - start].copy_from_slice(&cells[start..end]);
        start = end;
    }
    let board = Board::new(Lattice::Square, size, false, tiles);
    Ok(Entry::new(
        Puzzle::Net(board.map_err(|error| super::Place::new(1, "", 0).error(error))?),
        Format::Boxes,
    ))
}

pub(super) fn write(out: &mut dyn Write, puzzle: &Puzzle) -> Result<(), WriteError> {
    let lacks = Lacks(Format::Boxes);
    let board = classic_net(puzzle, lacks)?;
    lacks.unless_plain_square(board)?;
    Ok(rows(board, board.tiles(), ' ').try_for_each(|row| writeln!(out, "{row}"))?)
}
