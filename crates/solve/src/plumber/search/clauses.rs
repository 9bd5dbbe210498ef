//! Whether there is any path, as a question for a SAT solver.
//!
//! Choose crossings between cells so that each pipe has two that it can join or none, and the inlet and outlet
//! have theirs. Whatever closed loops come with it, the water then has nowhere to go but the outlet. These
//! rules are all local, so clause learning soon finds a small obstacle that a search over long walks cannot see.

use std::cell::Cell;

use batsat::{Callbacks, Lit, SolverInterface, lbool};
use foldhash::HashMap;

use super::walks::{End, State, Walks};
use crate::Limit;
use crate::budget::Meter;
use crate::grid::Direction;
use crate::plumber::{Board, Fitting, rules};

pub(super) const BYTES_PER_CELL: usize = 600;

pub(super) enum Finding {
    /// A whole walk that is a path, of any length.
    Path(Vec<State>),
    NoPath,
    Nothing,
}

/// Stops the solver after some decisions, or when the budget says so.
struct StopCondition<'a> {
    decisions: Cell<u64>,
    meter: Meter<'a>,
}

impl Callbacks for StopCondition<'_> {
    fn stop(&self) -> bool {
        let left = self.decisions.get().saturating_sub(1);
        let is_spent = left.is_multiple_of(256) && self.meter.check().is_err();
        self.decisions.set(if is_spent { 0 } else { left });
        self.decisions.get() == 0
    }
}

/// Looks for a path through `usable` states, other than the whole walk `except` if that is not empty.
pub(super) fn any_path(
    board: &Board,
    walks: &Walks,
    usable: impl Fn(State) -> bool,
    except: &[State],
    decisions: u64,
    meter: Meter<'_>,
) -> Result<Finding, Limit> {
    let stop = StopCondition { decisions: Cell::new(decisions), meter };
    let mut solver = batsat::Solver::new(batsat::SolverOpts::default(), stop);
    let crossing = |state: State| state.min(walks.reversed(state));
    let mut chosen: HashMap<State, Lit> = HashMap::default();
    let mut clause = Vec::new();
    for at in board.size().positions() {
        if board.size().index(at).is_multiple_of(1 << 12) {
            meter.check()?;
        }
        let ends = Direction::ALL.map(|side| {
            let state = Some(walks.state(at, side.opposite()))
                .filter(|&state| usable(state) || usable(walks.reversed(state)))?;
            Some(*chosen.entry(crossing(state)).or_insert_with(|| Lit::new(solver.new_var_default(), true)))
        });
        let mut require = |literals: &mut dyn Iterator<Item = Lit>| {
            clause.clear();
            clause.extend(literals);
            solver.add_clause_reuse(&mut clause);
        };
        for (side, end) in Direction::ALL.into_iter().zip(ends).filter_map(|(side, end)| Some((side, end?))) {
            let exits = || {
                board.fitting(at).into_iter().flat_map(|pipe| rules::exits(pipe, board.is_locked(at), side))
            };
            require(&mut exits().filter_map(|exit| ends[exit as usize]).chain([!end]));
            let barred =
                Direction::ALL.into_iter().filter(|&other| other > side && exits().all(|exit| exit != other));
            barred
                .filter_map(|other| ends[other as usize])
                .for_each(|other| require(&mut [!end, !other].into_iter()));
        }
        // Water takes only two of the openings of a tee or a cross.
        if board.fitting(at).is_some_and(Fitting::branches) {
            for spare in 0..4 {
                let three = (0..4).filter(|&side| side != spare).map(|side| Some(!ends[side]?));
                three
                    .collect::<Option<Vec<_>>>()
                    .into_iter()
                    .for_each(|three| require(&mut three.into_iter()));
            }
        }
    }
    let literal = |state| chosen.get(&crossing(state)).copied();
    let (start, finish) = (walks.start(End::Inlet), walks.finish(End::Inlet));
    for port in [start, finish] {
        solver.add_clause_reuse(&mut literal(port).into_iter().collect());
    }
    if let Some(mut differs) = except
        .iter()
        .map(|&state| Some(!literal(state)?))
        .collect::<Option<Vec<_>>>()
        .filter(|all| !all.is_empty())
    {
        solver.add_clause_reuse(&mut differs);
    }
    let verdict = solver.solve_limited(&[]);
    if verdict != lbool::TRUE {
        return if verdict == lbool::FALSE {
            Ok(Finding::NoPath)
        } else {
            meter.check().map(|()| Finding::Nothing)
        };
    }
    let is_chosen =
        |&state: &State| literal(state).is_some_and(|literal| solver.value_lit(literal) == lbool::TRUE);
    let walk: Vec<_> =
        std::iter::successors(Some(start), |&state| walks.successors(End::Inlet, state).find(is_chosen))
            .collect();
    debug_assert_eq!(walk.last(), Some(&finish), "the clauses and the walks disagree");
    Ok(if walk.last() == Some(&finish) { Finding::Path(walk) } else { Finding::Nothing })
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::grid::Size;
    use crate::plumber::{check, solve};
    use crate::{Budget, Seed};

    /// Small boards never get this far by themselves.
    #[test]
    fn the_clauses_find_a_path_exactly_when_there_is_one() {
        let (random, budget, mut paths) = (&mut Seed::new(5, 0).random(), Budget::unlimited(), 0);
        for _ in 0..600 {
            let size = Size::new(random.random_range(1..7), random.random_range(1..7));
            let cells = size.positions().map(|_| Fitting::all().nth(random.random_range(0..13)));
            let board = Board::of_fittings(size, cells).unwrap();
            let (walks, has_path) = (Walks::new(&board), solve(&board, &budget).solved().is_some());
            let ahead = walks.distances(End::Inlet, budget.start()).unwrap();
            let behind = walks.distances(End::Outlet, budget.start()).unwrap();
            let usable =
                |state| ahead.lookup()(state).max(behind.lookup()(walks.reversed(state))) != u32::MAX;
            match any_path(&board, &walks, usable, &[], u64::MAX, budget.start()).unwrap() {
                Finding::Path(walk) => assert!(check(&board, &walks.cells_of(&walk)).is_ok(), "{board:?}"),
                finding => assert!(matches!(finding, Finding::NoPath) && !has_path, "{board:?}"),
            }
            paths += usize::from(has_path);
        }
        assert!(paths > 100, "only {paths} boards have a path");
    }
}
