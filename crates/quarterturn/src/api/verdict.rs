//! An analysis for the editor: its findings, and the same drawn over the board.

use serde::{Serialize, Serializer};

use super::improve::marks_of;
use super::level::{AboutLevel, Context};
use super::problem::Reply;
use crate::draw::layout::Layout;
use crate::draw::marks::Marker;
use crate::draw::{self, staging};
use crate::format::Report;
use crate::grid::Pos;
use crate::play::Game;
use crate::roll::{self, Mechanism, Role, WhatIf};
use crate::{Analysis, Outcome, Puzzle, Solution, net};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Verdict {
    /// What `qturn analyze --json` prints.
    #[serde(serialize_with = "as_report")]
    #[cfg_attr(feature = "typescript", ts(as = "Report<'static>"))]
    report: Analysis,
    starts_won: bool,
    /// What its par should be.
    best: Option<usize>,
    /// It is apart from the marks, so that it can be hidden.
    route: String,
    marks: String,
    obstacle: Option<Obstacle>,
}

fn as_report<S: Serializer>(analysis: &Analysis, serializer: S) -> Result<S::Ok, S::Error> {
    Report::of_analysis(analysis).serialize(serializer)
}

/// Why a level cannot be played or won, and its place on the board.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Obstacle {
    words: String,
    marks: String,
}

impl Obstacle {
    pub fn at(
        at: Option<Pos>,
        words: String,
        layout: &Layout,
        &Context { palette, .. }: &Context<'_>,
    ) -> Self {
        let flag = |at| Marker { layout, palette }.flag(at, "!", palette.warning);
        Self { words, marks: at.map(flag).unwrap_or_default() }
    }

    pub fn of(puzzle: &Puzzle, outcome: &Outcome<Solution>, context: &Context<'_>) -> Option<Self> {
        let (Puzzle::Net(board), Outcome::Unsolvable) = (puzzle, outcome) else { return None };
        let (obstacle, scene) =
            (net::obstacle(board, context.budget), staging::still(&Game::start(puzzle), context.palette));
        Some(Self::at(obstacle.at, obstacle.to_string(), scene.layout(), context))
    }
}

pub(super) fn analyze(AboutLevel { level }: AboutLevel, context: &Context<'_>) -> Reply<Verdict> {
    let (puzzle, palette) = (level.puzzle()?, context.palette);
    let (analysis, game) = (puzzle.analyze(context.budget), Game::start(&puzzle));
    let scene = staging::still(&game, palette);
    let marker = Marker { layout: scene.layout(), palette };
    let (mut route, mut marks) = (String::new(), String::new());
    let mut obstacle = Obstacle::of(&puzzle, &analysis.outcome(), context);
    match (&puzzle, &analysis) {
        (Puzzle::Roll(level), Analysis::Roll(analysis)) => {
            if let Outcome::Solved(solution) = &analysis.outcome {
                route = draw::roll::route(level, &solution.moves, palette);
                let unused = analysis.census.iter().flat_map(|census| &census.unused_floor);
                marks.extend(unused.map(|&at| marker.cross(at)));
            }
            if let Some(WhatIf { flips, reached, .. }) = roll::ways_to_mend(level, analysis, context.budget) {
                let washed = reached.into_iter().flatten().map(|at| marker.wash(at, palette.piece));
                let words = match flips.len() {
                    0 => "the box gets only to the shaded cells, and no single tile mends that".into(),
                    count => format!(
                        "the box gets only to the shaded cells. A tile on {} mends that, and takes so many moves",
                        if count == 1 { "the numbered cell" } else { "any numbered cell" }
                    ),
                };
                obstacle = Some(Obstacle {
                    words,
                    marks: washed.chain([marks_of(&flips, None, &marker)]).collect(),
                });
            }
            marks.extend(analysis.mechanisms.iter().flatten().map(
                |&Mechanism { at, role, .. }| match role {
                    Role::Needed => String::new(),
                    Role::Shortcut => marker.flag(at, "S", palette.goal),
                    Role::Trap => marker.flag(at, "T", palette.doubt),
                    _ => marker.flag(at, "!", palette.warning),
                },
            ));
        }
        (_, Analysis::Plumber(analysis)) => {
            route.extend(analysis.outcome.as_ref().solved().map(|solution| marker.path(&solution.path)));
            route.extend(analysis.second_path.iter().map(|path| marker.rival_path(path)));
        }
        (_, Analysis::Net(analysis)) => {
            marks.extend(
                analysis.ambiguous_cells.iter().flatten().map(|&at| marker.flag(at, "?", palette.doubt)),
            );
        }
        _ => {}
    }
    Ok(Verdict {
        starts_won: game.is_won(),
        best: analysis.best(&puzzle),
        report: analysis,
        route,
        marks,
        obstacle,
    })
}
