//! Drawings for paper: from above, black on white, and with no water or warning to give the answer away.

pub(super) mod key;
pub(super) mod pipes;
pub(super) mod plates;
mod roll;
pub(super) mod signs;

pub(super) use key::with_key;
pub(super) use roll::route;

use super::lettering::can_spell;
use super::sheet::{DrawError, played};
use super::svg::{Bounds, Colour};
use crate::language::Language;
use crate::play::Game;
use crate::roll::{Position, Sketch};
use crate::{Puzzle, Solution};

const INK: Colour = Colour(0);
/// Dark enough to survive a photocopier, and light enough for a pencil to show over it.
const FAINT: Colour = Colour(0xb0b0b0);
const SHADE: Colour = Colour(0xd6d6d6);

/// What a drawing covers, and its SVG.
pub(super) type Drawing = (Bounds, String);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// To be looked at.
    Picture,
    /// To be drawn on, so pipes that can turn are faint. A route is printed small, so its numbers are large.
    Book,
}

pub(super) fn drawing(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    purpose: Purpose,
    language: &Language,
) -> Result<Drawing, DrawError> {
    let is_faint = purpose == Purpose::Book && solution.is_none();
    Ok(match (played(puzzle, solution)?, solution) {
        (Game::Roll(end), _) => {
            let (level, moves) = match solution {
                Some(Solution::Roll(solution)) => (end.level(), &solution.moves[..]),
                _ => (end.level(), &[][..]),
            };
            let sketch = Sketch::of(level);
            let (bounds, plan) = roll::plan(
                &sketch,
                Position::start(level).state(),
                [&word("start", language), &word("goal", language)],
            );
            (bounds, plan + &roll::route(level, moves, purpose))
        }
        (Game::Plumber(board), Some(Solution::Plumber(solution))) => {
            let path = std::collections::HashSet::<_>::from_iter(&solution.path);
            let plates = plates::of_plumber(&board);
            pipes::draw(&plates, language, |index| !path.contains(&board.size().pos(index)))
        }
        (Game::Plumber(board), _) => {
            let plates = plates::of_plumber(&board);
            pipes::draw(&plates, language, |index| is_faint && !plates[index].is_locked)
        }
        (Game::Net(board), _) => {
            let plates = plates::of_net(&board);
            pipes::draw(&plates, language, |index| is_faint && !plates[index].is_locked)
        }
    })
}

/// One that is drawn within the picture.
fn word(id: &str, language: &Language) -> String {
    let id = format!("picture-{id}");
    Some(language.text(&id).to_uppercase())
        .filter(|word| can_spell(word))
        .unwrap_or_else(|| Language::default().text(&id))
}

/// A moment of play, in the same frame for every moment.
pub(super) fn moment(game: &Game<'_>, language: &Language) -> Drawing {
    match game {
        Game::Roll(position) => {
            roll::plan(&Sketch::during(position), position.state(), ["", &word("goal", language)])
        }
        Game::Plumber(board) => pipes::draw(&plates::of_plumber(board), language, |_| false),
        Game::Net(board) => pipes::draw(&plates::of_net(board), language, |_| false),
    }
}
