//! Changing cells near a board's path, one at a time, until its false trails are as long as was asked.

use rand::RngExt;

use super::fill::random_pipe;
use super::{Fit, Generator, Request, fit, not_found};
use crate::budget::Meter;
use crate::difficulty::Aim;
use crate::grid::{Direction, Pos};
use crate::plumber::rating::rating;
use crate::plumber::{Board, Fitting, Pipe, flow};
use crate::seed::Random;
use crate::{GenerateError, Limit, Rating};

const BOARDS: usize = 12;
/// A rating that misses by less is left as it is.
const NEAR_ENOUGH: f64 = 0.02;
/// The cells that the solver may look at for one board.
pub(super) const EFFORT: usize = 1 << 25;

pub(super) struct Rated {
    pub board: Board,
    pub path: Vec<Pos>,
    pub rating: Rating,
}

pub(super) fn to_aim(
    request: &Request,
    aim: Aim,
    random: &mut Random,
    meter: Meter<'_>,
) -> Result<Board, GenerateError> {
    let (size, mut nearest) = (request.size, None::<Rating>);
    let request = &Request { min_length: request.min_length.max(1), ..*request };
    for attempt in 0..BOARDS {
        // A longer path has more forks. An easy board must not have too many.
        let wish = ((aim.best as usize * (2 + attempt % 4)) / 8).min(size.cells() * (4 + attempt % 4) / 12);
        let min_length = wish.min(request.max_length.unwrap_or(usize::MAX) - 1).max(request.min_length);
        let planted = &Request {
            min_length: if attempt % 4 == 3 { request.min_length } else { min_length },
            ..*request
        };
        let board = Generator { request: planted, outlet: Direction::Right, random, meter }.make()?;
        let Some(mut best) = board.map(|board| rated(board, request, meter)).transpose()?.flatten() else {
            continue;
        };
        for _ in 0..(24 * size.cells()).min(EFFORT / size.cells()) {
            if aim.admits(best.rating) && aim.miss(best.rating) < NEAR_ENOUGH {
                break;
            }
            let next =
                changed(&best, request, random).map(|board| rated(board, request, meter)).transpose()?;
            best =
                next.flatten().filter(|next| aim.miss(next.rating) <= aim.miss(best.rating)).unwrap_or(best);
        }
        if aim.admits(best.rating) {
            return Ok(best.board);
        }
        nearest = nearest.filter(|&other| aim.miss(other) < aim.miss(best.rating)).or(Some(best.rating));
    }
    let complain =
        |rating| GenerateError::NotFound(format!("found no {size} board that {}", aim.complaint(rating)));
    Err(nearest.map_or_else(|| not_found(size), complain))
}

pub(super) fn rated(board: Board, request: &Request, meter: Meter<'_>) -> Result<Option<Rated>, Limit> {
    let (Fit::Yes, Some(solution)) = fit(&board, request, meter)? else { return Ok(None) };
    Ok(Some(Rated { rating: rating(&board, &solution.path, meter)?, path: solution.path, board }))
}

fn changed(Rated { board, path, .. }: &Rated, request: &Request, random: &mut Random) -> Option<Board> {
    let (size, mut at) = (board.size(), path[random.random_range(0..path.len() as u32) as usize]);
    for _ in 0..random.random_range(1..6_u32) {
        at = size.step(at, Direction::ALL[random.random_range(0..4_u32) as usize]).unwrap_or(at);
    }
    let pipe = random_pipe(random).or((!request.trees).then_some(Pipe::Vertical));
    let cells =
        size.positions().map(|cell| if cell == at { pipe.map(Fitting::from) } else { board.fitting(cell) });
    Board::of_fittings(size, cells).ok().filter(|board| !flow(board).arrives)
}
