//! A plumber board or a net, drawn from the polygons of its cells.

use super::plates::{Border, Plate, Side};
use super::{Drawing, FAINT, INK, SHADE, word};
use crate::draw::lettering::text;
use crate::draw::marks::arrowhead;
use crate::draw::svg::{
    Bounds, CELL, Colour, Point, bar, circle, edged, fill, line, moved, polygon, stroke, stroke_with,
};
use crate::language::Language;

const PIPE: f64 = 17.0;

/// `is_faint` says, of a plate's index, whether its pipe is grey.
pub(in crate::draw) fn draw(
    plates: &[Plate],
    language: &Language,
    is_faint: impl Fn(usize) -> bool,
) -> Drawing {
    let sides = || plates.iter().flat_map(|plate| plate.sides.iter().map(move |side| (plate, side)));
    // All pipes of a board are as thick as its smallest cell allows.
    let reach =
        sides().map(|(plate, side)| (side.middle() - plate.centre).length()).fold(CELL / 2.0, f64::min);
    let gauge = (reach / (CELL / 2.0)).max(0.6);
    let lines = |wanted: fn(&Side) -> bool| -> String {
        sides().filter(|(_, side)| wanted(side)).map(|(_, side)| line(side.ends)).collect()
    };
    let holes = plates
        .iter()
        .filter(|plate| !plate.is_plumber && !plate.sides.is_empty() && openings(plate).next().is_none());
    let mut art = unless_empty(holes.map(outline).collect(), |path| fill(path, SHADE));
    // Each inner side belongs to two cells, which run along it in opposite ways.
    let is_drawn_here = |side: &Side| {
        let Point(right, down) = side.ends[1] - side.ends[0];
        side.border == Border::Inner && right + 0.01 * down > 0.0
    };
    let is_faint = &is_faint;
    let chosen = |faint| plates.iter().enumerate().filter(move |&(index, _)| is_faint(index) == faint);
    art += &pipes(chosen(true).map(|(_, plate)| plate), FAINT, gauge);
    art += &unless_empty(lines(is_drawn_here), |path| stroke(path, INK, 1.4));
    art += &pipes(chosen(false).map(|(_, plate)| plate), INK, gauge);
    art += &unless_empty(lines(|side| side.border == Border::Rim), |path| stroke(path, INK, 5.0));
    art += &unless_empty(lines(|side| matches!(side.border, Border::Seam(_))), seam);
    art += &unless_empty(lines(|side| side.has_barrier), barrier);

    let mut bounds = Bounds::around(sides().flat_map(|(_, side)| side.ends)).grown(14.0);
    for (plate, side) in sides() {
        if let Some((covered, sign)) = outside(plate, side, gauge, language) {
            (bounds, art) = (bounds.union(covered), art + &sign);
        }
    }
    for plate in plates {
        match openings(plate).next() {
            None if plate.is_plumber => art += &moved(plate.centre, &tree()),
            Some(_) if plate.is_locked => art += &lock_of(plate, gauge),
            _ => {}
        }
    }
    (bounds, art)
}

fn unless_empty(path: String, paint: impl FnOnce(&str) -> String) -> String {
    if path.is_empty() { path } else { paint(&path) }
}

fn outline(plate: &Plate) -> String {
    polygon(plate.sides.iter().map(|side| side.ends[0]))
}

fn openings(plate: &Plate) -> impl Iterator<Item = Point> + Clone {
    plate.sides.iter().filter(|side| side.has_pipe).map(Side::middle)
}

/// A pipe with one opening ends in a knob.
pub(in crate::draw) fn pipes<'a>(
    plates: impl Iterator<Item = &'a Plate>,
    colour: Colour,
    gauge: f64,
) -> String {
    let (mut course, mut knobs) = (String::new(), String::new());
    for plate in plates {
        let (centre, ends) = (plate.centre, Vec::from_iter(openings(plate)));
        match ends[..] {
            [] => {}
            [end] => {
                course += &line([end, centre]);
                knobs += &circle(centre, 19.0 * gauge);
            }
            [first, ref others @ ..] => course.extend(others.iter().map(|&end| line([first, centre, end]))),
        }
    }
    unless_empty(course, |path| bar(path, colour, PIPE * gauge))
        + &unless_empty(knobs, |path| fill(path, colour))
}

pub(in crate::draw) fn seam(path: &str) -> String {
    stroke_with(path, INK, 3.5, r#" stroke-dasharray="8 12" stroke-dashoffset="4""#)
}

/// Hollow, so that it is not taken for a pipe.
pub(in crate::draw) fn barrier(path: &str) -> String {
    stroke(path, INK, 17.0) + &stroke(path, Colour::WHITE, 6.0)
}

/// What is drawn beyond a side: a port, or the number of a seam.
fn outside(plate: &Plate, side: &Side, gauge: f64, language: &Language) -> Option<Drawing> {
    let (middle, along) = (side.middle(), side.ends[1] - side.ends[0]);
    let across = Point(along.1, -along.0) * (1.0 / along.length());
    let is_outward = (middle + across - plate.centre).length() > (middle - plate.centre).length();
    let way = if is_outward { across } else { across * -1.0 };
    let (id, tip, pointing) = match side.border {
        Border::Inner | Border::Rim | Border::Seam(None) => return None,
        Border::Seam(Some(number)) => {
            let place = middle + way * (16.0 * gauge);
            let sign = text(&number.to_string(), place, Point(22.0, 14.0) * gauge, INK);
            return Some((Bounds::around([place]).grown(18.0), sign));
        }
        Border::Inlet => ("inlet", 24.0, way * -1.0),
        Border::Outlet => ("outlet", 46.0, way),
    };
    let shaft = if side.border == Border::Inlet { [24.0, 62.0] } else { [0.0, 46.0] };
    let beside = if way.0.abs() > 0.5 { Point(0.0, -38.0) } else { Point(56.0, 0.0) };
    let place = middle + way * 38.0 + beside;
    let art = bar(&line(shaft.map(|reach| middle + way * reach)), INK, PIPE)
        + &arrowhead(middle + way * tip, pointing, 21.0, INK)
        + &text(&word(id, language), place, Point(52.0, 20.0), INK);
    Some((Bounds::around([middle + way * 38.0, place]).grown(36.0), art))
}

pub(in crate::draw) fn tree() -> String {
    let crown = "M0-36 20-8H10L27 18H-27L-10-8H-20Z";
    bar("M0 18V36", INK, 9.0) + &edged(crown, SHADE, INK, 3.5)
}

/// Toward the corner that is farthest from the pipe.
fn lock_of(plate: &Plate, gauge: f64) -> String {
    let room = |corner: &Point| openings(plate).map(|end| (end - *corner).length()).fold(f64::MAX, f64::min);
    let corner = plate.sides.iter().map(|side| side.ends[0]).max_by(|a, b| room(a).total_cmp(&room(b)));
    let place = plate.centre + (corner.unwrap_or_default() - plate.centre) * 0.6;
    crate::draw::svg::transformed(format_args!("translate({place})scale({gauge:.2})"), &padlock())
}

pub(in crate::draw) fn padlock() -> String {
    stroke("M-6-2v-5a6 6 0 0 1 12 0v5", INK, 3.5) + &edged("M-9-2h18v14H-9Z", INK, INK, 2.0)
}
