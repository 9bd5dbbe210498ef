//! The exact search for a shortest path, by decremental state-space relaxation with local (ng-route) memory.
//!
//! A shortest walk is a lower bound, and is the answer if it uses no cell twice. When it does, the run of
//! pipe through that cell is watched: a walk that has touched the run may not take it while it stays nearby.
//! Every path is still such a walk, so the bound only rises, until the shortest walk is a path or there is none.
//! Memory is local, so clashes far apart add to the work and do not multiply it.
//!
//! If that takes long, three helpers get a turn each time the work has doubled: one shuts what no path can use,
//! one asks only whether there is any path at all, and one whether every walk must cross itself.

mod bottlenecks;
mod clauses;
mod fewest;
mod labels;
mod strands;
mod walks;
mod watch;

use std::fmt;

use bottlenecks::bottlenecks;
use clauses::Finding;
pub use fewest::fewest_turns;
use foldhash::HashSet;
use labels::{Labels, Query};
use strands::Verdict;
use walks::{Distances, End, State, UNREACHED, Walks, cell_of};
use watch::Watches;

use super::{Board, check};
use crate::budget::Meter;
use crate::grid::Pos;
use crate::outcome::Search;
use crate::{Budget, Limit, Outcome};

/// A path from inlet to outlet. It prints as `(1,1) (1,2)`, or with `{:#}` as `（1,1）（1,2）`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The cells, from the inlet on.
    pub path: Vec<Pos>,
    /// The clockwise quarter turns that the pipe in each of those cells needs.
    pub turns: Vec<u8>,
    /// No path has fewer cells than this.
    pub lower_bound: usize,
    /// What stopped the search before it proved this path shortest, if anything did.
    pub limit: Option<Limit>,
}

impl Solution {
    /// The number of cells on the path.
    pub fn length(&self) -> usize {
        self.path.len()
    }

    /// Whether it is proved that no path is shorter.
    pub fn is_optimal(&self) -> bool {
        self.lower_bound == self.length()
    }

    /// The board with the path's pipes turned into place.
    pub fn applied_to(&self, board: &Board) -> Board {
        let mut board = board.clone();
        for (&at, &quarters) in self.path.iter().zip(&self.turns) {
            board.turn(at, quarters);
        }
        board
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.iter().enumerate().try_for_each(|(index, at)| {
            let [row, col] = at.counted_from_one();
            match f.alternate() {
                true => write!(f, "（{row},{col}）"),
                false => write!(f, "{}({row},{col})", if index == 0 { "" } else { " " }),
            }
        })
    }
}

/// Finds a path with the fewest cells.
///
/// If the budget runs out after some path was found, that path is returned, and is not
/// [optimal](Solution::is_optimal).
pub fn solve(board: &Board, budget: &Budget) -> Outcome<Solution> {
    Outcome::of(Solver::new(board, budget.start()).and_then(|mut solver| solver.shortest()))
}

/// For each of four states, two distances and a label; two indexes of watches; and the cell itself.
const BYTES_PER_CELL: usize = 4 * 3 * 4 + 2 * 4 + 4;

/// Walks here are whole, and run from the inlet.
pub struct Solver<'a> {
    board: &'a Board,
    meter: Meter<'a>,
    walks: Walks,
    /// By end. The second is made when the first clash is met.
    views: Vec<View>,
    labels: Labels,
    /// The work after which the helpers next get a turn.
    patience: u64,
    /// Whether ways that only longer paths take have been shut.
    is_narrowed: bool,
    /// How far from the ends the next search for strands looks closely.
    reach: u32,
}

/// All that belongs to the searches from one end.
struct View {
    distances: Distances,
    watches: Watches,
    work: u64,
}

/// What is known so far: the best path, and a length that no path is under.
#[derive(Default)]
struct Bounds {
    best: Option<Vec<State>>,
    lower: usize,
}

impl Bounds {
    /// Only walks with fewer cells than this are of interest.
    fn below(&self) -> u32 {
        self.best.as_ref().map_or(UNREACHED, |walk| walk.len() as u32 - 1)
    }
}

impl<'a> Solver<'a> {
    pub fn new(board: &'a Board, meter: Meter<'a>) -> Result<Self, Limit> {
        let held = (board.size().width + 1) * (board.size().height + 2) * BYTES_PER_CELL;
        meter.allow(held)?;
        let walks = Walks::new(board);
        let labels = Labels::new(walks.cell_count(), held);
        let patience = 2 * walks.cell_count() as u64;
        let mut solver =
            Self { board, meter, walks, views: Vec::new(), labels, patience, is_narrowed: false, reach: 2 };
        solver.add_view(End::Inlet)?;
        Ok(solver)
    }

    /// The cells on a shortest walk: what a search that forgets where it has been would answer.
    /// Ask before any search, since those rule walks out.
    pub fn shortest_walk(&self) -> Option<usize> {
        let cells = self.views.first()?.distances.lookup()(self.walks.start(End::Inlet));
        (cells != UNREACHED).then_some(cells as usize)
    }

    pub fn shortest(&mut self) -> Search<Solution> {
        let mut bounds = Bounds::default();
        let limit = self.close(&mut bounds).err();
        let Some(walk) = bounds.best else { return limit.map_or(Ok(None), Err) };
        let path = self.walks.cells_of(&walk);
        let turns = check(self.board, &path);
        debug_assert!(turns.is_ok(), "the search and the rules disagree: {turns:?}");
        let lower_bound = if limit.is_some() { bounds.lower } else { path.len() };
        let limit = limit.filter(|_| lower_bound < path.len());
        Ok(Some(Solution { path, turns: turns.unwrap_or_default(), lower_bound, limit }))
    }

    /// Any path but `known`.
    pub fn other_than(&mut self, known: &[Pos]) -> Search<Vec<Pos>> {
        if self.is_narrowed {
            *self = Self::new(self.board, self.meter)?;
        }
        let known = self.walks.walk_along(known);
        while let Some(walk) = self.walk(UNREACHED, false, &known)? {
            if !self.learn(&walk)? {
                return Ok(Some(self.walks.cells_of(&walk)));
            }
            if self.has_lost_patience() {
                match self.any_path(&known)? {
                    Finding::Path(walk) => return Ok(Some(self.walks.cells_of(&walk))),
                    Finding::NoPath => break,
                    Finding::Nothing => self.tighten(UNREACHED)?,
                }
            }
        }
        Ok(None)
    }

    /// Narrows the bounds until the best path is proved shortest, or it is proved that there is none.
    fn close(&mut self, bounds: &mut Bounds) -> Result<(), Limit> {
        for round in 1_u64.. {
            let below = bounds.below();
            let Some(walk) = self.walk(below, false, &[])? else { break };
            bounds.lower = bounds.lower.max(walk.len() - 1);
            if !self.learn(&walk)? {
                bounds.best = Some(walk);
                break;
            }
            // A path in hand is something to answer with if time runs out, and prunes the later rounds.
            if round.is_power_of_two() {
                bounds.best = self.walk(below, true, &[])?.or(bounds.best.take());
            }
            if self.has_lost_patience() {
                match if bounds.best.is_none() { self.any_path(&[])? } else { Finding::Nothing } {
                    Finding::Path(walk) => bounds.best = Some(walk),
                    Finding::NoPath => break,
                    Finding::Nothing => {}
                }
                self.tighten(below)?;
                if self.must_cross(bounds)? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Rules out a walk that uses a cell twice, and says whether this one does.
    fn learn(&mut self, walk: &[State]) -> Result<bool, Limit> {
        let mut seen = HashSet::default();
        if walk.iter().all(|&state| seen.insert(cell_of(state))) {
            return Ok(false);
        }
        if self.views.len() == 1 {
            self.add_view(End::Outlet)?;
        }
        if let [inlet, outlet] = &mut self.views[..] {
            let (to_outlet, to_inlet) = (inlet.distances.lookup(), outlet.distances.lookup());
            inlet.watches.learn(walk, End::Inlet, &self.walks, to_outlet, to_inlet);
            outlet.watches.learn(&self.walks.backward(walk), End::Outlet, &self.walks, to_inlet, to_outlet);
        }
        Ok(true)
    }

    fn has_lost_patience(&mut self) -> bool {
        let is_lost = self.labels.work > self.patience;
        if is_lost {
            self.patience = 2 * self.labels.work;
        }
        is_lost
    }

    fn any_path(&self, except: &[State]) -> Result<Finding, Limit> {
        let (walks, work) = (&self.walks, self.labels.work);
        let [inlet, outlet] = &self.views[..] else { return Ok(Finding::Nothing) };
        if !self.is_stubborn()
            || self.meter.allow(walks.cell_count() * (BYTES_PER_CELL + clauses::BYTES_PER_CELL)).is_err()
        {
            return Ok(Finding::Nothing);
        }
        let (ahead, behind) = (inlet.distances.lookup(), outlet.distances.lookup());
        let usable = |state| ahead(state) != UNREACHED && behind(walks.reversed(state)) != UNREACHED;
        clauses::any_path(self.board, walks, usable, except, work / 16, self.meter)
    }

    /// Whether it can be shown that every walk shorter than the best path meets itself.
    fn must_cross(&mut self, bounds: &Bounds) -> Result<bool, Limit> {
        let [inlet, outlet] = &self.views[..] else { return Ok(false) };
        let (ahead, behind, walks) = (inlet.distances.lookup(), outlet.distances.lookup(), &self.walks);
        let usable = |state| ahead(state).saturating_add(behind(walks.reversed(state))) < bounds.below();
        while self.is_stubborn() && self.reach <= strands::WIDEST_REACH {
            match strands::route(
                walks,
                self.board.size(),
                usable,
                self.reach,
                self.labels.work / 2,
                self.meter,
            )? {
                Verdict::NoPath => return Ok(true),
                Verdict::Route => self.reach += 1,
                Verdict::OutOfSteps => break,
            }
        }
        Ok(false)
    }

    /// Setting a helper up costs about as much as this much searching.
    fn is_stubborn(&self) -> bool {
        self.labels.work >= 16 * self.walks.cell_count() as u64
    }

    /// Reserves the cells of bottlenecks among walks shorter than `below`,
    /// until that opens no new ones.
    /// Watches are then forgotten, since most clashes that they answer can no longer happen.
    fn tighten(&mut self, below: u32) -> Result<(), Limit> {
        self.is_narrowed |= below != UNREACHED;
        while let [inlet, outlet] = &self.views[..] {
            let (ahead, behind) = (inlet.distances.lookup(), outlet.distances.lookup());
            let walks = &self.walks;
            let usable = |state| ahead(state).saturating_add(behind(walks.reversed(state))) < below;
            let start = Some(walks.start(End::Inlet)).filter(|&start| usable(start));
            let nearer = |&state: &State| walks.successors(End::Inlet, state).min_by_key(|&next| ahead(next));
            let walk: Vec<_> = std::iter::successors(start, nearer).collect();
            let forced = bottlenecks(walks, &walk, usable, self.meter)?;
            let mut has_shrunk = false;
            for state in forced {
                for shut in self.walks.reserve(state) {
                    has_shrunk |= ahead(shut).saturating_add(behind(self.walks.reversed(shut))) < below;
                }
            }
            if !has_shrunk {
                break;
            }
            self.views.clear();
            self.add_view(End::Inlet)?;
            self.add_view(End::Outlet)?;
        }
        Ok(())
    }

    fn add_view(&mut self, end: End) -> Result<(), Limit> {
        let distances = self.walks.distances(end, self.meter)?;
        self.views.push(View { distances, watches: Watches::new(self.walks.cell_count()), work: 0 });
        Ok(())
    }

    /// One search, from the end that has cost less so far: trouble next to one end is quickly settled from there.
    fn walk(&mut self, below: u32, strict: bool, except: &[State]) -> Search<Vec<State>> {
        let from_outlet = self.views.get(1).is_some_and(|outlet| outlet.work < self.views[0].work);
        let end = if from_outlet { End::Outlet } else { End::Inlet };
        let oriented = |walk: &[State]| if from_outlet { self.walks.backward(walk) } else { walk.to_vec() };
        let View { distances, watches, work } = &mut self.views[end as usize];
        let query = Query { end, distances, watches, below, strict, except: &oriented(except) };
        let before = self.labels.work;
        let walk = self.labels.search(&self.walks, query, self.meter)?;
        *work += self.labels.work - before;
        Ok(walk.as_deref().map(oriented))
    }
}
