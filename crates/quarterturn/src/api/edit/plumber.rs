//! Editing a plumber board.

use super::tools::{Edit, foreign, inside, random_turns};
use crate::api::problem::Problem;
use crate::grid::{Direction, Pos, Size};
use crate::plumber::{Board, Fitting, Port};

pub(super) fn applied(board: &Board, edit: Edit) -> Result<Board, Problem> {
    let (mut size, mut inlet, mut outlet) = (board.size(), board.inlet(), board.outlet());
    let mut pipes: Vec<_> = size.positions().map(|at| board.fitting(at)).collect();
    let mut locks: Vec<_> = board.locks().collect();
    match edit {
        Edit::Resize { width, height } => {
            let new = Size::new(width, height);
            pipes = new.positions().map(|at| board.fitting(at)).collect();
            [inlet, outlet] = [inlet, outlet].map(|port| kept_on_border(port, size, new));
            // In a single row or column, the first place is also the last.
            if board.has_usual_ports() {
                outlet.at = Pos::new(height - 1, width - 1);
            }
            size = new;
        }
        Edit::Paint { at, tile } => {
            let (cell, new) = (&mut pipes[inside(size, at)?], Fitting::from_symbol(tile));
            // Painting a pipe over one of the same shape turns it.
            let same =
                cell.filter(|old| new.is_some_and(|new| (0..4).any(|quarters| new.turned(quarters) == *old)));
            *cell = same.map(|old| old.turned(1)).or(new);
        }
        Edit::Turn { at } => pipes[inside(size, at)?] = board.fitting(at).map(|pipe| pipe.turned(1)),
        Edit::Scramble { seed } => {
            for (at, turns) in
                size.positions().zip(random_turns(seed, 4)).filter(|&(at, _)| !board.is_locked(at))
            {
                pipes[size.index(at)] = board.fitting(at).map(|pipe| pipe.turned(turns));
            }
        }
        Edit::Lock { at } if board.is_locked(at) => locks.retain(|&lock| lock != at),
        Edit::Lock { at } => locks.push(board.fitting(at).map(|_| at).ok_or("only a pipe can be locked")?),
        Edit::Inlet { at } => inlet = moved(inlet, at, outlet, size)?,
        Edit::Outlet { at } => outlet = moved(outlet, at, inlet, size)?,
        _ => return Err(foreign()),
    }
    let board = Board::of_fittings(size, pipes)?.with_ports(inlet, outlet)?;
    locks.retain(|&at| board.fitting(at).is_some());
    Ok(board.with_locks(locks)?)
}

/// In a corner, moving a port to its own cell takes the other side.
fn moved(port: Port, at: Pos, other: Port, size: Size) -> Result<Port, Problem> {
    inside(size, at)?;
    let first = u8::from(port.at == at);
    let mut ports = (first..first + 4).map(|turns| Port { at, side: port.side.turned(turns) });
    let free = ports.find(|&port| size.step(at, port.side).is_none() && port != other);
    Ok(free.ok_or("water enters and leaves at the border, each at a side of its own")?)
}

/// A port in the last row or column stays in the last.
fn kept_on_border(Port { at, side }: Port, old: Size, new: Size) -> Port {
    let follow = |place: usize, old: usize, new: usize, faces_end: bool| {
        if faces_end || place > 0 && place + 1 == old { new - 1 } else { place.min(new - 1) }
    };
    let row = follow(at.row, old.height, new.height, side == Direction::Down);
    Port { at: Pos::new(row, follow(at.col, old.width, new.width, side == Direction::Right)), side }
}
