//! Boards to test on, made without the generator.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quarterturn::grid::{Direction, Lattice, Pos, Size};
use quarterturn::net::Board;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The direction of each side of a square.
pub const DIRECTIONS: [Direction; 4] = [Direction::Right, Direction::Up, Direction::Left, Direction::Down];

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn config(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// A square board that does not wrap, from rows of hex digits.
pub fn square(rows: &[&str]) -> Board {
    let tiles = rows.concat().chars().map(|digit| digit.to_digit(16).unwrap() as u8).collect();
    Board::new(Lattice::Square, Size::new(rows[0].len(), rows.len()), false, tiles).unwrap()
}

pub fn wrapping(board: &Board) -> Board {
    Board::new(board.lattice(), board.size(), true, board.tiles().to_vec()).unwrap()
}

pub fn index(board: &Board, at: Pos) -> usize {
    at.row * board.size().width + at.col
}

pub fn pos(board: &Board, index: usize) -> Pos {
    Pos::new(index / board.size().width, index % board.size().width)
}

/// Which joints a network is given first. Regular patterns leave deduction no foothold on a board that wraps.
#[derive(Clone, Copy, Debug)]
pub enum Weave {
    Random,
    Lanes,
    Stairs,
    Bricks,
}

impl Weave {
    fn favours(self, at: Pos, side: u8) -> bool {
        let even = (at.row + at.col).is_multiple_of(2);
        match self {
            Self::Random => false,
            Self::Lanes => side == 0,
            Self::Stairs => side < 2 && even,
            Self::Bricks => side == 0 && at.row.is_multiple_of(2) || side == 1 && even,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub lattice: Lattice,
    pub size: Size,
    pub wrap: bool,
    pub weave: Weave,
    /// Whether to put in holes and barriers.
    pub obstacles: bool,
    pub seed: u64,
}

impl Recipe {
    /// A random tree on the largest piece that the holes leave, or `None` if that is one cell.
    pub fn solved(self) -> Option<Board> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        let (lattice, cells) = (self.lattice, self.size.cells());
        let grid = Board::new(lattice, self.size, self.wrap, vec![1; cells]).unwrap();
        let holes = Vec::from_iter((0..cells).map(|_| self.obstacles && random.random_ratio(1, 8)));
        let half = lattice.sides() / 2;
        let mut joints = Vec::from_iter(self.size.positions().flat_map(|at| (0..half).map(move |s| (at, s))));
        joints.shuffle(&mut random);
        joints.sort_by_key(|&(at, side)| !self.weave.favours(at, side));

        let (mut tiles, mut barriers) = (vec![0; cells], Vec::new());
        let mut pieces = Pieces::new(cells);
        for (at, side) in joints {
            let Some(beyond) = grid.neighbour(at, side) else { continue };
            let (a, b) = (index(&grid, at), index(&grid, beyond));
            if !holes[a] && !holes[b] && pieces.join(a, b) {
                tiles[a] |= 1 << side;
                tiles[b] |= 1 << lattice.opposite(side);
            } else if self.obstacles && lattice == Lattice::Square && random.random_ratio(1, 5) {
                barriers.push((at, DIRECTIONS[usize::from(side)]));
            }
        }
        let largest = pieces.root((0..cells).max_by_key(|&cell| pieces.size(cell))?);
        (0..cells).filter(|&cell| pieces.root(cell) != largest).for_each(|cell| tiles[cell] = 0);
        Some(grid.with_tiles(tiles).ok()?.with_barriers(barriers).unwrap())
    }

    pub fn scrambled(self) -> Option<Board> {
        Some(scramble(&self.solved()?, self.seed))
    }
}

/// A plain union-find.
#[derive(Clone)]
pub struct Pieces {
    parents: Vec<usize>,
    sizes: Vec<usize>,
}

impl Pieces {
    pub fn new(cells: usize) -> Self {
        Self { parents: (0..cells).collect(), sizes: vec![1; cells] }
    }

    pub fn root(&self, cell: usize) -> usize {
        if self.parents[cell] == cell { cell } else { self.root(self.parents[cell]) }
    }

    pub fn size(&self, cell: usize) -> usize {
        self.sizes[self.root(cell)]
    }

    /// False if the two were joined already.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let mut roots = [self.root(a), self.root(b)];
        roots.sort_by_key(|&root| self.sizes[root]);
        let [smaller, larger] = roots;
        if smaller != larger {
            self.parents[smaller] = larger;
            self.sizes[larger] += self.sizes[smaller];
        }
        smaller != larger
    }
}

pub fn scramble(board: &Board, seed: u64) -> Board {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let turn = |&mask| board.lattice().clockwise(mask, random.random_range(0..12));
    board.with_tiles(board.tiles().iter().map(turn).collect()).unwrap()
}

pub fn lattices() -> impl Strategy<Value = Lattice> {
    prop_oneof![Just(Lattice::Square), Just(Lattice::Hexagonal)]
}

pub fn recipes(longest_side: usize) -> impl Strategy<Value = Recipe> {
    let weaves = prop_oneof![3 => Just(Weave::Random), 1 => Just(Weave::Lanes), 2 => Just(Weave::Stairs), 2 => Just(Weave::Bricks)];
    let (sides, wrap, obstacles) = (1..=longest_side, prop::bool::weighted(0.7), prop::bool::weighted(0.3));
    (lattices(), sides.clone(), sides, wrap, weaves, obstacles, any::<u64>()).prop_map(
        |(lattice, width, height, wrap, weave, obstacles, seed)| Recipe {
            lattice,
            size: Size::new(width, height),
            wrap,
            weave,
            obstacles,
            seed,
        },
    )
}

pub fn solvable(longest_side: usize) -> impl Strategy<Value = Board> {
    recipes(longest_side).prop_filter_map("a single cell", Recipe::scrambled)
}

/// Solvable boards with two tiles swapped. The count of pipes stays right, so only a search can refute them.
pub fn tampered(longest_side: usize) -> impl Strategy<Value = Board> {
    (solvable(longest_side), any::<[prop::sample::Index; 2]>()).prop_map(|(board, [a, b])| {
        let mut tiles = board.tiles().to_vec();
        tiles.swap(a.index(board.tiles().len()), b.index(board.tiles().len()));
        board.with_tiles(tiles).unwrap()
    })
}

/// Any tiles at all.
pub fn arbitrary(longest_side: usize) -> impl Strategy<Value = Board> {
    (solvable(longest_side), prop::collection::vec(any::<u8>(), longest_side * longest_side)).prop_filter_map(
        "only holes",
        |(board, masks)| {
            let masks = masks[..board.tiles().len()].iter().map(|mask| mask & board.lattice().all_sides());
            board.with_tiles(masks.collect()).ok()
        },
    )
}

/// Boards of every kind above.
pub fn boards(longest_side: usize) -> impl Strategy<Value = Board> {
    prop_oneof![5 => solvable(longest_side), 4 => tampered(longest_side), 1 => arbitrary(longest_side)]
}
