//! Failed-literal probing: tries each mask of each tile of a large island, and drops those that fail.

use super::state::{State, Stop};
use crate::net::tile::Domain;
use crate::net::work::WorkMeter;

/// Every guess is followed through this many tiles.
const LEAST_REACH: u64 = 128;
/// Steps for each tile of an island, pooled so that some guesses can be followed right across it.
const ALLOWANCE_A_TILE: u64 = 32;

#[derive(Default)]
pub(super) struct Prober {
    /// For each cell, the masks that a guess which did not fail has led to. Trying them would show no more.
    survivors: Vec<Domain>,
}

impl Prober {
    pub fn probe(&mut self, state: &mut State, island: &[u32], work: &mut WorkMeter) -> Result<(), Stop> {
        self.survivors.resize(state.links.cells() as usize, Domain::default());
        island.iter().for_each(|&at| self.survivors[at as usize] = Domain::default());
        let allowance_ends = work.steps() + ALLOWANCE_A_TILE * island.len() as u64;
        for &at in island {
            for mask in state.tile(at).options.masks() {
                let options = state.tile(at).options;
                if !options.has_choice()
                    || !options.contains(mask)
                    || self.survivors[at as usize].contains(mask)
                {
                    continue;
                }
                let reach = LEAST_REACH.max(allowance_ends.saturating_sub(work.steps()) / 8) as usize;
                if state.attempt(|state| self.follow(state, at, mask, reach, work))?.is_none() {
                    state.restrict(at, options.without(mask), usize::MAX, work)?;
                }
            }
        }
        Ok(())
    }

    fn follow(
        &mut self,
        state: &mut State,
        at: u32,
        mask: u8,
        reach: usize,
        work: &mut WorkMeter,
    ) -> Result<(), Stop> {
        state.restrict(at, state.tile(at).options.only(mask), reach, work)?;
        for changed in state.changed_cells() {
            let (options, survivors) = (state.tile(changed).options, &mut self.survivors[changed as usize]);
            if !options.has_choice() {
                *survivors = survivors.union(options);
            }
        }
        Ok(())
    }
}
