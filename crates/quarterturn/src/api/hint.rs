//! The next step toward a win, in words and on the board.

use serde::Serialize;

use super::advice::{plumber_solution, solved};
use super::level::{AboutGame, Context};
use super::phrases::{Phrasebook, say};
use super::problem::Reply;
use crate::draw::marks::Marker;
use crate::draw::roll::spot;
use crate::draw::staging;
use crate::grid::{Lattice, Pos, sides_in};
use crate::play::{Game, Turn, pins, script};
use crate::roll::{Move, Piece, Position};
use crate::{Outcome, net, roll};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Hint {
    words: String,
    reasons: Vec<String>,
    marks: String,
    /// The tile to turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    at: Option<Pos>,
}

pub(super) fn hint(about: AboutGame, context: &Context<'_>) -> Reply<Hint> {
    let (puzzle, &Context { budget, palette, words, .. }) = (about.level.puzzle()?, context);
    let session = about.session(&puzzle)?;
    let (game, scene) = (&session.game, staging::still(&session.game, palette));
    let marker = Marker { layout: scene.layout(), palette };
    let hint = match game {
        _ if game.is_won() => None,
        Game::Roll(position) => {
            roll_hint(position, &solved(roll::solve_from(position, budget), words)?, &marker, words)
        }
        Game::Plumber(board) => {
            let actions =
                script::actions(game, &solved(plumber_solution(board, budget), words)?).unwrap_or_default();
            let turn = actions.first().and_then(|action| action.turns().first());
            turn.map(|&turn| turn_hint(turn, vec![say!(words, "first-pipe")], &[], &marker, words))
        }
        Game::Net(board) => net_hint(board, &session.pins, &marker, context)?,
    };
    Ok(hint.ok_or("the level is already won")?)
}

/// It never asks for a pinned tile to be turned: it builds on the pins, or else says which of them is wrong.
fn net_hint(
    board: &net::Board,
    pinned: &[Pos],
    marker: &Marker<'_>,
    context: &Context<'_>,
) -> Reply<Option<Hint>> {
    let (budget, words) = (context.budget, context.words);
    let hint = match net::hint(&board.clone().with_locks(pinned.iter().copied())?, budget) {
        Outcome::Unsolvable if !pinned.is_empty() => {
            return Ok(solved(Outcome::of(pins::mistakes(board, pinned, budget)), words)?.first().map(
                |&at| Hint {
                    words: say!(words, "free-pin", at = at),
                    reasons: vec![say!(words, "pin-is-wrong")],
                    marks: marker.flag(at, "!", marker.palette.warning),
                    at: Some(at),
                },
            ));
        }
        hint => solved(hint, words)?,
    };
    Ok(hint.and_then(|hint| {
        let (reasons, witnesses) = (reasons(&hint, board.lattice(), words), witnesses(&hint.basis));
        Some(turn_hint(script::turn_to(board, hint.at, hint.mask)?, reasons, &witnesses, marker, words))
    }))
}

fn turn_hint(
    turn: Turn,
    reasons: Vec<String>,
    witnesses: &[Pos],
    marker: &Marker<'_>,
    words: &Phrasebook,
) -> Hint {
    let marks = witnesses.iter().map(|&at| marker.dotted_ring(at)).collect::<String>()
        + &marker.ring(turn.at, marker.palette.route)
        + &marker.turning(turn.at, turn.steps > 0);
    let times = say!(words, format!("times-{}", turn.steps.unsigned_abs().clamp(1, 4)));
    let id = if turn.steps > 0 { "turn-clockwise" } else { "turn-anticlockwise" };
    Hint { words: say!(words, id, at = turn.at, times = times), reasons, marks, at: Some(turn.at) }
}

/// Which of the pinned tiles are wrong. The cursor is for the first of them.
pub(super) fn mistakes(
    about: AboutGame,
    &Context { budget, palette, words, .. }: &Context<'_>,
) -> Reply<Hint> {
    let puzzle = about.level.puzzle()?;
    let session = about.session(&puzzle)?;
    let Game::Net(board) = &session.game else { return Err("only the tiles of a net can be pinned".into()) };
    let wrong = solved(Outcome::of(pins::mistakes(board, &session.pins, budget)), words)?;
    let scene = staging::still(&session.game, palette);
    let marker = Marker { layout: scene.layout(), palette };
    let marks =
        wrong.iter().zip(1..).map(|(&at, place)| marker.flag(at, &format!("{place}"), palette.warning));
    let (headline, reason) = match wrong[..] {
        [] if session.pins.is_empty() => (say!(words, "no-pins"), say!(words, "pin-first")),
        [] => (say!(words, "no-mistake"), say!(words, "pins-fit")),
        [at, ..] => (
            say!(words, "wrong-pins", count = wrong.len()),
            say!(words, "first-wrong-pin", count = wrong.len(), at = at),
        ),
    };
    Ok(Hint { words: headline, reasons: vec![reason], marks: marks.collect(), at: wrong.first().copied() })
}

fn roll_hint(
    position: &Position<'_>,
    solution: &roll::Solution,
    marker: &Marker<'_>,
    words: &Phrasebook,
) -> Option<Hint> {
    let colour = marker.palette.route;
    let (headline, marks) = match (*solution.moves.first()?, position.piece()) {
        (Move::Roll(way), piece) => {
            let landing = position.landing(way)?;
            let rings: String = landing.cells().map(|at| marker.ring(at, colour)).collect();
            (
                say!(words, "do-roll", way = words.way(way)),
                rings + &marker.arrow(spot(piece.footprint()), spot(landing)),
            )
        }
        (Move::Swap, Piece::Cubes([_, other])) => (say!(words, "do-swap"), marker.ring(other, colour)),
        _ => return None,
    };
    Some(Hint {
        words: headline,
        reasons: vec![say!(words, "moves-win", count = solution.length())],
        marks,
        at: None,
    })
}

/// Shorter than the hint's own sentences: the tile is "it", and the board's edge is named once.
fn reasons(hint: &net::Hint, lattice: Lattice, words: &Phrasebook) -> Vec<String> {
    use net::Reason::*;
    let steps = match &hint.basis {
        net::Basis::Deduced(steps) => steps,
        net::Basis::Searched => return vec![say!(words, "searched")],
        _ => return vec![say!(words, "chosen")],
    };
    let ways = |sides: u8| sides_in(sides).map(|side| words.way(lattice.side_name_at(hint.at, side)));
    let edge =
        words.list("or", steps.iter().filter(|step| step.reason == Border).flat_map(|step| ways(step.sides)));
    let edge =
        (!edge.is_empty()).then(|| say!(words, "cannot-point", ways = edge, why = say!(words, "why-border")));
    let reason = |step: &net::Deduction| {
        let why = match step.reason {
            Barrier => say!(words, "why-barrier"),
            Hole(at) => say!(words, "why-hole", at = at),
            Itself => say!(words, "why-itself"),
            NeighbourAvoids(at) => say!(words, "why-avoids", at = at),
            NeighbourPoints(at) => say!(words, "why-points", at = at),
            TwoEnds(at) => say!(words, "why-ends", at = at),
            Loop => say!(words, "why-loop"),
            CutsOff(tiles) => say!(words, "why-cuts", count = tiles),
            _ => return None,
        };
        let id = match step.reason {
            NeighbourPoints(_) => "must-point",
            _ if step.sides.count_ones() > 1 => "cannot-point-all",
            _ => "cannot-point",
        };
        Some(say!(words, id, ways = words.list("and", ways(step.sides)), why = why))
    };
    edge.into_iter().chain(steps.iter().filter_map(reason)).collect()
}

/// The neighbours that the reasons speak of.
fn witnesses(basis: &net::Basis) -> Vec<Pos> {
    use net::Reason::{Hole, NeighbourAvoids, NeighbourPoints, TwoEnds};
    let net::Basis::Deduced(steps) = basis else { return Vec::new() };
    let witness = |step: &net::Deduction| match step.reason {
        Hole(at) | NeighbourAvoids(at) | NeighbourPoints(at) | TwoEnds(at) => Some(at),
        _ => None,
    };
    steps.iter().filter_map(witness).collect()
}
