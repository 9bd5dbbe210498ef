//! The scene of a roll level: a sprite for each cell, from back to front, and last the piece.
//!
//! The piece never dips below the floor, so it is in front of every tile. Mechanisms and gems show through it.

mod camera;
mod floor;
pub(super) mod letters;
pub(super) mod looks;
pub(super) mod numbers;
mod piece;
mod route;
mod solid;
mod unfolded;

use std::collections::{BTreeMap, BTreeSet};

use floor::{BRIDGE_DROP, Floor, GEM_RISE, THICKNESS};
use piece::{SEQUEL, TIP, Tumble, headroom};
pub use route::{route, spot};

use super::layout::Layout;
use super::scene::Scene;
use super::style::Palette;
use super::svg::{Bounds, eased, faded, progress};
use crate::grid::{Pos, Rect};
use crate::roll::{Move, Position, Sketch, Tile, step};

pub struct Stage {
    /// With its tiles and gems as they are after the move.
    sketch: Sketch,
    layout: Layout,
    floor: Floor,
    palette: &'static Palette,
    /// The bridges that the move flips, row by row.
    flipped: Vec<Pos>,
    /// The other tiles that it changes, each with what it was.
    changed: BTreeMap<Pos, char>,
    collected: Vec<Pos>,
    gems: BTreeSet<Pos>,
    ends: [Option<Rect>; 2],
    /// What shows through the piece.
    mechanisms: Vec<Pos>,
    frame: Bounds,
    /// Where a die is shown unfolded. It is the last sprite.
    inset: Option<Bounds>,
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
        Self::new(sketch, palette, Purpose::Plan)
    }

    pub fn portrait(sketch: Sketch, palette: &'static Palette) -> Self {
        Self::new(sketch, palette, Purpose::Portrait)
    }

    pub fn for_editor(sketch: Sketch, palette: &'static Palette) -> Self {
        Self::new(sketch, palette, Purpose::Editor)
    }

    fn new(sketch: Sketch, palette: &'static Palette, purpose: Purpose) -> Self {
        let (setup, ends) = (&sketch.setup, [Tile::Start, Tile::Goal].map(|end| sketch.end(end)));
        let start = ends[0].filter(|start| setup.cuboid.faces().contains(&start.size));
        let faces = setup.die.as_ref().map(|die| die.faces());
        let gems = BTreeSet::from_iter(setup.gems.iter().copied());
        let shows = |&at: &Pos| sketch.tile(at).is_mechanism() || gems.contains(&at);
        let tumble = start.map(|start| Tumble::resting(setup.cuboid, start, faces));
        let frame = frame(&sketch, tumble.as_ref(), purpose);
        Self {
            layout: camera::layout(sketch.size),
            floor: Floor::new(&sketch, palette),
            tumble,
            mechanisms: sketch.size.positions().filter(shows).collect(),
            sketch,
            palette,
            flipped: Vec::new(),
            changed: BTreeMap::new(),
            collected: Vec::new(),
            gems,
            ends,
            frame,
            inset: start.and(faces).map(|_| unfolded::place(frame)),
            purpose,
        }
    }

    pub(super) fn between(
        before: &Position<'_>,
        letter: Option<char>,
        after: &Position<'_>,
        palette: &'static Palette,
    ) -> Self {
        let by = letter.and_then(Move::from_letter);
        let events =
            by.and_then(|by| step(before.level(), before.state(), by).ok()).map(|(_, events)| events);
        let tumble = Some(Tumble::between(before, by, events.as_ref(), after));
        let (events, level) = (events.unwrap_or_default(), after.level());
        // The frame is that of the level as it began, so it holds still when floor falls away.
        let first = Self::new(Sketch::of(level), palette, Purpose::Play);
        let sketch = Sketch::during(after);
        Self {
            flipped: Vec::from_iter(events.flipped),
            changed: events.changed.iter().map(|&at| (at, before.state().symbol(level, at))).collect(),
            collected: events.collected,
            gems: sketch.setup.gems.iter().copied().collect(),
            sketch,
            tumble,
            ..first
        }
    }

    fn piece(&self, tumble: &Tumble, time: f64) -> String {
        let opacity = if matches!(self.purpose, Purpose::Plan | Purpose::Editor) { 0.6 } else { 1.0 };
        // Where the piece does not cover a mechanism, drawing it again changes nothing.
        let cover = tumble.cover(time);
        let covered = self.mechanisms.iter().filter(|&&at| camera::column(at.into(), 0.0, 0.6).meets(cover));
        let ghost = |&at: &Pos| {
            let gem = self.gems.contains(&at).then(|| self.floor.gem(at, 0.0));
            self.floor.device(at, self.sketch.tile(at)) + &gem.unwrap_or_default()
        };
        let taken =
            self.collected.iter().map(|&at| self.floor.gem(at, eased(progress(time, 0.7 * TIP, SEQUEL))));
        faded(opacity, &tumble.draw(time, self.palette))
            + &faded(0.55, &covered.map(ghost).collect::<String>())
            + &taken.collect::<String>()
    }

    fn ground(&self, at: Pos, time: f64) -> String {
        let (symbol, sequel) = (self.sketch.symbol(at), eased(progress(time, TIP, SEQUEL)));
        let mut art = match (self.sketch.tile(at), self.changed.get(&at)) {
            (Tile::Void, _) if self.purpose == Purpose::Editor => self.floor.vacancy(at),
            (tile, _) if self.flipped.binary_search(&at).is_ok() => {
                self.floor.bridge(at, if tile == Tile::PresentBridge { sequel } else { 1.0 - sequel })
            }
            (tile, Some(&was)) => {
                let part = progress(time, 0.5 * TIP, SEQUEL);
                let sunk = if tile == Tile::Void { BRIDGE_DROP * part * part } else { 0.0 };
                faded(2.0 * part, &self.floor.tile(at, symbol, 0.0))
                    + &faded(1.0 - part * part, &self.floor.tile(at, was, sunk))
            }
            _ => self.floor.tile(at, symbol, 0.0),
        };
        let [is_start, is_goal] = self.ends.map(|end| end.is_some_and(|end| end.contains(at)));
        let is_there = self.sketch.tile(at) != Tile::Void;
        if is_start
            && is_there
            && (self.sketch.tile(at) == Tile::Start || !self.sketch.setup.start.is_empty())
        {
            art += &self.floor.start(at);
        }
        if is_goal && is_there && (self.sketch.tile(at) == Tile::Goal || !self.sketch.setup.goal.is_empty()) {
            let openness = if self.opens_goal() { sequel } else { f64::from(self.gems.is_empty()) };
            art += &self.floor.goal(at, matches!(self.sketch.tile(at), Tile::Goal | Tile::Floor), openness);
        }
        art + &self.gems.get(&at).map(|&at| self.floor.gem(at, 0.0)).unwrap_or_default()
    }

    /// Whether the move collects the last gem.
    fn opens_goal(&self) -> bool {
        self.gems.is_empty() && !self.collected.is_empty()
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

fn frame(sketch: &Sketch, tumble: Option<&Tumble>, purpose: Purpose) -> Bounds {
    // In the editor too the frame must hold still while the box is moved about.
    let box_roams = matches!(purpose, Purpose::Play | Purpose::Editor);
    let high = if box_roams { headroom(sketch.setup.cuboid) - 0.3 } else { 0.0 };
    let shown =
        sketch.size.positions().filter(|&at| purpose == Purpose::Editor || sketch.tile(at) != Tile::Void);
    let cells = shown.map(|at| camera::column(at.into(), -THICKNESS, high).grown(45.0));
    cells.chain(tumble.filter(|_| !box_roams).map(Tumble::reach)).reduce(Bounds::union).unwrap_or_default()
}

impl Scene for Stage {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn bounds(&self) -> Bounds {
        self.inset.into_iter().fold(self.frame, Bounds::union)
    }

    fn sprite_count(&self) -> usize {
        self.sketch.size.cells() + 1 + usize::from(self.inset.is_some())
    }

    fn sprite(&self, index: usize, time: f64) -> String {
        match (self.cell(index), &self.tumble) {
            (Some(at), _) => self.ground(at, time),
            (None, None) => String::new(),
            (None, Some(tumble)) => match (self.inset, &self.sketch.setup.die, tumble.faces(time)) {
                (Some(inset), Some(die), Some(faces)) if index > self.sketch.size.cells() => {
                    unfolded::draw(inset, die, faces, self.palette)
                }
                _ => self.piece(tumble, time),
            },
        }
    }

    fn reach(&self, index: usize) -> Bounds {
        let gems = self.collected.iter().map(|&at| camera::column(at.into(), 0.0, GEM_RISE + 0.6));
        match (self.cell(index), self.inset) {
            (Some(at), _) => camera::column(at.into(), -THICKNESS - 2.0 * BRIDGE_DROP, 0.5),
            (None, Some(inset)) if index > self.sketch.size.cells() => inset,
            _ => gems.fold(self.tumble.as_ref().map(Tumble::reach).unwrap_or_default(), Bounds::union),
        }
    }

    fn moving(&self) -> Vec<usize> {
        let goal = self.ends[1].filter(|_| self.opens_goal()).into_iter().flat_map(Rect::cells);
        let cells =
            self.flipped.iter().chain(self.changed.keys()).chain(&self.collected).copied().chain(goal);
        let sprites = BTreeSet::from_iter(cells.map(|at| self.sketch.size.index(self.mirrored(at))));
        sprites.into_iter().chain(self.sketch.size.cells()..self.sprite_count()).collect()
    }

    fn duration(&self) -> f64 {
        if self.flipped.is_empty() && self.changed.is_empty() && self.collected.is_empty() {
            self.tumble.as_ref().map_or(0.0, Tumble::duration)
        } else {
            TIP + SEQUEL
        }
    }
}
