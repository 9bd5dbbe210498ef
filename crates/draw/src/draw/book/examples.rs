//! A small puzzle of each family, worked by the real rules.

use crate::draw::pencil::{self, Drawing, Purpose};
use crate::format::{Entry, Format};
use crate::net::Rule;
use crate::play::Game;
use crate::roll::{Level, Move, Position};
use crate::{Budget, Puzzle};

/// Pictures from left to right, each with its caption.
pub(super) type Strip = Vec<(Drawing, String)>;

pub(super) fn of(entry: &Entry) -> Option<Strip> {
    match &entry.puzzle {
        Puzzle::Roll(_) => roll(entry.format),
        Puzzle::Plumber(_) => solved(
            r#"{"kind": "plumber", "rows": ["|L.", "-7|"]}"#,
            [
                "The first pipe is straight, so it must lie flat. The tree blocks the way on, so the elbow leads down.",
                "The next elbow turns the water to the right, and out. One pipe is not needed.",
            ],
        ),
        Puzzle::Net(board) => solved(
            match board.rule() {
                Rule::Connected => r#"{"kind": "net", "rule": "connected", "rows": ["JE>", "7TF", "..<"]}"#,
                Rule::Closed => r#"{"kind": "net", "rule": "closed", "rows": ["JL>", "7F<"]}"#,
                _ => "3x3:c38a7e821",
            },
            [
                "No pipe may point off the board. So the elbow in the top left corner can only point right and down.",
                "Its neighbours must meet it, which settles them in turn. Go on until every tile fits.",
            ],
        ),
    }
}

fn roll(format: Format) -> Option<Strip> {
    let level = Level::from_rows(["S##.", ".##G"]).ok()?;
    let mut position = Position::start(&level);
    let start = pencil::drawing(&level.clone().into(), None, Purpose::Book).ok()?;
    let mut strip = vec![(start, "The box stands on one tile.".into())];
    let steps =
        [('R', "it falls over, onto two."), ('D', "it rolls on its side."), ('R', "it stands on the goal.")];
    for (letter, caption) in steps {
        let step = Move::from_letter(letter)?;
        position.play(step).ok()?;
        strip.push((
            pencil::moment(&Game::Roll(position.clone())),
            format!("{}: {caption}", format.letter(step)),
        ));
    }
    Some(strip)
}

fn solved(text: &str, captions: [&'static str; 2]) -> Option<Strip> {
    let puzzle: Puzzle = text.parse().ok()?;
    let solution = puzzle.solve(&Budget::unlimited()).solved()?;
    let drawings =
        [None, Some(&solution)].map(|solution| pencil::drawing(&puzzle, solution, Purpose::Book).ok());
    drawings.into_iter().zip(captions).map(|(drawing, caption)| Some((drawing?, caption.into()))).collect()
}
