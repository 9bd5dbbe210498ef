//! The tiles of a roll level.

use std::collections::BTreeMap;

use super::camera::laid_on;
use super::letters::{Letters, Tag, lettered};
use super::solid::Solid;
use crate::draw::lettering::text;
use crate::draw::style::Palette;
use crate::draw::svg::{Colour, Point, circle, dashed, edged, faded, fill, stroke};
use crate::grid::Pos;
use crate::roll::{Sketch, Tile};

pub(super) const THICKNESS: f64 = 0.26;
/// How far below the floor a bridge is when it has vanished.
pub(super) const BRIDGE_DROP: f64 = 0.5;
const ORIGIN: Point = Point(0.0, 0.0);
const INSET: &str = "M-42-42h84v84h-84Z";
const UNWIRED: Colour = Colour(0x737d92);

pub(super) struct Floor {
    palette: &'static Palette,
    names: BTreeMap<Pos, Tag>,
    tags: BTreeMap<Pos, Vec<Tag>>,
}

impl Floor {
    pub fn new(sketch: &Sketch, palette: &'static Palette) -> Self {
        let Letters { names, tags } = Letters::of(sketch);
        Self { palette, names, tags }
    }

    pub fn tile(&self, at: Pos, tile: Tile) -> String {
        let palette = self.palette;
        let stone = palette.floor.mixed(Colour::WHITE, ((at.row + at.col) % 2) as f64 * 0.06);
        let ground = match tile {
            Tile::Void => return String::new(),
            Tile::PresentBridge => return self.bridge(at, 1.0),
            Tile::AbsentBridge => return self.bridge(at, 0.0),
            Tile::Fragile => {
                let cracks =
                    "M-40-22-12-6-18 18-34 38M-12-6 10-14 18-40M10-14 22 10 42 16M22 10 8 40M-18 18 22 10";
                let cracks = stroke(cracks, palette.glass.mixed(Colour::WHITE, 0.75), 3.0);
                self.slab(at, 0.0, 0.09, palette.glass) + &laid_on(at, 0.0, &cracks)
            }
            Tile::Goal => {
                let target = stroke("M-31-31h62v62h-62Z", Colour::WHITE, 6.0)
                    + &fill("M-13-13h26v26h-26Z", Colour::WHITE);
                self.slab(at, 0.0, THICKNESS, palette.goal) + &laid_on(at, 0.0, &target)
            }
            Tile::Start => {
                let ring = stroke("M-30-30h60v60h-60Z", stone.mixed(palette.piece, 0.8), 6.0);
                self.slab(at, 0.0, THICKNESS, stone) + &laid_on(at, 0.0, &ring)
            }
            _ if tile.row().sign.is_empty() => self.slab(at, 0.0, THICKNESS, stone) + &self.device(at, tile),
            _ => {
                let sign = stroke(tile.row().sign, stone.mixed(palette.ink, 0.65), 4.0);
                self.slab(at, 0.0, THICKNESS, stone) + &laid_on(at, 0.0, &sign)
            }
        };
        ground + &laid_on(at, 0.0, &self.target(at, tile))
    }

    /// `presence` runs from 0, where only an outline is left, to 1.
    pub fn bridge(&self, at: Pos, presence: f64) -> String {
        let tags = self.tags.get(&at).map_or(&[][..], Vec::as_slice);
        let colour = tags.first().map_or(UNWIRED, |tag| tag.colour);
        let faint = colour.mixed(self.palette.ink, 0.25);
        let outline = laid_on(at, 0.0, &(dashed(INSET, faint, 4.0) + &lettered(tags, faint)));
        let height = (presence - 1.0) * BRIDGE_DROP;
        let rails = stroke("M-40-39h80M-40 39h80", colour.mixed(Colour::WHITE, 0.45), 4.0);
        let deck = self.slab(at, height, 0.15, colour)
            + &laid_on(at, height, &(rails + &lettered(tags, Colour::WHITE)));
        faded(1.0 - presence, &outline) + &faded(presence, &deck)
    }

    /// Where the editor could put a tile.
    pub fn vacancy(&self, at: Pos) -> String {
        laid_on(at, 0.0, &stroke(INSET, self.palette.paper.mixed(self.palette.ink, 0.13), 2.0))
    }

    fn slab(&self, at: Pos, top: f64, thickness: f64, colour: Colour) -> String {
        let base = [at.col as f64, at.row as f64, top - thickness];
        Solid { base, sides: [0.95, 0.95, thickness], ..Solid::over(at.into(), 0.0) }
            .plain(colour, self.palette)
    }

    /// A soft switch is round, a heavy one a cross, and a splitter a disc cut in two.
    pub fn device(&self, at: Pos, tile: Tile) -> String {
        let name = self.names.get(&at);
        let colour = name.map_or(UNWIRED, |tag| tag.colour);
        let (shape, ink) = match tile {
            Tile::SoftSwitch => (circle(ORIGIN, 34.0), Colour::WHITE),
            Tile::HeavySwitch => (
                "M0-25 20-41 41-20 25 0 41 20 20 41 0 25-20 41-41 20-25 0-41-20-20-41Z".into(),
                Colour::WHITE,
            ),
            Tile::Splitter => (
                "M-20-37a42 42 0 0 0 0 74ZM20-37a42 42 0 0 1 0 74Z".into(),
                colour.mixed(self.palette.ink, 0.65),
            ),
            _ => return String::new(),
        };
        let letter = name.map(|tag| text(&tag.text, ORIGIN, Point(30.0, 32.0), ink)).unwrap_or_default();
        laid_on(at, 0.0, &fill(&shape, colour.mixed(self.palette.shade, 0.45)))
            + &laid_on(at, 0.07, &(fill(&shape, colour) + &letter))
    }

    /// The mark on a cell that a cube is sent to. It makes way for anything else that the tile shows.
    fn target(&self, at: Pos, tile: Tile) -> String {
        let Some(tags @ [first, ..]) = self.tags.get(&at).map(Vec::as_slice) else { return String::new() };
        let ink = first.colour.mixed(self.palette.ink, 0.65);
        let corners = stroke("M-38-22v-16h16M22-38h16v16M38 22v16h-16M-22 38h-16v-16", ink, 5.0);
        if tile == Tile::Floor {
            return corners + &lettered(tags, ink);
        }
        let plate = edged("M2 20h42v24h-42Z", first.colour, first.colour, 4.0);
        corners + &plate + &text(&first.text, Point(23.0, 32.0), Point(34.0, 18.0), Colour::WHITE)
    }
}
