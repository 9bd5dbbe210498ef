//! New boards: plant a path, fill in around it, stir, and have the solver verify the result.

mod fill;
mod route;
mod tees;
mod tune;

use fill::Canvas;
use rand::RngExt;

use super::rating::BANDS;
use super::search::Solver;
use super::{Board, Fitting, Port, Solution};
use crate::budget::Meter;
use crate::difficulty::Aim;
use crate::grid::{Direction, Pos, Rect, Size};
use crate::limits::{PIPE_CELLS, check_size};
use crate::seed::Random;
use crate::{Budget, Difficulty, GenerateError, Limit, Seed};

/// What kind of board to generate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The extent.
    pub size: Size,
    /// The shortest path has at least this many cells.
    pub min_length: usize,
    /// Whether there must be exactly one path.
    pub unique: bool,
    /// Whether a breadth-first search that may reuse cells must get the board wrong: its route is shorter than
    /// any path, or there is no path. With neither `unique` nor `min_length`, such a board may be unsolvable.
    pub trap: bool,
    /// Whether there may be trees. The `cf-pipes` format has none.
    pub trees: bool,
    /// The shortest path has at most this many cells.
    pub max_length: Option<usize>,
    /// The exact grade.
    pub difficulty: Option<Difficulty>,
    /// Whether there are tees, without which the shortest path would be another.
    pub tees: bool,
}

impl Request {
    /// Any board that can be solved.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            min_length: 0,
            unique: false,
            trap: false,
            trees: true,
            max_length: None,
            difficulty: None,
            tees: false,
        }
    }

    fn needs_path(&self) -> bool {
        !self.trap
            || self.unique
            || self.min_length > 0
            || self.max_length.is_some()
            || self.difficulty.is_some()
    }

    /// Why no board fits, in the cases that have a short proof.
    fn obstacle(&self) -> Option<String> {
        let size = self.size;
        // Cells alternate in colour, and with two even sides both corners have the same one.
        let longest =
            size.cells() - usize::from(size.width.is_multiple_of(2) && size.height.is_multiple_of(2));
        let (direct, most) = (size.width + size.height - 1, self.max_length.unwrap_or(usize::MAX));
        // Every detour takes an even number of cells.
        let least =
            direct.saturating_add(self.min_length.saturating_sub(direct).div_ceil(2).saturating_mul(2));
        if most < least {
            Some(format!(
                "no path on a {size} board has from {} to {most} cells: the next has {least}",
                self.min_length
            ))
        } else if self.min_length > longest {
            Some(format!("no path on a {size} board has {} cells: the most is {longest}", self.min_length))
        } else if self.trap && size.width.min(size.height) == 1 {
            Some(format!("a {size} board can hold no trap: water cannot come round to a cell again"))
        } else {
            None
        }
    }
}

/// Makes a board that keeps every promise of the request, with water crossing from corner to corner.
///
/// ```
/// # use quarterturn_design as quarterturn;
/// use quarterturn::grid::Size;
/// use quarterturn::{Budget, Seed, plumber};
///
/// let mut request = plumber::Request::new(Size::new(8, 6));
/// request.unique = true;
/// let board = plumber::generate(&request, Seed::new(1, 0), &Budget::default())?;
/// assert_eq!(plumber::analyze(&board, &Budget::default()).unique, Some(true));
/// # Ok::<(), quarterturn::GenerateError>(())
/// ```
pub fn generate(request: &Request, seed: Seed, budget: &Budget) -> Result<Board, GenerateError> {
    generate_for(request, None, seed, budget)
}

pub(crate) fn generate_for(
    request: &Request,
    aim: Option<Aim>,
    seed: Seed,
    budget: &Budget,
) -> Result<Board, GenerateError> {
    check_size(request.size, PIPE_CELLS)?;
    if let Some(reason) = request.obstacle() {
        return Err(GenerateError::Impossible(reason));
    }
    let (random, meter) = (&mut seed.random(), budget.start());
    let graded = |grade| BANDS.aim(grade, f64::from(random.random_range(0..100_u32)) / 100.0);
    let aim = aim.or_else(|| request.difficulty.map(graded));
    if request.tees {
        tees::with_tees(request, aim, random, meter)
    } else {
        of_pipes(request, aim, random, meter)
    }
}

/// A board of straight pipes and elbows.
fn of_pipes(
    request: &Request,
    aim: Option<Aim>,
    random: &mut Random,
    meter: Meter<'_>,
) -> Result<Board, GenerateError> {
    if let Some(aim) = aim {
        return tune::to_aim(request, aim, random, meter);
    }
    // Most random traps are unsolvable, and a set of those would pass a program that always says so.
    let solvable = Request { min_length: 1, ..*request };
    let first_choice = (!request.needs_path() && random.random()).then_some(&solvable);
    for request in first_choice.into_iter().chain([request]) {
        if let Some(board) = (Generator { request, outlet: Direction::Right, random, meter }).make()? {
            return Ok(board);
        }
    }
    Err(not_found(request.size))
}

fn not_found(size: Size) -> GenerateError {
    GenerateError::NotFound(format!("found no {size} board with all that was asked for. Try a larger board"))
}

/// On boards up to this size the solver is quick enough to ask after every change.
const SMALL: usize = 400;
/// A larger board gets its trap from a small board in its first corner.
const CORNER: usize = 8;

struct Generator<'a> {
    request: &'a Request,
    /// The side of the last cell by which water leaves.
    outlet: Direction,
    random: &'a mut Random,
    meter: Meter<'a>,
}

/// How a board measures up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    No,
    ButNoTrap,
    Yes,
}

impl Generator<'_> {
    fn make(&mut self) -> Result<Option<Board>, Limit> {
        let cells = self.request.size.cells();
        for attempt in 0..if cells <= SMALL { 300 } else { 30 } {
            let Some(mut canvas) = self.plant(attempt)? else { continue };
            let mut fit = self.fit(&canvas)?;
            if cells <= SMALL && (fit == Fit::ButNoTrap || fit == Fit::Yes && canvas.is_sealed) {
                fit = self.stir(&mut canvas, fit)?;
            }
            if fit == Fit::Yes {
                let canvas = canvas.scrambled(self.random);
                let board = self.board(&canvas);
                // A board that is won as it lies is no puzzle, but the smallest ones cannot always help it.
                if attempt > 20 || board.as_ref().is_some_and(|board| !super::flow(board).arrives) {
                    return Ok(board);
                }
            }
        }
        Ok(None)
    }

    fn plant(&mut self, attempt: usize) -> Result<Option<Canvas>, Limit> {
        let Request { size, min_length, unique, trap, trees, max_length, .. } = *self.request;
        self.meter.allow(size.cells() * 48)?;
        let mut canvas = Canvas::new(size, trees);
        let mut entry = Port { at: Pos::new(0, 0), side: Direction::Left };
        if trap && size.cells() > SMALL {
            let Some(gate) = self.plant_trap(&mut canvas)? else { return Ok(None) };
            entry = gate;
        }
        if size.cells() <= SMALL && !self.request.needs_path() {
            canvas.scatter(self.random);
            return Ok(Some(canvas));
        }
        let wandering = route::wander(&canvas, entry, min_length, self.random, self.meter)?;
        let path = wandering
            .or_else(|| route::wind(&canvas, entry, min_length, self.random).filter(|_| attempt > 8));
        let Some(mut path) = path else { return Ok(None) };
        if let Some(most) = max_length {
            route::straighten(&canvas, &mut path, min_length..=most, self.random, self.meter)?;
        }
        canvas.lay(&path, entry.side, self.outlet);
        match unique || min_length >= size.width + size.height {
            true => canvas.seal_around(&path, self.random, self.meter)?,
            false => canvas.scatter(self.random),
        }
        Ok(Some(canvas))
    }

    /// Fences a small trap in at the first corner, and returns the place where water comes out of it.
    fn plant_trap(&mut self, canvas: &mut Canvas) -> Result<Option<Port>, Limit> {
        let size = self.request.size;
        let outlet = if size.width >= size.height { Direction::Right } else { Direction::Down };
        let corner = Size::new(size.width.min(CORNER), size.height.min(CORNER));
        let min_length = usize::from(self.request.needs_path());
        let request = Request { size: corner, min_length, max_length: None, ..*self.request };
        let Some(trap) =
            Generator { request: &request, outlet, random: self.random, meter: self.meter }.make()?
        else {
            return Ok(None);
        };
        let Some(gate) = trap.outlet().at.step(outlet) else { return Ok(None) };
        let fenced = Rect::new(Pos::new(0, 0), Size::new(corner.width + 1, corner.height + 1));
        fenced
            .cells()
            .filter(|&at| size.contains(at) && at != gate)
            .for_each(|at| canvas.fix(at, trap.fitting(at).and_then(Fitting::pipe)));
        Ok(Some(Port { at: gate, side: outlet.opposite() }))
    }

    /// Changes single cells for as long as the promises hold, which adds decoys and may spring a trap.
    fn stir(&mut self, canvas: &mut Canvas, mut fit: Fit) -> Result<Fit, Limit> {
        let size = self.request.size;
        for step in 0..8 * size.cells() {
            if fit == Fit::Yes && step >= 2 * size.cells() {
                break;
            }
            let at = size.pos(self.random.random_range(0..size.cells() as u32) as usize);
            let before = canvas.pipe(at);
            canvas.fix(at, fill::random_pipe(self.random));
            match self.fit(canvas)? {
                now if now >= fit => fit = now,
                _ => canvas.fix(at, before),
            }
        }
        Ok(fit)
    }

    fn board(&self, canvas: &Canvas) -> Option<Board> {
        let board = Board::new(canvas.size, canvas.size.positions().map(|at| canvas.pipe(at))).ok()?;
        let (inlet, outlet) = (board.inlet(), Port { side: self.outlet, ..board.outlet() });
        board.with_ports(inlet, outlet).ok()
    }

    fn fit(&self, canvas: &Canvas) -> Result<Fit, Limit> {
        self.board(canvas).map_or(Ok(Fit::No), |board| Ok(fit(&board, self.request, self.meter)?.0))
    }
}

/// Also gives the shortest path.
fn fit(board: &Board, request: &Request, meter: Meter<'_>) -> Result<(Fit, Option<Solution>), Limit> {
    meter.check()?;
    let mut solver = Solver::new(board, meter)?;
    let walk = solver.shortest_walk();
    let solution = solver.shortest()?;
    let is_kept = match &solution {
        Some(solution) => {
            solution.limit.map_or(Ok(()), Err)?;
            (request.min_length..=request.max_length.unwrap_or(usize::MAX)).contains(&solution.length())
                && (!request.unique || solver.other_than(&solution.path)?.is_none())
        }
        None => !request.needs_path(),
    };
    let is_trap = walk.is_some_and(|walk| solution.as_ref().is_none_or(|solution| walk < solution.length()));
    let fit = match is_kept {
        false => Fit::No,
        true if request.trap && !is_trap => Fit::ButNoTrap,
        true => Fit::Yes,
    };
    Ok((fit, solution))
}
