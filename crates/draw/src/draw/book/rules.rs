//! How to play: the rules of each family in the book, an example, and the signs that its puzzles use.

use super::block::{Block, Frame, cell_within};
use super::examples::{self, Strip};
use super::item::Item;
use super::puzzles::LongKey;
use super::setter::{Align, Font, Setter};
use crate::Puzzle;
use crate::draw::pencil::pipes::{barrier, padlock, seam, tree};
use crate::draw::pencil::signs;
use crate::draw::svg::{Bounds, Colour, Point, stroke, transformed};
use crate::instructions::{Subject, basics, joined, rules};
use crate::language::Language;
use crate::roll::{Die, OwnTiles, Tile};

/// The keys that were too long to stay with their puzzles follow. Few rules are set large, to fill their page.
pub(super) fn pages(
    items: &[Item<'_>],
    long_keys: &[LongKey],
    frame: Frame,
    setter: &Setter<'_>,
) -> Vec<Block> {
    frame.fullest([1.0, 1.15, 0.9, 1.3, 1.45, 1.6, 1.8].into_iter().map(|scale| {
        let frame = Frame { text: scale * frame.text, ..frame };
        let (em, width, mut groups) = (frame.text, frame.room.0, Vec::new());
        for family in families(items, setter.language) {
            let heading =
                setter.line(&family[0].family(setter.language), Font::bold(1.5 * em), width, Align::Left);
            let mut group = vec![heading, Block::space(0.3 * em)];
            group.extend(setter.paragraph(
                &introduction(family[0], setter.language),
                Font::plain(em),
                width,
                Align::Left,
            ));
            group.push(Block::space(em));
            group.extend(
                examples::of(family[0].entry, setter.language).map(|example| strip(&example, frame, setter)),
            );
            groups.push(group);
            groups.extend(
                signs_of(&family, setter.language)
                    .into_iter()
                    .map(|sign| vec![explained(sign, 0.95 * em, width, setter)]),
            );
        }
        groups.extend(keys(long_keys, frame, setter));
        frame.pour(groups, 1)
    }))
}

/// The same in a few lines, for the top of a worksheet.
pub(super) fn in_brief(items: &[Item<'_>], frame: Frame, setter: &Setter<'_>) -> Block {
    let (em, width, language) = (0.82 * frame.text, frame.room.0, setter.language);
    let (families, mut blocks) = (families(items, language), Vec::new());
    for family in &families {
        let mut text = vec![introduction(family[0], language)];
        text.extend(
            matches!(family[0].entry.puzzle, Puzzle::Plumber(_))
                .then(|| language.text("paper-plumber-sheet")),
        );
        blocks.extend(
            (families.len() > 1)
                .then(|| setter.line(&family[0].family(language), Font::bold(em), width, Align::Left)),
        );
        blocks.extend(setter.paragraph(&joined(text, language), Font::plain(em), width, Align::Left));
        // A long rule takes a row to itself, and short ones go in pairs.
        let signs = signs_of(family, language).into_iter();
        let (short, long): (Vec<_>, Vec<_>) =
            signs.partition(|(_, rule)| setter.width(rule, Font::plain(em)) < width);
        blocks.extend(
            long.into_iter()
                .flat_map(|sign| [Block::space(0.3 * em), explained(sign, 0.9 * em, width, setter)]),
        );
        for pair in short.chunks(2) {
            let (half, mut row) = (frame.slot(2, 1).0, Block::default());
            for (sign, left) in pair.iter().zip([0.0, width - half]) {
                row.put(Point(left, 0.3 * em), explained(sign.clone(), 0.9 * em, half, setter));
            }
            blocks.push(row);
        }
        blocks.push(Block::space(0.5 * em));
    }
    Block::stack(blocks)
}

pub(super) fn keys(long_keys: &[LongKey], frame: Frame, setter: &Setter<'_>) -> Vec<Vec<Block>> {
    let (em, width) = (frame.text, frame.room.0);
    let mut title =
        Some(setter.line(&setter.language.text("book-keys"), Font::bold(1.5 * em), width, Align::Left));
    let group = |(heading, key): &LongKey| {
        let heading = setter.line(heading, Font::bold(em), width, Align::Left);
        let lines = setter.paragraph(key, Font::plain(0.9 * em), width, Align::Left);
        title.take().into_iter().chain([heading]).chain(lines).collect()
    };
    long_keys.iter().map(group).collect()
}

fn families<'a>(items: &'a [Item<'a>], language: &Language) -> Vec<Vec<&'a Item<'a>>> {
    let mut families: Vec<(String, Vec<_>)> = Vec::new();
    for (name, item) in items.iter().map(|item| (item.family(language), item)) {
        match families.iter_mut().find(|(known, _)| *known == name) {
            Some((_, family)) => family.push(item),
            None => families.push((name, vec![item])),
        }
    }
    families.into_iter().map(|(_, family)| family).collect()
}

fn introduction(Item { entry, .. }: &Item<'_>, language: &Language) -> String {
    let on_paper = language.text(&format!("paper-{}", entry.puzzle.kind()));
    joined([basics(&entry.puzzle, entry.format, language), on_paper], language)
}

fn explained((sign, meaning): (String, String), em: f64, width: f64, setter: &Setter<'_>) -> Block {
    let mut row = Block::picture(&(Bounds::default().grown(54.0), sign), 2.6 * em, 2.9 * em);
    let text = Block::stack(setter.paragraph(&meaning, Font::plain(em), width - 3.8 * em, Align::Left));
    row.put(Point(3.8 * em, (row.height - text.height).max(0.0) / 2.0), text);
    row
}

/// Large text leaves room for only half of the pictures in a row.
fn strip(example: &Strip, frame: Frame, setter: &Setter<'_>) -> Block {
    let (em, columns) = (
        frame.text,
        if frame.room.0 < 36.0 * frame.text { example.len().div_ceil(2) } else { example.len() },
    );
    let width = frame.slot(columns, 1).0;
    Block::stack(example.chunks(columns).map(|panels| {
        let mut row = Block::default();
        for (index, (drawing, caption)) in panels.iter().enumerate() {
            let picture =
                Block::picture(drawing, cell_within(drawing, Point(width, 8.5 * em)).min(3.0 * em), width);
            let caption = setter.paragraph(caption, Font::plain(0.85 * em), width, Align::Centre);
            let column =
                [picture, Block::space(0.3 * em)].into_iter().chain(caption).chain([Block::space(0.5 * em)]);
            row.put(Point(index as f64 * (width + frame.gutter()), 0.0), Block::stack(column));
        }
        row
    }))
}

/// Those that some puzzle of a family shows, each with its meaning.
fn signs_of(family: &[&Item<'_>], language: &Language) -> Vec<(String, String)> {
    let rules = rules(&Vec::from_iter(family.iter().map(|item| &item.entry.puzzle)), language);
    let has_bridges = rules
        .iter()
        .any(|(subject, _)| matches!(subject, Subject::Tile(row, _) if row.tile == Tile::PresentBridge));
    let sample = |tile: Tile| signs::sample(*tile.row(), &OwnTiles::default());
    let sign = |(subject, rule): (Subject<'_>, String)| {
        let (sign, on_paper) = match subject {
            Subject::Tile(row, tiles) => {
                let letters = match row.tile {
                    Tile::AbsentBridge if has_bridges => "paper-bridge-again",
                    Tile::AbsentBridge | Tile::PresentBridge => "paper-bridge",
                    Tile::Splitter => "paper-splitter",
                    Tile::Teleporter => "paper-teleporter",
                    _ => "",
                };
                (signs::sample(row, tiles), letters)
            }
            Subject::Gem => (sample(Tile::Floor) + &signs::gem(true), ""),
            Subject::Die => (signs::die(Die::new(1, 2, 3).faces(), true), "paper-die"),
            Subject::RoundTrip => (
                sample(Tile::Floor) + &stroke("M-26 14a28 28 0 1 1 26 14m10-10-10 10 10 10", Colour(0), 6.0),
                "",
            ),
            Subject::Tee => (stroke("M-48 0H48M0 0V48", Colour(0), 16.0), ""),
            Subject::Tree => (tree(), ""),
            Subject::Lock => (transformed("scale(2.4)", &padlock()), "paper-lock"),
            Subject::Hole => (sample(Tile::Void), ""),
            Subject::Barrier => (barrier("M-42 0H42"), ""),
            Subject::OtherGrid => (stroke("M0-48 42-24V24L0 48-42 24V-24Z", Colour(0), 4.0), ""),
            Subject::Wrap => (seam("M-50 0H50"), "paper-wrap"),
        };
        (
            sign,
            joined(
                [rule].into_iter().chain((!on_paper.is_empty()).then(|| language.text(on_paper))),
                language,
            ),
        )
    };
    rules.into_iter().map(sign).collect()
}
