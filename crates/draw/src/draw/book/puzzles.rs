//! The pages of puzzles, each under its number and grade and over its key.

use std::num::NonZeroUsize;

use super::block::{Block, Frame, cell_within};
use super::item::Item;
use super::model::MOST_PER_PAGE;
use super::setter::{Align, Font, Setter};
use crate::draw::pencil::key;
use crate::draw::svg::{Colour, Point, circle, edged};
use crate::format::counted;
use crate::{Difficulty, Puzzle};

const MILLIMETRE: f64 = 72.0 / 25.4;
/// The cell that a pencil wants, and the one below which a puzzle is hard to make out.
const ROOMY: f64 = 7.5 * MILLIMETRE;
const CRAMPED: f64 = 3.0 * MILLIMETRE;
/// The part of a puzzle's place that its key may take.
const KEY_SHARE: f64 = 0.4;
const MOVED: &str = "Its key is under “Long keys”, after the last puzzle.";

/// A puzzle with its words, as far as the fonts have them.
struct Card<'a> {
    index: usize,
    item: &'a Item<'a>,
    name: Option<String>,
    /// The level's note, and its wiring.
    key: Vec<String>,
}

/// What lies above and below a puzzle in a place of some size.
struct Fit {
    head: Block,
    foot: Block,
    is_key_moved: bool,
    cell: f64,
}

/// The puzzles' pages, and those of the keys that were too long to stay with them.
pub(super) fn pages(
    items: &[Item<'_>],
    per_page: Option<NonZeroUsize>,
    frame: Frame,
    setter: &mut Setter<'_>,
) -> (Vec<Block>, Vec<Block>) {
    let cards = Vec::from_iter(items.iter().enumerate().map(|(index, item)| Card::new(index, item, setter)));
    let (mut pages, mut long_keys, mut rest) = (Vec::new(), Vec::new(), &cards[..]);
    while !rest.is_empty() {
        let (count, columns) = arrangement(rest, per_page, frame, setter);
        let (slot, mut page) = (frame.slot(columns, count.div_ceil(columns)), Block::default());
        let (these, others) = rest.split_at(count.min(rest.len()));
        for (place, card) in these.iter().enumerate() {
            let Fit { head, foot, is_key_moved, cell } = card.fit(slot, frame, setter);
            if cell < CRAMPED {
                let cure = if count > 1 { "; fewer puzzles a page would give it more room" } else { "" };
                setter.warn(
                    Some(card.index),
                    format!("its cells are only {:.1} mm wide{cure}", cell / MILLIMETRE),
                );
            }
            if is_key_moved {
                let (em, width) = (frame.text, frame.room.0);
                let heading = setter.line(&card.heading(), Font::bold(em), width, Align::Left);
                let lines = setter.paragraph(&card.key.join("\n"), Font::plain(0.9 * em), width, Align::Left);
                long_keys.push([heading].into_iter().chain(lines).collect());
            }
            let picture = Block::picture(&card.item.drawing, cell, slot.0);
            let pitch = slot + Point(frame.gutter(), frame.gutter());
            let corner = Point((place % columns) as f64 * pitch.0, (place / columns) as f64 * pitch.1);
            page.put(corner, Block::stack([head, picture, foot]));
        }
        pages.push(page);
        rest = others;
    }
    (pages, frame.pour(long_keys, 1))
}

/// How many places the next page has, and in how many columns.
fn arrangement(
    cards: &[Card<'_>],
    per_page: Option<NonZeroUsize>,
    frame: Frame,
    setter: &Setter<'_>,
) -> (usize, usize) {
    // The smallest cell, and the columns that make it largest. A key that must move counts against them.
    let best = |count: usize| {
        let smallest = |columns: usize| {
            let slot = frame.slot(columns, count.div_ceil(columns));
            let fits = cards.iter().take(count).map(|card| card.fit(slot, frame, setter));
            fits.map(|fit| if fit.is_key_moved { fit.cell / 2.0 } else { fit.cell }).fold(f64::MAX, f64::min)
        };
        let grids = (1..=count.min(4)).filter(|columns| count.div_ceil(*columns) <= 6);
        grids
            .map(|columns| (smallest(columns), columns))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or((0.0, 1))
    };
    if let Some(count) = per_page.map(|count| count.get().min(MOST_PER_PAGE)) {
        return (count, best(count).1);
    }
    // Only the last page may have places to spare, and a small book has no more than it needs.
    let most = if frame.room.0 > 400.0 { 6 } else { 4 };
    let counts =
        [6, 4, 2].into_iter().filter(|&count| count <= most && (count <= cards.len() + 1 || count == 2));
    let roomy = counts.map(|count| (count, best(count))).find(|(_, (cell, _))| *cell >= ROOMY);
    roomy.map_or((1, 1), |(count, (_, columns))| (count, columns))
}

impl<'a> Card<'a> {
    fn new(index: usize, item: &'a Item<'a>, setter: &mut Setter<'_>) -> Self {
        let name = setter.vetted(item.keys.name.as_deref(), "its name", Some(index));
        let mut key = Vec::from_iter(setter.vetted(item.keys.note.as_deref(), "its note", Some(index)));
        if let Puzzle::Roll(level) = &item.entry.puzzle {
            key.extend(key::sentences(level));
        }
        Self { index, item, name, key }
    }

    fn heading(&self) -> String {
        format!("{}. {}", self.index + 1, self.name.as_deref().unwrap_or_default()).trim_end().into()
    }

    fn fit(&self, slot: Point, frame: Frame, setter: &Setter<'_>) -> Fit {
        let em = frame.text.min(slot.0 / 16.0).min(slot.1 / 12.0);
        let head = self.head(slot.0, em, setter);
        let set = |text: &str| {
            let lines = setter.paragraph(text, Font::plain(0.8 * em), slot.0, Align::Left);
            Block::stack([Block::space(0.4 * em)].into_iter().chain(lines))
        };
        let key = set(&self.key.join("\n"));
        let is_key_moved = key.height > KEY_SHARE * slot.1;
        let foot = if is_key_moved { set(MOVED) } else { key };
        let room = Point(slot.0, slot.1 - head.height - foot.height);
        let cell = cell_within(&self.item.drawing, room).min(16.0 * MILLIMETRE);
        Fit { head, foot, is_key_moved, cell }
    }

    fn head(&self, width: f64, em: f64, setter: &Setter<'_>) -> Block {
        let Item { entry, analysis, .. } = self.item;
        let (bold, small) = (Font::bold(1.15 * em), Font::plain(0.85 * em));
        let mut lines = setter.paragraph(&self.heading(), bold, width, Align::Left);
        if lines.len() > 3 {
            lines = vec![setter.line(&self.heading(), bold, width, Align::Left)];
        }
        let par = entry.par().zip(self.item.unit());
        let par = par.map(|(par, unit)| format!(" · {}", counted(par, unit))).unwrap_or_default();
        let mut facts = Block::default();
        let mut left = width;
        if let Some(difficulty) = analysis.difficulty() {
            let (mut word, pips) = (difficulty.to_string(), Difficulty::ALL.len() as f64 * 0.8 * em);
            word[..1].make_ascii_uppercase();
            facts.put(Point::default(), setter.line(&word, small, width - pips - 0.3 * em, Align::Right));
            facts.art += &pips_of(difficulty, Point(width - pips, 0.55 * em), em);
            left -= pips + setter.width(&word, small) + em;
        }
        let mut row = setter.line(&format!("{}{par}", self.item.family()), small, left, Align::Left);
        row.put(Point::default(), facts);
        Block::stack(lines.into_iter().chain([row, Block::space(0.5 * em)]))
    }
}

/// A ring for each grade, filled up to this one.
fn pips_of(difficulty: Difficulty, start: Point, em: f64) -> String {
    let pip = |(index, grade): (usize, &Difficulty)| {
        let centre = start + Point((index as f64 + 0.6) * 0.8 * em, 0.0);
        edged(
            &circle(centre, 0.27 * em),
            if *grade <= difficulty { Colour(0) } else { Colour::WHITE },
            Colour(0),
            0.6,
        )
    };
    Difficulty::ALL.iter().enumerate().map(pip).collect()
}
