//! The cost of a plan: points for each promise that it breaks, and for each way in which it is dull or ugly.
//!
//! Points are only ever added, and the dear tests come last, so most plans are dropped early.

use std::cmp::Ordering;

use super::appearance::blemishes;
use super::plan::{Effect, Patch, Plan};
use super::spec::Spec;
use super::trace::Trace;
use crate::budget::Meter;
use crate::grid::{Pos, Rect};
use crate::roll::analysis::{Explorer, examine};
use crate::roll::search::search;
use crate::roll::{Die, Level, Move, Piece, Position, Role, Sketch, Tile};
use crate::{Limit, Rating};

/// A level with more positions is slow to evaluate, and no better to play.
const MOST_POSITIONS: usize = 12_000;
/// What drawing a plan and setting a search up cost, as so many positions.
const OVERHEAD: [u64; 2] = [12, 100];
pub(crate) const SHORTEST_SPLIT: u32 = 8;
/// Something that is missing costs more than something that does not work yet, so that it gets put in.
const MISSING: f64 = 22.0;
const BROKEN: f64 = 12.0;

/// A promise that is not kept.
#[derive(Clone, Copy)]
pub(super) enum Flaw {
    Lacks(&'static str),
    Switches(usize),
    Length(usize),
    Rating(Rating),
}

pub(super) struct Cost {
    pub points: f64,
    /// The first that was found.
    pub flaw: Option<Flaw>,
    is_too_easy: bool,
    limit: f64,
    /// The most that it may have, until they have been counted.
    positions: usize,
    /// That of the current plan, until its own is known.
    length: usize,
}

/// Why evaluation ended early.
enum Stop {
    Dropped,
    Limit(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl Cost {
    fn add(&mut self, points: f64) -> Result<(), Stop> {
        self.points += points.max(0.0);
        if self.points > self.limit { Err(Stop::Dropped) } else { Ok(()) }
    }

    fn fault(&mut self, is_at_fault: bool, flaw: Flaw, points: f64) -> Result<(), Stop> {
        self.flaw = self.flaw.or(is_at_fault.then_some(flaw));
        self.add(if is_at_fault { points } else { 0.0 })
    }
}

pub(super) struct Objective<'a> {
    pub spec: &'a Spec,
    pub meter: Meter<'a>,
    /// The positions searched so far. Effort is counted, not timed, so that every machine agrees.
    pub effort: u64,
    /// If the current plan is too easy: where the last one's goal could go, to be about as far away or farther.
    pub better_goal: Option<Rect>,
}

impl Objective<'_> {
    /// `None` if the plan cannot be won, or is worse than the current one by more than the tolerance.
    pub fn evaluate(
        &mut self,
        plan: &Plan,
        current: Option<&Cost>,
        tolerance: f64,
    ) -> Result<Option<(Cost, Sketch)>, Limit> {
        self.better_goal = None;
        self.effort += OVERHEAD[0] * (1 + plan.size.cells() as u64 / 200);
        let Some(sketch) = plan.sketch() else { return Ok(None) };
        let limit = current.map_or(f64::INFINITY, |current| current.points + tolerance);
        // Searching is most of the work, and a change that multiplies the positions is seldom kept.
        let positions = current.map_or(MOST_POSITIONS, |current| 2 * current.positions + 300);
        let mut cost = Cost {
            points: 0.0,
            flaw: None,
            is_too_easy: current.is_some_and(|current| current.is_too_easy),
            limit,
            positions: positions.min(MOST_POSITIONS),
            length: current.map_or(0, |current| current.length),
        };
        match self.inventory(plan, &sketch, &mut cost).and_then(|()| self.play(plan, &sketch, &mut cost)) {
            Ok(()) => Ok(Some((cost, sketch))),
            Err(Stop::Dropped) => Ok(None),
            Err(Stop::Limit(limit)) => Err(limit),
        }
    }

    /// What can be told without playing.
    fn inventory(&self, plan: &Plan, sketch: &Sketch, cost: &mut Cost) -> Result<(), Stop> {
        let (request, switches) = (&self.spec.request, plan.switches.len());
        cost.add(blemishes(plan, sketch, self.spec.unit()).ok_or(Stop::Dropped)?)?;
        let wanted = request.switch_count.unwrap_or(switches.max(request.fewest_switches()));
        cost.fault(switches != wanted, Flaw::Switches(switches), MISSING * switches.abs_diff(wanted) as f64)?;
        cost.add(if self.spec.lesson.is_some() {
            6.0 * (self.spec.switches() as f64 - switches as f64)
        } else {
            0.0
        })?;
        let count = |tile: Tile| sketch.symbols.iter().filter(|&&other| other == tile.symbol()).count();
        let fragile = count(Tile::Fragile);
        let lacks = [
            (request.soft && count(Tile::SoftSwitch) == 0, "a soft switch"),
            (request.heavy && count(Tile::HeavySwitch) == 0, "a heavy switch"),
            (request.close && plan.wires().all(|(_, effect)| effect != Effect::Close), CLOSING),
            (request.fragile && fragile == 0, DETOUR),
        ];
        lacks
            .into_iter()
            .try_for_each(|(is_missing, what)| cost.fault(is_missing, Flaw::Lacks(what), MISSING))?;
        for &(symbol, wanted) in &self.spec.materials {
            let is_alike = |patch: &&Patch| {
                patch.symbol == symbol || patch.symbol.is_ascii_digit() && symbol.is_ascii_digit()
            };
            let laid: usize = plan.patches.iter().filter(is_alike).map(|patch| patch.rect.size.cells()).sum();
            cost.fault(laid == 0, Flaw::Lacks(use_of(symbol)), MISSING)?;
            cost.add(if laid < wanted { 1.6 } else { 0.4 } * laid.abs_diff(wanted) as f64)?;
        }
        for (laid, wanted, what) in
            [(plan.gems.len(), self.spec.gems, ERRAND), (plan.teleports.len(), self.spec.teleporters, LEAP)]
        {
            cost.fault(laid == 0 && wanted > 0, Flaw::Lacks(what), MISSING)?;
            cost.add(3.0 * (wanted as f64 - laid as f64))?;
        }
        cost.add(if request.fragile { 0.7 * (self.spec.field as f64 - fragile as f64) } else { 0.0 })
    }

    fn play(&mut self, plan: &Plan, sketch: &Sketch, cost: &mut Cost) -> Result<(), Stop> {
        let Spec { request, aim, .. } = self.spec;
        let level = sketch.build().map_err(|_| Stop::Dropped)?;
        let mut explorer = Explorer::new(&level, self.meter)?;
        let is_small = explorer.fill(cost.positions)?;
        let positions = explorer.positions();
        cost.positions = positions;
        self.effort += OVERHEAD[1] + positions as u64;
        let graph = is_small.then(|| explorer.graph()).ok_or(Stop::Dropped)??;
        let route = graph.route();
        let (to_beat, length) =
            (cost.length - cost.length / 12, route.as_ref().map_or(0, |route| route.len() - 1));
        let fits = |rect: Rect| rect.size == plan.goal.size && sketch.tile(rect.corner) == Tile::Floor;
        self.better_goal = cost
            .is_too_easy
            .then(|| explorer.farthest(fits))
            .flatten()
            .filter(|&(_, depth)| depth >= to_beat && depth > length)
            .map(|(goal, _)| goal);
        let (route, rating) = (route.ok_or(Stop::Dropped)?, graph.rating());
        (cost.length, cost.is_too_easy) =
            (length, length < request.min_length || rating.value() < 0.9 * aim.best);

        let nearest = length.max(request.min_length).min(request.max_length.unwrap_or(usize::MAX));
        let off = length.abs_diff(nearest) as f64 / length.max(nearest) as f64;
        cost.fault(off > 0.0, Flaw::Length(length), 4.0 + off * (60.0 + (nearest as f64).min(600.0) * 0.3))?;
        // Length that brings no difficulty is a chore.
        cost.add(0.5 * (length as f64 - (7.0 + 1.2 * aim.best).max(request.min_length as f64 * 2.0)))?;
        cost.fault(!aim.admits(rating), Flaw::Rating(rating), 6.0)?;
        // A length that was asked for sets the rating, unless a grade was asked for too.
        let is_free = request.min_length > 0 && aim.below.is_infinite() && rating.value() > aim.best;
        cost.add(if is_free { 0.0 } else { 90.0 * aim.miss(rating) })?;
        cost.add((positions as f64 - 8.0 * request.min_length as f64) / 120.0)?;
        if request.unique {
            let ties = route.iter().filter(|&&number| graph.onward(number).nth(1).is_some()).count();
            cost.fault(ties > 0, Flaw::Lacks("one shortest solution"), 4.0 + 2.0 * ties as f64)?;
        }
        if request.splits {
            let short = SHORTEST_SPLIT.saturating_sub(graph.shortest_split().ok_or(Stop::Dropped)?);
            cost.fault(short > 0, Flaw::Lacks("a split of 8 moves"), 4.0 + 1.5 * f64::from(short))?;
        }

        let winnable = graph.winnable();
        let trace = Trace::of(plan, &level, &explorer.moves_along(&route));
        if self.spec.is_taut() {
            let is_spare =
                |&at: &Pos| sketch.tile(at) == Tile::Floor && !trace.is_covered[plan.size.index(at)];
            let covered = trace.is_covered.iter().filter(|&&is_covered| is_covered).count();
            cost.add(0.8 * (plan.size.positions().filter(is_spare).count() as f64 - 0.2 * covered as f64))?;
        }
        if self.spec.limits_cubes() {
            let excess = (3 * trace.cube_moves).saturating_sub(length);
            cost.fault(
                excess > 0,
                Flaw::Lacks("cubes that make at most a third of the moves"),
                4.0 + 0.6 * excess as f64,
            )?;
        } else if request.splits {
            cost.add(0.7 * (self.spec.cube_moves as f64 - trace.cube_moves as f64))?;
            cost.add(0.2 * (trace.cube_moves as f64 - 1.5 * self.spec.cube_moves as f64))?;
            cost.add(if request.soft && !trace.cubes_cooperate { 6.0 } else { 0.0 })?;
        }
        cost.add(if request.fragile && trace.fragile_landings == 0 { 4.0 } else { 0.0 })?;
        let (census, losing) = explorer.tally(&level, &winnable)?;
        let unused = census.unused_floor.len();
        cost.fault(unused > 0, Flaw::Lacks("a use for every tile"), 1.0 + 1.2 * unused as f64)?;
        cost.add(50.0 * (self.spec.lost_share - census.lost as f64 / positions as f64))?;

        // How the best length of another plan compares. One that cannot be won is longer.
        let mut compare = |changed: Plan| -> Result<Ordering, Limit> {
            let Some(level) = changed.level() else { return Ok(Ordering::Equal) };
            self.effort += OVERHEAD[1] + positions as u64 / 2;
            Ok(search(&Position::start(&level), self.meter)?
                .map_or(Ordering::Greater, |best| best.length().cmp(&length)))
        };
        for number in 0..plan.teleports.len() {
            let is_used = compare(edited(plan, |plan| _ = plan.teleports.remove(number)))?.is_gt();
            cost.fault(!is_used, Flaw::Lacks(LEAP), BROKEN)?;
        }
        let mut is_shorter = |changed| compare(changed).map(Ordering::is_lt);
        for (without, what) in without_each_obstacle(plan) {
            cost.fault(!is_shorter(without)?, Flaw::Lacks(what), BROKEN)?;
        }
        let (mut has_trap, mut trap_closes) = (false, false);
        for (number, switch) in
            plan.switches.iter().enumerate().filter(|&(number, _)| !trace.opens_the_way[number])
        {
            let is_avoided = !trace.is_pressed[number];
            let matters = is_avoided && losing.contains(&switch.at)
                || is_shorter(edited(plan, |plan| plan.switches[number].wires.clear()))?;
            let is_trap = matters && is_avoided;
            cost.fault(!matters || is_trap && !self.spec.may_trap(), Flaw::Lacks(WORKING), BROKEN)?;
            has_trap |= is_trap;
            trap_closes |= is_trap && switch.wires.iter().any(|&(_, effect)| effect == Effect::Close);
        }
        cost.fault(request.traps && !has_trap, Flaw::Lacks("a trap"), MISSING)?;
        if request.close && !trap_closes {
            let unwire = |plan: &mut Plan| {
                plan.switches
                    .iter_mut()
                    .for_each(|switch| switch.wires.retain(|&(_, effect)| effect != Effect::Close));
            };
            cost.fault(!is_shorter(edited(plan, unwire))?, Flaw::Lacks(CLOSING), BROKEN)?;
        }
        for number in (0..plan.rooms.len()).filter(|&number| plan.rooms[number].is_fragile) {
            let forces_a_detour = is_shorter(edited(plan, |plan| plan.rooms[number].is_fragile = false))?;
            cost.fault(!forces_a_detour, Flaw::Lacks(DETOUR), BROKEN)?;
        }
        Ok(())
    }
}

/// The cost goes by one shortest route, and roles by all of them, so the full analysis has the last word.
pub(super) fn confirms(spec: &Spec, level: &Level, meter: Meter<'_>) -> Result<bool, Limit> {
    let analysis = examine(level, meter);
    analysis.limit.map_or(Ok(()), Err)?;
    let has = |role| analysis.mechanisms.iter().flatten().any(|mechanism| mechanism.role == role);
    let traps_are_right = if has(Role::Trap) { spec.may_trap() } else { !spec.request.traps };
    let is_cube = |position: &mut Position<'_>, &by: &Move| {
        Some(matches!(position.piece(), Piece::Cubes(_)) & position.play(by).is_ok() & (by != Move::Swap))
    };
    let walks_too_much =
        analysis.outcome.as_ref().solved().filter(|_| spec.limits_cubes()).is_some_and(|best| {
            3 * best.moves.iter().scan(Position::start(level), is_cube).filter(|&is_cube| is_cube).count()
                > best.length()
        });
    Ok(!has(Role::Idle)
        && !walks_too_much
        && traps_are_right
        && analysis.rating.is_some_and(|rating| spec.aim.admits(rating)))
}

pub(super) const WORKING: &str = "a use for every switch";
const CLOSING: &str = "a closing bridge that matters";
const DETOUR: &str = "fragile tiles that force a detour";
const ERRAND: &str = "gems that force a detour";
const LEAP: &str = "a teleporter that the best route needs";

fn use_of(symbol: char) -> &'static str {
    match Tile::of(symbol) {
        Tile::Post => "posts that force a detour",
        Tile::Crumbling => "crumbling floor that forces a detour",
        Tile::Cracked => "cracked floor that forces a detour",
        Tile::Own => "a use for each of its own tiles",
        _ => "numbers that force a detour",
    }
}

/// The plan with floor for each patch in turn, and without each gem and each rule of its die.
fn without_each_obstacle(plan: &Plan) -> impl Iterator<Item = (Plan, &'static str)> {
    let patches = plan.patches.iter().enumerate().map(|(number, patch)| {
        (edited(plan, |plan| plan.patches[number].symbol = Tile::Floor.symbol()), use_of(patch.symbol))
    });
    let gems = (0..plan.gems.len()).map(|number| (edited(plan, |plan| _ = plan.gems.remove(number)), ERRAND));
    let eased: [fn(&mut Die); 2] = [|die| die.goal_top = None, |die| die.never_top.clear()];
    let dice = plan
        .die
        .iter()
        .flat_map(move |_| eased.map(|ease| edited(plan, |plan| plan.die.iter_mut().for_each(ease))));
    patches.chain(gems).chain(
        dice.filter(|other| other.die != plan.die).map(|other| (other, "a use for each rule of its die")),
    )
}

fn edited(plan: &Plan, edit: impl FnOnce(&mut Plan)) -> Plan {
    let mut plan = plan.clone();
    edit(&mut plan);
    plan
}
