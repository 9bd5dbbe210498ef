//! The scene of a plumber board or a net: a layer of plates, a layer of pipes, and a layer of fittings.

mod art;
mod form;
mod works;

use std::collections::BTreeMap;

use art::Artist;
use form::Form;
use works::{Cell, Works};

use super::layout::Layout;
use super::scene::Scene;
use super::style::Palette;
use super::svg::{Bounds, eased, edged, moved, progress, short, stroke, transformed};
use crate::grid::Pos;
use crate::play::{Game, Turn};

/// Milliseconds for a turn, for water to cross a cell, and for it to cross any number of cells.
const TURN: f64 = 170.0;
const CROSSING: f64 = 70.0;
const LONGEST_FLOW: f64 = 700.0;

pub(super) struct Stage {
    before: Works,
    after: Works,
    /// Clockwise steps, by cell.
    turns: BTreeMap<usize, i8>,
    /// The least depth of a cell that the move wets, and how many depths it wets.
    flood: (usize, usize),
    layout: Layout,
    artist: Artist,
}

impl Stage {
    pub fn between(before: &Game<'_>, turns: &[Turn], after: &Game<'_>, palette: &'static Palette) -> Self {
        let (before, after) = (Works::of(before), Works::of(after));
        let size = after.grid.size();
        let turns = turns.iter().filter(|turn| size.contains(turn.at));
        let turns = turns.map(|turn| (size.index(turn.at), turn.steps)).collect();
        let wetted = before.cells.iter().zip(&after.cells).filter(|(before, _)| before.water.is_none());
        let depths = wetted.filter_map(|(_, after)| Some(after.water?.depth));
        let flood =
            depths.clone().min().zip(depths.max()).map_or((0, 0), |(least, most)| (least, most - least + 1));
        let artist = Artist { palette, is_plumber: after.is_plumber };
        Self { layout: Layout::flat(after.grid, after.called), before, after, turns, flood, artist }
    }

    fn pos(&self, index: usize) -> Pos {
        self.layout.size().pos(index)
    }

    fn form(&self, index: usize) -> Form {
        Form::of(self.after.grid, self.pos(index))
    }

    /// A hole that juts out from the board is no part of the picture.
    fn is_shown(&self, index: usize) -> bool {
        self.after.cells[index].pipes != 0 || !self.after.grid.is_margin(self.pos(index))
    }

    fn plate(&self, index: usize) -> String {
        let (Palette { plate, casing, doubt, leaves, .. }, cell) =
            (*self.artist.palette, &self.after.cells[index]);
        let shape = self.layout.shape(self.pos(index), 1.0 - 7.5 / self.form(index).reach);
        let colour = match cell.pipes {
            0 if !self.is_shown(index) => return String::new(),
            0 if !self.artist.is_plumber => return stroke(&shape, plate.mixed(casing, 0.12), 2.0),
            0 => plate.mixed(leaves, 0.13),
            _ if cell.is_locked => plate.mixed(doubt, 0.18),
            _ => plate,
        };
        edged(&shape, colour, colour, 11.0)
    }

    fn pipe(&self, index: usize, time: f64) -> String {
        let (before, after) = (&self.before.cells[index], &self.after.cells[index]);
        let (is_source, form) = (self.after.source == Some(self.pos(index)), &self.form(index));
        if after.pipes == 0 {
            return if self.artist.is_plumber { self.artist.tree() } else { String::new() };
        }
        if time >= TURN {
            return self.artist.pipe(form, after, self.filled(before, after, time), is_source);
        }
        let is_wet = before.water.is_some() && (time <= 0.0 || after.water.is_some());
        let art = self.artist.pipe(form, before, f64::from(is_wet), is_source);
        let Some(&steps) = self.turns.get(&index).filter(|_| time > 0.0) else { return art };
        let degrees = f64::from(steps) * form.step();
        transformed(format_args!("rotate({})", short(degrees * eased(time / TURN))), &art)
    }

    fn filled(&self, before: &Cell, after: &Cell, time: f64) -> f64 {
        match (before.water, after.water) {
            (_, None) => 0.0,
            (None, Some(water)) if time < self.duration() => {
                let crossing = (self.duration() - TURN) / self.flood.1 as f64;
                progress(time, TURN + crossing * (water.depth - self.flood.0) as f64, crossing)
            }
            _ => 1.0,
        }
    }

    /// The layer and the cell of a sprite.
    fn place(&self, sprite: usize) -> (usize, usize) {
        (sprite / self.after.cells.len(), sprite % self.after.cells.len())
    }
}

impl Scene for Stage {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn bounds(&self) -> Bounds {
        let count = self.after.cells.len();
        (2 * count..3 * count)
            .filter(|fitting| self.is_shown(fitting - 2 * count))
            .map(|fitting| self.reach(fitting))
            .reduce(Bounds::union)
            .unwrap_or_default()
            .grown(16.0)
    }

    fn sprite_count(&self) -> usize {
        3 * self.after.cells.len()
    }

    fn sprite(&self, sprite: usize, time: f64) -> String {
        let (layer, index) = self.place(sprite);
        let art = match layer {
            0 => return self.plate(index),
            1 => self.pipe(index, time),
            _ => {
                let cell = if time < TURN { &self.before.cells[index] } else { &self.after.cells[index] };
                self.artist.fittings(
                    &self.form(index),
                    cell,
                    cell.spills && (time <= 0.0 || time >= self.duration()),
                )
            }
        };
        moved(self.layout.centre(self.pos(index)), &self.form(index).laid(art))
    }

    fn reach(&self, sprite: usize) -> Bounds {
        let (layer, index) = self.place(sprite);
        let (cell, centre) = (&self.after.cells[index], self.layout.centre(self.pos(index)));
        let form = self.form(index);
        let ports = cell.inlet.into_iter().chain(cell.outlet).filter(|_| layer == 2);
        let ports = ports.map(|side| centre + form.toward(side) * 64.0);
        let least = if layer == 2 && cell.seams != 0 { form.reach + 26.0 } else { form.reach + 12.0 };
        Bounds::around(ports.chain([centre])).grown(if self.layout.mosaic.is_some() {
            least.max(form.radius())
        } else {
            least
        })
    }

    fn moving(&self) -> Vec<usize> {
        let (count, mut sprites) = (self.after.cells.len(), Vec::new());
        for (index, (before, after)) in self.before.cells.iter().zip(&self.after.cells).enumerate() {
            let look = |cell: &Cell| (cell.water.map(|water| water.entry), cell.is_on_loop);
            if self.turns.contains_key(&index) || look(before) != look(after) {
                sprites.push(count + index);
            }
            if (before.arrivals, before.spills) != (after.arrivals, after.spills) {
                sprites.push(2 * count + index);
            }
        }
        sprites
    }

    fn duration(&self) -> f64 {
        if self.turns.is_empty() { 0.0 } else { TURN + (CROSSING * self.flood.1 as f64).min(LONGEST_FLOW) }
    }
}
