//! Constraint propagation: the whole board part of the way through solving, and what follows from each choice.

use crate::Limit;
use crate::net::groups::Groups;
use crate::net::links::Links;
use crate::net::tile::{Domain, Tile, sides_in};
use crate::net::work::WorkMeter;

/// Why a step of the search could not go on.
pub(super) enum Stop {
    /// What is assumed so far has no solution.
    Contradiction,
    Limit(Limit),
}

impl Stop {
    pub fn ending<T>(result: Result<T, Self>) -> crate::outcome::Search<T> {
        match result {
            Ok(found) => Ok(Some(found)),
            Err(Self::Contradiction) => Ok(None),
            Err(Self::Limit(limit)) => Err(limit),
        }
    }
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

pub(super) struct State<'a> {
    pub links: &'a Links,
    pub groups: Groups,
    tiles: Vec<Tile>,
    /// The number of tiles that are not holes.
    network_size: u32,
    queue: Vec<u32>,
    /// Tiles as they were before the trials in progress changed them.
    history: Vec<(u32, Tile)>,
    trials: usize,
}

impl<'a> State<'a> {
    /// The board, narrowed as far as one sweep takes it.
    pub fn new(links: &'a Links, masks: &[u8], work: &mut WorkMeter) -> Result<Self, Stop> {
        let network_size = masks.iter().filter(|&&mask| mask != 0).count() as u32;
        // A tree has one joint fewer than it has tiles. With that count, having no loop means being connected.
        let ends = masks.iter().map(|mask| mask.count_ones()).sum::<u32>();
        if !links.rule.has_right_count(ends as usize, network_size as usize) {
            return Err(Stop::Contradiction);
        }
        let tile = |(&mask, at): (&u8, u32)| {
            let undecided = links.passable(at);
            Tile::fresh(links.options(at, mask).avoiding(!undecided), undecided)
        };
        let mut state = Self {
            links,
            groups: Groups::new(masks.iter().map(|mask| mask.count_ones())),
            tiles: masks.iter().zip(0..).map(tile).collect(),
            network_size,
            queue: Vec::new(),
            history: Vec::new(),
            trials: 0,
        };
        for at in 0..links.cells() {
            state.revisit(at, work)?;
        }
        Ok(state)
    }

    pub fn tile(&self, at: u32) -> Tile {
        self.tiles[at as usize]
    }

    /// Each tile's first option, which for a settled tile is the only one.
    pub fn into_masks(self) -> Vec<u8> {
        self.tiles.iter().map(|tile| tile.options.first()).collect()
    }

    /// Looks at a tile again, since groups may have merged far from it.
    pub fn revisit(&mut self, at: u32, work: &mut WorkMeter) -> Result<(), Stop> {
        self.queue.push(at);
        self.spread(usize::MAX, work)
    }

    /// Leaves a tile only these of its options, and follows the effect through at most `reach` tiles.
    pub fn restrict(
        &mut self,
        at: u32,
        options: Domain,
        reach: usize,
        work: &mut WorkMeter,
    ) -> Result<(), Stop> {
        self.edit(at).options = options;
        self.queue.push(at);
        self.spread(reach, work)
    }

    /// Runs `trial`, and then takes back all that it changed. `Ok(None)` means a contradiction.
    pub fn attempt<T>(
        &mut self,
        trial: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Limit> {
        if self.trials == 0 {
            self.groups.record(true);
        }
        self.trials += 1;
        let (changes, merges) = (self.history.len(), self.groups.merges());
        let result = trial(self);
        for (at, tile) in self.history.drain(changes..).rev() {
            self.tiles[at as usize] = Tile { queued: false, ..tile };
        }
        self.groups.undo_to(merges);
        self.trials -= 1;
        if self.trials == 0 {
            self.groups.record(false);
        }
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Stop::Contradiction) => Ok(None),
            Err(Stop::Limit(limit)) => Err(limit),
        }
    }

    /// The cells that the attempts in progress have changed, with repeats.
    pub fn changed_cells(&self) -> impl Iterator<Item = u32> + '_ {
        self.history.iter().map(|&(at, _)| at)
    }

    fn edit(&mut self, at: u32) -> &mut Tile {
        if self.trials > 0 {
            self.history.push((at, self.tiles[at as usize]));
        }
        &mut self.tiles[at as usize]
    }

    /// Works outward in order of distance, so that a limited reach is spent near the cause.
    fn spread(&mut self, reach: usize, work: &mut WorkMeter) -> Result<(), Stop> {
        let mut done = 0;
        let mut result = Ok(());
        while result.is_ok() && done < self.queue.len().min(reach) {
            result = work.step().map_err(Stop::from).and_then(|()| self.narrow(self.queue[done]));
            done += 1;
        }
        for &at in &self.queue[done..] {
            self.tiles[at as usize].queued = false;
        }
        self.queue.clear();
        result
    }

    fn narrow(&mut self, at: u32) -> Result<(), Stop> {
        self.tiles[at as usize].queued = false;
        let mut tile = self.tile(at);
        if tile.options.has_choice() && self.links.rule.asks_one_network() {
            let around = self.groups.around(self.links, at, tile.undecided);
            let is_harmless = around.are_harmless(tile.undecided, tile.spare_pipes());
            for mask in tile.options.masks().take_while(|_| !is_harmless) {
                let sides = mask & tile.undecided;
                if around.looping_sides(sides).is_some()
                    || around.finished_size(sides).is_some_and(|size| size < self.network_size)
                {
                    tile.options = tile.options.without(mask);
                }
            }
        }
        if tile.options.is_empty() {
            return Err(Stop::Contradiction);
        }
        let (pipes, gaps) = tile.forced_sides();
        tile.undecided &= !(pipes | gaps);
        *self.edit(at) = tile;
        sides_in(pipes | gaps).try_for_each(|side| self.tell_neighbour(at, side, pipes))
    }

    fn tell_neighbour(&mut self, at: u32, side: u8, pipes: u8) -> Result<(), Stop> {
        let ((beyond, back), pipe) = (self.links.across(at, side), pipes >> side & 1 == 1);
        let neighbour = self.edit(beyond);
        neighbour.decide(back, pipe);
        if neighbour.options.is_empty() {
            return Err(Stop::Contradiction);
        }
        if neighbour.undecided != 0 && !std::mem::replace(&mut neighbour.queued, true) {
            self.queue.push(beyond);
        }
        if pipe && self.links.rule.asks_one_network() && !self.links.is_second_end(at, side, pipes) {
            let (a, b) = (self.groups.find(at), self.groups.find(beyond));
            if a == b && !self.links.rule.allows_loops() {
                return Err(Stop::Contradiction);
            }
            let root = self.groups.merge(a, b);
            if self.groups.spare_pipes(root) == 0 && self.groups.size(root) < self.network_size {
                return Err(Stop::Contradiction);
            }
        }
        Ok(())
    }
}
