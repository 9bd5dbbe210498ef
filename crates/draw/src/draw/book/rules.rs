//! How to play: the rules of each family in the book, an example, and the signs that its puzzles use.

use super::block::{Block, Frame, cell_within};
use super::examples::{self, Strip};
use super::item::Item;
use super::setter::{Align, Font, Setter};
use crate::Puzzle;
use crate::draw::pencil::pipes::{barrier, padlock, seam, tree};
use crate::draw::pencil::signs;
use crate::draw::svg::{Bounds, Colour, Point, stroke, transformed};
use crate::instructions::{Subject, basics, rules};
use crate::roll::{Die, OwnTiles, Tile};

pub(super) fn pages(items: &[Item<'_>], frame: Frame, setter: &Setter<'_>) -> Vec<Block> {
    let (em, width) = (frame.text, frame.room.0);
    let mut families: Vec<Vec<&Item<'_>>> = Vec::new();
    for item in items {
        match families.iter_mut().find(|family| family[0].family() == item.family()) {
            Some(family) => family.push(item),
            None => families.push(vec![item]),
        }
    }
    let mut groups = Vec::new();
    for family in families {
        let heading = setter.line(family[0].family(), Font::bold(1.5 * em), width, Align::Left);
        let mut group = vec![heading, Block::space(0.3 * em)];
        group.extend(setter.paragraph(&introduction(family[0]), Font::plain(em), width, Align::Left));
        group.push(Block::space(em));
        group.extend(examples::of(family[0].entry).map(|example| strip(&example, frame, setter)));
        groups.push(group);
        for (sign, meaning) in signs_of(&family) {
            let mut row = Block::picture(&(Bounds::default().grown(54.0), sign), 2.6 * em, 2.9 * em);
            let text = Block::stack(setter.paragraph(
                &meaning,
                Font::plain(0.95 * em),
                width - 4.0 * em,
                Align::Left,
            ));
            row.put(Point(4.0 * em, (row.height - text.height).max(0.0) / 2.0), text);
            groups.push(vec![row]);
        }
    }
    frame.pour(groups, 1)
}

fn introduction(Item { entry, .. }: &Item<'_>) -> String {
    let on_paper = match entry.puzzle {
        Puzzle::Roll(_) => {
            "Write them down as letters. The grey is no floor. The box is one tile wide and two tall, unless the \
             puzzle says otherwise. A place is given as (row,column)."
        }
        Puzzle::Plumber(_) => {
            "Draw the water's way from IN to OUT over the grey pipes, through as few cells as you can."
        }
        Puzzle::Net(_) => "Draw each pipe the right way round over the grey one.",
    };
    format!("{} {on_paper}", basics(&entry.puzzle, entry.format))
}

fn strip(example: &Strip, frame: Frame, setter: &Setter<'_>) -> Block {
    let (em, width, mut strip) = (frame.text, frame.slot(example.len(), 1).0, Block::default());
    for (index, (drawing, caption)) in example.iter().enumerate() {
        let picture =
            Block::picture(drawing, cell_within(drawing, Point(width, 8.5 * em)).min(3.0 * em), width);
        let caption = setter.paragraph(caption, Font::plain(0.85 * em), width, Align::Centre);
        let column = Block::stack([picture, Block::space(0.3 * em)].into_iter().chain(caption));
        strip.put(Point(index as f64 * (width + frame.gutter()), 0.0), column);
    }
    strip
}

/// Those that some puzzle of a family shows, each with its meaning.
fn signs_of(family: &[&Item<'_>]) -> Vec<(String, String)> {
    let rules = rules(&Vec::from_iter(family.iter().map(|item| &item.entry.puzzle)));
    let has_bridges = rules
        .iter()
        .any(|(subject, _)| matches!(subject, Subject::Tile(row, _) if row.tile == Tile::PresentBridge));
    let sample = |tile: Tile| signs::sample(*tile.row(), &OwnTiles::default());
    let sign = |(subject, rule): (Subject<'_>, String)| {
        let (sign, on_paper) = match subject {
            Subject::Tile(row, tiles) => {
                let letters = match row.tile {
                    Tile::AbsentBridge if has_bridges => " Its letters are read in the same way.",
                    Tile::AbsentBridge | Tile::PresentBridge => {
                        " Switch A toggles a bridge marked A: it goes if it is there, and comes if it is not. It only opens \
                         (brings) one marked A+, and only closes (removes) one marked A-."
                    }
                    Tile::Splitter => " The targets of A are A1 and A2.",
                    Tile::Teleporter => " The target has the same letter.",
                    _ => "",
                };
                (signs::sample(row, tiles), letters)
            }
            Subject::Gem => (sample(Tile::Floor) + &signs::gem(true), ""),
            Subject::Die => (
                signs::die(Die::new(1, 2, 3).faces(), true),
                " The pips show its top, and the digits its sides.",
            ),
            Subject::RoundTrip => (sample(Tile::Goal), ""),
            Subject::Tee => (stroke("M-48 0H48M0 0V48", Colour(0), 16.0), ""),
            Subject::Tree => (tree(), ""),
            Subject::Lock => (transformed("scale(2.4)", &padlock()), " It is black, with a padlock."),
            Subject::Hole => (sample(Tile::Void), ""),
            Subject::Barrier => (barrier("M-42 0H42"), ""),
            Subject::OtherGrid => (stroke("M0-48 42-24V24L0 48-42 24V-24Z", Colour(0), 4.0), ""),
            Subject::Wrap => (
                seam("M-50 0H50"),
                " Only a board with a dashed edge does. Where the sides have numbers, the pipe comes back at the side \
                 with the same number.",
            ),
        };
        (sign, format!("{rule}{on_paper}"))
    };
    rules.into_iter().map(sign).collect()
}
