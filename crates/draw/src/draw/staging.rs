//! The scene that shows a game of any kind.

use super::scene::Scene;
use super::style::Palette;
use super::{pipes, roll};
use crate::play::{Action, Game};

pub fn still(game: &Game<'_>, palette: &Palette) -> Box<dyn Scene> {
    between(game, &Action::Turns(Vec::new()), game, palette)
}

/// The motion by which `action` leads from one moment to the next. If it was refused, the two are the same.
pub fn between(before: &Game<'_>, action: &Action, after: &Game<'_>, palette: &Palette) -> Box<dyn Scene> {
    let (letter, turns) = match action {
        Action::Move(letter) => (Some(*letter), &[][..]),
        _ => (None, action.turns()),
    };
    match (before, after) {
        (Game::Roll(before), Game::Roll(after)) => {
            Box::new(roll::Stage::between(before, letter, after, palette))
        }
        _ => Box::new(pipes::Stage::between(before, turns, after, palette)),
    }
}
