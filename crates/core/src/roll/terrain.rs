//! A level's tiles: floor as bits, and the few cells that are something more in a list.

use super::{LevelError, Tile};
use crate::grid::bits::{Bits, append_bits};
use crate::grid::{Pos, Size};
use crate::limits::{ROLL_CELLS, SizeError, check_size};
use crate::machine::vector::{Instructions, Kernel, Vector};

/// The bytes that a format uses for the tiles that fill a board.
#[derive(Clone, Copy)]
pub struct Alphabet {
    pub void: u8,
    pub floor: u8,
    pub fragile: Option<u8>,
}

#[derive(Clone)]
pub struct Terrain {
    size: Size,
    /// Set where a piece is held at the start of play.
    solid: Bits,
    fragile: Option<Bits>,
    /// Every cell that is not void, floor or fragile, by index, in order.
    marks: Vec<(u32, char)>,
}

impl Terrain {
    /// All void.
    pub fn new(size: Size) -> Result<Self, SizeError> {
        check_size(size, ROLL_CELLS)?;
        Ok(Self { size, solid: Bits::zeroed(size.cells()), fragile: None, marks: Vec::new() })
    }

    pub(super) fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, LevelError> {
        const SYMBOLS: Alphabet = Alphabet { void: b'.', floor: b'#', fragile: Some(b'!') };
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let mut terrain = Self::new(Size::new(width, rows.len()))?;
        for (row, text) in rows.iter().map(AsRef::as_ref).enumerate() {
            let found = text.chars().count();
            if found != width {
                return Err(LevelError::RowLength { row, found, expected: width });
            }
            // Whether a letter is one of the level's own is known only when the level is built.
            let set = |terrain: &mut Self, at, symbol: char| match symbol.is_alphabetic()
                || Tile::of(symbol) != Tile::Own
            {
                true => {
                    terrain.set(at, symbol);
                    Ok(())
                }
                false => Err(LevelError::UnknownTile { at, symbol }),
            };
            if text.len() > width {
                text.chars()
                    .enumerate()
                    .try_for_each(|(col, symbol)| set(&mut terrain, Pos::new(row, col), symbol))?;
                continue;
            }
            let mut next = 0;
            while let Some(col) = terrain.fill_row(row, text.as_bytes(), next, SYMBOLS) {
                set(&mut terrain, Pos::new(row, col), text.as_bytes()[col].into())?;
                next = col + 1;
            }
        }
        Ok(terrain)
    }

    /// Fills a row from column `from` on, and returns the first column whose byte is not in the alphabet.
    /// Cells past the end of the row go on into the next.
    ///
    /// A board must be filled in reading order, since cells past the last one filled are cleared.
    pub fn fill_row(&mut self, row: usize, cells: &[u8], from: usize, alphabet: Alphabet) -> Option<usize> {
        let cells = cells.get(from..).filter(|cells| !cells.is_empty())?;
        let fragile = match alphabet.fragile {
            Some(_) => self.fragile.get_or_insert_with(|| Bits::zeroed(self.size.cells())).words_mut(),
            None => &mut [],
        };
        let index = self.size.index(Pos::new(row, from));
        let pack = Pack { cells, alphabet, index, solid: self.solid.words_mut(), fragile };
        Instructions::best().run(pack).map(|offset| from + offset)
    }

    pub fn set(&mut self, at: Pos, symbol: impl Into<char>) {
        let symbol = symbol.into();
        let tile = Tile::of(symbol);
        let is_mark = !matches!(tile, Tile::Void | Tile::Floor | Tile::Fragile);
        let index = self.size.index(at);
        self.solid.set(index, tile.is_solid());
        if tile == Tile::Fragile || self.fragile.is_some() {
            self.fragile
                .get_or_insert_with(|| Bits::zeroed(self.size.cells()))
                .set(index, tile == Tile::Fragile);
        }
        match self.find_mark(index) {
            Ok(place) if is_mark => self.marks[place].1 = symbol,
            Ok(place) => drop(self.marks.remove(place)),
            Err(place) if is_mark => self.marks.insert(place, (index as u32, symbol)),
            Err(_) => {}
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub fn tile(&self, at: Pos) -> Tile {
        Tile::of(self.symbol(at))
    }

    pub(super) fn symbol(&self, at: Pos) -> char {
        if !self.size.contains(at) {
            return Tile::Void.symbol();
        }
        let index = self.size.index(at);
        self.find_mark(index).map_or_else(|_| self.unmarked_tile(index).symbol(), |place| self.marks[place].1)
    }

    /// Void, floor or fragile: what a cell would be without its mark.
    #[inline]
    pub(super) fn unmarked_tile(&self, index: usize) -> Tile {
        match self.solid.get(index) {
            false => Tile::Void,
            true if self.fragile.as_ref().is_some_and(|fragile| fragile.get(index)) => Tile::Fragile,
            true => Tile::Floor,
        }
    }

    pub(crate) fn marks(&self) -> impl Iterator<Item = (Pos, Tile)> + Clone {
        self.marks.iter().map(|&(index, symbol)| (self.size.pos(index as usize), Tile::of(symbol)))
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.size.cells() / 4 + size_of_val(&self.marks[..])
    }

    pub fn solid(&self) -> &Bits {
        &self.solid
    }

    pub fn fragile(&self) -> Option<&Bits> {
        self.fragile.as_ref()
    }

    fn find_mark(&self, index: usize) -> Result<usize, usize> {
        match self.marks.last() {
            // A board is filled in reading order.
            Some(&(last, _)) if (last as usize) < index => Err(self.marks.len()),
            _ => self.marks.binary_search_by_key(&(index as u32), |&(index, _)| index),
        }
    }
}

impl PartialEq for Terrain {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && self.marks == other.marks
            && (0..self.size.cells()).all(|index| self.unmarked_tile(index) == other.unmarked_tile(index))
    }
}

impl Eq for Terrain {}

/// Turns bytes into bits, 64 at a time, until it meets one that is not in the alphabet.
struct Pack<'a> {
    cells: &'a [u8],
    alphabet: Alphabet,
    index: usize,
    solid: &'a mut [u64],
    fragile: &'a mut [u64],
}

impl Pack<'_> {
    #[inline(always)]
    fn chunk(&mut self, vector: impl Vector, offset: usize, bytes: &[u8; 64]) -> Option<usize> {
        let mut solid = vector.bytes_equal(bytes, self.alphabet.floor);
        if let Some(symbol) = self.alphabet.fragile {
            let fragile = vector.bytes_equal(bytes, symbol);
            append_bits(self.fragile, self.index + offset, fragile);
            solid |= fragile;
        }
        append_bits(self.solid, self.index + offset, solid);
        let known = solid | vector.bytes_equal(bytes, self.alphabet.void);
        (known != u64::MAX).then(|| offset + known.trailing_ones() as usize)
    }
}

impl Kernel for Pack<'_> {
    type Output = Option<usize>;

    #[inline(always)]
    fn run(mut self, vector: impl Vector) -> Option<usize> {
        let (chunks, rest) = self.cells.as_chunks();
        for (number, bytes) in chunks.iter().enumerate() {
            if let Some(stranger) = self.chunk(vector, number * 64, bytes) {
                return Some(stranger);
            }
        }
        let mut last = [self.alphabet.void; 64];
        last[..rest.len()].copy_from_slice(rest);
        self.chunk(vector, chunks.len() * 64, &last)
    }
}
