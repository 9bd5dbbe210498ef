//! Points, colours and the few SVG elements that every picture is made of. A cell is 100 units wide.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::format::printable;
use crate::roll::Color;

pub(crate) const CELL: f64 = 100.0;

/// A number as short as a picture needs it.
pub(super) fn short(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (number * 100.0).round() / 100.0 + 0.0
}

/// How far `time` is through the span that begins at `start`, from 0 to 1.
pub(super) fn progress(time: f64, start: f64, length: f64) -> f64 {
    if time >= start + length { 1.0 } else { ((time - start) / length).max(0.0) }
}

pub(super) fn eased(part: f64) -> f64 {
    part * part * (3.0 - 2.0 * part)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Point(pub f64, pub f64);

impl Point {
    /// A place or a way on a grid, in a picture's units.
    pub fn of_spot([x, y]: [f64; 2]) -> Self {
        Self(x * CELL, y * CELL)
    }

    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = |number: f64| (number * 10.0).round() / 10.0 + 0.0;
        write!(f, "{} {}", tenths(self.0), tenths(self.1))
    }
}

#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        points
            .into_iter()
            .map(|point| Self { min: point, max: point })
            .reduce(Self::union)
            .unwrap_or_default()
    }

    pub fn union(self, other: Self) -> Self {
        let min = Point(self.min.0.min(other.min.0), self.min.1.min(other.min.1));
        Self { min, max: Point(self.max.0.max(other.max.0), self.max.1.max(other.max.1)) }
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - Point(margin, margin), max: self.max + Point(margin, margin) }
    }

    pub fn meets(self, other: Self) -> bool {
        self.min.0 < other.max.0
            && other.min.0 < self.max.0
            && self.min.1 < other.max.1
            && other.min.1 < self.max.1
    }

    pub fn extent(self) -> Point {
        self.max - self.min
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    pub const WHITE: Self = Self(0xff_ffff);

    pub fn is_pale(self) -> bool {
        self.lightness() > 1900
    }

    /// A colour that can be read on this one.
    pub fn contrasting(self) -> Self {
        if self.lightness() > 1300 { self.mixed(Self(0x1b_1f30), 0.62) } else { self.mixed(Self::WHITE, 0.7) }
    }

    /// From 0 to 2,550.
    fn lightness(self) -> u32 {
        let [_, red, green, blue] = self.0.to_be_bytes().map(u32::from);
        3 * red + 6 * green + blue
    }

    pub fn mixed(self, other: Self, part: f64) -> Self {
        let channel = |shift: u32| {
            let [from, to] = [self, other].map(|colour| f64::from(colour.0 >> shift & 0xff));
            ((from + (to - from) * part.clamp(0.0, 1.0)).round() as u32) << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }
}

impl From<Color> for Colour {
    fn from(Color([red, green, blue]): Color) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// Path data for a line through the points.
pub(super) fn line(points: impl IntoIterator<Item = Point>) -> String {
    let step = |(index, point)| format!("{}{point}", if index == 0 { 'M' } else { 'L' });
    points.into_iter().enumerate().map(step).collect()
}

pub(super) fn polygon(points: impl IntoIterator<Item = Point>) -> String {
    line(points) + "Z"
}

pub(super) fn circle(centre: Point, radius: f64) -> String {
    let (left, arc) = (centre - Point(radius, 0.0), format!("a{} 0 1 0", Point(radius, radius)));
    format!("M{left}{arc} {}{arc} {}Z", Point(2.0 * radius, 0.0), Point(-2.0 * radius, 0.0))
}

pub(super) fn fill(path: &str, colour: Colour) -> String {
    format!(r#"<path d="{path}" fill="{colour}"/>"#)
}

/// A filled shape with a border, which also rounds its corners.
pub(super) fn edged(path: &str, colour: Colour, edge: Colour, width: f64) -> String {
    format!(r#"<path d="{path}" fill="{colour}" stroke="{edge}" stroke-width="{width}"/>"#)
}

pub(super) fn stroke(path: &str, colour: Colour, width: f64) -> String {
    stroke_with(path, colour, width, "")
}

pub(super) fn dashed(path: &str, colour: Colour, width: f64) -> String {
    stroke_with(path, colour, width, &format!(r#" stroke-dasharray="{}""#, Point(width * 1.6, width * 2.4)))
}

/// A line with square ends.
pub(super) fn bar(path: &str, colour: Colour, width: f64) -> String {
    stroke_with(path, colour, width, r#" stroke-linecap="butt""#)
}

pub(super) fn stroke_with(path: &str, colour: Colour, width: f64, attributes: &str) -> String {
    format!(r#"<path d="{path}" stroke="{colour}" stroke-width="{}"{attributes}/>"#, short(width))
}

pub(super) fn transformed(transform: impl fmt::Display, content: &str) -> String {
    if content.is_empty() { String::new() } else { format!(r#"<g transform="{transform}">{content}</g>"#) }
}

pub(super) fn moved(to: Point, content: &str) -> String {
    transformed(format_args!("translate({to})"), content)
}

pub(super) fn faded(opacity: f64, content: &str) -> String {
    match opacity {
        1.0.. => content.to_owned(),
        ..=0.0 => String::new(),
        _ if content.is_empty() => String::new(),
        _ => format!(r#"<g opacity="{}">{content}</g>"#, short(opacity)),
    }
}

/// A whole file that shows `view` in so many pixels. With no paper it is see-through.
pub fn document(
    view: Bounds,
    [width, height]: [u32; 2],
    paper: impl Into<Option<Colour>>,
    title: Option<&str>,
    content: &str,
) -> String {
    let (Point(left, top), Point(across, down)) = (view.min, view.extent());
    let title = title.map(|title| format!("<title>{}</title>", escaped(title))).unwrap_or_default();
    let sheet = view.grown(CELL);
    let sheet =
        format!("M{}H{}V{}H{}Z", sheet.min, short(sheet.max.0), short(sheet.max.1), short(sheet.min.0));
    let paper = paper.into().map(|paper| fill(&sheet, paper)).unwrap_or_default();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{left:.3} {top:.3} {across:.3} {down:.3}\" role=\"img\" fill=\"none\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">{title}{paper}{content}</svg>\n"
    )
}

pub(super) fn escaped(text: &str) -> String {
    // XML forbids these two as it does control characters.
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
