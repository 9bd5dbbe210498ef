//! The engine of a published game. All that cannot be reached from here is left out of it: the formats, the
//! generators, the analysis and Fluent.

use serde::Deserialize;

use super::level::{AboutGame, AboutLevel, Context, Level};
use super::phrases::Phrasebook;
use super::play::{AboutCell, Stepping};
use super::problem::Reply;
use super::{advice, board, hint, play};
use crate::Budget;
use crate::draw::style::Palette;
use crate::format::{LevelFile, Look};
use crate::grid::Pos;
use crate::play::{Action, Snapshot};

/// One type for every question, since each costs its own code to read. Its level was checked when it was published.
#[derive(Deserialize)]
struct Question {
    ask: String,
    theme: Look,
    words: Phrasebook,
    level: LevelFile,
    from: Option<Snapshot>,
    #[serde(default)]
    history: Vec<Action>,
    action: Option<Action>,
    #[serde(default)]
    backward: bool,
    #[serde(default)]
    at: Pos,
}

/// As [`answer`](super::answer), for the questions of play alone. Each brings its `theme` and its `words`.
#[doc(hidden)]
pub fn answer_in_game(request: &str, budget: &Budget) -> String {
    respond(request, budget).unwrap_or_else(|problem| serde_json::to_string(&problem).unwrap_or_default())
}

fn respond(request: &str, budget: &Budget) -> Reply<String> {
    let Question { ask, theme, words, level, from, history, action, backward, at } =
        serde_json::from_str(request)?;
    let (level, palette) = (Level(level), &Palette::with(&theme));
    let context = &Context { budget: &budget.started(), theme: theme.base, palette, words: &words };
    Ok(match (&ask[..], action) {
        ("thumbnail", _) => serde_json::to_string(&board::thumbnail(AboutLevel { level }, context)?),
        ("show", _) => serde_json::to_string(&play::show(AboutGame { level, from, history }, context)?),
        ("step", Some(action)) => {
            serde_json::to_string(&play::step(Stepping { level, from, history, action, backward }, context)?)
        }
        ("describe", _) => {
            serde_json::to_string(&play::describe(AboutCell { level, from, history, at }, context)?)
        }
        ("outlook", _) => {
            serde_json::to_string(&advice::outlook(AboutGame { level, from, history }, context)?)
        }
        ("hint", _) => serde_json::to_string(&hint::hint(AboutGame { level, from, history }, context)?),
        ("mistakes", _) => {
            serde_json::to_string(&hint::mistakes(AboutGame { level, from, history }, context)?)
        }
        _ => return Err(format!("a game has no question {ask:?}").into()),
    }?)
}
