//! A line of a file of tasks for models.

use serde::Serialize;

use super::prompt;
use crate::format::{Brackets, Entry, Format, LevelFile, write_answer};
use crate::{Budget, Difficulty, Kind, Outcome, Rating};

/// What `generate --to tasks` writes for a puzzle. Every reader of JSON takes it for its `level`.
#[derive(Serialize)]
pub struct Task {
    id: String,
    kind: Kind,
    prompt: String,
    answer: String,
    difficulty: Option<Difficulty>,
    rating: Option<Rating>,
    level: LevelFile,
}

impl Task {
    /// Fails if the puzzle has no prompt, or the budget leaves it undecided.
    pub fn new(id: String, entry: &Entry, budget: &Budget) -> Result<Self, String> {
        let (prompt, analysis, mut answer) = (prompt(entry)?, entry.puzzle.analyze(budget), Vec::new());
        let outcome = analysis.outcome();
        if let Outcome::Undecided(limit) = outcome {
            return Err(format!("{id} has no answer: {limit}"));
        }
        let in_json = Entry::new(entry.puzzle.clone(), Format::Json);
        write_answer(&mut answer, &in_json, &outcome, Brackets::Plain).map_err(|error| error.to_string())?;
        Ok(Self {
            id,
            kind: entry.puzzle.kind(),
            prompt,
            answer: String::from_utf8_lossy(&answer).trim_end_matches('\n').into(),
            difficulty: analysis.difficulty(),
            rating: analysis.rating(),
            level: entry.level_file(),
        })
    }
}
