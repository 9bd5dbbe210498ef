//! Swaps straights and elbows along the path until water cannot cross.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{CHANGES, Spoiler, are_joined};
use crate::grid::{Direction, Pos};
use crate::plumber::{self, Board, Fitting, Pipe, Port};
use crate::{Limit, Options};

pub(super) fn spoil(
    mut board: Board,
    options: &Options,
    spoiler: &mut Spoiler<'_>,
) -> Result<Option<Board>, Limit> {
    let size = board.size();
    let cells = spoiler.leeway(((size.width + size.height) / 3).min(8));
    let looks_open = |board: &Board| {
        [board.inlet(), board.outlet()].into_iter().all(|port| flows(board, port, cells, &mut Vec::new()))
            && are_joined(size, [board.inlet().at, board.outlet().at], |at| board.fitting(at).is_some())
    };
    let mut cut = None;
    for change in 0..CHANGES {
        let Some(solution) = spoiler.solution(plumber::solve(&board, spoiler.budget))? else {
            return Ok(Some(board).filter(looks_open));
        };
        // A change could disarm a trap, and about half of all traps are unsolvable as they come.
        if options.promises.trap {
            break;
        }
        let cut = *cut.get_or_insert_with(|| spoiler.cut(size, solution.path.len()));
        // Another pipe can open as many ways as it closes. A tree opens none.
        let plants = options.trees && change >= 8 && spoiler.random.random();
        let steps = spoiler.steps_to_change(solution.path.len(), cut);
        let mut changed = steps.into_iter().map(|step| solution.path[step]).filter_map(|at| {
            let is_straight = board.fitting(at)?.pipe()?.is_straight();
            let others =
                Vec::from_iter(Pipe::ALL.into_iter().filter(|pipe| pipe.is_straight() != is_straight));
            with_cell(&board, at, others.choose(spoiler.random).copied().filter(|_| !plants))
        });
        let Some(next) = changed.find(looks_open) else { break };
        board = next;
    }
    Ok(None)
}

fn with_cell(board: &Board, place: Pos, pipe: Option<Pipe>) -> Option<Board> {
    let cells = board
        .size()
        .positions()
        .map(|at| if at == place { pipe.map(Fitting::from) } else { board.fitting(at) });
    Board::of_fittings(board.size(), cells).ok()
}

/// Whether water that enters here can be led into so many pipes, those of `path` included.
fn flows(board: &Board, Port { at, side }: Port, cells: usize, path: &mut Vec<Pos>) -> bool {
    let Some(pipe) = board.fitting(at).filter(|_| !path.contains(&at)) else { return false };
    path.push(at);
    let is_exit = |exit: &Direction| pipe.turns_to_join(side, *exit).is_some();
    let goes_on = path.len() >= cells
        || Direction::ALL.into_iter().filter(is_exit).any(|exit| {
            let next = board.size().step(at, exit);
            next.is_some_and(|at| flows(board, Port { at, side: exit.opposite() }, cells, path))
        });
    path.pop();
    goes_on
}
