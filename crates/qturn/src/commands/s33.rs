//! `s33 IN OUT`. Its two arguments need no parser, and at the contest's size start-up is most of the time.

use std::io::Write;
use std::path::Path;

use quarterturn::api::Reading;
use quarterturn::format::{Brackets, Format, write_answer};
use quarterturn::{Budget, Outcome};

use crate::exit::{Ending, Exit, Failure, note};
use crate::input::Input;
use crate::output::Output;

const USAGE: &str = "Usage: s33 IN OUT";
const HELP: &str = "\
Solves KöMaL S.33: the fewest rolls that take a 2x1x1 box from its start to its goal.

IN holds the width and the height, then rows of digits: 0 void, 1 floor, 2 start, 3 goal.
OUT gets the rolls (J right, B left, F up, L down), or `Nem megoldhato`. Either may be `-`.

Example:
  s33 palya.be palya.ki";

pub(crate) fn run() -> Ending {
    let say = |text: &str| Ok(writeln!(std::io::stdout(), "{text}").map(|()| Exit::Answered)?);
    match &std::env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [flag] if flag == "--help" || flag == "-h" => say(&format!("{USAGE}\n\n{HELP}")),
        [flag] if flag == "--version" || flag == "-V" => say(concat!("s33 ", env!("CARGO_PKG_VERSION"))),
        [from, to] => solve(&Input::new(Some(Path::new(from))), Path::new(to)),
        _ => Err(Failure::new(format_args!("expected an input and an output file\n{USAGE}"))),
    }
}

fn solve(input: &Input, to: &Path) -> Ending {
    let mut reading = Reading::default();
    reading.format = Some(Format::S33);
    let puzzles = input.puzzles(&reading, None)?;
    let mut out = Output::open(Some(to), std::slice::from_ref(input))?;
    for entry in puzzles {
        let entry = entry?;
        // The search is linear in the board, so it needs no time limit.
        let outcome = entry.puzzle.solve(&Budget::default().with_time(None));
        if let Outcome::Undecided(limit) = outcome {
            note(limit);
            return Ok(Exit::Undecided);
        }
        write_answer(&mut out, &entry, &outcome, Brackets::Plain)?;
    }
    out.commit().map(|()| Exit::Answered)
}
