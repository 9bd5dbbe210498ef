//! What can go wrong in reading and writing, and where.

use std::fmt;
use std::io;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::Format;
use crate::Limit;
use crate::limits::SizeError;

/// The sort of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be read at all.
    Io,
    /// The text breaks its format, or describes no valid puzzle.
    Malformed,
    /// Something is past one of the [limits](crate::limits).
    Limit,
    /// The text fits two formats, so one must be named.
    Ambiguous,
}

/// A place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in that line, counted from 1.
    pub column: usize,
    /// The line up to the place. It is cut short if long, and safe to print.
    pub before: String,
    /// The line from the place on, in the same way.
    pub after: String,
}

impl Place {
    /// `index` counts the characters of `text` from 0.
    pub(super) fn new(line: usize, text: &str, index: usize) -> Self {
        const SHOWN: usize = 50;
        let hidden = index.saturating_sub(SHOWN);
        let mut chars = text.chars().skip(hidden);
        let mut before: String = chars.by_ref().take(index - hidden).collect();
        let mut after: String = chars.by_ref().take(SHOWN).collect();
        if hidden > 0 {
            before.insert(0, '…');
        }
        after.extend(chars.next().map(|_| '…'));
        Self { line, column: index + 1, before: printable(&before), after: printable(&after) }
    }

    /// The same place, in a text that begins so many characters into its line.
    pub(super) fn past(self, skipped: usize) -> Self {
        let dots = if skipped == 0 || self.before.starts_with('…') { "" } else { "…" };
        Self { column: self.column + skipped, before: format!("{dots}{}", self.before), ..self }
    }

    /// The line with a caret under the place, unless the line is empty.
    pub fn excerpt(&self) -> Option<String> {
        let (text, start) = (format!("{}{}", self.before, self.after), self.before.len());
        let caret =
            AnnotationKind::Primary.span(start..start + self.after.chars().next().map_or(0, char::len_utf8));
        let snippet = Snippet::source(&text).line_start(self.line).annotation(caret);
        let group = Group::with_level(Level::ERROR).element(snippet);
        (!text.is_empty()).then(|| Renderer::plain().render(&[group]))
    }

    pub(super) fn error(self, message: impl fmt::Display) -> ReadError {
        ReadError { place: Some(Box::new(self)), ..ReadError::new(message) }
    }

    pub(super) fn limit_error(self, message: impl fmt::Display) -> ReadError {
        self.error(message).of_kind(ErrorKind::Limit)
    }

    pub(super) fn size_error(self, error: SizeError) -> ReadError {
        let kind = if error == SizeError::Empty { ErrorKind::Malformed } else { ErrorKind::Limit };
        self.error(error).of_kind(kind)
    }
}

/// Text from a file, such as a level's name, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let safe = |symbol: char| match symbol {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if symbol.is_control() => '\u{fffd}',
        _ => symbol,
    };
    text.chars().map(safe).collect()
}

/// A message of serde's, in the words of the manual. What it quotes of the file stays as it is.
pub(super) fn in_plain_words(message: &str) -> String {
    const OPENINGS: [(&str, &str); 7] = [
        ("invalid type:", "found"),
        ("invalid value:", "found"),
        ("invalid length", "found a list of"),
        ("found sequence", "found a list"),
        ("found map", "found a table"),
        ("found integer", "found the number"),
        ("found floating point", "found the number"),
    ];
    const EXPECTED: [(&str, &str); 5] = [
        ("a sequence", "a list"),
        ("an array of length", "a list of"),
        ("a tuple of size", "a list of"),
        ("a map", "a table"),
        ("a boolean", "true or false"),
    ];
    let reworded = |text: &str, table: &[(&str, &str)]| {
        table.iter().fold(text.to_owned(), |text, (theirs, ours)| match text.strip_prefix(theirs) {
            Some(rest) => format!("{ours}{rest}"),
            None => text,
        })
    };
    match message.rsplit_once(", expected ") {
        Some((found, expected)) => {
            // Rust's names for numbers and types mean nothing to whoever wrote the file.
            let expected = match expected {
                "u8" | "u32" | "u64" | "usize" => "a whole number, 0 or more",
                "i32" | "i64" => "a whole number",
                "f64" => "a number",
                _ if expected.starts_with("struct ") => "a table",
                _ => expected,
            };
            format!("{}, expected {}", reworded(found, &OPENINGS), reworded(expected, &EXPECTED))
        }
        None => reworded(message, &OPENINGS),
    }
}

/// Why a puzzle or an answer could not be read. It prints as `LINE:COLUMN: message`.
///
/// ```
/// # use quarterturn_formats as quarterturn;
/// use quarterturn::Puzzle;
///
/// let error = "3 2\n211\n1?3\n".parse::<Puzzle>().unwrap_err();
/// assert_eq!(error.to_string(), "3:2: expected a digit from 0 to 3, found '?'");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ErrorKind,
    message: String,
    place: Option<Box<Place>>,
    cut_short: Option<Limit>,
    marks: Box<[char]>,
}

impl ReadError {
    #[doc(hidden)]
    pub fn new(message: impl fmt::Display) -> Self {
        Self {
            kind: ErrorKind::Malformed,
            message: printable(&message.to_string()),
            place: None,
            cut_short: None,
            marks: Box::default(),
        }
    }

    #[doc(hidden)]
    pub fn on_line(line: usize, message: impl fmt::Display) -> Self {
        Place::new(line, "", 0).error(message)
    }

    /// An error in a quoted text, placed on the line that quotes it.
    pub(super) fn within(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    pub(super) fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub(super) fn with_note(self, note: Option<impl fmt::Display>) -> Self {
        match note {
            Some(note) => Self { message: format!("{} ({note})", self.message), ..self },
            None => self,
        }
    }

    pub(super) fn with_marks(self, marks: Vec<char>) -> Self {
        Self { marks: marks.into(), ..self }
    }

    /// The marks of bare rows that were refused for want of a [`Legend`](super::Legend).
    pub fn marks(&self) -> &[char] {
        &self.marks
    }

    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What ran out, if reading was given up for want of a [`Budget`](crate::Budget) and not for a fault.
    pub fn cut_short(&self) -> Option<Limit> {
        self.cut_short
    }

    /// What is wrong and what was expected, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where it is wrong.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{}:{}: ", place.line, place.column)?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}

impl From<Limit> for ReadError {
    fn from(limit: Limit) -> Self {
        Self { cut_short: Some(limit), ..Self::new(limit).of_kind(ErrorKind::Limit) }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(format_args!("cannot read: {error}")).of_kind(ErrorKind::Io)
    }
}

/// Why a puzzle could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no way to say something about the puzzle.
    #[error("the {format} format cannot hold {feature}")]
    CannotHold {
        /// The format.
        format: Format,
        /// What it lacks, such as `fragile tiles`.
        feature: String,
    },
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(super) use crate::words::counted;
