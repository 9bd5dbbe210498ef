//! What is laid over a board to point something out: rings, badges and paths.

use super::layout::{Layout, heading};
use super::lettering::text;
use super::style::Palette;
use super::svg::{Colour, Point, circle, dashed, edged, faded, fill, line, polygon, stroke};
use crate::grid::Pos;

pub struct Marker<'a> {
    pub layout: &'a Layout,
    pub palette: &'a Palette,
}

impl Marker<'_> {
    pub fn ring(&self, at: Pos, colour: Colour) -> String {
        stroke(&self.layout.shape(at, 0.94), colour, 6.0)
    }

    pub fn dotted_ring(&self, at: Pos) -> String {
        dashed(&self.layout.shape(at, 0.9), self.palette.route, 3.5)
    }

    pub fn pin(&self, at: Pos) -> String {
        let (shape, ink) = (self.layout.shape(at, 0.88), self.palette.ink);
        faded(0.16, &fill(&shape, ink)) + &faded(0.6, &stroke(&shape, ink, 3.0))
    }

    /// A ring with a sign at its corner, so that it does not speak by colour alone.
    pub fn flag(&self, at: Pos, sign: &str, colour: Colour) -> String {
        let corner = self.layout.centre(at) + self.layout.across * 0.3 - self.layout.down * 0.33;
        self.ring(at, colour) + &badge(sign, corner, colour, self.palette)
    }

    /// A short text in the middle of a cell.
    pub fn label(&self, at: Pos, words: &str, colour: Colour) -> String {
        let (centre, half) = (self.layout.centre(at), Point(6.0 * (words.chars().count() as f64 - 1.0), 0.0));
        let pill = line([centre - half, centre + half]);
        stroke(&pill, self.palette.paper, 39.0)
            + &stroke(&pill, colour, 34.0)
            + &text(words, centre, Point(56.0, 18.0), self.palette.paper)
    }

    pub fn wash(&self, at: Pos, colour: Colour) -> String {
        faded(0.3, &fill(&self.layout.shape(at, 0.94), colour))
    }

    pub fn cross(&self, at: Pos) -> String {
        let (centre, Layout { across, down, .. }) = (self.layout.centre(at), self.layout);
        let arms =
            [*across + *down, *across - *down].map(|arm| line([centre - arm * 0.1, centre + arm * 0.1]));
        stroke(&arms.concat(), self.palette.floor.mixed(self.palette.ink, 0.5), 4.0)
    }

    pub fn path(&self, cells: &[Pos]) -> String {
        faded(0.85, &stroke(&self.through(cells, 0.0), self.palette.route, 9.0))
    }

    /// Set a little aside, since it shares stretches with the first path.
    pub fn rival_path(&self, cells: &[Pos]) -> String {
        dashed(&self.through(cells, 24.0), self.palette.doubt, 7.0)
    }

    /// An arrow from one point of the picture to another.
    pub fn arrow(&self, from: Point, to: Point) -> String {
        let way = (to - from) * (1.0 / (to - from).length().max(1.0));
        stroke(&line([to - way * 44.0, to - way * 6.0]), self.palette.route, 9.0)
            + &arrowhead(to + way * 8.0, way, 17.0, self.palette.route)
    }

    /// A bent arrow around a tile.
    pub fn turning(&self, at: Pos, clockwise: bool) -> String {
        let (centre, colour) = (self.layout.centre(at), self.palette.route);
        let (from, to, onward) = if clockwise { (150.0, 40.0, -50.0) } else { (30.0, 140.0, 230.0) };
        let [start, end] = [from, to].map(|angle| centre + heading(angle) * 34.0);
        let arc = format!("M{start}A34 34 0 0 {} {end}", u8::from(clockwise));
        stroke(&arc, self.palette.paper, 14.0)
            + &stroke(&arc, colour, 7.0)
            + &arrowhead(end, heading(onward), 12.0, colour)
    }

    fn through(&self, cells: &[Pos], aside: f64) -> String {
        line(cells.iter().map(|&at| self.layout.centre(at) + Point(aside, aside)))
    }
}

pub(super) fn badge(sign: &str, centre: Point, colour: Colour, palette: &Palette) -> String {
    edged(&circle(centre, 16.0), colour, palette.paper, 2.5)
        + &text(sign, centre, Point(19.0, 15.0), palette.paper)
}

/// `way` is a unit vector.
pub(super) fn arrowhead(centre: Point, way: Point, size: f64, colour: Colour) -> String {
    let (along, aside) = (way * size, Point(-way.1, way.0) * size);
    fill(&polygon([centre + along, centre - along * 0.7 + aside, centre - along * 0.7 - aside]), colour)
}
