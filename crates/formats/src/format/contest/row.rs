//! A row of cells, packed together or parted by separators.

use std::borrow::Cow;

use crate::format::error::counted;
use crate::format::source::{Line, Source};
use crate::format::text;
use crate::format::{Place, ReadError};

const SPACING: &str = "one character a cell, with separators between all or none";

pub(super) struct Row<'a> {
    line: Line<'a>,
    /// Where the row begins in its line.
    start: usize,
    /// One byte a cell, not yet checked.
    pub(super) cells: Cow<'a, [u8]>,
    /// How many cells stand together between separators.
    pub(super) group: usize,
}

/// Moves to row `index` of `height`.
pub(super) fn advance(
    source: &mut Source<'_>,
    width: usize,
    index: usize,
    height: usize,
) -> Result<(), ReadError> {
    // Room for full-width cells and separators, and for any ordinary mistake to get a better message.
    if source.advance_past(width.saturating_mul(8).saturating_add(1 << 20), text::is_blank)? {
        return Ok(());
    }
    let message =
        format_args!("the file ends after {}: expected {}", counted(index, "row"), counted(height, "row"));
    Err(source.line().error(0, message))
}

pub(super) fn extra_row(line: Line<'_>, height: usize) -> ReadError {
    let index = text::words(&text::folded(line)).next().map_or(0, |(index, _)| index);
    line.error(
        index,
        format_args!("this is an extra row: expected {}, as the header says", counted(height, "row")),
    )
}

impl<'a> Row<'a> {
    /// A row that should have `width` cells. A tidy one is neither copied nor looked at twice.
    #[inline]
    pub(super) fn expecting(line: Line<'a>, width: usize) -> Result<Self, ReadError> {
        let bytes = line.bytes.trim_ascii();
        if bytes.len() == width {
            return Ok(Self { line, start: 0, cells: bytes.into(), group: width });
        }
        let (pairs, last) = bytes.as_chunks::<2>();
        if bytes.len() + 1 == 2 * width && pairs.iter().fold(true, |all, pair| all & (pair[1] == b' ')) {
            let cells = pairs.iter().map(|pair| pair[0]).chain(last.iter().copied()).collect();
            return Ok(Self { line, start: 0, cells, group: 1 });
        }
        Self::read(line, 0)
    }

    /// The cells of a line from character `start` on, however many they are.
    pub(super) fn read(line: Line<'a>, start: usize) -> Result<Self, ReadError> {
        let folded = text::folded(line);
        let folded = folded.get(start..).unwrap_or_default();
        let (mut cells, mut group, mut end) = (Vec::with_capacity(folded.len()), 0, 0);
        for (index, word) in text::words(folded) {
            let second_comma = (end..index).filter(|&at| folded[at] == b',').nth(1);
            if let Some(at) = second_comma.filter(|_| end > 0) {
                return Err(line.error(start + at, "a cell is empty: expected one between these separators"));
            }
            if group != 0 && word.len() != group {
                let at = if group == 1 { index + 1 } else { end };
                return Err(line.unexpected(start + at, SPACING));
            }
            cells.extend_from_slice(word);
            (group, end) = (word.len(), index + word.len());
        }
        Ok(Self { line, start, cells: cells.into(), group })
    }

    pub(super) fn is_packed(&self) -> bool {
        self.group > 1
    }

    /// Fails unless the row has `width` cells, all packed or all parted.
    #[inline]
    pub(super) fn check_width(&self, width: usize) -> Result<(), ReadError> {
        let is_whole = self.cells.len() == width;
        if is_whole && (self.group == 1 || self.group == width) { Ok(()) } else { Err(self.misfit(width)) }
    }

    #[cold]
    fn misfit(&self, width: usize) -> ReadError {
        // Words or decimals make the count meaningless.
        let has_digits = self.cells.iter().any(u8::is_ascii_digit);
        let is_cell =
            |cell: &u8| cell.is_ascii_digit() || !has_digits && b"#.EXO".contains(&cell.to_ascii_uppercase());
        match (self.cells.iter().position(|cell| !is_cell(cell)), self.cells.len()) {
            (Some(cell), _) => self.line.unexpected(
                self.index(cell),
                format_args!("a row of {}, one character each", counted(width, "cell")),
            ),
            (None, found) if found != width => self
                .place(width)
                .error(format_args!("this row has {}: expected {width}", counted(found, "cell"))),
            _ => self.place(1).error(format_args!("expected {SPACING}")),
        }
    }

    /// The error for a cell that is not in the format's alphabet.
    pub(super) fn unexpected(&self, cell: usize, expected: &str) -> ReadError {
        // A line that only had the right length was taken on trust, and may really be a short row.
        match Self::read(self.line, self.start) {
            Ok(row) if row.cells.len() == self.cells.len() => {
                self.line.unexpected(self.index(cell), expected)
            }
            Ok(row) => row.misfit(self.cells.len()),
            Err(error) => error,
        }
    }

    pub(super) fn place(&self, cell: usize) -> Place {
        self.line.place(self.index(cell))
    }

    /// Where a cell is in the line, or else the end of the last one.
    fn index(&self, cell: usize) -> usize {
        let folded = text::folded(self.line);
        let mut cells = (self.start..folded.len()).filter(|&index| !text::is_separator(folded[index]));
        cells.clone().nth(cell).or(cells.next_back().map(|last| last + 1)).unwrap_or_default()
    }
}
