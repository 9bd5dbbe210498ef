//! The rules, stated plainly: which paths are right, and where water runs as the pipes lie.

use super::{Board, Fitting};
use crate::grid::bits::Bits;
use crate::grid::{Direction, Pos};

/// Why a path is not a solution. `index` counts the cells of the path from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Fault {
    #[error("step 1 must be the inlet's cell, {inlet}")]
    WrongStart { inlet: Pos },
    #[error("step {}, {at}, is past the edge of the board", index + 1)]
    OffBoard { index: usize, at: Pos },
    #[error("step {}, {at}, is not next to the cell before it", index + 1)]
    Gap { index: usize, at: Pos },
    #[error("step {}, {at}, is a tree", index + 1)]
    Tree { index: usize, at: Pos },
    #[error("step {}, {at}, uses that cell twice, but a cell holds one pipe", index + 1)]
    Reused { index: usize, at: Pos },
    #[error("step {}, {at}, turns in a straight pipe", index + 1)]
    TurnsInStraight { index: usize, at: Pos },
    #[error("step {}, {at}, goes straight through an elbow", index + 1)]
    StraightThroughElbow { index: usize, at: Pos },
    #[error("step {}, {at}, needs a locked pipe to turn", index + 1)]
    Locked { index: usize, at: Pos },
    #[error("the path ends at {at}, not at the outlet's cell, {outlet}")]
    WrongEnd { at: Pos, outlet: Pos },
}

/// Follows a path from inlet to outlet, and returns the clockwise quarter turns that each of its pipes needs.
pub fn check(board: &Board, path: &[Pos]) -> Result<Vec<u8>, Fault> {
    let (inlet, outlet) = (board.inlet(), board.outlet());
    if path.first() != Some(&inlet.at) {
        return Err(Fault::WrongStart { inlet: inlet.at });
    }
    let mut used = Bits::zeroed(board.size().cells());
    let mut turns = Vec::with_capacity(path.len());
    let mut entry = inlet.side;
    for (index, &at) in path.iter().enumerate() {
        let pipe = board.fitting(at).ok_or(Fault::Tree { index, at })?;
        if used.get(board.size().index(at)) {
            return Err(Fault::Reused { index, at });
        }
        used.set(board.size().index(at), true);
        let exit = match path.get(index + 1) {
            Some(&at) if !board.size().contains(at) => return Err(Fault::OffBoard { index: index + 1, at }),
            Some(&next) => at.direction_to(next).ok_or(Fault::Gap { index: index + 1, at: next })?,
            None if at == outlet.at => outlet.side,
            None => return Err(Fault::WrongEnd { at, outlet: outlet.at }),
        };
        if entry == exit {
            return Err(Fault::Reused { index: index + 1, at: path[index.saturating_sub(1)] });
        }
        turns.push(match pipe.turns_to_join(entry, exit) {
            None if pipe.is_straight() => return Err(Fault::TurnsInStraight { index, at }),
            None => return Err(Fault::StraightThroughElbow { index, at }),
            Some(1..) if board.is_locked(at) => return Err(Fault::Locked { index, at }),
            Some(quarters) => quarters,
        });
        entry = exit.opposite();
    }
    Ok(turns)
}

/// The sides by which water that enters at `entry` can leave, for some way that the pipe may lie.
pub fn exits(pipe: Fitting, locked: bool, entry: Direction) -> impl Iterator<Item = Direction> {
    let lies = (0..if locked { 1 } else { 4 }).map(move |quarters| pipe.turned(quarters));
    lies.filter(move |pipe| pipe.opens(entry)).flat_map(Fitting::openings).filter(move |&exit| exit != entry)
}

/// Where water runs with the pipes as they lie.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flow {
    /// The wet cells, nearest to the inlet first.
    pub cells: Vec<Pos>,
    /// Whether the water leaves by the outlet, which wins.
    pub arrives: bool,
}

/// Lets water in, without turning anything.
pub fn flow(board: &Board) -> Flow {
    let (cells, outlet) = (Vec::from_iter(wet_cells(board).into_iter().map(|(at, ..)| at)), board.outlet());
    let is_open = board.fitting(outlet.at).is_some_and(|pipe| pipe.opens(outlet.side));
    Flow { arrives: is_open && cells.contains(&outlet.at), cells }
}

/// Breadth first: each cell that water reaches, the side by which it first comes in, and the cells before it.
pub fn wet_cells(board: &Board) -> Vec<(Pos, Direction, usize)> {
    let (size, inlet) = (board.size(), board.inlet());
    let (mut is_wet, mut cells) = (Bits::zeroed(size.cells()), Vec::new());
    let mut enter = |cells: &mut Vec<_>, at: Pos, entry, depth| {
        if board.fitting(at).is_some_and(|pipe| pipe.opens(entry)) && !is_wet.get(size.index(at)) {
            is_wet.set(size.index(at), true);
            cells.push((at, entry, depth));
        }
    };
    enter(&mut cells, inlet.at, inlet.side, 0);
    let mut done = 0;
    while let Some(&(at, _, depth)) = cells.get(done) {
        for exit in board.fitting(at).into_iter().flat_map(Fitting::openings) {
            if let Some(next) = size.step(at, exit) {
                enter(&mut cells, next, exit.opposite(), depth + 1);
            }
        }
        done += 1;
    }
    cells
}
