//! What describes a problem: its sources, its boards, and the mistakes that its tests must catch.

use quarterturn::format::{self, Brackets, Entry, Format, Reader, WriteError, Writer};
use quarterturn::grid::{Pos, Size};
use quarterturn::{Answer, Budget, Options, Outcome, Puzzle, Seed, Solution, Solving};
use rand::RngExt;

pub(super) type Random = rand_chacha::ChaCha8Rng;
/// A random board, or `None` if this try made none worth having.
pub(super) type Draft = fn(Size, &mut Random) -> Option<Puzzle>;

/// The generators need room. On fewer cells than this, a draft is drawn at random.
pub(super) const FEWEST_GENERATED: usize = 25;

pub(super) struct Problem {
    pub format: Format,
    /// The contest problem whose rules and format it has.
    pub origin: &'static str,
    /// C++ that defines `validate`.
    pub validity: &'static str,
    pub grading: Grading,
    /// In C++ and in Python.
    pub solutions: [&'static str; 2],
    pub sample: Size,
    /// No board is wider or higher.
    pub limit: Size,
    /// Of all the boards of a test.
    pub most_cells: usize,
    /// The board of a large test.
    pub largest: Size,
    /// For DOMjudge and `qturn grade`. Kattis works one out from the accepted solutions.
    pub seconds: usize,
    /// The boards of an ordinary test that is not large.
    pub boards: usize,
    pub draft: Draft,
    pub extremes: Vec<Extreme>,
    pub mistakes: Vec<Mistake>,
}

pub(super) enum Grading {
    /// Answers can differ. The C++ defines `cost`.
    Replayed(&'static str),
    /// Each board has one right word. The C++ defines `isAnswer`.
    Compared(&'static str),
}

/// A test at the edge of the statement's limits.
pub(super) struct Extreme {
    pub name: &'static str,
    pub size: Size,
    /// For each of its boards.
    pub is_solvable: Vec<bool>,
}

impl Extreme {
    pub fn new(name: &'static str, [width, height]: [usize; 2], is_solvable: bool) -> Self {
        Self { name, size: Size::new(width, height), is_solvable: vec![is_solvable] }
    }

    pub fn most_boards(count: usize, size: Size) -> Self {
        Self { name: "most-boards", size, is_solvable: (0..count).map(|number| number % 3 != 1).collect() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    WrongAnswer,
    RunTimeError,
    TimeLimitExceeded,
}

/// A wrong program, and how to tell a board on which it fails.
pub(super) struct Mistake {
    pub name: &'static str,
    /// Ends the sentence "This program ...".
    pub fault: &'static str,
    pub verdict: Verdict,
    /// Whether it takes a board of the largest size to expose it.
    pub is_of_scale: bool,
    /// Whether it is left out of a package that has too few tests for it.
    pub is_optional: bool,
    /// The program, if not the accepted C++, and its extension.
    pub base: Option<(&'static str, &'static str)>,
    /// Each text of the program that is replaced, and by what.
    pub changes: Vec<(&'static str, String)>,
    /// It may miss such a board, but must not take another for one.
    pub is_exposed_by: Box<dyn Fn(&Case) -> bool + Send + Sync>,
    /// Where the problem's own drafts would not do.
    pub draft: Option<Draft>,
}

impl Mistake {
    pub fn new(
        name: &'static str,
        fault: &'static str,
        changes: &[(&'static str, &str)],
        is_exposed_by: impl Fn(&Case) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self {
            name,
            fault,
            verdict: Verdict::WrongAnswer,
            is_of_scale: false,
            is_optional: false,
            base: None,
            changes: changes.iter().map(|&(old, new)| (old, new.into())).collect(),
            is_exposed_by: Box::new(is_exposed_by),
            draft: None,
        }
    }

    pub fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    pub fn drafted(self, draft: Draft) -> Self {
        Self { draft: Some(draft), ..self }
    }

    pub fn on(self, cpp: &'static str) -> Self {
        Self { base: Some((cpp, "cpp")), ..self }
    }

    pub fn at_scale(self, verdict: Verdict, draft: Draft) -> Self {
        Self { verdict, is_of_scale: true, draft: Some(draft), ..self }
    }
}

/// A board with its proved answer.
#[derive(Clone)]
pub(super) struct Case {
    pub entry: Entry,
    pub answer: Answer,
}

impl Case {
    pub fn solved(puzzle: Puzzle, format: Format) -> Option<Self> {
        let entry = Entry::new(puzzle, format);
        let answer = Solving::default().answer(&entry, &untimed()).ok()?;
        let is_decided = !matches!(*answer.stated(&entry), Outcome::Undecided(_));
        is_decided.then_some(Self { entry, answer })
    }

    pub fn size(&self) -> Size {
        self.entry.puzzle.size()
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.answer.outcome.as_ref().solved()
    }

    pub fn is_solvable(&self) -> bool {
        self.solution().is_some()
    }

    pub fn is_unsolvable(&self) -> bool {
        !self.is_solvable()
    }
}

/// The text of a test.
pub(super) fn input(cases: &[Case]) -> Result<String, WriteError> {
    let mut writer = Writer::new(Vec::new(), cases.first().map_or(Format::Json, |case| case.entry.format));
    cases.iter().try_for_each(|case| writer.write(&case.entry.puzzle, None))?;
    Ok(String::from_utf8_lossy(&writer.finish()?).into())
}

/// A right output for a test.
pub(super) fn answer(cases: &[Case]) -> Result<String, WriteError> {
    let mut answer = Vec::new();
    cases.iter().try_for_each(|case| case.answer.write(&mut answer, &case.entry, Brackets::default()))?;
    Ok(String::from_utf8_lossy(&answer).into())
}

/// The boards of a test's text.
pub(super) fn cases(input: &[u8], format: Format) -> Result<Vec<Case>, String> {
    let solved = |entry: Result<Entry, format::ReadError>| {
        let entry = entry.map_err(|error| error.to_string())?;
        Case::solved(entry.puzzle, format).ok_or_else(|| "it could not be solved".to_owned())
    };
    Reader::new(input).with_format(format).map(solved).collect()
}

pub(super) fn fits(size: Size, limit: Size) -> bool {
    size.width <= limit.width && size.height <= limit.height
}

pub(super) fn within(size: Size, limit: Size) -> Size {
    Size::new(size.width.min(limit.width), size.height.min(limit.height))
}

/// A clock would make the package depend on the machine.
pub(super) fn untimed() -> Budget {
    Budget::unlimited()
}

/// One of the generator's own puzzles, which half the time has no solution.
pub(super) fn generated(mut options: Options, random: &mut Random) -> Option<Puzzle> {
    options.promises.unsolvable = random.random();
    options.generate(Seed::new(random.random(), 0), &untimed()).ok()
}

/// The same on every machine, which a range of `usize` is not promised to be.
pub(super) fn below(bound: usize, random: &mut Random) -> usize {
    random.random_range(0..bound as u32) as usize
}

pub(super) fn chance(percent: usize, random: &mut Random) -> bool {
    below(100, random) < percent
}

pub(super) fn index(size: Size, at: Pos) -> usize {
    at.row * size.width + at.col
}
