//! A pack as a game: all that its page needs to know.

use std::collections::BTreeMap;

use quarterturn_design::instructions::{self, Subject};
use serde::{Deserialize, Serialize};

use super::advice::par;
use super::level::{AboutLevel, Context, Level};
use super::pack::{SentPack, check_filled};
use super::phrases::{Phrasebook, say};
use super::problem::{Problem, Reply};
use crate::draw::Theme;
use crate::draw::style::Palette;
use crate::format::{LevelFile, Look, Pack, Part, Spoken, Status, printable};
use crate::roll::Tile;
use crate::{Budget, Language};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct AboutLanguage {
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    language: Option<Spoken>,
}

/// What the page around a board needs of a theme and a language.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Presentation {
    themes: Vec<Theme>,
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, string>"))]
    colours: Colours,
    words: Phrasebook,
}

type Colours = BTreeMap<Part, String>;

fn colours(mut palette: Palette) -> Colours {
    Part::ALL.iter().map(|&part| (part, palette.part(part).to_string())).collect()
}

pub(super) fn presentation(about: AboutLanguage, context: &Context<'_>) -> Reply<Presentation> {
    let words =
        about.language.map_or_else(|| context.words.clone(), |Spoken(language)| Phrasebook::of(&language));
    Ok(Presentation { themes: Theme::ALL.to_vec(), colours: colours(*context.palette), words })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Publishing {
    pack: SentPack,
    /// Whether players may ask for hints, as they may by default.
    #[cfg_attr(feature = "typescript", ts(optional))]
    hints: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Publication {
    #[serde(flatten)]
    edition: Edition,
    /// The title and the edition, to take the place of `<!-- edition -->` in a game's page.
    html: String,
}

/// All that a published game holds. It leaves `meta` out, which is the designer's own.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Edition {
    name: Option<String>,
    author: Option<String>,
    note: Option<String>,
    hints: bool,
    /// How many unwon levels are open at a time, if not all.
    unlock: Option<usize>,
    /// With none it is light or dark, as each player likes.
    theme: Option<Look>,
    /// Those of the theme; or of the light one, and then of the dark.
    #[cfg_attr(feature = "typescript", ts(type = "Array<Record<string, string>>"))]
    colours: Vec<Colours>,
    language: String,
    words: Phrasebook,
    /// Each rule that some level has.
    rules: Vec<String>,
    stages: Vec<Playable>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Playable {
    level: LevelFile,
    /// The fewest moves or turns that are known to win.
    best: usize,
    /// Its rules, by their places in the edition's.
    rules: Vec<usize>,
}

pub(super) fn publish(
    Publishing { pack: SentPack(pack), hints }: Publishing,
    context: &Context<'_>,
) -> Reply<Publication> {
    publication(pack, None, hints.unwrap_or(true), context)
}

/// A game's file, from the page that `web/build` makes. A `language` takes the place of the pack's.
#[doc(hidden)]
pub fn game(
    page: &str,
    pack: &Pack,
    language: Option<Language>,
    hints: bool,
    budget: &Budget,
) -> Result<String, Problem> {
    let context = Context {
        budget,
        theme: Theme::Light,
        palette: Palette::of(Theme::Light),
        words: Phrasebook::english(),
    };
    let (head, rest) =
        page.split_once("<!-- edition -->").ok_or("the game's page has no place for its levels")?;
    Ok([head, &publication(pack.clone(), language, hints, &context)?.html, rest].concat())
}

/// Refuses a pack with a level that is not proved to be a puzzle that can be won.
fn publication(
    pack: Pack,
    language: Option<Language>,
    hints: bool,
    context: &Context<'_>,
) -> Reply<Publication> {
    check_filled(&pack)?;
    let language = language.or(pack.language.map(|Spoken(language)| language)).unwrap_or_default();
    let (mut stages, mut rules, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for (level, number) in pack.levels.into_iter().zip(1..) {
        let name = level.name.as_ref().map(|name| format!(" “{}”", printable(name))).unwrap_or_default();
        // Each level has the whole time limit.
        let context =
            Context { budget: &context.budget.clone().with_time(context.budget.time()), ..*context };
        match playable(Level(level), &language, &mut rules, &context) {
            Ok(stage) => stages.push(stage),
            Err(fault) => faults.push(format!("level {number}{name} {fault}")),
        }
    }
    if !faults.is_empty() {
        return Err(format!("the pack cannot be published: {}", faults.join("; ")).into());
    }
    let looks = pack.theme.clone().map_or(vec![Theme::Light.into(), Theme::Dark.into()], |look| vec![look]);
    let edition = Edition {
        name: pack.name,
        author: pack.author,
        note: pack.note,
        hints,
        unlock: pack.unlock.and_then(|unlock| unlock.0).map(usize::from),
        theme: pack.theme,
        colours: looks.iter().map(Palette::with).map(colours).collect(),
        language: language.tag(),
        words: Phrasebook::of(&language),
        rules,
        stages,
    };
    let title = edition
        .name
        .clone()
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| say!(edition.words, "untitled"));
    // With no `<`, no name can end the element that holds it.
    let title = title.replace('&', "&amp;").replace('<', "&lt;");
    let data = serde_json::to_string(&edition)?.replace('<', "\\u003c");
    let html =
        format!("<title>{title}</title>\n<script id=\"edition\" type=\"application/json\">{data}</script>");
    Ok(Publication { edition, html })
}

/// Adds the level's rules to `known`. What fails is told as the rest of a sentence about the level.
fn playable(
    level: Level,
    language: &Language,
    known: &mut Vec<String>,
    context: &Context<'_>,
) -> Result<Playable, String> {
    let unfinished = |problem: Problem| format!("is not finished ({})", problem.error);
    let puzzle = level.puzzle().map_err(unfinished)?;
    // A player's progress goes by this spelling.
    let level = LevelFile { meta: None, version: None, ..level.tidied().map_err(unfinished)? };
    let best = match par(AboutLevel { level: Level(level.clone()) }, context)
        .map(|par| (par.status, par.best))
        .map_err(unfinished)?
    {
        (_, Some(0)) => return Err("starts solved".into()),
        (_, Some(best)) => best,
        (Status::Unsolvable, _) => return Err("cannot be won".into()),
        _ => return Err("was left undecided by the solver".into()),
    };
    let place = |rule: String| {
        known.iter().position(|other| *other == rule).unwrap_or_else(|| {
            known.push(rule);
            known.len() - 1
        })
    };
    // The splitter's usual rule names a letter of an answer, and none tells of emblems.
    let rules = instructions::rules(&[&puzzle], language).into_iter().map(|(subject, rule)| match subject {
        Subject::Tile(row, _) if row.tile == Tile::Splitter => language.text("game-rule-splitter"),
        _ => rule,
    });
    let rules = rules.chain((!level.switches.is_empty()).then(|| language.text("game-rule-wires")));
    Ok(Playable { level, best, rules: rules.map(place).collect() })
}
