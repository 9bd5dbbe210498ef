//! Choosing a problem's tests: first those that its wrong programs need, then the extremes, then the rest.

use std::collections::HashSet;

use quarterturn::format::{WriteError, Writer};
use quarterturn::grid::Size;
use quarterturn::{Puzzle, Solution};
use rand::SeedableRng;

use super::problem::{Case, Draft, Extreme, Mistake, Problem, Random, Verdict, below};
use crate::error::Error;

/// The boards that are tried for one place.
const TRIES: usize = 20_000;
const SMALL_SIDE: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Group {
    Small,
    Medium,
    Large,
}

impl Group {
    pub fn name(self) -> &'static str {
        ["small", "medium", "large"][self as usize]
    }

    fn size(self, largest: Size, random: &mut Random) -> Size {
        let [width, height] = [largest.width, largest.height].map(|most| {
            let (from, to) = match self {
                Self::Small => (3, SMALL_SIDE),
                Self::Medium => (SMALL_SIDE + 1, (most / 2).clamp(SMALL_SIDE + 2, 100)),
                Self::Large => (most - most / 10, most),
            };
            (from + below(to - from + 1, random)).min(most)
        });
        Size::new(width, height)
    }
}

pub(super) struct Test {
    pub name: String,
    pub purpose: String,
    pub cases: Vec<Case>,
    pub group: Group,
}

pub(super) struct Tests {
    pub samples: Vec<Test>,
    /// From small to large.
    pub secret: Vec<Test>,
}

pub(super) fn input(problem: &Problem, cases: &[Case]) -> Result<Vec<u8>, WriteError> {
    let mut writer = Writer::new(Vec::new(), problem.format);
    cases.iter().try_for_each(|case| writer.write(&case.entry.puzzle, None))?;
    writer.finish()
}

pub(super) fn select(problem: &Problem, seed: u64, count: usize) -> Result<Tests, Error> {
    let mut search = Search { problem, random: Random::seed_from_u64(seed), seen: HashSet::new() };
    let mut tests = Tests { samples: search.samples()?, secret: Vec::new() };

    let mut already_caught = Vec::new();
    for mistake in &problem.mistakes {
        let is_small = mistake.verdict == Verdict::WrongAnswer;
        let group = if is_small { Group::Small } else { Group::Large };
        if tests.secret.iter().any(|test| test.cases.iter().any(mistake.is_exposed_by)) {
            already_caught.push((mistake, group));
        } else {
            tests.secret.push(search.exposing(mistake, group)?);
        }
    }
    let least = (tests.secret.len()..).find(|&count| tests.can_be_balanced(count)).unwrap_or_default();
    if count < least {
        return Err(Error::TooFewTests(least));
    }

    for extreme in &problem.extremes {
        tests.offer(count, || search.extreme(extreme))?;
    }
    let wrong_answers = problem.mistakes.iter().filter(|mistake| mistake.verdict == Verdict::WrongAnswer);
    for (mistake, group) in wrong_answers.map(|mistake| (mistake, Group::Large)).chain(already_caught) {
        tests.offer(count, || search.exposing(mistake, group))?;
    }
    for group in [Group::Medium, Group::Large, Group::Medium, Group::Small].into_iter().cycle() {
        if tests.secret.len() == count {
            break;
        }
        tests.secret.push(search.ordinary(group, tests.tally())?);
    }
    tests.secret.sort_by_key(|test| test.group);
    Ok(tests)
}

impl Tests {
    /// The boards that have no solution, and all boards.
    pub fn tally(&self) -> [usize; 2] {
        let cases = || self.samples.iter().chain(&self.secret).flat_map(|test| &test.cases);
        [cases().filter(|case| case.is_unsolvable()).count(), cases().count()]
    }

    /// Whether `count` tests can have from a fifth to a half of their boards unsolvable, with or without the samples.
    fn can_be_balanced(&self, count: usize) -> bool {
        let ([unsolvable, boards], room) = (self.tally(), count - self.secret.len());
        2 * unsolvable <= boards + room && 5 * (unsolvable - 1 + room) >= boards - 2 + room
    }

    /// Takes a test if there is room, and the balance allows it.
    fn offer(&mut self, count: usize, test: impl FnOnce() -> Result<Test, Error>) -> Result<(), Error> {
        if self.secret.len() < count {
            self.secret.push(test()?);
            if !self.can_be_balanced(count) {
                self.secret.pop();
            }
        }
        Ok(())
    }
}

struct Search<'a> {
    problem: &'a Problem,
    random: Random,
    /// The inputs of the boards so far.
    seen: HashSet<Vec<u8>>,
}

impl Search<'_> {
    fn find(
        &mut self,
        name: &str,
        size: impl Fn(&mut Random) -> Size,
        draft: Draft,
        is_wanted: impl Fn(&Case) -> bool,
    ) -> Result<Case, Error> {
        for _ in 0..TRIES {
            let puzzle = draft(size(&mut self.random), &mut self.random);
            if let Some(case) = puzzle.and_then(|puzzle| Case::solved(puzzle, self.problem.format))
                && is_wanted(&case)
                && self.seen.insert(input(self.problem, std::slice::from_ref(&case))?)
            {
                return Ok(case);
            }
        }
        Err(Error::NoBoard(name.into()))
    }

    fn samples(&mut self) -> Result<Vec<Test>, Error> {
        let Problem { sample, draft, boards, .. } = *self.problem;
        let cases = [
            self.find("sample", |_| sample, draft, is_instructive)?,
            self.find("sample", |_| sample, draft, Case::is_unsolvable)?,
        ];
        let test = |cases: &[Case]| Test {
            name: "sample".into(),
            purpose: "A sample for the statement.".into(),
            cases: cases.into(),
            group: Group::Small,
        };
        Ok(cases.chunks(boards).map(test).collect())
    }

    fn exposing(&mut self, mistake: &Mistake, group: Group) -> Result<Test, Error> {
        let Problem { largest, draft, .. } = *self.problem;
        let size = |random: &mut Random| match mistake.verdict {
            Verdict::WrongAnswer => group.size(largest, random),
            _ => largest,
        };
        let case = self.find(mistake.name, size, mistake.draft.unwrap_or(draft), mistake.is_exposed_by)?;
        let purpose = format!("Catches a program that {}.", mistake.fault);
        Ok(Test { name: mistake.name.into(), purpose, cases: vec![case], group })
    }

    fn extreme(&mut self, Extreme { name, size, is_solvable }: &Extreme) -> Result<Test, Error> {
        let draft = self.problem.draft;
        let cases = is_solvable
            .iter()
            .map(|&wanted| self.find(name, |_| *size, draft, |case| case.is_solvable() == wanted))
            .collect::<Result<Vec<_>, _>>()?;
        let boards = match &cases[..] {
            [case] => format!("{} board", if case.is_solvable() { "a solvable" } else { "an unsolvable" }),
            _ => format!("{} boards", cases.len()),
        };
        let group = match size.cells() * cases.len() {
            cells if 2 * cells >= self.problem.largest.cells() => Group::Large,
            _ if size.width.max(size.height) <= SMALL_SIDE && cases.len() == 1 => Group::Small,
            _ => Group::Medium,
        };
        let purpose =
            format!("At the edge of the limits: {boards}, {} wide and {} high.", size.width, size.height);
        Ok(Test { name: (*name).into(), purpose, cases, group })
    }

    /// It brings the share of unsolvable boards toward a third.
    fn ordinary(&mut self, group: Group, [mut unsolvable, boards]: [usize; 2]) -> Result<Test, Error> {
        let Problem { largest, draft, boards: count, .. } = *self.problem;
        let mut cases = Vec::new();
        while cases.len() < if group == Group::Large { 1 } else { count } {
            let wanted = 3 * unsolvable < boards + cases.len() + 1;
            let size = |random: &mut Random| group.size(largest, random);
            cases.push(self.find("random", size, draft, |case| case.is_unsolvable() == wanted)?);
            unsolvable += usize::from(wanted);
        }
        let purpose = format!("Random, of {} size.", group.name());
        Ok(Test { name: "random".into(), purpose, cases, group })
    }
}

/// Whether its picture shows the rules at work.
fn is_instructive(case: &Case) -> bool {
    match (&case.entry.puzzle, case.solution()) {
        (_, Some(Solution::Roll(route))) => (6..=9).contains(&route.length()),
        (puzzle, Some(Solution::Plumber(path))) => path.length() > puzzle.size().width + puzzle.size().height,
        (Puzzle::Net(board), Some(_)) => {
            let has = |ends| board.tiles().iter().any(|tile| tile.count_ones() == ends);
            has(0) && has(4) && board.tiles().iter().any(|tile| matches!(tile, 0b0101 | 0b1010))
        }
        _ => false,
    }
}
