//! The box or its cubes, through one move.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::camera::{column, nearness, project};
use super::fall::{DEPTH, Fall};
use super::solid::{Solid, sum};
use crate::draw::scene::Cue;
use crate::draw::style::Palette;
use crate::draw::svg::{Bounds, Colour, Point, circle, eased, faded, fill, moved, progress};
use crate::grid::{Direction, Pos, Rect};
use crate::roll::{Cuboid, Events, Faces, Mishap, Move, Piece, Position};

/// The milliseconds of a tip, of the dust that it raises, of what it sets off, and of the way down into the goal.
pub(super) const TIP: f64 = 170.0;
const DUST: f64 = 150.0;
pub(super) const SEQUEL: f64 = 380.0;
const SINKING: f64 = 420.0;
const SPARKS: f64 = 420.0;

/// The highest that any corner gets, in mid tip.
pub(super) fn headroom(cuboid: Cuboid) -> f64 {
    let [_, middle, longest] = cuboid.sides();
    (middle as f64).hypot(longest as f64)
}

/// How far a box has tipped, in radians. It gathers speed as it falls.
pub(super) fn tipping(time: f64) -> f64 {
    let part = progress(time, 0.0, TIP);
    FRAC_PI_2 * (0.45 * part + 0.55 * part.powi(3))
}

/// The box or a cube at one moment.
pub(super) struct Body {
    pub solid: Solid,
    colour: Colour,
    pub opacity: f64,
    is_chosen_cube: bool,
}

pub(super) struct Tumble {
    cuboid: Cuboid,
    from: Piece,
    to: Piece,
    /// The way that it tips, and where that lands.
    tip: Option<(Direction, Rect)>,
    pub fall: Option<Fall>,
    /// The splitter that the cubes fly from, or the teleporter that the box vanishes on.
    departure: Option<Pos>,
    /// How a die lies, before and after.
    faces: Option<[Faces; 2]>,
    is_won: bool,
}

impl Tumble {
    pub fn resting(cuboid: Cuboid, rect: Rect, faces: Option<Faces>) -> Self {
        let (piece, faces) = (Piece::Whole(rect), faces.map(|faces| [faces; 2]));
        Self { cuboid, from: piece, to: piece, tip: None, fall: None, departure: None, faces, is_won: false }
    }

    pub fn between(
        before: &Position<'_>,
        by: Option<(Move, Result<&Events, Mishap>)>,
        after: &Position<'_>,
    ) -> Self {
        let mut tumble = Self {
            from: before.piece(),
            to: after.piece(),
            faces: before.state().faces().zip(after.state().faces()).map(Into::into),
            is_won: after.is_won(),
            ..Self::resting(before.level().cuboid(), before.level().start(), None)
        };
        match by.filter(|_| !before.is_won()) {
            Some((Move::Roll(way), Ok(events))) => {
                tumble.tip = events.rolled.map(|[_, landing]| (way, landing));
                tumble.departure =
                    events.split.map(|split| split.at).or(events.teleported.map(|teleport| teleport.at));
            }
            Some((Move::Roll(way), Err(mishap))) => {
                tumble.fall = Some(Fall::of(before, tumble.solids(tumble.from)[0], way, mishap));
            }
            _ => {}
        }
        tumble
    }

    pub fn faces(&self, time: f64) -> Option<Faces> {
        self.faces.map(|faces| faces[usize::from(time >= TIP)])
    }

    /// When it has come to its place.
    fn arrival(&self) -> f64 {
        TIP + if self.departure.is_some() { SEQUEL } else { 0.0 }
    }

    pub fn duration(&self) -> f64 {
        match (&self.fall, self.tip) {
            (Some(fall), _) => fall.duration(),
            (_, Some(_)) if self.is_won => self.arrival() + SINKING + SPARKS,
            (_, Some(_)) => self.arrival() + DUST,
            _ if self.from == self.to => 0.0,
            _ => TIP,
        }
    }

    pub fn cues(&self) -> Vec<(f64, Cue)> {
        let Some((_, landing)) = self.tip else {
            return self
                .fall
                .as_ref()
                .map_or(Vec::from_iter((self.from != self.to).then_some((0.0, Cue::Swap))), Fall::cues);
        };
        let thud = match self.from {
            Piece::Whole(_) if self.cuboid.stands_on(landing.size) => Cue::Stand,
            Piece::Whole(_) if landing.size.cells() > 1 => Cue::Lie,
            _ => Cue::Cube,
        };
        let win = [(self.arrival(), Cue::Sink), (self.arrival() + SINKING, Cue::Win)];
        [(TIP, thud)].into_iter().chain(win.into_iter().filter(|_| self.is_won)).collect()
    }

    /// All that the piece itself covers during the move.
    pub fn sweep(&self) -> Bounds {
        let rects = [self.from, self.to].into_iter().flat_map(|piece| match piece {
            Piece::Whole(rect) => [rect; 2],
            Piece::Cubes(cubes) => cubes.map(Rect::from),
        });
        let columns = rects
            .chain(self.tip.map(|(_, landing)| landing))
            .map(|rect| column(rect, 0.0, headroom(self.cuboid)));
        columns.reduce(Bounds::union).unwrap_or_default().grown(25.0)
    }

    /// The same with its shadow, its sparks and its fall.
    pub fn reach(&self) -> Bounds {
        let beyond = if self.fall.is_some() { 2.0 * DEPTH } else { f64::from(self.is_won) };
        self.sweep().grown(45.0 * headroom(self.cuboid) + 100.0 * beyond)
    }

    /// All that the piece may cover at some time: at rest, no more than where it then is.
    pub fn cover(&self, time: f64) -> Bounds {
        let at_rest = |piece| match piece {
            Piece::Whole(rect) => column(rect, 0.0, self.cuboid.height_on(rect.size) as f64),
            Piece::Cubes([a, b]) => column(a.into(), 0.0, 1.0).union(column(b.into(), 0.0, 1.0)),
        };
        match time {
            ..=0.0 => at_rest(self.from),
            _ if time >= self.duration() => at_rest(self.to),
            _ => self.sweep(),
        }
    }

    /// From back to front.
    pub fn bodies(&self, time: f64, palette: &Palette) -> Vec<Body> {
        let piece = if time < TIP { self.from } else { self.to };
        let colours = [palette.piece, palette.piece.mixed(palette.floor, 0.55)];
        let body = |(solid, colour)| Body { solid, colour, opacity: 1.0, is_chosen_cube: false };
        let mut bodies = Vec::from_iter(self.solids(piece).into_iter().zip(colours).map(body));
        let (flight, first) = (progress(time, TIP, SEQUEL), bodies[0].solid);
        bodies[0].is_chosen_cube = bodies.len() == 2;
        match (&self.fall, self.tip, self.departure) {
            _ if time <= 0.0 && self.duration() > 0.0 => {}
            (Some(fall), ..) if time < fall.duration() => {
                (bodies[0].solid, bodies[0].opacity) = fall.pose(first, time)
            }
            (_, Some((way, _)), _) if time < TIP => bodies[0].solid = first.tipped(way, tipping(time)),
            (_, _, Some(at)) if flight < 1.0 && bodies.len() == 2 => {
                for (Body { solid, .. }, height) in bodies.iter_mut().zip([1.5, 0.5]) {
                    let start = [at.col as f64, at.row as f64, height];
                    solid.centre = sum(start, sum(solid.centre, start, -1.0), eased(flight));
                    solid.centre[2] += 0.9 * (PI * flight).sin();
                }
            }
            // It is drawn out to a beam on the teleporter, and comes together on the target.
            (_, _, Some(at)) if flight < 1.0 => {
                let (size, [x, y, _]) = (eased((2.0 * flight - 1.0).abs()), first.centre);
                let [x, y] = if flight < 0.5 { [at.col as f64, at.row as f64] } else { [x, y] };
                let height = first.sides[2] + 0.5 * (1.0 - size);
                let solid = Solid::new([x, y, height / 2.0], [size, size, height]);
                bodies[0] =
                    Body { opacity: 3.0 * size, ..body((solid, Colour::WHITE.mixed(palette.piece, size))) };
            }
            _ if self.is_won => {
                let sunk = if self.tip.is_some() {
                    progress(time, self.arrival() + 60.0, SINKING - 60.0)
                } else {
                    1.0
                };
                bodies[0].solid = first.moved([0.0, 0.0, (0.06 - first.sides[2]) * sunk * sunk]);
                bodies[0].solid.floor = 0.0;
                // Once it is in, it flashes and takes the goal's colour.
                let cooled =
                    if self.tip.is_some() { progress(time, self.arrival() + SINKING, SPARKS) } else { 1.0 };
                if sunk >= 1.0 {
                    bodies[0].colour = Colour::WHITE.mixed(palette.goal, cooled);
                }
            }
            // The cube that is chosen hops.
            (None, None, _) if time < self.duration() => {
                bodies[0].solid.centre[2] += 0.25 * (PI * time / TIP).sin()
            }
            _ => {}
        }
        if let [a, b] = &mut bodies[..]
            && nearness(a.solid.centre) > nearness(b.solid.centre)
        {
            std::mem::swap(a, b);
        }
        bodies
    }

    /// What there is of a body above a height.
    pub fn draw(&self, body: &Body, floor: f64, time: f64, palette: &Palette) -> String {
        let mut solid = body.solid;
        solid.floor = solid.floor.max(floor);
        let mut art = solid.panelled(body.colour, palette);
        let ink = if body.colour.is_pale() { palette.shade } else { Colour::WHITE };
        art.extend(self.faces(time).map(|faces| solid.spotted(faces, ink, palette)));
        if body.is_chosen_cube && solid.centre[2] > 0.0 {
            art += &solid.on_top(&fill(&circle(Point::default(), 17.0), ink));
        }
        faded(body.opacity, &art)
    }

    /// What spreads over the floor from a landing, and from a win.
    pub fn ripples(&self, time: f64, palette: &Palette) -> String {
        let ripple = |start: f64, length: f64, growth: f64, colour: Colour| {
            let part = progress(time, start, length);
            let ring = self.solids(self.to)[0].ripple(growth * part.sqrt(), colour, 3.0 + 9.0 * (1.0 - part));
            faded(if part > 0.0 { 0.7 * (1.0 - part) } else { 0.0 }, &ring)
        };
        let (bright, won) = (palette.floor.mixed(Colour::WHITE, 0.8), self.arrival() + SINKING);
        match self.tip {
            None => String::new(),
            Some(_) if self.is_won => {
                ripple(self.arrival(), DUST, 0.25, bright) + &ripple(won, SPARKS, 1.0, palette.goal)
            }
            Some(_) => ripple(self.arrival(), DUST, 0.25, bright),
        }
    }

    /// What flies up from the goal once the box is in.
    pub fn sparks(&self, time: f64, palette: &Palette) -> String {
        let (part, [x, y, _]) =
            (progress(time, self.arrival() + SINKING, SPARKS), self.solids(self.to)[0].centre);
        let spark = |index: u8| {
            let ((sin, cos), vigour) =
                ((TAU * f64::from(index) / 12.0).sin_cos(), 0.7 + 0.25 * f64::from(index % 3));
            let out = vigour * part.sqrt();
            let place = project([x + cos * out, y + sin * out, vigour * part * (5.0 - 3.6 * part)]);
            let colour = [palette.lamp, palette.goal, palette.piece][usize::from(index % 3)];
            moved(place, &fill("M0-15Q2-2 15 0 2 2 0 15-2 2-15 0-2-2 0-15", colour))
        };
        match self.is_won && self.tip.is_some() && part > 0.0 {
            true => faded(2.5 * (1.0 - part), &(0..12).map(spark).collect::<String>()),
            false => String::new(),
        }
    }

    fn solids(&self, piece: Piece) -> Vec<Solid> {
        match piece {
            Piece::Whole(rect) => vec![Solid::over(rect, self.cuboid.height_on(rect.size) as f64)],
            Piece::Cubes(cubes) => cubes.map(|at| Solid::over(at.into(), 1.0)).to_vec(),
        }
    }
}
