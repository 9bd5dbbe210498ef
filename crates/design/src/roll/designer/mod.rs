//! Levels with an idea. A plan of rooms, lanes and wires is annealed until it keeps every promise, plays as hard
//! as was asked, and looks drawn by someone.

mod anneal;
mod appearance;
mod mutation;
mod objective;
mod plan;
mod spec;
mod trace;

use anneal::{Annealer, Candidate};
pub(crate) use objective::SHORTEST_SPLIT;
use objective::{Flaw, WORKING, confirms};
use rand::SeedableRng;
use spec::Spec;
pub(super) use spec::is_past_the_designer;

use super::{Level, Request};
use crate::GenerateError;
use crate::budget::Meter;
use crate::difficulty::Aim;
use crate::machine::Partner;
use crate::seed::Random;

/// The search gives up after so many runs, or so many in a row that come no nearer.
const MOST_RUNS: usize = 24;
const PATIENCE: usize = 5;

/// What a campaign or a series asks of one of its levels, beside the request.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    pub aim: Option<Aim>,
    /// Whether the board shrinks to fit the level.
    pub is_cropped: bool,
    /// Whether a grown level takes what comes. The longest routes on a small board are all alike.
    pub is_varied: bool,
    /// What it is to a campaign of lessons.
    pub lesson: Option<Lesson>,
}

/// A level of a campaign of lessons has little floor that its solution does not use.
#[derive(Clone, Copy)]
pub(crate) struct Lesson {
    /// Whether it has one more of each thing than it would.
    pub is_twist: bool,
    /// Whether cubes may make more than a third of the moves.
    pub is_about_cubes: bool,
}

pub(super) fn design(
    request: &Request,
    place: Place,
    mut random: Random,
    meter: Meter<'_>,
) -> Result<Level, GenerateError> {
    let spec = &Spec::new(request, place, &mut random);
    let [mut annealer, mut other_annealer] =
        [0; 2].map(|_| Annealer::new(spec, Random::from_rng(&mut random), meter));
    let (mut nearest, mut setbacks, partner) = (None::<Candidate>, 0, Partner::default());
    for _ in 0..MOST_RUNS {
        // Going on from the nearest miss pays for as long as it comes nearer.
        let from = |turn| {
            nearest.as_ref().filter(|_| setbacks % 2 == 0 || turn > 0).map(|candidate| &candidate.plan)
        };
        let (own, other) = match spec.is_very_long() {
            true => partner.join(|| annealer.run(from(0)), || other_annealer.run(from(1))),
            false => (annealer.run(from(0)), Ok(None)),
        };
        let Some(mut best) = own?.into_iter().chain(other?).reduce(Candidate::or_better) else { break };
        if best.cost.flaw.is_none() {
            let size = if place.is_cropped { best.plan.bounds().size } else { request.size };
            meter.allow(size.cells())?;
            match best.plan.clone().centred_on(size).level() {
                Some(level) if confirms(spec, &level, meter)? => return Ok(level),
                _ => (best.cost.flaw, best.cost.points) = (Some(Flaw::Lacks(WORKING)), f64::MAX),
            }
        }
        let gain = nearest.as_ref().map_or(f64::INFINITY, |nearest| nearest.cost.points - best.cost.points);
        setbacks = if gain > 2.0 { 0 } else { setbacks + 1 };
        if gain > 0.0 {
            nearest = Some(best);
        }
        if setbacks == PATIENCE {
            break;
        }
    }
    Err(not_found(spec, nearest.and_then(|candidate| candidate.cost.flaw)))
}

fn not_found(Spec { request, aim, .. }: &Spec, flaw: Option<Flaw>) -> GenerateError {
    let Request { size, min_length, .. } = request;
    let larger = "Try a larger board, or ask for less";
    GenerateError::NotFound(match flaw {
        None => format!("found no {size} level that can be won. {larger}"),
        Some(Flaw::Lacks(what)) => format!("found no {size} level with {what}. {larger}"),
        Some(Flaw::Rating(rating)) => format!("found no {size} level that {}", aim.complaint(rating)),
        Some(Flaw::Switches(count)) => {
            let wanted = request.switch_count.unwrap_or(request.fewest_switches());
            format!(
                "found no {size} level with {wanted} switches that matter; the nearest had {count}. {larger}"
            )
        }
        Some(Flaw::Length(length)) if length < *min_length => {
            format!(
                "found no {size} level of {min_length} moves; the nearest had {length}. Try a larger board"
            )
        }
        Some(Flaw::Length(length)) => {
            format!(
                "found no {size} level that is short enough; the nearest had {length} moves. Allow more, or ask for less"
            )
        }
    })
}
