//! Plumber codes with no header. A file is taken for these only if it does not read as a board under one.

use super::digits;
use crate::format::error::counted;
use crate::format::source::{Line, PADDING_BYTES, Source};
use crate::format::table::Sample;
use crate::format::{Entry, Format, ReadError, text};
use crate::grid::Size;
use crate::{Puzzle, plumber};

struct Codes<'a> {
    first_line: Line<'a>,
    /// As the lines have them.
    size: Size,
    is_packed: bool,
    cells: Vec<u8>,
}

impl<'a> Codes<'a> {
    /// A file that is nothing but equally long rows of codes, under any titles.
    fn of(file: &'a [u8]) -> Option<Self> {
        let lines = || text::lines(file).skip_while(|&line| text::is_title(line));
        let first_line = lines().next()?;
        let (mut cells, mut size, mut is_packed) = (Vec::new(), Size::new(0, 0), false);
        for line in lines() {
            let folded = text::folded(line);
            is_packed = text::lone_word(&folded).is_some();
            for digit in text::words(&folded).flat_map(|(_, word)| word) {
                cells.push(digit.checked_sub(b'0').filter(|&code| code <= 6)?);
            }
            size = Size::new(if size.height == 0 { cells.len() } else { size.width }, size.height + 1);
            (size.cells() == cells.len()).then_some(())?;
        }
        // A first row with a remark beside it looks like a title.
        let holds_row = |title: Line<'_>| {
            let folded = text::folded(title);
            let numbers = folded.split(|byte| byte.is_ascii_alphabetic() || b"/#:(-".contains(byte));
            numbers.into_iter().any(|run| {
                let count = run.iter().filter(|byte| (b'0'..=b'6').contains(byte)).count();
                count > 1 && count == size.width && !run.iter().any(|byte| b"789".contains(byte))
            })
        };
        let mut titles = text::lines(file).take_while(|line| line.number < first_line.number);
        (!titles.any(holds_row)).then_some(Self { first_line, size, is_packed, cells })
    }

    /// The board's size, if the user gave none.
    fn own_size(&self) -> Option<Size> {
        // A board under a header that has lost a cell or a row must not pass for one without.
        let could_be_header = match self.cells[..self.size.width] {
            _ if self.is_packed => false,
            [a, b] => a == 2 || b == 2,
            [a, b, ref rest @ ..] if self.size.height == 1 => usize::from(a * b).abs_diff(rest.len()) <= 1,
            _ => false,
        };
        match self.size.height == 1 && self.is_packed {
            true => text::square_of(self.cells.len()),
            false => Some(self.size).filter(|_| !could_be_header),
        }
    }

    fn check_size(&self, size: Size) -> Result<(), ReadError> {
        let found = match self.size.height {
            1 if size.cells() != self.cells.len() => counted(self.cells.len(), "code"),
            2.. if size != self.size => format!("{} codes", self.size),
            _ => return Ok(()),
        };
        Err(self.first_line.error(0, format_args!("there are {found}, but --size WxH says {size}")))
    }
}

/// With no size given, only one packed line that makes a square is plain enough.
pub(in crate::format) fn fits(sample: &Sample<'_>) -> bool {
    let is_square =
        |codes: Codes<'_>| codes.is_packed && codes.cells.len() >= 9 && codes.own_size().is_some();
    match sample.size {
        Some(_) => Codes::of(sample.bytes).is_some(),
        None => text::lines(sample.bytes).nth(1).is_none() && Codes::of(sample.bytes).is_some_and(is_square),
    }
}

/// Reads a plumber board, with a header or without.
pub(in crate::format) fn read_plumber(
    source: &mut Source<'_>,
    size: Option<Size>,
) -> Result<Entry, ReadError> {
    while !source.head().1 && source.head().0.len() < PADDING_BYTES {
        source.read_more()?;
    }
    let (file, is_whole) = source.head();
    if let Some(codes) = is_whole.then(|| Codes::of(file)).flatten()
        && let Some(size) = size.or_else(|| codes.own_size())
        && digits::read(&mut Source::new(file), Some(Format::Plumber)).is_err()
    {
        codes.check_size(size)?;
        let line = codes.first_line.number;
        let board =
            plumber::Board::from_codes(size, codes.cells).map_err(|why| ReadError::on_line(line, why))?;
        return Ok(Entry::new(Puzzle::Plumber(board), Format::Plumber).at_line(line));
    }
    digits::read(source, Some(Format::Plumber))
}
