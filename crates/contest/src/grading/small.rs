//! Boards to try a program on beside the tests: the smallest that are worth a run, and then any.

use std::collections::HashSet;
use std::time::Duration;

use quarterturn::Budget;
use quarterturn::format::Format;
use quarterturn::grid::Size;
use rand::SeedableRng;

use super::failure::Failure;
use super::shrink::Shrinker;
use super::{Program, Verdict};
use crate::error::Error;
use crate::groups::Group;
use crate::problem::{Case, Draft, Problem, Random, below, fits, input};

const MOST_CELLS: usize = 20;
/// Of each size, so many are drafted, and so many with a solution and without are kept.
const DRAFTS: usize = 400;
const KEPT: [usize; 2] = [10, 4];
/// The random tests that a program must pass before the hunt gives up.
const MOST_HUNTED: usize = 3000;

/// Each list is from small to large.
pub(super) struct SmallBoards {
    /// For each known mistake, the smallest that exposes it.
    pub telling: Vec<Case>,
    pub varied: Vec<Case>,
}

impl SmallBoards {
    pub fn of(problem: &Problem) -> Self {
        let mut sizes =
            Vec::from_iter((1..=10).flat_map(|width| (1..=10).map(move |height| Size::new(width, height))));
        sizes.retain(|&size| size.cells() <= MOST_CELLS && fits(size, problem.limit));
        sizes.retain(|size| problem.format != Format::CfPipes || size.height == 2);
        sizes.sort_by_key(|size| (size.cells(), size.height));
        let (mut random, mut seen) = (Random::seed_from_u64(0), HashSet::new());
        let mut unexposed = Vec::from_iter(problem.mistakes.iter().filter(|mistake| !mistake.is_of_scale));
        let mut boards = Self { telling: Vec::new(), varied: Vec::new() };
        for size in sizes {
            let own = unexposed.iter().filter_map(|mistake| mistake.draft).flat_map(|draft| [draft; 6]);
            let drafts = own.chain([problem.draft; DRAFTS]).filter_map(|draft| draft(size, &mut random));
            let mut cases = Vec::from_iter(drafts.filter_map(|puzzle| Case::solved(puzzle, problem.format)));
            cases.retain(|case| {
                case.size() == size && input(std::slice::from_ref(case)).is_ok_and(|text| seen.insert(text))
            });
            unexposed.retain(|mistake| {
                let found = cases.iter().find(|case| (mistake.is_exposed_by)(case));
                boards.telling.extend(found.cloned());
                found.is_none()
            });
            let (mut solvable, unsolvable): (Vec<_>, Vec<_>) = cases.into_iter().partition(Case::is_solvable);
            // A long solution meets more of the rules, so half are the longest.
            let at_random = solvable.len().min(KEPT[0] / 2);
            solvable[at_random..]
                .sort_by_key(|case| std::cmp::Reverse(case.solution().and_then(|best| best.length())));
            boards
                .varied
                .extend(solvable.into_iter().take(KEPT[0]).chain(unsolvable.into_iter().take(KEPT[1])));
        }
        boards
    }
}

/// A test that the program fails, or else how many it passed.
pub(crate) fn hunt(
    problem: &Problem,
    seed: u64,
    program: &mut dyn Program,
    patience: Duration,
) -> Result<Result<Vec<Case>, usize>, Error> {
    let (groups, SmallBoards { telling, varied }) = (Group::all(problem), SmallBoards::of(problem));
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(u64::MAX);
    let own = problem.mistakes.iter().filter_map(|mistake| Some((mistake.draft?, mistake.is_of_scale)));
    let drafts: Vec<(Draft, bool)> = own.collect();
    let drafted = (0..MOST_HUNTED).map(|number| {
        // One in four is a known mistake's sort of board. Large ones are dear, so they are few.
        let own = drafts.get(number / 4 % drafts.len().max(1)).filter(|_| number % 4 == 3);
        let (draft, is_of_scale) = own.copied().unwrap_or((problem.draft, false));
        let group = [0, 0, 1, 0, 0, 1, 0, 0, 2][number % 9].min(groups.len() - 1);
        let board = |_| {
            let size = match number % 5 {
                _ if is_of_scale => problem.largest,
                // Any shape at all, such as the groups have none of.
                0 if problem.format != Format::CfPipes => Size::new(
                    1 + below(problem.largest.width, &mut random),
                    1 + below(problem.largest.height, &mut random),
                ),
                _ => groups[group].size(&mut random),
            };
            Case::solved(draft(size, &mut random)?, problem.format)
        };
        let mut cases = Vec::from_iter(
            (0..if group == 0 && !is_of_scale { problem.boards } else { 1 }).filter_map(board),
        );
        cases.retain(|case| fits(case.size(), problem.limit));
        if cases.iter().map(|case| case.size().cells()).sum::<usize>() > problem.most_cells {
            cases.truncate(1);
        }
        cases
    });
    let (budget, mut passed) = (Budget::unlimited().with_time(patience).started(), 0);
    let (mut small, mut drafted) =
        (telling.into_iter().chain(varied).map(|case| vec![case]).fuse(), drafted.fuse());
    let alternately = std::iter::from_fn(|| {
        Some([small.next(), drafted.next()]).filter(|pair| pair.iter().any(Option::is_some))
    });
    for cases in alternately.flatten().flatten().filter(|cases| !cases.is_empty()) {
        match Failure::of(program, &cases, None)? {
            // A smaller board would be a weaker test of speed.
            Some(failure) if failure.verdict() == Verdict::Slow => return Ok(Ok(cases)),
            Some(failure) => return Ok(Ok(Shrinker::new(program, failure, patience / 4).cut_only()?.cases)),
            None => passed += 1,
        }
        if budget.start().check().is_err() {
            break;
        }
    }
    Ok(Err(passed))
}
