//! `cf-pipes`: a count, then plumber boards of two rows, with codes of their own.

use std::io::Write;

use super::header::{self, Header};
use super::row::{self, Row};
use crate::Puzzle;
use crate::format::error::counted;
use crate::format::lacks::{Lacks, plain_plumber};
use crate::format::source::{Line, Source};
use crate::format::text;
use crate::format::{Entry, Format, ReadError, WriteError};
use crate::grid::Size;
use crate::limits::{PIPE_CELLS, check_size};
use crate::plumber::{Board, Pipe};

/// By digit, from 1.
const PIPES: [Pipe; 6] =
    [Pipe::Vertical, Pipe::Horizontal, Pipe::RightDown, Pipe::DownLeft, Pipe::LeftUp, Pipe::UpRight];
const COUNT: &str = "the number of boards";

/// Whether the lines after a lone number are boards of this format, and not the second size and the rows of
/// one `s33` or `plumber` board. `None` if more lines are needed to tell.
pub(in crate::format) fn fits(
    count: usize,
    lines: &mut dyn Iterator<Item = Line<'_>>,
    is_last_look: bool,
) -> Option<bool> {
    let Some(second) = lines.next() else { return is_last_look.then_some(false) };
    let Some(width) = text::lone_number(&text::folded(second)) else { return Some(false) };
    // Rows of one digit can pass for widths, and then it takes their number to tell.
    let wanted = if width == 1 { count.saturating_add(1).max(5) } else { 5 };
    let cells = |line| Row::read(line, 0).map(|row| row.cells.into_owned()).unwrap_or_default();
    let rows: Vec<_> = lines.take(wanted).map(cells).collect();
    if !rows.iter().take(2).flatten().all(|cell| (b'1'..=b'6').contains(cell)) {
        return Some(false);
    }
    if rows.len() < wanted && !is_last_look {
        return None;
    }
    let lengths: Vec<_> = rows.iter().map(Vec::len).collect();
    let number = |index: usize| rows.get(index).and_then(|row| text::number(row));
    Some(match lengths[..] {
        [] => false,
        _ if width == 1 && lengths.iter().all(|&length| length == 1) => rows.len() > count,
        // A second board begins.
        [_, _, _, fourth, ..] if number(2) == Some(fourth) => true,
        // One board, or rows so long that detection sees no more of them.
        [first] => first != count && (count != 1 || first != width),
        [first, second] => first != count && (count != 2 || first != second),
        // Something is amiss. The message is best in the format that the third line looks like.
        [_, _, third, ..] if third == width || third == count => false,
        _ => lengths[..2].contains(&width) && number(2).is_some() && lengths.get(3) != Some(&width),
    })
}

/// How far a file has been read.
#[derive(Default)]
pub(in crate::format) struct Progress {
    count: Option<usize>,
    done: usize,
}

pub(in crate::format) fn read(
    source: &mut Source<'_>,
    progress: &mut Progress,
) -> Result<Option<Entry>, ReadError> {
    let count = match progress.count {
        Some(count) => count,
        None => {
            let title = header::skip_titles(source, COUNT)?;
            let [count] = Header::read_alone(source, COUNT).map_err(|error| error.with_note(title))?.numbers;
            *progress.count.insert(count)
        }
    };
    let boards = counted(count, "board");
    match (header::next_line(source)?, progress.done < count) {
        (true, true) => progress.done += 1,
        (false, false) => return Ok(None),
        (true, false) => {
            return Err(source
                .line()
                .error(0, format_args!("this is an extra row or board: expected {boards}")));
        }
        (false, true) => {
            let message = format_args!("the file ends after {}: expected {boards}", progress.done);
            return Err(source.line().error(0, message));
        }
    }
    let Header { numbers: [width], place, .. } = Header::read_alone(source, "the board's width")?;
    let size = Size::new(width, 2);
    check_size(size, PIPE_CELLS).map_err(|error| place.clone().size_error(error))?;
    let mut codes = Vec::new();
    for index in 0..2 {
        row::advance(source, width, index, 2)?;
        let row = Row::expecting(source.line(), width)?;
        row.check_width(width)?;
        for (col, digit) in row.cells.iter().enumerate() {
            let pipe = PIPES.get(usize::from(digit.wrapping_sub(b'1')));
            codes.push(pipe.ok_or_else(|| row.unexpected(col, "a digit from 1 to 6"))?.code());
        }
    }
    let line = place.line;
    let board = Board::from_codes(size, codes).map_err(|error| place.error(error))?;
    Ok(Some(Entry::new(Puzzle::Plumber(board), Format::CfPipes).at_line(line)))
}

/// Writes one board. The count above the boards is the caller's to write.
pub(in crate::format) fn write(out: &mut dyn Write, puzzle: &Puzzle) -> Result<(), WriteError> {
    let lacks = Lacks(Format::CfPipes);
    let board = plain_plumber(puzzle, lacks)?;
    let size = board.size();
    lacks.unless(size.height == 2, "a board that does not have exactly two rows")?;
    let digit = |at| {
        Some(char::from(b'1' + PIPES.iter().position(|&pipe| Some(pipe.into()) == board.fitting(at))? as u8))
    };
    let digits: String =
        size.positions().map(digit).collect::<Option<_>>().ok_or_else(|| lacks.error("trees"))?;
    let (top, bottom) = digits.split_at(size.width);
    Ok(writeln!(out, "{}\n{top}\n{bottom}", size.width)?)
}
