//! A level with nothing to remember but the box: 1×1×2, with no wiring.

use std::array::from_fn;

use crate::grid::bits::read_bits;
use crate::grid::{Direction, Pos, Rect, Size};
use crate::machine::vector::{COLS, Plane, ROWS};
use crate::roll::{Level, Piece, Position, Tile};

/// Whether the box's place is all that can change, and floor and fragile tiles are all that it meets. Every roll
/// can then be undone.
pub(crate) fn is_static(level: &Level) -> bool {
    let idle = [Tile::PresentBridge, Tile::AbsentBridge, Tile::SoftSwitch, Tile::HeavySwitch];
    level.switches().is_empty() && level.has_only(&idle)
}

pub(super) const STANDING: usize = 0;
/// Lying along a row.
pub(super) const ACROSS: usize = 1;
/// Lying along a column.
pub(super) const ALONG: usize = 2;

/// A pose with its top left cell. A roll off the top or left wraps round to a cell that no board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Placement {
    pub(super) row: u32,
    pub(super) col: u32,
    pub(super) pose: usize,
}

impl Placement {
    fn of(rect: Rect) -> Self {
        let pose = (rect.size.width - 1) * ACROSS + (rect.size.height - 1) * ALONG;
        Self { row: rect.corner.row as u32, col: rect.corner.col as u32, pose }
    }

    #[inline(always)]
    pub(super) fn rolled(self, direction: Direction) -> Self {
        // By pose, then up, right, down, left: the change of row and column, and the next pose.
        const ROLLS: [[(i32, i32, usize); 4]; 3] = [
            [(-2, 0, ALONG), (0, 1, ACROSS), (1, 0, ALONG), (0, -2, ACROSS)],
            [(-1, 0, ACROSS), (0, 2, STANDING), (1, 0, ACROSS), (0, -1, STANDING)],
            [(-1, 0, STANDING), (0, 1, ALONG), (2, 0, STANDING), (0, -1, ALONG)],
        ];
        let (down, right, pose) = ROLLS[self.pose][direction as usize];
        Self { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right), pose }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Bitboard<'a> {
    pub(super) size: Size,
    pub(super) start: Placement,
    pub(super) goal: Placement,
    solid: &'a [u64],
    fragile: Option<&'a [u64]>,
}

impl<'a> Bitboard<'a> {
    pub(crate) fn of(position: &Position<'a>) -> Option<Self> {
        let level = position.level();
        let Piece::Whole(start) = position.piece() else { return None };
        (level.cuboid().is_classic() && is_static(level)).then(|| Self {
            size: level.size(),
            start: Placement::of(start),
            goal: Placement::of(level.goal()),
            solid: level.terrain().solid().words(),
            fragile: level.terrain().fragile().map(|bits| bits.words()),
        })
    }

    #[inline]
    pub(super) fn is_solid(&self, at: Pos) -> bool {
        read_bits(self.solid, self.size.index(at)) & 1 == 1
    }

    /// Whether the box can rest on a placement.
    #[inline]
    pub(super) fn holds(&self, placement: Placement) -> bool {
        let first = Pos::new(placement.row as usize, placement.col as usize);
        let last = Pos::new(
            first.row.saturating_add(usize::from(placement.pose == ALONG)),
            first.col.saturating_add(usize::from(placement.pose == ACROSS)),
        );
        let is_set = |words: &[u64], at: Pos| read_bits(words, self.size.index(at)) & 1 == 1;
        self.size.contains(last)
            && is_set(self.solid, first)
            && is_set(self.solid, last)
            && !(placement.pose == STANDING && self.fragile.is_some_and(|fragile| is_set(fragile, first)))
    }

    /// For each pose, the cells of the block at `corner` where the box can rest.
    #[inline(always)]
    pub(super) fn resting_places(&self, corner: Pos) -> [Plane; 3] {
        let solid: [u64; ROWS + 1] = self.window(self.solid, corner);
        let fragile: [u64; ROWS + 1] = self.fragile.map_or([0; ROWS + 1], |bits| self.window(bits, corner));
        [
            Plane(from_fn(|row| (solid[row] & !fragile[row]) as u32)),
            Plane(from_fn(|row| (solid[row] & solid[row] >> 1) as u32)),
            Plane(from_fn(|row| (solid[row] & solid[row + 1]) as u32)),
        ]
    }

    /// A block's bits with one more row and column, since a lying box may reach into the next block.
    #[inline(always)]
    fn window(&self, words: &[u64], corner: Pos) -> [u64; ROWS + 1] {
        let columns = (1 << (self.size.width - corner.col).min(COLS + 1)) - 1;
        let mut rows = [0; ROWS + 1];
        for (bits, row) in rows.iter_mut().zip(corner.row..self.size.height) {
            *bits = read_bits(words, self.size.index(Pos::new(row, corner.col))) & columns;
        }
        rows
    }
}
