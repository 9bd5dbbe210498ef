//! How a command ends, and what it says on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use quarterturn::Limit;
use quarterturn::format::{Place, ReadError};

/// From best to worst: a run over many puzzles ends as its worst did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    Answered,
    Undecided,
    Failed,
    BadInput,
    /// A judge's own codes.
    Code(u8),
}

#[derive(Clone, Debug)]
pub(crate) enum Failure {
    /// Bad input or usage, or output that could not be written.
    Message(String),
    /// A puzzle could not be read within the time limit.
    OutOfTime(String),
    /// The reader of our output has seen enough.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    /// `FILE:LINE:COLUMN: message`, then the line with a caret under the place.
    pub(crate) fn in_file(file: &str, error: &ReadError) -> Self {
        let gap = if error.place().is_some() { "" } else { " " };
        let excerpt = error.place().and_then(Place::excerpt).map(|excerpt| format!("\n{excerpt}"));
        Self::Message(format!("{file}:{gap}{error}{}", excerpt.unwrap_or_default()))
    }

    pub(crate) fn report(self) -> Exit {
        match self {
            Self::Message(message) => {
                say("error", AnsiColor::Red, message);
                Exit::BadInput
            }
            Self::OutOfTime(message) => {
                say("error", AnsiColor::Red, message);
                Exit::Undecided
            }
            Self::ClosedPipe => Exit::Answered,
        }
    }
}

impl From<Failure> for quarterturn::api::Problem {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Message(message) | Failure::OutOfTime(message) => message.into(),
            Failure::ClosedPipe => "the file was closed".into(),
        }
    }
}

/// Only writing raises bare I/O errors: the library wraps those of reading.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<quarterturn::format::WriteError> for Failure {
    fn from(error: quarterturn::format::WriteError) -> Self {
        match error {
            quarterturn::format::WriteError::Io(error) => error.into(),
            refusal => Self::new(refusal),
        }
    }
}

pub(crate) type Ending = Result<Exit, Failure>;

pub(crate) fn code_of(ending: Ending) -> u8 {
    match ending.unwrap_or_else(Failure::report) {
        Exit::Answered => 0,
        Exit::Failed => 1,
        Exit::BadInput => 2,
        Exit::Undecided => 3,
        Exit::Code(code) => code,
    }
}

pub(crate) fn say(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // With standard error gone there is nobody to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

pub(crate) fn note(message: impl Display) {
    say("note", AnsiColor::Yellow, message);
}

/// The limit, and the flag that raises it.
pub(crate) fn advice(limit: Limit) -> String {
    match limit {
        Limit::Time => format!("{limit}; raise --time-limit, or lift it with 0"),
        Limit::Memory => format!("{limit}; raise --memory-limit"),
        _ => limit.to_string(),
    }
}

/// `1 move`, `2 moves`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
