//! `poj`: roll boards in which `#` is void and `.` is floor.

use std::io::Write;

use super::header::{self, Header};
use super::row::{self, Row};
use crate::Puzzle;
use crate::format::lacks::{Lacks, plain_level};
use crate::format::source::Source;
use crate::format::text;
use crate::format::{Entry, Format, ReadError, WriteError};
use crate::grid::{Pos, Size};
use crate::roll::terrain::{Alphabet, Terrain};
use crate::roll::{LevelBuilder, Tile};

const ALPHABET: Alphabet = Alphabet { void: b'#', floor: b'.', fragile: Some(b'E') };
const TILES: [(u8, Tile); 5] =
    [(b'#', Tile::Void), (b'.', Tile::Floor), (b'E', Tile::Fragile), (b'X', Tile::Start), (b'O', Tile::Goal)];
const SIZES: &str = "the numbers of rows and columns";
pub(in crate::format) const MARKS: &[u8] = b"#.EXO";
pub(in crate::format) const END: &str = "0 0\n";

/// The next board, or `None` at `0 0` or the end of the file. Any text after `0 0` begins on `unread_line`.
pub(in crate::format) fn read(
    source: &mut Source<'_>,
    is_first: bool,
    unread_line: &mut Option<usize>,
) -> Result<Option<Entry>, ReadError> {
    let title = match is_first {
        true => header::skip_titles(source, SIZES)?,
        false if header::next_line(source)? => None,
        false => return Ok(None),
    };
    let header = Header::read_alone(source, SIZES).map_err(|error| error.with_note(title))?;
    let [height, width] = header.numbers;
    if header.numbers == [0, 0] {
        *unread_line = source.next_filled().unwrap_or(true).then(|| source.line().number);
        return Ok(None);
    }
    let size = Size::new(width, height);
    let mut terrain = Terrain::new(size).map_err(|error| header.place.clone().size_error(error))?;
    let mut marks = Marks::default();
    for index in 0..height {
        row::advance(source, width, index, height)?;
        let row = Row::expecting(source.line(), width)?;
        if row.cells.iter().all(u8::is_ascii_digit) {
            let message =
                format_args!("the board ends after {index} of its {height} rows: expected another row");
            return Err(row.place(0).error(message));
        }
        if let Err(error) = row.check_width(width) {
            let is_like_next = index == 0 && row.cells.len() == height;
            return Err(if is_like_next && is_swapped(source, size) { swapped(header) } else { error });
        }
        fill(&mut terrain, &row, index, &mut marks)?;
    }
    // An extra row must be caught before the board is answered without it.
    if header::next_line(source)? {
        if !text::folded(source.line()).iter().any(u8::is_ascii_digit) {
            return Err(row::extra_row(source.line(), height));
        }
        source.repeat();
    }
    let line = header.place.line;
    let level = LevelBuilder::new(Ok(terrain)).build().map_err(|error| header.place.error(error))?;
    Ok(Some(Entry::new(Puzzle::Roll(level), Format::Poj).at_line(line)))
}

#[derive(Default)]
struct Marks {
    starts: Vec<Pos>,
    has_goal: bool,
}

fn fill(terrain: &mut Terrain, row: &Row<'_>, index: usize, marks: &mut Marks) -> Result<(), ReadError> {
    let mut next = 0;
    while let Some(col) = terrain.fill_row(index, &row.cells, next, ALPHABET) {
        let at = Pos::new(index, col);
        let known = TILES.iter().find(|(symbol, _)| symbol.eq_ignore_ascii_case(&row.cells[col]));
        let &(_, tile) = known.ok_or_else(|| row.unexpected(col, "one of # . E X O"))?;
        match (tile, &marks.starts[..]) {
            (Tile::Goal, _) if std::mem::replace(&mut marks.has_goal, true) => {
                return Err(row.place(col).error("this is a second goal: expected exactly one O"));
            }
            (Tile::Start, []) => marks.starts.push(at),
            (Tile::Start, [first]) if first.direction_to(at).is_some() => marks.starts.push(at),
            (Tile::Start, _) => {
                return Err(row
                    .place(col)
                    .error("this is a second start: expected one X, or two side by side"));
            }
            _ => {}
        }
        terrain.set(at, tile);
        next = col + 1;
    }
    Ok(())
}

/// After a first row as long as the height, whether the second is too.
fn is_swapped(source: &mut Source<'_>, size: Size) -> bool {
    size.width == 1
        || row::advance(source, size.height, 1, size.width).is_ok()
            && Row::read(source.line(), 0).is_ok_and(|row| row.cells.len() == size.height)
}

fn swapped(header: Header<2>) -> ReadError {
    let [first, second] = header.numbers;
    header.place.error(format_args!(
        "the sizes are swapped: the poj header gives {SIZES}, so expected `{second} {first}`"
    ))
}

pub(in crate::format) fn write(out: &mut dyn Write, puzzle: &Puzzle) -> Result<(), WriteError> {
    let level = plain_level(puzzle, Lacks(Format::Poj))?;
    writeln!(out, "{} {}", level.size().height, level.size().width)?;
    for row in level.rows() {
        let letter =
            |symbol| TILES.iter().find(|(_, tile)| tile.symbol() == symbol).map(|&(letter, _)| letter);
        out.write_all(&row.chars().filter_map(letter).chain([b'\n']).collect::<Vec<_>>())?;
    }
    Ok(())
}
