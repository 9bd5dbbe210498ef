//! Editing a net.

use super::{Edit, Problem, foreign, inside, random_turns};
use crate::grid::{Direction, Lattice, Size};
use crate::net::Board;

pub(super) fn applied(board: &Board, edit: Edit) -> Result<Board, Problem> {
    let (lattice, mut size, mut wraps) = (board.lattice(), board.size(), board.wraps());
    let (mut tiles, mut barriers) = (board.tiles().to_vec(), Vec::from_iter(board.barriers()));
    match edit {
        Edit::Resize { width, height } => {
            size = Size::new(width, height);
            tiles = size.positions().map(|at| board.tile(at)).collect();
            barriers.retain(|&(at, _)| size.contains(at));
        }
        Edit::Paint { at, tile: '.' } => tiles[inside(size, at)?] = 0,
        Edit::Turn { at } => tiles[inside(size, at)?] = lattice.clockwise(board.tile(at), 1),
        Edit::Scramble { seed } => {
            tiles
                .iter_mut()
                .zip(random_turns(seed, lattice.sides()))
                .for_each(|(tile, turns)| *tile = lattice.clockwise(*tile, turns));
        }
        Edit::Link { at, side, joined } => {
            let (index, side) = (inside(size, at)?, side % lattice.sides());
            let is_joined = joined.unwrap_or(tiles[index] >> side & 1 == 0);
            let beyond = board.neighbour(at, side).map(|beyond| (size.index(beyond), lattice.opposite(side)));
            for (index, side) in beyond.into_iter().chain([(index, side)]) {
                tiles[index] = tiles[index] & !(1 << side) | u8::from(is_joined) << side;
            }
        }
        Edit::Barrier { .. } if lattice != Lattice::Square => {
            return Err("only square nets can have barriers".into());
        }
        Edit::Barrier { at, side } => {
            let way =
                [Direction::Right, Direction::Up, Direction::Left, Direction::Down][usize::from(side % 4)];
            let beyond = board.neighbour(at, side % 4).ok_or("a barrier stands between two tiles")?;
            barriers.retain(|&barrier| barrier != (at, way) && barrier != (beyond, way.opposite()));
            barriers.extend((!board.has_barrier(at, way)).then_some((at, way)));
        }
        Edit::Wrap { wrap } => wraps = wrap,
        _ => return Err(foreign()),
    }
    Ok(Board::new(lattice, size, wraps, tiles)?.with_barriers(barriers)?)
}
