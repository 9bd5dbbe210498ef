//! The engine behind the studio's page: one function that takes and returns JSON.
//!
//! The page holds no rules and draws no board. It sends a level and what was done to it, and gets back what to
//! show. Nothing is kept between calls, so any host will do: a server, or a WebAssembly worker.
//!
//! The page's `types.d.ts` lists the requests. They are shaped for drawing a screen: other programs will find
//! the rest of this library handier.

mod advice;
mod draft;
mod edit;
mod files;
mod gallery;
mod generate;
mod play;
mod verdict;

use std::fmt::Display;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::Budget;
use crate::draw::Theme;
use crate::draw::game::Action;
use crate::draw::scene::Scene;
use crate::format::Format;
use crate::grid::{Pos, Size};
use draft::Draft;

/// The longest side of a board in the studio. Past it, a browser could not keep up.
const LONGEST_SIDE: usize = 100;

/// Answers one request of the page. Whatever goes wrong, the answer is JSON: then `{"error": "why"}`.
///
/// ```
/// use quarterturn::{Budget, studio};
///
/// let request = r#"{"ask": "par", "level": {"kind": "roll", "rows": ["S##G"]}}"#;
/// assert!(studio::answer(request, &Budget::default()).contains(r#""best":2"#));
/// ```
pub fn answer(request: &str, budget: &Budget) -> String {
    let request = serde_json::from_str::<Request>(request).map_err(Problem::from);
    request
        .and_then(|request| request.answer(budget))
        .unwrap_or_else(|Problem(error)| json!({ "error": error }))
        .to_string()
}

/// What the page shows in place of an answer.
#[derive(Debug)]
struct Problem(String);

impl<E: Display> From<E> for Problem {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

type Answer = Result<Value, Problem>;

#[derive(Deserialize)]
struct Request {
    #[serde(flatten)]
    question: Question,
    #[serde(default)]
    theme: Theme,
    /// A level file's JSON.
    #[serde(default)]
    level: Value,
    /// What has been played on it.
    #[serde(default)]
    history: Vec<Action>,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Question {
    Gallery,
    Thumbnail,
    Formats,
    Open(files::Opening),
    Export,
    Generate(generate::Wishes),
    Show,
    Step {
        action: Action,
        #[serde(default)]
        backward: bool,
    },
    Describe {
        at: Pos,
    },
    Par,
    Outlook,
    Hint,
    Solution,
    Edit {
        #[serde(default)]
        edits: Vec<edit::Edit>,
    },
    Analyze,
}

impl Request {
    fn answer(self, budget: &Budget) -> Answer {
        let Self { question, theme, level, history } = self;
        let palette = theme.palette();
        match question {
            Question::Gallery => gallery::levels(),
            Question::Thumbnail => Ok(Draft::read(&level)?.thumbnail(palette).into()),
            Question::Formats => Ok(Format::ALL.iter().map(|format| format.name()).collect()),
            Question::Open(opening) => opening.levels(),
            Question::Export => files::export(&level, theme),
            Question::Generate(wishes) => wishes.grant(budget),
            Question::Show => play::show(&draft::puzzle(&level)?, &history, palette),
            Question::Step { action, backward } => {
                play::step(&draft::puzzle(&level)?, &history, &action, backward, palette)
            }
            Question::Describe { at } => play::describe(&level, &history, at),
            Question::Par => Ok(advice::par(&draft::puzzle(&level)?, budget)),
            Question::Outlook => advice::outlook(&draft::puzzle(&level)?, &history, budget),
            Question::Hint => advice::hint(&draft::puzzle(&level)?, &history, palette, budget),
            Question::Solution => advice::solution(&draft::puzzle(&level)?, &history, budget),
            Question::Edit { edits } => edit::apply(&level, &edits, palette),
            Question::Analyze => Ok(verdict::verdict(&draft::puzzle(&level)?, palette, budget)),
        }
    }
}

fn check_size(size: Size) -> Result<(), Problem> {
    match (size.cells(), size.width.max(size.height)) {
        (0, _) => Err("the board is empty: expected at least one row and one column".into()),
        (_, ..=LONGEST_SIDE) => Ok(()),
        _ => Err(format!("a {size} board is past the studio's limit of {LONGEST_SIDE} a side").into()),
    }
}

/// All that the page needs to show a scene and to tell which cell a pointer is over.
fn board(scene: &dyn Scene) -> Value {
    json!({ "bounds": scene.bounds(), "layout": scene.layout(), "sprites": scene.sprites_at_rest() })
}
