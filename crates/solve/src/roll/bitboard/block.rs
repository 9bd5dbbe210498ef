//! What a wave knows about 32×16 cells, and one step of it as shifts and masks.

use bytemuck::{Pod, Zeroable};

use super::board::{ACROSS, ALONG, STANDING};
use crate::machine::vector::{Plane, Vector};

/// A plane for each pose.
pub(super) type Poses = [Plane; 3];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Block {
    /// Where the box can rest and has not been yet.
    pub(super) open: Poses,
    /// Where it has been, by depth modulo 3. A step reads one of these and writes the next, so blocks can
    /// be advanced in place and in any order.
    pub(super) reached: [Poses; 3],
}

/// The indexes of a block and of those above, right of, below and left of it.
pub(super) type Neighbourhood = [u32; 5];

/// Advances the middle block of a neighbourhood from layer `from` to layer `to`, and returns the cells newly reached.
#[inline(always)]
pub(super) fn step(
    v: impl Vector,
    blocks: &mut [Block],
    neighbourhood: Neighbourhood,
    from: usize,
    to: usize,
) -> Plane {
    let behind = |index: usize| &blocks[neighbourhood[index] as usize].reached[from];
    let arrivals = roll_all(v, behind(0), [behind(1), behind(2), behind(3), behind(4)]);
    let (block, mut cells) = (&mut blocks[neighbourhood[0] as usize], Plane::zeroed());
    for (pose, arrivals) in arrivals.into_iter().enumerate() {
        let fresh = v.and(arrivals, block.open[pose]);
        block.open[pose] = v.xor(block.open[pose], fresh);
        block.reached[to][pose] = v.or(block.reached[to][pose], fresh);
        cells = v.or(cells, fresh);
    }
    cells
}

/// Every placement of a block that is one roll from a placement in it or in the blocks around it.
#[inline(always)]
fn roll_all(v: impl Vector, here: &Poses, [above, right, below, left]: [&Poses; 4]) -> Poses {
    let (s, x, y) = (STANDING, ACROSS, ALONG);
    [
        v.or(
            v.or(v.rightward(2, here[x], left[x]), v.leftward(1, here[x], right[x])),
            v.or(v.downward(2, here[y], above[y]), v.upward(1, here[y], below[y])),
        ),
        v.or(
            v.or(v.rightward(1, here[s], left[s]), v.leftward(2, here[s], right[s])),
            v.or(v.downward(1, here[x], above[x]), v.upward(1, here[x], below[x])),
        ),
        v.or(
            v.or(v.rightward(1, here[y], left[y]), v.leftward(1, here[y], right[y])),
            v.or(v.downward(1, here[s], above[s]), v.upward(2, here[s], below[s])),
        ),
    ]
}

impl Block {
    #[inline(always)]
    pub(super) fn is_spent(&self, v: impl Vector) -> bool {
        v.rows_within(v.or(v.or(self.open[0], self.open[1]), self.open[2]), u32::MAX) == 0
    }

    /// Forgets all that was reached since only `open` was open.
    pub(super) fn reopen(&mut self, open: Poses) {
        self.open = open;
        for (rows, open) in self.reached.iter_mut().flat_map(|reached| reached.iter_mut().zip(open)) {
            rows.0.iter_mut().zip(open.0).for_each(|(row, open)| *row &= !open);
        }
    }

    /// The pose, row and column of a placement that both blocks have reached.
    pub(super) fn first_shared(&self, other: &Self) -> Option<(usize, usize, usize)> {
        (0..3).find_map(|pose| {
            let seen =
                |block: &Self, row: usize| block.reached.iter().fold(0, |all, at| all | at[pose].0[row]);
            let both = Plane(std::array::from_fn(|row| seen(self, row) & seen(other, row)));
            let row = (both != Plane::zeroed()).then(|| both.0.iter().position(|&row| row != 0))??;
            Some((pose, row, both.0[row].trailing_zeros() as usize))
        })
    }
}
