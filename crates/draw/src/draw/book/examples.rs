//! A small puzzle of each family, worked by the real rules.

use crate::draw::pencil::{self, Drawing, Purpose};
use crate::format::{Entry, Format};
use crate::language::Language;
use crate::net::Rule;
use crate::play::Game;
use crate::roll::{Level, Move, Position};
use crate::{Budget, Puzzle, message};

/// Pictures from left to right, each with its caption.
pub(super) type Strip = Vec<(Drawing, String)>;

pub(super) fn of(entry: &Entry, language: &Language) -> Option<Strip> {
    match &entry.puzzle {
        Puzzle::Roll(_) => roll(entry.format, language),
        Puzzle::Plumber(_) => solved(r#"{"kind": "plumber", "rows": ["|L.", "-7|"]}"#, "plumber", language),
        Puzzle::Net(board) => solved(
            match board.rule() {
                Rule::Connected => r#"{"kind": "net", "rule": "connected", "rows": ["JE>", "7TF", "..<"]}"#,
                Rule::Closed => r#"{"kind": "net", "rule": "closed", "rows": ["JL>", "7F<"]}"#,
                _ => "3x3:c38a7e821",
            },
            "net",
            language,
        ),
    }
}

fn roll(format: Format, language: &Language) -> Option<Strip> {
    let level = Level::from_rows(["S##.", ".##G"]).ok()?;
    let mut position = Position::start(&level);
    let start = pencil::drawing(&level.clone().into(), None, Purpose::Book, language).ok()?;
    let mut strip = vec![(start, language.text("example-roll-0"))];
    for letter in ['R', 'D', 'R'] {
        let (step, id) = (Move::from_letter(letter)?, format!("example-roll-{}", strip.len()));
        position.play(step).ok()?;
        let caption = message!(language, id, letter = format.letter(step).to_string());
        strip.push((pencil::moment(&Game::Roll(position.clone()), language), caption));
    }
    Some(strip)
}

fn solved(text: &str, kind: &str, language: &Language) -> Option<Strip> {
    let puzzle: Puzzle = text.parse().ok()?;
    let solution = puzzle.solve(&Budget::unlimited()).solved()?;
    let panel = |(index, solution)| {
        let drawing = pencil::drawing(&puzzle, solution, Purpose::Book, language).ok()?;
        Some((drawing, language.text(&format!("example-{kind}-{index}"))))
    };
    [None, Some(&solution)].into_iter().enumerate().map(panel).collect()
}
