//! What a tile is, by its class in the tileset; and how a tile is flipped.

use std::sync::LazyLock;

use crate::grid::Lattice;
use crate::roll::Tile;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Roll(Tile),
    /// One of the level's own, by its letter.
    Own(char),
    /// It lies on a cell's tile, and does not replace it.
    Gem,
    /// The mask of a square tile as it is drawn.
    Pipe(u8),
    Tree,
    Hole,
    /// Only to be looked at.
    Decoration,
}

/// Our tileset as it was released. Maps give tiles by their place in it, so its order stays.
const RELEASED: [(&str, Class); 18] = [
    roll(Tile::Floor),
    roll(Tile::Start),
    roll(Tile::Goal),
    roll(Tile::Fragile),
    roll(Tile::SoftSwitch),
    roll(Tile::HeavySwitch),
    roll(Tile::PresentBridge),
    roll(Tile::AbsentBridge),
    roll(Tile::Splitter),
    ("straight", Class::Pipe(0b0101)),
    ("elbow", Class::Pipe(0b0011)),
    ("end", Class::Pipe(0b0001)),
    ("tee", Class::Pipe(0b0111)),
    ("cross", Class::Pipe(0b1111)),
    ("tree", Class::Tree),
    ("hole", Class::Hole),
    roll(Tile::Void),
    ("decoration", Class::Decoration),
];

/// The letters that our tileset has a picture for.
pub(super) const LETTERS: &str = "ABCDEFHIJKLMNOPQRUVWXYZ";

/// Each class and its name, in the order of our tileset: the released ones, a gem, the letters, and then the rest of
/// the table of tiles.
pub static CLASSES: LazyLock<Vec<(String, Class)>> = LazyLock::new(|| {
    let named = |(name, class): (&str, Class)| (name.to_owned(), class);
    let letters = LETTERS.chars().map(|letter| (format!("tile {letter}"), Class::Own(letter)));
    let rolls = Tile::ALL.iter().map(|&tile| roll(tile)).filter(|class| !RELEASED.contains(class));
    RELEASED
        .into_iter()
        .chain([("gem", Class::Gem)])
        .map(named)
        .chain(letters)
        .chain(rolls.map(named))
        .collect()
});

const fn roll(tile: Tile) -> (&'static str, Class) {
    (tile.row().class, Class::Roll(tile))
}

pub const COLUMNS: usize = 9;
pub const TILE_PIXELS: usize = 64;

/// The high bits of a tile's number. The lowest of them is for hexagons.
pub(super) const FLAGS: u32 = 0xf000_0000;
const ACROSS: u32 = 1 << 31;
const UPSIDE_DOWN: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;
/// By clockwise quarter turns.
const TURNS: [u32; 4] = [0, DIAGONAL | ACROSS, ACROSS | UPSIDE_DOWN, DIAGONAL | UPSIDE_DOWN];

impl Class {
    pub(super) fn named(name: &str) -> Option<Self> {
        let own = name.trim().split_once(' ').filter(|(word, _)| word.eq_ignore_ascii_case("tile"));
        let known = || {
            CLASSES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).map(|&(_, class)| class)
        };
        own.and_then(|(_, letter)| letter.trim().parse().ok()).map(Self::Own).or_else(known)
    }

    pub(super) fn flipped(self, number: u32) -> Self {
        let Self::Pipe(mut mask) = self else { return self };
        // Where each flip takes right, up, left and down.
        for (flag, sides) in [(DIAGONAL, [3, 2, 1, 0]), (ACROSS, [2, 1, 0, 3]), (UPSIDE_DOWN, [0, 3, 2, 1])] {
            if number & flag != 0 {
                mask = (0..4).map(|side| (mask >> side & 1) << sides[side]).sum();
            }
        }
        Self::Pipe(mask)
    }

    /// Its number in a map that has our tileset. Void is no tile.
    pub(super) fn number(self) -> u32 {
        let number = |(&(_, drawn), number): (&(_, Self), u32)| match (drawn, self) {
            (Self::Pipe(from), Self::Pipe(to)) => {
                Some(number | TURNS[usize::from(Lattice::Square.steps_between(from, to)?)])
            }
            _ => (drawn == self && self != Self::Roll(Tile::Void)).then_some(number),
        };
        CLASSES.iter().zip(1..).find_map(number).unwrap_or(0)
    }
}
