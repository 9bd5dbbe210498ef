//! A level as the page holds it. A roll level may be half made; a pipe puzzle is always valid.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Problem, check_size};
use crate::draw::game::Game;
use crate::draw::roll::{Sketch, Stage};
use crate::draw::scene::{self, Scene};
use crate::draw::style::Palette;
use crate::draw::svg::document;
use crate::format::{Format, Reader, Writer};
use crate::grid::Size;
use crate::roll::{Cuboid, Level, LevelError, Split, Switch, Tile};
use crate::{Puzzle, net, plumber};

/// The puzzle of a level file's JSON.
pub(super) fn puzzle(level: &Value) -> Result<Puzzle, Problem> {
    let text = level.to_string();
    let entry = Reader::new(text.as_bytes()).with_format(Format::Json).next().ok_or("expected a level")?;
    // The place would be in text that nobody has seen.
    let puzzle = entry.map_err(|error| Problem(error.message().into()))?.puzzle;
    check_size(puzzle.size()).map(|()| puzzle)
}

/// A puzzle as a level file's JSON.
pub(super) fn level(puzzle: &Puzzle, name: Option<&str>) -> Result<Value, Problem> {
    check_size(puzzle.size())?;
    let mut writer = Writer::new(Vec::new(), Format::Json);
    writer.write(puzzle, name)?;
    Ok(serde_json::from_slice(&writer.finish()?)?)
}

pub(super) enum Draft {
    Roll(Sketch),
    Plumber(plumber::Board),
    Net(net::Board),
}

#[derive(Deserialize)]
struct RollFields {
    version: Option<u64>,
    #[serde(rename = "box")]
    sides: Option<[usize; 3]>,
    rows: Vec<String>,
    #[serde(default)]
    switches: Vec<Switch>,
    #[serde(default)]
    splits: Vec<Split>,
}

impl Draft {
    pub fn read(level: &Value) -> Result<Self, Problem> {
        if let Some(fields) = (level["kind"] == "roll").then(|| RollFields::deserialize(level)).transpose()?
            && fields.version.is_none_or(|version| version == 1)
        {
            return sketch(fields).map(Self::Roll);
        }
        Ok(match puzzle(level)? {
            Puzzle::Roll(level) => Self::Roll(Sketch::of(&level)),
            Puzzle::Plumber(board) => Self::Plumber(board),
            Puzzle::Net(board) => Self::Net(board),
        })
    }

    /// A valid level comes out as the level file's writer has it, so that equal levels have equal JSON.
    pub fn write(&self, name: Option<&str>) -> Result<Value, Problem> {
        let puzzle = match self {
            Self::Plumber(board) => board.clone().into(),
            Self::Net(board) => board.clone().into(),
            Self::Roll(sketch) => match build(sketch) {
                Ok(level) => level.into(),
                Err(_) => {
                    let Sketch { cuboid, switches, splits, .. } = sketch;
                    return Ok(json!({
                        "version": 1, "kind": "roll", "name": name, "box": cuboid.sides(), "rows": rows(sketch),
                        "switches": switches, "splits": splits,
                    }));
                }
            },
        };
        level(&puzzle, name)
    }

    /// Why it cannot be played yet.
    pub fn flaw(&self) -> Option<LevelError> {
        if let Self::Roll(sketch) = self { build(sketch).err() } else { None }
    }

    pub fn scene(&self, palette: &'static Palette) -> Box<dyn Scene> {
        match self {
            Self::Roll(sketch) => Box::new(Stage::for_editor(sketch.clone(), palette)),
            Self::Plumber(board) => scene::still(&Game::Plumber(board.clone()), palette),
            Self::Net(board) => scene::still(&Game::Net(board.clone()), palette),
        }
    }

    /// A whole SVG file.
    pub fn thumbnail(&self, palette: &'static Palette) -> String {
        let scene = match self {
            Self::Roll(sketch) => Box::new(Stage::portrait(sketch.clone(), palette)),
            _ => self.scene(palette),
        };
        let (view, extent) = (scene.bounds(), scene.bounds().extent());
        document(
            view,
            [extent.0 as u32, extent.1 as u32],
            palette.paper,
            None,
            &scene.sprites_at_rest().concat(),
        )
    }
}

fn sketch(fields: RollFields) -> Result<Sketch, Problem> {
    let size = Size::new(fields.rows.first().map_or(0, String::len), fields.rows.len());
    check_size(size)?;
    let tiles = fields.rows.iter().flat_map(|row| row.chars()).map(Tile::from_symbol).collect::<Option<_>>();
    let tiles = tiles.filter(|_| fields.rows.iter().all(|row| row.len() == size.width));
    let tiles = tiles.ok_or("expected rows of the same length, made of . # S G ! = - o x @")?;
    let cuboid = fields.sides.map(Cuboid::new).transpose()?.unwrap_or_default();
    Ok(Sketch { size, tiles, cuboid, switches: fields.switches, splits: fields.splits })
}

fn rows(sketch: &Sketch) -> Vec<String> {
    sketch.tiles.chunks(sketch.size.width).map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
}

fn build(sketch: &Sketch) -> Result<Level, LevelError> {
    let builder = Level::builder(rows(sketch)).cuboid(sketch.cuboid);
    let builder = sketch.switches.iter().cloned().fold(builder, |builder, switch| builder.switch(switch));
    sketch.splits.iter().fold(builder, |builder, split| builder.split(split.at, split.to)).build()
}
