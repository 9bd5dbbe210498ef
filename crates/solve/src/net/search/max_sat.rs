//! The solution of a part that takes the fewest turns, by core-guided MaxSAT on reduced costs.
//!
//! Fees between neighbours (`min_cost_flow`) move cost about without changing any solution's total, so the sum of each
//! tile's cheapest way is a bound. A SAT solver is then asked to pay nothing more. Each set of extras of which it
//! proves that one must be paid raises the bound, and is replaced by "two of them are paid".

use std::cell::{Cell, RefCell};

use batsat::{Callbacks, Lit, SolverInterface, lbool};
use foldhash::HashMap;

use super::min_cost_flow::{self, Flow, Relaxed};
use super::parts::SolvedPart;
use super::parts::{Part, PartTile};
use super::violations::violations;
use crate::Limit;
use crate::net::tile::sides_in;
use crate::net::work::WorkMeter;

/// Costs are in halves of a turn, which the two sides of a straight can share.
const HALVES: i64 = 2;
const BYTES_A_VARIABLE: usize = 200;
const BYTES_A_CLAUSE: usize = 160;
/// The solver does not tell how many clauses it has learnt and kept. It forgets them as it goes.
const LEARNT_KEPT: u64 = 200_000;

/// Improves the solution in place. `excess` is kept at how far it may still be above the best.
pub(super) fn improve(
    solved: &mut SolvedPart,
    turns: impl Fn(u32, u8) -> u8,
    excess: &mut usize,
    held: usize,
    work: &mut WorkMeter,
) -> Result<(), Limit> {
    let SolvedPart { part, pipes: best } = solved;
    let total =
        |pipes: &[bool]| part.masks(pipes).map(|(at, mask)| usize::from(turns(at, mask))).sum::<usize>();
    let cost = |tile: &PartTile, mask| HALVES * i64::from(turns(tile.cell, mask));
    work.allow(held + 10 * part.tiles.len() * BYTES_A_VARIABLE)?;
    let flow = match min_cost_flow::relax(part, cost, work)? {
        Relaxed::Flow(flow) => flow,
        Relaxed::Unfit | Relaxed::Impossible => Flow { pipes: best.clone(), fees: vec![0; best.len()] },
    };
    let (mut upper, mut search) = (total(best), Search::new(part, &flow, cost, held, work)?);
    let mut cores = Vec::new();
    loop {
        *excess = upper.saturating_sub((search.lower.max(0) as usize).div_ceil(HALVES as usize));
        if *excess == 0 {
            return Ok(());
        }
        match search.solve()? {
            Err(core) => cores.push(search.pay(core)),
            Ok(pipes) => {
                if total(&pipes) < upper {
                    (upper, *best) = (total(&pipes), pipes);
                }
                // Putting this off until now keeps the sets apart, and small.
                cores.drain(..).for_each(|(core, weight)| search.ask_for_two(&core, weight));
            }
        }
    }
}

struct StopCondition<'a, 'b> {
    work: RefCell<&'a mut WorkMeter<'b>>,
    limit: Cell<Option<Limit>>,
}

impl Callbacks for StopCondition<'_, '_> {
    fn stop(&self) -> bool {
        self.limit.set(self.limit.get().or_else(|| self.work.borrow_mut().advance(8).err()));
        self.limit.get().is_some()
    }
}

struct Search<'a, 'b> {
    part: &'a Part,
    solver: batsat::Solver<StopCondition<'a, 'b>>,
    edges: Vec<Lit>,
    /// What costs more than the bound allows for, in order of age, and how much more.
    extras: Vec<Lit>,
    weights: HashMap<Lit, i64>,
    lower: i64,
    held: usize,
}

impl<'a, 'b> Search<'a, 'b> {
    fn new(
        part: &'a Part,
        flow: &Flow,
        cost: impl Fn(&PartTile, u8) -> i64,
        held: usize,
        work: &'a mut WorkMeter<'b>,
    ) -> Result<Self, Limit> {
        let stop = StopCondition { work: RefCell::new(work), limit: Cell::new(None) };
        let mut solver = batsat::Solver::new(batsat::SolverOpts::default(), stop);
        let edges =
            flow.pipes.iter().map(|&pipe| Lit::new(solver.new_var(lbool::new(pipe), true), true)).collect();
        let mut search =
            Self { part, solver, edges, extras: Vec::new(), weights: HashMap::default(), lower: 0, held };
        for (tile, index) in part.tiles.iter().zip(0..) {
            search.spend(1)?;
            let fee = |side: u8| {
                let edge = tile.edges[usize::from(side)] as usize;
                if part.edges[edge][0] == index { flow.fees[edge] } else { -flow.fees[edge] }
            };
            search.add_tile(tile, |mask| {
                cost(tile, mask) + sides_in(mask & tile.undecided).map(fee).sum::<i64>()
            });
        }
        Ok(search)
    }

    fn add_tile(&mut self, tile: &PartTile, price: impl Fn(u8) -> i64) {
        let ways = Vec::from_iter(tile.options.masks().map(|mask| (mask, self.fresh())));
        let least = tile.options.masks().map(&price).min().unwrap_or(0);
        self.lower += least;
        ways.iter().for_each(|&(mask, way)| self.add_extra(way, price(mask) - least));
        for (side, pipe) in sides_in(tile.undecided).flat_map(|side| [(side, true), (side, false)]) {
            let edge = self.edge(tile.edges[usize::from(side)], pipe);
            let agreeing =
                ways.iter().filter(|(mask, _)| (mask >> side & 1 == 1) == pipe).map(|&(_, way)| way);
            agreeing.clone().for_each(|way| self.require([!way, edge]));
            self.require(agreeing.chain([!edge]));
        }
    }

    fn edge(&self, edge: u32, pipe: bool) -> Lit {
        if pipe { self.edges[edge as usize] } else { !self.edges[edge as usize] }
    }

    /// A variable that follows from the edges, and so is never guessed.
    fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var(lbool::UNDEF, false), true)
    }

    fn require(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut clause.into_iter().collect());
    }

    fn add_extra(&mut self, extra: Lit, weight: i64) {
        if weight > 0 {
            self.extras.push(extra);
            self.weights.insert(extra, weight);
        }
    }

    fn spend(&self, steps: usize) -> Result<(), Limit> {
        let (solver, mut work) = (&self.solver, self.solver.cb().work.borrow_mut());
        solver.cb().limit.get().map_or(Ok(()), Err)?;
        work.advance(steps)?;
        let clauses = (solver.num_clauses() + solver.num_conflicts().min(LEARNT_KEPT)) as usize;
        work.allow(self.held + solver.num_vars() as usize * BYTES_A_VARIABLE + clauses * BYTES_A_CLAUSE)
    }

    /// A solution that pays none of the extras, or some extras of which every solution pays one.
    fn solve(&mut self) -> Result<Result<Vec<bool>, Vec<Lit>>, Limit> {
        let mut assumed = Vec::from_iter(self.extras.iter().map(|&extra| !extra));
        loop {
            let verdict = self.solver.solve_limited(&assumed);
            self.spend(self.edges.len())?;
            if verdict != lbool::TRUE {
                break;
            }
            let pipes =
                Vec::from_iter(self.edges.iter().map(|&edge| self.solver.value_lit(edge) == lbool::TRUE));
            let clauses = violations(self.part, &pipes);
            if clauses.is_empty() {
                return Ok(Ok(pipes));
            }
            for clause in clauses {
                self.require(Vec::from_iter(clause.into_iter().map(|(edge, pipe)| self.edge(edge, pipe))));
            }
        }
        // Asked again in the other order, the solver often needs fewer.
        loop {
            let core = self.solver.unsat_core().to_vec();
            if core.len() < 3 || core.len() == assumed.len() {
                return Ok(Err(core));
            }
            assumed = core.iter().map(|&extra| !extra).collect();
            let verdict = self.solver.solve_limited(&assumed);
            self.spend(core.len())?;
            if verdict != lbool::FALSE {
                return Ok(Err(core));
            }
        }
    }

    /// Takes the weight that some extras have in common off each, and puts it on the bound.
    fn pay(&mut self, core: Vec<Lit>) -> (Vec<Lit>, i64) {
        let weight = core.iter().filter_map(|extra| self.weights.get(extra)).copied().min().unwrap_or(0);
        core.iter().for_each(|&extra| *self.weights.entry(extra).or_default() -= weight);
        self.extras.retain(|extra| self.weights.get(extra) > Some(&0));
        self.lower += weight;
        (core, weight)
    }

    /// One of these has been paid for. Each is now an extra only if one before it is paid too.
    fn ask_for_two(&mut self, core: &[Lit], weight: i64) {
        let Some((&(mut earlier), rest)) = core.split_first() else { return };
        for &extra in rest {
            let (both, either) = (self.fresh(), self.fresh());
            self.require([!earlier, !extra, both]);
            self.require([!both, earlier]);
            self.require([!both, extra]);
            self.require([!earlier, either]);
            self.require([!extra, either]);
            self.require([!either, earlier, extra]);
            self.add_extra(both, weight);
            earlier = either;
        }
    }
}
