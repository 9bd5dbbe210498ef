//! The table that ends the marking of a file of tasks.

use std::collections::BTreeMap;
use std::io::{self, Write};

use quarterturn::format::Entry;
use quarterturn::{Difficulty, Mark, Score};

const MARKS: [(Mark, &str); 5] = [
    (Mark::Right, "right"),
    (Mark::Longer, "longer"),
    (Mark::Wrong, "wrong"),
    (Mark::Unreadable, "unreadable"),
    (Mark::Undecided, "undecided"),
];

/// By kind and grade.
#[derive(Default)]
pub(super) struct Tally(BTreeMap<(String, Option<Difficulty>), Vec<Scored>>);

type Scored = (Mark, Option<f64>);

impl Tally {
    /// A puzzle that is no task is not counted.
    pub fn add(&mut self, entry: &Entry, score: &Score) {
        if let Some(grade) = entry.task {
            self.0
                .entry((entry.puzzle.kind().to_string(), grade))
                .or_default()
                .push((score.verdict, score.score));
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let heads = String::from_iter(MARKS.map(|(_, head)| format!("  {head}")));
        writeln!(out, "\n{:8}{:7}{:>6}{heads}  score", "kind", "grade", "tasks")?;
        let all = Vec::from_iter(self.0.values().flatten().copied());
        let rows = self.0.iter().map(|((kind, grade), scores)| {
            (kind.as_str(), grade.map_or("-".into(), |grade| grade.to_string()), scores)
        });
        for (kind, grade, scores) in rows.chain([("all", String::new(), &all)]) {
            let count = |(mark, head): (Mark, &str)| {
                format!("  {:>1$}", scores.iter().filter(|(verdict, _)| *verdict == mark).count(), head.len())
            };
            let decided = Vec::from_iter(scores.iter().filter_map(|&(_, score)| score));
            let mean = match decided.len() {
                0 => "-".into(),
                count => format!("{:.3}", decided.iter().sum::<f64>() / count as f64),
            };
            writeln!(
                out,
                "{kind:8}{grade:7}{:>6}{}  {mean:>5}",
                scores.len(),
                String::from_iter(MARKS.map(count))
            )?;
        }
        Ok(())
    }
}
