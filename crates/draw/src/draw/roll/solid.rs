//! A block in space, at rest or tipping over a bottom edge.

use super::camera::{Vector, centre_of, lit, nearness, project};
use super::looks::pips;
use crate::draw::style::Palette;
use crate::draw::svg::{Colour, Point, edged, fill, line, polygon, stroke};
use crate::grid::{Direction, Rect};
use crate::roll::Faces;

#[derive(Clone, Copy)]
pub(super) struct Solid {
    /// The middle of its underside before it tips.
    pub base: Vector,
    pub sides: Vector,
    /// The way that it tips, and by how many radians.
    pub tilt: (Direction, f64),
}

impl Solid {
    pub fn over(rect: Rect, height: f64) -> Self {
        let sides = [rect.size.width as f64, rect.size.height as f64, height];
        Self { base: centre_of(rect), sides, tilt: (Direction::Right, 0.0) }
    }

    pub fn nearness(&self) -> f64 {
        nearness(self.point([0.5; 3]))
    }

    /// With plain faces, as a floor tile has.
    pub fn plain(&self, colour: Colour, palette: &Palette) -> String {
        self.faces(colour, palette)
            .map(|(axis, level, colour)| fill(&self.face(axis, level), colour))
            .collect()
    }

    /// With bright edges, and seams that show how many cells each side spans.
    pub fn seamed(&self, colour: Colour, palette: &Palette) -> String {
        let draw = |(axis, level, shaded): (usize, f64, Colour)| {
            let mut seams = String::new();
            for (along, other) in [((axis + 1) % 3, (axis + 2) % 3), ((axis + 2) % 3, (axis + 1) % 3)] {
                for step in 1..self.sides[along].round() as usize {
                    seams += &line([0.0, 1.0].map(|end| {
                        let mut parts = [level; 3];
                        (parts[along], parts[other]) = (step as f64 / self.sides[along], end);
                        project(self.point(parts))
                    }));
                }
            }
            let face = edged(&self.face(axis, level), shaded, colour.mixed(Colour::WHITE, 0.45), 2.5);
            if seams.is_empty() {
                face
            } else {
                face + &stroke(&seams, shaded.mixed(colour.mixed(Colour::WHITE, 0.6), 0.4), 1.5)
            }
        };
        self.faces(colour, palette).map(draw).collect()
    }

    /// The pips of a die that lay so before it tipped.
    pub fn spotted(&self, faces: Faces, palette: &Palette) -> String {
        use Direction::*;
        let numbers = [
            [Left, Right].map(|way| faces.side(way)),
            [Up, Down].map(|way| faces.side(way)),
            [7 - faces.top(), faces.top()],
        ];
        let draw = |(axis, level, white): (usize, f64, Colour)| {
            let outline = |pip: Point| {
                polygon((0..10).map(|tenth| {
                    let (sin, cos) = (f64::from(tenth) * std::f64::consts::TAU / 10.0).sin_cos();
                    let (mut parts, place) = ([level; 3], pip * 0.26 + Point(sin, cos) * 0.1);
                    (parts[(axis + 1) % 3], parts[(axis + 2) % 3]) = (0.5 + place.0, 0.5 + place.1);
                    project(self.point(parts))
                }))
            };
            fill(&pips(numbers[axis][level as usize]).map(outline).collect::<String>(), white)
        };
        self.faces(Colour::WHITE, palette).map(draw).collect()
    }

    /// The faces that can be seen. A block is convex, so they never overlap.
    fn faces(&self, colour: Colour, palette: &Palette) -> impl Iterator<Item = (usize, f64, Colour)> {
        (0..3).flat_map(|axis| [(axis, 0.0), (axis, 1.0)]).filter_map(move |(axis, level)| {
            let mut normal = [0.0; 3];
            normal[axis] = 2.0 * level - 1.0;
            Some((axis, level, lit(colour, self.turned(normal), palette)?))
        })
    }

    fn face(&self, axis: usize, level: f64) -> String {
        polygon([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|corner| {
            let mut parts = [level; 3];
            (parts[(axis + 1) % 3], parts[(axis + 2) % 3]) = corner;
            project(self.point(parts))
        }))
    }

    /// The point that lies these parts of the way along each side.
    fn point(&self, [x, y, z]: Vector) -> Vector {
        let (down, right) = self.tilt.0.delta();
        let hinge = [right as f64 * self.sides[0] / 2.0, down as f64 * self.sides[1] / 2.0, 0.0];
        let arm =
            [(x - 0.5) * self.sides[0] - hinge[0], (y - 0.5) * self.sides[1] - hinge[1], z * self.sides[2]];
        let arm = self.turned(arm);
        [0, 1, 2].map(|axis| self.base[axis] + hinge[axis] + arm[axis])
    }

    fn turned(&self, [x, y, z]: Vector) -> Vector {
        let ((down, right), (sin, cos)) = (self.tilt.0.delta(), self.tilt.1.sin_cos());
        let (down, right) = (down as f64, right as f64);
        let ahead = x * right + y * down;
        let gain = ahead * cos + z * sin - ahead;
        [x + gain * right, y + gain * down, z * cos - ahead * sin]
    }
}
