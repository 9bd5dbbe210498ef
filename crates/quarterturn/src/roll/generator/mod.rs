//! New levels: grow an island, lengthen its route if need be, furnish it, and have the solver verify it.

mod anneal;
mod draft;
mod furnish;
mod grow;
mod layout;

use draft::Draft;
use layout::Layout;

use super::{Cuboid, Level};
use crate::budget::Meter;
use crate::generation::Random;
use crate::grid::Size;
use crate::limits::{ROLL_CELLS, check_size};
use crate::{Budget, GenerateError, Limit, Seed};

/// What kind of level to generate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The extent.
    pub size: Size,
    /// The box.
    pub cuboid: Cuboid,
    /// The shortest solution has at least this many moves.
    pub min_length: usize,
    /// Whether there must be exactly one shortest solution.
    pub unique: bool,
    /// Whether there are fragile tiles.
    pub fragile: bool,
    /// Whether there are switches and bridges. The level cannot be won without any one switch.
    pub switches: bool,
    /// Whether there is a splitter. The level cannot be won without it.
    pub splits: bool,
}

impl Request {
    /// A plain level for the 1×1×2 box.
    pub fn new(size: Size) -> Self {
        let cuboid = Cuboid::default();
        Self { size, cuboid, min_length: 0, unique: false, fragile: false, switches: false, splits: false }
    }

    /// Why no level fits, in the cases that have a short proof.
    fn obstacle(&self) -> Option<String> {
        let (size, cuboid) = (self.size, self.cuboid);
        let places = |face: Size| {
            (size.width + 1).saturating_sub(face.width) * (size.height + 1).saturating_sub(face.height)
        };
        let can_tip = |face: Size| {
            let tall = cuboid.height_on(face);
            places(Size::new(face.width + tall, face.height))
                + places(Size::new(face.width, face.height + tall))
                > 0
        };
        // A shortest solution repeats no position.
        let positions: usize = cuboid.faces().into_iter().map(places).sum();
        if self.splits && !cuboid.is_classic() {
            Some(format!("a splitter cannot split a {cuboid} box, only the 1x1x2 one"))
        } else if !cuboid
            .faces()
            .into_iter()
            .any(|face| can_tip(face) || places(face) > 1 && cuboid.height_on(face) == 1)
        {
            Some(format!("a {cuboid} box has no room to roll on a {size} board"))
        } else if !self.switches && !self.splits && self.min_length >= positions {
            Some(format!(
                "no {size} level needs {} moves: the box has only {positions} positions there",
                self.min_length
            ))
        } else {
            None
        }
    }
}

/// Makes a level that can be won and keeps every promise of the request. Its floor is one island, or two with
/// a splitter, and a winning route can touch all of it.
///
/// ```
/// use quarterturn::grid::Size;
/// use quarterturn::{Budget, Seed, roll};
///
/// let mut request = roll::Request::new(Size::new(12, 8));
/// (request.min_length, request.switches) = (25, true);
/// let level = roll::generate(&request, Seed::new(1, 0), &Budget::default())?;
/// assert!(roll::solve(&level, &Budget::default()).solved().unwrap().length() >= 25);
/// # Ok::<(), quarterturn::GenerateError>(())
/// ```
pub fn generate(request: &Request, seed: Seed, budget: &Budget) -> Result<Level, GenerateError> {
    check_size(request.size, ROLL_CELLS)?;
    if let Some(reason) = request.obstacle() {
        return Err(GenerateError::Impossible(reason));
    }
    let cells = request.size.cells() as u64;
    let effort = cells.saturating_pow(2).saturating_mul(150_000).min(1 << 35);
    let mut maker = Maker { request, random: seed.random(), meter: budget.start(), effort, longest: 0 };
    for attempt in 0..ATTEMPTS {
        if let Some(level) = maker.attempt(attempt)? {
            return Ok(level);
        }
    }
    let Request { size, min_length, .. } = request;
    Err(GenerateError::NotFound(match maker.longest {
        longest if (1..*min_length).contains(&longest) => {
            format!(
                "found no {size} level of {min_length} moves; the longest had {longest}. Try a larger board"
            )
        }
        _ => format!("found no {size} level with all that was asked for. Try a larger board"),
    }))
}

const ATTEMPTS: usize = 400;

struct Maker<'a> {
    request: &'a Request,
    random: Random,
    meter: Meter<'a>,
    /// Positions that annealing may still visit. It is counted, not timed, so that every machine agrees.
    effort: u64,
    longest: usize,
}

impl Maker<'_> {
    fn attempt(&mut self, number: usize) -> Result<Option<Level>, Limit> {
        let Self { request, random, meter, .. } = self;
        // A goal that the box stands on looks best, and fits every format. Cramped boards may have none.
        let stands_at_ends = number < ATTEMPTS / 2;
        let mut layout = Layout::new(request, stands_at_ends, *meter)?;
        // The end of the route goes to the cubes, who are quicker.
        let wanted = request.min_length.saturating_add(if request.splits { number % 8 } else { 0 });
        let Some(mut goal) = grow::best_of_some(&mut layout, wanted, number, random, *meter)? else {
            return Ok(None);
        };
        if goal.depth < wanted && self.effort > 0 {
            goal = anneal::lengthen(&mut layout, goal, wanted, &mut self.effort, random, *meter)?;
        }
        goal = anneal::smooth(
            &mut layout,
            goal,
            wanted.clamp(goal.depth - goal.depth / 8, goal.depth),
            random,
            *meter,
        )?;
        let level = furnish::furnish(Draft::of(&layout, goal), request, random, *meter)?;
        self.longest = self.longest.max(level.as_ref().map_or(goal.depth, |&(_, length)| length));
        Ok(level.filter(|&(_, length)| length >= request.min_length).map(|(level, _)| level))
    }
}
