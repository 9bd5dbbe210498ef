//! The numbers above a board, and the title above them.

use crate::format::source::{Line, Source};
use crate::format::text;
use crate::format::{Place, ReadError};
use crate::limits::PIPE_CELLS;

/// A header's line may hold a whole board.
pub(super) const LONGEST_LINE: usize = 4 * PIPE_CELLS;

/// Moves to the first line that is no title. Returns a note for any error in that line, if one was skipped.
pub(super) fn skip_titles(source: &mut Source<'_>, expected: &str) -> Result<Option<String>, ReadError> {
    let mut title: Option<Place> = None;
    let is_skipped = |line: Line<'_>| {
        // The rows of a `poj` board whose header was mistyped must not go with it.
        let is_title = text::is_title(line) && !is_poj_row(line);
        if is_title && title.is_none() && !text::is_blank(line) {
            title = Some(line.place(0));
        }
        is_title
    };
    match (source.advance_past(LONGEST_LINE, is_skipped)?, title) {
        (true, title) => Ok(title.map(|place| format!("line {} was taken as a title", place.line))),
        (false, Some(place)) => Err(place.error(format_args!("there is no header: expected {expected}"))),
        (false, None) => Err(source.empty_file()),
    }
}

fn is_poj_row(line: Line<'_>) -> bool {
    let bytes = line.bytes.trim_ascii();
    let has = |marks: &[u8]| bytes.iter().any(|byte| marks.contains(byte));
    bytes.iter().all(|byte| b"#.EXO".contains(byte)) && has(b"XO") && has(b"#.")
}

/// Moves to the next line that is not blank, and says whether there is one.
pub(super) fn next_line(source: &mut Source<'_>) -> Result<bool, ReadError> {
    source.advance_past(LONGEST_LINE, text::is_blank)
}

pub(super) struct Header<const N: usize> {
    pub(super) numbers: [usize; N],
    pub(super) place: Place,
    /// Where the source's line goes on after the numbers, if it does.
    pub(super) rest: Option<usize>,
}

impl<const N: usize> Header<N> {
    /// Reads numbers from the line that the source is on, and from later ones if it has too few.
    pub(super) fn read(source: &mut Source<'_>, expected: &str) -> Result<Self, ReadError> {
        let (mut numbers, mut place) = (Vec::new(), None);
        loop {
            let line = source.line();
            let folded = text::folded(line);
            let mut words = text::words(&folded);
            for (index, word) in words.by_ref().take(N - numbers.len()) {
                let stray = word.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or_default();
                numbers.push(text::number(word).ok_or_else(|| line.unexpected(index + stray, expected))?);
                place.get_or_insert_with(|| line.place(index));
            }
            if let (Ok(numbers), Some(place)) = (numbers[..].try_into(), &place) {
                return Ok(Self {
                    numbers,
                    place: place.clone(),
                    rest: words.next().map(|(index, _)| index),
                });
            }
            if !next_line(source)? {
                return Err(source.line().error(0, format_args!("the file ends early: expected {expected}")));
            }
        }
    }

    /// As [`read`](Self::read), with nothing after the numbers.
    pub(super) fn read_alone(source: &mut Source<'_>, expected: &str) -> Result<Self, ReadError> {
        let header = Self::read(source, expected)?;
        match header.rest {
            Some(index) => Err(source.line().unexpected(index, format_args!("only {expected} on this line"))),
            None => Ok(header),
        }
    }
}
