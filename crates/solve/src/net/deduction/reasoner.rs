//! Applies the kinds of deduction, easiest first, until none has more to say.

use std::collections::VecDeque;

use super::Difficulty;
use super::agenda::Agenda;
use crate::Limit;
use crate::net::groups::Groups;
use crate::net::links::Links;
use crate::net::tile::{Domain, Tile, sides_in};
use crate::net::work::WorkMeter;

/// A deduction, before its cells are given rows and columns.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub at: u32,
    pub sides: u8,
    pub why: Why,
    /// What the tile may still be afterwards.
    pub left: Domain,
}

#[derive(Clone, Copy)]
pub(super) enum Why {
    Blocked,
    NeighbourAvoids,
    NeighbourPoints,
    TwoEnds,
    Loop,
    CutsOff(u32),
}

/// How far deduction got on a board that has a solution.
pub struct Grading {
    /// The grade that finished the board, or else `Expert`.
    pub needed: Difficulty,
    /// The tiles that still have a choice, in rising order.
    pub unsettled: Vec<u32>,
}

/// Solves a board with no deductions harder than `hardest`.
pub fn grade(
    links: &Links,
    masks: &[u8],
    hardest: Difficulty,
    work: &mut WorkMeter,
) -> Result<Grading, Limit> {
    Reasoner::fresh(links, masks, |_| ()).run(0..links.cells(), hardest, work)
}

/// The tiles of a region that deduction leaves unsettled when the rest of a solution is given.
///
/// This is a quick guess at what [`grade`] would find there, and proves nothing about the whole board.
pub fn unsettled_within(
    links: &Links,
    solution: &[u8],
    region: &[u32],
    hardest: Difficulty,
    work: &mut WorkMeter,
) -> Result<Vec<u32>, Limit> {
    let given = |&mask| Tile { options: Domain::fixed(mask), undecided: 0, queued: false };
    let mut tiles = Vec::from_iter(solution.iter().map(given));
    region.iter().for_each(|&at| tiles[at as usize].queued = true);
    for &at in region {
        let mask = solution[at as usize];
        let mut tile = Tile::fresh(links.options(at, mask), links.passable(at));
        for side in sides_in(tile.undecided).filter(|&side| !tiles[links.beyond(at, side) as usize].queued) {
            tile.decide(side, mask >> side & 1 == 1);
        }
        tiles[at as usize] = tile;
    }
    Ok(Reasoner::new(links, solution, tiles, |_| ()).run(region.iter().copied(), hardest, work)?.unsettled)
}

/// Makes every deduction, and shows each to `observer`.
pub(super) fn explain(
    links: &Links,
    masks: &[u8],
    work: &mut WorkMeter,
    observer: impl FnMut(Step),
) -> Result<(), Limit> {
    Reasoner::fresh(links, masks, observer).run(0..links.cells(), Difficulty::Hard, work).map(drop)
}

const END: u32 = u32::MAX;

pub(super) struct Reasoner<'a, F> {
    links: &'a Links,
    masks: &'a [u8],
    tiles: Vec<Tile>,
    network_size: u32,
    /// Tiles that may have something to tell their neighbours.
    queue: VecDeque<u32>,
    agenda: Agenda,
    allowed: Difficulty,
    /// Empty until the easy deductions have run dry, since they do not need it.
    groups: Groups,
    /// For each group, a linked list of its tiles that have pipes to spare.
    first_member: Vec<u32>,
    next_member: Vec<u32>,
    /// Some tile has no turn left, so the board has no solution.
    contradiction: bool,
    observer: F,
}

impl<'a, F: FnMut(Step)> Reasoner<'a, F> {
    pub(super) fn fresh(links: &'a Links, masks: &'a [u8], observer: F) -> Self {
        let tile = |(&mask, at)| Tile::fresh(links.options(at, mask), links.passable(at));
        Self::new(links, masks, masks.iter().zip(0..).map(tile).collect(), observer)
    }

    fn new(links: &'a Links, masks: &'a [u8], tiles: Vec<Tile>, observer: F) -> Self {
        Self {
            links,
            masks,
            tiles,
            network_size: masks.iter().filter(|&&mask| mask != 0).count() as u32,
            queue: VecDeque::new(),
            agenda: Agenda::default(),
            allowed: Difficulty::Easy,
            groups: Groups::new(std::iter::empty()),
            first_member: Vec::new(),
            next_member: Vec::new(),
            contradiction: false,
            observer,
        }
    }

    fn run(
        mut self,
        cells: impl Iterator<Item = u32> + Clone,
        hardest: Difficulty,
        work: &mut WorkMeter,
    ) -> Result<Grading, Limit> {
        for at in cells.clone() {
            self.glance(at);
            self.queue.push_back(at);
            self.drain(work)?;
        }
        let mut unsettled = Vec::from_iter(cells.clone());
        loop {
            unsettled.retain(|&at| self.tiles[at as usize].undecided != 0);
            if unsettled.is_empty() {
                return Ok(Grading { needed: self.allowed, unsettled });
            }
            self.allowed = match self.allowed {
                _ if !self.links.rule.asks_one_network() => {
                    return Ok(Grading { needed: Difficulty::Expert, unsettled });
                }
                Difficulty::Easy if hardest >= Difficulty::Medium => {
                    self.gather_groups(cells.clone(), &unsettled, work)?;
                    Difficulty::Medium
                }
                Difficulty::Medium if hardest >= Difficulty::Hard => Difficulty::Hard,
                _ => return Ok(Grading { needed: Difficulty::Expert, unsettled }),
            };
            unsettled.iter().for_each(|&at| self.agenda.add(at, self.allowed));
            self.drain(work)?;
        }
    }

    pub(super) fn tiles_with_a_choice(&self) -> usize {
        self.tiles.iter().filter(|tile| tile.options.has_choice()).count()
    }

    /// The first round.
    pub(super) fn glance_at_all(&mut self, work: &mut WorkMeter) -> Result<(), Limit> {
        self.queue.extend(0..self.links.cells());
        (0..self.links.cells()).try_for_each(|at| work.step().map(|()| self.glance(at)))
    }

    /// Takes the steps of one kind that are on offer now, and none that those open up. Says whether tiles are
    /// left with something to tell their neighbours.
    pub(super) fn round(&mut self, kind: Difficulty, work: &mut WorkMeter) -> Result<bool, Limit> {
        if kind == Difficulty::Easy {
            let news = |at: u32| (at, self.tiles[at as usize].forced_sides());
            let news = Vec::from_iter(self.queue.drain(..).map(news));
            news.iter().for_each(|&(at, _)| self.tiles[at as usize].queued = false);
            for (at, (pipes, gaps)) in news {
                work.step()?;
                let undecided = self.tiles[at as usize].undecided;
                self.tell(at, pipes & undecided, gaps & undecided);
            }
            return Ok(!self.queue.is_empty());
        }
        if !self.links.rule.asks_one_network() {
            return Ok(false);
        }
        if self.allowed == Difficulty::Easy {
            let cells = 0..self.links.cells();
            let unsettled =
                Vec::from_iter(cells.clone().filter(|&at| self.tiles[at as usize].undecided != 0));
            self.gather_groups(cells, &unsettled, work)?;
            self.allowed = Difficulty::Hard;
            unsettled.iter().for_each(|&at| self.agenda.add(at, Difficulty::Hard));
        }
        for at in self.agenda.take_all(kind) {
            work.step()?;
            let before = self.tiles[at as usize].options;
            if before.has_choice() {
                self.look_along_pipes(at, kind);
            }
            if self.tiles[at as usize].options != before {
                self.wake(at);
            }
        }
        Ok(!self.queue.is_empty())
    }

    /// Follows pipes only when the tiles have nothing left to tell each other, so each reason is the simplest.
    fn drain(&mut self, work: &mut WorkMeter) -> Result<(), Limit> {
        loop {
            while let Some(at) = self.queue.pop_front() {
                work.step()?;
                self.tiles[at as usize].queued = false;
                self.tell_neighbours(at);
            }
            let Some((at, kind)) = self.agenda.take() else { return Ok(()) };
            work.step()?;
            if self.tiles[at as usize].options.has_choice() {
                self.look_along_pipes(at, kind);
                self.tell_neighbours(at);
            }
        }
    }

    fn wake(&mut self, at: u32) {
        let tile = &mut self.tiles[at as usize];
        if tile.undecided != 0 {
            if !std::mem::replace(&mut tile.queued, true) {
                self.queue.push_back(at);
            }
            self.agenda.add(at, self.allowed);
        }
    }

    /// Leaves a tile fewer options. Only a step that rules something out is worth telling.
    fn conclude(&mut self, step: Step) {
        if std::mem::replace(&mut self.tiles[step.at as usize].options, step.left) != step.left {
            if !self.contradiction {
                (self.observer)(step);
            }
            self.contradiction |= step.left.is_empty();
        }
    }

    fn forbid(&mut self, at: u32, sides: u8, why: Why) {
        let left = self.tiles[at as usize].options.not_covering(sides);
        self.conclude(Step { at, sides, why, left });
    }

    /// The deductions that rest on no others.
    fn glance(&mut self, at: u32) {
        let passable = self.links.passable(at);
        for side in sides_in(self.links.shape(at).mask() & !passable) {
            self.forbid(at, 1 << side, Why::Blocked);
        }
        if self.masks[at as usize].is_power_of_two()
            && self.network_size > 2
            && self.links.rule.asks_one_network()
        {
            for side in sides_in(self.tiles[at as usize].undecided) {
                if self.masks[self.links.beyond(at, side) as usize].is_power_of_two() {
                    self.forbid(at, 1 << side, Why::TwoEnds);
                }
            }
        }
    }

    fn look_along_pipes(&mut self, at: u32, kind: Difficulty) {
        let tile = self.tiles[at as usize];
        let around = self.groups.around(self.links, at, tile.undecided);
        if around.are_harmless(tile.undecided, tile.spare_pipes()) {
            return;
        }
        let mut flaws = [None; 8];
        for (flaw, mask) in flaws.iter_mut().zip(tile.options.masks()) {
            let sides = mask & tile.undecided;
            *flaw = match around.looping_sides(sides) {
                Some(looping) => Some((looping, Why::Loop)),
                None if kind < Difficulty::Hard => None,
                None => around
                    .finished_size(sides)
                    .filter(|&size| size < self.network_size)
                    .map(|size| (sides, Why::CutsOff(size))),
            };
        }
        for (sides, why) in flaws.into_iter().flatten() {
            self.forbid(at, sides, why);
        }
    }

    fn tell_neighbours(&mut self, at: u32) {
        if self.contradiction {
            return;
        }
        let (pipes, gaps) = self.tiles[at as usize].forced_sides();
        self.tell(at, pipes, gaps);
    }

    #[inline]
    fn tell(&mut self, at: u32, pipes: u8, gaps: u8) {
        self.tiles[at as usize].undecided &= !(pipes | gaps);
        for side in sides_in(pipes | gaps) {
            let pipe = pipes >> side & 1 == 1;
            let (beyond, back) = self.links.across(at, side);
            let why = if pipe { Why::NeighbourPoints } else { Why::NeighbourAvoids };
            let left = self.tiles[beyond as usize].options.with_side(back, pipe);
            self.conclude(Step { at: beyond, sides: 1 << back, why, left });
            self.tiles[beyond as usize].undecided &= !(1 << back);
            self.wake(beyond);
            if pipe && self.allowed > Difficulty::Easy && !self.links.is_second_end(at, side, pipes) {
                self.join(at, beyond);
            }
        }
    }

    fn gather_groups(
        &mut self,
        cells: impl Iterator<Item = u32>,
        unsettled: &[u32],
        work: &mut WorkMeter,
    ) -> Result<(), Limit> {
        self.groups = Groups::new(self.masks.iter().map(|mask| mask.count_ones()));
        // Each joint has one end on these sides.
        let lattice = self.links.lattice();
        let first_half: u8 =
            (0..lattice.sides()).map(|side| u8::from(side < lattice.opposite(side)) << side).sum();
        for at in cells {
            work.step()?;
            let tile = self.tiles[at as usize];
            let joined = tile.options.first() & !tile.undecided & first_half & self.links.passable(at);
            for beyond in self.links.neighbours(at, joined) {
                let (a, b) = (self.groups.find(at), self.groups.find(beyond));
                if a != b || self.links.rule.allows_loops() {
                    self.groups.merge(a, b);
                }
            }
        }
        self.agenda = Agenda::new(self.tiles.len());
        self.first_member = vec![END; self.tiles.len()];
        self.next_member = vec![END; self.tiles.len()];
        for &at in unsettled {
            let root = self.groups.find(at);
            self.enlist(at, root);
        }
        Ok(())
    }

    fn enlist(&mut self, at: u32, root: u32) {
        self.next_member[at as usize] = std::mem::replace(&mut self.first_member[root as usize], at);
    }

    fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.groups.find(a), self.groups.find(b));
        if a == b && !self.links.rule.allows_loops() {
            self.contradiction = true;
            return;
        }
        let root = self.groups.merge(a, b);
        // A new loop must touch the smaller group, and a tile is in the smaller one at most log n times.
        self.wake_members(if root == a { b } else { a }, root);
        // Only a group whose spare pipes could all be on one tile, or with loops point at it, can be cut off by one turn.
        if self.allowed >= Difficulty::Hard
            && self.groups.spare_pipes(root)
                < u32::from(self.links.lattice().sides()) << u8::from(self.links.rule.allows_loops())
        {
            self.wake_members(root, root);
        }
    }

    /// Wakes the tiles where a group can still grow, and their neighbours, and lists them under `root`.
    fn wake_members(&mut self, group: u32, root: u32) {
        let mut member = std::mem::replace(&mut self.first_member[group as usize], END);
        while member != END {
            let (next, tile) = (self.next_member[member as usize], self.tiles[member as usize]);
            if tile.spare_pipes() > 0 {
                self.enlist(member, root);
                self.wake(member);
                self.links.neighbours(member, tile.undecided).for_each(|beyond| self.wake(beyond));
            }
            member = next;
        }
    }
}
