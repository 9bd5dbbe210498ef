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

    /// Fills as few pages as it can, and those evenly.
    pub fn pour(self, groups: Vec<Vec<Block>>, columns: usize) -> Vec<Block> {
        let pages =
            |height| self.places(&groups, height).last().map_or(0, |&(column, _)| column / columns + 1);
        let (fewest, mut heights) =
            (pages(self.room.1), (8..=32).map(|part| self.room.1 * f64::from(part) / 32.0));
        let places =
            self.places(&groups, heights.find(|&height| pages(height) <= fewest).unwrap_or(self.room.1));
        let mut filled: Vec<Block> = Vec::new();
        for (block, (column, top)) in groups.into_iter().flatten().zip(places) {
            filled.resize_with(column + 1, Block::default);
            filled[column].put(Point(0.0, top), block);
        }
        let (pitch, mut pages) = (self.slot(columns, 1).0 + self.gutter(), Vec::new());
        pages.resize_with(filled.len().div_ceil(columns), Block::default);
        for (index, column) in filled.into_iter().enumerate() {
            pages[index / columns].put(Point((index % columns) as f64 * pitch, 0.0), column);
        }
        pages
    }

    /// Each block's column and its top there. A group stays in one column, unless it is taller than the page.
    fn places(self, groups: &[Vec<Block>], height: f64) -> Vec<(usize, f64)> {
        let (mut places, mut column, mut used) = (Vec::new(), 0, 0.0);
        for group in groups {
            let whole: f64 = group.iter().map(|block| block.height).sum();
            for (index, block) in group.iter().enumerate() {
                let gap = if index == 0 && used > 0.0 { 1.1 * self.text } else { 0.0 };
                let is_full = match whole <= self.room.1 {
                    true => index == 0 && used + gap + whole > height,
                    false => used + gap + block.height > height,
                };
                (column, used) = if is_full && used > 0.0 { (column + 1, 0.0) } else { (column, used + gap) };
                places.push((column, used));
                used += block.height;
            }
        }
        places
    }

    /// Of some layouts, the first that leaves no page mostly blank, or else the one that comes nearest.
    pub fn fullest(self, layouts: impl Iterator<Item = Vec<Block>>) -> Vec<Block> {
        let fill = |pages: &[Block]| pages.iter().map(|page| page.height / self.room.1).fold(1.0, f64::min);
        let mut best = Vec::new();
        for pages in layouts {
            if fill(&pages) >= 0.55 {
                return pages;
            } else if best.is_empty() || fill(&pages) > fill(&best) {
                best = pages;
            }
        }
        best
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
