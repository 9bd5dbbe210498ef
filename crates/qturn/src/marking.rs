//! The marking of a file of answers, which `qturn check` and `qturn judge` share.

use std::borrow::Borrow;

use quarterturn::format::{AnswerReader, Entry};
use quarterturn::{Budget, Claim, Limit, Verdict};

use crate::exit::{Failure, advice, counted};
use crate::input::Input;

/// The verdict on a whole file of answers.
pub(crate) enum FileVerdict {
    Right(String),
    Wrong(String),
    /// There are too few answers, or too many.
    Miscounted(String),
    Unreadable(Failure),
    Undecided(String),
}

pub(crate) struct Marker<'a> {
    pub(crate) puzzles: &'a Input,
    pub(crate) budget: Budget,
}

impl Marker<'_> {
    /// Stops at the first wrong answer. Fails only if a puzzle cannot be read. `verify` is given each puzzle's
    /// number, counted from 0.
    pub(crate) fn mark(
        &self,
        entries: impl Iterator<Item = Result<impl Borrow<Entry>, Failure>>,
        file: &Input,
        mut answers: AnswerReader<'_>,
        verify: impl Fn(usize, &Entry, &Claim, &Budget) -> Verdict,
    ) -> Result<FileVerdict, Failure> {
        let (mut entries, mut count) = (entries.peekable(), 0);
        let mut undecided: Option<(String, Limit)> = None;
        while let Some(entry) = entries.next().transpose()? {
            let (entry, mut budget) = (entry.borrow(), self.budget.clone());
            let (label, is_last) = (self.puzzles.label(entry), entries.peek().is_none());
            count += 1;
            let claim = match answers.read_within(entry, is_last, &mut budget) {
                Ok(Some(claim)) => claim,
                Ok(None) => {
                    return Ok(FileVerdict::Miscounted(format!("{} has no answer to {label}", file.name())));
                }
                Err(error) => {
                    let undecided = error
                        .cut_short()
                        .map(|limit| FileVerdict::Undecided(format!("{label}: {}", advice(limit))));
                    return Ok(undecided.unwrap_or_else(|| FileVerdict::Unreadable(file.failure(&error))));
                }
            };
            match verify(count - 1, entry, &claim, &budget) {
                Verdict::Right => {}
                Verdict::Undecided(limit) => undecided = undecided.or(Some((label, limit))),
                Verdict::Wrong(mistake) if is_last && count == 1 => {
                    return Ok(FileVerdict::Wrong(mistake.to_string()));
                }
                Verdict::Wrong(mistake) => {
                    let place = format!("{}:{}", file.name(), answers.line());
                    return Ok(FileVerdict::Wrong(format!(
                        "{place}, the answer to puzzle {count} ({label}): {mistake}"
                    )));
                }
            }
        }
        Ok(match (answers.surplus(), undecided) {
            (Err(error), _) => FileVerdict::Unreadable(file.failure(&error)),
            (Ok(Some(line)), _) => FileVerdict::Miscounted(format!(
                "{}:{line}: there is more after {}",
                file.name(),
                counted(count, "answer")
            )),
            (_, Some((label, limit))) => FileVerdict::Undecided(format!("{label}: {}", advice(limit))),
            _ if count == 1 => FileVerdict::Right("right".into()),
            _ => FileVerdict::Right(format!("right: all {count} answers")),
        })
    }
}
