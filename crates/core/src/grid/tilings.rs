//! The nine grids. Their names, sizes, order of cells and numbers of sides are those of hexapipes.

use std::f64::consts::SQRT_2;

use super::Size;
use super::tiling::{Cell, ROOT_3, Rows, TRIANGLE, Tiling, scaled};

const ROOT_6: f64 = SQRT_2 * ROOT_3;
const ORIGIN: [f64; 2] = [0.0, 0.0];
const OF_SIX: &[u8] = &[3, 4, 5, 0, 1, 2];
const OF_EIGHT: &[u8] = &[4, 5, 6, 7, 0, 1, 2, 3];
const HONEYCOMB: Rows = Rows::Staggered { is_twisted: true };

pub(super) const SQUARE: Tiling =
    Tiling { name: "square", cells: &[Cell::regular(0b1111, ORIGIN, 0.0, 0.5)], ..Tiling::PLAIN };

pub(super) const HEXAGONAL: Tiling = Tiling {
    name: "hexagonal",
    opposite: OF_SIX,
    cells: &[Cell::regular(0b11_1111, ORIGIN, 0.0, 0.5)],
    period: [1.0, ROOT_3 / 2.0],
    rows: HONEYCOMB,
    ..Tiling::PLAIN
};

pub(super) const OCTAGONAL: Tiling = Tiling {
    name: "octagonal",
    opposite: OF_EIGHT,
    cells: &[
        Cell::regular(0b1111_1111, ORIGIN, 0.0, 0.5),
        Cell::regular(0b1010_1010, [0.5, 0.5], 45.0, (SQRT_2 - 1.0) / 2.0),
    ],
    is_listed_by_sort: true,
    scale: 1.7,
    is_margin: |units, at, sort| sort == 1 && (at.row + 1 == units.height || at.col + 1 == units.width),
    ..Tiling::PLAIN
};

pub(super) const ETRAT: Tiling = Tiling {
    name: "etrat",
    cells: &[
        Cell::regular(0b1101, [0.0, -0.5 - TRIANGLE], 30.0, TRIANGLE),
        Cell::regular(0b1111, ORIGIN, 0.0, 0.5),
        Cell::regular(0b0111, [0.0, 0.5 + TRIANGLE], -30.0, TRIANGLE),
    ],
    period: [1.0, 1.0 + ROOT_3 / 2.0],
    rows: HONEYCOMB,
    scale: 1.25,
    units: |size, _| Size::new(size.width, size.height / 2 + 1),
    is_margin: |units, at, sort| (sort, at.row) == (0, 0) || (sort, at.row + 1) == (2, units.height),
    ..Tiling::PLAIN
};

const fn face(centre: [f64; 2], bearing: f64) -> Cell {
    Cell { shear: 120.0, ..Cell::regular(0b1111, centre, bearing, TRIANGLE) }
}

pub(super) const CUBE: Tiling = Tiling {
    name: "cube",
    opposite: &[1, 0, 3, 2],
    cells: &[
        face([0.25, TRIANGLE / 2.0], 90.0),
        face([0.0, -TRIANGLE], 210.0),
        face([-0.25, TRIANGLE / 2.0], 330.0),
    ],
    period: [1.0, ROOT_3 / 2.0],
    rows: HONEYCOMB,
    scale: 1.8,
    units: |size, wraps| scaled(size, |side| side * if wraps { 0.58 } else { 0.67 }),
    // The corners go, so that the whole is a hexagon.
    is_margin: |units, at, _| {
        let middle = units.height / 2;
        let (inset, halves) = (at.row.abs_diff(middle), 2 * at.col + at.row % 2);
        middle < units.width
            && (halves < middle % 2 + inset || halves + inset > 2 * (units.width - 1) + middle % 2)
    },
    ..Tiling::PLAIN
};

pub(super) const TRIHEXAGONAL: Tiling = Tiling {
    name: "trihexagonal",
    opposite: OF_SIX,
    cells: &[
        Cell::regular(0b11_1111, ORIGIN, 30.0, 0.5),
        Cell { lags: true, ..Cell::regular(0b10_1010, [1.0 / ROOT_3, -1.0 / 3.0], 90.0, 1.0 / 6.0) },
        Cell { lags: true, ..Cell::regular(0b01_0101, [1.0 / ROOT_3, 1.0 / 3.0], 30.0, 1.0 / 6.0) },
    ],
    period: [2.0 / ROOT_3, 1.0],
    rows: Rows::Staggered { is_twisted: false },
    scale: 2.1,
    units: |size, _| scaled(size, |side| side / ROOT_3),
    is_margin: |units, at, sort| {
        let end = if at.row % 2 == 0 { units.width - 1 } else { 0 };
        at.col == end && ((sort, at.row) == (1, 0) || (sort, at.row + 1) == (2, units.height))
    },
    ..Tiling::PLAIN
};

pub(super) const SNUB_SQUARE: Tiling = Tiling {
    name: "snubsquare",
    cells: &[
        Cell::regular(0b1111, [-0.61237, -0.35355], 15.0, 0.5),
        Cell::regular(0b0111, [0.14943, -0.55768], -45.0, TRIANGLE),
        Cell::regular(0b1101, [0.55768, -0.14943], 15.0, TRIANGLE),
        Cell::regular(0b1111, [0.35355, 0.61237], -15.0, 0.5),
        Cell::regular(0b0111, [-0.40825, 0.40825], -15.0, TRIANGLE),
        Cell::regular(0b1101, [-0.81650, 0.81650], 45.0, TRIANGLE),
    ],
    period: [(ROOT_6 + SQRT_2) / 2.0; 2],
    scale: 1.25,
    units: |size, _| scaled(size, |side| side / 6_f64.sqrt()),
    is_margin: |units, at, sort| (sort, at.row + 1, at.col) == (5, units.height, 0),
    ..Tiling::PLAIN
};

/// From the middle of a hexagon to that of a square beside it.
const SPOKE: f64 = (1.0 + ROOT_3) / 2.0;

pub(super) const RHOMBITRIHEXAGONAL: Tiling = Tiling {
    name: "rhombitrihexagonal",
    opposite: OF_EIGHT,
    cells: &[
        Cell::regular(0b1011_1011, ORIGIN, 0.0, ROOT_3 / 2.0),
        Cell::regular(0b0101_0101, [SPOKE, 0.0], 0.0, 0.5),
        Cell::regular(0b0100_1010, [SPOKE, -0.5 - TRIANGLE], 30.0, TRIANGLE),
        Cell::regular(0b1010_1010, [SPOKE / 2.0, -SPOKE * ROOT_3 / 2.0], 60.0, 0.5),
        Cell::regular(0b1010_0100, [0.0, -1.0 - 2.0 * TRIANGLE], 90.0, TRIANGLE),
        Cell::regular(0b1010_1010, [-SPOKE / 2.0, -SPOKE * ROOT_3 / 2.0], 30.0, 0.5),
    ],
    period: [2.0 * SPOKE, SPOKE * ROOT_3],
    rows: Rows::Leaning,
    scale: 1.2,
    units: |size, wraps| {
        let (width, height) = (size.width as f64, size.height as f64);
        // A flat board has more units, to make up for its margin.
        let rim = (width + height) / (4.0 * width * height);
        let factor = rim + (1.0 / 6.0 + rim * rim).sqrt();
        scaled(size, |side| if wraps { side / 6_f64.sqrt() } else { (side * factor).ceil() })
    },
    // What is left is whole rings round the hexagons.
    is_margin: |units, at, sort| {
        let (is_even, is_first, is_last) = (at.row % 2 == 0, at.col == 0, at.col + 1 == units.width);
        let at_the_side = match is_even {
            true => is_first && matches!(sort, 0 | 3..),
            false => is_first && sort == 5 || is_last && matches!(sort, 1..=3),
        };
        at_the_side
            || at.row + 1 == units.height && (sort < 2 || is_even && sort == 2 && (is_first || is_last))
    },
    ..Tiling::PLAIN
};

pub(super) const TRIANGULAR: Tiling = Tiling {
    name: "triangular",
    cells: &[
        Cell::regular(0b1101, [0.25, TRIANGLE / 2.0], 30.0, TRIANGLE),
        Cell::regular(0b0111, [-0.25, -TRIANGLE / 2.0], -30.0, TRIANGLE),
    ],
    period: [1.0, ROOT_3 / 2.0],
    rows: Rows::Leaning,
    scale: 1.4,
    units: |size, wraps| scaled(size, |side| (side / SQRT_2).round() + f64::from(!wraps)),
    is_margin: |units, at, sort| {
        if at.row % 2 == 0 { (sort, at.col) == (1, 0) } else { (sort, at.col + 1) == (0, units.width) }
    },
    ..Tiling::PLAIN
};
