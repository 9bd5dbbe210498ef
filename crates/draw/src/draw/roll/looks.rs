//! What a tile, a gem and a die's face look like, in colour and in pencil. A tile's look follows from its row.

use crate::draw::lettering::{can_spell, text};
use crate::draw::style::{Palette, WIRES};
use crate::draw::svg::{Colour, Point, circle, dashed, fill, stroke};
use crate::roll::{OwnTiles, Stance, Tile, TileType};

const CRACKS: &str = "M-40-22-12-6-18 18-34 38M-12-6 10-14 18-40M10-14 22 10 42 16M22 10 8 40M-18 18 22 10";
const ONE_CRACK: &str = "M-34-26-12-6 8-13 20 10 35 15M-12-6-18 20";
const SAND: Colour = Colour(0xe2b56e);
const WOOD: Colour = Colour(0x9c7a5b);
pub(in crate::draw) const GEM_COLOUR: Colour = Colour(0xf03e8c);
/// From the side: its outline, and its facets.
pub(in crate::draw) const GEM: [&str; 2] = ["M-14-19h28L26-5 0 24-26-5Z", "M-26-5h52M-9-5 0-19 9-5 0 24Z"];

/// The designer's, or else one that goes with what the tile does. Plain ground has none.
pub(in crate::draw) fn colour(row: TileType<'_>, palette: &Palette) -> Option<Colour> {
    row.color.map(Colour::from).or(match (row.tile, row.holds?) {
        (Tile::Own, _) => Some(palette.floor.mixed(WIRES[row.symbol as usize % WIRES.len()], 0.45)),
        (_, Stance::Flat) => Some(palette.glass),
        (_, Stance::Standing) => Some(palette.floor.mixed(WOOD, 0.8)),
        _ if row.changes() && row.becomes == Some(Tile::Void.symbol()) => {
            Some(palette.floor.mixed(SAND, 0.8))
        }
        _ => row.changes().then(|| palette.floor.mixed(palette.glass, 0.45)),
    })
}

/// Cracks if it holds no standing box, and a ring if it holds only that. One that changes has a broken border, a hint
/// of what it turns into, and a small box in the stance that it takes.
pub(in crate::draw) fn markings(row: TileType<'_>, tiles: &OwnTiles, ink: Colour, width: f64) -> String {
    let mut art = match row.holds {
        Some(Stance::Flat) => stroke(CRACKS, ink, width),
        Some(Stance::Standing) => {
            stroke(&[27.0, 17.0].map(|radius| circle(Point::default(), radius)).concat(), ink, width)
        }
        _ => String::new(),
    };
    if let Some(next) = row.becomes.filter(|_| row.changes()).map(|symbol| tiles.row(symbol)) {
        art += &dashed("M-39-39h78v78h-78Z", ink, 1.2 * width);
        let rubble = [
            (-19.0, -14.0, 6.0),
            (8.0, -22.0, 4.0),
            (20.0, -3.0, 6.5),
            (-4.0, 3.0, 4.5),
            (-21.0, 19.0, 4.0),
            (6.0, 22.0, 5.5),
        ];
        art += &match next.holds {
            None => fill(&rubble.map(|(x, y, radius)| circle(Point(x, y), radius)).concat(), ink),
            _ if next.holds == row.holds => String::new(),
            Some(Stance::Flat) => stroke(ONE_CRACK, ink, width),
            Some(Stance::Standing) => dashed(&circle(Point::default(), 22.0), ink, width),
            Some(_) => stroke("M-9 0H9M0-9V9", ink, 1.5 * width),
        };
        art += &match row.under {
            Stance::Standing => fill("M21-33h11v22H21Z", ink),
            Stance::Flat => fill("M10-33h22v11H10Z", ink),
            _ => String::new(),
        };
    }
    let letter = row.symbol.to_uppercase().to_string();
    art.extend(
        (row.tile == Tile::Own && can_spell(&letter))
            .then(|| text(&letter, Point(-25.0, -24.0), Point(16.0, 18.0), ink)),
    );
    art.extend(row.number.map(|number| text(&number.to_string(), Point::default(), Point(44.0, 46.0), ink)));
    art
}

/// Where a face's pips lie, from -1 to 1.
pub(in crate::draw) fn pips(face: u8) -> impl Iterator<Item = Point> {
    let pairs = [(face >= 2, Point(1.0, -1.0)), (face >= 4, Point(1.0, 1.0)), (face == 6, Point(1.0, 0.0))];
    let pairs = pairs.into_iter().filter(|&(is_shown, _)| is_shown).flat_map(|(_, pip)| [pip, pip * -1.0]);
    pairs.chain((face % 2 == 1).then(Point::default))
}

/// The pips of a face so wide, around a point.
pub(in crate::draw) fn face(face: u8, centre: Point, side: f64, ink: Colour) -> String {
    fill(&pips(face).map(|pip| circle(centre + pip * (0.26 * side), 0.095 * side)).collect::<String>(), ink)
}
