//! The next step toward a win, in words and on the board.

use serde::Serialize;

use super::advice::{solved, winning_actions};
use super::level::{AboutGame, Context};
use super::problem::Reply;
use crate::draw::marks::Marker;
use crate::draw::roll::spot;
use crate::draw::staging;
use crate::grid::{Lattice, Pos};
use crate::play::{Action, Game, pins, script};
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

pub(super) fn hint(
    AboutGame { level, history }: AboutGame,
    &Context { budget, palette, .. }: &Context<'_>,
) -> Reply<Hint> {
    const WON: &str = "the level is already won";
    let puzzle = level.puzzle()?;
    let game = Game::after(&puzzle, &history)?;
    let scene = staging::still(&game, palette);
    let marker = Marker { layout: scene.layout(), palette };
    let (turn, reasons, witnesses) = match &game {
        _ if game.is_won() => return Err(WON.into()),
        Game::Roll(position) => {
            let solution = solved(roll::solve_from(position, budget))?;
            return roll_hint(position, &solution, &marker).ok_or(WON.into());
        }
        Game::Plumber(_) => {
            let actions = winning_actions(&game, budget)?;
            let Some(Action::Turns(turns)) = actions.first() else { return Err(WON.into()) };
            (
                turns.first().copied(),
                vec!["it is the first pipe out of line on the way to the outlet".into()],
                Vec::new(),
            )
        }
        Game::Net(board) => {
            let hint = solved(net::hint(board, budget))?.ok_or(WON)?;
            (
                script::turn_to(board, hint.at, hint.mask),
                reasons(&hint, board.lattice()),
                witnesses(&hint.basis),
            )
        }
    };
    let turn = turn.ok_or(WON)?;
    let way = if turn.steps > 0 { "clockwise" } else { "anticlockwise" };
    let times =
        ["", "once", "twice", "three times", "four times"][usize::from(turn.steps.unsigned_abs()).min(4)];
    let marks = witnesses.iter().map(|&at| marker.dotted_ring(at)).collect::<String>()
        + &marker.ring(turn.at, palette.route)
        + &marker.turning(turn.at, turn.steps > 0);
    let words = format!("Turn the tile at {} {way} {times}.", turn.at);
    Ok(Hint { words, reasons, marks, at: Some(turn.at) })
}

/// Which of the pinned tiles are wrong. The cursor is for the first of them.
pub(super) fn mistakes(
    AboutGame { level, history }: AboutGame,
    &Context { budget, palette, .. }: &Context<'_>,
) -> Reply<Hint> {
    let (puzzle, pinned) = (level.puzzle()?, pins::after(&history));
    let game = Game::after(&puzzle, &history)?;
    let Game::Net(board) = &game else { return Err("only the tiles of a net can be pinned".into()) };
    let wrong = solved(Outcome::of(pins::mistakes(board, &pinned, budget)))?;
    let scene = staging::still(&game, palette);
    let marker = Marker { layout: scene.layout(), palette };
    let marks =
        wrong.iter().zip(1..).map(|(&at, place)| marker.flag(at, &format!("{place}"), palette.warning));
    let (words, reason) = match wrong[..] {
        [] if pinned.is_empty() => {
            ("No tile is pinned.".into(), "pin the tiles that you are sure of, and ask again".into())
        }
        [] => {
            ("No mistake so far.".into(), "the board can be solved with every pinned tile as it lies".into())
        }
        [only] => ("One pinned tile is wrong.".into(), format!("it is the tile at {only}")),
        [first, ..] => (
            format!("{} pinned tiles are wrong.", wrong.len()),
            format!("the first that you pinned is at {first}, marked 1"),
        ),
    };
    Ok(Hint { words, reasons: vec![reason], marks: marks.collect(), at: wrong.first().copied() })
}

fn roll_hint(position: &Position<'_>, solution: &roll::Solution, marker: &Marker<'_>) -> Option<Hint> {
    let colour = marker.palette.route;
    let (words, marks) = match (*solution.moves.first()?, position.piece()) {
        (Move::Roll(way), piece) => {
            let landing = position.landing(way)?;
            let rings: String = landing.cells().map(|at| marker.ring(at, colour)).collect();
            (format!("Roll {way}."), rings + &marker.arrow(spot(piece.footprint()), spot(landing)))
        }
        (Move::Swap, Piece::Cubes([_, other])) => {
            ("Swap to the other cube.".into(), marker.ring(other, colour))
        }
        _ => return None,
    };
    let left = match solution.length() {
        1 => "one move wins from here".into(),
        length => format!("{length} moves win from here"),
    };
    Some(Hint { words, reasons: vec![left], marks, at: None })
}

/// Shorter than the hint's own sentences: the tile is "it", and the board's edge is named once.
fn reasons(hint: &net::Hint, lattice: Lattice) -> Vec<String> {
    let net::Basis::Deduced(steps) = &hint.basis else { return vec![hint.basis.to_string()] };
    let (edges, others): (Vec<&net::Deduction>, Vec<_>) =
        steps.iter().partition(|step| step.reason == net::Reason::Border);
    let sides: Vec<_> =
        edges.iter().map(|step| lattice.side_name_at(hint.at, step.sides.trailing_zeros() as u8)).collect();
    let edge = sides.split_last().map(|(last, rest)| match rest {
        [] => format!("it cannot point {last}: the board ends there"),
        _ => format!("it cannot point {} or {last}: the board ends there", rest.join(", ")),
    });
    let subject = format!("the tile at {}", hint.at);
    edge.into_iter().chain(others.iter().map(|step| step.to_string().replacen(&subject, "it", 1))).collect()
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
