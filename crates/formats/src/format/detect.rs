//! Telling formats apart by the clues in their table. It reads no further than it must, so a pipe is answered at once.

use super::contest::digits;
use super::document::Document;
use super::json::Object;
use super::source::{GLANCE, Line, PADDING_BYTES, Source};
use super::table::{Clue, Sample};
use super::text::{self, lines};
use super::{ErrorKind, Format, Place, ReadError};
use crate::grid::Size;

/// Up to this size, the rows under a header may turn out to be bare ones. Larger boards are not looked at twice.
const SMALL_BOARD: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detected {
    Format(Format),
    /// `s33` or `plumber`: the digits decide.
    Digits,
    /// JSON: the keys of each [`object`] decide.
    Objects,
}

fn clues() -> impl Iterator<Item = (Format, &'static Clue)> {
    Format::ALL.iter().flat_map(|&format| format.codec().detect.iter().map(move |clue| (format, clue)))
}

fn first_with(mut fits: impl FnMut(&Clue) -> bool) -> Option<Format> {
    clues().find(|(_, clue)| fits(clue)).map(|(format, _)| format)
}

pub(super) fn object(document: &Document) -> Result<Format, ReadError> {
    let object = Object::new(document)?;
    Ok(first_with(|clue| matches!(clue, Clue::Keys(fit) if fit(&object))).unwrap_or(Format::Json))
}

pub(super) fn file(source: &mut Source<'_>, size: Option<Size>) -> Result<Detected, ReadError> {
    let mut seen = 0;
    loop {
        source.read_more()?;
        let (bytes, is_whole) = source.head();
        let is_last_look = is_whole || bytes.len() >= PADDING_BYTES;
        // Each look begins at the top, so on a long run of titles they must grow rare.
        if !is_last_look && seen > 1 << 15 && bytes.len() < 4 * seen {
            continue;
        }
        seen = bytes.len();
        // Until the last look, a line counts only when it is whole or shows enough of itself.
        let end = memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |ending| ending + 1);
        let bytes = if is_last_look || bytes.len() - end > GLANCE { bytes } else { &bytes[..end] };
        let detected = by_first_lines(bytes, is_last_look);
        if let Some(detected) = detected.filter(|&detected| !may_be_headless(detected, bytes, size)) {
            return Ok(detected);
        }
        if is_last_look {
            let sample = Sample { bytes, size, has_header: detected.is_some() };
            let headless =
                first_with(|clue| matches!(clue, Clue::Headless(fits) if fits(&sample))).filter(|_| {
                    detected.is_none() || is_whole && digits::read(&mut Source::new(bytes), None).is_err()
                });
            return headless.map(Detected::Format).or(detected).ok_or_else(|| unknown(source));
        }
    }
}

/// Whether it takes the whole file to be sure of what its first lines show.
fn may_be_headless(detected: Detected, bytes: &[u8], size: Option<Size>) -> bool {
    let mut below = lines(bytes);
    let sizes = below.by_ref().take(8).find_map(|line| text::two_numbers(&line.glance()));
    let is_small = sizes.is_some_and(|[first, second]| first.saturating_mul(second) <= SMALL_BOARD);
    match detected {
        Detected::Digits => size.is_some() || sizes.is_none() || is_small,
        // These share marks with bare rows. A `poj` board, which a pipe may send alone, is not whole without its X.
        Detected::Format(Format::Poj | Format::PipeRotation) if is_small => {
            !below.any(|line| memchr::memchr2(b'X', b'x', line.bytes).is_some())
        }
        Detected::Format(Format::Poj | Format::PipeRotation) => {
            sizes.is_none() && bytes.iter().all(|byte| b"01BX\"[],\r\n ".contains(byte))
        }
        _ => false,
    }
}

fn by_first_lines(bytes: &[u8], is_last_look: bool) -> Option<Detected> {
    let (mut rest, mut mentioned) = (lines(bytes), None);
    while let Some(line) = rest.next() {
        let start = line.glance();
        match first_with(|clue| matches!(clue, Clue::Begins(begins) if begins(&start))) {
            Some(Format::Json) => return Some(Detected::Objects),
            Some(format) => return Some(Detected::Format(format)),
            None if text::is_title(Line::new(0, start.as_bytes())) => {}
            None => return by_header(line, rest, is_last_look),
        }
        mentioned =
            mentioned.or_else(|| first_with(|clue| matches!(clue, Clue::Mentions(has) if has(&start))));
    }
    mentioned.filter(|_| is_last_look).map(Detected::Format)
}

/// Which contest format a header begins, or `None` if more lines are needed to tell.
fn by_header<'a>(
    header: Line<'a>,
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
    is_last_look: bool,
) -> Option<Detected> {
    let folded = text::folded(header);
    if let Some(count) = text::lone_number(&folded) {
        for (format, clue) in clues() {
            if matches!(clue, Clue::AfterCount(fits) if fits(count, &mut lines.clone(), is_last_look)?) {
                return Some(Detected::Format(format));
            }
        }
        lines.next();
    }
    let holds_cells = text::words(&folded).nth(2).is_some();
    let Some(row) = lines.next().filter(|_| !holds_cells) else {
        return (is_last_look || holds_cells).then_some(Detected::Digits);
    };
    let start = text::folded(Line::new(0, &row.bytes[..row.bytes.len().min(4096)]));
    let count = |among: &[u8]| start.iter().filter(|byte| among.contains(byte)).count();
    let format = first_with(|clue| matches!(clue, Clue::Marks(marks) if count(marks) > count(b"0123456789")));
    Some(format.map_or(Detected::Digits, Detected::Format))
}

fn unknown(source: &Source<'_>) -> ReadError {
    let (bytes, is_whole) = source.head();
    let first = lines(bytes).next();
    let place = first.map_or_else(|| Place::new(1, "", 0), |line| line.place(0));
    let expected = "expected a header of two sizes, rows of marks, a Net game ID, box-drawing characters, or a level file";
    match first {
        None if is_whole => source.empty_file(),
        _ if is_whole => place.error(format_args!("this is in no known format: {expected}")),
        _ => place
            .error(format_args!("no puzzle begins within the limit of {PADDING_BYTES} bytes: {expected}"))
            .of_kind(ErrorKind::Limit),
    }
}
