//! Finding the conclusion of a reply in prose, such as a language model's.
//!
//! `markup` makes the reply plain text, `candidates` finds all in it that is shaped like an answer, and `wording`
//! says what the prose makes of each. Nothing here asks whether a candidate is right: a reply gets one try.

mod candidates;
mod markup;
mod tokens;
mod wording;

use candidates::{Candidate, Scanner};
use wording::{Remark, Weight};

use super::read::read_whole;
use crate::format::{Entry, ReadError};
use crate::{Budget, Claim};

/// The text that was taken for the answer, and what it says.
pub(crate) type Taken = (String, Result<Claim, ReadError>);

/// Takes the last `<answer>`; else the last thing that the reply calls its answer, boxes or concludes; else the last
/// that it shows. What it withdraws is not taken.
pub(crate) fn extract(reply: &str, entry: &Entry, budget: &mut Budget) -> Result<Taken, ReadError> {
    *budget = budget.started();
    let Some(inside) = markup::tagged(reply) else {
        let found = conclusion(markup::after_thinking(reply), entry, budget)?;
        return found.ok_or_else(|| ReadError::new("no answer was found in the text, or it was withdrawn"));
    };
    let found = conclusion(inside, entry, budget)?;
    Ok(found.unwrap_or_else(|| (inside.trim().into(), read_whole(inside, entry, budget))))
}

fn conclusion(reply: &str, entry: &Entry, budget: &mut Budget) -> Result<Option<Taken>, ReadError> {
    if let Some(claim) = candidates::entire(reply, entry, budget)? {
        return Ok(Some((trimmed(reply), Ok(claim))));
    }
    let (candidates, ending) = Scanner::new(entry, budget).scan(reply)?;
    let (mut choice, mut after) = (Choice::default(), &ending[..]);
    for candidate in candidates.iter().rev().map(Some).chain([None]) {
        for sentence in wording::sentences(after).into_iter().rev() {
            budget.start().check()?;
            let follows_candidate = candidate.is_some() && sentence.as_ptr() == after.as_ptr();
            choice.heed(wording::remark(sentence, follows_candidate));
            if choice.is_final {
                return Ok(choice.taken());
            }
        }
        if let Some(candidate) = candidate {
            choice.consider(candidate, after, || read_whole(&candidate.text, entry, budget))?;
            after = &candidate.before;
        }
        if choice.is_final {
            break;
        }
    }
    Ok(choice.taken())
}

/// The spaces that begin a drawing are holes.
fn trimmed(text: &str) -> String {
    if text.trim().contains('\n') { text.trim_end().trim_start_matches(['\r', '\n']) } else { text.trim() }
        .into()
}

/// The weightiest answer so far, in a reply that is read from its end. Of equals, the later one stays.
#[derive(Default)]
struct Choice<'a> {
    best: Option<(Weight, Taken)>,
    /// Nothing earlier in the reply can change it.
    is_final: bool,
    /// Whether the prose has said that the next candidate works, or that it does not.
    works: Option<bool>,
    rejected: Vec<&'a str>,
}

impl<'a> Choice<'a> {
    fn heed(&mut self, remark: Option<Remark>) {
        match remark {
            Some(Remark::Works(works)) => self.works = self.works.or(Some(works)),
            Some(Remark::ChangesSubject) => self.works = None,
            Some(Remark::Resumes { changes_subject }) => {
                self.is_final = self.weight() >= Weight::Shown;
                self.works = self.works.filter(|_| !changes_subject);
            }
            Some(Remark::GivesUp) => self.is_final = self.works != Some(true),
            Some(Remark::Unsolvable { .. }) if self.works == Some(false) => self.works = None,
            Some(Remark::Unsolvable { words, weight, is_about_puzzle }) => {
                self.offer(weight, (words, Ok(Claim::Unsolvable)));
                self.is_final |= is_about_puzzle;
                self.works = (weight == Weight::Hinted).then_some(false);
            }
            None => {}
        }
    }

    fn consider(
        &mut self,
        candidate: &'a Candidate,
        after: &str,
        read: impl FnOnce() -> Result<Claim, ReadError>,
    ) -> Result<(), ReadError> {
        let weight = wording::weight(&candidate.before, candidate.form, after);
        // A verdict on the check of an answer is one on that answer.
        let works = if weight == Weight::Checked { self.works } else { self.works.take() };
        if works == Some(false) || self.rejected.contains(&&candidate.text[..]) {
            self.rejected.push(&candidate.text);
            self.is_final = weight == Weight::Stated;
            return Ok(());
        }
        let is_endorsed = works == Some(true) && weight != Weight::Checked;
        let weight = if is_endorsed { weight.max(Weight::Shown) } else { weight };
        if weight > self.weight() {
            match read() {
                Err(error) if error.cut_short().is_some() => return Err(error),
                Err(_) if weight < Weight::Stated => {}
                claim => self.offer(weight, (trimmed(&candidate.text), claim)),
            }
        }
        Ok(())
    }

    fn weight(&self) -> Weight {
        self.best.as_ref().map_or(Weight::Mentioned, |(weight, _)| *weight)
    }

    fn offer(&mut self, weight: Weight, taken: Taken) {
        if weight > self.weight() {
            (self.best, self.is_final) = (Some((weight, taken)), weight == Weight::Stated);
        }
    }

    fn taken(self) -> Option<Taken> {
        self.best.map(|(_, taken)| taken)
    }
}
