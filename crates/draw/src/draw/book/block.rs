//! Pieces of a page, and pouring them into columns.

use super::model::{Paper, TextLine};
use crate::draw::pencil::Drawing;
use crate::draw::svg::{CELL, Colour, Point, bar, moved, transformed};

/// Where a page's body lies, in points.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub paper: Point,
    pub corner: Point,
    pub room: Point,
    /// The size of running text.
    pub text: f64,
}

impl Frame {
    pub fn of(paper: Paper) -> Self {
        let ([width, height], text) = (paper.points(), if paper == Paper::A5 { 8.5 } else { 10.0 });
        let (paper, corner) = (Point(width, height), Point(0.08 * width, 6.6 * text));
        Self { paper, corner, room: paper - corner * 2.0 + Point(0.0, text), text }
    }

    pub fn gutter(self) -> f64 {
        2.2 * self.text
    }

    /// The size of each place in a grid.
    pub fn slot(self, columns: usize, rows: usize) -> Point {
        let share = |room: f64, count: usize| (room + self.gutter()) / count as f64 - self.gutter();
        Point(share(self.room.0, columns), share(self.room.1, rows))
    }

    /// Fills page after page. A group stays in one column, unless it is taller than that.
    pub fn pour(self, groups: Vec<Vec<Block>>, columns: usize) -> Vec<Block> {
        let mut filled: Vec<Block> = Vec::new();
        for group in groups {
            let height: f64 = group.iter().map(|block| block.height).sum();
            for (index, block) in group.into_iter().enumerate() {
                let gap = if index == 0 { 1.1 * self.text } else { 0.0 };
                let needed = if index == 0 && height <= self.room.1 { height } else { block.height };
                match filled.last_mut().filter(|column| column.height + gap + needed <= self.room.1) {
                    Some(column) => column.put(Point(0.0, column.height + gap), block),
                    None => filled.push(block),
                }
            }
        }
        let (pitch, mut pages) = (self.slot(columns, 1).0 + self.gutter(), Vec::new());
        pages.resize_with(filled.len().div_ceil(columns), Block::default);
        for (index, column) in filled.into_iter().enumerate() {
            pages[index / columns].put(Point((index % columns) as f64 * pitch, 0.0), column);
        }
        pages
    }
}

/// Art and text that hang from the origin.
#[derive(Default)]
pub(super) struct Block {
    pub height: f64,
    pub art: String,
    pub lines: Vec<TextLine>,
}

impl Block {
    pub fn space(height: f64) -> Self {
        Self { height, ..Self::default() }
    }

    pub fn rule(width: f64, weight: f64) -> Self {
        Self { art: bar(&format!("M0 0H{width:.1}"), Colour(0), weight), ..Self::default() }
    }

    /// A drawing with cells of so many points, in the middle of a width.
    pub fn picture((bounds, art): &Drawing, cell: f64, width: f64) -> Self {
        let scale = cell / CELL;
        let corner = Point((width - bounds.extent().0 * scale) / 2.0, 0.0) - bounds.min * scale;
        let art = transformed(format_args!("translate({corner})scale({scale:.5})"), art);
        Self { height: bounds.extent().1 * scale, art, lines: Vec::new() }
    }

    pub fn stack(blocks: impl IntoIterator<Item = Self>) -> Self {
        blocks.into_iter().fold(Self::default(), |mut stack, block| {
            stack.put(Point(0.0, stack.height), block);
            stack
        })
    }

    pub fn put(&mut self, at: Point, block: Self) {
        self.height = self.height.max(at.1 + block.height);
        self.art += &moved(at, &block.art);
        let shifted =
            |line: TextLine| TextLine { left: line.left + at.0, baseline: line.baseline + at.1, ..line };
        self.lines.extend(block.lines.into_iter().map(shifted));
    }
}

/// The largest cell, in points, with which a drawing fits.
pub(super) fn cell_within((bounds, _): &Drawing, room: Point) -> f64 {
    (CELL * (room.0 / bounds.extent().0).min(room.1 / bounds.extent().1)).max(0.01)
}
