//! The search for a few good edits, for any kind of puzzle: a beam search by the number of cells that differ, and
//! then simulated annealing, which also finds edits that only work together. Effort is counted, not timed.

use std::collections::BTreeMap;
use std::hash::Hash;

use foldhash::HashSet;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Refined, Refining};
use crate::difficulty::Bands;
use crate::grid::{Pos, Rect, Size};
use crate::seed::Random;
use crate::{Analysis, Budget, GenerateError, Limit, Promises, Puzzle, Rating};

/// For six changes, in positions of a search: about a second.
const EFFORT: usize = 16_000_000;
const FEWEST_TRIALS: usize = 400;
/// Results after so many are those that were found on the way.
const MOST_ROUNDS: usize = 6;

/// What is asked, and what the puzzle was like.
pub(super) struct Task<'a> {
    pub options: &'a Refining,
    pub promises: &'a Promises,
    pub before: &'a Analysis,
    pub frozen: Vec<bool>,
    pub size: Size,
    pub budget: &'a Budget,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Objective {
    Longest,
    Hardest,
    Different,
    FewestChanges,
}

impl Task<'_> {
    pub fn objective(&self) -> Objective {
        let Promises { cuboid, grid, wrap, rule, .. } = *self.promises;
        match self.options {
            Refining { longest: true, .. } => Objective::Longest,
            Refining { vary: true, .. } => Objective::Different,
            _ if *self.promises == (Promises { cuboid, grid, wrap, rule, ..Promises::default() }) => {
                Objective::Hardest
            }
            _ => Objective::FewestChanges,
        }
    }

    pub fn is_free(&self, at: Pos) -> bool {
        self.size.contains(at) && !self.frozen[self.size.index(at)]
    }

    /// Judges what every kind has. `moved` is the share of the solution that is new.
    pub fn judge(&self, mark: &mut Mark, length: Option<usize>, rating: Option<Rating>, moved: f64) {
        let (length, rating) = (length.unwrap_or(0), rating.map_or(0.0, Rating::value));
        let nearest = length
            .max(self.promises.min_length.unwrap_or(0))
            .min(self.promises.max_length.unwrap_or(usize::MAX));
        mark.lacks("that length", 4.0 * length.abs_diff(nearest) as f64 / length.max(nearest).max(1) as f64);
        let before = self.before.rating().map_or(rating, Rating::value);
        mark.merit = match self.objective() {
            Objective::Longest => length as f64,
            // A rating that is 3% higher is worth about one move.
            Objective::Hardest => 120.0 * (rating / before.max(1.0)).sqrt().sqrt(),
            Objective::Different => {
                mark.lacks("another solution", f64::from(moved == 0.0));
                20.0 * moved.min(0.7) - 40.0 * (rating - before).abs() / (rating + before).max(1.0)
            }
            Objective::FewestChanges => 0.0,
        };
    }

    pub fn judge_grade(&self, mark: &mut Mark, bands: Bands, rating: Option<Rating>) {
        if let Some((aim, rating)) = self.promises.difficulty.map(|grade| bands.aim(grade, 0.3)).zip(rating) {
            mark.lacks("that grade", if aim.admits(rating) { 0.0 } else { 4.0 * aim.miss(rating) });
        }
    }
}

/// How a puzzle measures up.
#[derive(Clone, Default)]
pub(super) struct Mark {
    /// How far it is from keeping every promise.
    shortfall: f64,
    /// The first promise that it breaks.
    flaw: Option<&'static str>,
    merit: f64,
    /// It settles ties.
    pub blemishes: usize,
    /// Where an edit is likeliest to matter.
    pub focus: Vec<Rect>,
}

impl Mark {
    /// Nothing is lacking if `by` is 0.
    pub fn lacks(&mut self, what: &'static str, by: f64) {
        self.flaw = self.flaw.or((by > 0.0).then_some(what));
        self.shortfall += by;
    }
}

/// What one kind of puzzle gives the search.
pub(super) trait Editable {
    type Edit: Clone + Ord + Hash;

    /// About how many positions of a search it costs to judge one puzzle.
    fn cost(&self) -> usize;
    /// What to try on top of these edits. An empty focus is the whole board.
    fn proposals(&self, edits: &[Self::Edit], focus: &[Rect], random: &mut Random) -> Vec<Self::Edit>;
    /// The puzzle, and the cells in which it differs, row by row. The order of the edits does not matter.
    fn apply(&self, edits: &[Self::Edit]) -> Option<(Puzzle, Vec<Pos>)>;
    fn judge(&self, puzzle: &Puzzle) -> Result<Mark, Limit>;
}

#[derive(Clone)]
struct Candidate<Edit> {
    edits: Vec<Edit>,
    changed: Vec<Pos>,
    mark: Mark,
    fitness: f64,
}

struct Search<'a, Kind: Editable> {
    kind: &'a Kind,
    task: &'a Task<'a>,
    /// The best that keep every promise, and the nearest that does not.
    kept: Vec<Candidate<Kind::Edit>>,
    nearest: Option<Candidate<Kind::Edit>>,
    /// Cells that earlier results have changed.
    banned: Vec<Pos>,
    trials: usize,
}

pub(super) fn refine<Kind: Editable>(
    kind: &Kind,
    task: &Task<'_>,
    random: &mut Random,
) -> Result<Vec<Refined>, GenerateError> {
    let changes = task.options.changes.min(task.size.cells());
    let allowance = (EFFORT / 6 * changes.clamp(3, 30) / kind.cost()).max(FEWEST_TRIALS);
    let mut search = Search { kind, task, kept: Vec::new(), nearest: None, banned: Vec::new(), trials: 0 };
    let (mut chosen, mut spare) = (Vec::new(), Vec::new());
    for round in 0..task.options.count.min(MOST_ROUNDS) {
        search.run(changes, if round == 0 { allowance } else { allowance / 2 }, random)?;
        search.choose(&mut chosen, &mut spare)?;
        if chosen.len() >= task.options.count || chosen.is_empty() {
            break;
        }
        // The next round must do without half of each idea so far.
        search.banned =
            chosen.iter().flat_map(|one| one.changed.iter().skip(round % 2).step_by(2).copied()).collect();
    }
    best_first(&mut spare, usize::MAX);
    let mut puzzles = Vec::from_iter(chosen.iter().map(|candidate| kind.apply(&candidate.edits)));
    for candidate in spare {
        let puzzle = (chosen.len() < task.options.count).then(|| kind.apply(&candidate.edits));
        if let Some(puzzle) = puzzle.filter(|puzzle| !puzzles.contains(puzzle)) {
            puzzles.push(puzzle);
            chosen.push(candidate);
        }
    }
    best_first(&mut chosen, task.options.count);
    if chosen.is_empty() {
        let (flaw, size) = (
            search.nearest.and_then(|nearest| nearest.mark.flaw).unwrap_or("that"),
            crate::format::counted(changes, "cell"),
        );
        let advice = if task.frozen.contains(&true) {
            "Allow more --changes, or keep less"
        } else {
            "Allow more --changes"
        };
        return Err(GenerateError::NotFound(format!(
            "found no change of up to {size} that gives {flaw}. {advice}"
        )));
    }
    let refined = |(puzzle, changed): (Puzzle, _)| {
        let analysis = puzzle.analyze(task.budget);
        Ok(analysis.limit().map_or(Ok(Refined { puzzle, changed, analysis }), Err)?)
    };
    chosen.iter().filter_map(|candidate| kind.apply(&candidate.edits)).map(refined).collect()
}

fn best_first<Edit>(candidates: &mut Vec<Candidate<Edit>>, most: usize) {
    candidates.sort_by(|a, b| b.fitness.total_cmp(&a.fitness));
    candidates.truncate(most);
}

impl<Kind: Editable> Search<'_, Kind> {
    fn run(&mut self, changes: usize, allowance: usize, random: &mut Random) -> Result<(), Limit> {
        (self.trials, self.nearest) = (0, None);
        self.beam(changes, allowance / 2, random)?;
        let is_done =
            changes <= 1 || self.task.objective() == Objective::FewestChanges && !self.kept.is_empty();
        if is_done { Ok(()) } else { self.anneal(allowance / 2, random) }
    }

    /// `None` if the edits do not go together, or change too much.
    fn trial(&mut self, mut edits: Vec<Kind::Edit>) -> Result<Option<Candidate<Kind::Edit>>, Limit> {
        self.task.budget.start().check()?;
        self.trials += 1;
        edits.sort();
        let is_allowed = |changed: &[Pos]| {
            changed.len() <= self.task.options.changes
                && changed.iter().all(|&at| self.task.is_free(at) && !self.banned.contains(&at))
        };
        let Some((puzzle, changed)) = self.kind.apply(&edits).filter(|(_, changed)| is_allowed(changed))
        else {
            return Ok(None);
        };
        let mark = self.kind.judge(&puzzle)?;
        // Together the changes and the blemishes weigh less than one move.
        let blemishes = mark.blemishes as f64 / (mark.blemishes as f64 + 8.0);
        let (worth, share) = match self.task.objective() {
            Objective::Longest => {
                (0.95, (changed.len() as f64 + blemishes) / (self.task.options.changes as f64 + 1.0))
            }
            Objective::FewestChanges => (0.1, changed.len() as f64 + blemishes),
            _ => (0.1, changed.len() as f64 + 8.0 * blemishes),
        };
        let fitness =
            mark.merit - worth * share - 20.0 * mark.shortfall - if mark.flaw.is_some() { 3.0 } else { 0.0 };
        let candidate = Candidate { edits, changed, mark, fitness };
        self.note(&candidate);
        Ok(Some(candidate))
    }

    fn note(&mut self, candidate: &Candidate<Kind::Edit>) {
        let room = self.task.options.count.saturating_mul(60);
        if candidate.mark.flaw.is_some() {
            if self.nearest.as_ref().is_none_or(|nearest| candidate.mark.shortfall < nearest.mark.shortfall) {
                self.nearest = Some(candidate.clone());
            }
            return;
        }
        let place = self.kept.partition_point(|other| other.fitness >= candidate.fitness);
        let mut ties = self.kept[..place].iter().rev().take_while(|other| other.fitness == candidate.fitness);
        if place < room && ties.all(|other| other.edits != candidate.edits) {
            self.kept.insert(place, candidate.clone());
            self.kept.truncate(room);
        }
    }

    /// Every proposal for the puzzle as it stands is tried, whatever the allowance.
    fn beam(&mut self, changes: usize, allowance: usize, random: &mut Random) -> Result<(), Limit> {
        let (mut by_size, mut seen) =
            (BTreeMap::from([(0, Vec::from_iter(self.trial(Vec::new())?))]), HashSet::default());
        while let Some((size, mut beam)) = by_size.pop_first().filter(|&(size, _)| size < changes) {
            let enough =
                self.kept.iter().filter(|kept| kept.changed.len() <= size).count() >= self.task.options.count;
            if enough && self.task.objective() == Objective::FewestChanges {
                break;
            }
            let end = self.trials + allowance.saturating_sub(self.trials) / (changes - size).min(8);
            best_first(&mut beam, usize::MAX);
            for (rank, parent) in beam.into_iter().enumerate() {
                let mut proposals = self.kind.proposals(&parent.edits, &parent.mark.focus, random);
                proposals.shuffle(random);
                for (number, edit) in proposals.into_iter().enumerate() {
                    let is_owed = size == 0 && (self.task.options.longest || number < allowance)
                        || rank == 0 && number < 16;
                    if self.trials >= end && !is_owed {
                        break;
                    }
                    let mut edits = [&parent.edits[..], &[edit]].concat();
                    edits.sort();
                    let child = if seen.insert(edits.clone()) { self.trial(edits)? } else { None };
                    if let Some(child) = child.filter(|child| child.changed.len() > size) {
                        by_size.entry(child.changed.len()).or_default().push(child);
                    }
                }
                if self.trials >= end {
                    break;
                }
            }
        }
        Ok(())
    }

    fn anneal(&mut self, allowance: usize, random: &mut Random) -> Result<(), Limit> {
        let Some(mut now) = self.kept.first().or(self.nearest.as_ref()).cloned() else { return Ok(()) };
        let anywhere = self.kind.proposals(&[], &[], random);
        let mut near = self.kind.proposals(&now.edits, &now.mark.focus, random);
        for step in 0..allowance {
            let mut edits = now.edits.clone();
            let is_full = now.changed.len() >= self.task.options.changes;
            let dropped = (u32::from(is_full) + random.random_range(0..4_u32) / 2).min(edits.len() as u32);
            (0..dropped)
                .for_each(|_| _ = edits.swap_remove(random.random_range(0..edits.len() as u32) as usize));
            for _ in 0..random.random_range(0..8_u32).div_ceil(5).max(u32::from(dropped == 0)) {
                edits.extend(if random.random() { &near } else { &anywhere }.choose(random).cloned());
            }
            // Much like the usual logarithm, which machines round differently.
            let luck = f64::from(random.random_range(0..1000_u32)) / 1000.0;
            let tolerance = (0.3 + 1.5 * (1.0 - step as f64 / allowance as f64)) * luck / (1.15 - luck);
            if let Some(next) = self.trial(edits)?.filter(|next| next.fitness >= now.fitness - tolerance) {
                now = next;
                near = self.kind.proposals(&now.edits, &now.mark.focus, random);
            }
        }
        Ok(())
    }

    /// Takes the best, with no edit that it can spare, and any that is as good and shares little with those before it.
    fn choose(
        &mut self,
        chosen: &mut Vec<Candidate<Kind::Edit>>,
        spare: &mut Vec<Candidate<Kind::Edit>>,
    ) -> Result<(), Limit> {
        let (kept, before) = (std::mem::take(&mut self.kept), chosen.len());
        let shares_little = |a: &[Pos], b: &[Pos]| {
            a != b && 2 * a.iter().filter(|at| b.contains(at)).count() <= a.len().max(b.len())
        };
        let enough = kept.first().map_or(0.0, |best| best.fitness - 0.1);
        for candidate in kept {
            let is_new = |candidate: &Candidate<_>| {
                chosen.iter().all(|other| shares_little(&candidate.changed, &other.changed))
            };
            let is_wanted = chosen.len() < self.task.options.count
                && (chosen.len() == before || candidate.fitness >= enough);
            match (is_wanted && is_new(&candidate))
                .then(|| self.leanest(candidate.clone()))
                .transpose()?
                .filter(is_new)
            {
                Some(lean) => chosen.push(lean),
                None => spare.push(candidate),
            }
        }
        self.kept.clear();
        Ok(())
    }

    fn leanest(&mut self, mut best: Candidate<Kind::Edit>) -> Result<Candidate<Kind::Edit>, Limit> {
        for index in (0..best.edits.len()).rev() {
            let mut edits = best.edits.clone();
            edits.remove(index);
            best = self
                .trial(edits)?
                .filter(|leaner| leaner.mark.flaw.is_none() && leaner.fitness >= best.fitness)
                .unwrap_or(best);
        }
        Ok(best)
    }
}
