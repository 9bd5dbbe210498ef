//! The box or its cubes, through one move.

use std::f64::consts::{FRAC_PI_2, PI};

use super::camera::{column, laid_on};
use super::solid::Solid;
use crate::draw::style::Palette;
use crate::draw::svg::{Bounds, Colour, Point, circle, eased, faded, fill, progress};
use crate::grid::{Direction, Pos, Rect};
use crate::roll::{Cuboid, Events, Move, Piece, Position};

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
    is_won: bool,
}

impl Tumble {
    pub fn resting(cuboid: Cuboid, rect: Rect) -> Self {
        Self {
            cuboid,
            from: Piece::Whole(rect),
            to: Piece::Whole(rect),
            tip: None,
            splitter: None,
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
        Self { cuboid: before.level().cuboid(), from, to, tip, splitter, is_won: after.is_won() }
    }

    pub fn duration(&self) -> f64 {
        match self.tip {
            Some(_) if self.is_won || self.splitter.is_some() => TIP + SEQUEL,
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
            .map(|(solid, colour, opacity)| faded(*opacity, &solid.seamed(*colour, palette)))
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
