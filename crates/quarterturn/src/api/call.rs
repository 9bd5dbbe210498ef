//! The commands as functions, for Python and JavaScript: JSON in, and a JSON list out.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::options::{Limits, Reading};
use super::problem::{Problem, Reply};
use crate::format::{Entry, Format, ReadError, Report, Writer, complaint, counted};
use crate::{Budget, Order, Scorer, Solving, Workers};
use quarterturn_design::instructions::prompt;

/// One call of a function.
///
/// ```
/// use quarterturn::{Budget, api::Call};
///
/// let call = Call::parse(r#"{"call": "solve", "puzzles": ["4 1\n2113"], "options": {"time_limit": 5}}"#)?;
/// assert!(call.run(Budget::default(), &())?.contains(r#""moves":"RR""#));
/// # Ok::<(), quarterturn::api::Problem>(())
/// ```
#[derive(Deserialize)]
pub struct Call<'a> {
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

#[derive(Deserialize)]
struct WithReading<T> {
    #[serde(flatten)]
    reading: Reading,
    #[serde(flatten)]
    own: T,
}

impl<'a> Call<'a> {
    /// Reads a request: `call`, `puzzles`, `answers`, `options` and `many`.
    pub fn parse(request: &'a str) -> Result<Self, Problem> {
        let call: Self = serde_json::from_str(request).map_err(|error| complaint(&error))?;
        let options =
            call.options.into_iter().filter(|(_, value)| !value.is_null()).map(as_declared).collect();
        Ok(Self { options, ..call })
    }

    /// Runs `solve`, `analyze`, `check`, `generate` or `convert`. The options set the budget's limits.
    pub fn run(&self, budget: Budget, workers: &impl Workers) -> Result<String, Problem> {
        let results = match self.call {
            "solve" => {
                let (entries, solving, budget) = self.prepare::<Solving>(budget, workers)?;
                each(&entries, &budget, workers, |entry, budget| {
                    let answer = solving.answer(entry, budget)?;
                    Ok(serde_json::to_string(
                        &Report::of_answer(entry.puzzle.kind(), &answer).named(entry.name.as_deref()),
                    )?)
                })?
            }
            "analyze" => {
                let (entries, NoMore {}, budget) = self.prepare(budget, workers)?;
                each(&entries, &budget, workers, |Entry { puzzle, name, .. }, budget| {
                    Ok(serde_json::to_string(
                        &Report::of_analysis(&puzzle.analyze(budget)).named(name.as_deref()),
                    )?)
                })?
            }
            "check" => {
                let (entries, scorer, budget) = self.prepare::<Scorer>(budget, workers)?;
                if entries.len() != self.answers.len() {
                    let (puzzles, answers) =
                        (counted(entries.len(), "puzzle"), counted(self.answers.len(), "answer"));
                    return Err(
                        format!("there are {puzzles} and {answers}: expected one answer for each").into()
                    );
                }
                let pairs = Vec::from_iter(entries.iter().zip(&self.answers));
                each(&pairs, &budget, workers, |(entry, answer), budget| {
                    Ok(serde_json::to_string(&scorer.score(entry, answer, budget))?)
                })?
            }
            "convert" => {
                let (entries, Converting { to }, _) = self.prepare(budget, workers)?;
                let mut writer = Writer::new(Vec::new(), to);
                entries.iter().try_for_each(|entry| writer.write_entry(entry))?;
                vec![serde_json::to_string(&String::from_utf8(writer.finish()?)?)?]
            }
            "prompt" => {
                let (entries, NoMore {}, budget) = self.prepare(budget, workers)?;
                each(&entries, &budget, workers, |entry, _| Ok(serde_json::to_string(&prompt(entry)?)?))?
            }
            "generate" => {
                let ((order, limits), mut levels) = (self.options::<Order>()?, Vec::new());
                order.fill(Format::Json, &limits.on(budget), workers, |entry| -> Reply<()> {
                    levels.extend(entry.map(|entry| serde_json::to_string(&entry.level_file())).transpose()?);
                    Ok(())
                })?;
                levels
            }
            other => return Err(format!("there is no function {other:?}").into()),
        };
        Ok(format!("[{}]", results.join(",")))
    }

    /// The puzzles, the function's own options, and the budget with its limits.
    pub fn prepare<T: DeserializeOwned>(
        &self,
        budget: Budget,
        workers: &impl Workers,
    ) -> Result<(Vec<Entry>, T, Budget), Problem> {
        let (WithReading { reading, own }, limits) = self.options()?;
        let numbered = Vec::from_iter(self.puzzles.iter().zip(1..));
        let entries = each(&numbered, &budget, workers, |(puzzle, number), _| {
            let place = if numbered.len() > 1 { format!("puzzle {number}: ") } else { String::new() };
            entries_of(puzzle, &reading).map_err(|why| (place + &why).into())
        })?;
        let entries = Vec::from_iter(entries.into_iter().flatten());
        if !self.many && entries.len() != 1 {
            return Err(format!(
                "there are {} puzzles: expected one, or the option `level` to pick one",
                entries.len()
            )
            .into());
        }
        Ok((entries, own, limits.on(budget)))
    }

    fn options<T: DeserializeOwned>(&self) -> Reply<(T, Limits)> {
        #[derive(Deserialize)]
        struct All<T> {
            #[serde(flatten)]
            own: T,
            #[serde(flatten)]
            limits: Limits,
        }
        let read = |options: &Map<String, Value>| serde_json::from_value::<All<T>>(options.clone().into());
        let All { own, limits } = read(&self.options).map_err(|error| {
            // Serde does not say which key is at fault: it is the one without which the complaint changes.
            let without = |key: &String| {
                self.options
                    .iter()
                    .filter(|(other, _)| *other != key)
                    .map(|(k, v)| (k.clone(), v.clone()))
                    .collect()
            };
            let is_at_fault = |key: &&String| {
                read(&without(key)).err().is_none_or(|other| other.to_string() != error.to_string())
            };
            match self.options.keys().find(is_at_fault).filter(|_| !error.to_string().starts_with("missing"))
            {
                Some(key) => format!("invalid value for `{key}`: {error}"),
                None => error.to_string(),
            }
        })?;
        // An option is known if a value that fits no option is refused.
        let is_known = |key: &&String| {
            let mut options = self.options.clone();
            options.insert(key.to_string(), Map::new().into());
            read(&options).is_err()
        };
        match self.options.keys().find(|key| !is_known(key)) {
            Some(key) => Err(format!("{} has no option `{key}`", self.call).into()),
            None => Ok((own, limits)),
        }
    }
}

/// `timeLimit` and `time-limit` are `time_limit`; Python's `with_` is `with`, and may be a text with commas.
fn as_declared((key, value): (String, Value)) -> (String, Value) {
    let spelled = |symbol: char| match symbol {
        'A'..='Z' => format!("_{}", symbol.to_ascii_lowercase()),
        '-' => "_".into(),
        _ => symbol.into(),
    };
    let key: String = key.trim_end_matches('_').chars().map(spelled).collect();
    match value {
        Value::String(words) if key == "with" => (key, words.split(',').map(str::trim).collect()),
        value => (key, value),
    }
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
