//! The box or its cubes, through one move.

use std::f64::consts::{FRAC_PI_2, PI};

use super::camera::{column, laid_on};
use super::solid::Solid;
use crate::draw::style::Palette;
use crate::draw::svg::{Bounds, Colour, Point, circle, eased, faded, fill, progress};
use crate::grid::{Direction, Pos, Rect};
use crate::roll::{Cuboid, Events, Faces, Move, Piece, Position};

/// The milliseconds of a tip, and of what it sets off: bridges moving, cubes flying, the box turning green.
pub(super) const TIP: f64 = 200.0;
pub(super) const SEQUEL: f64 = 280.0;

/// The highest that any corner gets, in mid tip.
pub(super) fn headroom(cuboid: Cuboid) -> f64 {
    let [_, middle, longest] = cuboid.sides();
    (middle as f64).hypot(longest as f64)
}

pub(super) struct Tumble {
    cuboid: Cuboid,
    from: Piece,
    to: Piece,
    /// The way that it tips, and where that lands. A move that was refused lands nowhere.
    tip: Option<(Direction, Option<Rect>)>,
    /// The splitter that the cubes fly from, if this move splits the box.
    splitter: Option<Pos>,
    /// The teleporter that it vanishes on.
    teleporter: Option<Pos>,
    /// How a die lies, before and after.
    faces: Option<[Faces; 2]>,
    is_won: bool,
}

impl Tumble {
    pub fn resting(cuboid: Cuboid, rect: Rect, faces: Option<Faces>) -> Self {
        Self {
            cuboid,
            from: Piece::Whole(rect),
            to: Piece::Whole(rect),
            tip: None,
            splitter: None,
            teleporter: None,
            faces: faces.map(|faces| [faces; 2]),
            is_won: false,
        }
    }

    /// A move that was refused has no events.
    pub fn between(
        before: &Position<'_>,
        by: Option<Move>,
        events: Option<&Events>,
        after: &Position<'_>,
    ) -> Self {
        let landing = events.and_then(|events| events.rolled).map(|[_, landing]| landing);
        let tip = match by {
            Some(Move::Roll(way)) if !before.is_won() => Some((way, landing)),
            _ => None,
        };
        let splitter = events.and_then(|events| events.split).map(|split| split.at);
        let (from, to) = (before.piece(), after.piece());
        let teleporter = events.and_then(|events| events.teleported).map(|teleport| teleport.at);
        let faces = before.state().faces().zip(after.state().faces()).map(Into::into);
        Self {
            cuboid: before.level().cuboid(),
            from,
            to,
            tip,
            splitter,
            teleporter,
            faces,
            is_won: after.is_won(),
        }
    }

    pub fn faces(&self, time: f64) -> Option<Faces> {
        self.faces.map(|faces| faces[usize::from(time >= TIP)])
    }

    pub fn duration(&self) -> f64 {
        match self.tip {
            Some(_) if self.is_won || self.splitter.or(self.teleporter).is_some() => TIP + SEQUEL,
            Some((_, None)) => TIP + SEQUEL,
            None if self.from == self.to => 0.0,
            _ => TIP,
        }
    }

    pub fn reach(&self) -> Bounds {
        let rects = [self.from, self.to].into_iter().flat_map(|piece| match piece {
            Piece::Whole(rect) => [rect; 2],
            Piece::Cubes(cubes) => cubes.map(Rect::from),
        });
        let rects = rects.chain(self.tip.and_then(|(_, landing)| landing));
        rects
            .map(|rect| column(rect, 0.0, headroom(self.cuboid)))
            .reduce(Bounds::union)
            .unwrap_or_default()
            .grown(25.0)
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
            _ => self.reach(),
        }
    }

    pub fn draw(&self, time: f64, palette: &Palette) -> String {
        let (tipped, sequel) = (progress(time, 0.0, TIP), progress(time, TIP, SEQUEL));
        let colours = [palette.piece, palette.piece.mixed(palette.floor, 0.55)];
        let piece = if tipped < 1.0 { self.from } else { self.to };
        let mut solids: Vec<_> =
            self.solids(piece).into_iter().zip(colours).map(|(solid, colour)| (solid, colour, 1.0)).collect();
        let mut is_at_rest = true;
        match (self.tip, self.splitter) {
            (Some((way, landing)), _) if tipped < 1.0 || landing.is_none() && sequel < 1.0 => {
                // A box gathers speed as it falls. One that is lost drops out of sight, and is then put back.
                (solids[0].0.tilt, is_at_rest) = ((way, FRAC_PI_2 * tipped.powf(1.4)), tipped <= 0.0);
                solids[0].0.base[2] -= 2.5 * sequel * sequel;
                solids[0].2 = 1.0 - sequel;
            }
            (_, Some(splitter)) if sequel < 1.0 => {
                let part = eased(sequel);
                for ((cube, ..), height) in solids.iter_mut().zip([1.0, 0.0]) {
                    let start = [splitter.col as f64, splitter.row as f64, height];
                    cube.base = [0, 1, 2].map(|axis| start[axis] + (cube.base[axis] - start[axis]) * part);
                    cube.base[2] += 0.55 * (PI * part).sin();
                }
                is_at_rest = false;
            }
            // It dwindles on the teleporter, and grows on the target.
            _ if sequel < 1.0 && self.teleporter.is_some() => {
                let (solid, size) = (&mut solids[0].0, eased((2.0 * sequel - 1.0).abs()));
                if let Some(at) = self.teleporter.filter(|_| sequel < 0.5) {
                    solid.base = [at.col as f64, at.row as f64, 0.0];
                }
                solid.sides = [size, size, solid.sides[2]];
                solids[0].2 = size;
            }
            _ if self.is_won => solids[0].1 = palette.piece.mixed(palette.goal, sequel),
            _ => {}
        }
        let dot = match piece {
            Piece::Cubes([chosen, _]) if is_at_rest => {
                laid_on(chosen, 1.0, &fill(&circle(Point(0.0, 0.0), 17.0), Colour::WHITE))
            }
            _ => String::new(),
        };
        solids.sort_by(|a, b| a.0.nearness().total_cmp(&b.0.nearness()));
        solids
            .iter()
            .map(|(solid, colour, opacity)| {
                let pips = self.faces(time).map(|faces| solid.spotted(faces, palette));
                faded(*opacity, &(solid.seamed(*colour, palette) + &pips.unwrap_or_default()))
            })
            .chain([dot])
            .collect()
    }

    fn solids(&self, piece: Piece) -> Vec<Solid> {
        match piece {
            Piece::Whole(rect) => vec![Solid::over(rect, self.cuboid.height_on(rect.size) as f64)],
            Piece::Cubes(cubes) => cubes.map(|at| Solid::over(at.into(), 1.0)).to_vec(),
        }
    }
}
