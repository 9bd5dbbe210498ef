//! From a puzzle to a map with our tileset.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::classes::{CLASSES, COLUMNS, Class, TILE_PIXELS};
use super::{TILESET_PICTURE, objects, properties, xml};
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
    let class = |at| match puzzle {
        Puzzle::Roll(level) => Class::Roll(level.tile(at)),
        Puzzle::Plumber(board) => {
            board.pipe(at).and_then(|pipe| drawn_tile(pipe.symbol())).map_or(Class::Tree, Class::Pipe)
        }
        Puzzle::Net(board) if board.tile(at) == 0 => Class::Hole,
        Puzzle::Net(board) => Class::Pipe(board.tile(at)),
    };
    let (data, objects) =
        (Vec::from_iter(size.positions().map(|at| class(at).number())), objects::write(level));
    let map = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
        "width": size.width, "height": size.height, "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS,
        "nextlayerid": 3, "nextobjectid": objects.len() + 1,
        "properties": properties::write(level),
        "tilesets": [tileset()],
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
    let text =
        if format == Format::Tmx { xml::print(&map).map_err(io::Error::other)? } else { format!("{map}\n") };
    let is_barred =
        |symbol: char| symbol < ' ' && symbol != '\n' || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    lacks.unless(format != Format::Tmx || !text.contains(is_barred), "a control character")?;
    Ok(out.write_all(text.as_bytes())?)
}

fn tileset() -> Value {
    let tiles =
        Vec::from_iter(CLASSES.iter().zip(0..).map(|((name, _), id)| json!({ "id": id, "type": name })));
    json!({
        "firstgid": 1, "name": "Quarterturn", "tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS, "margin": 0,
        "spacing": 0, "tilecount": tiles.len(), "columns": COLUMNS, "image": TILESET_PICTURE,
        "imagewidth": COLUMNS * TILE_PIXELS, "imageheight": tiles.len().div_ceil(COLUMNS) * TILE_PIXELS, "tiles": tiles,
    })
}
