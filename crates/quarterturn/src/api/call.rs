//! The commands as functions, for Python and JavaScript: JSON in, and a JSON list out.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Map, Value, to_string};

use super::keywords::Keywords;
use super::options::{Limits, Reading};
use super::problem::{Problem, Reply};
use crate::format::{Entry, Format, ReadError, Report, Writer, complaint, counted};
use crate::{Analyzing, Budget, Options, Refining, Scorer, Solving, Workers};
use quarterturn_design::instructions;

/// A request for a function, as [`respond`](super::respond) takes it. A host reads one to add a function of its own.
#[derive(Deserialize)]
pub struct Call<'a> {
    #[serde(skip)]
    pub(super) request: &'a str,
    call: &'a str,
    /// Each is a text, or a level or a pack as an object.
    #[serde(default, borrow)]
    puzzles: Vec<&'a RawValue>,
    #[serde(default)]
    answers: Vec<String>,
    #[serde(default)]
    options: Map<String, Value>,
    /// Whether there may be more than one puzzle.
    #[serde(default)]
    many: bool,
}

#[derive(Deserialize)]
struct NoMore {}

#[derive(Deserialize)]
struct Converting {
    to: Format,
}

impl<'a> Call<'a> {
    /// Reads a request: `call`, `puzzles`, `answers`, `options` and `many`.
    pub fn parse(request: &'a str) -> Result<Self, Problem> {
        Ok(Self { request, ..serde_json::from_str(request).map_err(|error| complaint(&error))? })
    }

    /// The puzzles, the function's own options, and the budget with its limits.
    pub fn prepare<T: DeserializeOwned>(
        &self,
        budget: Budget,
        workers: &impl Workers,
    ) -> Result<(Vec<Entry>, T, Budget), Problem> {
        let mut keywords = Keywords::new(self.options.clone());
        let (reading, limits) = (keywords.take::<Reading>()?, keywords.take::<Limits>()?);
        let own = keywords.take_rest(self.call)?;
        let numbered = Vec::from_iter(self.puzzles.iter().zip(1..));
        let entries = each(&numbered, &budget, workers, |(puzzle, number), _| {
            let place = if numbered.len() > 1 { format!("puzzle {number}: ") } else { String::new() };
            entries_of(puzzle, &reading).map_err(|why| (place + &why).into())
        })?;
        let entries = Vec::from_iter(entries.into_iter().flatten());
        if !self.many && entries.len() != 1 {
            let count = entries.len();
            return Err(format!(
                "there are {count} puzzles: expected one, or the option `level` to pick one"
            )
            .into());
        }
        Ok((entries, own, limits.on(budget)))
    }
}

/// Each result as JSON.
type Results = Reply<Vec<String>>;

pub(super) fn solve(call: &Call<'_>, budget: Budget, workers: &impl Workers) -> Results {
    let (entries, solving, budget) = call.prepare::<Solving>(budget, workers)?;
    each(&entries, &budget, workers, |entry, budget| {
        let answer = solving.answer(entry, budget)?;
        Ok(to_string(&Report::of_answer(entry.puzzle.kind(), &answer).named(entry.name.as_deref()))?)
    })
}

pub(super) fn analyze(call: &Call<'_>, budget: Budget, workers: &impl Workers) -> Results {
    let (entries, analyzing, budget) = call.prepare::<Analyzing>(budget, workers)?;
    each(&entries, &budget, workers, |Entry { puzzle, name, .. }, budget| {
        Ok(to_string(&Report::of_analysis(&analyzing.analyze(puzzle, budget)).named(name.as_deref()))?)
    })
}

pub(super) fn check(call: &Call<'_>, budget: Budget, workers: &impl Workers) -> Results {
    let (entries, scorer, budget) = call.prepare::<Scorer>(budget, workers)?;
    if entries.len() != call.answers.len() {
        let (puzzles, answers) = (counted(entries.len(), "puzzle"), counted(call.answers.len(), "answer"));
        return Err(format!("there are {puzzles} and {answers}: expected one answer for each").into());
    }
    let pairs = Vec::from_iter(entries.iter().zip(&call.answers));
    each(&pairs, &budget, workers, |(entry, answer), budget| {
        Ok(to_string(&scorer.score(entry, answer, budget))?)
    })
}

pub(super) fn convert(call: &Call<'_>, budget: Budget, workers: &impl Workers) -> Results {
    let (entries, Converting { to }, _) = call.prepare(budget, workers)?;
    let mut writer = Writer::new(Vec::new(), to);
    entries.iter().try_for_each(|entry| writer.write_entry(entry))?;
    Ok(vec![to_string(&String::from_utf8(writer.finish()?)?)?])
}

pub(super) fn prompt(call: &Call<'_>, budget: Budget, workers: &impl Workers) -> Results {
    let (entries, NoMore {}, budget) = call.prepare(budget, workers)?;
    each(&entries, &budget, workers, |entry, _| Ok(to_string(&instructions::prompt(entry)?)?))
}

/// The call's puzzles are those to exclude.
pub(super) fn generate(call: &Call<'_>, budget: Budget, workers: &impl Workers) -> Results {
    let (mut keywords, mut levels) = (Keywords::new(call.options.clone()), Vec::new());
    let budget = keywords.take::<Limits>()?.on(budget);
    let mut options = keywords.take_rest::<Options>(call.call)?;
    for puzzles in &call.puzzles {
        entries_of(puzzles, &Reading::default())?.iter().for_each(|entry| options.exclude(&entry.puzzle));
    }
    options.fill(Format::Json, &budget, workers, |entry| -> Reply<()> {
        levels.extend(entry.map(|entry| to_string(&entry.level_file())).transpose()?);
        Ok(())
    })?;
    Ok(levels)
}

pub(super) fn refine(call: &Call<'_>, budget: Budget, workers: &impl Workers) -> Results {
    let (entries, rest, budget) = call.prepare(budget, workers)?;
    let mut keywords = Keywords(rest);
    let (refining, promises) = (keywords.take::<Refining>()?, keywords.take_rest(call.call)?);
    let mut levels = Vec::new();
    for entry in &entries {
        for refined in refining.refine(&entry.puzzle, &promises, &budget)? {
            levels.push(to_string(&refined.in_place_of(entry).level_file())?);
        }
    }
    Ok(levels)
}

fn entries_of(puzzle: &RawValue, reading: &Reading) -> Result<Vec<Entry>, String> {
    let read = |text: &str| -> Result<Vec<Entry>, ReadError> {
        let mut reader = reading.reader(text.as_bytes());
        reading.picked(&mut reader)?.map_or_else(|| reader.collect(), |entry| Ok(vec![entry]))
    };
    match puzzle.get().as_bytes() {
        [b'"', ..] => read(&serde_json::from_str::<String>(puzzle.get()).map_err(|error| complaint(&error))?)
            .map_err(|error| {
                let excerpt = error.place().and_then(|place| place.excerpt());
                format!("{error}{}", excerpt.map(|excerpt| format!("\n{excerpt}")).unwrap_or_default())
            }),
        // A place in the JSON would mean nothing to the caller.
        [b'{', ..] => read(puzzle.get()).map_err(|error| error.message().into()),
        _ => Err("expected a puzzle: a text, or a level file's keys".into()),
    }
}

/// Handing a job to another core takes longer than checking a small answer, so a long list goes in runs.
fn each<Job: Sync, Done: Send>(
    jobs: &[Job],
    budget: &Budget,
    workers: &impl Workers,
    work: impl Fn(&Job, &Budget) -> Reply<Done> + Sync,
) -> Reply<Vec<Done>> {
    let mut results = Vec::with_capacity(jobs.len());
    let run =
        |jobs: &&[Job], budget: &Budget| jobs.iter().map(|job| work(job, budget)).collect::<Reply<Vec<_>>>();
    workers.for_each(jobs.chunks((jobs.len() / 64).clamp(1, 128)), budget, run, |_, done| {
        done.map(|done| results.extend(done))
    })?;
    Ok(results)
}
