//! The isometric view of a roll level, in which `x` counts columns, `y` rows and `z` height, all in cells.
//!
//! The camera is turned well short of 45°, so that nobody has to guess which way an arrow key rolls.

use crate::draw::layout::Layout;
use crate::draw::style::Palette;
use crate::draw::svg::{Bounds, Colour, Point, transformed};
use crate::grid::{Pos, Rect, Size};

pub type Vector = [f64; 3];

// A turn of 22° and an elevation of 45°.
const ACROSS: Point = Point(92.7, -26.5);
const DOWN: Point = Point(37.5, 65.6);
const UP: Point = Point(0.0, -70.7);
const TO_EYE: Vector = [-0.265, 0.656, 0.707];
const TO_LIGHT: Vector = [0.1, 0.42, 0.9];

pub(super) fn project([x, y, z]: Vector) -> Point {
    ACROSS * x + DOWN * y + UP * z
}

/// Larger is nearer the eye.
pub(super) fn nearness(point: Vector) -> f64 {
    dot(point, TO_EYE)
}

/// The colour of a face, if the eye can see it.
pub(super) fn lit(colour: Colour, normal: Vector, palette: &Palette) -> Option<Colour> {
    (nearness(normal) > 0.0).then(|| colour.mixed(palette.shade, (0.9 - dot(normal, TO_LIGHT)) * 0.42))
}

pub(super) fn layout(size: Size) -> Layout {
    Layout::of_parallelograms(size, ACROSS, DOWN)
}

pub(super) fn centre_of(Rect { corner, size }: Rect) -> Vector {
    [
        corner.col as f64 + (size.width as f64 - 1.0) / 2.0,
        corner.row as f64 + (size.height as f64 - 1.0) / 2.0,
        0.0,
    ]
}

/// Lays flat art, drawn around the origin, on a cell at some height.
pub(super) fn laid_on(at: Pos, height: f64, art: &str) -> String {
    let origin = project([at.col as f64, at.row as f64, height]);
    transformed(format_args!("matrix(.927 -.265 .375 .656 {origin})"), art)
}

/// What the space over some cells covers, between two heights.
pub(super) fn column(rect: Rect, low: f64, high: f64) -> Bounds {
    let ([x, y, _], wide, deep) =
        (centre_of(rect), rect.size.width as f64 / 2.0, rect.size.height as f64 / 2.0);
    let corners = [
        [x - wide, y - deep, 0.0],
        [x + wide, y - deep, high],
        [x + wide, y + deep, 0.0],
        [x - wide, y + deep, low],
    ];
    Bounds::around(corners.map(project))
}

fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
