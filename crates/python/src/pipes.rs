//! A plumber board or a net, as masks that turn toward one solution.

use quarterturn::api::Problem;
use quarterturn::draw::{self, DrawError, Picture, Style};
use quarterturn::grid::{Direction, Grid, Lattice, Pos, Shape};
use quarterturn::{Budget, Puzzle, Solution, net, plumber};

use crate::world::{Advice, Frame, World, solved};

pub(crate) struct Works {
    puzzle: Puzzle,
    frame: Frame,
    /// Of each cell of the frame.
    shapes: Vec<Shape>,
    planes: Vec<u8>,
    mask: Vec<i8>,
    /// Each cell of the frame that the solution needs, with the sides that it must open to.
    targets: Vec<(usize, u8)>,
    /// If not, the game may also be won by another solution.
    is_unique: bool,
}

fn bit(side: Direction) -> u8 {
    [2, 1, 8, 4][side as usize]
}

fn mask_of(pipe: plumber::Fitting) -> u8 {
    pipe.openings().map(bit).sum()
}

impl Works {
    /// The puzzle with its tiles as they lie now.
    fn board(&self, tiles: &[u8]) -> Puzzle {
        let (mut puzzle, tile) = (self.puzzle.clone(), |at| tiles[self.frame.index(0, at)]);
        match &mut puzzle {
            Puzzle::Plumber(board) => board.size().positions().for_each(|at| {
                let steps = Lattice::Square.steps_between(self.planes[self.frame.index(0, at)], tile(at));
                board.turn(at, steps.unwrap_or(0));
            }),
            Puzzle::Net(board) => board
                .with_tiles(board.size().positions().map(tile).collect())
                .into_iter()
                .for_each(|now| *board = now),
            _ => {}
        }
        puzzle
    }

    fn is_won(&self, tiles: &[u8]) -> bool {
        match self.board(tiles) {
            Puzzle::Plumber(board) => plumber::flow(&board).arrives,
            Puzzle::Net(board) => net::check(&board, board.tiles()).is_ok(),
            _ => false,
        }
    }
}

impl World for Works {
    type Board = Puzzle;
    /// The mask of each cell of the frame.
    type Moment = Vec<u8>;

    fn new(puzzle: Puzzle, frame: Frame, budget: &Budget) -> Result<Self, Problem> {
        let (analysis, mut planes) = (puzzle.analyze(budget), vec![0; frame.len()]);
        let squares = Grid::new(Lattice::Square, frame.0, false).ok_or("the board is empty")?;
        let mut shapes = Vec::from_iter(squares.shapes());
        let mut set = |plane, at: Pos, bits: u8| planes[frame.index(plane, at)] |= bits;
        let targets: Vec<(Pos, u8)> = match (&puzzle, solved(analysis.outcome())?) {
            (Puzzle::Plumber(board), Solution::Plumber(solution)) => {
                board.size().positions().for_each(|at| set(0, at, board.fitting(at).map_or(0, mask_of)));
                board.locks().for_each(|at| set(1, at, 1));
                set(2, board.inlet().at, bit(board.inlet().side));
                set(2, board.outlet().at, bit(board.outlet().side) << 4);
                let ways =
                    Vec::from_iter(solution.path.windows(2).filter_map(|pair| pair[0].direction_to(pair[1])));
                let entries = [board.inlet().side].into_iter().chain(ways.iter().map(|way| way.opposite()));
                let sides = entries.zip(ways.iter().copied().chain([board.outlet().side]));
                solution.path.iter().copied().zip(sides.map(|(entry, exit)| bit(entry) | bit(exit))).collect()
            }
            (Puzzle::Net(board), Solution::Net(solution)) => {
                for at in board.size().positions() {
                    let barriers =
                        Direction::ALL.into_iter().filter(|&side| board.has_barrier(at, side)).map(bit);
                    shapes[frame.index(0, at)] = board.grid().shape(at);
                    let edges = board
                        .grid()
                        .shape(at)
                        .sides()
                        .filter(|&side| board.neighbour(at, side).is_none())
                        .map(|side| 1 << side);
                    set(0, at, board.tile(at));
                    set(1, at, board.is_locked(at).into());
                    barriers.chain(edges).for_each(|bits| set(2, at, bits));
                }
                board.size().positions().zip(solution.tiles).collect()
            }
            _ => return Err("it is no pipe puzzle".into()),
        };
        let cells = frame.0.cells();
        let can_turn = |cell: usize| {
            planes[cells + cell] == 0 && shapes[cell].clockwise(planes[cell], 1) != planes[cell]
        };
        let mask = (0..2 * cells).map(|action| i8::from(can_turn(action / 2))).collect();
        let targets = targets.into_iter().map(|(at, mask)| (frame.index(0, at), mask)).collect();
        let works =
            Self { is_unique: analysis.unique() == Some(true), puzzle, frame, shapes, planes, mask, targets };
        if works.is_won(&works.planes) { Err("it starts solved".into()) } else { Ok(works) }
    }

    fn actions(frame: Frame) -> usize {
        2 * frame.0.cells()
    }

    fn begin(&self, tiles: &mut Vec<u8>) {
        self.planes[..self.frame.0.cells()].clone_into(tiles);
    }

    fn act(&self, tiles: &mut Vec<u8>, action: usize) {
        if self.mask[action] == 1 {
            let shape = self.shapes[action / 2];
            let steps = if action.is_multiple_of(2) { 1 } else { shape.count() - 1 };
            tiles[action / 2] = shape.clockwise(tiles[action / 2], steps);
        }
    }

    fn observe(&self, tiles: &Vec<u8>, planes: &mut Vec<u8>, masks: &mut Vec<i8>) -> Advice {
        planes.extend_from_slice(tiles);
        planes.extend_from_slice(&self.planes[tiles.len()..]);
        masks.extend_from_slice(&self.mask);
        let mut advice = Advice { moves_left: 0, best_action: -1 };
        if self.is_unique || !self.is_won(tiles) {
            for &(cell, target) in
                self.targets.iter().rev().filter(|&&(cell, target)| tiles[cell] & target != target)
            {
                let (shape, count) = (self.shapes[cell], self.shapes[cell].count());
                let mut fitting =
                    (1..count).filter(|&steps| shape.clockwise(tiles[cell], steps) & target == target);
                let clockwise = fitting.next().unwrap_or(0);
                let back = count - fitting.next_back().unwrap_or(clockwise);
                advice.moves_left += i32::from(clockwise.min(back));
                advice.best_action = 2 * cell as i32 + i32::from(back < clockwise);
            }
        }
        advice
    }

    fn text(&self, tiles: &Vec<u8>) -> String {
        draw::text(&self.board(tiles), None, false)
    }

    fn picture(&self, tiles: &Vec<u8>, style: &Style) -> Result<Picture, DrawError> {
        draw::picture(&self.board(tiles), None, style)
    }
}
