//! Solutions drawn in characters.

mod mosaic;
mod pipes;
mod roll;
mod sheet;

use sheet::Ink;

use crate::format::Format;
use crate::{Puzzle, Solution};

/// A board with a longer side would not fit any terminal.
const LONGEST_SIDE: usize = 200;

/// Draws a puzzle for a terminal, solved if a solution is given. `colour` adds ANSI colours, which repeat what
/// the characters already show.
///
/// ```
/// # use quarterturn_draw as quarterturn;
/// use quarterturn::{Puzzle, draw};
///
/// let puzzle: Puzzle = "3x1:2a8".parse()?;
/// let solution = puzzle.solve(&Default::default()).solved();
/// assert_eq!(draw::text(&puzzle, solution.as_ref(), false), "●━━━●\n");
/// # Ok::<(), quarterturn::format::ReadError>(())
/// ```
pub fn text(puzzle: &Puzzle, solution: Option<&Solution>, colour: bool) -> String {
    text_in(Format::Json, puzzle, solution, colour)
}

/// As [`text()`], with the moves in the [letters](Format::letter) of a format.
pub fn text_in(format: Format, puzzle: &Puzzle, solution: Option<&Solution>, colour: bool) -> String {
    let size = puzzle.size();
    if size.width.max(size.height) > LONGEST_SIDE {
        return format!("a {size} board is too large to show: the limit is {LONGEST_SIDE} a side\n");
    }
    let sheet = match (puzzle, solution) {
        (Puzzle::Roll(level), Some(Solution::Roll(solution))) => roll::draw(level, &solution.moves, format),
        (Puzzle::Roll(level), _) => roll::draw(level, &[], format),
        (Puzzle::Plumber(board), Some(Solution::Plumber(solution))) => pipes::solved_plumber(board, solution),

        (Puzzle::Plumber(board), _) => pipes::plumber(board),
        (Puzzle::Net(board), Some(Solution::Net(solution))) => {
            pipes::net(board.with_tiles(solution.tiles.clone()).as_ref().unwrap_or(board), Ink::Water)
        }
        (Puzzle::Net(board), _) => pipes::net(board, Ink::Plain),
    };
    sheet.print(colour)
}
