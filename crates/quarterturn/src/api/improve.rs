//! The editor's help in improving a level: what each single change would do, and suggestions of a few.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::board::scene_of;
use super::keywords::Keywords;
use super::level::{AboutLevel, Context, Level};
use super::problem::Reply;
use crate::draw::marks::Marker;
use crate::draw::svg::document;
use crate::format::LevelFile;
use crate::roll::{self, Flip};
use crate::{Puzzle, Refined, Refining};

/// On each cell whose change matters: by how many moves, or a cross if the level is then lost.
pub(super) fn marks_of(flips: &[Flip], best: Option<usize>, marker: &Marker<'_>) -> String {
    let mark = |&Flip { at, length, .. }: &Flip| match (length, best) {
        (None, _) => marker.label(at, "×", marker.palette.warning),
        (Some(length), None) => marker.label(at, &length.to_string(), marker.palette.goal),
        (Some(length), Some(best)) if length > best => {
            marker.label(at, &format!("+{}", length - best), marker.palette.route)
        }
        (Some(length), Some(best)) => marker.label(at, &format!("-{}", best - length), marker.palette.doubt),
    };
    flips.iter().map(mark).collect()
}

pub(super) fn what_if(AboutLevel { level }: AboutLevel, context: &Context<'_>) -> Reply<String> {
    let (Puzzle::Roll(puzzle), scene) = (level.puzzle()?, scene_of(&level.drawing()?, context.palette))
    else {
        return Ok(String::new());
    };
    let best = roll::solve(&puzzle, context.budget).solved().map(|best| best.length());
    let marker = Marker { layout: scene.layout(), palette: context.palette };
    Ok(marks_of(&roll::what_if(&puzzle, context.budget)?.flips, best, &marker))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Asking {
    level: Level,
    /// Those of `qturn refine`.
    #[cfg_attr(feature = "typescript", ts(type = "Partial<Refining & GenerateOptions>"))]
    options: Map<String, Value>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Suggestion {
    level: LevelFile,
    /// A whole SVG file, with the changes marked.
    picture: String,
    words: String,
}

pub(super) fn refine(
    Asking { level, options }: Asking,
    &Context { budget, palette, .. }: &Context<'_>,
) -> Reply<Vec<Suggestion>> {
    let (puzzle, mut keywords) = (level.puzzle()?, Keywords::new(options));
    let (refining, promises) = (keywords.take::<Refining>()?, keywords.take_rest("refine")?);
    let (refined, before) = (refining.refine(&puzzle, &promises, budget)?, puzzle.analyze(budget));
    let suggestion = |refined: &Refined| {
        let changed = Level(level.0.clone().with_puzzle(&refined.puzzle));
        let scene = scene_of(&changed.drawing()?, palette);
        let marker = Marker { layout: scene.layout(), palette };
        let art = scene
            .sprites_at_rest()
            .into_iter()
            .chain(refined.changed.iter().map(|&at| marker.ring(at, palette.warning)));
        let (view, extent) = (scene.bounds(), scene.bounds().extent());
        let picture =
            document(view, [extent.0 as u32, extent.1 as u32], palette.paper, None, &art.collect::<String>());
        Ok(Suggestion { level: changed.0.sealed(), picture, words: refined.summary(&before) })
    };
    refined.iter().filter(|refined| !refined.changed.is_empty()).map(suggestion).collect()
}
