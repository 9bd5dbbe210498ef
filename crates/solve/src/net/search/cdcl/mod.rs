//! Conflict-driven clause learning (CDCL) on one part, with a variable for each edge.
//!
//! It has two-watched-literal propagation, first-UIP nogoods, VMTF branching, phase saving, Luby restarts and
//! chronological backtracking. The tiles and connectivity are propagators that explain themselves lazily.

mod clauses;
mod connectivity;
mod motif;
mod trail;
mod vmtf;

use rand::{Rng, RngExt};

use self::clauses::Clauses;
use self::connectivity::Connectivity;
use self::motif::Motif;
pub(super) use self::trail::Literal;
use self::trail::{Reason, Trail};
use self::vmtf::Vmtf;
use super::parts::{Part, PartTile};
use crate::Limit;
use crate::net::tile::{Domain, sides_in};
use crate::net::work::WorkMeter;

/// What splitting and searching hold for each unsettled tile, before anything is learnt, rounded up.
pub(super) const BYTES_A_TILE: usize = 640;

/// A clause that is wholly false.
type Conflict = Vec<Literal>;

pub(super) struct Cdcl<'a> {
    part: &'a Part,
    trail: Trail,
    clauses: Clauses,
    connectivity: Connectivity,
    order: Vmtf,
    keeps_order: bool,
    /// Phase saving: the value that each edge had last is the one to try first.
    phases: Vec<bool>,
    motif: Option<Motif>,
    /// How much of the trail the tiles and clauses have seen.
    propagated: usize,
    /// The edges met while analysing one conflict.
    seen: Vec<bool>,
    clause_limit: usize,
}

impl<'a> Cdcl<'a> {
    pub fn new(part: &'a Part) -> Self {
        let edges = part.edges.len();
        Self {
            trail: Trail::new(edges),
            clauses: Clauses::new(edges),
            connectivity: Connectivity::new(part),
            order: Vmtf::new(edges),
            keeps_order: false,
            phases: vec![true; edges],
            motif: None,
            propagated: 0,
            seen: vec![false; edges],
            clause_limit: part.tuning.fewest_clauses + edges / part.tuning.edges_a_clause,
            part,
        }
    }

    /// One with ways of its own: where it begins, which way it goes, whether it keeps to that, and what it guesses.
    pub fn at_random(part: &'a Part, random: &mut impl Rng) -> Self {
        let mut edges = Vec::from_iter(0..part.edges.len() as u32);
        edges.rotate_left(random.random_range(0..part.edges.len() as u32) as usize);
        if random.random() {
            edges.reverse();
        }
        let mut cdcl = Self { keeps_order: random.random(), ..Self::new(part) };
        edges.iter().for_each(|&edge| cdcl.order.promote(&mut [edge], &cdcl.trail));
        cdcl.phases.fill(random.random());
        if random.random() {
            cdcl.phases.fill_with(|| random.random());
        }
        cdcl
    }

    /// Makes it guess that the solution repeats itself.
    pub fn repeating(self, random: &mut impl Rng) -> Self {
        Self { motif: Some(Motif::at_random(self.part, random)), ..self }
    }

    /// Makes the search try these values of the edges first.
    pub fn prefer(&mut self, pipes: &[bool]) {
        self.backtrack(0);
        self.phases.copy_from_slice(pipes);
    }

    /// Whether a pipe crosses each edge, after a search that succeeded.
    pub fn pipes(&self) -> Vec<bool> {
        (0..self.part.edges.len()).map(|edge| self.trail.value(edge) == Some(true)).collect()
    }

    /// Whether the part has a solution in which `assumed` holds. `held` is the memory in use elsewhere.
    pub fn solve(
        &mut self,
        assumed: Option<Literal>,
        held: usize,
        work: &mut WorkMeter,
    ) -> Result<bool, Limit> {
        self.backtrack(0);
        Ok(self.resume(assumed, u64::MAX, held, work)? == Some(true))
    }

    /// The same, but it goes on where it stopped, and gives `None` once the work has counted `until` steps.
    pub fn resume(
        &mut self,
        assumed: Option<Literal>,
        until: u64,
        held: usize,
        work: &mut WorkMeter,
    ) -> Result<Option<bool>, Limit> {
        let (mut restarts, mut conflicts, mut began) = (0, 0, work.steps());
        loop {
            if let Some(conflict) = self.propagate(work)? {
                work.advance(conflict.len())?;
                work.allow(held + self.clauses.bytes())?;
                if !self.learn(conflict) {
                    return Ok(Some(false));
                }
                if work.steps() >= until {
                    return Ok(None);
                }
                conflicts += 1;
            } else if conflicts >= self.part.tuning.restart_unit * luby(restarts)
                // On a large part, redoing the trail must not be most of the work.
                && work.steps() - began >= 4 * self.trail.literals.len() as u64
            {
                self.backtrack(0);
                (restarts, conflicts, began) = (restarts + 1, 0, work.steps());
            } else if self.trail.depth() == 0 && self.clauses.len() > self.clause_limit {
                self.clauses.forget_half();
                self.clause_limit = self.clause_limit.max(self.clauses.len()) + 300;
            } else if let Some(assumed) = assumed.filter(|&assumed| self.trail.truth(assumed) != Some(true)) {
                // It is always the first decision, so it can only be false as a fact.
                if self.trail.truth(assumed).is_some() {
                    return Ok(Some(false));
                }
                self.trail.decide(assumed);
            } else if let Some(edge) = self.order.first_unassigned(&self.trail) {
                let repeated = self.motif.as_mut().and_then(|motif| motif.phase(edge, &self.trail));
                self.trail.decide(Literal::new(edge, repeated.unwrap_or(self.phases[edge as usize])));
            } else {
                return Ok(Some(true));
            }
        }
    }

    fn backtrack(&mut self, level: u32) {
        let untouched = self.trail.backtrack(level, |literal| {
            self.phases[literal.edge()] = literal.is_pipe();
            self.order.release(literal.edge());
        });
        self.propagated = self.propagated.min(untouched);
        self.connectivity.rewind(untouched);
        self.motif.iter_mut().for_each(|motif| motif.rewind(untouched));
    }

    fn propagate(&mut self, work: &mut WorkMeter) -> Result<Option<Conflict>, Limit> {
        while let Some(&literal) = self.trail.literals.get(self.propagated) {
            work.step()?;
            if let Err(conflict) =
                self.part.edges[literal.edge()].into_iter().try_for_each(|tile| self.narrow(tile))
            {
                return Ok(Some(conflict));
            }
            if let Err(clause) = self.clauses.propagate(!literal, &mut self.trail) {
                return Ok(Some(self.clauses.get(clause).to_vec()));
            }
            self.propagated += 1;
        }
        Ok(self.part.rule.asks_one_network().then(|| self.connectivity.follow(&self.trail).err()).flatten())
    }

    /// Assigns each edge of a tile on which all its remaining options agree.
    fn narrow(&mut self, index: u32) -> Result<(), Conflict> {
        let tile = &self.part.tiles[index as usize];
        let (mut known, mut options) = (0, tile.options);
        for side in sides_in(tile.undecided) {
            if let Some(pipe) = self.trail.value(tile.edges[usize::from(side)] as usize) {
                known |= 1 << side;
                options = options.with_side(side, pipe);
            }
        }
        if options.is_empty() {
            return Err(self.denials(tile, self.sides_against(tile, tile.options, known)).collect());
        }
        let (always, ever) = options.always_and_ever();
        for side in sides_in(tile.undecided & !known & (always | !ever)) {
            // An edge from a tile to itself comes up twice.
            if self.trail.value(tile.edges[usize::from(side)] as usize).is_some() {
                continue;
            }
            let pipe = always >> side & 1 == 1;
            let sides = self.sides_against(tile, tile.options.with_side(side, !pipe), known);
            let level = self.trail.highest_level(self.denials(tile, sides));
            let literal = Literal::new(tile.edges[usize::from(side)], pipe);
            self.trail.assign(literal, level, Reason::Tile { tile: index, sides });
        }
        Ok(())
    }

    /// Those of `options` that agree with the trail on some assigned sides.
    fn agreeing(&self, tile: &PartTile, options: Domain, sides: u8) -> Domain {
        sides_in(sides).fold(options, |options, side| {
            options.with_side(side, self.trail.value(tile.edges[usize::from(side)] as usize) == Some(true))
        })
    }

    /// Enough of the known sides to rule out all of `options`, with none to spare.
    fn sides_against(&self, tile: &PartTile, options: Domain, known: u8) -> u8 {
        sides_in(known).fold(known, |needed, side| {
            let fewer = needed & !(1 << side);
            if self.agreeing(tile, options, fewer).is_empty() { fewer } else { needed }
        })
    }

    fn denials(&self, tile: &PartTile, sides: u8) -> impl Iterator<Item = Literal> {
        sides_in(sides).map(|side| self.trail.denial(tile.edges[usize::from(side)]))
    }

    /// Replaces `reasons` by the false literals that forced one on the trail. Fails for a decision.
    fn reasons_of(&self, literal: Literal, reasons: &mut Vec<Literal>) -> bool {
        reasons.clear();
        match self.trail.reason(literal) {
            Reason::None => return false,
            Reason::Tile { tile, sides } => {
                reasons.extend(self.denials(&self.part.tiles[tile as usize], sides))
            }
            Reason::Clause(clause) => {
                reasons
                    .extend(self.clauses.get(clause).iter().filter(|other| other.edge() != literal.edge()));
            }
        }
        true
    }

    /// Backs out of a conflict. Fails if it rests on no decision, which proves that there is no solution.
    fn learn(&mut self, conflict: Conflict) -> bool {
        let level = self.trail.highest_level(conflict.iter().copied());
        if level == 0 {
            return false;
        }
        self.backtrack(level);
        let mut clause = self.analyze(conflict, level);
        clause.sort_by_key(|&literal| std::cmp::Reverse(self.trail.level(literal)));
        let lbd = clause.chunk_by(|&a, &b| self.trail.level(a) == self.trail.level(b)).count() as u32;
        let rests_on = clause.get(1).map_or(0, |&literal| self.trail.level(literal));
        self.backtrack(if level - rests_on > self.part.tuning.longest_backjump {
            level - 1
        } else {
            rests_on
        });
        let reason =
            if clause.len() > 1 { Reason::Clause(self.clauses.add(&clause, lbd)) } else { Reason::None };
        self.trail.assign(clause[0], rests_on, reason);
        true
    }

    /// Conflict analysis to the first UIP: replaces literals of its level by their reasons, latest first, until just one is left.
    fn analyze(&mut self, mut reasons: Vec<Literal>, level: u32) -> Vec<Literal> {
        let (mut clause, mut met) = (Vec::new(), Vec::new());
        let mut open = 0;
        let mut place = self.trail.literals.len();
        let last = loop {
            for &literal in &reasons {
                if self.trail.level(literal) > 0 && !std::mem::replace(&mut self.seen[literal.edge()], true) {
                    met.push(literal.edge() as u32);
                    if self.trail.level(literal) == level { open += 1 } else { clause.push(literal) }
                }
            }
            let latest = loop {
                place -= 1;
                let literal = self.trail.literals[place];
                if self.seen[literal.edge()] && self.trail.level(literal) == level {
                    break literal;
                }
            };
            open -= 1;
            if open == 0 {
                break latest;
            }
            self.reasons_of(latest, &mut reasons);
        };
        clause.retain(|&literal| {
            let is_covered = |&reason: &Literal| self.seen[reason.edge()] || self.trail.level(reason) == 0;
            !(self.reasons_of(literal, &mut reasons) && reasons.iter().all(is_covered))
        });
        clause.push(!last);
        met.iter().for_each(|&edge| self.seen[edge as usize] = false);
        if !self.keeps_order {
            self.order.promote(&mut met, &self.trail);
        }
        clause
    }
}

/// The Luby sequence 1, 1, 2, 1, 1, 2, 4, …: mostly short runs, but in the end one of any length.
pub(super) fn luby(index: u64) -> u64 {
    let mut place = index + 1;
    while !(place + 1).is_power_of_two() {
        place -= (1 << place.ilog2()) - 1;
    }
    place.div_ceil(2)
}
