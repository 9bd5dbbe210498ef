//! How a grid is described: by a unit of cells that repeats. Who borders whom follows from where the cells lie.

use super::{Pos, Shape, Size};

/// A place in the plane. The second number grows downward.
pub type Spot = [f64; 2];

pub(super) const ROOT_3: f64 = 1.732_050_807_568_877_2;
/// From the middle of a triangle to a side of length 1.
pub(super) const TRIANGLE: f64 = ROOT_3 / 6.0;

pub(super) struct Tiling {
    pub name: &'static str,
    /// For each side's number, that of the neighbour's side which it touches.
    pub opposite: &'static [u8],
    pub cells: &'static [Cell],
    /// From a unit to the next in its row, and from a row to the next.
    pub period: Spot,
    pub rows: Rows,
    /// Whether a board lists all cells of one sort before the next, rather than unit by unit.
    pub is_listed_by_sort: bool,
    /// What makes its smallest cell large enough to draw a pipe in.
    pub scale: f64,
    /// The units of a board that is called this size, and wraps or not.
    pub units: fn(Size, bool) -> Size,
    /// Whether a flat board of so many units is neater without this unit's cell of this sort.
    pub is_margin: fn(Size, Pos, usize) -> bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rows {
    Straight,
    /// Every second row sits half a unit to the right. A twisted board that wraps meets itself a unit further on.
    Staggered {
        is_twisted: bool,
    },
    /// Staggered, but on a board that wraps each row sits half a unit right of the last.
    Leaning,
}

/// A regular polygon, or a sheared one.
pub(super) struct Cell {
    pub shape: Shape,
    pub centre: Spot,
    /// To the middle of its first side: degrees anticlockwise from east, and the distance.
    pub bearing: f64,
    pub reach: f64,
    /// What a right angle has become.
    pub shear: f64,
    /// Whether every second row lists it with the unit on its right.
    pub lags: bool,
}

impl Tiling {
    pub const PLAIN: Self = Self {
        name: "",
        opposite: &[2, 3, 0, 1],
        cells: &[],
        period: [1.0, 1.0],
        rows: Rows::Straight,
        is_listed_by_sort: false,
        scale: 1.0,
        units: |size, _| size,
        is_margin: |_, _, _| false,
    };
}

impl Cell {
    pub const fn regular(sides: u8, centre: Spot, bearing: f64, reach: f64) -> Self {
        Self { shape: Shape(sides), centre, bearing, reach, shear: 90.0, lags: false }
    }

    /// From the centre, so many sides on from the middle of the first, on the circle that touches the sides.
    pub fn toward(&self, sides: f64) -> Spot {
        let turn = std::f64::consts::TAU * sides / f64::from(self.shape.count());
        let [first, second] = [self.bearing, self.bearing + self.shear].map(f64::to_radians);
        let (along, across) = (self.reach * turn.cos(), self.reach * turn.sin());
        [along * first.cos() + across * second.cos(), -along * first.sin() - across * second.sin()]
    }

    /// From the centre to the middle of a side.
    pub fn middle(&self, side: u8) -> Spot {
        self.toward(self.shape.sides().take_while(|&earlier| earlier < side).count() as f64)
    }
}

/// A size with each side times a factor, to the nearest whole number.
pub(super) fn scaled(size: Size, side: impl Fn(f64) -> f64) -> Size {
    Size::new(side(size.width as f64).round() as usize, side(size.height as f64).round() as usize)
}

/// What follows from a tiling for one sort of cell.
pub struct Sort {
    pub(super) links: [Link; 8],
    /// For each side, the nearest eighth of a turn from east.
    pub(super) compass: [u8; 8],
    /// For each mask, its different turns in rising order, and their number.
    pub turns: [([u8; 8], u8); 256],
}

/// The way to a neighbour, as if each row sat half a unit right of the last.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub down: isize,
    pub right: isize,
    pub sort: usize,
}

impl Sort {
    pub(super) fn of(tiling: &Tiling, cell: &Cell) -> Self {
        let (mut links, mut compass) = ([Link::default(); 8], [0; 8]);
        let lean = if tiling.rows == Rows::Straight { 0.0 } else { 0.5 };
        for side in cell.shape.sides() {
            let ([x, y], back) = (cell.middle(side), tiling.opposite[usize::from(side)]);
            let touches = |link: &Link| {
                let (other, down) = (&tiling.cells[link.sort], link.down as f64);
                let unit = [(link.right as f64 + lean * down) * tiling.period[0], down * tiling.period[1]];
                let gap = |axis: usize| {
                    unit[axis] + other.centre[axis] + other.middle(back)[axis]
                        - cell.centre[axis]
                        - [x, y][axis]
                };
                other.shape.mask() >> back & 1 == 1 && gap(0).hypot(gap(1)) < 0.01
            };
            let mut nearby = (0..9 * tiling.cells.len()).map(|number| Link {
                down: number as isize % 3 - 1,
                right: number as isize / 3 % 3 - 1,
                sort: number / 9,
            });
            links[usize::from(side)] = nearby.find(touches).unwrap_or_default();
            compass[usize::from(side)] = ((-y).atan2(x).to_degrees() / 45.0).round().rem_euclid(8.0) as u8;
        }
        let turns = std::array::from_fn(|mask| {
            let (mut turns, mut count) = ([0; 8], 0);
            for turn in cell.shape.turns(mask as u8) {
                if !turns[..count].contains(&turn) {
                    (turns[count], count) = (turn, count + 1);
                }
            }
            turns[..count].sort_unstable();
            (turns, count as u8)
        });
        Self { links, compass, turns }
    }
}
