//! The rules in words, for books, prompts and games. Each of those adds only how it shows things.

mod prompt;
mod task;

pub use prompt::prompt;
pub use task::Task;

use std::collections::BTreeSet;

use crate::format::Format;
use crate::grid::{Direction, Lattice};
use crate::language::Language;
use crate::roll::{Die, Match, Move, OwnTiles, Stance, Tile, TileType, Trigger};
use crate::{Puzzle, message, net, plumber};

/// What wins and what a move is, in the letters of a format. A level's gems and die are left to its [`rules`].
pub fn basics(puzzle: &Puzzle, format: Format, language: &Language) -> String {
    let aim = match puzzle {
        Puzzle::Net(board) => format!("aim-{}", board.rule()),
        _ => format!("aim-{}", puzzle.kind()),
    };
    let [up, right, down, left] =
        Direction::ALL.map(|direction| format.letter(Move::Roll(direction)).to_string());
    let id = format!("moves-{}", puzzle.kind());
    joined(
        [language.text(&aim), message!(language, id, up = up, right = right, down = down, left = left)],
        language,
    )
}

/// Sentences as one paragraph. Chinese has no space between them.
pub fn joined(sentences: impl IntoIterator<Item = String>, language: &Language) -> String {
    let join = |first, second| message!(language, "sentences", first = first, second = second);
    sentences.into_iter().reduce(join).unwrap_or_default()
}

/// Something that only some puzzles have, and that brings a rule of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject<'a> {
    Tile(TileType<'a>, &'a OwnTiles),
    Gem,
    Die,
    /// The box starts on its goal.
    RoundTrip,
    Tree,
    Tee,
    Lock,
    Hole,
    Barrier,
    OtherGrid,
    Wrap,
}

/// The rule of each subject that some of these puzzles have, each once, in the order in which they are told.
pub fn rules<'a>(puzzles: &[&'a Puzzle], language: &Language) -> Vec<(Subject<'a>, String)> {
    let mut rules = Vec::new();
    for puzzle in puzzles {
        let Puzzle::Roll(level) = puzzle else { continue };
        let tiles = level.own_tiles();
        let laid = level.devices().map(|(at, _)| level.symbol(at));
        let laid =
            BTreeSet::from_iter(laid.chain(level.has_fragile_tiles().then_some(Tile::Fragile.symbol())));
        for row in laid.into_iter().flat_map(|symbol| tiles.future(symbol)) {
            let rule =
                tile_rule(row, tiles, language).filter(|rule| rules.iter().all(|(_, told)| told != rule));
            rules.extend(rule.map(|rule| (Subject::Tile(row, tiles), rule)));
        }
    }
    rules.sort_by_key(|(subject, _)| {
        if let Subject::Tile(row, _) = subject { (row.tile as u8, row.symbol) } else { (0, ' ') }
    });
    let others =
        OTHER_RULES.into_iter().filter(|(subject, _)| puzzles.iter().any(|puzzle| subject.is_in(puzzle)));
    rules.extend(others.map(|(subject, id)| (subject, language.text(id))));
    rules
}

/// What a row of the table says, in words. Plain floor and void need none.
pub fn tile_rule(row: TileType<'_>, tiles: &OwnTiles, language: &Language) -> Option<String> {
    let about = |id: &str| capitalised(&message!(language, id, tile = noun(row, language)));
    let own = match (row.tile, row.trigger) {
        (Tile::PresentBridge, _) => "tile-bridge",
        (Tile::AbsentBridge, _) => "tile-gap",
        (Tile::Splitter, _) => "tile-splitter",
        (_, Some(Trigger::OneCell)) => "tile-teleporter",
        (_, Some(Trigger::Anything)) => "tile-soft",
        (_, Some(Trigger::StandingBox)) => "tile-heavy",
        _ if row.number.is_some() => "tile-number",
        _ => {
            let holds = match row.holds? {
                Stance::Flat => Some(about("tile-holds-flat")),
                Stance::Standing => Some(about("tile-holds-standing")),
                _ => None,
            };
            let tile = if holds.is_some() { language.text("noun-again") } else { noun(row, language) };
            let rule = joined(holds.into_iter().chain(change(row, tile, tiles, language)), language);
            return if rule.is_empty() {
                (row.tile == Tile::Own).then(|| about("tile-plain"))
            } else {
                Some(rule)
            };
        }
    };
    Some(about(own))
}

/// `tile` is how the sentence mentions it.
fn change(row: TileType<'_>, tile: String, tiles: &OwnTiles, language: &Language) -> Option<String> {
    let next = tiles.row(row.becomes.filter(|_| row.changes())?);
    let into = if matches!(next.tile, Tile::Void | Tile::Floor) { next.class } else { "other" };
    let under = match row.under {
        Stance::Standing => "standing",
        Stance::Flat => "flat",
        _ => "any",
    };
    let next = noun(next, language);
    Some(capitalised(&message!(
        language,
        "tile-changes",
        tile = tile,
        into = into,
        next = next,
        under = under
    )))
}

/// A tile that is built in. One that has no message yet goes by its name in the table.
pub fn tile_name(tile: Tile, language: &Language) -> String {
    let id = format!("name-{}", tile.row().class);
    if language.has(&id) { language.text(&id) } else { tile.to_string() }
}

fn noun(row: TileType<'_>, language: &Language) -> String {
    match (row.tile, row.name) {
        (Tile::Own, "") => message!(language, "noun-letter", letter = row.symbol.to_string()),
        (Tile::Own, name) => message!(language, "noun-own", name = name),
        (tile, _) => message!(language, "noun-built-in", name = tile_name(tile, language)),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// How one level's die starts, and what is asked of it.
pub fn die_rule(die: &Die, language: &Language) -> String {
    let mut rule = vec![message!(language, "die-start", top = die.top, north = die.north, east = die.east)];
    let either = |first, second| message!(language, "die-or", first = first, second = second);
    let faces = die.never_top.iter().map(u8::to_string).reduce(either);
    rule.extend(faces.map(|faces| message!(language, "die-never", faces = faces)));
    rule.extend((die.matching == Match::Before).then(|| language.text("die-before")));
    rule.extend(die.goal_top.map(|face| message!(language, "die-goal", face = face)));
    joined(rule, language)
}

const OTHER_RULES: [(Subject<'_>, &str); 10] = [
    (Subject::Gem, "rule-gem"),
    (Subject::Die, "rule-die"),
    (Subject::RoundTrip, "rule-round-trip"),
    (Subject::Tree, "rule-tree"),
    (Subject::Tee, "rule-tee"),
    (Subject::Lock, "rule-lock"),
    (Subject::Hole, "rule-hole"),
    (Subject::Barrier, "rule-barrier"),
    (Subject::OtherGrid, "rule-other-grid"),
    (Subject::Wrap, "rule-wrap"),
];

impl Subject<'_> {
    /// For any but a tile.
    fn is_in(self, puzzle: &Puzzle) -> bool {
        let has_tree =
            |board: &plumber::Board| board.size().positions().any(|at| board.fitting(at).is_none());
        let has_hole = |board: &net::Board| {
            board.size().positions().any(|at| board.tile(at) == 0 && !board.grid().is_margin(at))
        };
        match (self, puzzle) {
            (Self::Gem, Puzzle::Roll(level)) => !level.gems().is_empty(),
            (Self::Die, Puzzle::Roll(level)) => level.die().is_some(),
            (Self::RoundTrip, Puzzle::Roll(level)) => level.start() == level.goal(),
            (Self::Tee, Puzzle::Plumber(board)) => board.has_tees(),
            (Self::Tree, Puzzle::Plumber(board)) => has_tree(board),
            (Self::Lock, Puzzle::Plumber(board)) => board.locks().next().is_some(),
            (Self::Lock, Puzzle::Net(board)) => board.locks().next().is_some(),
            (Self::Hole, Puzzle::Net(board)) => has_hole(board),
            (Self::Barrier, Puzzle::Net(board)) => board.barriers().next().is_some(),
            (Self::OtherGrid, Puzzle::Net(board)) => board.lattice() != Lattice::Square,
            (Self::Wrap, Puzzle::Net(board)) => board.wraps(),
            _ => false,
        }
    }
}
