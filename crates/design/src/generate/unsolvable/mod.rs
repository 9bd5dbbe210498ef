//! Puzzles that have no solution, and do not look it: a solvable one is spoiled, a little at a time.

mod net;
mod plumber;
mod roll;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::options::Options;
use crate::grid::{Direction, Pos, Size};
use crate::roll::Place;
use crate::seed::Random;
use crate::{Budget, GenerateError, Limit, Outcome, Puzzle, Seed};

/// So many solvable puzzles are tried.
const ATTEMPTS: u64 = 200;
/// The changes to one of them before it is dropped.
const CHANGES: usize = 120;
/// The steps of a route among which a change is made first.
const STRETCH: usize = 6;

pub(super) fn generate(
    options: &Options,
    solvable: impl Fn(Place, Seed, &Budget) -> Result<Puzzle, GenerateError>,
    place: Place,
    seed: Seed,
    budget: &Budget,
) -> Result<Puzzle, GenerateError> {
    let (random, budget) = (&mut seed.random(), &budget.started());
    for attempt in 0..ATTEMPTS {
        let place = Place { is_varied: place.is_varied || attempt >= 10, ..place };
        let spoiler = &mut Spoiler { attempt, random, budget };
        let seed = Seed::new(spoiler.random.random(), attempt);
        let spoiled = match solvable(place, seed, budget)? {
            Puzzle::Roll(level) => roll::spoil(level, spoiler)?.map(Puzzle::Roll),
            Puzzle::Plumber(board) => plumber::spoil(board, options, spoiler)?.map(Puzzle::Plumber),
            Puzzle::Net(board) => net::spoil(&board, options.stock, spoiler)?.map(Puzzle::Net),
        };
        if let Some(puzzle) = spoiled {
            return Ok(puzzle);
        }
    }
    let Options { size, kind, .. } = options;
    Err(GenerateError::NotFound(format!(
        "found no unsolvable {size} {kind} puzzle that does not give itself away. Try a larger board"
    )))
}

struct Spoiler<'a> {
    /// Later attempts ask for less, since a cramped board may allow no more.
    attempt: u64,
    random: &'a mut Random,
    budget: &'a Budget,
}

impl Spoiler<'_> {
    /// The solution, or `None` if it is proved that there is none.
    fn solution<T>(&self, outcome: Outcome<T>) -> Result<Option<T>, Limit> {
        self.budget.start().check()?;
        match outcome {
            Outcome::Undecided(limit) => Err(limit),
            outcome => Ok(outcome.solved()),
        }
    }

    /// How much play each end must allow: `most` at first, and 2 in the end.
    fn leeway(&self, most: usize) -> usize {
        (most >> (self.attempt / 25)).max(2)
    }

    /// How many steps before its end a route is cut. A wide board has too many routes to cut them all in the
    /// middle, so it is cut nearer to the end, and so is each later attempt.
    fn cut(&mut self, size: Size, length: usize) -> usize {
        let breadth = size.width.min(size.height);
        let farthest =
            (length * 2 / 3).min((((1 << 16) / breadth.pow(2)) >> (2 * self.attempt.min(8))).max(10));
        self.random.random_range(farthest as u32 / 2..=farthest as u32) as usize
    }

    /// The steps of a route that may be changed, in the order in which to try them: first those at the cut.
    fn steps_to_change(&mut self, length: usize, cut: usize) -> Vec<usize> {
        let inner = 1..length.saturating_sub(1);
        let from_cut = |step: &usize| (length - step).abs_diff(cut) / (STRETCH / 2);
        let mut steps = Vec::from_iter(inner.filter(|step| from_cut(step) < 12));
        steps.shuffle(self.random);
        steps.sort_by_key(from_cut);
        steps
    }
}

/// Whether side-by-side cells that are `open` lead from one cell to another.
fn are_joined(size: Size, [from, to]: [Pos; 2], open: impl Fn(Pos) -> bool) -> bool {
    let (mut seen, mut stack) = (vec![false; size.cells()], vec![from]);
    while let Some(at) = stack.pop() {
        if at == to {
            return true;
        }
        let around = Direction::ALL.into_iter().filter_map(|side| size.step(at, side));
        stack.extend(
            around.filter(|&next| !std::mem::replace(&mut seen[size.index(next)], true) && open(next)),
        );
    }
    false
}
