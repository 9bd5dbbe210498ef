//! The scene of a roll level: a sprite for each cell, from back to front, and last the piece.
//!
//! The piece never dips below the floor, so it is in front of every tile. Switches and splitters show through it.

mod camera;
mod floor;
pub(super) mod letters;
pub(super) mod numbers;
mod piece;
mod route;
mod solid;

use floor::{BRIDGE_DROP, Floor, THICKNESS};
use piece::{SEQUEL, TIP, Tumble, headroom};
pub use route::{route, spot};

use super::layout::Layout;
use super::scene::Scene;
use super::style::Palette;
use super::svg::{Bounds, eased, faded, progress};
use crate::grid::Pos;
use crate::roll::{Move, Position, Sketch, Tile, step};

pub struct Stage {
    /// With bridges as they are after the move.
    sketch: Sketch,
    layout: Layout,
    floor: Floor,
    palette: &'static Palette,
    /// The bridges that the move flips, row by row.
    flipped: Vec<Pos>,
    mechanisms: Vec<Pos>,
    tumble: Option<Tumble>,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// Leaves headroom for the box wherever it may go.
    Play,
    /// Framed tightly around the start of play.
    Portrait,
    /// The box is see-through, so that it hides no tile and no route.
    Plan,
    /// A plan that also shows the void cells.
    Editor,
}

impl Stage {
    pub fn plan(sketch: Sketch, palette: &'static Palette) -> Self {
        let start = sketch.area_of(Tile::Start).filter(|start| sketch.cuboid.faces().contains(&start.size));
        Self {
            layout: camera::layout(sketch.size),
            floor: Floor::new(&sketch, palette),
            tumble: start.map(|start| Tumble::resting(sketch.cuboid, start)),
            mechanisms: sketch.size.positions().filter(|&at| sketch.tile(at).is_mechanism()).collect(),
            sketch,
            palette,
            flipped: Vec::new(),
            purpose: Purpose::Plan,
        }
    }

    pub fn portrait(sketch: Sketch, palette: &'static Palette) -> Self {
        Self { purpose: Purpose::Portrait, ..Self::plan(sketch, palette) }
    }

    pub fn for_editor(sketch: Sketch, palette: &'static Palette) -> Self {
        Self { purpose: Purpose::Editor, ..Self::plan(sketch, palette) }
    }

    pub(super) fn between(
        before: &Position<'_>,
        letter: Option<char>,
        after: &Position<'_>,
        palette: &'static Palette,
    ) -> Self {
        let mut sketch = Sketch::of(after.level());
        for (at, _) in after.level().devices() {
            sketch.tiles[sketch.size.index(at)] = after.tile(at);
        }
        let by = letter.and_then(Move::from_letter);
        let events =
            by.and_then(|by| step(before.level(), before.state(), by).ok()).map(|(_, events)| events);
        let tumble = Some(Tumble::between(before, by, events.as_ref(), after));
        let flipped = Vec::from_iter(events.unwrap_or_default().flipped);
        Self { flipped, tumble, purpose: Purpose::Play, ..Self::plan(sketch, palette) }
    }

    fn piece(&self, tumble: &Tumble, time: f64) -> String {
        let opacity = if matches!(self.purpose, Purpose::Plan | Purpose::Editor) { 0.6 } else { 1.0 };
        // Where the piece does not cover a mechanism, drawing it again changes nothing.
        let cover = tumble.cover(time);
        let covered = self.mechanisms.iter().filter(|&&at| camera::column(at.into(), 0.0, 0.0).meets(cover));
        let ghosts: String = covered.map(|&at| self.floor.device(at, self.sketch.tile(at))).collect();
        faded(opacity, &tumble.draw(time, self.palette)) + &faded(0.55, &ghosts)
    }

    /// The eye is to the left of the board, so each row is drawn from its right end.
    fn cell(&self, index: usize) -> Option<Pos> {
        let size = self.sketch.size;
        (index < size.cells()).then(|| self.mirrored(size.pos(index)))
    }

    fn mirrored(&self, at: Pos) -> Pos {
        Pos::new(at.row, self.sketch.size.width - 1 - at.col)
    }
}

impl Scene for Stage {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn bounds(&self) -> Bounds {
        // In the editor too the frame must hold still while the box is moved about.
        let box_roams = matches!(self.purpose, Purpose::Play | Purpose::Editor);
        let high = if box_roams { headroom(self.sketch.cuboid) - 0.3 } else { 0.0 };
        let shown = self
            .sketch
            .size
            .positions()
            .filter(|&at| self.purpose == Purpose::Editor || self.sketch.tile(at) != Tile::Void);
        let cells = shown.map(|at| camera::column(at.into(), -THICKNESS, high).grown(45.0));
        let piece = self.tumble.as_ref().filter(|_| !box_roams).map(Tumble::reach);
        cells.chain(piece).reduce(Bounds::union).unwrap_or_default()
    }

    fn sprite_count(&self) -> usize {
        self.sketch.size.cells() + 1
    }

    fn sprite(&self, index: usize, time: f64) -> String {
        let Some(at) = self.cell(index) else {
            return self.tumble.as_ref().map(|tumble| self.piece(tumble, time)).unwrap_or_default();
        };
        match self.sketch.tile(at) {
            Tile::Void if self.purpose == Purpose::Editor => self.floor.vacancy(at),
            tile if self.flipped.binary_search(&at).is_ok() => {
                let part = eased(progress(time, TIP, SEQUEL));
                self.floor.bridge(at, if tile == Tile::PresentBridge { part } else { 1.0 - part })
            }
            tile => self.floor.tile(at, tile),
        }
    }

    fn reach(&self, index: usize) -> Bounds {
        match self.cell(index) {
            Some(at) => camera::column(at.into(), -THICKNESS - BRIDGE_DROP, 0.1),
            None => self.tumble.as_ref().map(Tumble::reach).unwrap_or_default(),
        }
    }

    fn moving(&self) -> Vec<usize> {
        let size = self.sketch.size;
        self.flipped.iter().map(|&at| size.index(self.mirrored(at))).chain([size.cells()]).collect()
    }

    fn duration(&self) -> f64 {
        if self.flipped.is_empty() {
            self.tumble.as_ref().map_or(0.0, Tumble::duration)
        } else {
            TIP + SEQUEL
        }
    }
}
