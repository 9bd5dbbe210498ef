//! A portfolio for one part: one CDCL search that goes on to the end and, if that is slow, randomised restarts
//! of Luby lengths, short ones that guess a period, a flow relaxation and dynamic programming beside it.
//!
//! Where a board repeats a pattern, one guess turns a whole row, and a loop runs right round the board. Such a search
//! then rules out little more than one layout at a time, and how soon it ends hangs on where it began.

use super::cdcl::{BYTES_A_TILE, Cdcl, luby};
use super::frontier_dp;
use super::min_cost_flow::{self, Relaxed};
use super::parts::Part;
use crate::Seed;
use crate::net::work::WorkMeter;
use crate::outcome::Search;

/// The shortest attempt, in steps for each edge.
const ATTEMPT: u64 = 4;
/// The attempts that guess a period, for each that does not.
const MOTIFS: usize = 2;

/// Whether a pipe crosses each edge. `held` is the memory in use elsewhere.
pub(super) fn solve(part: &Part, held: usize, work: &mut WorkMeter) -> Search<Vec<bool>> {
    let (mut main, edges) = (Cdcl::new(part), part.edges.len() as u64);
    let (mut random, mut turn, mut attempt) =
        (Seed::new(0, 0).random(), part.tuning.head_start[0] * edges + part.tuning.head_start[1], 0);
    loop {
        if let Some(is_solved) = main.resume(None, work.steps() + turn, held, work)? {
            return Ok(is_solved.then(|| main.pipes()));
        }
        if attempt == 0 && part.rule.allows_loops() {
            // That ends cannot all be paired is a matter of counting, which learning is bad at.
            match min_cost_flow::relax(part, |_, _| 0, work)? {
                Relaxed::Impossible => return Ok(None),
                Relaxed::Flow(flow) => main.prefer(&flow.pipes),
                Relaxed::Unfit => {}
            }
        } else if attempt == 0
            && let Some(ending) = frontier_dp::solve(part, held, work)?
        {
            return Ok(ending);
        }
        let (length, held) = (ATTEMPT * edges * luby(attempt), held + part.tiles.len() * BYTES_A_TILE);
        // A period that is right shows at once, so those attempts stay short.
        for motif in 0..=MOTIFS {
            let fresh = Cdcl::at_random(part, &mut random);
            let (mut fresh, length) = if motif < MOTIFS {
                (fresh.repeating(&mut random), ATTEMPT * edges)
            } else {
                (fresh, length)
            };
            if let Some(is_solved) = fresh.resume(None, work.steps() + length, held, work)? {
                return Ok(is_solved.then(|| fresh.pipes()));
            }
        }
        (turn, attempt) = (length / 2, attempt + 1);
    }
}

pub(super) fn alone(part: &Part, held: usize, work: &mut WorkMeter) -> Search<Vec<bool>> {
    let mut cdcl = Cdcl::new(part);
    Ok(cdcl.solve(None, held, work)?.then(|| cdcl.pipes()))
}
