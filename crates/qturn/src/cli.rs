//! The list of commands.

use std::ffi::OsString;
use std::io::Write;

use clap::{CommandFactory, Parser};

use crate::commands::{
    analyze, check, contest, convert, generate, grade, judge, manual, publish, refine, render, solve, studio,
};
use crate::exit::{Ending, Exit};
use crate::language::Messages;

/// Solve, check, analyse, generate and draw rolling-box and pipe puzzles
///
/// It knows three kinds: roll (tip a box to its goal in the fewest moves), plumber (turn pipes until water
/// crosses the board) and net (turn tiles until all pipes form one network). A file's format is told from its
/// content. Answers go to standard output, and all else to standard error.
#[derive(Parser)]
#[command(name = "qturn", version, after_help = AFTER_HELP, max_term_width = 100)]
enum Command {
    Solve(solve::Arguments),
    Check(check::Arguments),
    Analyze(analyze::Arguments),
    Generate(generate::Arguments),
    Refine(refine::Arguments),
    Convert(convert::Arguments),
    Render(render::Arguments),
    Studio(studio::Arguments),
    Publish(publish::Arguments),
    Contest(contest::Arguments),
    Grade(grade::Arguments),
    #[command(subcommand)]
    Judge(judge::System),
    Messages(Messages),
    Completions(manual::Completions),
    Man(manual::Man),
}

const AFTER_HELP: &str = "\
Examples:
  qturn solve board.txt --show
  qturn generate roll --size 12x8 --with switches | qturn analyze
  qturn studio

Exit status:
  0 answered (unsolvable is an answer), 1 a check or requirement failed,
  2 bad input or usage, 3 a limit left the question undecided";

pub(crate) fn run(arguments: &[OsString]) -> Ending {
    let command = match Command::try_parse_from(arguments) {
        Ok(command) => command,
        Err(error) if error.use_stderr() && arguments.get(1).is_some_and(|word| word == "judge") => {
            return Ok(judge::bad_usage(&error));
        }
        Err(error) if error.use_stderr() => error.exit(),
        // Help and the version, which clap would print without asking whether it could.
        Err(help) => {
            return Ok(help.print().and_then(|()| std::io::stdout().flush()).map(|()| Exit::Answered)?);
        }
    };
    match command {
        Command::Solve(arguments) => arguments.run(),
        Command::Check(arguments) => arguments.run(),
        Command::Analyze(arguments) => arguments.run(),
        Command::Generate(arguments) => arguments.run(),
        Command::Refine(arguments) => arguments.run(),
        Command::Convert(arguments) => arguments.run(),
        Command::Render(arguments) => arguments.run(),
        Command::Studio(arguments) => arguments.run(),
        Command::Publish(arguments) => arguments.run(),
        Command::Contest(arguments) => arguments.run(),
        Command::Grade(arguments) => arguments.run(),
        Command::Judge(system) => system.run(),
        Command::Messages(arguments) => arguments.run(),
        Command::Completions(arguments) => arguments.run(Command::command()),
        Command::Man(arguments) => arguments.run(Command::command()),
    }
}
