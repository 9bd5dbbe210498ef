//! A pipe board of any grid as polygons, and what lies along each of their sides.

use std::collections::BTreeMap;

use crate::draw::svg::{CELL, Point};
use crate::grid::{Direction, Lattice, Pos};
use crate::{net, plumber};

/// One cell.
pub(in crate::draw) struct Plate {
    pub centre: Point,
    pub sides: Vec<Side>,
    pub is_locked: bool,
    /// Without a pipe, a plumber's cell is a tree and a net's is a hole.
    pub is_plumber: bool,
}

pub(in crate::draw) struct Side {
    pub ends: [Point; 2],
    pub has_pipe: bool,
    pub has_barrier: bool,
    pub border: Border,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::draw) enum Border {
    Inner,
    Rim,
    /// The board wraps round here. Where it is not plain which two sides meet, they share a number.
    Seam(Option<usize>),
    Inlet,
    Outlet,
}

impl Side {
    pub fn middle(&self) -> Point {
        (self.ends[0] + self.ends[1]) * 0.5
    }
}

impl Plate {
    pub fn square(at: Pos, side: impl Fn(Direction) -> (bool, Border)) -> Self {
        let centre = Point(at.col as f64, at.row as f64) * CELL;
        let sides = Direction::ALL.map(|direction| {
            let ((down, right), (has_pipe, border)) = (direction.delta(), side(direction));
            let way = Point(right as f64, down as f64) * (CELL / 2.0);
            let ends = [-1.0, 1.0].map(|along| centre + way + Point(-way.1, way.0) * along);
            Side { ends, has_pipe, has_barrier: false, border }
        });
        Self { centre, sides: sides.into(), is_locked: false, is_plumber: false }
    }
}

pub(super) fn of_plumber(board: &plumber::Board) -> Vec<Plate> {
    let plate = |at| {
        let side = |side| {
            let border = match (plumber::Port { at, side }, board.size().step(at, side)) {
                (port, _) if port == board.inlet() => Border::Inlet,
                (port, _) if port == board.outlet() => Border::Outlet,
                (_, None) => Border::Rim,
                (_, Some(_)) => Border::Inner,
            };
            (board.fitting(at).is_some_and(|pipe| pipe.opens(side)), border)
        };
        Plate { is_locked: board.is_locked(at), is_plumber: true, ..Plate::square(at, side) }
    };
    board.size().positions().map(plate).collect()
}

pub(super) fn of_net(board: &net::Board) -> Vec<Plate> {
    let (grid, mut seams) = (board.grid(), BTreeMap::new());
    let is_shown = |at| board.tile(at) != 0 || !grid.is_margin(at);
    let plate = |at| {
        let (centre, mut sides) = (Point::of_spot(grid.centre(at)), Vec::new());
        let corners = Vec::from_iter(grid.corners(at).map(|corner| centre + Point::of_spot(corner)));
        for (index, side) in grid.shape(at).sides().enumerate() {
            let border = match grid.neighbour(at, side).filter(|&beyond| is_shown(beyond)) {
                None => Border::Rim,
                Some(_) if !grid.is_seam(at, side) => Border::Inner,
                Some(_) if grid.lattice() == Lattice::Square => Border::Seam(None),
                Some(beyond) => {
                    let (joint, next) =
                        ((at, side).min((beyond, grid.lattice().opposite(side))), seams.len() + 1);
                    Border::Seam(Some(*seams.entry(joint).or_insert(next)))
                }
            };
            let way =
                [Direction::Right, Direction::Up, Direction::Left, Direction::Down][usize::from(side % 4)];
            sides.push(Side {
                ends: [corners[(index + corners.len() - 1) % corners.len()], corners[index]],
                has_pipe: board.tile(at) >> side & 1 == 1,
                has_barrier: board.has_barrier(at, way),
                border,
            });
        }
        Plate { centre, sides, is_locked: board.is_locked(at), is_plumber: false }
    };
    // A cell that is not shown keeps its place in the list.
    let mut plates = Vec::from_iter(board.size().positions().map(plate));
    plates
        .iter_mut()
        .zip(board.size().positions())
        .filter(|(_, at)| !is_shown(*at))
        .for_each(|(plate, _)| plate.sides.clear());
    plates
}
