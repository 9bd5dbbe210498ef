//! Solutions drawn in characters.

mod pipes;
mod roll;

use crate::{Puzzle, Solution};

/// A board with a longer side would not fit any terminal.
const LONGEST_SIDE: usize = 200;
const PAGE_WIDTH: usize = 100;

/// Draws a puzzle for a terminal, solved if a solution is given. `colour` adds ANSI colours, which repeat what
/// the characters already show.
///
/// ```
/// use quarterturn::{Puzzle, draw};
///
/// let puzzle: Puzzle = "3x1:2a8".parse()?;
/// let solution = puzzle.solve(&Default::default()).solved();
/// assert_eq!(draw::text(&puzzle, solution.as_ref(), false), "●━━━●\n");
/// # Ok::<(), quarterturn::format::ReadError>(())
/// ```
pub fn text(puzzle: &Puzzle, solution: Option<&Solution>, colour: bool) -> String {
    let size = puzzle.size();
    if size.width.max(size.height) > LONGEST_SIDE {
        return format!("a {size} board is too large to show: the limit is {LONGEST_SIDE} a side\n");
    }
    let sheet = match (puzzle, solution) {
        (Puzzle::Roll(level), Some(Solution::Roll(solution))) => roll::draw(level, &solution.moves),
        (Puzzle::Roll(level), _) => roll::draw(level, &[]),
        (Puzzle::Plumber(board), Some(Solution::Plumber(solution))) => pipes::solved_plumber(board, solution),

        (Puzzle::Plumber(board), _) => pipes::plumber(board),
        (Puzzle::Net(board), Some(Solution::Net(solution))) => {
            pipes::net(board.with_tiles(solution.tiles.clone()).as_ref().unwrap_or(board), Ink::Water)
        }
        (Puzzle::Net(board), _) => pipes::net(board, Ink::Plain),
    };
    sheet.print(colour)
}

/// The values are ANSI codes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ink {
    Plain = 0,
    Bold = 1,
    Faint = 2,
    Warning = 31,
    Green = 32,
    Route = 33,
    Device = 35,
    Water = 36,
}

/// Characters on a grid that grows as it is written to.
#[derive(Default)]
struct Sheet(Vec<Vec<(char, Ink)>>);

impl Sheet {
    fn put(&mut self, row: usize, col: usize, symbol: char, ink: Ink) {
        self.0.resize(self.0.len().max(row + 1), Vec::new());
        let line = &mut self.0[row];
        line.resize(line.len().max(col + 1), (' ', Ink::Plain));
        line[col] = (symbol, ink);
    }

    fn write(&mut self, row: usize, col: usize, text: &str, ink: Ink) {
        text.chars().zip(col..).for_each(|(symbol, col)| self.put(row, col, symbol, ink));
    }

    /// Writes words from a place on, in as many lines as it takes to keep within `width`.
    fn write_wrapped(
        &mut self,
        mut row: usize,
        left: usize,
        width: usize,
        words: impl Iterator<Item = String>,
    ) {
        let mut col = 0;
        for word in words {
            if col > 0 && col + word.len() > width {
                (row, col) = (row + 1, 0);
            }
            self.write(row, left + col, &word, Ink::Bold);
            col += word.len() + 1;
        }
    }

    fn print(&self, colour: bool) -> String {
        let mut text = String::new();
        for line in &self.0 {
            let end = line.iter().rposition(|&(symbol, _)| symbol != ' ').map_or(0, |last| last + 1);
            for run in line[..end].chunk_by(|a, b| a.1 == b.1) {
                let (ink, symbols) = (run[0].1, run.iter().map(|&(symbol, _)| symbol).collect::<String>());
                text += &if colour && ink != Ink::Plain {
                    format!("\x1b[{}m{symbols}\x1b[0m", ink as u8)
                } else {
                    symbols
                };
            }
            text.push('\n');
        }
        text
    }
}
