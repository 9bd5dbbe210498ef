//! What the solvers can tell a player: the score to beat, whether the game is lost, and how to go on.

use serde_json::{Value, json};

use super::play::replay;
use super::{Answer, Problem};
use crate::draw::game::{Action, Game};
use crate::draw::marks::Marker;
use crate::draw::roll::{footprint, spot};
use crate::draw::style::Palette;
use crate::draw::{scene, script};
use crate::grid::{Lattice, Pos};
use crate::roll::{Move, Piece, Position};
use crate::{Budget, Outcome, Puzzle, Solution, net, plumber, roll};

/// A solution is shown in at most this many steps, with several tiles turning at once if need be.
const MOST_STEPS: usize = 300;

/// The fewest moves or turns. Where pipes have several solutions, another may need fewer turns: not `exact`.
pub(super) fn par(puzzle: &Puzzle, budget: &Budget) -> Value {
    let (outcome, is_exact) = match puzzle {
        Puzzle::Roll(_) => (puzzle.solve(budget), true),
        _ => {
            let analysis = puzzle.analyze(budget);
            (analysis.outcome(), analysis.unique() == Some(true))
        }
    };
    let cost = |action: &Action| match action {
        Action::Move(letter) => usize::from(*letter != Move::Swap.letter()),
        Action::Turns(turns) => turns.iter().map(|turn| usize::from(turn.steps.unsigned_abs())).sum(),
    };
    let actions =
        outcome.as_ref().solved().and_then(|solution| script::actions(&Game::start(puzzle), solution));
    let best = actions.map(|actions| actions.iter().map(cost).sum::<usize>());
    json!({ "status": outcome.status(), "best": best, "exact": is_exact })
}

/// Whether the game can still be won. If not, `keep` is how much of the history leaves one that can.
pub(super) fn outlook(puzzle: &Puzzle, history: &[Action], budget: &Budget) -> Answer {
    let outcome = solve(&replay(puzzle, history)?, budget);
    let mut keep = None;
    if outcome == Outcome::Unsolvable {
        // A game that is lost stays lost, so the first losing move can be found by halving.
        let is_open = |&length: &usize| {
            replay(puzzle, &history[..length]).is_ok_and(|game| solve(&game, budget).solved().is_some())
        };
        keep = Vec::from_iter(0..history.len()).partition_point(is_open).checked_sub(1);
    }
    Ok(json!({ "status": outcome.status(), "keep": keep }))
}

/// The actions that win from here.
pub(super) fn solution(puzzle: &Puzzle, history: &[Action], budget: &Budget) -> Answer {
    let game = replay(puzzle, history)?;
    Ok(json!(script::bunched(winning_actions(&game, budget)?, MOST_STEPS)))
}

pub(super) fn hint(
    puzzle: &Puzzle,
    history: &[Action],
    palette: &'static Palette,
    budget: &Budget,
) -> Answer {
    const WON: &str = "the level is already won";
    let game = replay(puzzle, history)?;
    let scene = scene::still(&game, palette);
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
    let times = ["", "once", "twice", "three times"][usize::from(turn.steps.unsigned_abs()).min(3)];
    let marks = witnesses.iter().map(|&at| marker.dotted_ring(at)).collect::<String>()
        + &marker.ring(turn.at, palette.route)
        + &marker.turning(turn.at, turn.steps > 0);
    let words = format!("Turn the tile at {} {way} {times}.", turn.at);
    Ok(json!({ "words": words, "reasons": reasons, "marks": marks, "at": turn.at }))
}

fn roll_hint(position: &Position<'_>, solution: &roll::Solution, marker: &Marker<'_>) -> Option<Value> {
    let colour = marker.palette.route;
    let (words, marks) = match (*solution.moves.first()?, position.piece()) {
        (Move::Roll(way), piece) => {
            let landing = position.landing(way)?;
            let rings: String = landing.cells().map(|at| marker.ring(at, colour)).collect();
            (format!("Roll {way}."), rings + &marker.arrow(spot(footprint(piece)), spot(landing)))
        }
        (Move::Swap, Piece::Cubes([_, other])) => {
            ("Swap to the other cube.".into(), marker.ring(other, colour))
        }
        (Move::Swap, Piece::Whole(_)) => return None,
    };
    let left = match solution.length() {
        1 => "one move wins from here".into(),
        length => format!("{length} moves win from here"),
    };
    Some(json!({ "words": words, "reasons": [left], "marks": marks }))
}

/// Shorter than the hint's own sentences: the tile is "it", and the board's edge is named once.
fn reasons(hint: &net::Hint, lattice: Lattice) -> Vec<String> {
    let net::Basis::Deduced(steps) = &hint.basis else { return vec![hint.basis.to_string()] };
    let (edges, others): (Vec<&net::Deduction>, Vec<_>) =
        steps.iter().partition(|step| step.reason == net::Reason::Border);
    let sides: Vec<_> =
        edges.iter().map(|step| lattice.side_name(step.sides.trailing_zeros() as u8)).collect();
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

fn winning_actions(game: &Game<'_>, budget: &Budget) -> Result<Vec<Action>, Problem> {
    Ok(script::actions(game, &solved(solve(game, budget))?).unwrap_or_default())
}

fn solve(game: &Game<'_>, budget: &Budget) -> Outcome<Solution> {
    match game {
        Game::Roll(position) => roll::solve_from(position, budget).map(Solution::Roll),
        Game::Plumber(board) => plumber::solve(board, budget).map(Solution::Plumber),
        Game::Net(board) => net::solve(board, budget).map(Solution::Net),
    }
}

fn solved<T>(outcome: Outcome<T>) -> Result<T, Problem> {
    match outcome {
        Outcome::Solved(solution) => Ok(solution),
        Outcome::Unsolvable => Err("there is no way to win from here".into()),
        Outcome::Undecided(limit) => Err(format!("no way to win was found: {limit}").into()),
    }
}
