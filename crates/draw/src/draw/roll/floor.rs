//! The tiles of a roll level.

use std::collections::BTreeMap;

use super::camera::{laid_on, project};
use super::letters::{Letters, Tag, lettered};
use super::looks::{self, GEM, GEM_COLOUR};
use super::solid::Solid;
use crate::draw::lettering::text;
use crate::draw::style::Palette;
use crate::draw::svg::{Colour, Point, circle, dashed, edged, faded, fill, moved, stroke};
use crate::grid::Pos;
use crate::roll::{OwnTiles, Sketch, Stance, Tile};

pub(super) const THICKNESS: f64 = 0.26;
/// How far below the floor a bridge is when it has vanished.
pub(super) const BRIDGE_DROP: f64 = 0.5;
/// How high a gem flies when it is collected.
pub(super) const GEM_RISE: f64 = 2.2;
const POST: f64 = 0.55;
const ORIGIN: Point = Point(0.0, 0.0);
const INSET: &str = "M-42-42h84v84h-84Z";
const UNWIRED: Colour = Colour(0x737d92);

pub(super) struct Floor {
    palette: &'static Palette,
    names: BTreeMap<Pos, Tag>,
    tags: BTreeMap<Pos, Vec<Tag>>,
    tiles: OwnTiles,
    /// The face that a die must show on the goal.
    goal_top: Option<u8>,
}

impl Floor {
    pub fn new(sketch: &Sketch, palette: &'static Palette) -> Self {
        let Letters { names, tags } = Letters::of(sketch);
        let goal_top = sketch.setup.die.as_ref().and_then(|die| die.goal_top);
        Self { palette, names, tags, tiles: sketch.setup.tiles.clone(), goal_top }
    }

    /// `sunk` is how far it has fallen.
    pub fn tile(&self, at: Pos, symbol: char, sunk: f64) -> String {
        let (palette, row) = (self.palette, self.tiles.row(symbol));
        let stone = palette.floor.mixed(Colour::WHITE, ((at.row + at.col) % 2) as f64 * 0.06);
        let colour = looks::colour(row, palette).unwrap_or(stone);
        let ink =
            if row.tile == Tile::Fragile { colour.mixed(Colour::WHITE, 0.75) } else { colour.contrasting() };
        let ground = match row.holds {
            _ if row.tile.is_bridge() => return self.bridge(at, f64::from(row.tile == Tile::PresentBridge)),
            None => return String::new(),
            Some(Stance::Flat) => self.slab(at, -sunk, 0.09, colour),
            Some(Stance::Standing) => {
                let base = [at.col as f64, at.row as f64, -sunk - POST];
                let sides = if row.tile == Tile::Own { [0.8, 0.8, POST] } else { [0.66, 0.66, POST] };
                Solid { base, sides, ..Solid::over(at.into(), 0.0) }.plain(colour, palette)
            }
            Some(_) => self.slab(at, -sunk, THICKNESS, colour),
        };
        let flat = looks::markings(row, &self.tiles, ink, 3.0) + &self.target(at, row.tile);
        ground + &self.device(at, row.tile) + &laid_on(at, -sunk, &flat)
    }

    pub fn start(&self, at: Pos) -> String {
        laid_on(
            at,
            0.0,
            &stroke("M-30-30h60v60h-60Z", self.palette.floor.mixed(self.palette.piece, 0.8), 6.0),
        )
    }

    /// It is an outline on whatever lies there; on floor of its own it fills as `openness` goes to 1.
    pub fn goal(&self, at: Pos, is_marked: bool, openness: f64) -> String {
        let palette = self.palette;
        let mark = |ink| match self.goal_top {
            Some(face) if is_marked => looks::face(face, ORIGIN, 74.0, ink),
            _ if is_marked => fill("M-13-13h26v26h-26Z", ink),
            _ => String::new(),
        };
        let frame = if is_marked && self.goal_top.is_none() { "M-31-31h62v62h-62Z" } else { INSET };
        let shut = laid_on(at, 0.0, &(dashed(frame, palette.goal, 6.0) + &mark(palette.goal)));
        let open = match is_marked {
            true => {
                let flat = stroke(frame, Colour::WHITE, if frame == INSET { 3.0 } else { 6.0 })
                    + &mark(Colour::WHITE)
                    + &self.target(at, Tile::Goal);
                self.slab(at, 0.0, THICKNESS, palette.goal) + &laid_on(at, 0.0, &flat)
            }
            false => laid_on(at, 0.0, &stroke(frame, palette.goal, 10.0)),
        };
        faded(1.0 - openness, &shut) + &faded(openness, &open)
    }

    /// It rises and fades as `taken` goes to 1.
    pub fn gem(&self, at: Pos, taken: f64) -> String {
        let place = project([at.col as f64, at.row as f64, 0.36 + GEM_RISE * taken]);
        let bright = GEM_COLOUR.mixed(Colour::WHITE, 0.7);
        let gem = edged(GEM[0], GEM_COLOUR, GEM_COLOUR.mixed(self.palette.shade, 0.4), 3.0)
            + &stroke(GEM[1], bright, 1.8);
        let shadow = faded(0.22, &laid_on(at, 0.0, &fill(&circle(ORIGIN, 15.0), self.palette.shade)));
        faded(1.0 - taken, &(shadow + &moved(place, &gem)))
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

    /// A soft switch is round, a heavy one a cross, a splitter a disc cut in two, and a teleporter a well.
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
            Tile::Teleporter => {
                let rings = edged(&circle(ORIGIN, 37.0), colour.mixed(self.palette.shade, 0.55), colour, 9.0)
                    + &dashed(&circle(ORIGIN, 26.0), colour.mixed(Colour::WHITE, 0.6), 3.0);
                let letter = name.map(|tag| text(&tag.text, ORIGIN, Point(24.0, 26.0), Colour::WHITE));
                return laid_on(at, 0.0, &(rings + &letter.unwrap_or_default()));
            }
            _ => return String::new(),
        };
        let letter = name.map(|tag| text(&tag.text, ORIGIN, Point(30.0, 32.0), ink)).unwrap_or_default();
        laid_on(at, 0.0, &fill(&shape, colour.mixed(self.palette.shade, 0.45)))
            + &laid_on(at, 0.07, &(fill(&shape, colour) + &letter))
    }

    /// The mark on a cell that a piece is sent to. It makes way for anything else that the tile shows.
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
