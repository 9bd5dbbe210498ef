//! `rows`: roll levels as bare rows of marks, parted by blank lines.

mod lexer;

use std::io::Write;

use self::lexer::{Lexer, Row};
use super::error::counted;
use super::lacks::{Lacks, level_without_devices};
use super::source::{Line, Source};
use super::table::Sample;
use super::{Entry, Format, Legend, ReadError, WriteError, text};
use crate::Puzzle;
use crate::grid::{Direction, Size};
use crate::limits::{PIPE_CELLS, check_size};
use crate::roll::{Level, Move, Position, Tile};

/// More different marks than this are prose.
const MOST_MARKS: usize = 16;
/// Room for wide marks and separators.
const LONGEST_LINE: usize = 4 * PIPE_CELLS;
const NO_FIRST_MOVE: &str = "the box has no first move; if the marks mean something else, such as . for floor, \
                             say so with --legend 'void=#,floor=.,start=S,goal=G'";

/// Whether a file could be bare rows, in a known legend or not.
pub(super) fn fits(sample: &Sample<'_>) -> bool {
    let has_sizes = text::lines(sample.bytes).take(8).any(|line| text::two_numbers(&line.glance()).is_some());
    // Most contest boards are ruled out here, before a closer look.
    if has_sizes && memchr::memchr2(b'S', b'B', sample.bytes).is_none() {
        return false;
    }
    let lexer = Lexer(None);
    let rows = text::lines(sample.bytes).flat_map(|line| lexer.rows(line));
    let (titles, rows): (Vec<_>, Vec<_>) =
        rows.filter(|row| text::two_numbers(&row.text).is_none()).partition(|row| lexer.has_words(&row.text));
    let marks = marks_of(&rows, lexer, MOST_MARKS + 1);
    let count = marks.chars().count();
    let with_both_ends = || Legend::known().iter().filter(|legend| legend.finds_both_ends(&marks));
    if with_both_ends().any(|legend| marks.chars().all(|mark| legend.has(mark)))
        || device_among(&marks).is_some()
    {
        return true;
    }
    let widths = || rows.iter().map(|row| lexer.cells(&row.text).count());
    let is_block = match sample.has_header {
        true => !has_sizes && widths().take(3).all(|width| width >= 3 && Some(width) == widths().next()),
        false => widths().sum::<usize>() >= 2 * count,
    };
    let is_nearly_known = !sample.has_header && count <= 7 && with_both_ends().next().is_some();
    let has_remark = || {
        let legend = best_legend(&rows);
        !sample.has_header && titles.iter().any(|title| lexer.hides_row(&title.text, legend, None))
    };
    rows.len() > 1 && is_block && (3..=MOST_MARKS).contains(&count) || is_nearly_known || has_remark()
}

pub(super) fn read(source: &mut Source<'_>, given: Option<&Legend>) -> Result<Option<Entry>, ReadError> {
    let (lexer, mut titles) = (Lexer(given), Vec::new());
    let has_level = source.advance_past(LONGEST_LINE, |line| {
        let mut rows = lexer.rows(line);
        if matches!(&rows[..], [row] if lexer.has_words(&row.text)) {
            titles.append(&mut rows);
        }
        rows.is_empty()
    })?;
    let line = source.line().number;
    let rows = if has_level { read_rows(source, lexer)? } else { Vec::new() };
    let legend = given.unwrap_or_else(|| best_legend(if has_level { &rows } else { &titles }));
    check_titles(&titles, &rows, line, lexer, legend)?;
    let Some(first) = rows.first() else { return Ok(None) };
    check_marks(&rows, lexer, legend)?;
    check_spacing(&rows, lexer)?;
    let width = size_of(&rows, lexer).width;
    let spelled = |row: &Row| -> String {
        let tiles = lexer.cells(&row.text).filter_map(|(_, mark)| legend.tile(mark));
        tiles.chain(std::iter::repeat(Tile::Void)).take(width).map(Tile::symbol).collect()
    };
    let level = Level::from_rows(rows.iter().map(spelled)).map_err(|error| first.line().error(0, error))?;
    let can_roll = |&direction| Position::start(&level).play(Move::Roll(direction)).is_ok();
    let doubt = (given.is_none() && !Direction::ALL.iter().any(can_roll)).then_some(NO_FIRST_MOVE);
    Ok(Some(Entry { doubt, ..Entry::new(Puzzle::Roll(level), Format::Rows).at_line(line) }))
}

/// The rows from the source's line to the next blank one, without a line of sizes above them.
fn read_rows(source: &mut Source<'_>, lexer: Lexer<'_>) -> Result<Vec<Row>, ReadError> {
    let sizes_of = |line: Line<'_>| text::two_numbers(&line.text());
    // Where the marks are digits, two of them may be a row.
    let [.., codewars] = Legend::known();
    let digits = lexer.0.unwrap_or(codewars);
    let is_header = |line: Line<'_>| {
        sizes_of(line).is_some() && !lexer.cells(&line.text()).all(|(_, mark)| digits.has(mark))
    };
    let (sizes, place, has_header) =
        (sizes_of(source.line()), source.line().place(0), is_header(source.line()));
    let mut has_line =
        !has_header || source.advance_past(LONGEST_LINE, |line| lexer.rows(line).is_empty())?;
    let (mut rows, mut size) = (Vec::new(), Size::new(0, 0));
    while has_line {
        let (line, before) = (source.line(), rows.len());
        if has_header && before > 0 && is_header(line) {
            source.repeat();
            break;
        }
        for row in lexer.rows(line) {
            // What stands between the cells is held too.
            let width = lexer.cells(&row.text).count().max(row.text.len() / 16);
            size = Size::new(size.width.max(width), size.height + 1);
            check_size(size, PIPE_CELLS).map_err(|error| line.place(0).size_error(error))?;
            rows.push(row);
        }
        has_line = rows.len() > before && source.advance(LONGEST_LINE)?;
    }
    let Some([first, second]) = sizes else { return Ok(rows) };
    let skipped = usize::from(!has_header).min(rows.len());
    let found = size_of(&rows[skipped..], lexer);
    let is_whole =
        has_header || digits.finds_both_ends(&marks_of(&rows[skipped..], lexer, usize::from(u8::MAX)));
    if [Size::new(first, second), Size::new(second, first)].contains(&found) && found.cells() > 0 && is_whole
    {
        rows.drain(..skipped);
    } else if has_header {
        let (height, width) = (counted(found.height, "row"), counted(found.width, "cell"));
        return Err(place.error(format_args!(
            "the sizes are {first} and {second}, but the level has {height} of {width}"
        )));
    }
    Ok(rows)
}

fn size_of(rows: &[Row], lexer: Lexer<'_>) -> Size {
    Size::new(rows.iter().map(|row| lexer.cells(&row.text).count()).max().unwrap_or(0), rows.len())
}

/// The first few different marks, in order.
fn marks_of(rows: &[Row], lexer: Lexer<'_>, most: usize) -> String {
    let mut marks = Vec::new();
    for (_, mark) in rows.iter().flat_map(|row| lexer.cells(&row.text)) {
        marks.extend((marks.len() < most && !marks.contains(&mark)).then_some(mark));
    }
    String::from_iter(marks)
}

/// The known legend that leaves the fewest marks unexplained.
fn best_legend(rows: &[Row]) -> &'static Legend {
    let cells = || rows.iter().flat_map(|row| Lexer(None).cells(&row.text));
    let strays = |legend: &&Legend| cells().filter(|&(_, mark)| !legend.has(mark)).count();
    Legend::known().iter().min_by_key(strays).unwrap_or(&Legend::known()[0])
}

/// A tile that only a level file has, if the marks are those of a level file.
fn device_among(marks: &str) -> Option<Tile> {
    let tiles = marks.chars().map(Tile::from_symbol).collect::<Option<Vec<_>>>()?;
    let is_device = |&tile: &Tile| !Legend::known()[0].has(tile.symbol()) && tile.row().number.is_none();
    tiles.into_iter().find(is_device).filter(|_| Legend::known()[0].finds_both_ends(marks))
}

fn words_in_row(row: &Row, lexer: Lexer<'_>, legend: &Legend) -> ReadError {
    let stray = lexer.cells(&row.text).find(|&(_, mark)| !legend.has(mark)).map_or(0, |(index, _)| index);
    let message =
        "this line has both a row's marks and other text: expected a row alone, or a title above the level";
    row.line().error(stray, message)
}

/// A row with a remark beside it must not be passed over as a title. The level begins on `line`.
fn check_titles(
    titles: &[Row],
    rows: &[Row],
    line: usize,
    lexer: Lexer<'_>,
    legend: &Legend,
) -> Result<(), ReadError> {
    let narrowest = rows.iter().map(|row| lexer.cells(&row.text).count()).min();
    let hides_row = |&(index, title): &(usize, &Row)| {
        let is_adjacent = title.number + titles.len() - index == line;
        lexer.hides_row(&title.text, legend, narrowest.filter(|_| is_adjacent))
    };
    titles.iter().enumerate().find(hides_row).map_or(Ok(()), |(_, row)| Err(words_in_row(row, lexer, legend)))
}

fn check_marks(rows: &[Row], lexer: Lexer<'_>, legend: &Legend) -> Result<(), ReadError> {
    let first_among = |is_stray: &dyn Fn(char) -> bool| {
        rows.iter().find_map(|row| Some((row, lexer.cells(&row.text).find(|&(_, mark)| is_stray(mark))?)))
    };
    let Some((mut row, (mut index, stray))) = first_among(&|mark| !legend.has(mark)) else { return Ok(()) };
    if lexer.has_words(&row.text) && lexer.hides_row(&row.text, legend, Some(0)) {
        return Err(words_in_row(row, lexer, legend));
    }
    let marks = marks_of(rows, lexer, MOST_MARKS);
    let listed = Vec::from_iter(marks.chars().map(String::from)).join(" ");
    let message = match (lexer.0, device_among(&marks)) {
        (Some(_), _) => format!("the mark {stray:?} is not in the --legend; the level has {listed}"),
        (None, Some(tile)) if tile.is_mechanism() || tile.is_bridge() => {
            (row, (index, _)) = first_among(&|mark| mark == tile.symbol()).unwrap_or((row, (index, stray)));
            format!(
                "a {tile} needs a level file, which can wire it; if {:?} is something else, give each of the marks \
                 {listed} its role in --legend",
                tile.symbol()
            )
        }
        (None, _) => format!(
            "the marks {listed} fit no known legend: give each its role in --legend 'void=,floor=,start=,goal=,fragile='"
        ),
    };
    let are_codes = lexer.0.is_none() && marks.chars().all(|mark| ('0'..='6').contains(&mark));
    let note = are_codes.then_some("if they are plumber codes, add --format plumber".into());
    let tile =
        device_among(&marks).filter(|tile| lexer.0.is_none() && !tile.is_mechanism() && !tile.is_bridge());
    let note = note.or(tile.map(|tile| format!("if {:?} is a {tile}, it needs a level file", tile.symbol())));
    Err(row.line().error(index, message).with_note(note).with_marks(marks.chars().collect()))
}

/// A space could be meant as void, so it may only indent all rows alike, or stand between all cells.
fn check_spacing(rows: &[Row], lexer: Lexer<'_>) -> Result<(), ReadError> {
    let (mut indent, mut pitch) = (None, None);
    for row in rows {
        let mut last = None;
        for (index, _) in lexer.cells(&row.text) {
            let is_even = match last.replace(index) {
                None => *indent.get_or_insert(index) == index,
                Some(last) => *pitch.get_or_insert(index - last) == index - last,
            };
            if !is_even {
                let message = "this mark is out of line with the others: expected the same space before every \
                               row and between all cells. If a space stands for void, say so with --legend";
                return Err(row.line().error(index, message));
            }
        }
    }
    Ok(())
}

pub(super) fn write(out: &mut dyn Write, puzzle: &Puzzle, is_first: bool) -> Result<(), WriteError> {
    let lacks = Lacks(Format::Rows);
    let level = level_without_devices(puzzle, lacks)?;
    lacks.unless(level.size().cells() <= PIPE_CELLS, format_args!("more than {PIPE_CELLS} cells"))?;
    out.write_all(if is_first { b"" } else { b"\n" })?;
    Ok(level.rows().try_for_each(|row| writeln!(out, "{row}"))?)
}
