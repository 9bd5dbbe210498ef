//! What the solvers can tell a player: the score to beat, whether the game is lost, and the way to win.

use std::sync::atomic::{AtomicU32, Ordering};

use serde::Serialize;

use super::level::{AboutGame, AboutLevel, Context};
use super::problem::Reply;
use super::verdict::Obstacle;
use crate::format::Status;
use crate::play::{Action, Game, outlook, script};
use crate::{Budget, Limit, Outcome, Puzzle, Solution};

/// A solution is shown in at most this many steps, with several tiles turning at once if need be.
const MOST_STEPS: usize = 300;
/// The effort that a hint spends on saving turns. A search asks whether to stop once in some thousands of steps, so
/// counting the times that it asks gives the same hint on every machine.
const MOST_CHECKS: u32 = 1000;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Par {
    pub status: Status,
    /// The fewest moves or turns that the solver found.
    pub best: Option<usize>,
    /// If not, a limit cut the search short, and another solution may need fewer turns.
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    obstacle: Option<Obstacle>,
}

pub(super) fn par(AboutLevel { level }: AboutLevel, context: &Context<'_>) -> Reply<Par> {
    let puzzle = level.puzzle()?;
    let (outcome, exact) = match puzzle.fewest_turns(context.budget) {
        None => (puzzle.solve(context.budget), true),
        Some(fewest) => {
            let exact = fewest.as_ref().solved().is_some_and(|fewest| fewest.turns.is_optimal());
            (fewest.map(|fewest| fewest.solution), exact)
        }
    };
    let actions =
        outcome.as_ref().solved().and_then(|solution| script::actions(&Game::start(&puzzle), solution));
    let best = actions.map(|actions| actions.iter().map(Action::cost).sum());
    Ok(Par { status: Status::of(&outcome), best, exact, obstacle: Obstacle::of(&puzzle, &outcome, context) })
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Outlook {
    /// Whether the game can still be won.
    status: Status,
    /// If not, how much of the history is proved to leave one that can.
    keep: Option<usize>,
    /// Whether a plumber is laying a trail that cannot reach the outlet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    astray: bool,
}

pub(super) fn outlook(
    AboutGame { level, history }: AboutGame,
    &Context { budget, .. }: &Context<'_>,
) -> Reply<Outlook> {
    let puzzle = level.puzzle()?;
    let game = Game::after(&puzzle, &history)?;
    let status = Status::of(&game.solve(budget));
    let (keep, astray) = match (&game, status) {
        (Game::Roll(_), Status::Unsolvable) => (outlook::last_chance(&puzzle, &history, budget), false),
        (Game::Plumber(board), Status::Solved) => (None, outlook::is_on_false_trail(board, &history, budget)),
        _ => (None, false),
    };
    Ok(Outlook { status, keep, astray })
}

/// The actions that win from here.
pub(super) fn solution(AboutGame { level, history }: AboutGame, context: &Context<'_>) -> Reply<Vec<Action>> {
    Ok(script::bunched(
        winning_actions(&Game::after(&level.puzzle()?, &history)?, context.budget)?,
        MOST_STEPS,
    ))
}

pub(super) fn winning_actions(game: &Game<'_>, budget: &Budget) -> Reply<Vec<Action>> {
    Ok(script::actions(game, &solved(solution_for_player(game, budget))?).unwrap_or_default())
}

/// With the fewest turns that can be found without keeping the player waiting.
fn solution_for_player(game: &Game<'_>, budget: &Budget) -> Outcome<Solution> {
    let checks = AtomicU32::new(0);
    let brief = budget.clone().with_stop(move || checks.fetch_add(1, Ordering::Relaxed) >= MOST_CHECKS);
    let fewest = match game {
        Game::Roll(_) => None,
        Game::Plumber(board) => Puzzle::Plumber(board.clone()).fewest_turns(&brief),
        Game::Net(board) => Puzzle::Net(board.clone()).fewest_turns(&brief),
    };
    match fewest {
        None | Some(Outcome::Undecided(Limit::Cancelled | Limit::Memory)) => game.solve(budget),
        Some(fewest) => fewest.map(|fewest| fewest.solution),
    }
}

pub(super) fn solved<T>(outcome: Outcome<T>) -> Reply<T> {
    match outcome {
        Outcome::Solved(solution) => Ok(solution),
        Outcome::Unsolvable => Err("there is no way to win from here".into()),
        Outcome::Undecided(limit) => Err(format!("no way to win was found: {limit}").into()),
    }
}
