//! New levels: grow an island, lengthen its route if need be, furnish it, and have the solver verify it.

mod anneal;
mod draft;
mod furnish;
mod grow;
mod layout;

use draft::Draft;
use layout::Layout;

use super::designer::{Place, design, is_past_the_designer};
use super::{Level, Request};
use crate::budget::Meter;
use crate::limits::{ROLL_CELLS, check_size};
use crate::seed::Random;
use crate::{Budget, GenerateError, Limit, Seed};

/// Makes a level that can be won and keeps every promise of the request. A winning route can touch all of
/// its floor.
///
/// ```
/// # use quarterturn_design as quarterturn;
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
    generate_for(request, Place::default(), seed, budget)
}

pub(crate) fn generate_for(
    request: &Request,
    place: Place,
    seed: Seed,
    budget: &Budget,
) -> Result<Level, GenerateError> {
    check_size(request.size, ROLL_CELLS)?;
    if let Some(reason) = request.obstacle() {
        return Err(GenerateError::Impossible(reason));
    }
    let meter = budget.start();
    let designed = || design(request, place, seed.random(), meter);
    let grown = || grow_level(request, place, seed, meter);
    if request.is_essential() {
        return designed();
    } else if request.max_length.is_none() || is_past_the_designer(request) {
        return grown();
    }
    // Only the designer aims at a short route, and only growth uses all of a large board.
    designed().or_else(|error| match error {
        GenerateError::NotFound(_) => grown().or(Err(error)),
        _ => Err(error),
    })
}

fn grow_level(request: &Request, place: Place, seed: Seed, meter: Meter<'_>) -> Result<Level, GenerateError> {
    let cells = request.size.cells() as u64;
    let effort = cells.saturating_pow(2).saturating_mul(150_000).min(1 << 35);
    let mut generator = Generator { request, random: seed.random(), meter, effort, longest: 0 };
    for attempt in 0..ATTEMPTS {
        if let Some(level) = generator.attempt(attempt, place.is_varied || attempt >= 20)? {
            return Ok(level);
        }
    }
    let Request { size, min_length, .. } = request;
    Err(GenerateError::NotFound(match generator.longest {
        longest if (1..*min_length).contains(&longest) => {
            format!(
                "found no {size} level of {min_length} moves; the longest had {longest}. Try a larger board"
            )
        }
        _ => format!("found no {size} level with all that was asked for. Try a larger board"),
    }))
}

const ATTEMPTS: usize = 400;

struct Generator<'a> {
    request: &'a Request,
    random: Random,
    meter: Meter<'a>,
    /// Positions that annealing may still visit. It is counted, not timed, so that every machine agrees.
    effort: u64,
    longest: usize,
}

impl Generator<'_> {
    fn attempt(&mut self, number: usize, is_varied: bool) -> Result<Option<Level>, Limit> {
        let Self { request, random, meter, .. } = self;
        // A goal that the box stands on looks best, and fits every format. Cramped boards may have none.
        let stands_at_ends = number < ATTEMPTS / 2;
        let mut layout = Layout::new(request, stands_at_ends, *meter)?;
        // The end of the route goes to the cubes, who are quicker.
        let wanted = request.min_length.saturating_add(if request.splits { number % 8 } else { 0 });
        let Some(mut goal) = grow::best_of_some(&mut layout, wanted, is_varied, random, *meter)? else {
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
        let lengths = request.min_length..=request.max_length.unwrap_or(usize::MAX);
        Ok(level.filter(|(_, length)| lengths.contains(length)).map(|(level, _)| level))
    }
}
