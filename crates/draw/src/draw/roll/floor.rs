//! The tiles of a roll level.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_PI_2;

use super::camera::{laid_on, project};
use super::letters::{Letters, lettered};
use super::looks::{self, GEM, GEM_COLOUR};
use super::solid::{Solid, sum, toward};
use super::wires::{self, Effect, Wire, emblem};
use crate::draw::lettering::text;
use crate::draw::style::Palette;
use crate::draw::svg::{
    Colour, Point, circle, dashed, edged, faded, fill, moved, progress, short, stroke, transformed,
};
use crate::grid::{Direction, Pos};
use crate::roll::{OwnTiles, Sketch, Stance, Tile};

pub(super) const THICKNESS: f64 = 0.26;
/// How far the pieces of a tile fall before they are out of sight.
pub(super) const SHARD_DROP: f64 = 2.6;
/// How high a gem flies when it is collected.
pub(super) const GEM_RISE: f64 = 2.2;
const POST: f64 = 0.55;
const ORIGIN: Point = Point(0.0, 0.0);
const INSET: &str = "M-42-42h84v84h-84Z";
const UNWIRED: Colour = Colour(0x737d92);

pub(super) struct Floor {
    palette: Palette,
    /// A plan names its wires by letters. In play they have emblems.
    letters: Option<Letters>,
    /// The number of each mechanism's wire, and of those that end at each cell.
    sources: BTreeMap<Pos, usize>,
    ends: BTreeMap<Pos, Vec<(usize, Effect)>>,
    tiles: OwnTiles,
    /// The face that a die must show on the goal.
    goal_top: Option<u8>,
}

impl Floor {
    pub fn new(sketch: &Sketch, wires: &[Wire], is_lettered: bool, palette: &Palette) -> Self {
        let (mut sources, mut ends) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        for wire in wires {
            sources.insert(wire.at, wire.number);
            wire.ends
                .iter()
                .for_each(|&(at, effect)| ends.entry(at).or_default().push((wire.number, effect)));
        }
        let goal_top = sketch.setup.die.as_ref().and_then(|die| die.goal_top);
        let letters = is_lettered.then(|| Letters::of(sketch));
        Self { palette: *palette, letters, sources, ends, tiles: sketch.setup.tiles.clone(), goal_top }
    }

    pub fn tile(&self, at: Pos, symbol: char) -> String {
        let row = self.tiles.row(symbol);
        let Some((solid, colour)) = self.ground(at, symbol) else { return String::new() };
        let ink =
            if row.tile == Tile::Fragile { colour.mixed(Colour::WHITE, 0.75) } else { colour.contrasting() };
        let flat = looks::markings(row, &self.tiles, ink, 3.0) + &self.target(at, row.tile);
        solid.plain(colour, &self.palette) + &self.device(at, row.tile) + &laid_on(at, 0.0, &flat)
    }

    /// A tile in pieces, which fall as `part` goes to 1.
    pub fn shards(&self, at: Pos, symbol: char, part: f64) -> String {
        let Some((whole, colour)) = self.ground(at, symbol) else { return String::new() };
        // From back to front, each with the moment at which it comes loose.
        let shard = |(index, delay): (u8, f64)| {
            let place = [1.0 - f64::from(index % 3), f64::from(index / 3) - 1.0, 0.0];
            let (fallen, side) = (progress(part, delay, 1.0 - delay), whole.sides[0] / 3.0);
            let centre = sum(whole.centre, place, side * (1.0 + 0.5 * fallen));
            let way = Direction::ALL[(usize::from(index) * 3 + at.row + at.col) % 4];
            let solid = Solid::new(centre, [0.92 * side, 0.92 * side, whole.sides[2]]).tilted(
                way,
                2.0 * fallen,
                centre,
            );
            faded(
                2.5 * (1.0 - fallen),
                &solid.moved([0.0, 0.0, -SHARD_DROP * fallen * fallen]).plain(colour, &self.palette),
            )
        };
        (0..).zip([0.3, 0.1, 0.22, 0.14, 0.0, 0.06, 0.2, 0.04, 0.34]).map(shard).collect()
    }

    fn ground(&self, at: Pos, symbol: char) -> Option<(Solid, Colour)> {
        let (palette, row) = (&self.palette, self.tiles.row(symbol));
        let stone = palette.floor.mixed(Colour::WHITE, ((at.row + at.col) % 2) as f64 * 0.06);
        let solid = match row.holds? {
            Stance::Flat => slab(at, 0.95, 0.09),
            Stance::Standing => slab(at, if row.tile == Tile::Own { 0.8 } else { 0.66 }, POST),
            _ => slab(at, 0.95, THICKNESS),
        };
        Some((solid, looks::colour(row, palette).unwrap_or(stone)))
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
        let palette = &self.palette;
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
                slab(at, 0.95, THICKNESS).plain(palette.goal, palette) + &laid_on(at, 0.0, &flat)
            }
            false => laid_on(at, 0.0, &stroke(frame, palette.goal, 10.0)),
        };
        let art = faded(1.0 - openness, &shut) + &faded(openness, &open);
        if is_marked {
            return art;
        }
        // Among another tile's markings an outline is easily missed.
        let flag = stroke("M0 0V-72", palette.ink, 4.0)
            + &edged("M2-74l40 15-40 15Z", palette.goal, Colour::WHITE, 2.5);
        let foot = project([at.col as f64 + 0.42, at.row as f64 - 0.42, 0.0]);
        laid_on(at, 0.0, &stroke(frame, Colour::WHITE, 13.0)) + &art + &moved(foot, &flag)
    }

    /// It rises and fades as `taken` goes to 1.
    pub fn gem(&self, at: Pos, taken: f64) -> String {
        let place = project([at.col as f64, at.row as f64, 0.36 + GEM_RISE * taken]);
        let bright = GEM_COLOUR.mixed(Colour::WHITE, 0.7);
        let gem = edged(GEM[0], GEM_COLOUR, GEM_COLOUR.mixed(self.palette.shade, 0.4), 3.0)
            + &stroke(GEM[1], bright, 1.8);
        let shadow = faded(0.22, &laid_on(at, 0.0, &fill(&circle(ORIGIN, 15.0), self.palette.shade)));
        faded(1.0 - 4.0 * taken, &shadow) + &faded(4.0 * (1.0 - taken), &moved(place, &gem))
    }

    /// It swings on its edge toward `hinge`: from hanging at 0, where only an outline is left, to level at 1.
    pub fn bridge(&self, at: Pos, hinge: Direction, presence: f64) -> String {
        let (palette, colour) = (&self.palette, self.colour_of_end(at).unwrap_or(UNWIRED));
        let faint = colour.mixed(palette.ink, 0.25);
        let outline = laid_on(at, 0.0, &(dashed(INSET, faint, 4.0) + &self.signs(at, faint, palette.paper)));
        let level = slab(at, 0.95, 0.15);
        let deck = level.tilted(hinge, (presence - 1.0) * FRAC_PI_2, sum(level.centre, toward(hinge), 0.475));
        let rails = if toward(hinge)[0] == 0.0 { "M-41-40v80M41-40v80" } else { "M-40-41h80M-40 41h80" };
        let top =
            stroke(rails, colour.mixed(Colour::WHITE, 0.45), 4.0) + &self.signs(at, Colour::WHITE, colour);
        faded(1.0 - 2.0 * presence, &outline)
            + &faded(5.0 * presence, &(deck.plain(colour, palette) + &deck.on_top(&top)))
    }

    /// Where the editor could put a tile.
    pub fn vacancy(&self, at: Pos) -> String {
        laid_on(at, 0.0, &stroke(INSET, self.palette.paper.mixed(self.palette.ink, 0.13), 2.0))
    }

    /// A soft switch is round, a heavy one a cross, a splitter a disc cut in two, and a teleporter a well.
    pub fn device(&self, at: Pos, tile: Tile) -> String {
        let (palette, number) = (&self.palette, self.sources.get(&at).copied());
        let colour = number.map_or(UNWIRED, wires::colour);
        let name = |size: f64, ink| match (&self.letters, number) {
            (Some(letters), _) => String::from_iter(
                letters.names.get(&at).map(|tag| text(&tag.text, ORIGIN, Point(30.0, 32.0) * size, ink)),
            ),
            (_, number) => {
                String::from_iter(number.map(|number| scaled(0.9 * size, &emblem(number, None, ink, colour))))
            }
        };
        let (shape, name) = match tile {
            Tile::SoftSwitch => (circle(ORIGIN, 34.0), name(1.0, Colour::WHITE)),
            Tile::HeavySwitch => (
                "M0-25 20-41 41-20 25 0 41 20 20 41 0 25-20 41-41 20-25 0-41-20-20-41Z".into(),
                name(if self.letters.is_some() { 1.0 } else { 0.9 }, Colour::WHITE),
            ),
            Tile::Splitter if self.letters.is_some() => (
                "M-20-37a42 42 0 0 0 0 74ZM20-37a42 42 0 0 1 0 74Z".into(),
                name(1.0, colour.mixed(palette.ink, 0.65)),
            ),
            Tile::Splitter => (
                "M-7-42a42 42 0 0 0 0 84V24a25 25 0 0 1 0-48ZM7-42a42 42 0 0 1 0 84V24a25 25 0 0 0 0-48Z"
                    .into(),
                fill(&circle(ORIGIN, 21.0), Colour::WHITE) + &name(0.75, colour),
            ),
            Tile::Teleporter => {
                let rings = edged(&circle(ORIGIN, 37.0), colour.mixed(palette.shade, 0.55), colour, 9.0)
                    + &dashed(&circle(ORIGIN, 26.0), colour.mixed(Colour::WHITE, 0.6), 3.0);
                return laid_on(at, 0.0, &(rings + &name(0.8, Colour::WHITE)));
            }
            _ => return String::new(),
        };
        laid_on(at, 0.0, &fill(&shape, colour.mixed(palette.shade, 0.45)))
            + &laid_on(at, 0.07, &(fill(&shape, colour) + &name))
    }

    /// The mark on a cell that a piece is sent to. It makes way for anything else that the tile shows.
    fn target(&self, at: Pos, tile: Tile) -> String {
        let Some(colour) = self.colour_of_end(at) else { return String::new() };
        let ink = colour.mixed(self.palette.ink, if self.letters.is_some() { 0.65 } else { 0.3 });
        let corners = stroke("M-38-22v-16h16M22-38h16v16M38 22v16h-16M-22 38h-16v-16", ink, 5.0);
        if tile == Tile::Floor && self.letters.is_some() {
            return corners + &self.signs(at, ink, self.palette.floor);
        } else if tile == Tile::Floor {
            let disc = faded(0.85, &fill(&circle(ORIGIN, 29.0), Colour::WHITE));
            return corners + &disc + &scaled(0.85, &self.signs(at, colour, Colour::WHITE));
        }
        let plate = edged("M8 12h36v32h-36Z", colour, colour, 4.0);
        corners + &plate + &moved(Point(26.0, 28.0), &scaled(0.6, &self.signs(at, Colour::WHITE, colour)))
    }

    fn colour_of_end(&self, at: Pos) -> Option<Colour> {
        Some(wires::colour(self.ends.get(&at)?.first()?.0))
    }

    /// Those of up to four wires that end at a cell.
    fn signs(&self, at: Pos, ink: Colour, ground: Colour) -> String {
        if let Some(letters) = &self.letters {
            return lettered(letters.tags.get(&at).map_or(&[], Vec::as_slice), ink);
        }
        let ends = self.ends.get(&at).map_or(&[][..], Vec::as_slice);
        let size = [1.0, 0.66, 0.56][ends.len().clamp(1, 3) - 1];
        let places = [Point(-1.0, -1.0), Point(1.0, 1.0), Point(1.0, -1.0), Point(-1.0, 1.0)];
        let sign = |(&(number, effect), place): (&(usize, Effect), Point)| {
            moved(place * (46.0 * (1.0 - size)), &scaled(size, &emblem(number, Some(effect), ink, ground)))
        };
        ends.iter().zip(places).map(sign).collect()
    }
}

fn slab(at: Pos, width: f64, thickness: f64) -> Solid {
    Solid::new([at.col as f64, at.row as f64, -thickness / 2.0], [width, width, thickness])
}

fn scaled(factor: f64, art: &str) -> String {
    transformed(format_args!("scale({})", short(factor)), art)
}
