//! A pack at a glance: a row for each level.

use std::io::{self, Write};
use std::sync::Arc;

use quarterturn::format::{Entry, Pack, printable};
use quarterturn::roll::{Role, Tile};
use quarterturn::{Analysis, Outcome, Puzzle};

use crate::exit::counted;

const HEADS: [&str; 8] = ["level", "size", "best", "par", "rating", "grade", "holds", "name"];
/// The columns before this one are numbers.
const FIRST_WORDS: usize = 5;

#[derive(Default)]
pub(super) struct Tables(Vec<(Arc<Pack>, Vec<[String; 8]>)>);

impl Tables {
    pub fn add(&mut self, entry: &Entry, analysis: &Analysis) {
        let Some(pack) = &entry.pack else { return };
        if self.0.last().is_none_or(|(last, _)| !Arc::ptr_eq(last, pack)) {
            self.0.push((Arc::clone(pack), Vec::new()));
        }
        let Some((_, rows)) = self.0.last_mut() else { return };
        let grade = match analysis.outcome() {
            Outcome::Solved(_) => shown(analysis.difficulty()),
            outcome => outcome.status().into(),
        };
        rows.push([
            (rows.len() + 1).to_string(),
            entry.puzzle.size().to_string(),
            shown(analysis.best(&entry.puzzle)),
            shown(entry.par()),
            shown(analysis.rating()),
            grade,
            holdings(&entry.puzzle, analysis),
            entry.name.as_deref().map(printable).unwrap_or_default(),
        ]);
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        for (pack, rows) in &self.0 {
            writeln!(
                out,
                "\n{}: {}",
                printable(pack.name().unwrap_or("The pack")),
                counted(rows.len(), "level")
            )?;
            let heads = HEADS.map(String::from);
            let all = [&heads].into_iter().chain(rows);
            // Only the last column, which needs no padding, can hold more than ASCII.
            let widths = [0, 1, 2, 3, 4, 5, 6, 7]
                .map(|column| all.clone().map(|row| row[column].len()).max().unwrap_or(0));
            for row in all {
                let cells = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
                    if column < FIRST_WORDS {
                        format!("  {cell:>width$}")
                    } else {
                        format!("  {cell:<width$}")
                    }
                });
                writeln!(out, "{}", String::from_iter(cells).trim_end())?;
            }
        }
        Ok(())
    }
}

fn shown(value: Option<impl ToString>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

/// In the words of `generate --with`.
fn holdings(puzzle: &Puzzle, analysis: &Analysis) -> String {
    let (Puzzle::Roll(level), Analysis::Roll(analysis)) = (puzzle, analysis) else {
        return puzzle.kind().to_string();
    };
    let has = |wanted| level.devices().any(|(_, tile)| tile == wanted);
    let things = [
        ("fragile", level.has_fragile_tiles()),
        ("soft", has(Tile::SoftSwitch)),
        ("heavy", has(Tile::HeavySwitch)),
        ("close", level.switches().iter().any(|switch| !switch.close.is_empty())),
        ("traps", analysis.mechanisms.iter().flatten().any(|mechanism| mechanism.role == Role::Trap)),
        ("splits", has(Tile::Splitter)),
        ("crumbling", has(Tile::Crumbling)),
        ("cracked", has(Tile::Cracked)),
        ("posts", has(Tile::Post)),
        ("gems", !level.gems().is_empty()),
        ("teleporters", has(Tile::Teleporter)),
        ("die", level.die().is_some()),
        ("own", has(Tile::Own)),
    ];
    let held = Vec::from_iter(things.into_iter().filter_map(|(word, is_held)| is_held.then_some(word)));
    shown((!held.is_empty()).then(|| held.join(",")))
}
