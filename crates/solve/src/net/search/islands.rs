//! Settles islands: sets of unsettled tiles that are tied together by undecided sides.
//!
//! The rest of the board sees only which groups an island connects. If all its local solutions connect the
//! same ones, any of them can stand for the others, so one is fixed and the search never returns to it.

use super::probe::Prober;
use super::state::{State, Stop};
use crate::net::tile::Domain;
use crate::net::work::WorkMeter;

/// The most tiles of an island whose local solutions are listed. It bounds the depth of recursion.
const LARGEST_LISTED: usize = 96;
/// The choices that listing may try, for each tile of the island.
const CHOICES_A_TILE: usize = 16;

/// Settles what it can, adds the cells where it chose freely to `varying`, and returns the unsettled tiles.
/// If it is told how the tiles lie, each choice is the one with the fewest turns from there.
pub(super) fn settle(
    state: &mut State,
    lying: Option<&[u8]>,
    varying: &mut Vec<u32>,
    work: &mut WorkMeter,
) -> Result<Vec<u32>, Stop> {
    let mut unsettled = Vec::from_iter((0..state.links.cells()).filter(|&at| state.tile(at).undecided != 0));
    let mut seen = vec![false; state.links.cells() as usize];
    let mut island = Vec::new();
    let mut prober = Prober::default();
    loop {
        let before = unsettled.len();
        for &at in &unsettled {
            seen[at as usize] = false;
            state.revisit(at, work)?;
        }
        for &at in &unsettled {
            if state.tile(at).undecided != 0 && !seen[at as usize] {
                flood(state, at, &mut seen, &mut island);
                match Survey::of(state, &island, lying, work)? {
                    Some(survey) => survey.apply(state, varying, work)?,
                    None => prober.probe(state, &island, work)?,
                }
            }
        }
        unsettled.retain(|&at| state.tile(at).undecided != 0);
        // Going on only while the work shrinks by a fraction keeps the total linear.
        if before - unsettled.len() <= before / 32 {
            return Ok(unsettled);
        }
    }
}

fn flood(state: &State, start: u32, seen: &mut [bool], island: &mut Vec<u32>) {
    island.clear();
    island.push(start);
    seen[start as usize] = true;
    let mut done = 0;
    while let Some(&at) = island.get(done) {
        let neighbours = state.links.neighbours(at, state.tile(at).undecided);
        island.extend(neighbours.filter(|&next| !std::mem::replace(&mut seen[next as usize], true)));
        done += 1;
    }
}

/// What all the local solutions of one island have in common.
struct Survey<'a> {
    island: &'a [u32],
    lying: Option<&'a [u8]>,
    /// The island's groups that also have pipes to place elsewhere.
    outlets: Vec<u32>,
    /// For each tile, the masks that it takes in some local solution.
    used: Vec<Domain>,
    /// The first with the fewest turns.
    best: Option<Local>,
    all_connect_alike: bool,
    choices_left: usize,
}

struct Local {
    masks: Vec<u8>,
    turns: usize,
    /// For each outlet, the first outlet that it is connected to.
    connections: Vec<usize>,
}

impl<'a> Survey<'a> {
    /// `None` if the island has too many local solutions to list.
    fn of(
        state: &mut State,
        island: &'a [u32],
        lying: Option<&'a [u8]>,
        work: &mut WorkMeter,
    ) -> Result<Option<Self>, Stop> {
        if island.len() > LARGEST_LISTED {
            return Ok(None);
        }
        let mut survey = Self {
            island,
            lying,
            outlets: if state.links.rule.asks_one_network() { outlets(state, island) } else { Vec::new() },
            used: vec![Domain::default(); island.len()],
            best: None,
            all_connect_alike: true,
            choices_left: CHOICES_A_TILE * island.len(),
        };
        survey.list(state, island, work)?;
        Ok((survey.choices_left > 0).then_some(survey))
    }

    fn list(&mut self, state: &mut State, rest: &[u32], work: &mut WorkMeter) -> Result<(), Stop> {
        let Some(next) = rest.iter().position(|&at| state.tile(at).undecided != 0) else {
            self.note(state);
            return Ok(());
        };
        for mask in state.tile(rest[next]).options.masks() {
            if self.choices_left == 0 {
                break;
            }
            self.choices_left -= 1;
            state.attempt(|state| {
                state.restrict(rest[next], state.tile(rest[next]).options.only(mask), usize::MAX, work)?;
                self.list(state, &rest[next + 1..], work)
            })?;
        }
        Ok(())
    }

    fn note(&mut self, state: &mut State) {
        for (used, &at) in self.used.iter_mut().zip(self.island) {
            *used = used.union(state.tile(at).options);
        }
        if !self.all_connect_alike {
            return;
        }
        let roots = Vec::from_iter(self.outlets.iter().map(|&outlet| state.groups.find(outlet)));
        let connections = roots.iter().map(|root| roots.iter().take_while(|&other| other != root).count());
        let masks = self.island.iter().map(|&at| state.tile(at).options.first());
        let turns = self.lying.map_or(0, |lying| {
            let steps = |(&at, mask): (&u32, u8)| {
                usize::from(state.links.shape(at).distance(lying[at as usize], mask))
            };
            self.island.iter().zip(masks.clone()).map(steps).sum()
        });
        if let Some(best) = &self.best {
            self.all_connect_alike = connections.clone().eq(best.connections.iter().copied());
        }
        if self.best.as_ref().is_none_or(|best| turns < best.turns) {
            self.best = Some(Local { masks: masks.collect(), turns, connections: connections.collect() });
        }
    }

    fn apply(self, state: &mut State, varying: &mut Vec<u32>, work: &mut WorkMeter) -> Result<(), Stop> {
        let best = self.best.ok_or(Stop::Contradiction)?;
        for ((&at, used), mask) in self.island.iter().zip(self.used).zip(best.masks) {
            if self.all_connect_alike && used.has_choice() {
                varying.push(at);
            }
            let kept = if self.all_connect_alike { used.only(mask) } else { used };
            if kept != state.tile(at).options {
                state.restrict(at, kept, usize::MAX, work)?;
            }
        }
        Ok(())
    }
}

fn outlets(state: &mut State, island: &[u32]) -> Vec<u32> {
    let mut pipes =
        Vec::from_iter(island.iter().map(|&at| (state.groups.find(at), state.tile(at).spare_pipes())));
    pipes.sort_unstable();
    pipes
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|group| {
            group.iter().map(|&(_, spare)| spare).sum::<u32>() < state.groups.spare_pipes(group[0].0)
        })
        .map(|group| group[0].0)
        .collect()
}
