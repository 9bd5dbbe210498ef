//! The pages of puzzles, each under its number and grade and over its key.

use super::block::{Block, Frame, cell_within};
use super::item::{Item, grade};
use super::model::{Design, MOST_PER_PAGE};
use super::setter::{Align, Font, Setter};
use crate::draw::pencil::key;
use crate::draw::svg::{Colour, Point, circle, edged};
use crate::instructions::capitalised;
use crate::{Difficulty, Puzzle};

const MILLIMETRE: f64 = 72.0 / 25.4;
/// The cell that a pencil wants, and the one below which a puzzle is hard to make out.
const ROOMY: f64 = 7.5 * MILLIMETRE;
const CRAMPED: f64 = 3.0 * MILLIMETRE;
/// The part of a puzzle's place that its key may take.
const KEY_SHARE: f64 = 0.4;
/// The least cell with which a worksheet keeps to one page.
const TIGHT: f64 = 4.5 * MILLIMETRE;

/// A puzzle's heading, and a key that is too long to stay with it.
pub(super) type LongKey = (String, String);

/// A puzzle with its words, as far as the fonts have them.
struct Card<'a> {
    index: usize,
    item: &'a Item<'a>,
    name: Option<String>,
    /// The level's note, and its wiring.
    key: Vec<String>,
    /// How many characters of answer it has lines for.
    answer: usize,
}

/// What lies above and below a puzzle in a place of some size.
struct Fit {
    head: Block,
    foot: Block,
    is_key_moved: bool,
    cell: f64,
}

/// The puzzles' pages. The first has `above` less room, and a worksheet's are as few as can be read.
pub(super) fn pages(
    items: &[Item<'_>],
    design: &Design,
    frame: Frame,
    above: f64,
    setter: &mut Setter<'_>,
) -> (Vec<Block>, Vec<LongKey>) {
    let cards = Vec::from_iter(
        items.iter().enumerate().map(|(index, item)| Card::new(index, item, design.is_sheet, setter)),
    );
    let (mut pages, mut long_keys, mut rest) = (Vec::new(), Vec::new(), &cards[..]);
    while !rest.is_empty() {
        let frame =
            Frame { room: frame.room - Point(0.0, if pages.is_empty() { above } else { 0.0 }), ..frame };
        let (these, others) = rest.split_at(share(rest, design, frame, setter).min(rest.len()));
        let (count, (_, columns)) = (these.len(), best_grid(these, frame, setter));
        let (slot, mut page) = (frame.slot(columns, count.div_ceil(columns)), Block::default());
        for (place, card) in these.iter().enumerate() {
            let Fit { head, foot, is_key_moved, cell } = card.fit(slot, frame, setter);
            if cell < CRAMPED {
                let cure = if count > 1 { "; fewer puzzles a page would give it more room" } else { "" };
                setter.warn(
                    Some(card.index),
                    format!("its cells are only {:.1} mm wide{cure}", cell / MILLIMETRE),
                );
            }
            long_keys.extend(is_key_moved.then(|| (card.heading(), card.key.join("\n"))));
            let picture = Block::picture(&card.item.drawing, cell, slot.0);
            let pitch = slot + Point(frame.gutter(), frame.gutter());
            let corner = Point((place % columns) as f64 * pitch.0, (place / columns) as f64 * pitch.1);
            page.put(corner, Block::stack([head, picture, foot]));
        }
        pages.push(page);
        rest = others;
    }
    (pages, long_keys)
}

/// How many of the puzzles that are left go on the next page.
fn share(cards: &[Card<'_>], design: &Design, frame: Frame, setter: &Setter<'_>) -> usize {
    if let Some(count) = design.per_page {
        return count.get().min(MOST_PER_PAGE);
    }
    let (most, least_cell) = match design.is_sheet {
        true => (MOST_PER_PAGE, TIGHT),
        false => (if frame.room.0 > 400.0 { 6 } else { 4 }, ROOMY),
    };
    let fits = |&count: &usize| best_grid(&cards[..count], frame, setter).0 >= least_cell;
    let count = (2..=most.min(cards.len())).rev().find(fits).unwrap_or(1);
    // The last pages share what is left, so that none has a lone puzzle.
    cards.len().div_ceil(cards.len().div_ceil(count))
}

/// The smallest cell, and the columns that make it largest. A key that must move counts against them.
fn best_grid(cards: &[Card<'_>], frame: Frame, setter: &Setter<'_>) -> (f64, usize) {
    let smallest = |columns: usize| {
        let slot = frame.slot(columns, cards.len().div_ceil(columns));
        let fits = cards.iter().map(|card| card.fit(slot, frame, setter));
        fits.map(|fit| if fit.is_key_moved { fit.cell / 2.0 } else { fit.cell }).fold(f64::MAX, f64::min)
    };
    // Of equals, the fewest columns reach farthest down the page.
    let grids = (1..=cards.len().min(4)).rev().filter(|columns| cards.len().div_ceil(*columns) <= 6);
    grids.map(|columns| (smallest(columns), columns)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, 1))
}

impl<'a> Card<'a> {
    fn new(index: usize, item: &'a Item<'a>, is_on_sheet: bool, setter: &mut Setter<'_>) -> Self {
        let name = setter.vetted(item.keys.name.as_deref(), "its name", Some(index));
        let mut key = Vec::from_iter(setter.vetted(item.keys.note.as_deref(), "its note", Some(index)));
        if let Puzzle::Roll(level) = &item.entry.puzzle {
            let wiring = key::sentences(level, level.own_tiles(), setter.language).join("\n");
            key.extend(setter.vetted(Some(&wiring), "its key", Some(index)));
        }
        // A net's answer is drawn. The others' lines go by the board, so as not to give a length away.
        let size = item.entry.puzzle.size();
        let answer = match item.entry.puzzle {
            Puzzle::Roll(_) if is_on_sheet => size.cells().isqrt() * 3,
            Puzzle::Plumber(_) if is_on_sheet => 6 * (size.width + size.height),
            _ => 0,
        };
        Self { index, item, name, key, answer }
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
        let key = if is_key_moved { set(&setter.language.text("book-key-moved")) } else { key };
        let lines = ((self.answer as f64 * 0.7 * frame.text / slot.0).ceil() as usize).min(3);
        let label = |line| if line == 0 { setter.language.text("sheet-answer") } else { String::new() };
        let foot = Block::stack(
            [key].into_iter().chain((0..lines).map(|line| setter.blank(&label(line), 0.85 * em, slot.0))),
        );
        let room = Point(slot.0, slot.1 - head.height - foot.height);
        let cell = cell_within(&self.item.drawing, room).min(22.0 * MILLIMETRE);
        Fit { head, foot, is_key_moved, cell }
    }

    fn head(&self, width: f64, em: f64, setter: &Setter<'_>) -> Block {
        let Item { entry, analysis, .. } = self.item;
        let (bold, small) = (Font::bold(1.15 * em), Font::plain(0.85 * em));
        let mut lines = setter.paragraph(&self.heading(), bold, width, Align::Left);
        if lines.len() > 3 {
            lines = vec![setter.line(&self.heading(), bold, width, Align::Left)];
        }
        let par = entry.par().and_then(|par| self.item.counted(par, setter.language));
        let par = par.map(|par| format!(" · {par}")).unwrap_or_default();
        let mut facts = Block::default();
        let mut left = width;
        if let Some(difficulty) = analysis.difficulty() {
            let (word, pips) =
                (capitalised(&grade(difficulty, setter.language)), Difficulty::ALL.len() as f64 * 0.8 * em);
            facts.put(Point::default(), setter.line(&word, small, width - pips - 0.3 * em, Align::Right));
            facts.art += &pips_of(difficulty, Point(width - pips, 0.55 * em), em);
            left -= pips + setter.width(&word, small) + em;
        }
        let mut row =
            setter.line(&format!("{}{par}", self.item.family(setter.language)), small, left, Align::Left);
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
