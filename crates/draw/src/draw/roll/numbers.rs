//! The numbers of a route's moves, placed so that none covers another or a tile's letter.

use std::collections::BTreeMap;

use crate::draw::layout::heading;
use crate::draw::marks::badge;
use crate::draw::style::Palette;
use crate::draw::svg::{Point, circle, fill, line, stroke};

/// How far apart two badges must be, and a badge and the middle of a lettered tile.
const SPACING: f64 = 33.0;
const LETTER_SPACING: f64 = 38.0;
/// A number with no room this many badges from its stop is left out.
const RINGS: usize = 2;

/// What is on the picture so far, by squares as wide as the greater spacing.
#[derive(Default)]
struct Taken(BTreeMap<[i64; 2], Vec<(Point, f64)>>);

impl Taken {
    fn square(point: Point) -> [i64; 2] {
        [point.0, point.1].map(|length| (length / LETTER_SPACING).floor() as i64)
    }

    fn add(&mut self, point: Point, spacing: f64) {
        self.0.entry(Self::square(point)).or_default().push((point, spacing));
    }

    fn is_free(&self, point: Point) -> bool {
        let [x, y] = Self::square(point);
        let around = (0..9).filter_map(|near| self.0.get(&[x + near / 3 - 1, y + near % 3 - 1]));
        around.flatten().all(|&(other, spacing)| (other - point).length() >= spacing - 0.1)
    }
}

/// Move `first` lands on the first stop. A number that had to make way is tied to its stop by a line.
pub(in crate::draw) fn numbers(
    first: usize,
    stops: &[Point],
    letters: impl Iterator<Item = Point>,
    palette: &Palette,
) -> String {
    let mut taken = Taken::default();
    letters.for_each(|letter| taken.add(letter, LETTER_SPACING));
    // Every stop gets its own place first, and later visits take what room is left.
    let mut places = vec![None; stops.len()];
    for ring in 0..=2 * RINGS {
        for (place, &stop) in places.iter_mut().zip(stops).filter(|(place, _)| place.is_none()) {
            let (count, radius) = ((6 * ring).max(1), SPACING / 2.0 * ring as f64);
            let mut around =
                (0..count).map(|step| stop + heading(-360.0 * step as f64 / count as f64) * radius);
            *place = around.find(|&point| taken.is_free(point));
            place.iter().for_each(|&point| taken.add(point, SPACING));
        }
    }
    let (mut ties, mut badges) = (String::new(), String::new());
    for ((place, &stop), number) in places.into_iter().zip(stops).zip(first..) {
        let Some(place) = place else { continue };
        if place != stop {
            ties +=
                &(stroke(&line([stop, place]), palette.ink, 2.0) + &fill(&circle(stop, 4.0), palette.ink));
        }
        badges += &badge(&number.to_string(), place, palette.route, palette);
    }
    ties + &badges
}
