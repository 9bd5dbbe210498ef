//! A package's tests, and putting a program through them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;
use std::time::Duration;

use quarterturn::Language;
use quarterturn::format::{Format, Reader};
use quarterturn::grid::Size;

use super::failure::Failure;
use super::shrink::Shrinker;
use super::small::SmallBoards;
use super::{Marks, Program, Verdict};
use crate::error::Error;
use crate::preset::Preset;
use crate::problem::{self, Case, Problem, cases};
use crate::statement;

/// A program that runs out of time on so many tests in a row is not run on the rest.
const MOST_TIMEOUTS: usize = 3;

/// The tests of a problem. The solver is the jury: the package's `.ans` files are not read.
pub struct Exam {
    /// How long to look for a smaller example, for each program.
    pub patience: Duration,
    /// Whether to go on with a program that keeps running out of time.
    pub runs_all_tests: bool,
    /// Of the reasons and the report.
    pub language: Language,
    problem: Problem,
    /// Samples first, and then as the package numbers them, which is from small to large.
    tests: Vec<Test>,
    /// By the folder of a subtask.
    points: BTreeMap<String, f64>,
    time_limit: Duration,
    small: OnceLock<SmallBoards>,
}

struct Test {
    /// Its path below `data`, with no extension.
    name: String,
    /// Written anew, so that a program is not failed for the line ends of a test that was added by hand.
    input: String,
    cases: Vec<Case>,
}

impl Exam {
    /// Whether a package's file, by its path there, is one that [`Exam::of`] reads.
    pub fn reads(path: &str) -> bool {
        path.starts_with("data/") && (path.ends_with(".in") || path.ends_with("/testdata.yaml"))
            || ["problem.yaml", "domjudge-problem.ini"].contains(&path)
    }

    /// From a package's files, each with its path there. Tests may have been added or taken away.
    pub fn of(files: &[(String, Vec<u8>)]) -> Result<Self, Error> {
        let files = BTreeMap::from_iter(
            files.iter().map(|(path, bytes)| (path.as_str(), String::from_utf8_lossy(bytes))),
        );
        let inputs = files
            .iter()
            .filter_map(|(path, text)| Some((path.strip_prefix("data/")?.strip_suffix(".in")?, text)));
        let inputs = Vec::from_iter(inputs);
        let bad = |why: &str| Error::BadPackage(why.into());
        let (_, first) =
            inputs.first().ok_or_else(|| bad("it has no tests: expected files such as data/secret/1.in"))?;
        let named = files
            .get("problem.yaml")
            .and_then(|text| text.split_once("qturn contest ")?.1.split(' ').next()?.parse().ok());
        let format: Option<Format> =
            named.or_else(|| Some(Reader::new(first.as_bytes()).next()?.ok()?.format));
        let preset = format
            .and_then(Preset::of)
            .ok_or_else(|| bad("its tests are of no problem that `qturn contest` sets"))?;
        let mut problem = preset.problem(None)?;

        let test = |&(name, input): &(&str, &std::borrow::Cow<'_, str>)| {
            let cases = cases(input.as_bytes(), problem.format)
                .map_err(|why| bad(&format!("data/{name}.in: {why}")))?;
            match cases.is_empty() {
                true => Err(bad(&format!("data/{name}.in has no board"))),
                false => Ok(Test { name: name.into(), input: problem::input(&cases)?, cases }),
            }
        };
        let tests = inputs.iter().map(test).collect::<Result<Vec<_>, _>>()?;
        // An example must keep to the setter's limits.
        let sizes = tests.iter().flat_map(|test| &test.cases).map(Case::size);
        problem.limit =
            sizes.fold(Size::new(1, 1), |a, b| Size::new(a.width.max(b.width), a.height.max(b.height)));

        let subtasks = files.iter().filter_map(|(path, text)| {
            let folder = path.strip_prefix("data/")?.strip_suffix("/testdata.yaml")?;
            folder.starts_with("secret/").then_some((folder.to_owned(), number(text, "accept_score")?))
        });
        let seconds = files.get("domjudge-problem.ini").and_then(|text| number(text, "timelimit"));
        Ok(Self {
            patience: Duration::from_secs(20),
            runs_all_tests: false,
            language: Language::default(),
            points: subtasks.collect(),
            time_limit: Duration::try_from_secs_f64(seconds.unwrap_or(problem.seconds as f64))
                .map_err(|_| bad("domjudge-problem.ini: timelimit is not a number of seconds"))?,
            problem,
            tests,
            small: OnceLock::new(),
        })
    }

    /// The package's, for each run.
    pub fn time_limit(&self) -> Duration {
        self.time_limit
    }

    /// How many there are.
    pub fn tests(&self) -> usize {
        self.tests.len()
    }

    pub(super) fn name(&self) -> String {
        statement::name(self.problem.format, &self.language)
    }

    /// Of a program that could not be built.
    pub fn not_compiled(&self, name: String, complaint: String) -> Marks {
        Marks {
            program: name,
            verdict: Verdict::NotCompiled,
            passed: 0,
            tests: self.tests.len(),
            untried: None,
            score: (!self.points.is_empty()).then_some(0.0),
            test: None,
            reason: Some(complaint),
            example: None,
            failure: None,
        }
    }

    /// Runs the tests, calling `tick` after each, and then looks for a small example of the first failure.
    pub fn mark(&self, name: String, program: &mut dyn Program, tick: &dyn Fn()) -> Result<Marks, Error> {
        let mut marks =
            Marks { verdict: Verdict::Right, reason: None, ..self.not_compiled(name, String::new()) };
        let (mut lost, mut timeouts) = (BTreeSet::new(), 0);
        for Test { name, input, cases } in &self.tests {
            let subtask = name.rsplit_once('/').map_or("", |(folder, _)| folder);
            if timeouts >= MOST_TIMEOUTS && !self.runs_all_tests {
                *marks.untried.get_or_insert(0) += 1;
                lost.insert(subtask);
            } else if let Some(failure) = Failure::on(program, cases, input, None)? {
                timeouts = if failure.verdict() == Verdict::Slow { timeouts + 1 } else { 0 };
                lost.insert(subtask);
                if marks.failure.is_none() {
                    (marks.verdict, marks.test) = (failure.verdict(), Some(name.clone()));
                    marks.reason = Some(failure.reason(&self.language));
                    marks.failure = Some(failure);
                }
            } else {
                (marks.passed, timeouts) = (marks.passed + 1, 0);
            }
            tick();
        }
        let earned = self.points.iter().filter(|(subtask, _)| !lost.contains(subtask.as_str()));
        marks.score = marks.score.map(|none| earned.fold(none, |sum, (_, points)| sum + points));

        if let Some(failure) = marks.failure.take_if(|failure| failure.verdict() != Verdict::Slow) {
            let small = self.small.get_or_init(|| SmallBoards::of(&self.problem));
            let failure = Shrinker::new(program, failure, self.patience).smallest(small)?;
            (marks.example, marks.failure) = (Some(failure.example(&self.language)?), Some(failure));
        }
        Ok(marks)
    }
}

/// From a line such as `key: 5` or `key = '5'`.
fn number(text: &str, key: &str) -> Option<f64> {
    let value = text.lines().find_map(|line| line.trim().strip_prefix(key))?;
    value.split('#').next()?.trim_matches([' ', ':', '=', '\'', '"']).parse().ok()
}
