//! The scene of a roll level. From back to front: what has fallen below the floor, a sprite for each cell, the cables,
//! a die unfolded, and the piece. Mechanisms and gems show through the piece.

mod camera;
mod fall;
mod floor;
pub(super) mod letters;
pub(super) mod looks;
pub(super) mod numbers;
mod piece;
mod route;
mod solid;
mod sprites;
mod stretches;
mod unfolded;
pub mod wires;

use floor::{Floor, GEM_RISE, SHARD_DROP, THICKNESS};
use piece::{SEQUEL, TIP, Tumble, headroom};
pub use route::{route, spot};
use sprites::{SPARK, Sprite};
pub(super) use stretches::in_stretches;
use wires::{Wire, wires};

use super::layout::Layout;
use super::scene::{Cue, Scene};
use super::style::Palette;
use super::svg::Bounds;
use crate::grid::{Pos, Rect};
use crate::roll::{Events, Move, Position, Sketch, Tile, step};

pub struct Stage {
    /// With its tiles and gems as they are at the start, before the move, and after it.
    first: Sketch,
    before: Sketch,
    after: Sketch,
    events: Events,
    layout: Layout,
    floor: Floor,
    palette: Palette,
    wires: Vec<Wire>,
    ends: [Option<Rect>; 2],
    frame: Bounds,
    /// Where a die is shown unfolded.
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
    pub fn plan(sketch: Sketch, palette: &Palette) -> Self {
        Self::new(sketch, palette, Purpose::Plan)
    }

    pub fn portrait(sketch: Sketch, palette: &Palette) -> Self {
        Self::new(sketch, palette, Purpose::Portrait)
    }

    pub fn for_editor(sketch: Sketch, palette: &Palette) -> Self {
        Self::new(sketch, palette, Purpose::Editor)
    }

    fn new(sketch: Sketch, palette: &Palette, purpose: Purpose) -> Self {
        let (setup, ends) = (&sketch.setup, [Tile::Start, Tile::Goal].map(|end| sketch.end(end)));
        let start = ends[0].filter(|start| setup.cuboid.faces().contains(&start.size));
        let (faces, wires) = (setup.die.as_ref().map(|die| die.faces()), wires(setup));
        let tumble = start.map(|start| Tumble::resting(setup.cuboid, start, faces));
        let frame = frame(&sketch, tumble.as_ref(), purpose);
        Self {
            layout: camera::layout(sketch.size),
            floor: Floor::new(&sketch, &wires, purpose.is_plan(), palette),
            first: sketch.clone(),
            before: sketch.clone(),
            after: sketch,
            events: Events::default(),
            palette: *palette,
            wires,
            ends,
            frame,
            inset: start.and(faces).map(|_| unfolded::place(frame)),
            tumble,
            purpose,
        }
    }

    pub(super) fn between(
        before: &Position<'_>,
        letter: Option<char>,
        after: &Position<'_>,
        palette: &Palette,
    ) -> Self {
        let by = letter.and_then(Move::from_letter);
        let result = by.map(|by| step(before.level(), before.state(), by).map(|(_, events)| events));
        let tumble = Tumble::between(
            before,
            by.zip(result.as_ref().map(|result| result.as_ref().map_err(|&mishap| mishap))),
            after,
        );
        Self {
            before: Sketch::during(before),
            after: Sketch::during(after),
            events: result.and_then(Result::ok).unwrap_or_default(),
            tumble: Some(tumble),
            // The frame is that of the level as it began, so it holds still when floor falls away.
            ..Self::new(Sketch::of(after.level()), palette, Purpose::Play)
        }
    }

    /// Whether the move collects the last gem.
    fn opens_goal(&self) -> bool {
        self.after.setup.gems.is_empty() && !self.events.collected.is_empty()
    }

    /// The tiles that give way under a piece that falls.
    fn broken(&self) -> &[Pos] {
        self.tumble.as_ref().and_then(|tumble| tumble.fall.as_ref()).map_or(&[], |fall| &fall.broken)
    }

    fn sprite_at(&self, index: usize) -> Sprite {
        let size = self.after.size;
        match index.checked_sub(1) {
            None => Sprite::Fallen,
            Some(cell) if cell < size.cells() => Sprite::Cell(self.mirrored(size.pos(cell))),
            Some(other) => [Sprite::Cables, Sprite::Unfolded, Sprite::Piece][(other - size.cells()).min(2)],
        }
    }

    /// The eye is to the left of the board, so each row is drawn from its right end.
    fn mirrored(&self, at: Pos) -> Pos {
        Pos::new(at.row, self.after.size.width - 1 - at.col)
    }
}

impl Purpose {
    fn is_plan(self) -> bool {
        matches!(self, Self::Plan | Self::Editor)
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
        self.after.size.cells() + 4
    }

    fn sprite(&self, index: usize, time: f64) -> String {
        self.draw(self.sprite_at(index), time)
    }

    fn reach(&self, index: usize) -> Bounds {
        let piece = || self.tumble.as_ref().map(Tumble::reach).unwrap_or_default();
        match self.sprite_at(index) {
            Sprite::Cell(at) if self.events.changed.contains(&at) || self.broken().contains(&at) => {
                camera::column(at.into(), -SHARD_DROP, 0.5).grown(40.0)
            }
            Sprite::Cell(at) => camera::column(at.into(), -1.0, 1.0).grown(40.0),
            Sprite::Cables => self.frame,
            Sprite::Unfolded => self.inset.unwrap_or_else(piece),
            Sprite::Fallen | Sprite::Piece => {
                let gems =
                    self.events.collected.iter().map(|&at| camera::column(at.into(), 0.0, GEM_RISE + 0.6));
                gems.fold(piece(), Bounds::union)
            }
        }
    }

    fn moving(&self) -> Vec<usize> {
        let Events { flipped, changed, collected, pressed, .. } = &self.events;
        let moves = |&index: &usize| match self.sprite_at(index) {
            Sprite::Fallen => self.tumble.as_ref().is_some_and(|tumble| tumble.fall.is_some()),
            Sprite::Cell(at) => {
                let is_goal = self.opens_goal() && self.ends[1].is_some_and(|goal| goal.contains(at));
                is_goal
                    || flipped.contains(&at)
                    || [changed, collected, self.broken()].iter().any(|cells| cells.contains(&at))
            }
            Sprite::Cables => pressed.iter().any(|&at| self.after.tile(at).is_switch()),
            Sprite::Unfolded => self.inset.is_some(),
            Sprite::Piece => true,
        };
        (0..self.sprite_count()).filter(moves).collect()
    }

    fn duration(&self) -> f64 {
        let Events { pressed, changed, collected, .. } = &self.events;
        let has_sequel = [pressed, changed, collected].iter().any(|cells| !cells.is_empty());
        self.tumble.as_ref().map_or(0.0, Tumble::duration).max(if has_sequel {
            TIP + SPARK + SEQUEL
        } else {
            0.0
        })
    }

    fn cues(&self) -> Vec<(f64, Cue)> {
        let (events, swing) = (&self.events, TIP + SPARK);
        let swings_to = |tile| events.flipped.iter().any(|&at| self.after.tile(at) == tile);
        let heard = [
            (events.changed.iter().any(|&at| self.after.tile(at) != Tile::Void), TIP / 2.0, Cue::Crack),
            (events.changed.iter().any(|&at| self.after.tile(at) == Tile::Void), TIP / 2.0, Cue::Crumble),
            (events.pressed.iter().any(|&at| self.after.tile(at).is_switch()), TIP, Cue::Switch),
            (swings_to(Tile::PresentBridge), swing, Cue::Raise),
            (swings_to(Tile::AbsentBridge), swing, Cue::Lower),
            (events.split.is_some(), TIP, Cue::Split),
            (events.joined, TIP, Cue::Join),
            (events.teleported.is_some(), TIP, Cue::Teleport),
            (!events.collected.is_empty(), TIP, Cue::Gem),
            (self.opens_goal() && !events.won, swing, Cue::Unseal),
        ];
        let heard = heard.into_iter().filter_map(|(happens, time, cue)| happens.then_some((time, cue)));
        self.tumble.iter().flat_map(Tumble::cues).chain(heard).collect()
    }
}
