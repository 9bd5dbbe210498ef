//! What one cell of a pipe puzzle looks like, drawn around the origin.

use super::form::Form;
use super::works::Cell;
use crate::draw::marks::arrowhead;
use crate::draw::style::Palette;
use crate::draw::svg::{Colour, Point, bar, circle, edged, faded, fill, line, short, stroke, stroke_with};
use crate::grid::sides_in as sides;

const CENTRE: Point = Point(0.0, 0.0);
/// A little past the cell's edge, and the bore further than the casing, so that no hairline shows at a joint.
const ARM: f64 = 0.2;
const BORE_ARM: f64 = 1.6;

pub(super) struct Artist {
    pub palette: Palette,
    /// A plumber's pipes are thick and have flanges. A net's are thin and end in lamps.
    pub is_plumber: bool,
}

impl Artist {
    /// The casing, and the water that has run through `filled` of it.
    pub fn pipe(&self, form: &Form, cell: &Cell, filled: f64, is_source: bool) -> String {
        let palette = self.palette;
        let (outer, inner) = self.gauge();
        let casing = if cell.is_on_loop { palette.warning } else { palette.casing };
        let entry = cell.water.and_then(|water| water.entry);
        let [shell, bore] = [ARM, BORE_ARM].map(|arm| course(form, cell.pipes, entry, is_source, arm));
        let mut art = bar(&shell, casing, outer);
        if self.is_plumber {
            let flange = |side| line([-9.0, ARM].map(|length| form.beyond(side, length)));
            art += &bar(&sides(cell.pipes).map(flange).collect::<String>(), casing, outer + 10.0);
        }
        art += &bar(&bore, if filled >= 1.0 { palette.water } else { palette.bore }, inner);
        if filled > 0.0 && filled < 1.0 {
            let dashes = format!(
                r#" stroke-linecap="butt" stroke-dasharray="{} 200""#,
                short(filled * 1.9 * form.reach)
            );
            art += &stroke_with(&bore, palette.water, inner, &dashes);
        }
        if is_source {
            art += &edged(&circle(CENTRE, 27.0), palette.water, casing, 6.0);
            art += &stroke(&circle(CENTRE, 11.0), Colour::WHITE, 5.0);
        } else if cell.pipes.count_ones() == 1 {
            art += &faded(0.3 * filled, &fill(&circle(CENTRE, 34.0), palette.lamp));
            art += &edged(
                &circle(CENTRE, 19.0),
                if filled > 0.4 { palette.lamp } else { palette.bore },
                casing,
                6.0,
            );
        }
        art
    }

    pub fn tree(&self) -> String {
        let Palette { leaves, shade, .. } = self.palette;
        let crown = [
            (Point(-15.0, 3.0), 17.0),
            (Point(15.0, 3.0), 17.0),
            (Point(0.0, -13.0), 21.0),
            (Point(0.0, 5.0), 16.0),
        ];
        stroke("M0 10V35", Colour(0x8a6240), 9.0)
            + &fill(&crown.map(|(centre, radius)| circle(centre, radius)).concat(), leaves.mixed(shade, 0.15))
            + &fill(&circle(Point(-4.0, -15.0), 15.0), leaves)
    }

    /// All that does not turn with the pipe: locks, barriers, ports, and signs of wrapping.
    pub fn fittings(&self, form: &Form, cell: &Cell, spills: bool) -> String {
        let palette = self.palette;
        let mut art = if cell.is_locked { self.padlock(form, cell.pipes) } else { String::new() };
        for side in sides(cell.seams) {
            let faint = palette.casing.mixed(palette.paper, 0.5);
            art += &match cell.arrivals >> side & 1 {
                1 => bar(&line([3.0, 22.0].map(|length| form.beyond(side, length))), faint, self.gauge().0),
                _ => fill(&circle(form.beyond(side, 12.0), 4.0), faint),
            };
        }
        for way in sides(cell.barriers).map(|side| form.toward(side)) {
            let along = Point(-way.1, way.0) * 46.0;
            art += &stroke(&line([way * 50.0 - along, way * 50.0 + along]), palette.warning, 11.0);
        }
        art.extend(cell.inlet.map(|side| self.port(form.toward(side), true, true)));
        art.extend(cell.outlet.map(|side| self.port(form.toward(side), false, spills)));
        art
    }

    /// The widths of the casing and of the bore.
    fn gauge(&self) -> (f64, f64) {
        if self.is_plumber { (36.0, 23.0) } else { (23.0, 12.0) }
    }

    fn port(&self, way: Point, is_inlet: bool, is_wet: bool) -> String {
        let (palette, (outer, inner)) = (self.palette, self.gauge());
        let span = |from: f64, to: f64| line([way * from, way * to]);
        let colour = if is_inlet { palette.water } else { palette.goal };
        bar(&span(50.0, 80.0), palette.casing, outer)
            + &bar(&span(50.0, 59.0), palette.casing, outer + 10.0)
            + &bar(&span(48.4, 80.0), if is_wet { palette.water } else { palette.bore }, inner)
            + &edged(
                &circle(way * 96.0, 26.0),
                if is_wet { colour } else { palette.bore },
                palette.casing,
                6.0,
            )
            + &arrowhead(
                way * 96.0,
                if is_inlet { way * -1.0 } else { way },
                12.0,
                if is_wet { Colour::WHITE } else { colour },
            )
    }

    /// In the corner that the pipe bends away from.
    fn padlock(&self, form: &Form, pipes: u8) -> String {
        let centre = match self.is_plumber {
            true => {
                Point(if pipes & 1 == 1 { -33.0 } else { 33.0 }, if pipes & 2 == 2 { 33.0 } else { -31.0 })
            }
            false => form.free_corner(pipes) * (0.62 * form.radius()).max(34.0),
        };
        let colour = self.palette.doubt;
        stroke(&format!("M{}v-5a5 5 0 0 1 10 0v5", centre + Point(-5.0, -2.0)), colour, 3.0)
            + &edged(&format!("M{}h14v11h-14Z", centre + Point(-7.0, -2.0)), colour, colour, 3.0)
    }
}

/// A path for each way that water takes from its entry, so that one dash pattern fills them all in step.
fn course(form: &Form, pipes: u8, entry: Option<u8>, is_source: bool, arm: f64) -> String {
    let end = |side| form.beyond(side, arm);
    let first = entry.filter(|side| pipes >> side & 1 == 1).or(sides(pipes).next()).unwrap_or(0);
    let others = sides(pipes).filter(|&side| side != first);
    match pipes.count_ones() {
        _ if is_source => sides(pipes).map(|side| line([CENTRE, end(side)])).collect(),
        1 => line([end(first), CENTRE]),
        2 => {
            let bend =
                |side| format!("M{}L{}Q0 0 {}L{}", end(first), end(first) * 0.7, end(side) * 0.7, end(side));
            others.map(bend).collect()
        }
        _ => others.map(|side| line([end(first), CENTRE, end(side)])).collect(),
    }
}
