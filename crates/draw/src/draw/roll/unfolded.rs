//! A die unfolded around its top, so that a player sees the faces that it hides.

use super::looks::face;
use crate::draw::style::Palette;
use crate::draw::svg::{Bounds, Colour, Point, edged, polygon, stroke};
use crate::grid::Direction;
use crate::roll::{Die, Faces};

const SIDE: f64 = 46.0;

/// Its place under a board.
pub(super) fn place(board: Bounds) -> Bounds {
    let max = Point(board.max.0 - 20.0, board.max.1 + 3.0 * SIDE - 10.0);
    Bounds { min: max - Point(4.0, 3.0) * SIDE, max }.grown(20.0)
}

/// The bottom lies beyond the east side. A face that may never be up is struck out.
pub(super) fn draw(place: Bounds, die: &Die, faces: Faces, palette: &Palette) -> String {
    let middle = place.grown(-20.0).min + Point(1.5, 1.5) * SIDE;
    let sides =
        Direction::ALL.map(|way| (Point(way.delta().1 as f64, way.delta().0 as f64), faces.side(way)));
    let all = sides.into_iter().chain([(Point(2.0, 0.0), 7 - faces.top()), (Point::default(), faces.top())]);
    let draw = |(offset, number): (Point, u8)| {
        let centre = middle + offset * SIDE;
        let corners = [Point(-1.0, -1.0), Point(1.0, -1.0), Point(1.0, 1.0), Point(-1.0, 1.0)]
            .map(|corner| centre + corner * (SIDE / 2.0 - 4.0));
        let (ground, ink) = if number == faces.top() {
            (palette.piece, Colour::WHITE)
        } else {
            (palette.paper.mixed(palette.piece, 0.22), palette.ink)
        };
        let mut art = edged(&polygon(corners), ground, ground, 5.0) + &face(number, centre, SIDE - 4.0, ink);
        if die.never_top.contains(&number) {
            art += &stroke(
                &format!("M{}L{}M{}L{}", corners[0], corners[2], corners[1], corners[3]),
                palette.warning,
                4.0,
            );
        }
        art
    };
    all.map(draw).collect()
}
