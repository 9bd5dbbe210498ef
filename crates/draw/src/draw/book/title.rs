//! The title page.

use super::block::{Block, Frame, cell_within};
use super::item::{Item, grade};
use super::setter::{Align, Font, Setter};
use crate::draw::pencil::{self, Purpose};
use crate::draw::svg::Point;
use crate::format::{counted, printable};
use crate::language::Language;
use crate::message;

pub(super) struct Cover {
    /// What the fonts can print of it.
    pub title: String,
    author: Option<String>,
    note: Option<String>,
    /// For the file's properties, which need no font.
    pub full_title: String,
    pub full_author: Option<String>,
}

impl Cover {
    /// From the first pack, or else from a level that is alone. `untitled` is the message for one with no name.
    pub fn of(items: &[Item<'_>], untitled: &str, setter: &mut Setter<'_>) -> Self {
        let untitled = setter.language.text(untitled);
        let (name, author, note) = match (items.iter().find_map(|item| item.entry.pack.as_ref()), items) {
            (Some(pack), _) => (pack.name.as_deref(), pack.author.as_deref(), pack.note.as_deref()),
            (None, [Item { keys, .. }]) => (keys.name.as_deref(), keys.author.as_deref(), None),
            (None, _) => (None, None, None),
        };
        Self {
            title: setter.vetted(name, "the title", None).unwrap_or(untitled.clone()),
            author: setter.vetted(author, "the author", None),
            note: setter.vetted(note, "the pack's note", None),
            full_title: printable(name.unwrap_or(&untitled)),
            full_author: author.map(printable),
        }
    }

    pub fn page(
        &self,
        items: &[Item<'_>],
        contents: &[(String, usize)],
        frame: Frame,
        setter: &mut Setter<'_>,
    ) -> Block {
        let (em, width, language) = (frame.text, frame.room.0, setter.language);
        let mut centred = |text: &str, font, most: usize, what: &str| {
            let lines = setter.paragraph(text, font, width, Align::Centre);
            if lines.len() > most {
                setter.warn(None, format!("{what} is cut short after {}", counted(most, "line")));
            }
            Block::stack(lines.into_iter().take(most).chain([Block::space(0.8 * em)]))
        };
        let size = if self.title.chars().count() > 48 { 2.0 } else { 3.2 };
        let mut top = vec![
            Block::space(0.07 * frame.room.1),
            centred(&self.title, Font::bold(size * em), 4, "the title"),
        ];
        top.extend(
            self.author.as_ref().map(|author| centred(author, Font::plain(1.5 * em), 2, "the author")),
        );
        top.push(centred(&summary(items, language), Font::plain(1.15 * em), 2, "the summary"));
        top.extend(self.note.as_ref().map(|note| centred(note, Font::plain(em), 16, "the pack's note")));

        let (font, measure) = (Font::plain(1.1 * em), 16.0 * em);
        let listed = Block::stack(contents.iter().map(|(part, number)| {
            let mut row = setter.line(part, font, measure, Align::Left);
            row.put(Point::default(), setter.line(&number.to_string(), font, measure, Align::Right));
            row
        }));
        let (mut body, foot) = (Block::stack(top), frame.room.1 - listed.height - 2.0 * em);
        let room = Point(0.7 * width, foot - body.height - 6.0 * em);
        let first = items
            .first()
            .and_then(|item| pencil::drawing(&item.entry.puzzle, None, Purpose::Picture, language).ok());
        if let Some(drawing) = first.filter(|_| room.1 > 8.0 * em) {
            let picture = Block::picture(&drawing, cell_within(&drawing, room).min(4.4 * em), width);
            body.put(Point(0.0, (body.height + foot - picture.height) / 2.0), picture);
        }
        body.put(Point((width - measure) / 2.0, foot - 0.6 * em), Block::rule(measure, 0.6));
        body.put(Point((width - measure) / 2.0, foot), listed);
        let mut page = Block::default();
        page.put(frame.corner, body);
        page
    }
}

/// `20 puzzles, from easy to hard`.
fn summary(items: &[Item<'_>], language: &Language) -> String {
    let grades = items.iter().filter_map(|item| item.analysis.difficulty());
    let puzzles = message!(language, "count-puzzles", count = items.len());
    let range = match grades.clone().min().zip(grades.max()) {
        Some((least, most)) if least != most => {
            message!(
                language,
                "book-range",
                puzzles = puzzles,
                least = grade(least, language),
                most = grade(most, language)
            )
        }
        _ => puzzles,
    };
    let mut families = Vec::new();
    for family in items.iter().map(|item| item.family(language)) {
        families.extend((!families.contains(&family)).then_some(family));
    }
    format!("{range}\n{}", families.join(" · "))
}
