//! What the solvers can tell a player: the score to beat, whether the game is lost, and the way to win.

use std::sync::atomic::{AtomicU32, Ordering};

use serde::Serialize;

use super::level::{AboutGame, AboutLevel, Context};
use super::phrases::{Phrasebook, say};
use super::problem::Reply;
use super::verdict::Obstacle;
use crate::format::Status;
use crate::play::{Action, Game, Session, outlook, script};
use crate::{Budget, Fewest, Limit, Outcome, Solution, net, plumber};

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

pub(super) fn outlook(about: AboutGame, &Context { budget, .. }: &Context<'_>) -> Reply<Outlook> {
    let puzzle = about.level.puzzle()?;
    let session = about.session(&puzzle)?;
    let status = Status::of(&session.game.solve(budget));
    let (keep, astray) = match (&session.game, status) {
        (Game::Roll(_), Status::Unsolvable) => (
            outlook::last_chance(&Session::new(&puzzle, about.from.as_ref(), &[])?, &about.history, budget),
            false,
        ),
        (Game::Plumber(board), Status::Solved) => (None, outlook::is_on_false_trail(board, &session, budget)),
        _ => (None, false),
    };
    Ok(Outlook { status, keep, astray })
}

/// The actions that win from here.
pub(super) fn solution(about: AboutGame, &Context { budget, words, .. }: &Context<'_>) -> Reply<Vec<Action>> {
    let puzzle = about.level.puzzle()?;
    let game = about.session(&puzzle)?.game;
    let solution = match &game {
        Game::Roll(_) => game.solve(budget),
        Game::Plumber(board) => plumber_solution(board, budget),
        Game::Net(board) => {
            promptly(budget, |brief| net::fewest_turns(board, brief), || net::solve(board, budget))
                .map(Solution::Net)
        }
    };
    Ok(script::bunched(script::actions(&game, &solved(solution, words)?).unwrap_or_default(), MOST_STEPS))
}

pub(super) fn plumber_solution(board: &plumber::Board, budget: &Budget) -> Outcome<Solution> {
    promptly(budget, |brief| plumber::fewest_turns(board, brief), || plumber::solve(board, budget))
        .map(Solution::Plumber)
}

/// With the fewest turns that can be found without keeping the player waiting.
fn promptly<T>(
    budget: &Budget,
    fewest: impl FnOnce(&Budget) -> Outcome<Fewest<T>>,
    any: impl FnOnce() -> Outcome<T>,
) -> Outcome<T> {
    let checks = AtomicU32::new(0);
    match fewest(&budget.clone().with_stop(move || checks.fetch_add(1, Ordering::Relaxed) >= MOST_CHECKS)) {
        Outcome::Undecided(Limit::Cancelled | Limit::Memory) => any(),
        fewest => fewest.map(|fewest| fewest.solution),
    }
}

pub(super) fn solved<T>(outcome: Outcome<T>, words: &Phrasebook) -> Reply<T> {
    match outcome {
        Outcome::Solved(solution) => Ok(solution),
        Outcome::Unsolvable => Err(say!(words, "no-way").into()),
        Outcome::Undecided(Limit::Memory) => Err(say!(words, "out-of-memory").into()),
        Outcome::Undecided(_) => Err(say!(words, "out-of-time").into()),
    }
}
