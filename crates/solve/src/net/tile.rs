//! What is known about one tile while a board is being solved.

pub(super) use crate::grid::sides_in;

/// The masks that a tile may still take.
///
/// It does not remember how the tile was turned at first, so no answer depends on that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Domain {
    /// The tile's different turns in rising order, which are worked on as one word.
    turns: [u8; 8],
    /// A bit for each that is left.
    left: u8,
}

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

impl Domain {
    /// The first `count` of these.
    pub fn among((turns, count): ([u8; 8], u8)) -> Self {
        Self { turns, left: ((1_u16 << count) - 1) as u8 }
    }

    /// Those of a tile that cannot turn.
    pub fn fixed(mask: u8) -> Self {
        Self { turns: u64::from(mask).to_le_bytes(), left: 1 }
    }

    pub fn is_empty(self) -> bool {
        self.left == 0
    }

    pub fn has_choice(self) -> bool {
        self.left & self.left.wrapping_sub(1) != 0
    }

    pub fn contains(self, mask: u8) -> bool {
        !self.only(mask).is_empty()
    }

    pub fn first(self) -> u8 {
        self.turns[self.left.trailing_zeros() as usize % 8]
    }

    pub fn masks(self) -> impl Iterator<Item = u8> + Clone {
        sides_in(self.left).map(move |place| self.turns[usize::from(place % 8)])
    }

    /// With the options of the same tile at another time.
    pub fn union(self, other: Self) -> Self {
        Self { left: self.left | other.left, ..other }
    }

    /// A bit for each turn that has these pipes on these sides.
    #[inline]
    fn matching(self, sides: u8, pipes: u8) -> u8 {
        let wrong = (u64::from_le_bytes(self.turns) ^ (EACH_BYTE * u64::from(pipes)))
            & (EACH_BYTE * u64::from(sides));
        let is_wrong = (((wrong & (0x7f * EACH_BYTE)) + 0x7f * EACH_BYTE) | wrong) >> 7 & EACH_BYTE;
        !(is_wrong.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    }

    /// Those that have these pipes on these sides.
    #[inline]
    pub fn with_sides(self, sides: u8, pipes: u8) -> Self {
        Self { left: self.left & self.matching(sides, pipes), ..self }
    }

    pub fn only(self, mask: u8) -> Self {
        self.with_sides(u8::MAX, mask)
    }

    pub fn without(self, mask: u8) -> Self {
        Self { left: self.left & !self.matching(u8::MAX, mask), ..self }
    }

    /// Those that point to this side, or those that do not.
    #[inline]
    pub fn with_side(self, side: u8, pipe: bool) -> Self {
        let pointing =
            (u64::from_le_bytes(self.turns) >> (side % 8) & EACH_BYTE).wrapping_mul(0x0102_0408_1020_4080);
        Self { left: self.left & ((pointing >> 56) as u8 ^ u8::from(pipe).wrapping_sub(1)), ..self }
    }

    /// Those that point to none of these sides.
    pub fn avoiding(self, sides: u8) -> Self {
        self.with_sides(sides, 0)
    }

    /// Those that do not point to all of these sides at once.
    pub fn not_covering(self, sides: u8) -> Self {
        Self { left: self.left & !self.matching(sides, sides), ..self }
    }

    /// The sides that every option points to, and the sides that some option points to.
    pub fn always_and_ever(self) -> (u8, u8) {
        self.masks().fold((u8::MAX, 0), |(always, ever), mask| (always & mask, ever | mask))
    }
}

/// A tile part of the way through solving.
#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    pub options: Domain,
    /// The sides where it is not yet known whether a pipe crosses. A tile with none is *settled*.
    pub undecided: u8,
    /// Whether the tile is waiting to be looked at again.
    pub queued: bool,
}

impl Tile {
    /// A tile that the first sweep has yet to reach, and so needs no place in a queue.
    pub fn fresh(options: Domain, undecided: u8) -> Self {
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
