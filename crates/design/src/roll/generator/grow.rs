//! Growing an island out from the start, in lanes and rooms that never make a short cut. It takes linear time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::repeat_n;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::layout::{Goal, Layout, State, UNREACHED};
use crate::Limit;
use crate::budget::Meter;
use crate::grid::bits::ones;
use crate::grid::{Pos, Rect, Size};
use crate::seed::Random;

/// Grows a few islands, and leaves the one with the longest route in the layout.
pub(super) fn best_of_some(
    layout: &mut Layout,
    wanted: usize,
    is_varied: bool,
    random: &mut Random,
    meter: Meter<'_>,
) -> Result<Option<Goal>, Limit> {
    let mut best: Option<(usize, State, Vec<bool>)> = None;
    let mut scratch = Scratch::default();
    let tries = if is_varied { 1 } else { (2000 / layout.size.cells()).clamp(1, 6) };
    for style in
        [Style::Airy, Style::Crowded, Style::Coiled].into_iter().flat_map(|style| repeat_n(style, tries))
    {
        if style != Style::Airy && best.as_ref().is_some_and(|&(depth, ..)| depth >= wanted) {
            break;
        }
        Grower { layout, random, style, scratch: &mut scratch }.grow(meter)?;
        let depth = if layout.reached.is_empty() { None } else { layout.flood().map(|goal| goal.depth) };
        if depth > best.as_ref().map(|&(depth, ..)| depth) {
            best = depth.map(|depth| (depth, layout.start, layout.floor.clone()));
        }
    }
    Ok(best.and_then(|(_, start, floor)| {
        layout.lay(&floor);
        layout.start = start;
        layout.flood()
    }))
}

/// From the one that reads best to the one with the longest routes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// Void parts distant stretches of the route.
    Airy,
    /// They may touch.
    Crowded,
    /// There are no rooms, and the route hugs the edge and itself.
    Coiled,
}

struct Grower<'a> {
    layout: &'a mut Layout,
    random: &'a mut Random,
    style: Style,
    scratch: &'a mut Scratch,
}

/// Lists that are kept from one use to the next, since a small island grows in less time than they take to make.
#[derive(Default)]
struct Scratch {
    /// For each cell of void, the first and the last depth from which it may be laid.
    allowed: Vec<[u32; 2]>,
    /// The cells that are being laid, and the states that they open.
    fresh: Vec<usize>,
    opened: Vec<State>,
    queue: BinaryHeap<Reverse<Entry>>,
}

/// A depth, a state and whether its routes are tied, in one word that sorts by them in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u64);

impl Entry {
    /// A board has at most 2^28 cells, and so fewer depths than fit.
    const STATE_BITS: u32 = 35;

    fn new(depth: u32, state: State, is_tied: bool) -> Self {
        Self((u64::from(depth) << Self::STATE_BITS | state as u64) << 1 | u64::from(is_tied))
    }

    fn parts(self) -> (u32, State, bool) {
        (
            (self.0 >> 1 >> Self::STATE_BITS) as u32,
            (self.0 >> 1 & ((1 << Self::STATE_BITS) - 1)) as State,
            self.0 & 1 == 1,
        )
    }
}

/// Floor laid within this many moves of the tip is part of the same room.
const NEARBY: u32 = 4;
const ANY_DEPTH: [u32; 2] = [0, u32::MAX];

impl Grower<'_> {
    fn grow(&mut self, meter: Meter<'_>) -> Result<(), Limit> {
        self.layout.forget(0);
        self.layout.lay(&vec![false; self.layout.floor.len()]);
        self.scratch.allowed.clear();
        self.scratch.allowed.resize(self.layout.floor.len(), ANY_DEPTH);
        let Some(start) = self.pick_start() else { return Ok(()) };
        self.layout.start = start;
        self.scratch.fresh.splice(.., self.layout.cells(start));
        self.scratch.fresh.iter().for_each(|&cell| self.layout.flip(cell));
        self.settle(0);
        self.layout.flood();
        // The deepest position grows first. When it is stuck, earlier ones put out side branches.
        let mut tips = BinaryHeap::with_capacity(64);
        tips.push(Entry::new(0, start, false));
        let mut steps = 0_u32;
        while let Some((depth, tip, _)) = tips.peek().map(|entry| entry.parts()) {
            if steps % 256 == 255 {
                meter.check()?;
            }
            steps = steps.wrapping_add(1);
            let known = self.layout.reached.len();
            if self.extend(tip, depth) {
                let is_open = |state: &&State| !(self.layout.unique && self.layout.marks[**state].is_tied);
                let fresh = self.layout.reached[known..].iter().filter(is_open);
                fresh.for_each(|&state| tips.push(Entry::new(self.layout.marks[state].depth, state, false)));
            } else {
                tips.pop();
            }
        }
        Ok(())
    }

    /// Near an edge, as a designer would put it.
    fn pick_start(&mut self) -> Option<State> {
        let Size { width, height } = self.layout.size;
        (0..50).find_map(|_| {
            let mut near_edge = |length: usize| {
                let inset = self.random.random_range(0..length.div_ceil(4) as u32) as usize;
                if self.random.random() { inset } else { length - 1 - inset }
            };
            let at = Pos::new(near_edge(height), near_edge(width));
            self.layout.ends_at(self.layout.cell(at)).collect::<Vec<_>>().choose(self.random).copied()
        })
    }

    /// Lays the floor for one more roll from a tip, with a room around it if one fits.
    fn extend(&mut self, tip: State, depth: u32) -> bool {
        let mut landings = self.layout.neighbours(tip);
        landings.shuffle(self.random);
        if self.style == Style::Coiled {
            landings.sort_by_key(|&landing| self.space_around(landing));
        }
        let has_room = self.style != Style::Coiled && self.random.random_ratio(2, 3);
        let is_open = |index: usize| {
            let mark = self.layout.marks[landings[index]];
            u64::from(mark.is_inside & (mark.gaps > 0)) << index
        };
        let open = (0..landings.len()).map(is_open).sum();
        let mut lay = |index: usize, has_room: bool| {
            let rect = self.layout.rect(landings[index]);
            let rect = if has_room { self.room_around(rect) } else { rect };
            self.try_laying(rect, depth)
        };
        has_room && ones(open).any(|index| lay(index, true)) || ones(open).any(|index| lay(index, false))
    }

    /// How much of the board near a state is still void.
    fn space_around(&self, state: State) -> usize {
        let rect = self.layout.rect(state);
        let corner = Pos::new(rect.corner.row.saturating_sub(3), rect.corner.col.saturating_sub(3));
        let far = Pos::new(rect.corner.row.saturating_add(3), rect.corner.col.saturating_add(3));
        let is_void = |&at: &Pos| self.layout.size.contains(at) && !self.layout.floor[self.layout.cell(at)];
        Rect::from(corner).union(far.into()).cells().filter(is_void).count()
    }

    fn room_around(&mut self, rect: Rect) -> Rect {
        let mut more = || usize::from(self.random.random_ratio(3, 5));
        let (up, left, down, right) = (more(), more(), more(), more());
        let (Pos { row, col }, size) = (rect.corner, self.layout.size);
        let last = Pos::new(
            (row + rect.size.height - 1 + down).min(size.height - 1),
            (col + rect.size.width - 1 + right).min(size.width - 1),
        );
        let first = Pos::new(row.saturating_sub(up), col.saturating_sub(left));
        Rect::new(first, Size::new(last.col + 1 - first.col, last.row + 1 - first.row))
    }

    fn try_laying(&mut self, rect: Rect, depth: u32) -> bool {
        let (layout, Scratch { allowed, fresh, opened, .. }) = (&mut *self.layout, &mut *self.scratch);
        let (corner, stride, Size { width, height }) = (layout.cell(rect.corner), layout.stride, rect.size);
        let rows = (0..height).map(|row| corner + row * stride..corner + row * stride + width);
        let is_barred = |&[first, last]: &[u32; 2]| (depth < first) | (depth > last);
        if rows.clone().any(|row| allowed[row].iter().any(is_barred)) {
            return false;
        }
        let known = layout.reached.len();
        fresh.clear();
        opened.clear();
        for row in rows {
            for cell in row {
                if !layout.floor[cell] {
                    fresh.push(cell);
                    layout.flip_and(cell, |state| opened.push(state));
                }
            }
        }
        if spread(layout, self.scratch) {
            self.settle(depth);
            return true;
        }
        layout.forget(known);
        self.scratch.fresh.iter().for_each(|&cell| layout.flip(cell));
        // More floor never takes a short cut away.
        if let [cell] = self.scratch.fresh[..] {
            self.scratch.allowed[cell] = [u32::MAX, 0];
        }
        false
    }

    /// Keeps the fresh floor. In an airy island, only floor of the same room may then touch it.
    fn settle(&mut self, depth: u32) {
        let (Layout { floor, stride, .. }, Scratch { allowed, fresh, .. }) =
            (&*self.layout, &mut *self.scratch);
        for &cell in fresh.iter().filter(|_| self.style == Style::Airy) {
            for middle in [cell - stride, cell, cell + stride] {
                for (depths, &is_floor) in allowed[middle - 1..][..3].iter_mut().zip(&floor[middle - 1..]) {
                    let nearby = [depths[0].max(depth.saturating_sub(NEARBY)), depths[1].min(depth + NEARBY)];
                    *depths = if is_floor { ANY_DEPTH } else { nearby };
                }
            }
        }
    }
}

/// Gives depths to the states that fresh floor opens. False if that would change an older state's routes.
fn spread(layout: &mut Layout, Scratch { opened, queue, .. }: &mut Scratch) -> bool {
    queue.clear();
    for &state in &*opened {
        for mark in layout.neighbours(state).map(|from| layout.marks[from]) {
            if mark.depth != UNREACHED {
                queue.push(Reverse(Entry::new(mark.depth + 1, state, mark.is_tied)));
            }
        }
    }
    while let Some((depth, state, is_tied)) = queue.pop().map(|Reverse(entry)| entry.parts()) {
        let mark = &mut layout.marks[state];
        if mark.depth != UNREACHED {
            mark.is_tied |= mark.depth == depth;
            continue;
        }
        (mark.depth, mark.is_tied) = (depth, is_tied);
        layout.reached.push(state);
        // Those at the same depth have all been queued, so a tie is next in line.
        let is_tied =
            is_tied || queue.peek().is_some_and(|Reverse(next)| *next <= Entry::new(depth, state, true));
        for next in layout.neighbours(state) {
            // States given a depth in this call are no deeper than this one, so a deeper one is older.
            match layout.marks[next] {
                mark if mark.gaps > 0 => {}
                mark if mark.depth == UNREACHED => queue.push(Reverse(Entry::new(depth + 1, next, is_tied))),
                mark if mark.depth > depth + u32::from(!layout.unique) => return false,
                _ => {}
            }
        }
    }
    true
}
