//! From a puzzle to a map with our tileset.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::{Value, json};

use super::classes::{CLASSES, COLUMNS, Class, LETTERS, TILE_PIXELS};
use super::{TILESET_PICTURE, objects, own, properties, xml};
use crate::Puzzle;
use crate::format::glyphs::drawn_tile;
use crate::format::lacks::Lacks;
use crate::format::{Format, LevelFile, WriteError};

/// Tiled itself is slow well before this.
const MOST_CELLS: usize = 1 << 20;

pub(in crate::format) fn write(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    level: &LevelFile,
    format: Format,
) -> Result<(), WriteError> {
    let (lacks, size) = (Lacks(format), puzzle.size());
    lacks.unless(size.cells() <= MOST_CELLS, format_args!("more than {MOST_CELLS} cells"))?;
    if let Puzzle::Net(board) = puzzle {
        lacks.unless_square(board)?;
    }
    let pictures = own::pictures(&level.tiles)
        .ok_or_else(|| lacks.error(format_args!("more than {} tiles of a level's own", LETTERS.len())))?;
    let class = |at| match puzzle {
        Puzzle::Roll(level) => {
            pictures.get(&level.symbol(at)).map_or(Class::Roll(level.tile(at)), |&letter| Class::Own(letter))
        }
        Puzzle::Plumber(board) => {
            board.fitting(at).and_then(|pipe| drawn_tile(pipe.symbol())).map_or(Class::Tree, Class::Pipe)
        }
        Puzzle::Net(board) if board.tile(at) == 0 => Class::Hole,
        Puzzle::Net(board) => Class::Pipe(board.tile(at)),
    };
    let (data, objects) =
        (Vec::from_iter(size.positions().map(|at| class(at).number())), objects::write(level, puzzle));
    let mut map = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
        "width": size.width, "height": size.height, "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS,
        "nextlayerid": 3, "nextobjectid": objects.len() + 1,
        "properties": properties::write(level),
        "tilesets": [tileset(level, &pictures)],
        "layers": [
            {
                "type": "tilelayer", "id": 1, "name": "Board", "x": 0, "y": 0, "opacity": 1, "visible": true,
                "width": size.width, "height": size.height, "data": data,
            },
            {
                "type": "objectgroup", "id": 2, "name": "Fittings", "x": 0, "y": 0, "opacity": 1, "visible": true,
                "draworder": "topdown", "objects": objects,
            },
        ],
    });
    if let Some(layers) = map["layers"].as_array_mut().filter(|_| !level.gems.is_empty()) {
        let (mut layer, mut data) = (layers[0].clone(), vec![0; size.cells()]);
        level.gems.iter().for_each(|&at| data[size.index(at)] = Class::Gem.number());
        (layer["id"], layer["name"], layer["data"]) = (3.into(), "Gems".into(), data.into());
        layers.insert(1, layer);
        map["nextlayerid"] = 4.into();
    }
    let text =
        if format == Format::Tmx { xml::print(&map).map_err(io::Error::other)? } else { format!("{map}\n") };
    let is_barred =
        |symbol: char| symbol < ' ' && symbol != '\n' || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    lacks.unless(format != Format::Tmx || !text.contains(is_barred), "a control character")?;
    Ok(out.write_all(text.as_bytes())?)
}

fn tileset(level: &LevelFile, pictures: &BTreeMap<char, char>) -> Value {
    let tile = |((name, class), id): (&(String, Class), u32)| {
        let own = level.tiles.0.iter().find(|(letter, _)| *class == Class::Own(pictures[letter]));
        own.map_or_else(
            || json!({ "id": id, "type": name }),
            |(letter, tile)| json!({ "id": id, "type": format!("tile {letter}"), "properties": own::properties(tile) }),
        )
    };
    let tiles = Vec::from_iter(CLASSES.iter().zip(0..).map(tile));
    json!({
        "firstgid": 1, "name": "Quarterturn", "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS, "margin": 0,
        "spacing": 0, "tilecount": tiles.len(), "columns": COLUMNS, "image": TILESET_PICTURE,
        "imagewidth": COLUMNS * TILE_PIXELS, "imageheight": tiles.len().div_ceil(COLUMNS) * TILE_PIXELS, "tiles": tiles,
    })
}
