//! Lengthening a route by simulated annealing, for when growth alone falls short.

use foldhash::HashSet;
use rand::RngExt;

use super::layout::{Goal, Layout};
use crate::Limit;
use crate::budget::Meter;
use crate::seed::Random;

/// Steps of one run, for each cell.
const STEPS: u64 = 4000;
/// In thousandths, the chance to accept each move lost, at the beginning and the end of a run.
const HEAT: [u64; 2] = [750, 450];

/// Anneals until the route has `wanted` moves or the run ends, and returns the goal of the layout as it is left.
pub(super) fn lengthen(
    layout: &mut Layout,
    mut goal: Goal,
    wanted: usize,
    effort: &mut u64,
    random: &mut Random,
    meter: Meter<'_>,
) -> Result<Goal, Limit> {
    let steps = STEPS * layout.size.cells() as u64;
    let mut next_check = *effort;
    for step in 0..steps {
        if goal.depth >= wanted || *effort == 0 {
            break;
        }
        if *effort <= next_check {
            meter.check()?;
            next_check = effort.saturating_sub(1 << 16);
        }
        // Rolls can be undone, so the goal is as good a start, and may have somewhere farther to go.
        if step % 64 == 0 {
            layout.start = goal.state;
            goal = layout.flood().unwrap_or(goal);
        }
        let heat = HEAT[0] - (HEAT[0] - HEAT[1]) * step / steps;
        let mut tolerance = 0;
        while random.random_ratio(heat as u32, 1000) {
            tolerance += 1;
        }
        let cell = random_cell(layout, random);
        goal = try_flip(layout, cell, goal.depth.saturating_sub(tolerance)).unwrap_or(goal);
        *effort = effort.saturating_sub(layout.reached.len() as u64 + 8);
    }
    Ok(goal)
}

fn random_cell(layout: &Layout, random: &mut Random) -> usize {
    layout.cell(layout.size.pos(random.random_range(0..layout.size.cells() as u32) as usize))
}

/// Flips a cell if the route keeps at least `least` moves.
fn try_flip(layout: &mut Layout, cell: usize, least: usize) -> Option<Goal> {
    if layout.cells(layout.start).any(|under| under == cell) {
        return None;
    }
    layout.flip(cell);
    let goal = layout.flood().filter(|goal| goal.depth >= least);
    if goal.is_none() {
        layout.flip(cell);
    }
    goal
}

/// Fills pinholes and trims stubs, as long as the route keeps `wanted` moves.
pub(super) fn smooth(
    layout: &mut Layout,
    mut goal: Goal,
    wanted: usize,
    random: &mut Random,
    meter: Meter<'_>,
) -> Result<Goal, Limit> {
    // Each change floods the whole board, so a huge one gets only a few.
    let (cells, mut refused) = (layout.size.cells(), HashSet::default());
    for _ in 0..(12 * cells).min((1 << 27) / cells) {
        let cell = random_cell(layout, random);
        let around = [cell - 1, cell + 1, cell - layout.stride, cell + layout.stride];
        if around.into_iter().filter(|&beside| layout.floor[beside] != layout.floor[cell]).count() > 2
            && refused.insert(cell)
        {
            meter.check()?;
            // What was refused may be taken once something else has changed.
            goal = try_flip(layout, cell, wanted).inspect(|_| refused.clear()).unwrap_or(goal);
        }
    }
    Ok(goal)
}
