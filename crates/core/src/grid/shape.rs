//! The sides that one cell has, and how a tile turns among them.

/// The sides of a cell. They are numbered anticlockwise, but on a grid of several shapes some numbers are skipped.
///
/// ```
/// # use quarterturn_core as quarterturn;
/// use quarterturn::grid::{Grid, Lattice, Pos, Size};
///
/// let triangle = Grid::new(Lattice::Triangular, Size::new(2, 1), false).unwrap().shape(Pos::new(0, 0));
/// assert_eq!(Vec::from_iter(triangle.sides()), [0, 2, 3]);
/// assert_eq!(triangle.clockwise(0b100, 1), 0b1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape(pub(super) u8);

impl Shape {
    /// The mask that holds every side.
    pub const fn mask(self) -> u8 {
        self.0
    }

    /// The number of sides, and so of the steps in a whole turn.
    pub const fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The numbers of the sides, in rising order.
    pub fn sides(self) -> impl Iterator<Item = u8> + Clone {
        sides_in(self.0)
    }

    /// A mask after some clockwise steps of one side each. Bits that stand for no side are dropped.
    #[inline]
    pub const fn clockwise(self, mask: u8, steps: u8) -> u8 {
        let (mut mask, mut steps) = (mask & self.0, steps % self.count());
        while steps > 0 {
            (mask, steps) = (self.one_step(mask), steps - 1);
        }
        mask
    }

    #[inline]
    const fn one_step(self, mask: u8) -> u8 {
        let highest = 7 - self.0.leading_zeros();
        if self.0 & self.0.wrapping_add(1) == 0 {
            return mask >> 1 | (mask & 1) << highest;
        }
        let (mut turned, mut before, mut rest) = (0, highest, self.0);
        while rest != 0 {
            turned |= (mask >> rest.trailing_zeros() & 1) << before;
            (before, rest) = (rest.trailing_zeros(), rest & (rest - 1));
        }
        turned
    }

    /// The fewest clockwise steps that turn one mask into another, if any do.
    #[inline]
    pub fn steps_between(self, from: u8, to: u8) -> Option<u8> {
        let mut mask = from & self.0;
        (0..self.count()).find(|_| {
            let is_there = mask == to;
            mask = self.one_step(mask);
            is_there
        })
    }

    /// The fewest single steps between two turns of a tile, either way round.
    pub fn distance(self, from: u8, to: u8) -> u8 {
        self.steps_between(from, to).min(self.steps_between(to, from)).unwrap_or(0)
    }

    /// A mask after 0, 1, 2, … clockwise steps, for each side.
    pub fn turns(self, mask: u8) -> impl Iterator<Item = u8> + Clone {
        (0..self.count()).map(move |steps| self.clockwise(mask, steps))
    }

    /// A mask as it would be seen in a mirror, turned some way.
    #[doc(hidden)]
    pub fn mirrored(self, mask: u8) -> u8 {
        let backward = sides_in(self.0.reverse_bits()).map(|side| 7 - side);
        self.sides().zip(backward).map(|(from, to)| (mask >> from & 1) << to).sum()
    }
}

/// The sides in a mask, in rising order.
#[inline]
pub fn sides_in(mut mask: u8) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as u8);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
