//! The rules, stated plainly. Nothing here searches.

use super::Board;
use crate::grid::sets::Sets;
use crate::grid::sides_in;
use crate::grid::{Lattice, Pos};

/// The first thing wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The answer does not have one tile for each cell.
    #[error("expected {expected} tiles, found {found}")]
    TileCount {
        /// The number of cells.
        expected: usize,
        /// The number of tiles in the answer.
        found: usize,
    },
    /// A tile was swapped for another shape.
    #[error("the tile at {at} is not a turn of the puzzle's tile")]
    WrongShape {
        /// The tile's place.
        at: Pos,
    },
    /// A locked tile was turned.
    #[error("the tile at {at} is locked, but was turned")]
    Locked {
        /// The tile's place.
        at: Pos,
    },
    /// A pipe meets no other.
    #[error("the tile at {at} has a loose end pointing {}", lattice.side_name_at(*at, *side))]
    LooseEnd {
        /// The tile's place.
        at: Pos,
        /// The side that the pipe points to.
        side: u8,
        /// The shape of the cells, which gives the side its name.
        lattice: Lattice,
    },
    /// Some pipes form a loop.
    #[error("the tile at {at} lies on a loop")]
    Loop {
        /// The first tile that lies on one.
        at: Pos,
    },
    /// The pipes form several networks.
    #[error("the tile at {at} is cut off from the tile at {from}")]
    CutOff {
        /// The first tile that is not connected to `from`.
        at: Pos,
        /// The first tile that has a pipe.
        from: Pos,
    },
}

impl Fault {
    /// The tile at fault, if it is one tile.
    pub fn at(&self) -> Option<Pos> {
        match *self {
            Self::TileCount { .. } => None,
            Self::WrongShape { at }
            | Self::Locked { at }
            | Self::LooseEnd { at, .. }
            | Self::Loop { at }
            | Self::CutOff { at, .. } => Some(at),
        }
    }
}

/// Checks that `tiles` solve the board under its rule. Faults are sought in the order of [`Fault`], each row by row.
///
/// ```
/// # use quarterturn_core as quarterturn;
/// use quarterturn::grid::{Lattice, Size};
/// use quarterturn::net::{self, Board};
///
/// let board = Board::new(Lattice::Square, Size::new(2, 1), false, vec![2, 8])?;
/// assert_eq!(net::check(&board, &[1, 4]), Ok(()));
/// let fault = net::check(&board, &[1, 2]).unwrap_err();
/// assert_eq!(fault.to_string(), "the tile at [1, 1] has a loose end pointing right");
/// # Ok::<(), net::BoardError>(())
/// ```
pub fn check(board: &Board, tiles: &[u8]) -> Result<(), Fault> {
    let (lattice, size) = (board.lattice(), board.size());
    if tiles.len() != size.cells() {
        return Err(Fault::TileCount { expected: size.cells(), found: tiles.len() });
    }
    let is_turn = |index: usize| {
        let (from, to) = (board.tiles()[index], tiles[index]);
        from == to || board.grid().shape(size.pos(index)).steps_between(from, to).is_some()
    };
    if let Some(index) = (0..tiles.len()).find(|&index| !is_turn(index)) {
        return Err(Fault::WrongShape { at: size.pos(index) });
    }
    if let Some(at) = board.locks().find(|&at| tiles[size.index(at)] != board.tile(at)) {
        return Err(Fault::Locked { at });
    }
    let pipes = Pipes { board, tiles };
    if let Some((at, side)) = pipes.loose_ends().next() {
        return Err(Fault::LooseEnd { at, side, lattice });
    }
    if !board.rule().asks_one_network() {
        return Ok(());
    }
    let from = size.pos(tiles.iter().position(|&mask| mask != 0).unwrap_or(0));
    let cut_off =
        pipes.connected_to(from).iter().zip(tiles).position(|(&reached, &mask)| mask != 0 && !reached);
    // One network with a joint fewer than it has tiles has no loop.
    let (ends, count) = tiles.iter().fold((0, 0), |(ends, count), &mask| {
        (ends + mask.count_ones() as usize, count + usize::from(mask != 0))
    });
    if !board.rule().allows_loops()
        && (cut_off.is_some() || ends + 2 != 2 * count)
        && let Some(index) = pipes.on_loops().iter().position(|&looped| looped)
    {
        return Err(Fault::Loop { at: size.pos(index) });
    }
    cut_off.map_or(Ok(()), |index| Err(Fault::CutOff { at: size.pos(index), from }))
}

/// For each cell, row by row, whether pipes lead from it to `source` as the board stands.
///
/// A hole is connected to nothing, not even itself.
pub fn connected_to(board: &Board, source: Pos) -> Vec<bool> {
    Pipes::of(board).connected_to(source)
}

/// For each cell, row by row, whether its tile lies on a loop as the board stands.
pub fn on_loops(board: &Board) -> Vec<bool> {
    Pipes::of(board).on_loops()
}

/// The tile and side of each pipe that meets no other as the board stands, row by row.
pub fn loose_ends(board: &Board) -> impl Iterator<Item = (Pos, u8)> + '_ {
    Pipes::of(board).loose_ends()
}

/// One way of turning a board's tiles.
#[derive(Clone, Copy)]
struct Pipes<'a> {
    board: &'a Board,
    tiles: &'a [u8],
}

impl<'a> Pipes<'a> {
    fn of(board: &'a Board) -> Self {
        Self { board, tiles: board.tiles() }
    }

    fn sides(self, at: Pos) -> impl Iterator<Item = u8> + use<> {
        sides_in(self.tiles[self.board.size().index(at)])
    }

    /// The tile that meets the pipe on this side.
    fn partner(self, at: Pos, side: u8) -> Option<Pos> {
        let size = self.board.size();
        let beyond = self.board.neighbour(at, side)?;
        let barred = self.board.barred_sides(size.index(at)) >> side & 1 == 1;
        let points_back = self.tiles[size.index(beyond)] >> self.board.lattice().opposite(side) & 1 == 1;
        (points_back && !barred).then_some(beyond)
    }

    fn loose_ends(self) -> impl Iterator<Item = (Pos, u8)> + 'a {
        let ends =
            self.board.size().positions().flat_map(move |at| self.sides(at).map(move |side| (at, side)));
        ends.filter(move |&(at, side)| self.partner(at, side).is_none())
    }

    fn connected_to(self, source: Pos) -> Vec<bool> {
        let size = self.board.size();
        let mut reached = vec![false; size.cells()];
        let mut stack = Vec::from_iter((self.board.tile(source) != 0).then_some(source));
        while let Some(at) = stack.pop() {
            if !std::mem::replace(&mut reached[size.index(at)], true) {
                stack.extend(self.sides(at).filter_map(|side| self.partner(at, side)));
            }
        }
        reached
    }

    /// Each joint outside a spanning forest closes a loop with the forest's path between its two tiles.
    fn on_loops(self) -> Vec<bool> {
        let size = self.board.size();
        let forest = self.spanning_forest();
        let mut looped = vec![false; size.cells()];
        // Each stretch of marked path is skipped in one step, from any of its tiles to the highest.
        let mut stretches = Sets::new(0..size.cells() as u32);
        for &[mut a, mut b] in &forest.spare_joints {
            looped[a as usize] = true;
            loop {
                [a, b] = [a, b].map(|tile| {
                    let root = stretches.find(tile);
                    stretches.value(root)
                });
                if a == b {
                    break;
                }
                let lower = if forest.depth[a as usize] > forest.depth[b as usize] { a } else { b };
                let parent = forest.parent[lower as usize];
                (looped[lower as usize], looped[parent as usize]) = (true, true);
                let (below, above) = (stretches.find(lower), stretches.find(parent));
                stretches.join(below, above, stretches.value(above));
            }
        }
        looped
    }

    fn spanning_forest(self) -> Forest {
        let (lattice, size) = (self.board.lattice(), self.board.size());
        let mut forest =
            Forest { parent: vec![0; size.cells()], depth: vec![0; size.cells()], spare_joints: Vec::new() };
        let mut stack = Vec::new();
        for root in size.positions() {
            if forest.depth[size.index(root)] == 0 {
                forest.depth[size.index(root)] = 1;
                stack.push((root, None));
            }
            while let Some((at, entered_by)) = stack.pop() {
                for side in self.sides(at).filter(|&side| Some(side) != entered_by) {
                    let Some(beyond) = self.partner(at, side) else { continue };
                    let (here, there) = (size.index(at), size.index(beyond));
                    if forest.depth[there] == 0 {
                        forest.depth[there] = forest.depth[here] + 1;
                        forest.parent[there] = here as u32;
                        stack.push((beyond, Some(lattice.opposite(side))));
                    } else if here <= there {
                        forest.spare_joints.push([here as u32, there as u32]);
                    }
                }
            }
        }
        forest
    }
}

struct Forest {
    parent: Vec<u32>,
    /// 1 at a root, and 0 until a tile is reached.
    depth: Vec<u32>,
    spare_joints: Vec<[u32; 2]>,
}
