//! A solution as the actions that play it, in an order that is good to watch.

use super::game::{Action, Game, Turn};
use super::water;
use crate::grid::Pos;
use crate::{Solution, net};

/// One move or one tile an action. `None` if the solution is that of another puzzle.
pub fn actions(game: &Game<'_>, solution: &Solution) -> Option<Vec<Action>> {
    let turns = match (game, solution) {
        (Game::Roll(_), Solution::Roll(solution)) => {
            return Some(solution.moves.iter().map(|step| Action::Move(step.letter())).collect());
        }
        (Game::Plumber(_), Solution::Plumber(solution)) => solution
            .path
            .iter()
            .zip(&solution.turns)
            .map(|(&at, &steps)| Turn::shortest(at, steps, 4))
            .collect(),
        (Game::Net(board), Solution::Net(solution)) => outward(board, &solution.tiles)?,
        _ => return None,
    };
    Some(turns.into_iter().filter(|turn| turn.steps != 0).map(|turn| Action::Turns(vec![turn])).collect())
}

/// From the source outward, so that the water spreads with every turn.
fn outward(board: &net::Board, tiles: &[u8]) -> Option<Vec<Turn>> {
    let water = water::in_net(&board.with_tiles(tiles.to_vec()).ok()?);
    let turns = board.size().positions().zip(tiles).map(|(at, &mask)| turn_to(board, at, mask));
    let mut turns = turns.collect::<Option<Vec<_>>>()?;
    turns.sort_by_key(|turn| water[board.size().index(turn.at)].map(|water| water.depth));
    Some(turns)
}

/// The shorter way to give a tile this mask.
pub fn turn_to(board: &net::Board, at: Pos, mask: u8) -> Option<Turn> {
    let shape = board.grid().shape(at);
    let period = (1..=shape.count()).find(|&steps| shape.clockwise(mask, steps) == mask)?;
    Some(Turn::shortest(at, shape.steps_between(board.tile(at), mask)?, period))
}

/// Joins runs of turns, so that there are at most `most` actions. Moves stay as they are.
pub fn bunched(actions: Vec<Action>, most: usize) -> Vec<Action> {
    let Some(Action::Turns(_)) = actions.first() else { return actions };
    let join = |run: &[Action]| Action::Turns(run.iter().flat_map(Action::turns).copied().collect());
    actions.chunks(actions.len().div_ceil(most)).map(join).collect()
}
