//! A worksheet: a line for the name, the rules in brief, and the puzzles, on one page if they can be read there.

use super::block::{Block, Frame};
use super::item::Item;
use super::model::Design;
use super::setter::{Align, Font, Setter};
use super::{puzzles, rules};
use crate::draw::svg::Point;

pub(super) fn pages(
    items: &[Item<'_>],
    title: &str,
    design: &Design,
    frame: Frame,
    setter: &mut Setter<'_>,
) -> Vec<Block> {
    let (em, width) = (frame.text, frame.room.0);
    let brief = Block::stack([
        rules::in_brief(items, frame, setter),
        Block::rule(width, 0.4),
        Block::space(0.8 * em),
    ]);
    // Rules that would crowd the puzzles out have the first page to themselves.
    let is_alone = brief.height > 0.6 * frame.room.1;
    let (mut bodies, long_keys) =
        puzzles::pages(items, design, frame, if is_alone { 0.0 } else { brief.height }, setter);
    match bodies.first_mut().filter(|_| !is_alone) {
        Some(first) => *first = Block::stack([brief, std::mem::take(first)]),
        None => drop(bodies.splice(..0, rules::pages(items, &[], frame, setter))),
    }
    bodies.extend(frame.pour(rules::keys(&long_keys, frame, setter), 1));
    let headed = |body| {
        let (mut page, top) = (Block::default(), frame.corner - Point(0.0, 3.0 * em));
        page.put(top, setter.line(title, Font::bold(1.5 * em), 0.52 * width, Align::Left));
        let name = setter.blank(&setter.language.text("sheet-name"), em, 0.45 * width);
        page.put(top + Point(0.55 * width, 1.9 * em - name.height), name);
        page.put(frame.corner, body);
        page
    };
    bodies.into_iter().map(headed).collect()
}
