//! Islands settle nearly every small board, so here the later stages are made to do all the work.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rand::seq::SliceRandom;

use super::tuning::Tuning;
use super::*;
use crate::Seed;
use crate::grid::sets::Sets;
use crate::grid::{Grid, Lattice, Size, sides_in};
use crate::net::Rule;

const TINY: Tuning = Tuning {
    longest_backjump: 1,
    restart_unit: 1,
    fewest_clauses: 2,
    edges_a_clause: 200,
    head_start: [0, 0],
};

/// A spanning tree of a wrapping board, by Kruskal's method.
fn random_board(lattice: Lattice, size: Size, seed: Seed) -> Board {
    let links = Links::open(Grid::new(lattice, size, true).unwrap(), Rule::Tree);
    let sides = |at| sides_in(links.passable(at)).map(move |side| (at, side));
    let mut edges = Vec::from_iter((0..links.cells()).flat_map(sides));
    edges.shuffle(&mut seed.random());
    let (mut sets, mut tiles) = (Sets::new((0..size.cells()).map(drop)), vec![0_u8; size.cells()]);
    for (at, side) in edges {
        let (beyond, back) = links.across(at, side);
        let (a, b) = (sets.find(at), sets.find(beyond));
        if a != b {
            sets.join(a, b, ());
            tiles[at as usize] |= 1 << side;
            tiles[beyond as usize] |= 1 << back;
        }
    }
    Board::new(lattice, size, true, tiles).unwrap()
}

fn find_without_islands(
    solver: PartSolver,
    tuning: Tuning,
    links: &Links,
    tiles: &[u8],
    work: &mut WorkMeter,
) -> Result<Found, Stop> {
    let mut state = State::new(links, tiles, work)?;
    let unsettled = Vec::from_iter((0..links.cells()).filter(|&at| state.tile(at).undecided != 0));
    let parts = parts::split(&mut state, &unsettled, work)?.into_iter().map(|part| Part { tuning, ..part });
    solve_parts(solver, parts.collect(), state.into_masks(), Vec::new(), 0, work)
}

/// Parts that dynamic programming has proved to have no solution, and parts that it has solved.
static SWEPT: [AtomicUsize; 2] = [const { AtomicUsize::new(0) }; 2];

fn by_frontier_dp(part: &Part, held: usize, work: &mut WorkMeter) -> Search<Vec<bool>> {
    let Some(ending) = frontier_dp::solve(part, held, work)? else {
        return portfolio::alone(part, held, work);
    };
    SWEPT[usize::from(ending.is_some())].fetch_add(1, Relaxed);
    Ok(ending)
}

fn by_learning_in_order(part: &Part, held: usize, work: &mut WorkMeter) -> Search<Vec<bool>> {
    let random = &mut Seed::new(0, work.steps()).random();
    let cdcl = cdcl::Cdcl::at_random(part, random);
    let mut cdcl = if work.steps().is_multiple_of(2) { cdcl.repeating(random) } else { cdcl };
    Ok(cdcl.solve(None, held, work)?.then(|| cdcl.pipes()))
}

/// The ambiguous cells, or `None` if there is no solution.
fn verdict(
    board: &Board,
    find: impl Fn(&Links, &[u8], &mut WorkMeter) -> Result<Found, Stop>,
) -> Option<Vec<u32>> {
    let budget = Budget::unlimited();
    let mut work = WorkMeter::new(budget.start());
    let mut found = find(&Links::of(board), board.tiles(), &mut work).ok()?;
    assert_eq!(check(board, &found.tiles), Ok(()));
    Some(found.ambiguous_cells(&mut work).unwrap())
}

#[test]
fn each_way_of_searching_agrees_with_settling_islands_first() {
    let (mut unsolvable, mut ambiguous) = (0, 0);
    for lattice in [Lattice::Square, Lattice::Hexagonal] {
        for (side, boards) in [(3, 300), (4, 300), (6, 200), (12, 50), (40, 10)] {
            for number in 0..boards {
                let board = random_board(lattice, Size::new(side, side), Seed::new(0, number));
                let mut tiles = board.tiles().to_vec();
                tiles.swap(0, side + 1);
                for board in [board.with_tiles(tiles).unwrap(), board] {
                    let expected = verdict(&board, |links, tiles, work| {
                        find_or_stop(portfolio::alone, links, tiles, work)
                    });
                    let solvers: [PartSolver; 4] =
                        [portfolio::alone, portfolio::solve, by_frontier_dp, by_learning_in_order];
                    for solver in &solvers[..if side < 40 { 4 } else { 2 }] {
                        for tuning in [Tuning::DEFAULT, TINY] {
                            let found = verdict(&board, |links, tiles, work| {
                                find_without_islands(*solver, tuning, links, tiles, work)
                            });
                            assert_eq!(found, expected, "{board:?}");
                        }
                    }
                    unsolvable += usize::from(expected.is_none());
                    ambiguous += usize::from(expected.is_some_and(|cells| !cells.is_empty()));
                }
            }
        }
    }
    assert!(unsolvable > 100 && ambiguous > 100);
    assert!(SWEPT.iter().all(|count| count.load(Relaxed) > 3), "{SWEPT:?}");
}
