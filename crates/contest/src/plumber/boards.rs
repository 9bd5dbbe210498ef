//! Random gardens, and those that lead a search astray.

use quarterturn::grid::{Direction, Pos, Size};
use quarterturn::plumber::{self, Board, Pipe};
use quarterturn::{Kind, Options, Puzzle, Seed};
use rand::RngExt;

use super::contestant::shortest_walk;
use crate::problem::{FEWEST_GENERATED, Random, below, chance, generated, index, untimed};

pub(super) fn draft(size: Size, random: &mut Random) -> Option<Puzzle> {
    let is_roomy = size.cells() >= FEWEST_GENERATED || size.width.min(size.height) == 1 && size.cells() > 8;
    if is_roomy && chance(60, random) {
        return generated(Options::new(Kind::Plumber, size), random);
    }
    let (trees, straights) = (5 * below(4, random), 20 + 10 * below(4, random));
    // A garden that is blocked at once would test nothing.
    scattered(size, trees, straights, random).filter(|puzzle| {
        let Puzzle::Plumber(board) = puzzle else { return false };
        let is_open = |end| {
            changed(board, |at| other_shape(board, at, end))
                .is_some_and(|board| shortest_walk(&board).is_some())
        };
        size.cells() == 1
            || shortest_walk(board).is_some()
            || is_open(board.outlet().at)
            || is_open(board.inlet().at)
    })
}

pub(super) fn trap(size: Size, random: &mut Random) -> Option<Puzzle> {
    let mut options = Options::new(Kind::Plumber, size);
    options.promises.trap = true;
    options.generate(Seed::new(random.random(), 0), &untimed()).ok()
}

/// With so many trees, and straights, in a hundred.
pub(super) fn scattered(size: Size, trees: usize, straights: usize, random: &mut Random) -> Option<Puzzle> {
    let cells = size.positions().map(|_| {
        let is_straight = chance(straights, random);
        (!chance(trees, random)).then(|| at_random(is_straight, random))
    });
    Board::new(size, cells).ok().map(Puzzle::Plumber)
}

pub(super) fn with_tree(tree: Pos, size: Size, random: &mut Random) -> Option<Puzzle> {
    let Puzzle::Plumber(board) = draft(size, random)? else { return None };
    changed(&board, |at| pipe(&board, at).filter(|_| at != tree)).map(Puzzle::Plumber)
}

/// One path that wanders at random, among trees.
pub(super) fn winding(size: Size, random: &mut Random) -> Option<Puzzle> {
    let (mut path, mut is_seen) = (vec![(Pos::default(), Direction::Right)], vec![false; size.cells()]);
    while let Some(&(at, _)) = path.last().filter(|&&(at, _)| index(size, at) + 1 < size.cells()) {
        is_seen[index(size, at)] = true;
        let ways = Direction::ALL.into_iter().filter_map(|way| Some((size.step(at, way)?, way)));
        match &Vec::from_iter(ways.filter(|&(next, _)| !is_seen[index(size, next)]))[..] {
            [] => drop(path.pop()),
            ways => path.push(ways[below(ways.len(), random)]),
        }
    }
    let mut cells = vec![None; size.cells()];
    for (step, &(at, heading)) in path.iter().enumerate() {
        let onward = path.get(step + 1).map_or(Direction::Right, |&(_, onward)| onward);
        cells[index(size, at)] = Some(at_random(heading == onward, random));
    }
    Board::new(size, cells).ok().map(Puzzle::Plumber)
}

/// Gardens on which a search must come to a cell twice with the same heading, by two routes. They are too rare to
/// draw at random, and come from trying all small gardens. The first of each list beats a search whichever way it
/// turns first; the others are the smallest that beat some.
pub(super) const FOR_DEPTH_FIRST: &[&str] =
    &["LLL-L- -LLL-L LLLLLL LL--L-", "LLLLL LLL-L LL-LL", "LL-LL LLL-L LLLLL"];
pub(super) const FOR_BREADTH_FIRST: &[&str] =
    &["--LLL L-LLL LLL-L LLLLL", "-LLL LLLL -L-L LLLL", "LL-L LLLL LL-L LLL-"];

/// One of that size if there is one, or else the first.
pub(super) fn one_of(gardens: &[&str], size: Size, random: &mut Random) -> Option<Puzzle> {
    let size_of = |garden: &str| Size::new(garden.find(' ').unwrap_or(1), garden.split(' ').count());
    let sized = Vec::from_iter(gardens.iter().filter(|garden| size_of(garden) == size));
    let garden = if sized.is_empty() { gardens[0] } else { sized[below(sized.len(), random)] };
    let cells =
        garden.bytes().filter(|&shape| shape != b' ').map(|shape| Some(at_random(shape == b'-', random)));
    Board::new(size_of(garden), cells).ok().map(Puzzle::Plumber)
}

fn at_random(is_straight: bool, random: &mut Random) -> Pipe {
    if is_straight { Pipe::Horizontal } else { Pipe::UpRight }.turned(random.random_range(0..4))
}

/// A garden that forks in its second row. One branch runs down the edge to the outlet. The other opens into a
/// field of pipes with countless paths, whose only way out passes a cell twice, which no flood fill can tell.
#[derive(Clone, Copy)]
pub(super) struct Decoy {
    /// The branch that the field is on.
    pub is_left: bool,
    /// Whether the whole is turned half round, for a search from the outlet.
    pub is_backward: bool,
}

impl Decoy {
    /// Unless it is to be solvable, a tree cuts the branch along the edge.
    pub fn board(self, size: Size, is_solvable: bool, random: &mut Random) -> Option<Puzzle> {
        const WAY_OUT: [&str; 4] = ["..", "LL-", "L-L", "LL"];
        let Size { width, height } = size;
        let (last_col, way_out) = (width.checked_sub(5)? + 4, height.checked_sub(10)? + 4);
        let [fork, join] = [(); 2].map(|()| 2 + below(width - 4, random));
        let cut = (!is_solvable).then(|| 2 + below(height - 4, random));
        let symbol = |Pos { row, col }: Pos| {
            let inward = if self.is_left { col } else { last_col - col };
            match row {
                0 => b"-L."[(col.cmp(&fork) as i8 + 1) as usize],
                _ if row == height - 1 => b".L-"[(col.cmp(&join) as i8 + 1) as usize],
                1 if [0, fork, last_col].contains(&col) => b'L',
                _ if row == height - 2 && [0, join, last_col].contains(&col) => b'L',
                _ if row == 1 || row == height - 2 => b'-',
                _ if inward == last_col => b"-."[usize::from(cut == Some(row))],
                _ if row < way_out || row == way_out && inward >= 2 => b'?',
                _ => *WAY_OUT[row - way_out].as_bytes().get(inward).unwrap_or(&b'.'),
            }
        };
        let mut cells = Vec::from_iter(size.positions().map(symbol).map(|symbol| {
            let is_straight = symbol == b'-' || symbol == b'?' && chance(15, random);
            (symbol != b'.').then(|| at_random(is_straight, random))
        }));
        if self.is_backward {
            cells.reverse();
        }
        Board::new(size, cells).ok().map(Puzzle::Plumber)
    }
}

/// The problem has no tees.
pub(super) fn pipe(board: &Board, at: Pos) -> Option<Pipe> {
    board.fitting(at)?.pipe()
}

pub(super) fn changed(board: &Board, pipes: impl Fn(Pos) -> Option<Pipe>) -> Option<Board> {
    Board::new(board.size(), board.size().positions().map(pipes)).ok()
}

/// The pipe at a cell, if the one at `swapped` had the other shape.
pub(super) fn other_shape(board: &Board, at: Pos, swapped: Pos) -> Option<Pipe> {
    let pipe = pipe(board, at)?;
    Some(if at != swapped {
        pipe
    } else if pipe.is_straight() {
        Pipe::UpRight
    } else {
        Pipe::Horizontal
    })
}

pub(super) fn is_solvable(board: Board) -> bool {
    plumber::solve(&board, &untimed()).solved().is_some()
}
