//! Iterative-deepening A*, with a transposition table. Where a bound is nearly exact it goes straight to the goal.
//!
//! It tries moves in order, so the route that it finds is the first of the shortest.

use foldhash::HashMap;

use super::bound::LOST;
use super::compiled::CompiledRules;
use super::encoding::CompactState;
use super::queue::MOST_MOVES;
use super::tree::Ending;
use crate::Limit;
use crate::budget::Meter;

/// A state of the route in hand.
struct Frame {
    state: CompactState,
    /// Its moves that are yet to be tried, each with the cell of the piece that moves, the last first.
    untried: [(CompactState, u32); MOST_MOVES],
    count: usize,
    /// The fewest moves to a win that those tried leave possible.
    least: u32,
}

impl Frame {
    fn new(rules: &mut CompiledRules, state: CompactState, second_leads: bool) -> Self {
        let (mut untried, mut count) = ([Default::default(); MOST_MOVES], 0);
        rules
            .steps(state, second_leads, |step| (untried[count], count) = ((step.to, step.chosen), count + 1));
        untried[..count].reverse();
        Self { state, untried, count, least: LOST }
    }
}

/// `bound` gets a state and the cell of the piece that has just moved. The search gives up, with `None`, when that
/// does, at so many `dead_ends`, or if memory runs short.
pub(super) fn first_route(
    rules: &mut CompiledRules,
    chosen: u32,
    mut bound: impl FnMut(&CompiledRules, CompactState, u32) -> Option<u32>,
    dead_ends: usize,
    meter: Meter<'_>,
) -> Result<Option<Ending>, Limit> {
    let (start, mut learnt, mut route) = (rules.start, HashMap::default(), Vec::<Frame>::with_capacity(32));
    let (Some(mut limit), mut failures) = (bound(rules, start, chosen), 0) else { return Ok(None) };
    while limit != LOST && failures < dead_ends {
        let depth = route.len() as u32;
        let Some(last) = route.last_mut() else {
            route.push(Frame::new(rules, start, start.second_leads(None, chosen)));
            continue;
        };
        if last.count == 0 {
            let least = last.least;
            learnt.insert(last.state, least);
            route.pop();
            match route.last_mut() {
                Some(before) => before.least = before.least.min(least.saturating_add(1)),
                None => limit = least,
            }
            meter.check_at(failures)?;
            failures += 1;
            continue;
        }
        last.count -= 1;
        let (before, (state, moved)) = (last.state, last.untried[last.count]);
        let Some(least) = learnt.get(&state).copied().or_else(|| bound(rules, state, moved)) else { break };
        if least.saturating_add(depth) > limit {
            last.least = last.least.min(least.saturating_add(1));
        } else if rules.is_won(state) {
            return Ok(Some(Some(route.iter().map(|frame| frame.state).chain([state]).collect())));
        } else if size_of_val(&route[..]) > meter.memory() / 8 {
            break;
        } else {
            meter.check_at(route.len())?;
            route.push(Frame::new(rules, state, state.second_leads(Some(before), chosen)));
        }
    }
    Ok((limit == LOST).then_some(None))
}
