//! Turning some pipes of a finished board into tees and crosses, for as long as its promises hold.

use rand::RngExt;

use super::tune::{EFFORT, Rated, rated};
use super::{Request, not_found, of_pipes};
use crate::budget::Meter;
use crate::difficulty::Aim;
use crate::grid::{Direction, Pos};
use crate::plumber::search::Solver;
use crate::plumber::{Board, Fitting, Pipe, flow};
use crate::seed::Random;
use crate::{GenerateError, Limit};

const BOARDS: usize = 30;

pub(super) fn with_tees(
    request: &Request,
    aim: Option<Aim>,
    random: &mut Random,
    meter: Meter<'_>,
) -> Result<Board, GenerateError> {
    let (request, cells) =
        (&Request { min_length: request.min_length.max(1), ..*request }, request.size.cells());
    let below = |random: &mut Random, bound: usize| random.random_range(0..bound as u32) as usize;
    for _ in 0..BOARDS {
        let Some(mut best) = rated(of_pipes(request, aim, random, meter)?, request, meter)? else { continue };
        let (mut matters, mut count) = (false, 0);
        for _ in 0..(4 * cells).min(EFFORT / 4 / cells).max(24) {
            // Near the inlet there are the fewest other ways.
            let near = 1 + below(random, best.path.len());
            let at =
                if matters { request.size.pos(below(random, cells)) } else { best.path[below(random, near)] };
            let Some(next) = branched(&best.board, at, random)
                .map(|board| rated(board, request, meter))
                .transpose()?
                .flatten()
            else {
                continue;
            };
            let keeps_grade = aim.is_none_or(|aim| {
                aim.admits(next.rating) && aim.miss(next.rating) <= aim.miss(best.rating).max(0.1)
            });
            let still_matters = keeps_grade && tees_matter(&next, meter)?;
            if keeps_grade && (still_matters || !matters) {
                (best, matters, count) = (next, still_matters, count + 1);
            }
            if matters && count >= cells / 8 {
                break;
            }
        }
        if matters {
            return Ok(best.board);
        }
    }
    Err(not_found(request.size))
}

fn branched(board: &Board, place: Pos, random: &mut Random) -> Option<Board> {
    board.fitting(place).filter(|pipe| !pipe.branches())?;
    // Four times in five a side is left out.
    let closed = Direction::ALL.get(random.random_range(0..5_u32) as usize);
    let pipe = Fitting::opening_to(Direction::ALL.into_iter().filter(|side| Some(side) != closed));
    replaced(board, |at, old| if at == place { pipe } else { old }).filter(|board| !flow(board).arrives)
}

/// Whether the best length would change with trees, straight pipes or elbows in their place.
fn tees_matter(Rated { board, path, .. }: &Rated, meter: Meter<'_>) -> Result<bool, Limit> {
    // In one row, a tee can do nothing that a straight pipe does not.
    let straight = (board.size().height > 1).then_some(Pipe::Horizontal);
    for stand_in in [None, straight, Some(Pipe::UpRight)] {
        let other = |_, old: Option<Fitting>| {
            if old.is_some_and(Fitting::branches) { stand_in.map(Fitting::from) } else { old }
        };
        let Some(other) = replaced(board, other) else { continue };
        if let Some(best) = Solver::new(&other, meter)?.shortest()? {
            best.limit.map_or(Ok(()), Err)?;
            if best.length() == path.len() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

fn replaced(board: &Board, new: impl Fn(Pos, Option<Fitting>) -> Option<Fitting>) -> Option<Board> {
    Board::of_fittings(board.size(), board.size().positions().map(|at| new(at, board.fitting(at)))).ok()
}
