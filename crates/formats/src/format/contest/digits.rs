//! `s33` and `plumber`, which look so alike that only the last row may tell them apart.

use std::io::Write;

use super::header::{self, Header};
use super::row::{self, Row};
use crate::format::lacks::{Lacks, plain_level, plain_plumber};
use crate::format::source::{Line, Source};
use crate::format::{Entry, ErrorKind, Format, Place, ReadError, WriteError, text};
use crate::grid::{Pos, Size};
use crate::limits::{PIPE_CELLS, ROLL_CELLS, check_size};
use crate::roll::terrain::{Alphabet, Terrain};
use crate::roll::{LevelBuilder, Tile};
use crate::{Puzzle, plumber};

const ALPHABET: Alphabet = Alphabet { void: b'0', floor: b'1', fragile: None };
const TILES: [Tile; 4] = [Tile::Void, Tile::Floor, Tile::Start, Tile::Goal];

/// Rows up to this wide are read many at a time.
const NARROW: usize = 16;

fn header_of(format: Option<Format>) -> &'static str {
    match format {
        Some(Format::S33) => "the width and the height",
        Some(_) => "the numbers of rows and columns",
        None => "the board's two sizes",
    }
}

/// The board that a header announces, if it is in this format.
fn size_in(format: Format, [first, second]: [usize; 2]) -> Size {
    if format == Format::S33 { Size::new(first, second) } else { Size::new(second, first) }
}

/// Reads a whole file. With no format, the digits decide.
pub(in crate::format) fn read(source: &mut Source<'_>, format: Option<Format>) -> Result<Entry, ReadError> {
    read_board(source, format).map_err(|error| {
        let are_masks =
            format.is_none() && error.kind() == ErrorKind::Malformed && holds_masks(source.line());
        error.with_note(
            are_masks.then_some("if these are a net's tiles, add --format p4003 or --format masks"),
        )
    })
}

/// Whether a row is numbers up to 15, of which some are no plumber codes.
fn holds_masks(line: Line<'_>) -> bool {
    let folded = text::folded(line);
    let numbers = || text::words(&folded).map(|(_, word)| text::number(word).unwrap_or(usize::MAX));
    numbers().nth(1).is_some() && numbers().max().is_some_and(|highest| (7..16).contains(&highest))
}

fn read_board(source: &mut Source<'_>, format: Option<Format>) -> Result<Entry, ReadError> {
    let title = header::skip_titles(source, header_of(format))?;
    let (header, mut grid, mut index) = begin(source, format).map_err(|error| error.with_note(title))?;
    let Size { width, height } = grid.size;
    while index < height {
        row::advance(source, width, index, height).map_err(|error| grid.blame(error, &header))?;
        let row = Row::expecting(source.line(), width)?;
        row.check_width(width).map_err(|error| grid.blame(error, &header))?;
        grid.push(&row, 0, index, &header)?;
        index += 1;
        if let (..=NARROW, Cells::Bits(terrain)) = (width, &mut grid.cells) {
            let cells = source.take_uniform_rows(width, height - index, |cell| matches!(cell, b'0' | b'1'));
            terrain.fill_row(index, &cells, 0, ALPHABET);
            index += cells.len() / width;
        }
    }
    if header::next_line(source)? {
        return Err(grid.blame(row::extra_row(source.line(), height), &header));
    }
    grid.finish(header)
}

/// Reads the header and the first line of cells, which shows which of the two sizes is the width.
fn begin(source: &mut Source<'_>, format: Option<Format>) -> Result<(Header<2>, Grid, usize), ReadError> {
    let header = Header::read(source, header_of(format))?;
    let announced = size_in(format.unwrap_or(Format::S33), header.numbers);
    let limit = if format == Some(Format::Plumber) { PIPE_CELLS } else { ROLL_CELLS };
    check_size(announced, limit).map_err(|error| header.place.clone().size_error(error))?;
    let first = match header.rest {
        Some(start) => Row::read(source.line(), start)?,
        None => {
            row::advance(
                source,
                announced.cells().min(PIPE_CELLS).max(announced.width),
                0,
                announced.height,
            )?;
            Row::read(source.line(), 0)?
        }
    };
    let mut evidence = Evidence { named: format, is_packed: first.is_packed(), ..Evidence::default() };
    evidence.has_pipe_code = first.cells.iter().any(|cell| (b'4'..=b'6').contains(cell));
    let likely = size_in(evidence.likely(), header.numbers);
    if evidence.has_pipe_code && format.is_none() {
        check_size(likely, PIPE_CELLS).map_err(|error| header.place.clone().size_error(error))?;
    }
    let found = first.cells.len();
    let is_whole_board = found == likely.cells() && !header.numbers.contains(&found);
    let width = match is_whole_board {
        true if header.numbers.contains(&first.group) && first.is_packed() => first.group,
        false if header.rest.is_some() && found != likely.cells() => {
            return Err(first
                .place(0)
                .error("expected the two sizes alone on this line, or with the whole board"));
        }
        false if header.numbers.contains(&found) => first.check_width(found).map(|()| found)?,
        false => first.check_width(likely.width).map(|()| found)?,
        true => likely.width,
    };
    evidence.shows_shape = !is_whole_board || first.group == width;
    let size = Size::new(width, likely.cells() / width);
    let first_row = first.check_width(size.height).err().filter(|_| !is_whole_board);
    let terrain = Terrain::new(size).map_err(|error| header.place.clone().size_error(error))?;
    let mut grid = Grid { size, cells: Cells::Bits(terrain), evidence, first_row };
    for index in 0..found / width {
        grid.push(&first, index * width, index, &header)?;
    }
    Ok((header, grid, found / width))
}

/// What the cells so far say about the format.
#[derive(Default)]
struct Evidence {
    named: Option<Format>,
    is_packed: bool,
    has_pipe_code: bool,
    /// Whether the rows are apart, so that the width is known.
    shows_shape: bool,
    /// Whether there is a 2, and a 3.
    has_mark: [bool; 2],
    /// The first 2 or 3 that is one too many for `s33`.
    second_mark: Option<ReadError>,
}

impl Evidence {
    fn likely(&self) -> Format {
        self.named.unwrap_or(if self.is_packed && !self.has_pipe_code {
            Format::S33
        } else {
            Format::Plumber
        })
    }

    fn fit_both(&self) -> bool {
        let has_one_of_each = self.has_mark == [true; 2] && self.second_mark.is_none();
        self.named.is_none() && !self.is_packed && !self.has_pipe_code && has_one_of_each
    }
}

/// Cells are kept as bits for as long as they could be an `s33` board, since those can be huge.
enum Cells {
    Bits(Terrain),
    Codes(Vec<u8>),
}

struct Grid {
    size: Size,
    cells: Cells,
    evidence: Evidence,
    /// What is wrong with the first row, if the other size is the width.
    first_row: Option<ReadError>,
}

impl Grid {
    /// Adds row `index`, which begins at cell `start` of `row`.
    #[inline]
    fn push(
        &mut self,
        row: &Row<'_>,
        start: usize,
        index: usize,
        header: &Header<2>,
    ) -> Result<(), ReadError> {
        let cells = &row.cells[start..][..self.size.width];
        let mut next = 0;
        while let Cells::Bits(terrain) = &mut self.cells {
            let Some(col) = terrain.fill_row(index, cells, next, ALPHABET) else { return Ok(()) };
            let mark = usize::from(cells[col].wrapping_sub(b'2'));
            if self.evidence.has_mark.get(mark) == Some(&false) {
                self.evidence.has_mark[mark] = true;
                terrain.set(Pos::new(index, col), TILES[2 + mark]);
            } else {
                self.give_up_bits(row, start + col, index, header)?;
            }
            next = col + 1;
        }
        let highest = cells.iter().fold(0, |highest, cell| cell.wrapping_sub(b'0').max(highest));
        if highest > 6 {
            let col = cells.iter().position(|cell| !(b'0'..=b'6').contains(cell)).unwrap_or_default();
            return Err(row.unexpected(start + col, "a digit from 0 to 6"));
        }
        self.evidence.has_pipe_code |= highest > 3;
        if let Cells::Codes(codes) = &mut self.cells {
            codes.extend(cells.iter().map(|cell| cell - b'0'));
        }
        Ok(())
    }

    /// Meets a cell that no `s33` board could have here.
    fn give_up_bits(
        &mut self,
        row: &Row<'_>,
        cell: usize,
        rows: usize,
        header: &Header<2>,
    ) -> Result<(), ReadError> {
        let digit = row.cells[cell];
        let may_be_plumber = self.evidence.named != Some(Format::S33);
        let fits_plumber = check_size(self.size, PIPE_CELLS);
        if let b'2' | b'3' = digit {
            let tile = TILES[usize::from(digit - b'0')];
            let error = row.place(cell).error(format_args!("this is a second {tile}: expected exactly one"));
            if !may_be_plumber || (fits_plumber.is_err() && self.evidence.likely() == Format::S33) {
                return Err(error);
            }
            self.evidence.second_mark = Some(error);
        } else if !may_be_plumber || !(b'4'..=b'6').contains(&digit) {
            let is_s33 = self.evidence.likely() == Format::S33;
            return Err(
                row.unexpected(cell, if is_s33 { "a digit from 0 to 3" } else { "a digit from 0 to 6" })
            );
        }
        fits_plumber.map_err(|error| header.place.clone().size_error(error))?;
        self.cells = Cells::Codes(self.codes(rows));
        Ok(())
    }

    /// Takes out the first rows, as pipe codes.
    fn codes(&mut self, rows: usize) -> Vec<u8> {
        match &mut self.cells {
            Cells::Codes(codes) => std::mem::take(codes),
            Cells::Bits(terrain) => {
                let mut codes = Vec::with_capacity(self.size.cells());
                codes.extend(Size::new(self.size.width, rows).positions().map(|at| terrain.tile(at) as u8));
                codes
            }
        }
    }

    /// When the rows do not add up, the first of them may be the one at fault.
    fn blame(&self, error: ReadError, header: &Header<2>) -> ReadError {
        let is_odd =
            size_in(self.evidence.likely(), header.numbers) != self.size && !self.evidence.fit_both();
        let is_second_row =
            |first: &&ReadError| error.place().zip(first.place()).is_some_and(|(a, b)| a.line <= b.line + 2);
        self.first_row.as_ref().filter(|_| is_odd).filter(is_second_row).cloned().unwrap_or(error)
    }

    fn finish(mut self, header: Header<2>) -> Result<Entry, ReadError> {
        let (line, place) = (header.place.line, header.place);
        let format = match self.evidence.fit_both() {
            true if !self.evidence.shows_shape || self.size.width == self.size.height => {
                return Err(ambiguous(place));
            }
            true if size_in(Format::S33, header.numbers) == self.size => Format::S33,
            _ => self.evidence.likely(),
        };
        let size = size_in(format, header.numbers);
        if size != self.size && (self.evidence.shows_shape || format == Format::S33) {
            let [first, second] = header.numbers;
            let expected = header_of(Some(format));
            let is_guessed = self.evidence.named.is_none() && self.evidence.has_pipe_code;
            let message = format_args!(
                "the sizes are swapped: the {format} header gives {expected}, so expected `{second} {first}`"
            );
            let note = is_guessed
                .then_some("a code from 4 to 6 makes it a plumber board; if it is S.33, add --format s33");
            return Err(place.error(message).with_note(note));
        }
        let mut doubt = None;
        let puzzle = match self.cells {
            Cells::Bits(terrain) if format == Format::S33 => {
                Puzzle::Roll(LevelBuilder::new(Ok(terrain)).build().map_err(|error| place.error(error))?)
            }
            _ if format == Format::S33 => return Err(self.evidence.second_mark.unwrap_or(ambiguous(place))),
            _ => {
                check_size(size, PIPE_CELLS).map_err(|error| place.clone().size_error(error))?;
                let codes = self.codes(self.size.height);
                let count = |code| memchr::memchr_iter(code, &codes).take(2).count();
                let is_nearly_s33 = count(2) == 1 && count(3) == 1 && (4..=6).map(count).sum::<usize>() <= 1;
                if self.evidence.named.is_none() && is_nearly_s33 {
                    doubt = Some("this was read as a plumber board; if it is S.33, add --format s33");
                }
                Puzzle::Plumber(plumber::Board::from_codes(size, codes).map_err(|error| place.error(error))?)
            }
        };
        Ok(Entry { doubt, ..Entry::new(puzzle, format).at_line(line) })
    }
}

fn ambiguous(place: Place) -> ReadError {
    let message = "this board reads as both s33 and plumber: choose with --format s33 or --format plumber";
    place.error(message).of_kind(ErrorKind::Ambiguous)
}

pub(in crate::format) fn write_s33(out: &mut dyn Write, puzzle: &Puzzle) -> Result<(), WriteError> {
    let lacks = Lacks(Format::S33);
    let level = plain_level(puzzle, lacks)?;
    lacks.unless(!level.has_fragile_tiles(), "fragile tiles")?;
    lacks.unless(level.start().size.cells() == 1, "a start on which the box lies")?;
    writeln!(out, "{} {}", level.size().width, level.size().height)?;
    for row in level.rows() {
        let digit = |symbol| TILES.iter().position(|tile| tile.symbol() == symbol).unwrap_or_default();
        out.write_all(
            &row.chars().map(|symbol| b'0' + digit(symbol) as u8).chain([b'\n']).collect::<Vec<_>>(),
        )?;
    }
    Ok(())
}

pub(in crate::format) fn write_plumber(out: &mut dyn Write, puzzle: &Puzzle) -> Result<(), WriteError> {
    let board = plain_plumber(puzzle, Lacks(Format::Plumber))?;
    let size = board.size();
    writeln!(out, "{} {}", size.height, size.width)?;
    let mut row = Vec::new();
    for at in size.positions() {
        row.extend([b'0' + board.fitting(at).map_or(0, plumber::Fitting::code), b' ']);
        if at.col + 1 == size.width {
            row[2 * at.col + 1] = b'\n';
            out.write_all(&row)?;
            row.clear();
        }
    }
    Ok(())
}
