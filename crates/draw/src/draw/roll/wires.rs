//! What joins a mechanism to its bridges or targets in play: a shared emblem, and a cable.

use super::camera::{Vector, centre_of, laid_on, project};
use crate::draw::style::{Palette, WIRES};
use crate::draw::svg::{Colour, Point, circle, edged, faded, fill, line, stroke, stroke_with, transformed};
use crate::grid::Pos;
use crate::roll::Setup;

/// There is one more than there are colours, so a pair of both comes round only after 42 wires.
const EMBLEMS: [&str; 7] = [
    "M0-21 21 16h-42Z",
    "M0-22 6.5-8 22-6.5 10.5 4 13.5 19.5 0 12-13.5 19.5-10.5 4-22-6.5-6.5-8Z",
    "M0 20C-32-2-16-27 0-11 16-27 32-2 0 20Z",
    "M8-23-17 5h14L-8 23 17-5H3Z",
    "M0-22 19 0 0 22-19 0Z",
    "M8-20a21 21 0 1 0 10 31A17 17 0 0 1 8-20Z",
    "M0-23C22 2 19 21 0 21S-22 2 0-23Z",
];
const TWO_WAYS: &str = "M-29-9A30 30 0 0 1 24-18m1-11-1 11-11-1M29 9A30 30 0 0 1-24 18m-1 11 1-11 11 1";

/// What a mechanism does at a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Toggle,
    Open,
    Close,
    /// The cubes of a splitter arrive, the chosen one first.
    FirstCube,
    SecondCube,
    Arrival,
}

pub struct Wire {
    pub at: Pos,
    pub ends: Vec<(Pos, Effect)>,
    /// Its place among the level's wires, which gives it its letter, its emblem and its colour.
    pub(super) number: usize,
}

pub fn wires(Setup { switches, splits, teleports, .. }: &Setup) -> Vec<Wire> {
    let mut wires = Vec::new();
    let mut add = |at, ends| wires.push(Wire { at, ends, number: wires.len() });
    for switch in switches {
        let lists =
            [(&switch.toggle, Effect::Toggle), (&switch.open, Effect::Open), (&switch.close, Effect::Close)];
        add(
            switch.at,
            lists.iter().flat_map(|&(cells, effect)| cells.iter().map(move |&at| (at, effect))).collect(),
        );
    }
    splits.iter().for_each(|split| {
        add(split.at, vec![(split.to[0], Effect::FirstCube), (split.to[1], Effect::SecondCube)])
    });
    teleports.iter().for_each(|teleport| add(teleport.at, vec![(teleport.to, Effect::Arrival)]));
    wires
}

pub(super) fn colour(number: usize) -> Colour {
    WIRES[number % WIRES.len()]
}

/// Plain where it brings something, struck out where it takes a bridge away, and between arrows where it does both.
pub(super) fn emblem(number: usize, effect: Option<Effect>, ink: Colour, ground: Colour) -> String {
    let sign = edged(EMBLEMS[number % EMBLEMS.len()], ink, ink, 2.0);
    match effect {
        Some(Effect::Toggle) => transformed("scale(.8)", &sign) + &stroke(TWO_WAYS, ink, 4.0),
        Some(Effect::Close) => {
            let ban = circle(Point::default(), 30.0) + "M-21 21 21-21";
            transformed("scale(.9)", &sign) + &stroke("M-16 16 16-16", ground, 10.0) + &stroke(&ban, ink, 4.0)
        }
        Some(Effect::SecondCube) => stroke(EMBLEMS[number % EMBLEMS.len()], ink, 4.0),
        _ => sign,
    }
}

impl Wire {
    /// Where its cables lead: to one cell of each run of bridges, and to each target.
    pub(super) fn cables(&self) -> impl Iterator<Item = Pos> {
        let distance = |at: Pos| at.row.abs_diff(self.at.row) + at.col.abs_diff(self.at.col);
        let cells = self.ends.iter().map(|&(at, _)| at);
        let is_behind =
            move |at: Pos, other: Pos| at.direction_to(other).is_some() && distance(other) < distance(at);
        cells.clone().filter(move |&at| !cells.clone().any(|other| is_behind(at, other)))
    }

    /// A point so far along a cable. It bows, so that it does not hide a row of tiles.
    fn along(&self, to: Pos, part: f64, lift: f64) -> Point {
        let [from, to]: [Vector; 2] = [self.at, to].map(|at| centre_of(at.into()));
        let (x, y, bow) = (to[0] - from[0], to[1] - from[1], 4.0 * part * (1.0 - part));
        let aside = 0.45 * bow / x.hypot(y).max(3.0);
        project([from[0] + x * part + y * aside, from[1] + y * part - x * aside, lift * bow])
    }

    /// Path data. It stops short of the emblems at both ends.
    fn course(&self, lift: f64) -> String {
        let cable = |to: Pos| {
            let clear = 0.42
                / (to.row.abs_diff(self.at.row) as f64).hypot(to.col.abs_diff(self.at.col) as f64).max(1.0);
            line(
                (0..=12)
                    .map(|step| self.along(to, clear + (1.0 - 2.0 * clear) * f64::from(step) / 12.0, lift)),
            )
        };
        self.cables().map(cable).collect()
    }

    /// As it lies on the floor.
    pub(super) fn dotted(&self, palette: &Palette) -> String {
        let ink = colour(self.number).mixed(palette.ink, 0.2);
        stroke_with(&self.course(0.0), ink, 6.5, r#" stroke-dasharray="0 14" opacity=".85""#)
    }

    /// What runs along it when its switch is pressed.
    pub(super) fn spark(&self, part: f64) -> String {
        let dots =
            |radius| self.cables().map(|to| circle(self.along(to, part, 0.0), radius)).collect::<String>();
        faded(0.45, &fill(&dots(20.0), colour(self.number)))
            + &edged(&dots(9.0), Colour::WHITE, colour(self.number), 4.0)
    }

    /// Picked out, for a player who points at either end.
    pub fn traced(&self, palette: &Palette) -> String {
        let (ink, course) = (colour(self.number), self.course(0.9));
        let ring =
            stroke("M-46-46h92v92h-92Z", palette.paper, 13.0) + &stroke("M-46-46h92v92h-92Z", ink, 7.0);
        let cells = self.ends.iter().map(|&(at, _)| at).chain([self.at]);
        cells.map(|at| laid_on(at, 0.0, &ring)).collect::<String>()
            + &stroke(&course, palette.paper, 15.0)
            + &stroke(&course, ink, 10.0)
            + &stroke_with(&course, Colour::WHITE, 4.0, r#" stroke-dasharray="6 18""#)
    }
}
