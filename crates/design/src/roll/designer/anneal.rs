//! One run of simulated annealing.

use rand::RngExt;

use super::mutation::Mutator;
use super::objective::{Cost, Objective};
use super::plan::Plan;
use super::spec::Spec;
use crate::Limit;
use crate::budget::Meter;
use crate::roll::Sketch;
use crate::seed::Random;

/// The effort of a run on a plain level, for each cell.
const RUN: u64 = 8000;
/// The points that a change may typically add, at the beginning and the end of a run.
const TEMPERATURE: [f64; 2] = [1.8, 0.2];
const VERY_LONG_TEMPERATURE: [f64; 2] = [5.0, 1.2];

pub(super) struct Candidate {
    pub plan: Plan,
    ground: Sketch,
    pub cost: Cost,
}

impl Candidate {
    /// One that keeps every promise beats any that does not.
    pub fn or_better(self, other: Self) -> Self {
        let rank = |candidate: &Self| (candidate.cost.flaw.is_some(), candidate.cost.points);
        if rank(&other) < rank(&self) { other } else { self }
    }
}

pub(super) struct Annealer<'a> {
    mutator: Mutator<'a>,
    objective: Objective<'a>,
}

impl<'a> Annealer<'a> {
    pub fn new(spec: &'a Spec, random: Random, meter: Meter<'a>) -> Self {
        Self {
            mutator: Mutator { spec, random },
            objective: Objective { spec, meter, effort: 0, better_goal: None },
        }
    }

    /// The best candidate that comes of a plan, or else of a new beginning. `None` if no beginning can be won.
    pub fn run(&mut self, from: Option<&Plan>) -> Result<Option<Candidate>, Limit> {
        for attempt in 0..20_000 {
            self.objective.meter.check_at(64 * attempt + 63)?;
            let Some(plan) = from.cloned().or_else(|| self.mutator.beginning(attempt > 10_000)) else {
                continue;
            };
            if let Some(candidate) = self.candidate(plan, None, 0.0)? {
                return self.anneal(candidate).map(Some);
            }
        }
        Ok(None)
    }

    fn candidate(
        &mut self,
        mut plan: Plan,
        current: Option<&Cost>,
        tolerance: f64,
    ) -> Result<Option<Candidate>, Limit> {
        let mut evaluated = self.objective.evaluate(&plan, current, tolerance)?;
        // Most changes break the route, and many of those open another as long.
        if let Some(goal) = self.objective.better_goal.filter(|_| evaluated.is_none()) {
            plan.goal = goal;
            evaluated = self.objective.evaluate(&plan, current, tolerance)?;
        }
        Ok(evaluated.map(|(cost, ground)| Candidate { plan, ground, cost }))
    }

    fn anneal(&mut self, mut now: Candidate) -> Result<Candidate, Limit> {
        let spec = self.objective.spec;
        let (began, length) =
            (self.objective.effort, RUN * spec.richness() * now.plan.size.cells().min(200) as u64);
        let ([first, last], mut best) =
            (if spec.is_very_long() { VERY_LONG_TEMPERATURE } else { TEMPERATURE }, None::<Candidate>);
        for step in 0.. {
            let left = 1.0 - (self.objective.effort - began) as f64 / length as f64;
            if left <= 0.0 {
                break;
            }
            self.objective.meter.check_at(64 * step + 63)?;
            self.objective.effort += 1;
            let Some(plan) = self.mutator.changed(&now.plan, &now.ground) else { continue };
            // Much like the usual logarithm, which machines round differently.
            let luck = f64::from(self.mutator.random.random_range(0..1000_u32)) / 1000.0;
            let tolerance = (last + (first - last) * left * left) * luck / (1.15 - luck);
            if let Some(next) = self.candidate(plan, Some(&now.cost), tolerance)? {
                best =
                    best.into_iter().chain([std::mem::replace(&mut now, next)]).reduce(Candidate::or_better);
            }
        }
        Ok(best.into_iter().fold(now, Candidate::or_better))
    }
}
