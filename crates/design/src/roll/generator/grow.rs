//! Growing an island out from the start, in lanes and rooms that never make a short cut. It takes linear time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::repeat_n;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::layout::{Goal, Layout, State, UNREACHED};
use crate::Limit;
use crate::budget::Meter;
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
    let tries = if is_varied { 1 } else { (2000 / layout.size.cells()).clamp(1, 6) };
    for style in
        [Style::Airy, Style::Crowded, Style::Coiled].into_iter().flat_map(|style| repeat_n(style, tries))
    {
        if style != Style::Airy && best.as_ref().is_some_and(|&(depth, ..)| depth >= wanted) {
            break;
        }
        Grower { layout, random, style, laid: Vec::new() }.grow(meter)?;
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
    /// For each cell, the depth from which it was laid.
    laid: Vec<u32>,
}

/// Floor laid within this many moves of the tip is part of the same room.
const NEARBY: u32 = 4;

impl Grower<'_> {
    fn grow(&mut self, meter: Meter<'_>) -> Result<(), Limit> {
        self.layout.forget(0);
        self.layout.lay(&vec![false; self.layout.floor.len()]);
        self.laid = vec![0; self.layout.floor.len()];
        let Some(start) = self.pick_start() else { return Ok(()) };
        self.layout.start = start;
        self.layout.cells(start).collect::<Vec<_>>().into_iter().for_each(|cell| self.layout.flip(cell));
        self.layout.flood();
        // The deepest position grows first. When it is stuck, earlier ones put out side branches.
        let mut tips = BinaryHeap::from([(0, start)]);
        let mut steps = 0_u32;
        while let Some((depth, tip)) = tips.pop() {
            if steps.is_multiple_of(256) {
                meter.check()?;
            }
            steps = steps.wrapping_add(1);
            let known = self.layout.reached.len();
            if self.extend(tip, depth) {
                let is_open = |state: &&State| !(self.layout.unique && self.layout.marks[**state].is_tied);
                let fresh = self.layout.reached[known..].iter().filter(is_open);
                tips.extend(
                    fresh.map(|&state| (self.layout.marks[state].depth, state)).chain([(depth, tip)]),
                );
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
        for has_room in [self.style != Style::Coiled && self.random.random_ratio(2, 3), false] {
            for landing in landings {
                let mut rect = self.layout.rect(landing);
                if self.layout.marks[landing].gaps == 0
                    || !self.layout.cells(landing).all(|cell| self.layout.is_inside(cell))
                {
                    continue;
                }
                if has_room {
                    rect = self.room_around(rect);
                }
                if self.try_laying(rect, depth) {
                    return true;
                }
            }
        }
        false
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
        let [up, left, down, right] = [(); 4].map(|()| usize::from(self.random.random_ratio(3, 5)));
        let (Pos { row, col }, size) = (rect.corner, self.layout.size);
        let last = Pos::new(
            (row + rect.size.height - 1 + down).min(size.height - 1),
            (col + rect.size.width - 1 + right).min(size.width - 1),
        );
        Rect::from(Pos::new(row.saturating_sub(up), col.saturating_sub(left))).union(last.into())
    }

    fn try_laying(&mut self, rect: Rect, depth: u32) -> bool {
        let layout = &mut *self.layout;
        let fresh: Vec<_> =
            rect.cells().map(|at| layout.cell(at)).filter(|&cell| !layout.floor[cell]).collect();
        let around = |cell: usize| {
            [cell - layout.stride, cell, cell + layout.stride].into_iter().flat_map(|at| at - 1..at + 2)
        };
        let is_distant = |cell: usize| layout.floor[cell] && self.laid[cell].abs_diff(depth) > NEARBY;
        if self.style == Style::Airy && fresh.iter().flat_map(|&cell| around(cell)).any(is_distant) {
            return false;
        }
        let known = layout.reached.len();
        fresh.iter().for_each(|&cell| layout.flip(cell));
        if spread(layout, &fresh) {
            fresh.iter().for_each(|&cell| self.laid[cell] = depth);
            return true;
        }
        layout.forget(known);
        fresh.iter().for_each(|&cell| layout.flip(cell));
        false
    }
}

/// Gives depths to the states that fresh floor opens. False if that would change an older state's routes.
fn spread(layout: &mut Layout, fresh: &[usize]) -> bool {
    let mut queue = BinaryHeap::new();
    let mut opened: Vec<_> = fresh
        .iter()
        .flat_map(|&cell| layout.covering(cell))
        .filter(|&state| layout.marks[state].gaps == 0)
        .collect();
    opened.sort_unstable();
    opened.dedup();
    for state in opened {
        let known = layout
            .neighbours(state)
            .map(|from| layout.marks[from])
            .into_iter()
            .filter(|mark| mark.depth != UNREACHED);
        queue.extend(known.map(|mark| Reverse((mark.depth + 1, state, mark.is_tied))));
    }
    while let Some(Reverse((depth, state, is_tied))) = queue.pop() {
        let mark = &mut layout.marks[state];
        if mark.depth != UNREACHED {
            mark.is_tied |= mark.depth == depth;
            continue;
        }
        (mark.depth, mark.is_tied) = (depth, is_tied);
        layout.reached.push(state);
        // Those at the same depth have all been queued, so a tie is next in line.
        let is_tied = is_tied || queue.peek().is_some_and(|Reverse(next)| (next.0, next.1) == (depth, state));
        for next in layout.neighbours(state) {
            // States given a depth in this call are no deeper than this one, so a deeper one is older.
            match layout.marks[next] {
                mark if mark.gaps > 0 => {}
                mark if mark.depth == UNREACHED => queue.push(Reverse((depth + 1, next, is_tied))),
                mark if mark.depth > depth + u32::from(!layout.unique) => return false,
                _ => {}
            }
        }
    }
    true
}
