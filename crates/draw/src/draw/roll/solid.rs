//! A block in space, however it is turned, and its shadow.

use super::camera::{Vector, centre_of, lit, nearness, project};
use super::looks::pips;
use crate::draw::style::Palette;
use crate::draw::svg::{Colour, Point, edged, fill, line, polygon, stroke, transformed};
use crate::grid::{Direction, Rect};
use crate::roll::Faces;

/// How far a shadow reaches for each cell of height: to the left and back, where the eye can see it.
const SHADOW: [f64; 2] = [-0.5, -0.2];

#[derive(Clone, Copy)]
pub(super) struct Solid {
    pub centre: Vector,
    pub sides: Vector,
    /// What has become of right, down and up.
    axes: [Vector; 3],
    /// Nothing of it is drawn below this height.
    pub floor: f64,
}

/// The faces of a block: the axis that each looks along, and whether forward (1) or back (0).
const FACES: [(usize, f64); 6] = [(0, 0.0), (0, 1.0), (1, 0.0), (1, 1.0), (2, 0.0), (2, 1.0)];

impl Solid {
    pub fn new(centre: Vector, sides: Vector) -> Self {
        Self { centre, sides, axes: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]], floor: f64::MIN }
    }

    pub fn over(rect: Rect, height: f64) -> Self {
        let [x, y, _] = centre_of(rect);
        Self::new([x, y, height / 2.0], [rect.size.width as f64, rect.size.height as f64, height])
    }

    pub fn moved(self, by: Vector) -> Self {
        Self { centre: sum(self.centre, by, 1.0), ..self }
    }

    /// Turned so that its top leans one way, about a level line through `pivot`.
    pub fn tilted(self, way: Direction, radians: f64, pivot: Vector) -> Self {
        let ([right, down, _], (sin, cos)) = (toward(way), radians.sin_cos());
        let turned = |[x, y, z]: Vector| {
            let ahead = x * right + y * down;
            let gain = ahead * cos + z * sin - ahead;
            [x + gain * right, y + gain * down, z * cos - ahead * sin]
        };
        let centre = sum(pivot, turned(sum(self.centre, pivot, -1.0)), 1.0);
        Self { centre, axes: self.axes.map(turned), ..self }
    }

    /// Tipped over a bottom edge. It must be upright.
    pub fn tipped(self, way: Direction, radians: f64) -> Self {
        let [right, down, _] = toward(way);
        self.tilted(way, radians, self.point([0.5 + right / 2.0, 0.5 + down / 2.0, 0.0]))
    }

    /// How far it reaches along an axis of the board.
    pub fn extent(&self, axis: usize) -> [f64; 2] {
        let half: f64 = (0..3).map(|side| (self.axes[side][axis] * self.sides[side] / 2.0).abs()).sum();
        [self.centre[axis] - half, self.centre[axis] + half]
    }

    /// With a bright rim round its top, as a floor tile has.
    pub fn plain(&self, colour: Colour, palette: &Palette) -> String {
        let draw = |(axis, level, shaded)| match (axis, self.face(axis, level, [0.0; 2], [1.0; 2])) {
            (2, top) => edged(&top, shaded, colour.mixed(Colour::WHITE, 0.22), 1.6),
            (_, side) => fill(&side, shaded),
        };
        self.faces(colour, palette).map(draw).collect()
    }

    /// With bright edges, and a panel for each cell that a face spans.
    pub fn panelled(&self, colour: Colour, palette: &Palette) -> String {
        let draw = |(axis, level, shaded): (usize, f64, Colour)| {
            let face = self.face(axis, level, [0.0; 2], [1.0; 2]);
            let [across, down] = [1, 2].map(|next| self.sides[(axis + next) % 3].round().max(1.0));
            let panel = |index: usize| {
                let (x, y) = ((index % across as usize) as f64, (index / across as usize) as f64);
                let corner = |inset: f64| [(x + inset) / across, (y + inset) / down];
                self.face(axis, level, corner(0.13), corner(0.87))
            };
            let panels: String = (0..(across * down) as usize).map(panel).collect();
            let (inner, groove) = (shaded.mixed(Colour::WHITE, 0.1), shaded.mixed(palette.shade, 0.14));
            match face.is_empty() {
                true => face,
                false => {
                    edged(&face, shaded, colour.mixed(Colour::WHITE, 0.4), 2.5)
                        + &edged(&panels, inner, groove, 1.5)
                }
            }
        };
        self.faces(colour, palette).map(draw).collect()
    }

    /// The pips of a die that lay so before it was turned.
    pub fn spotted(&self, faces: Faces, ink: Colour, palette: &Palette) -> String {
        use Direction::*;
        let [across, along] = [[Left, Right], [Up, Down]].map(|ways| ways.map(|way| faces.side(way)));
        let numbers = [across, along, [7 - faces.top(), faces.top()]];
        let draw = |(axis, level, shaded): (usize, f64, Colour)| {
            let outline = |pip: Point| {
                let around = (0..10).map(|tenth| {
                    let (sin, cos) = (f64::from(tenth) * std::f64::consts::TAU / 10.0).sin_cos();
                    let Point(x, y) = pip * 0.22 + Point(sin, cos) * 0.09;
                    self.on_face(axis, level, [0.5 + x, 0.5 + y])
                });
                self.outline(around.collect())
            };
            fill(&pips(numbers[axis][level as usize]).map(outline).collect::<String>(), shaded)
        };
        self.faces(ink, palette).map(draw).collect()
    }

    /// Lays flat art, drawn around the origin, on its top, if the eye can see that.
    pub fn on_top(&self, art: &str) -> String {
        let ([across, down, _], origin) =
            (self.axes.map(|axis| project(axis) * 0.01), project(self.point([0.5, 0.5, 1.0])));
        let [a, b, c, d] = [across.0, across.1, down.0, down.1].map(|part| (part * 1000.0).round() / 1000.0);
        let art = if nearness(self.axes[2]) > 0.0 { art } else { "" };
        transformed(format_args!("matrix({a} {b} {c} {d} {origin})"), art)
    }

    /// Path data for its shadow, where that falls on the square of floor around `[x, y]`.
    pub fn shadow_on(&self, [x, y]: [f64; 2], half: f64) -> String {
        let cast = |[x, y, z]: Vector| [x + SHADOW[0] * z, y + SHADOW[1] * z, 0.0];
        // The faces that the light falls on cast all of the shadow between them.
        let is_lit = |&(axis, level): &(usize, f64)| {
            let [x, y, z] = self.normal(axis, level);
            z - x * SHADOW[0] - y * SHADOW[1] > 0.0
        };
        let piece = |(axis, level)| {
            let corners = clipped(self.corners(axis, level, [0.0; 2], [1.0; 2]), 2, 0.0, 1.0);
            let edges = [(0, x - half, 1.0), (0, x + half, -1.0), (1, y - half, 1.0), (1, y + half, -1.0)];
            let flat = corners.into_iter().map(cast).collect();
            let inside =
                edges.into_iter().fold(flat, |flat, (axis, limit, sign)| clipped(flat, axis, limit, sign));
            Self { floor: f64::MIN, ..*self }.outline(inside)
        };
        FACES.into_iter().filter(is_lit).map(piece).collect()
    }

    /// A line round its footprint, so much larger.
    pub fn ripple(&self, growth: f64, colour: Colour, width: f64) -> String {
        let ([left, right], [back, front]) = (self.extent(0), self.extent(1));
        let corners = [
            [left - growth, back - growth],
            [right + growth, back - growth],
            [right + growth, front + growth],
            [left - growth, front + growth],
        ];
        stroke(&(line(corners.map(|[x, y]| project([x, y, 0.0]))) + "Z"), colour, width)
    }

    /// The faces that can be seen. A block is convex, so they never overlap.
    fn faces(&self, colour: Colour, palette: &Palette) -> impl Iterator<Item = (usize, f64, Colour)> {
        FACES.into_iter().filter_map(move |(axis, level)| {
            Some((axis, level, lit(colour, self.normal(axis, level), palette)?))
        })
    }

    fn normal(&self, axis: usize, level: f64) -> Vector {
        self.axes[axis].map(|part| part * (2.0 * level - 1.0))
    }

    /// Path data for a rectangle on a face.
    fn face(&self, axis: usize, level: f64, from: [f64; 2], to: [f64; 2]) -> String {
        self.outline(self.corners(axis, level, from, to))
    }

    fn corners(&self, axis: usize, level: f64, from: [f64; 2], to: [f64; 2]) -> Vec<Vector> {
        [from, [to[0], from[1]], to, [from[0], to[1]]].map(|place| self.on_face(axis, level, place)).to_vec()
    }

    fn outline(&self, corners: Vec<Vector>) -> String {
        let corners = clipped(corners, 2, self.floor, 1.0);
        if corners.len() < 3 { String::new() } else { polygon(corners.into_iter().map(project)) }
    }

    fn on_face(&self, axis: usize, level: f64, [across, down]: [f64; 2]) -> Vector {
        let mut parts = [level; 3];
        (parts[(axis + 1) % 3], parts[(axis + 2) % 3]) = (across, down);
        self.point(parts)
    }

    /// The point that lies these parts of the way along each side.
    fn point(&self, parts: Vector) -> Vector {
        (0..3).fold(self.centre, |point, axis| {
            sum(point, self.axes[axis], (parts[axis] - 0.5) * self.sides[axis])
        })
    }
}

pub(super) fn toward(way: Direction) -> Vector {
    let (down, right) = way.delta();
    [right as f64, down as f64, 0.0]
}

/// `a`, and `b` so many times.
pub(super) fn sum(a: Vector, b: Vector, times: f64) -> Vector {
    [0, 1, 2].map(|axis| a[axis] + b[axis] * times)
}

/// The part of a convex polygon that lies past a limit, on the side that `sign` gives: Sutherland–Hodgman.
fn clipped(corners: Vec<Vector>, axis: usize, limit: f64, sign: f64) -> Vec<Vector> {
    let (mut kept, depth) = (Vec::new(), |point: Vector| (point[axis] - limit) * sign + 1e-9);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        kept.extend((depth(from) >= 0.0).then_some(from));
        if (depth(from) >= 0.0) != (depth(to) >= 0.0) {
            kept.push(sum(from, sum(to, from, -1.0), depth(from) / (depth(from) - depth(to))));
        }
    }
    kept
}
