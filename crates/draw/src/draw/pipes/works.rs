//! Plumber boards and nets in the same terms, with the water that the rules put in them.

use crate::grid::{Direction, Grid, Pos, Size};
use crate::play::Game;
use crate::play::water::{self, Water, source};
use crate::{net, plumber};

/// Sides are numbered as in [`Lattice`](crate::grid::Lattice), and sets of them are masks.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Cell {
    pub pipes: u8,
    pub water: Option<Water>,
    pub is_locked: bool,
    pub is_on_loop: bool,
    pub barriers: u8,
    /// The sides across which the board wraps round.
    pub seams: u8,
    /// Those of them at which the tile on the far edge points.
    pub arrivals: u8,
    pub inlet: Option<u8>,
    pub outlet: Option<u8>,
    pub spills: bool,
}

pub(super) struct Works {
    pub grid: Grid,
    pub called: Option<Size>,
    pub is_plumber: bool,
    pub cells: Vec<Cell>,
    /// Only a net that must be one network has one.
    pub source: Option<Pos>,
}

impl Works {
    pub fn of(game: &Game<'_>) -> Self {
        match game {
            Game::Plumber(board) => Self::of_plumber(board),
            Game::Net(board) => Self::of_net(board),
            Game::Roll(position) => Self::dry(Grid::square(position.level().size())),
        }
    }

    fn dry(grid: Grid) -> Self {
        let cells = vec![Cell::default(); grid.size().cells()];
        Self { grid, called: None, is_plumber: true, cells, source: None }
    }

    fn at(&mut self, at: Pos) -> &mut Cell {
        &mut self.cells[self.grid.size().index(at)]
    }

    fn of_plumber(board: &plumber::Board) -> Self {
        let mut works = Self::dry(Grid::square(board.size()));
        for at in board.size().positions() {
            let openings = board.fitting(at).into_iter().flat_map(plumber::Fitting::openings);
            works.at(at).pipes = openings.map(|side| 1 << side_of(side)).sum();
            works.at(at).is_locked = board.is_locked(at);
        }
        let (inlet, outlet, flow) = (board.inlet(), board.outlet(), plumber::flow(board));
        for (at, entry, depth) in plumber::rules::wet_cells(board) {
            works.at(at).water = Some(Water { entry: Some(side_of(entry)), depth });
        }
        works.at(inlet.at).inlet = Some(side_of(inlet.side));
        works.at(outlet.at).outlet = Some(side_of(outlet.side));
        works.at(outlet.at).spills = flow.arrives;
        works
    }

    fn of_net(board: &net::Board) -> Self {
        let (grid, mut works) = (board.grid(), Self::dry(board.grid()));
        for ((at, water), is_on_loop) in
            grid.size().positions().zip(water::in_net(board)).zip(net::on_loops(board))
        {
            let is_on_loop = is_on_loop && !board.rule().allows_loops();
            let mut cell = Cell {
                pipes: board.tile(at),
                water,
                is_on_loop,
                is_locked: board.is_locked(at),
                ..Cell::default()
            };
            for side in grid.shape(at).sides().filter(|&side| grid.wraps() && grid.is_seam(at, side)) {
                let beyond = grid.neighbour(at, side).map_or(0, |beyond| board.tile(beyond));
                cell.seams |= 1 << side;
                cell.arrivals |= (beyond >> grid.lattice().opposite(side) & 1) << side;
            }
            cell.barriers = Direction::ALL
                .into_iter()
                .filter(|&way| board.has_barrier(at, way))
                .map(|way| 1 << side_of(way))
                .sum();
            *works.at(at) = cell;
        }
        let source = board.rule().asks_one_network().then(|| source(board));
        Self { source, called: board.called(), is_plumber: false, ..works }
    }
}

fn side_of(direction: Direction) -> u8 {
    [1, 0, 3, 2][direction as usize]
}
