//! A solution in the dialect of its puzzle's format.

use std::io::{self, Write};

use super::moves;
use crate::format::{Entry, Format, glyphs, hexapipes, tatham};
use crate::{Outcome, Puzzle, Solution};

/// How the cells of a plumber path are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Brackets {
    /// `(1,1) (1,2)`.
    #[default]
    Plain,
    /// `（1,1）（1,2）`, as in the original problem.
    Wide,
}

/// How a format says that there is no solution.
pub(super) fn word_for_unsolvable(format: Format) -> &'static str {
    match format {
        Format::S33 => "Nem megoldhato",
        Format::Poj | Format::PipeRotation => "Impossible",
        Format::P4003 => "-1",
        Format::CfPipes => "NO",
        _ => "impossible",
    }
}

/// Writes the plain answer to a puzzle, in the dialect of the format that it came in, and a line ending.
/// In every dialect a search that was cut short is `undecided`. For `p4003` the solution must be one with the
/// fewest turns, which [`Solving`](crate::Solving) sees to.
///
/// ```
/// # use quarterturn_formats as quarterturn;
/// use quarterturn::format::{Brackets, Entry, write_answer};
///
/// let entry: Entry = "4 1\n2113\n".parse()?;
/// let mut out = Vec::new();
/// write_answer(&mut out, &entry, &entry.puzzle.solve(&Default::default()), Brackets::Plain)?;
/// assert_eq!(out, b"JJ\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_answer(
    mut out: impl Write,
    entry: &Entry,
    outcome: &Outcome<Solution>,
    brackets: Brackets,
) -> io::Result<()> {
    let solution = match outcome {
        Outcome::Solved(solution) => solution,
        Outcome::Unsolvable => return writeln!(out, "{}", word_for_unsolvable(entry.format)),
        Outcome::Undecided(_) => return writeln!(out, "undecided"),
    };
    match (solution, entry.format, &entry.puzzle) {
        (Solution::Roll(solution), Format::Poj, _) => writeln!(out, "{}", solution.length()),
        (Solution::Roll(solution), format, _) => moves::write(&mut out, &solution.moves, format),
        (Solution::Plumber(_), Format::CfPipes, _) => writeln!(out, "YES"),
        (Solution::Plumber(solution), ..) if brackets == Brackets::Wide => writeln!(out, "{solution:#}"),
        (Solution::Plumber(solution), ..) => writeln!(out, "{solution}"),
        (Solution::Net(solution), format, Puzzle::Net(board)) => match format {
            Format::P4003 => writeln!(out, "{}", solution.cost(board)),
            Format::PipeRotation => writeln!(out, "Possible"),
            Format::Tatham => tatham::write_id(&mut out, board, &solution.tiles),
            Format::Hexapipes => hexapipes::write_tiles(&mut out, board, &solution.tiles),
            _ => {
                // Spaces alone would be no answer at all.
                let hole = if solution.tiles.iter().all(|&mask| mask == 0) { '.' } else { ' ' };
                glyphs::rows(board, &solution.tiles, hole).try_for_each(|row| writeln!(out, "{row}"))
            }
        },
        (Solution::Net(_), ..) => {
            Err(io::Error::new(io::ErrorKind::InvalidInput, "the solution is of another puzzle"))
        }
    }
}
