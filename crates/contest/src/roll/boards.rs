//! Random floors.

use quarterturn::grid::Size;
use quarterturn::roll::Level;
use quarterturn::{Feature, Kind, Options, Puzzle};

use super::super::problem::{FEWEST_GENERATED, Random, below, chance, generated};
use super::contestant::reach;

/// The generator's lanes and rooms take too long on more cells.
const MOST_GENERATED: usize = 50 * 50;

/// A POJ board may have fragile floor, and a box that starts lying.
pub(super) fn draft(size: Size, is_poj: bool, random: &mut Random) -> Option<Puzzle> {
    if size.width.min(size.height) > 2
        && (FEWEST_GENERATED..=MOST_GENERATED).contains(&size.cells())
        && chance(25, random)
    {
        let mut options = Options::new(Kind::Roll, size);
        options.promises.with.extend(is_poj.then_some(Feature::Fragile));
        return generated(options, random);
    }
    let floor = [65, 70, 75, 85, 100][below(5, random)];
    scattered(size, floor, is_poj, random)
}

/// So many cells in a hundred are floor. A box that is stuck near its start would test nothing.
pub(super) fn scattered(size: Size, floor: usize, is_poj: bool, random: &mut Random) -> Option<Puzzle> {
    let fragile = if is_poj { 10 * below(3, random) } else { 0 };
    let mut tile = || match chance(floor, random) {
        true if chance(fragile, random) => b'!',
        true => b'#',
        false => b'.',
    };
    let mut cells = Vec::from_iter(size.positions().map(|_| tile()));
    let start = below(cells.len(), random);
    let other_end = start + if is_poj { [0, 0, 1, size.width][below(4, random)] } else { 0 };
    (cells[start], *cells.get_mut(other_end)?) = (b'S', b'S');
    let goal = below(cells.len(), random);
    cells[goal] = b'G';
    level(size, &cells).filter(|level| reach(level) >= size.cells() / 4).map(Puzzle::Roll)
}

/// A lane two cells wide that winds over the whole board. The box rolls along it on its side, a cell a move, and
/// stands only in the gaps that join its stretches. That makes a move for every three cells.
pub(super) fn snake(size: Size, random: &mut Random) -> Option<Puzzle> {
    let (mut cells, stretches) = (vec![b'.'; size.cells()], (size.height - 1) / 3);
    let is_mirrored = usize::from(chance(50, random));
    for stretch in 0..=stretches {
        let (wall, inset) = (3 * stretch * size.width, below(size.width / 50 + 1, random));
        let gap = if stretch % 2 == is_mirrored { inset } else { size.width - 1 - inset };
        if stretch == stretches {
            cells[wall + gap] = b'G';
        } else {
            cells[wall + gap] = if stretch == 0 { b'S' } else { b'#' };
            cells[wall + size.width..][..2 * size.width].fill(b'#');
        }
    }
    level(size, &cells).map(Puzzle::Roll)
}

fn level(size: Size, cells: &[u8]) -> Option<Level> {
    Level::from_rows(cells.chunks(size.width).map(String::from_utf8_lossy)).ok()
}
