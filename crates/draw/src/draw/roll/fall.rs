//! A move that the rules refuse: the piece tips, drops, and is put back.

use std::f64::consts::{FRAC_PI_2, PI};

use super::piece::{TIP, tipping};
use super::solid::{Solid, sum, toward};
use crate::draw::scene::Cue;
use crate::draw::svg::progress;
use crate::grid::{Direction, Pos};
use crate::roll::{Mishap, Piece, Position};

/// The milliseconds of the drop, of the way back, and of a die that only rocks.
pub(super) const DROP: f64 = 520.0;
const RETURN: f64 = 200.0;
const ROCKING: f64 = 260.0;
/// In cells.
pub(super) const DEPTH: f64 = 5.0;

pub(super) struct Fall {
    way: Direction,
    kind: Kind,
    /// The tiles that give way under it.
    pub broken: Vec<Pos>,
}

enum Kind {
    /// A die that would show the wrong face does not get over its edge.
    Rocks,
    /// Nothing holds it, and it goes on turning.
    Tumbles,
    /// It goes through the floor.
    Plunges,
    /// A part is held, so it tilts one way over the last edge that holds it.
    Topples(Direction, f64),
}

impl Fall {
    pub fn of(position: &Position<'_>, solid: Solid, way: Direction, mishap: Mishap) -> Self {
        let (level, landed) = (position.level(), solid.tipped(way, FRAC_PI_2));
        let [cols, rows, [_, height]] = [0, 1, 2].map(|axis| landed.extent(axis));
        let stands = matches!(position.piece(), Piece::Whole(_))
            && height > 0.5 + (cols[1] - cols[0]).max(rows[1] - rows[0]);
        let span = |[low, high]: [f64; 2]| (low + 0.5).round() as isize..(high + 0.5).round() as isize;
        let (mut held, mut broken) = (Vec::new(), Vec::new());
        for (row, col) in span(rows).flat_map(|row| span(cols).map(move |col| (row, col))) {
            let (Ok(row), Ok(col)) = (usize::try_from(row), usize::try_from(col)) else { continue };
            let (at, place) = (Pos::new(row, col), [col as f64, row as f64]);
            match position.state().tile_type(level, at).holds {
                Some(stance) if stance.includes(stands) => held.push(place),
                Some(_) => broken.push(at),
                None => {}
            }
        }
        // How far what is held reaches one way, and how much of the piece juts out beyond that.
        let edge = |way: Direction| {
            let ahead = |[x, y]: [f64; 2]| x * toward(way)[0] + y * toward(way)[1];
            let edge = held.iter().map(|&place| ahead(place) + 0.5).fold(f64::MIN, f64::max);
            (ahead([cols[0], rows[0]]).max(ahead([cols[1], rows[1]])) - edge, edge)
        };
        let over = Direction::ALL
            .into_iter()
            .fold(way, |best, other| if edge(other).0 > edge(best).0 + 0.1 { other } else { best });
        let kind = match mishap {
            Mishap::ForbiddenFace(_) | Mishap::WrongFace { .. } => Kind::Rocks,
            _ if !held.is_empty() => Kind::Topples(over, edge(over).1),
            _ if broken.is_empty() => Kind::Tumbles,
            _ => Kind::Plunges,
        };
        Self { way, kind, broken }
    }

    pub fn duration(&self) -> f64 {
        if let Kind::Rocks = self.kind { ROCKING } else { TIP + DROP + RETURN }
    }

    pub fn cues(&self) -> Vec<(f64, Cue)> {
        match self.kind {
            Kind::Rocks => vec![(0.0, Cue::Refuse)],
            _ if self.broken.is_empty() => vec![(TIP, Cue::Fall)],
            _ => vec![(TIP, Cue::Shatter), (TIP, Cue::Fall)],
        }
    }

    /// How far it is through being put back.
    pub fn returned(time: f64) -> f64 {
        progress(time, TIP + DROP, RETURN)
    }

    /// Where the piece is, and how opaque.
    pub fn pose(&self, solid: Solid, time: f64) -> (Solid, f64) {
        let (landed, part, back) =
            (solid.tipped(self.way, tipping(time)), progress(time, TIP, DROP), Self::returned(time));
        let dropped = |solid: Solid, part: f64| solid.moved([0.0, 0.0, -DEPTH * part * part]);
        let solid = match self.kind {
            Kind::Rocks => {
                return (solid.tipped(self.way, 0.4 * (PI * progress(time, 0.0, ROCKING)).sin()), 1.0);
            }
            _ if part >= 1.0 => return (solid.moved([0.0, 0.0, 0.9 * (1.0 - back * back)]), 2.0 * back),
            Kind::Plunges => dropped(landed, part),
            Kind::Tumbles => {
                let turned = landed.tilted(self.way, 2.2 * part, landed.centre);
                dropped(turned, part).moved(sum([0.0, 0.0, -1.6 * part], toward(self.way), 0.8 * part))
            }
            Kind::Topples(over, edge) => {
                let tilted = landed.tilted(
                    over,
                    FRAC_PI_2 * progress(part, 0.0, 0.42).powf(1.5),
                    sum([0.0; 3], toward(over), edge),
                );
                let rest = progress(part, 0.3, 0.7);
                dropped(tilted.tilted(over, 0.5 * rest * rest, tilted.centre), rest)
            }
        };
        (solid, 1.0 - progress(part, 0.6, 0.4))
    }
}
