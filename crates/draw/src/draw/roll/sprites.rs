//! What each sprite of a roll level shows at a moment of a move.

use std::f64::consts::PI;

use super::fall::{DROP, Fall};
use super::piece::{Body, SEQUEL, TIP, Tumble};
use super::{Purpose, Stage, camera, unfolded};
use crate::draw::svg::{eased, faded, fill, progress};
use crate::grid::{Direction, Pos};
use crate::roll::{Sketch, Stance, Tile};

/// The milliseconds that a spark takes from a switch to its bridges.
pub(super) const SPARK: f64 = 130.0;
/// When a gem leaves its cell.
const GRAB: f64 = 0.7 * TIP;
/// More cables than this would hide the floor, so they show only when they are traced.
const MOST_CABLES: usize = 8;

#[derive(Clone, Copy)]
pub(super) enum Sprite {
    Fallen,
    Cell(Pos),
    Cables,
    Unfolded,
    Piece,
}

impl Stage {
    pub(super) fn draw(&self, sprite: Sprite, time: f64) -> String {
        match (sprite, &self.tumble) {
            (Sprite::Cell(at), _) => self.cell(at, time),
            (Sprite::Cables, _) if !self.purpose.is_plan() => self.cables(time),
            (Sprite::Piece, Some(tumble)) => self.piece(tumble, time),
            // All of it is drawn behind the floor, and what is above that again in front.
            (Sprite::Fallen, Some(tumble)) => {
                let bodies = tumble.bodies(time, &self.palette).into_iter();
                let fallen = bodies.filter(|body| tumble.fall.is_some() && body.solid.extent(2)[0] < -0.01);
                fallen.map(|body| tumble.draw(&body, f64::MIN, time, &self.palette)).collect()
            }
            (Sprite::Unfolded, Some(tumble)) => match (self.inset, &self.after.setup.die, tumble.faces(time))
            {
                (Some(inset), Some(die), Some(faces)) => unfolded::draw(inset, die, faces, &self.palette),
                _ => String::new(),
            },
            _ => String::new(),
        }
    }

    /// The board as it is until `moment`, or from then on.
    fn sketch(&self, time: f64, moment: f64) -> &Sketch {
        if time < moment { &self.before } else { &self.after }
    }

    fn piece(&self, tumble: &Tumble, time: f64) -> String {
        let (palette, bodies) = (&self.palette, tumble.bodies(time, &self.palette));
        let solids: String = bodies.iter().map(|body| tumble.draw(body, 0.0, time, palette)).collect();
        let solids = match self.purpose.is_plan() {
            true => faded(0.6, &solids),
            false => {
                self.shadow(&bodies, time)
                    + &tumble.ripples(time, palette)
                    + &solids
                    + &tumble.sparks(time, palette)
            }
        };
        // Where the piece does not cover a mechanism, drawing it again changes nothing.
        let (cover, sketch) = (tumble.cover(time), self.sketch(time, GRAB));
        let is_covered = |&at: &Pos| camera::column(at.into(), 0.0, 0.6).meets(cover);
        let devices = sketch.size.positions().filter(|&at| sketch.tile(at).is_mechanism()).filter(is_covered);
        let gems = sketch.setup.gems.iter().copied().filter(is_covered).map(|at| self.floor.gem(at, 0.0));
        let ghosts: String = devices.map(|at| self.floor.device(at, sketch.tile(at))).chain(gems).collect();
        let taken = self.events.collected.iter().filter(|_| time >= GRAB);
        let taken: String =
            taken.map(|&at| self.floor.gem(at, progress(time, GRAB, SEQUEL).sqrt())).collect();
        solids + &faded(0.45, &ghosts) + &taken
    }

    /// It falls only where there is floor.
    fn shadow(&self, bodies: &[Body], time: f64) -> String {
        let (sketch, mut path) = (self.sketch(time, TIP), String::new());
        for Body { solid, .. } in
            bodies.iter().filter(|body| body.opacity > 0.5 && body.solid.centre[2] > 0.0)
        {
            let [[left, right], [back, front], [_, height]] = [0, 1, 2].map(|axis| solid.extent(axis));
            let span = |low: f64, high: f64| (low - height).max(0.0) as usize..=high.round() as usize;
            for at in span(back, front).flat_map(|row| span(left, right).map(move |col| Pos::new(row, col))) {
                let half = sketch
                    .tile_type(at)
                    .holds
                    .map(|holds| if holds == Stance::Standing { 0.33 } else { 0.5 });
                path.extend(half.map(|half| solid.shadow_on([at.col as f64, at.row as f64], half)));
            }
        }
        faded(if path.is_empty() { 0.0 } else { 0.26 }, &fill(&path, self.palette.shade))
    }

    fn cables(&self, time: f64) -> String {
        let (part, mut cables) =
            (progress(time, TIP, SPARK), self.wires.iter().flat_map(|wire| wire.cables()));
        let shown = if cables.nth(MOST_CABLES).is_none() { &self.wires[..] } else { &[] };
        let is_live = |at| {
            part > 0.0 && part < 1.0 && self.events.pressed.contains(&at) && self.after.tile(at).is_switch()
        };
        let sparks = self.wires.iter().filter(|wire| is_live(wire.at)).map(|wire| wire.spark(part));
        shown.iter().map(|wire| wire.dotted(&self.palette)).chain(sparks).collect()
    }

    fn cell(&self, at: Pos, time: f64) -> String {
        let (sketch, floor) = (self.sketch(time, TIP / 2.0), &self.floor);
        let (tile, setup) = (sketch.tile(at), &self.sketch(time, GRAB).setup);
        let mut art = self.ground(at, time);
        let [is_start, is_goal] =
            self.ends.map(|end| tile != Tile::Void && end.is_some_and(|end| end.contains(at)));
        if is_start && (tile == Tile::Start || !setup.start.is_empty()) {
            art += &floor.start(at);
        }
        if is_goal && (tile == Tile::Goal || !setup.goal.is_empty()) {
            let openness = if self.opens_goal() {
                eased(progress(time, TIP, SEQUEL))
            } else {
                f64::from(setup.gems.is_empty())
            };
            art += &floor.goal(at, matches!(tile, Tile::Goal | Tile::Floor), openness);
        }
        art.extend(setup.gems.contains(&at).then(|| floor.gem(at, 0.0)));
        art
    }

    fn ground(&self, at: Pos, time: f64) -> String {
        let (floor, was, now) = (&self.floor, self.before.symbol(at), self.after.symbol(at));
        let change = progress(time, TIP / 2.0, TIP / 2.0 + SPARK + SEQUEL);
        match self.after.tile(at) {
            Tile::Void if self.purpose == Purpose::Editor => floor.vacancy(at),
            tile if tile.is_bridge() => {
                let part = if was == now { 1.0 } else { progress(time, TIP + SPARK / 2.0, SEQUEL) };
                // It is flung up, and bounces on its latch; or it drops under its own weight.
                let presence = match tile {
                    Tile::PresentBridge if part < 0.6 => eased(part / 0.6),
                    Tile::PresentBridge if part < 1.0 => 1.0 + 0.08 * (PI * (part - 0.6) / 0.4).sin(),
                    Tile::PresentBridge => 1.0,
                    _ => 1.0 - part * part,
                };
                floor.bridge(at, self.hinge(at), presence)
            }
            _ if time > TIP && self.broken().contains(&at) => {
                floor.shards(at, now, progress(time, TIP, DROP))
                    + &faded(Fall::returned(time), &floor.tile(at, now))
            }
            _ if was == now || change >= 1.0 => floor.tile(at, now),
            _ if change <= 0.0 => floor.tile(at, was),
            Tile::Void => floor.shards(at, was, change),
            _ => floor.tile(at, now) + &faded(1.0 - 2.0 * change, &floor.tile(at, was)),
        }
    }

    /// A bridge hangs from firm ground, and spans the gap from there if it can.
    fn hinge(&self, at: Pos) -> Direction {
        let support = |way: Direction| match at.step(way).map_or(Tile::Void, |next| self.first.tile(next)) {
            Tile::Void => 0,
            tile => 2 - u8::from(tile.is_bridge()),
        };
        let worth = |&way: &Direction| 2 * support(way) + u8::from(support(way.opposite()) > 0);
        Direction::ALL.into_iter().max_by_key(worth).unwrap_or(Direction::Left)
    }
}
