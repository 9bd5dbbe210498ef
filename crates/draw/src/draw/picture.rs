//! One still picture of a puzzle.

use super::overview::overview;
use super::scene::Scene;
use super::sheet::{DrawError, Picture, Sheet, has_room_for_detail, played};
use super::style::{Manner, Style};
use super::svg::{Bounds, document};
use super::{pencil, roll, staging};
use crate::play::Game;
use crate::roll::{Position, Sketch};
use crate::{Puzzle, Solution};

const MOST_PIXELS: f64 = 4096.0;

/// Draws a puzzle. With a solution, a roll level shows the route, a long one in stretches, and a pipe puzzle is solved.
///
/// No side is longer than 4096 pixels. A huge roll level or plumber board gets an overview; a huge net, an error.
///
/// ```
/// # use quarterturn_draw as quarterturn;
/// use quarterturn::{Puzzle, draw};
///
/// let puzzle: Puzzle = "4 1\n2113\n".parse()?;
/// let solution = puzzle.solve(&Default::default()).solved();
/// let picture = draw::picture(&puzzle, solution.as_ref(), &draw::Style::default())?;
/// assert!(picture.svg.starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn picture(puzzle: &Puzzle, solution: Option<&Solution>, style: &Style) -> Result<Picture, DrawError> {
    if !has_room_for_detail(puzzle.size()) {
        return overview(puzzle, solution, style);
    }
    let whole = detail(puzzle, solution, style)?;
    let (bounds, content) = match (puzzle, solution) {
        (Puzzle::Roll(level), _) if style.manner == Manner::Pencil => {
            pencil::with_key(level, whole, &style.language)
        }
        (Puzzle::Roll(level), Some(Solution::Roll(solution))) => {
            roll::in_stretches(level, &solution.moves, style.palette()).unwrap_or(whole)
        }
        _ => whole,
    };
    Ok(framed(bounds, &content, style))
}

/// Draws a moment of play on a roll level, in the same frame for every moment.
pub fn moment(position: &Position<'_>, style: &Style) -> Result<Picture, DrawError> {
    let size = position.level().size();
    if !has_room_for_detail(size) {
        return Err(DrawError::TooLarge(size));
    }
    let game = Game::Roll(position.clone());
    if style.manner == Manner::Pencil {
        let (bounds, content) = pencil::moment(&game, &style.language);
        return Ok(framed(bounds, &content, style));
    }
    let scene = staging::still(&game, style.palette());
    Ok(framed(scene.bounds(), &scene.sprites_at_rest().concat(), style))
}

pub(super) fn framed(bounds: Bounds, content: &str, style: &Style) -> Picture {
    let sheet = Sheet::around(bounds, style, MOST_PIXELS);
    let (view, paper) = (sheet.view([0, 0], sheet.pixels), style.palette().paper);
    let svg = document(view, sheet.pixels, paper, style.title.as_deref(), content);
    Picture { svg, width: sheet.pixels[0], height: sheet.pixels[1], is_overview: false }
}

/// A puzzle tile by tile, and what that covers.
pub(super) fn detail(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    style: &Style,
) -> Result<(Bounds, String), DrawError> {
    if style.manner == Manner::Pencil {
        return pencil::drawing(puzzle, solution, pencil::Purpose::Picture, &style.language);
    }
    let (game, palette) = (played(puzzle, solution)?, style.palette());
    let (scene, route): (Box<dyn Scene>, _) = match (puzzle, solution) {
        (Puzzle::Roll(level), Some(Solution::Roll(solution))) => (
            Box::new(roll::Stage::plan(Sketch::of(level), palette)),
            roll::route(level, &solution.moves, palette),
        ),
        (Puzzle::Roll(level), _) => {
            (Box::new(roll::Stage::portrait(Sketch::of(level), palette)), String::new())
        }
        _ => (staging::still(&game, palette), String::new()),
    };
    Ok((scene.bounds(), scene.sprites_at_rest().concat() + &route))
}
