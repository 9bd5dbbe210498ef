//! Cells, poses and positions as small numbers.

use std::hint::select_unpredictable;

use crate::Limit;
use crate::grid::{Direction, Pos, Rect, Size};
use crate::roll::poses::Pose;
use crate::roll::{Faces, Level, Piece};

/// A position in twelve bytes. Which cube is chosen is left out, since choosing is free.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct CompactState {
    /// The box's top left cell, or the first cube's in reading order.
    pub(super) cell: u32,
    /// The box's pose, or the second cube's cell. The margin keeps every cell above every pose.
    pub(super) rest: u32,
    /// All else that play has changed, by its number.
    pub(super) setting: u32,
}

/// Those of a die.
pub(super) const MOST_POSES: u32 = 24;

impl CompactState {
    #[inline]
    pub(crate) fn is_split(self) -> bool {
        self.rest >= MOST_POSES
    }

    /// Whether a move does nothing but take one cube elsewhere.
    pub(crate) fn is_a_walk_to(self, next: Self) -> bool {
        self.is_split() && next.is_split() && self.setting == next.setting
    }

    /// Whether the second cube is the one that moved last, or at the start is `chosen`. Trying it first saves swaps.
    #[inline]
    pub(super) fn second_leads(self, before: Option<Self>, chosen: u32) -> bool {
        before.map_or(chosen != self.cell, |before| before.cell == self.cell || before.rest == self.cell)
    }

    /// Each cube's cell and the other's, the leading one first.
    #[inline(always)]
    pub(super) fn cubes_in_turn(self, second_leads: bool) -> [(u32, u32); 2] {
        let (lead, rear) = select_unpredictable(second_leads, (self.rest, self.cell), (self.cell, self.rest));
        [(lead, rear), (rear, lead)]
    }
}

/// One roll and what comes of it.
#[derive(Clone, Copy)]
pub(crate) struct Transition {
    pub(crate) direction: Direction,
    /// The first cell of the piece that moves.
    pub(super) from: u32,
    /// The cell of the cube that is then chosen, if there are two.
    pub(super) chosen: u32,
    pub(crate) to: CompactState,
    /// The splitter or teleporter that sends the box on, if one does.
    pub(crate) via: Option<u32>,
}

/// So that this many cells can be read at once from any cell.
pub(super) const WINDOW: usize = 64;

/// Numbers the cells of a board inside a margin as wide as the box is long, so that no roll leaves the array.
pub(crate) struct Encoding {
    pub(super) size: Size,
    /// The number of the board's first cell.
    origin: usize,
    pub(super) stride: u32,
    /// With the margin and the window.
    pub(crate) cells: usize,
    pub(super) poses: Vec<Pose>,
}

impl Encoding {
    pub(super) fn new(level: &Level) -> Result<Self, Limit> {
        let (size, cuboid) = (level.size(), level.cuboid());
        let margin = cuboid.sides().into_iter().fold(2, usize::max);
        let stride = size.width + margin;
        // Rows begin at multiples of the stride, so that a cell's number gives its row and column.
        let origin = ((margin + 1) * stride).max(MOST_POSES as usize).next_multiple_of(stride);
        let cells = Size::new(stride, size.height + margin + 1).cells().saturating_add(origin + WINDOW);
        u32::try_from(cells).map_err(|_| Limit::Memory)?;
        let poses =
            Pose::table(cuboid, stride).into_iter().map(|pose| pose.in_firing_order(stride)).collect();
        Ok(Self { size, origin, stride: stride as u32, cells, poses })
    }

    /// Gives a die a pose for each way in which it can lie, beginning with this one, and returns their faces.
    pub(super) fn orient(&mut self, first: Faces) -> Vec<Faces> {
        let (mut all, cube) = (vec![first], self.poses.remove(0));
        while let Some(&faces) = all.get(self.poses.len()) {
            let rolls = Direction::ALL.map(|way| {
                let next = all.iter().position(|&other| other == faces.rolled(way)).unwrap_or(all.len());
                all.extend((next == all.len()).then(|| faces.rolled(way)));
                (cube.rolls[way as usize].0, next)
            });
            self.poses.push(Pose { rolls, cells: cube.cells.clone(), ..cube });
        }
        all
    }

    #[inline]
    pub(crate) fn cell(&self, at: Pos) -> u32 {
        (self.origin + at.row * self.stride as usize + at.col) as u32
    }

    pub(crate) fn pos(&self, cell: u32) -> Pos {
        let index = cell - self.origin as u32;
        Pos::new((index / self.stride) as usize, (index % self.stride) as usize)
    }

    /// The cell one step from another.
    #[inline]
    pub(super) fn beside(&self, cell: u32, direction: Direction) -> u32 {
        cell.wrapping_add([self.stride.wrapping_neg(), 1, self.stride, u32::MAX][direction as usize])
    }

    /// In setting 0, and in the first pose with its footprint.
    pub(super) fn state(&self, piece: Piece) -> CompactState {
        match piece {
            Piece::Whole(rect) => {
                let pose = self.poses.iter().position(|pose| pose.face == rect.size).unwrap_or_default();
                CompactState { cell: self.cell(rect.corner), rest: pose as u32, setting: 0 }
            }
            Piece::Cubes([a, b]) => self.cubes(self.cell(a), self.cell(b), 0),
        }
    }

    pub(crate) fn piece(&self, state: CompactState) -> Piece {
        match self.poses.get(state.rest as usize) {
            Some(pose) => Piece::Whole(Rect::new(self.pos(state.cell), pose.face)),
            None => Piece::Cubes([self.pos(state.cell), self.pos(state.rest)]),
        }
    }

    /// Visits the cells under the box, or under both cubes.
    #[inline]
    pub(crate) fn each_cell(&self, state: CompactState, mut visit: impl FnMut(u32)) {
        match self.poses.get(state.rest as usize) {
            Some(pose) => pose.cells.iter().for_each(|&offset| visit(state.cell + offset as u32)),
            None => [state.cell, state.rest].into_iter().for_each(visit),
        }
    }

    /// The piece as it is before a step, with the cube that moves chosen.
    pub(crate) fn mover(&self, state: CompactState, step: Transition) -> Piece {
        match self.piece(state) {
            Piece::Cubes([first, second]) if step.from != state.cell => Piece::Cubes([second, first]),
            piece => piece,
        }
    }

    /// Two cubes, joined if they are side by side.
    #[inline]
    pub(super) fn cubes(&self, a: u32, b: u32, setting: u32) -> CompactState {
        // Only the 1×1×2 box splits, and its faces are in the order 1×1, 1 wide, 2 wide.
        let (cell, second) = (a.min(b), a.max(b));
        let rest = select_unpredictable(second - cell == self.stride, 1, second);
        CompactState { cell, rest: select_unpredictable(second - cell == 1, 2, rest), setting }
    }
}
