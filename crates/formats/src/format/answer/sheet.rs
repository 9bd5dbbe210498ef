//! A file of answers, parted before any is read, so that a bad one cannot shift the rest.

use std::io::Read;

use super::read::quoted;
use crate::format::source::Source;
use crate::format::{Entry, Format, ReadError};
use crate::limits::{ANSWER_LINES, TEXT_BYTES};
use crate::{Puzzle, net};

/// The text of each puzzle's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnswerSheet {
    /// One for each puzzle. A missing one is empty.
    pub answers: Vec<String>,
    /// How many lines of text are left over.
    pub surplus: usize,
}

impl AnswerSheet {
    /// An answer is a line, or a JSON string on a line. Blank lines are skipped if the others are one a puzzle, and
    /// are otherwise empty answers. A lone puzzle takes the whole file, and nets may be drawn in rows.
    pub fn read(input: impl Read, entries: &[Entry]) -> Result<Self, ReadError> {
        let (mut source, mut lines, mut fences) = (Source::new(input), Vec::new(), Vec::new());
        while source.advance(TEXT_BYTES)? {
            let line = source.line();
            if source.span().end > TEXT_BYTES || line.number > ANSWER_LINES.max(2 * entries.len()) {
                let message = format_args!(
                    "the answers are past the limit of {TEXT_BYTES} bytes or {ANSWER_LINES} lines"
                );
                return Err(line.place(0).limit_error(message));
            }
            lines.push(line.text().into_owned());
            fences.push(line.is_fence);
        }
        let is_filled = |line: &&String| !line.trim().is_empty();
        let filled = Vec::from_iter(lines.iter().filter(is_filled).map(String::as_str));
        let unquoted = |line: &str| quoted(line.as_bytes()).unwrap_or_else(|| line.into());
        let (answers, surplus) = if filled.len() == entries.len() {
            (filled.into_iter().map(unquoted).collect(), 0)
        } else if entries.len() == 1 {
            let whole = lines.iter().zip(fences).map(|(line, is_fence)| if is_fence { "```" } else { line });
            (vec![Vec::from_iter(whole).join("\n")], 0)
        } else if let Some(answers) = in_rows(&filled, entries) {
            (answers.iter().map(|answer| unquoted(answer)).collect(), 0)
        } else {
            let answer = |index: usize| lines.get(index).map_or(String::new(), |line| unquoted(line));
            (
                (0..entries.len()).map(answer).collect(),
                lines.iter().skip(entries.len()).filter(is_filled).count(),
            )
        };
        Ok(Self { answers, surplus })
    }
}

/// The lines that a solution takes, as `solve` prints it.
fn rows_of_answer(entry: &Entry) -> usize {
    match &entry.puzzle {
        Puzzle::Net(board) if !matches!(entry.format, Format::Tatham | Format::Hexapipes) => {
            rows_to_draw(board)
        }
        _ => 1,
    }
}

/// The rows that are not all holes.
pub(super) fn rows_to_draw(board: &net::Board) -> usize {
    board.tiles().chunks(board.size().width).filter(|row| row.iter().any(|&mask| mask != 0)).count()
}

/// `None` unless that uses every line.
fn in_rows(mut lines: &[&str], entries: &[Entry]) -> Option<Vec<String>> {
    let take = |entry| {
        let first = lines.first()?.trim();
        let is_one_line =
            first.eq_ignore_ascii_case("impossible") || first == "undecided" || first.starts_with(['"', '{']);
        Some(lines.split_off(..if is_one_line { 1 } else { rows_of_answer(entry) })?.join("\n"))
    };
    entries.iter().map(take).collect::<Option<_>>().filter(|_| lines.is_empty())
}
