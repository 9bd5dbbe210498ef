//! What is known about one tile while a board is being solved.

use crate::grid::Lattice;

/// The sides in a mask, in rising order.
pub(super) fn sides_in(mask: u8) -> impl Iterator<Item = u8> + Clone {
    Bits(mask.into())
}

#[derive(Clone)]
struct Bits(u64);

impl Iterator for Bits {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let lowest = (self.0 != 0).then_some(self.0.trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}

/// The masks that a tile may still take, as a set with one bit for each.
///
/// It does not remember how the tile was turned at first, so no answer depends on that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Options(u64);

/// For each side, all the masks that point to it.
const POINTING: [u64; 8] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
    0,
    0,
];

impl Options {
    /// For each mask, all its turns.
    pub fn table(lattice: Lattice) -> [Self; 64] {
        std::array::from_fn(|mask| {
            Self((0..lattice.sides()).fold(0, |set, steps| set | 1 << lattice.clockwise(mask as u8, steps)))
        })
    }

    pub fn only(mask: u8) -> Self {
        Self(1 << mask)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_choice(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn contains(self, mask: u8) -> bool {
        self.0 >> mask & 1 == 1
    }

    pub fn first(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    pub fn masks(self) -> impl Iterator<Item = u8> {
        Bits(self.0)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, mask: u8) -> Self {
        Self(self.0 & !(1 << mask))
    }

    /// Those that point to this side, or those that do not.
    pub fn with_side(self, side: u8, pipe: bool) -> Self {
        Self(self.0 & (POINTING[usize::from(side % 8)] ^ u64::from(pipe).wrapping_sub(1)))
    }

    /// Those that point to none of these sides.
    pub fn avoiding(self, sides: u8) -> Self {
        sides_in(sides).fold(self, |options, side| options.with_side(side, false))
    }

    /// Those that do not point to all of these sides at once.
    pub fn not_covering(self, sides: u8) -> Self {
        Self(self.0 & !sides_in(sides).fold(self, |options, side| options.with_side(side, true)).0)
    }

    /// The sides that every option points to, and the sides that some option points to.
    pub fn always_and_ever(self) -> (u8, u8) {
        self.masks().fold((u8::MAX, 0), |(always, ever), mask| (always & mask, ever | mask))
    }
}

/// A tile part of the way through solving.
#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    pub options: Options,
    /// The sides where it is not yet known whether a pipe crosses. A tile with none is *settled*.
    pub undecided: u8,
    /// Whether the tile is waiting to be looked at again.
    pub queued: bool,
}

impl Tile {
    /// A tile that the first sweep has yet to reach, and so needs no place in a queue.
    pub fn fresh(options: Options, undecided: u8) -> Self {
        Self { options, undecided, queued: true }
    }

    /// How many of its pipes have yet to be joined to a neighbour.
    pub fn spare_pipes(self) -> u32 {
        (self.options.first() & self.undecided).count_ones()
    }

    /// The undecided sides on which all options agree, as those with a pipe and those without.
    pub fn forced_sides(self) -> (u8, u8) {
        let (always, ever) = self.options.always_and_ever();
        (self.undecided & always, self.undecided & !ever)
    }

    /// Records whether a pipe crosses one side.
    pub fn decide(&mut self, side: u8, pipe: bool) {
        self.undecided &= !(1 << side);
        self.options = self.options.with_side(side, pipe);
    }
}
