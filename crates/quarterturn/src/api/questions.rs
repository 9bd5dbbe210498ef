//! Every request that the engine takes: the studio's questions, and the functions of Python and JavaScript.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::call::{self, Call};
use super::level::{AboutGame, AboutLevel, Context, Nothing};
use super::phrases::Phrasebook;
use super::problem::{Problem, Reply};
use super::{advice, board, edit, files, gallery, generate, hint, improve, pack, play, publish, verdict};
use crate::draw::style::Palette;
use crate::format::{LevelFile, Look, Pack, complaint};
use crate::play::Action;
use crate::{Budget, Workers};

/// The keys that a request has beside its own.
#[derive(Deserialize)]
struct Envelope {
    ask: Option<String>,
    call: Option<String>,
    #[serde(default)]
    theme: Look,
}

macro_rules! requests {
    (
        functions { $($called:ident,)* }
        questions { $($name:literal: $request:ty => $reply:ty, $function:path;)* }
    ) => {
        /// Answers a request in JSON.
        ///
        /// One with `call` runs a function on `puzzles`, with `options` and for `check` with `answers`, and gives a
        /// list. The options set the budget's limits, and `many` allows more puzzles than one. The functions are:
        $(#[doc = concat!("- `", stringify!($called), "`")])*
        ///
        /// One with `ask` is a question of the studio's page.
        ///
        /// ```
        /// use quarterturn::{Budget, api};
        ///
        /// let request = r#"{"call": "solve", "puzzles": ["4 1\n2113"], "options": {"time_limit": 5}}"#;
        /// assert!(api::respond(request, &Budget::default(), &())?.contains(r#""moves":"RR""#));
        /// # Ok::<(), api::Problem>(())
        /// ```
        pub fn respond(request: &str, budget: &Budget, workers: &impl Workers) -> Result<String, Problem> {
            let Envelope { ask, call, theme } = parse(request)?;
            let (palette, words) = (&Palette::with(&theme), Phrasebook::english());
            let context = &Context { budget: &budget.started(), theme: theme.base, palette, words };
            match (ask.as_deref(), call.as_deref()) {
                $((Some($name), _) => {
                    Ok(serde_json::to_string::<$reply>(&$function(parse::<$request>(request)?, context)?)?)
                })*
                $((None, Some(stringify!($called))) => {
                    Ok(format!("[{}]", call::$called(&Call::parse(request)?, budget.clone(), workers)?.join(",")))
                })*
                (Some(name), _) => Err(format!("there is no question {name:?}").into()),
                (_, Some(name)) => Err(format!("there is no function {name:?}").into()),
                _ => Err("missing field `ask` or `call`".into()),
            }
        }

        /// Every request and reply, as a TypeScript declaration file.
        #[cfg(feature = "typescript")]
        pub fn declarations() -> String {
            let mut declarations = super::declarations::Declarations::new();
            $(declarations.add::<$request, $reply>($name);)*
            declarations.finish()
        }
    };
}

requests! {
    functions { solve, analyze, check, convert, generate, prompt, refine, }
    questions {
        "gallery": Nothing => Vec<gallery::Card>, gallery::cards;
        "thumbnail": AboutLevel => String, board::thumbnail;
        "formats": Nothing => Vec<&str>, files::formats;
        "open": files::Opening => Vec<LevelFile>, files::open;
        "export": AboutLevel => Vec<files::Export>, files::export;
        "openPack": files::Opening => Option<Pack>, pack::open;
        "exportPack": pack::AboutPack => Vec<files::Export>, pack::export;
        "presentation": publish::AboutLanguage => publish::Presentation, publish::presentation;
        "publish": publish::Publishing => publish::Publication, publish::publish;
        "promises": Nothing => Vec<quarterturn_design::Declaration>, generate::promises;
        "generate": generate::Generating => LevelFile, generate::generate;
        "blankNet": generate::Generating => LevelFile, generate::blank_net;
        "show": AboutGame => play::Shown, play::show;
        "step": play::Stepping => play::Step, play::step;
        "describe": play::AboutCell => String, play::describe;
        "par": AboutLevel => advice::Par, advice::par;
        "outlook": AboutGame => advice::Outlook, advice::outlook;
        "solution": AboutGame => Vec<Action>, advice::solution;
        "hint": AboutGame => hint::Hint, hint::hint;
        "mistakes": AboutGame => hint::Hint, hint::mistakes;
        "tiles": AboutLevel => edit::palette::Palette, edit::palette::tiles;
        "edit": edit::Editing => edit::Edited, edit::edit;
        "analyze": AboutLevel => verdict::Verdict, verdict::analyze;
        "whatIf": AboutLevel => String, improve::what_if;
        "refine": improve::Asking => Vec<improve::Suggestion>, improve::refine;
    }
}

/// [`respond`] on one thread, for a host that passes only text on: what goes wrong is `{"error": "why"}`.
#[doc(hidden)]
pub fn answer(request: &str, budget: &Budget) -> String {
    respond(request, budget, &())
        .unwrap_or_else(|problem| serde_json::to_string(&problem).unwrap_or_default())
}

impl Call<'_> {
    #[doc(hidden)]
    #[deprecated = "use `api::respond`"]
    pub fn run(&self, budget: Budget, workers: &impl Workers) -> Result<String, Problem> {
        respond(self.request, &budget, workers)
    }
}

fn parse<T: DeserializeOwned>(request: &str) -> Reply<T> {
    serde_json::from_str(request).map_err(|error| complaint(&error).into())
}
