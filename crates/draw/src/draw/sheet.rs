//! What stills and animations share: their limits, their errors, and the mapping of a scene to pixels.

use super::book;
use super::style::Style;
use super::svg::{Bounds, CELL, Point};
use crate::grid::Size;
use crate::play::{Action, Game, script};
use crate::{Puzzle, Solution};

/// The largest board that is drawn tile by tile.
const MOST_CELLS: usize = 128 * 128;
const LONGEST_SIDE: usize = 256;

/// An SVG file. It refers to no font and no other file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// The whole file.
    pub svg: String,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Whether the board was too large to draw tile by tile, so that this is a map of it.
    pub is_overview: bool,
}

/// Why there is no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DrawError {
    /// A board of this size cannot be drawn tile by tile.
    #[error(
        "a {0} board is too large to draw tile by tile: the limit is {MOST_CELLS} cells, and {LONGEST_SIDE} a side"
    )]
    TooLarge(Size),
    /// The puzzles of a contact sheet have more cells than this.
    #[error("the puzzles together are past the limit of {0} cells for one sheet")]
    Crowded(usize),
    /// A solution with this many steps would need too many frames.
    #[error("a solution of {0} steps is past the limit of what can be animated on this board")]
    TooLong(usize),
    /// The solution is that of another puzzle.
    #[error("the solution does not solve this puzzle")]
    WrongSolution,
    /// A book would have too many puzzles, or too many cells.
    #[error(
        "the book is past the limit of {} puzzles, or of {} cells in all",
        book::MOST_PUZZLES,
        book::MOST_CELLS
    )]
    TooThick,
}

pub(super) fn has_room_for_detail(size: Size) -> bool {
    size.cells() <= MOST_CELLS && size.width.max(size.height) <= LONGEST_SIDE
}

/// The actions of a solution that is known to win, with turns bunched into at most `most_turns` of them.
pub(super) fn checked_actions(
    game: &Game<'_>,
    solution: &Solution,
    most_turns: usize,
) -> Result<Vec<Action>, DrawError> {
    let actions =
        script::bunched(script::actions(game, solution).ok_or(DrawError::WrongSolution)?, most_turns);
    let mut game = game.clone();
    let wins = actions.iter().all(|action| game.play(action).is_ok()) && game.is_won();
    if wins { Ok(actions) } else { Err(DrawError::WrongSolution) }
}

/// The game at its start, or with a solution at its end.
pub(super) fn played<'a>(puzzle: &'a Puzzle, solution: Option<&Solution>) -> Result<Game<'a>, DrawError> {
    let start = Game::start(puzzle);
    let Some(solution) = solution else { return Ok(start) };
    Game::after(puzzle, &checked_actions(&start, solution, 1)?).map_err(|_| DrawError::WrongSolution)
}

/// How a scene's units map to whole pixels.
pub(super) struct Sheet {
    origin: Point,
    /// Pixels a unit.
    scale: f64,
    pub pixels: [u32; 2],
}

impl Sheet {
    pub fn around(bounds: Bounds, style: &Style, most_pixels: f64) -> Self {
        let Point(across, down) = bounds.extent();
        let scale = (f64::from(style.cell.max(1)) / CELL).min(most_pixels / across.max(down));
        Self {
            origin: bounds.min,
            scale,
            pixels: [across, down].map(|side| (side * scale).round().max(1.0) as u32),
        }
    }

    /// The first pixel and the extent of the least patch that covers `bounds`. It is never empty.
    pub fn patch(&self, bounds: Bounds) -> ([u32; 2], [u32; 2]) {
        let [min, max] = [bounds.min, bounds.max].map(|point| (point - self.origin) * self.scale);
        let span = |from: f64, to: f64, side: u32| {
            let first = (from as u32).min(side - 1);
            (first, (to.ceil() as u32).clamp(first + 1, side) - first)
        };
        let ((left, width), (top, height)) =
            (span(min.0, max.0, self.pixels[0]), span(min.1, max.1, self.pixels[1]));
        ([left, top], [width, height])
    }

    pub fn view(&self, corner: [u32; 2], extent: [u32; 2]) -> Bounds {
        let [corner, extent] = [corner, extent].map(|[x, y]| Point(x.into(), y.into()) * (1.0 / self.scale));
        Bounds { min: self.origin + corner, max: self.origin + corner + extent }
    }
}
