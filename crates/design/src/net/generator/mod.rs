//! New boards: grow a network, rewire it wherever a solver is left in doubt, and scramble it.

mod loops;
mod request;
mod tree;

use rand::RngExt;

use self::loops::{Overlay, outlines};
pub use self::request::{Request, Stock};
use self::tree::{Tree, take_any};
use super::links::Links;
use super::work::WorkMeter;
use super::{Board, check, deduction, loose_ends, search};
use crate::grid::{Direction, Grid};
use crate::seed::Random;
use crate::{Budget, Difficulty, GenerateError, Limit, Seed, limits};

/// The tree and a solver, rounded up.
const BYTES_A_CELL: usize = 72;
/// The generator gives up once it has tried this many trees and also done this much work.
const FEWEST_TREES: u32 = 4;
const FEWEST_STEPS: u64 = 8_000_000;
/// A tree is dropped after this many whole solves in a row that leave no fewer tiles in doubt.
const PATIENCE: u32 = 8;
/// The most rounds of rewiring between two whole solves.
const LOCAL_ROUNDS: u32 = 8;
/// A board that is still won after so many has no tile whose turn matters.
const SCRAMBLES: u32 = 64;

/// Makes a scrambled board that has a solution. It depends on the request and the seed alone.
///
/// ```
/// # use quarterturn_design as quarterturn;
/// use quarterturn::grid::Size;
/// use quarterturn::net::{self, Request};
/// use quarterturn::{Budget, Difficulty, Seed};
///
/// let mut request = Request::new(Size::new(9, 9));
/// request.difficulty = Some(Difficulty::Hard);
/// let board = net::generate(&request, Seed::new(7, 0), &Budget::default())?;
/// assert_eq!(net::analyze(&board, &Budget::default()).difficulty, Some(Difficulty::Hard));
/// # Ok::<(), quarterturn::GenerateError>(())
/// ```
pub fn generate(request: &Request, seed: Seed, budget: &Budget) -> Result<Board, GenerateError> {
    limits::check_size(request.size, limits::PIPE_CELLS)?;
    let size = request.lattice.cells_for(request.size, request.wrap);
    if size.cells() == 0 {
        return Err(request.too_small());
    }
    limits::check_size(size, limits::PIPE_CELLS)?;
    let grid = Grid::new(request.lattice, size, request.wrap).ok_or_else(|| request.not_found(0))?;
    if let Some(why) = request.obstacle() {
        return Err(GenerateError::Impossible(why));
    }
    let (work, random) = (&mut WorkMeter::new(budget.start()), &mut seed.random());
    work.allow(size.cells() * BYTES_A_CELL)?;
    let mut open = Links::open(grid, request.rule);
    for (_, at) in size.positions().zip(0..).filter(|&(at, _)| grid.is_margin(at)) {
        open.make_hole(at);
    }
    if request.stock == Stock::Any
        && (0..open.cells()).all(|at| open.neighbours(at, open.passable(at)).all(|next| next == at))
    {
        let why = format!("a {} {} net has no two tiles side by side", request.size, request.lattice);
        return Err(GenerateError::Impossible(why));
    }

    let mut trees = 0;
    while trees < FEWEST_TREES || work.steps() < FEWEST_STEPS {
        let barriers = barriers(request, &open, random, work)?;
        let barred = (!barriers.is_empty()).then(|| open.clone().barred(&barriers));
        let links = barred.as_ref().unwrap_or(&open);
        if let Some(board) =
            (Attempt { request, grid, links, barriers: &barriers, overlay: Overlay::default(), random, work })
                .try_tree(trees)?
        {
            return Ok(board);
        }
        trees += 1;
    }
    Err(request.not_found(trees))
}

/// The right and the lower side of a square cell.
const BARRED_SIDES: [(u8, Direction); 2] = [(0, Direction::Right), (3, Direction::Down)];

/// Cells and sides that a random network does not cross, so that the board stays in one piece.
fn barriers(
    request: &Request,
    links: &Links,
    random: &mut Random,
    work: &mut WorkMeter,
) -> Result<Vec<(u32, u8)>, Limit> {
    if request.barriers == 0 {
        return Ok(Vec::new());
    }
    let masks = Tree::grow(links, random, work)?.masks;
    let sides = (0..links.cells()).flat_map(|at| BARRED_SIDES.map(|(side, _)| (at, side)));
    let mut free = Vec::from_iter(
        sides.filter(|&(at, side)| (links.passable(at) & !masks[at as usize]) >> side & 1 == 1),
    );
    Ok(std::iter::from_fn(|| take_any(&mut free, random)).take(request.barriers).collect())
}

struct Attempt<'a, 'b> {
    request: &'a Request,
    grid: Grid,
    overlay: Overlay,
    links: &'a Links,
    barriers: &'a [(u32, u8)],
    random: &'a mut Random,
    work: &'a mut WorkMeter<'b>,
}

impl Attempt<'_, '_> {
    fn try_tree(&mut self, number: u32) -> Result<Option<Board>, Limit> {
        if self.request.stock == Stock::Even {
            self.work.advance(self.grid.size().cells())?;
            let masks = outlines(self.grid.size(), self.random);
            return Ok(self.finish(masks));
        }
        let mut tree = Tree::grow(self.links, self.random, self.work)?;
        self.overlay = Overlay::on(&tree.masks, self.links, self.random);
        if self.request.wants_one_solution() {
            // On some narrow boards, the only networks with one solution are beyond deduction.
            let any_grade = if number.is_multiple_of(2) { Difficulty::Hard } else { Difficulty::Expert };
            let grade = self.refine(&mut tree, self.request.difficulty.unwrap_or(any_grade))?;
            if grade.is_none() || self.request.difficulty.is_some_and(|wanted| grade != Some(wanted)) {
                return Ok(None);
            }
        }
        let board = self.finish(self.overlay.over(&tree.masks).into_owned());
        // Locks can make a board easier.
        if let (Some(board), Some(wanted), Stock::LockedStraights) =
            (&board, self.request.difficulty, self.request.stock)
            && deduction::grade(&Links::of(board), board.tiles(), Difficulty::Hard, self.work)?.needed
                != wanted
        {
            return Ok(None);
        }
        Ok(board)
    }

    /// The scrambled board of a solution.
    fn finish(&mut self, masks: Vec<u8>) -> Option<Board> {
        let (Request { lattice, wrap, rule, stock, .. }, size) = (self.request.clone(), self.grid.size());
        let barrier =
            |&(at, side): &(u32, u8)| (size.pos(at as usize), BARRED_SIDES[usize::from(side > 0)].1);
        let solved = Board::under(rule, lattice, size, wrap, masks).and_then(|board| {
            let board = board
                .with_size_called(self.request.size)?
                .with_barriers(self.barriers.iter().map(barrier))?;
            Ok(if stock == Stock::LockedStraights { board.with_straights_locked() } else { board })
        });
        let solved = solved.ok().filter(|board| check(board, board.tiles()).is_ok())?;
        // The contest formats allow a board with no pipe, and on the thinnest there is no other.
        let has_room = size.width.min(size.height) > usize::from(stock == Stock::Even) && size.cells() > 1;
        if has_room { self.scramble(&solved) } else { Some(solved) }
    }

    /// Rewires until the tree is its board's only solution and is no harder than `hardest`. Gives its grade.
    fn refine(&mut self, tree: &mut Tree, hardest: Difficulty) -> Result<Option<Difficulty>, Limit> {
        let (mut fewest, mut setbacks) = (usize::MAX, 0);
        while setbacks < PATIENCE {
            let grading = deduction::grade(self.links, &self.overlay.over(&tree.masks), hardest, self.work)?;
            let mut doubtful = grading.unsettled;
            if hardest.needs_search() && !doubtful.is_empty() {
                let Some(mut found) =
                    search::find_unhelped(self.links, &self.overlay.over(&tree.masks), self.work)?
                else {
                    break;
                };
                doubtful = found.ambiguous_cells(self.work)?;
            }
            if doubtful.is_empty() {
                return Ok(Some(grading.needed));
            }
            setbacks = if doubtful.len() < fewest { 0 } else { setbacks + 1 };
            fewest = fewest.min(doubtful.len());
            self.repair(tree, doubtful, hardest)?;
        }
        Ok(None)
    }

    /// Rewires until a look at just the changed places finds no doubt, which spares most whole solves.
    fn repair(&mut self, tree: &mut Tree, mut doubtful: Vec<u32>, hardest: Difficulty) -> Result<(), Limit> {
        for _ in 0..LOCAL_ROUNDS {
            let region = self.rewire_among(tree, doubtful)?;
            // Here deduction would undo the very places that make a board need search.
            if hardest.needs_search() {
                break;
            }
            doubtful = deduction::unsettled_within(
                self.links,
                &self.overlay.over(&tree.masks),
                &region,
                hardest,
                self.work,
            )?;
            if doubtful.is_empty() {
                break;
            }
        }
        Ok(())
    }

    /// Rewires at doubtful tiles, spaced so that a small ambiguity gets one change. Gives the region around.
    fn rewire_among(&mut self, tree: &mut Tree, mut doubtful: Vec<u32>) -> Result<Vec<u32>, Limit> {
        let links = self.links;
        let mut in_region = vec![false; links.cells() as usize];
        let mut region = Vec::new();
        while let Some(at) = take_any(&mut doubtful, self.random) {
            self.work.step()?;
            if in_region[at as usize] {
                continue;
            }
            let changed = tree.rewire_near(at, self.random, self.work)?;
            for centre in changed.into_iter().flatten().chain([at]) {
                for near in links.neighbours(centre, links.passable(centre)) {
                    let nearby = links.neighbours(near, links.passable(near)).chain([near]);
                    region.extend(
                        nearby.filter(|&cell| !std::mem::replace(&mut in_region[cell as usize], true)),
                    );
                }
            }
        }
        Ok(region)
    }

    /// Turns every tile at random, until the board is visibly unsolved.
    fn scramble(&mut self, solved: &Board) -> Option<Board> {
        let mut scrambled = || {
            let turn = |at| {
                let shape = self.grid.shape(at);
                let steps = self.random.random_range(0..u32::from(shape.count())) as u8;
                shape.clockwise(solved.tile(at), if solved.is_locked(at) { 0 } else { steps })
            };
            solved.with_tiles(solved.size().positions().map(turn).collect()).ok()
        };
        (0..SCRAMBLES).find_map(|_| scrambled().filter(|board| loose_ends(board).next().is_some()))
    }
}
