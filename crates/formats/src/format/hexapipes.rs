//! `hexapipes`: a net as a JSON object with a list of masks.

use std::io::{self, Write};

use serde::Serialize;

use super::document::Step;
use super::input::{Input, Wrap};
use super::json::Object;
use super::lacks::{Lacks, classic_net};
use super::{Entry, Format, ReadError, WriteError};
use crate::Puzzle;
use crate::grid::{Lattice, Pos, Size};
use crate::lenient::Whole;
use crate::limits::{PIPE_CELLS, check_size};
use crate::net::Board;

pub(super) const NO_GRID: &str = "this board names no grid, so it was read as hexagonal; if it is square, add \"grid\": \"square\" to it, and if it wraps, add --wrap";

pub(super) fn has_keys(object: &Object<'_>) -> bool {
    match object.has("kind") || object.has("rows") {
        true => object.has("tiles") && object.has("width"),
        false => object.has("tiles") || !object.has("layers") && (object.has("width") || object.has("grid")),
    }
}

pub(super) fn read(input: &mut Input<'_>) -> Result<Option<Entry>, ReadError> {
    let Some(document) = input.next_object()? else { return Ok(None) };
    let object = Object::new(&document)?;
    input.states_wrap = object.has("wrap");
    // Other keys are the site's own. These would change the puzzle.
    if let Some(key) = ["rule", "locked", "barriers"].into_iter().find(|key| object.has(key)) {
        let message = format_args!("a hexapipes board cannot have `{key}`, which needs a level file");
        return Err(object.place(&[Step::Key(key)]).error(message));
    }
    let grid = object.get::<String>("grid")?;
    let lattice = grid.as_ref().map_or(Ok(Lattice::Hexagonal), |name| {
        Lattice::ALL.iter().copied().find(|known| known.to_string().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let names = Vec::from_iter(Lattice::ALL.iter().map(Lattice::to_string)).join(", ");
                let message = format_args!("the grid {name:?} is not supported: expected one of {names}");
                object.place(&[Step::Key("grid")]).error(message)
            },
        )
    })?;
    let called = Size::new(object.require::<Whole>("width")?.0, object.require::<Whole>("height")?.0);
    let fits = |size| {
        check_size(size, PIPE_CELLS).map_err(|error| object.place(&[Step::Key("width")]).size_error(error))
    };
    fits(called)?;
    let wrap = object.get("wrap")?;
    // On one grid this changes the number of cells.
    let wraps = input.wrap == Wrap::All || wrap.unwrap_or(input.wrap == Wrap::Unstated);
    let size = lattice.cells_for(called, wraps);
    fits(size)?;
    let tiles = masks(object.require("tiles")?);
    let may_be_square = grid.is_none() && tiles.iter().all(|&mask| mask <= Lattice::Square.all_sides());
    let may_wrap =
        !wraps && tiles.len() != size.cells() && tiles.len() == lattice.cells_for(called, true).cells();
    let board = Board::new(lattice, size, wraps, tiles)
        .and_then(|board| board.with_size_called(called))
        .map_err(|error| {
            let tile = error.at().map(|at| Step::Index(size.index(at)));
            let place = object.place(&[Step::Key("tiles")].into_iter().chain(tile).collect::<Vec<_>>());
            place.error(error).with_note(may_wrap.then_some("a board that wraps has that many; add --wrap"))
        })?;
    let entry = Entry::new(Puzzle::Net(board), Format::Hexapipes).at_line(object.document.first_line);
    // The site's own wrapping files leave the key out.
    let doubt = match (may_be_square, wrap) {
        (true, _) => Some(NO_GRID),
        (false, None) => Some("this board does not say whether it wraps; if it does, add --wrap"),
        (false, Some(_)) => None,
    };
    Ok(Some(Entry { doubt, ..entry }))
}

pub(super) fn masks(numbers: Vec<Whole<u8>>) -> Vec<u8> {
    numbers.into_iter().map(|mask| mask.0).collect()
}

/// Writes some tiles on the board's grid.
pub(super) fn write_tiles(out: &mut dyn Write, board: &Board, tiles: &[u8]) -> io::Result<()> {
    write_sized(out, board, board.called().unwrap_or(board.size()), tiles)
}

fn write_sized(
    out: &mut dyn Write,
    board: &Board,
    Size { width, height }: Size,
    tiles: &[u8],
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Fields<'a> {
        grid: Lattice,
        width: usize,
        height: usize,
        wrap: bool,
        tiles: &'a [u8],
    }
    serde_json::to_writer(
        &mut *out,
        &Fields { grid: board.lattice(), width, height, wrap: board.wraps(), tiles },
    )?;
    writeln!(out)
}

/// A net that has nothing which the format lacks a key for, and the size that it is called.
fn plain_net(puzzle: &Puzzle) -> Result<(&Board, Size), WriteError> {
    let lacks = Lacks(Format::Hexapipes);
    let board = classic_net(puzzle, lacks)?;
    lacks.unless(board.barriers().next().is_none(), "barriers")?;
    let called =
        board.called().ok_or_else(|| lacks.error(format_args!("{} cells on this grid", board.size())))?;
    Ok((board, called))
}

/// For saving an edit to a user's file, which keeps its size whether or not the site would take it.
pub(super) fn to_string_as_called(puzzle: &Puzzle) -> Result<String, WriteError> {
    let ((board, called), mut text) = (plain_net(puzzle)?, Vec::new());
    write_sized(&mut text, board, called, board.tiles())?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

pub(super) fn write(out: &mut dyn Write, puzzle: &Puzzle) -> Result<(), WriteError> {
    let (lacks, (board, called)) = (Lacks(Format::Hexapipes), plain_net(puzzle)?);
    // Several sizes can name the same cells, and the site does not treat them alike.
    let names = [(0, 0), (0, 1), (1, 0), (1, 1)]
        .map(|(wider, taller)| Size::new(called.width + wider, called.height + taller));
    let is_name = |size: &Size| {
        size.width.min(size.height) > 1 && board.lattice().cells_for(*size, board.wraps()) == board.size()
    };
    lacks.unless(names.iter().any(is_name), "a board with a side of 1")?;
    let size = names.into_iter().filter(is_name).find(|&size| !hides_tiles(board, size));
    let size = size.ok_or_else(|| lacks.error("a tile in the outermost triangles of a flat etrat board"))?;
    Ok(write_sized(out, board, size, board.tiles())?)
}

/// On a flat `etrat` board the site empties the margin whatever is in it, and at an even height the last row of
/// squares too. On the other grids it takes the tiles as they are.
fn hides_tiles(board: &Board, called: Size) -> bool {
    let is_last_square = |at: Pos| at.row + 1 == board.size().height && at.col % 3 == 1;
    let is_hidden = |at| board.grid().is_margin(at) || called.height.is_multiple_of(2) && is_last_square(at);
    board.lattice() == Lattice::Etrat
        && !board.wraps()
        && board.size().positions().any(|at| board.tile(at) != 0 && is_hidden(at))
}
