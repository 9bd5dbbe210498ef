//! Choosing a problem's tests: first those that its wrong programs need, then the extremes, then the rest.

use std::collections::HashSet;

use quarterturn::grid::Size;
use quarterturn::{Puzzle, Solution};
use rand::SeedableRng;

use crate::error::Error;
use crate::groups::Group;
use crate::package::Setting;
use crate::problem::{Case, Draft, Extreme, Mistake, Problem, Random, fits, input, within};

/// The boards that are tried for a test that a package must have.
const TRIES: usize = 20_000;
/// The cells of those that are tried for a test that it can do without.
const CELLS_TRIED: usize = 200_000;
/// The tests that are left to chance, which catches what nobody thought of.
const RANDOM_SHARE: usize = 5;

pub(crate) struct Test {
    pub name: String,
    pub purpose: String,
    pub cases: Vec<Case>,
    /// An index of [`Tests::groups`].
    pub group: usize,
}

pub(crate) struct Tests {
    pub groups: Vec<Group>,
    pub samples: Vec<Test>,
    /// From small to large.
    pub secret: Vec<Test>,
    /// The indices of the problem's mistakes that they catch.
    pub caught: Vec<usize>,
    /// The mistakes that more tests would have caught.
    pub crowded_out: usize,
}

pub(crate) fn select(problem: &Problem, setting: &Setting) -> Result<Tests, Error> {
    let (groups, count) = (Group::all(problem), setting.count());
    if setting.has_subtasks && groups.len() < 2 {
        return Err(Error::NoSubtasks);
    }
    let (random, last) = (Random::seed_from_u64(setting.seed), groups.len() - 1);
    let mut search = Search { problem, groups: groups.clone(), random, seen: HashSet::new() };
    let samples = search.samples()?;
    let mut tests = Tests { groups, samples, secret: Vec::new(), caught: Vec::new(), crowded_out: 0 };

    let mistakes = || problem.mistakes.iter().enumerate();
    for (index, mistake) in mistakes().filter(|(_, mistake)| !mistake.is_optional) {
        // At a size of the setter's own, a program may be wrong on no board.
        match search.catching(mistake, &tests, setting)? {
            Some(needed) => tests.take(index, needed),
            None if setting.size.is_some() => {}
            None => return Err(Error::NoBoard(mistake.name.into())),
        }
    }
    let least = (tests.secret.len()..).find(|&count| tests.can_be_balanced(count)).unwrap_or_default();
    if count < least {
        return Err(Error::TooFewTests(least));
    }
    for (index, mistake) in mistakes().filter(|(_, mistake)| mistake.is_optional) {
        let (before, Some(needed)) = (tests.secret.len(), search.catching(mistake, &tests, setting)?) else {
            continue;
        };
        tests.take(index, needed);
        if !tests.can_be_balanced(count) {
            tests.secret.truncate(before);
            tests.caught.pop();
            tests.crowded_out += 1;
        }
    }

    for extreme in &problem.extremes {
        tests.offer(count, count, || search.extreme(extreme))?;
    }
    // A variant of a mistake may slip through the board that catches ours, so each gets a second, and a large one.
    let of_rules = Vec::from_iter(
        tests.caught.iter().map(|&index| &problem.mistakes[index]).filter(|mistake| !mistake.is_of_scale),
    );
    for (mistake, group, enough) in [(last, 1), (0, 2)]
        .into_iter()
        .flat_map(|(group, enough)| of_rules.iter().map(move |&mistake| (mistake, group, enough)))
    {
        if tests.exposing(mistake, Some(group)).take(enough).count() < enough {
            tests.offer(count - count / RANDOM_SHARE, count, || {
                search.exposing(mistake, group, group, false)
            })?;
        }
    }
    for group in
        [1, 2, 1, 0].map(|group| last.min(group)).into_iter().cycle().take(count - tests.secret.len())
    {
        tests.secret.push(search.ordinary(group, tests.tally())?);
    }
    if setting.has_subtasks {
        // A program of a mistake of scale is shipped as one that earns the first subtask.
        let mut caught = std::mem::take(&mut tests.caught);
        let fails_first =
            |mistake: &Mistake| mistake.is_of_scale && tests.exposing(mistake, Some(0)).next().is_some();
        caught.retain(|&index| !fails_first(&problem.mistakes[index]));
        tests.caught = caught;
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

    fn exposing(&self, mistake: &Mistake, group: Option<usize>) -> impl Iterator<Item = &Test> {
        let tests = self.secret.iter().filter(move |test| group.is_none_or(|group| test.group == group));
        tests.filter(|test| test.cases.iter().any(&mistake.is_exposed_by))
    }

    fn take(&mut self, mistake: usize, needed: Vec<Test>) {
        self.secret.extend(needed);
        self.caught.push(mistake);
    }

    /// Whether `count` tests can have from a fifth to a half of their boards unsolvable, with or without the samples.
    fn can_be_balanced(&self, count: usize) -> bool {
        let [unsolvable, boards] = self.tally();
        count.checked_sub(self.secret.len()).is_some_and(|room| {
            2 * unsolvable <= boards + room && 5 * (unsolvable - 1 + room) >= boards - 2 + room
        })
    }

    /// Takes a test if there are fewer than `most`, and the balance of `count` allows it.
    fn offer(
        &mut self,
        most: usize,
        count: usize,
        test: impl FnOnce() -> Result<Option<Test>, Error>,
    ) -> Result<(), Error> {
        if self.secret.len() < most
            && let Some(test) = test()?
        {
            self.secret.push(test);
            if !self.can_be_balanced(count) {
                self.secret.pop();
            }
        }
        Ok(())
    }
}

struct Search<'a> {
    problem: &'a Problem,
    groups: Vec<Group>,
    random: Random,
    /// The inputs of the tests so far.
    seen: HashSet<String>,
}

impl Search<'_> {
    fn find(
        &mut self,
        tries: usize,
        size: impl Fn(&mut Random) -> Size,
        draft: Draft,
        is_wanted: impl Fn(&Case) -> bool,
    ) -> Result<Option<Case>, Error> {
        for _ in 0..tries {
            let puzzle = draft(size(&mut self.random), &mut self.random);
            if let Some(case) = puzzle.and_then(|puzzle| Case::solved(puzzle, self.problem.format))
                && is_wanted(&case)
                && self.seen.insert(input(std::slice::from_ref(&case))?)
            {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    fn samples(&mut self) -> Result<Vec<Test>, Error> {
        let Problem { sample, limit, draft, boards, .. } = *self.problem;
        let mut find =
            |is_wanted: fn(&Case) -> bool| self.find(TRIES, |_| within(sample, limit), draft, is_wanted);
        let first = match find(is_instructive)? {
            None => find(Case::is_solvable)?,
            found => found,
        };
        let cases: [Case; 2] =
            first.zip(find(Case::is_unsolvable)?).ok_or(Error::NoBoard("sample".into()))?.into();
        let test = |cases: &[Case]| Test {
            name: "sample".into(),
            purpose: "A sample for the statement.".into(),
            cases: cases.into(),
            group: 0,
        };
        Ok(cases.chunks(boards).map(test).collect())
    }

    /// The tests that it takes, beside those that there are, to catch a mistake. With subtasks, a mistake in the
    /// rules must be caught in each, so that it earns nothing.
    fn catching(
        &mut self,
        mistake: &Mistake,
        tests: &Tests,
        setting: &Setting,
    ) -> Result<Option<Vec<Test>>, Error> {
        let last = self.groups.len() - 1;
        let groups = match (mistake.is_of_scale, setting.has_subtasks) {
            (true, _) => last..=last,
            (false, true) => 0..=last,
            (false, false) => 0..=0,
        };
        let mut needed = Vec::new();
        for group in groups {
            if tests.exposing(mistake, Some(group)).next().is_some() {
                continue;
            }
            let is_sure_to_exist = setting.size.is_none() && (group == 0 || mistake.is_of_scale);
            let found = match self.exposing(mistake, group, group, is_sure_to_exist)? {
                // A small board is within the bounds of every group.
                None if group > 0 && !mistake.is_of_scale => self.exposing(mistake, group, 0, true)?,
                found => found,
            };
            let Some(test) = found else { return Ok(None) };
            needed.push(test);
        }
        Ok(Some(needed))
    }

    /// A test for one group, of the size of another's.
    fn exposing(
        &mut self,
        mistake: &Mistake,
        group: usize,
        sized_as: usize,
        insists: bool,
    ) -> Result<Option<Test>, Error> {
        let (Problem { largest, draft, .. }, sizes) = (self.problem, self.groups[sized_as]);
        let size = |random: &mut Random| if mistake.is_of_scale { *largest } else { sizes.size(random) };
        let tries = match mistake.is_of_scale {
            _ if insists => TRIES,
            true => 30,
            false => (CELLS_TRIED / within(sizes.limit, *largest).cells()).max(2),
        };
        let limit = self.groups[group].limit;
        let is_wanted = |case: &Case| fits(case.size(), limit) && (mistake.is_exposed_by)(case);
        let case = self.find(tries, size, mistake.draft.unwrap_or(*draft), is_wanted)?;
        let purpose = format!("Catches a program that {}.", mistake.fault);
        Ok(case.map(|case| Test { name: mistake.name.into(), purpose, cases: vec![case], group }))
    }

    fn extreme(&mut self, Extreme { name, size, is_solvable }: &Extreme) -> Result<Option<Test>, Error> {
        let mut cases = Vec::new();
        for &wanted in is_solvable {
            let found =
                self.find(TRIES, |_| *size, self.problem.draft, |case| case.is_solvable() == wanted)?;
            let Some(case) = found else { return Ok(None) };
            cases.push(case);
        }
        let boards = match &cases[..] {
            [case] => format!("{} board", if case.is_solvable() { "a solvable" } else { "an unsolvable" }),
            _ => format!("{} boards", cases.len()),
        };
        let purpose =
            format!("At the edge of the limits: {boards}, {} wide and {} high.", size.width, size.height);
        Ok(Some(Test { name: (*name).into(), purpose, group: Group::of(&cases, &self.groups), cases }))
    }

    /// It brings the share of unsolvable boards toward a third.
    fn ordinary(&mut self, group: usize, [mut unsolvable, boards]: [usize; 2]) -> Result<Test, Error> {
        let (Problem { draft, boards: count, .. }, sizes) = (self.problem, self.groups[group]);
        let mut cases = Vec::new();
        while cases.len() < if group + 1 == self.groups.len() { 1 } else { *count } {
            let wanted = 3 * unsolvable < boards + cases.len() + 1;
            let found =
                self.find(TRIES, |random| sizes.size(random), *draft, |case| case.is_unsolvable() == wanted)?;
            cases.push(found.ok_or(Error::NoBoard("random".into()))?);
            unsolvable += usize::from(wanted);
        }
        Ok(Test { name: "random".into(), purpose: format!("Random, of {} size.", sizes.name), cases, group })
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
