//! A bound for two cubes that is nearly always exact, and needs no table of pairs.
//!
//! It relaxes one rule: cubes may pass each other, and join only when they choose to. Until one presses a switch or
//! they join, each then walks as if alone, and their moves add up. So it is enough to know the moves to go for the box,
//! and for one cube anywhere while the other is on a switch or on a splitter's target. These *fields* depend on each
//! other, and are improved in turn until none changes.

use foldhash::HashMap;
use indexmap::IndexSet;

use super::bound::LOST;
use super::compiled::CompiledRules;
use super::compiled::ground::{Ground, VOID};
use super::compiled::landings::Landing;
use super::dijkstra::spread;
use super::encoding::CompactState;
use super::ida_star;
use super::tree::Ending;
use crate::Limit;
use crate::budget::Meter;
use crate::grid::Direction;

/// Only the 1×1×2 box splits.
const POSES: usize = 3;
/// On fewer, the queue soon has every pair.
const FEWEST_CELLS: usize = 1 << 9;
const MOST_SETTINGS: usize = 256;
/// How often a field is typically worked out.
const ROUNDS: usize = 3;

pub(super) struct Decoupled {
    /// Those that any run of presses could lead to.
    settings: IndexSet<u32, foldhash::fast::FixedState>,
    /// What each press does.
    presses: Vec<Landing>,
    soft_switches: Vec<u32>,
    /// The placements of the box that press or launch something, in setting 0.
    events: Vec<CompactState>,
    /// By setting: the moves to go for the box, by cell and pose.
    whole: HashMap<u32, Vec<u32>>,
    /// By setting and the cell of one cube: the moves to go, by the cell of the other.
    fields: HashMap<(u32, u32), Vec<u32>>,
    /// About how many cells it will visit.
    cost: usize,
    /// The cells of all the fields that may yet be worked out.
    allowance: usize,
}

impl Decoupled {
    /// It pays where there are far more pairs of cells than it would visit.
    pub(super) fn if_it_pays(rules: &CompiledRules, meter: Meter<'_>) -> Option<Self> {
        let cells = Some(rules.level.size.cells()).filter(|&cells| cells >= FEWEST_CELLS)?;
        let pairs = |decoupled: &Self| cells.saturating_mul(cells).saturating_mul(decoupled.settings.len());
        Self::new(rules)
            .filter(|decoupled| decoupled.cost <= (pairs(decoupled) / 32).min(meter.memory() / 64))
    }

    /// Nothing is worked out yet. `None` if the level has no cubes, or too many settings.
    pub(super) fn new(CompiledRules { level, landings, wiring, start, .. }: &CompiledRules) -> Option<Self> {
        (level.can_split && wiring.is_inline() && level.has_own_codes()).then_some(())?;
        let soft_switches = Vec::from_iter(level.all(Ground::SoftSwitch).map(|(cell, _)| cell));
        let mut events = Vec::from_iter(level.takeoffs());
        for (switch, _) in level.all(Ground::SoftSwitch).chain(level.all(Ground::HeavySwitch)) {
            for (pose, rest) in level.poses.iter().zip(0..) {
                let covering =
                    |&offset: &usize| CompactState { cell: switch - offset as u32, rest, setting: 0 };
                events.extend(pose.cells.iter().map(covering));
            }
        }
        let by_box = events.iter().map(|event| landings.of_box(level, event.cell, event.rest as usize));
        let presses =
            Vec::from_iter(by_box.chain(soft_switches.iter().map(|&cell| landings.of_cube(level, cell))));
        let (mut settings, mut done) = (IndexSet::from_iter([start.setting]), 0);
        while let Some(&setting) = settings.get_index(done) {
            settings.extend(presses.iter().map(|press| press.changed(setting)));
            done += (settings.len() <= MOST_SETTINGS).then_some(1)?;
        }
        let fields = settings.len() * (POSES + 2 * (soft_switches.len() + level.flights.len()));
        let (cost, (whole, fields)) =
            ((ROUNDS * fields).saturating_mul(level.codes.len()), Default::default());
        // Beside the fields that it keeps improving, some are needed along the route.
        let allowance = cost.saturating_mul(3).saturating_add(level.codes.len().saturating_mul(64));
        Some(Self { settings, presses, soft_switches, events, whole, fields, cost, allowance })
    }

    pub(super) fn cost(&self) -> usize {
        self.cost
    }

    /// `None` if it takes a few times its cost, as it does where the cubes get in each other's way.
    pub(super) fn first_route(
        mut self,
        rules: &mut CompiledRules,
        chosen: u32,
        meter: Meter<'_>,
    ) -> Result<Option<Ending>, Limit> {
        if !self.solve(rules, meter)? {
            return Ok(None);
        }
        let dead_ends = self.allowance / 16;
        let bound = |rules: &CompiledRules, state, moved| self.bound(rules, state, moved, meter);
        ida_star::first_route(rules, chosen, bound, dead_ends, meter)
    }

    /// Says whether it could.
    fn solve(&mut self, rules: &CompiledRules, meter: Meter<'_>) -> Result<bool, Limit> {
        let CompiledRules { level, landings, .. } = rules;
        let mut stale = vec![true; self.settings.len()];
        // Later settings tend to be nearer the goal, so each sweep begins with the last.
        for index in (0..stale.len()).rev().cycle() {
            if !stale.contains(&true) {
                break;
            } else if !stale[index] {
                continue;
            }
            let (setting, mut has_changed) = (self.settings[index], false);
            let whole = self.box_field(rules, setting, meter)?;
            has_changed |= self.whole.get(&setting) != Some(&whole);
            self.whole.insert(setting, whole);
            let targets = level.takeoffs().map(|takeoff| level.fly(takeoff).0).filter(|to| to.is_split());
            let is_reached_by = |&cell: &u32| {
                let landing = landings.of_cube(level, cell);
                self.settings.iter().any(|&before| before != setting && landing.changed(before) == setting)
            };
            let anchors =
                targets.map(|to| to.cell).chain(self.soft_switches.iter().copied().filter(is_reached_by));
            for anchor in Vec::from_iter(anchors) {
                let Some(field) = self.cube_field(rules, setting, anchor, meter)? else { return Ok(false) };
                has_changed |= self.fields.get(&(setting, anchor)) != Some(&field);
                self.fields.insert((setting, anchor), field);
            }
            stale[index] = has_changed;
            for (is_stale, &before) in stale.iter_mut().zip(&self.settings).filter(|_| has_changed) {
                *is_stale |= self.presses.iter().any(|press| press.changed(before) == setting);
            }
        }
        Ok(true)
    }

    /// No win from the state has fewer moves. `moved` is the cube that is likely to move again.
    fn bound(
        &mut self,
        rules: &CompiledRules,
        state: CompactState,
        moved: u32,
        meter: Meter<'_>,
    ) -> Option<u32> {
        let resting = if moved == state.cell { state.rest } else { state.cell };
        self.known(state).or_else(|| {
            let field = self.cube_field(rules, state.setting, resting, meter).ok()??;
            self.fields.insert((state.setting, resting), field);
            self.known(state)
        })
    }

    fn known(&self, state: CompactState) -> Option<u32> {
        let of = |one, other: u32| Some(self.fields.get(&(state.setting, one))?[other as usize]);
        match state.is_split() {
            true => of(state.cell, state.rest).or_else(|| of(state.rest, state.cell)),
            false => Some(self.whole.get(&state.setting)?[state.cell as usize * POSES + state.rest as usize]),
        }
    }

    fn box_field(
        &mut self,
        rules: &CompiledRules,
        setting: u32,
        meter: Meter<'_>,
    ) -> Result<Vec<u32>, Limit> {
        let CompiledRules { level, landings, .. } = rules;
        let around = |node: usize| {
            level.poses[node % POSES]
                .rolls
                .map(|(shift, pose)| (node / POSES).wrapping_add(shift) * POSES + pose)
        };
        let node = |state: CompactState| state.cell as usize * POSES + state.rest as usize;
        let mut moves = vec![LOST; level.codes.len() * POSES];
        for &event in &self.events {
            let (landing, landed) =
                (landings.of_box(level, event.cell, event.rest as usize), CompactState { setting, ..event });
            let to = match landing.is_irregular() {
                true => Some(level.fly(landed).0),
                false => landing.after(setting).map(|setting| CompactState { setting, ..event }),
            };
            if let Some(rest) =
                to.filter(|&to| to != landed || landing.is_irregular()).and_then(|to| self.known(to))
            {
                around(node(event))
                    .into_iter()
                    .for_each(|before| moves[before] = moves[before].min(rest.saturating_add(1)));
            }
        }
        rules.wins().for_each(|win| moves[node(win)] = 0);
        self.allowance = self.allowance.saturating_sub(moves.len());
        let passes =
            |node: usize| is_quiet(landings.of_box(level, (node / POSES) as u32, node % POSES), setting);
        spread(&mut moves, around, passes, meter).map(|()| moves)
    }

    /// With one cube on `anchor`. `None` once the allowance is spent.
    fn cube_field(
        &mut self,
        rules: &CompiledRules,
        setting: u32,
        anchor: u32,
        meter: Meter<'_>,
    ) -> Result<Option<Vec<u32>>, Limit> {
        let (CompiledRules { level, landings, .. }, cells) = (rules, rules.level.codes.len());
        let Some(allowance) = self.allowance.checked_sub(2 * cells) else { return Ok(None) };
        self.allowance = allowance;
        meter.check()?;
        let around = |cell: usize| Direction::ALL.map(|way| level.beside(cell as u32, way) as usize);
        let passes = |cell: usize| is_quiet(landings.of_cube(level, cell as u32), setting);
        // How far that cube walks to each cell on which it can stop.
        let mut walks = vec![LOST; cells];
        walks[anchor as usize] = 0;
        spread(&mut walks, around, |cell| passes(cell) || cell == anchor as usize, meter)?;
        let (mut moves, whole) = (vec![LOST; cells], &self.whole[&setting]);
        for (cell, walk) in walks.iter_mut().enumerate().filter(|(_, walk)| **walk != LOST) {
            if !passes(cell) && cell != anchor as usize {
                *walk = LOST;
                continue;
            }
            for other in around(cell).into_iter().filter(|&other| level.codes[other] != VOID) {
                let joined = level.cubes(cell as u32, other as u32, setting);
                moves[other] = moves[other]
                    .min(whole[joined.cell as usize * POSES + joined.rest as usize].saturating_add(*walk));
            }
        }
        for &switch in &self.soft_switches {
            let after =
                Some(landings.of_cube(level, switch).changed(setting)).filter(|&after| after != setting);
            let Some(pressed) = after.and_then(|after| self.fields.get(&(after, switch))) else { continue };
            // Either that cube presses it, or else the other does once that one has walked to wherever is best.
            let to_press = around(switch as usize)
                .map(|cell| walks[cell])
                .into_iter()
                .fold(LOST, u32::min)
                .saturating_add(1);
            moves
                .iter_mut()
                .zip(pressed)
                .for_each(|(moves, rest)| *moves = rest.saturating_add(to_press).min(*moves));
            let best =
                walks.iter().zip(pressed).map(|(walk, &rest)| walk.saturating_add(rest)).fold(LOST, u32::min);
            around(switch as usize)
                .into_iter()
                .for_each(|cell| moves[cell] = moves[cell].min(best.saturating_add(1)));
        }
        spread(&mut moves, around, passes, meter).map(|()| Some(moves))
    }
}

/// Whether a piece lands, and nothing comes of it.
#[inline(always)]
fn is_quiet(landing: Landing, setting: u32) -> bool {
    landing.after(setting) == Some(setting)
}
