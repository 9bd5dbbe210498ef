//! The scene of a plumber board or a net: a layer of plates, a layer of pipes, and a layer of fittings.

mod art;
mod form;
mod works;

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use art::Artist;
use form::Form;
use works::{Cell, Works};

use super::layout::Layout;
use super::scene::{Cue, Scene};
use super::style::Palette;
use super::svg::{Bounds, edged, moved, progress, short, stroke, transformed};
use crate::grid::Pos;
use crate::play::{Game, Turn};

/// Milliseconds for a turn, for water to cross a cell, for it to cross any number of cells, and for it to drain.
const TURN: f64 = 170.0;
const CROSSING: f64 = 70.0;
const LONGEST_FLOW: f64 = 1100.0;
const DRAINING: f64 = 320.0;

pub(super) struct Stage {
    before: Works,
    after: Works,
    /// Clockwise steps, by cell.
    turns: BTreeMap<usize, i8>,
    /// The least depth of a cell that the move wets, and how many depths it wets.
    flood: (usize, usize),
    /// The same for the cells that it leaves dry.
    ebb: (usize, usize),
    wins: bool,
    layout: Layout,
    artist: Artist,
}

impl Stage {
    pub fn between(before: &Game<'_>, turns: &[Turn], after: &Game<'_>, palette: &Palette) -> Self {
        let (wins, before, after) = (after.is_won(), Works::of(before), Works::of(after));
        let size = after.grid.size();
        let turns = turns.iter().filter(|turn| size.contains(turn.at));
        let turns = turns.map(|turn| (size.index(turn.at), turn.steps)).collect();
        let depths = |dry: &Works, wet: &Works| {
            let cells = dry.cells.iter().zip(&wet.cells).filter(|(dry, _)| dry.water.is_none());
            let depths = cells.filter_map(|(_, wet)| Some(wet.water?.depth));
            depths.clone().min().zip(depths.max()).map_or((0, 0), |(least, most)| (least, most - least + 1))
        };
        let (flood, ebb) = (depths(&before, &after), depths(&after, &before));
        let artist = Artist { palette: *palette, is_plumber: after.is_plumber };
        Self {
            layout: Layout::flat(after.grid, after.called),
            before,
            after,
            turns,
            flood,
            ebb,
            wins,
            artist,
        }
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
            (self.artist.palette, &self.after.cells[index]);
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
        let [start, end] = self.flow(index);
        let filled = match (before.water, after.water) {
            (None, Some(_)) => progress(time, start, end - start),
            (Some(_), None) => f64::from(time <= start),
            (water, _) => f64::from(water.is_some()),
        };
        if time >= TURN && (filled < 1.0 || after.water.is_some()) {
            return self.artist.pipe(form, after, filled, is_source);
        }
        let art = self.artist.pipe(form, before, filled, is_source);
        let Some(&steps) = self.turns.get(&index).filter(|_| time > 0.0) else { return art };
        // It snaps round, a little too far, and settles. One that is locked only rattles.
        let rest = time / TURN - 1.0;
        let part =
            if before.is_locked { 0.1 * (rest * TAU).sin() } else { 1.0 + rest * rest * (2.3 * rest + 1.3) };
        transformed(format_args!("rotate({})", short(f64::from(steps) * form.step() * part)), &art)
    }

    /// When water comes into a cell and when it is full, or when it leaves.
    fn flow(&self, index: usize) -> [f64; 2] {
        match (self.before.cells[index].water, self.after.cells[index].water) {
            (None, Some(water)) => {
                let (place, count) = ((water.depth - self.flood.0) as f64, self.flood.1 as f64);
                [place, place + 1.0].map(|place| TURN + self.flooding() * place / count)
            }
            (Some(_), None) if self.turns.contains_key(&index) => [0.0; 2],
            (Some(water), None) => {
                [self.draining() * (water.depth - self.ebb.0) as f64 / self.ebb.1 as f64; 2]
            }
            _ => [TURN; 2],
        }
    }

    fn flooding(&self) -> f64 {
        (CROSSING * self.flood.1 as f64).min(LONGEST_FLOW)
    }

    fn draining(&self) -> f64 {
        (CROSSING / 2.0 * self.ebb.1 as f64).min(DRAINING)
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
        if self.turns.is_empty() { 0.0 } else { (TURN + self.flooding()).max(self.draining()) }
    }

    fn span(&self, sprite: usize) -> [f64; 2] {
        let (layer, index) = self.place(sprite);
        let ([start, end], before, after) =
            (self.flow(index), &self.before.cells[index], &self.after.cells[index]);
        match layer {
            1 if self.turns.contains_key(&index) => [0.0, end.max(TURN)],
            1 if before.is_on_loop != after.is_on_loop => [start.min(TURN), end.max(TURN)],
            1 => [start, end],
            _ => [0.0, self.duration()],
        }
    }

    fn cues(&self) -> Vec<(f64, Cue)> {
        let turns = self
            .turns
            .keys()
            .any(|&index| self.after.cells[index].pipes != 0 && !self.after.cells[index].is_locked);
        let heard = [
            (turns, 0.0, Cue::Turn),
            (!turns && !self.turns.is_empty(), 0.0, Cue::Refuse),
            (self.ebb.1 > self.flood.1, TURN / 2.0, Cue::Drain),
            (self.flood.1 > 0, TURN, Cue::Water),
            (turns && self.wins, self.duration(), Cue::Win),
        ];
        heard.into_iter().filter_map(|(happens, time, cue)| happens.then_some((time, cue))).collect()
    }
}
