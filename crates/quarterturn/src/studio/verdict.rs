//! An analysis for the editor: its findings, and the same drawn over the board.

use serde_json::{Value, json};

use crate::draw::game::Game;
use crate::draw::marks::Marker;
use crate::draw::style::Palette;
use crate::draw::{roll, scene};
use crate::format::Report;
use crate::{Analysis, Budget, Outcome, Puzzle};

/// `report` is what `qturn analyze --json` prints. The `route` is apart from the `marks`, so that it can be hidden.
pub(super) fn verdict(puzzle: &Puzzle, palette: &'static Palette, budget: &Budget) -> Value {
    let (analysis, game) = (puzzle.analyze(budget), Game::start(puzzle));
    let scene = scene::still(&game, palette);
    let marker = Marker { layout: scene.layout(), palette };
    let (mut route, mut marks) = (String::new(), String::new());
    match (puzzle, &analysis) {
        (Puzzle::Roll(level), Analysis::Roll(analysis)) => {
            if let Outcome::Solved(solution) = &analysis.outcome {
                route = roll::route(level, &solution.moves, palette);
                marks.extend(
                    analysis
                        .census
                        .iter()
                        .flat_map(|census| &census.unused_floor)
                        .map(|&at| marker.cross(at)),
                );
            }
            marks.extend(
                analysis.needless.iter().flatten().map(|device| marker.flag(device.at, "!", palette.warning)),
            );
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
    json!({ "report": Report::of_analysis(&analysis), "startsWon": game.is_won(), "route": route, "marks": marks })
}
