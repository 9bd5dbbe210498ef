//! From a map to a level file's keys.

use std::fs::File;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::cells::{self, Cells};
use super::classes::Class;
use super::map::{Map, Tileset};
use super::{objects, properties, xml};
use crate::Kind;
use crate::format::document::Document;
use crate::format::glyphs::LIGHT;
use crate::format::input::{Draft, Input};
use crate::format::source::Source;
use crate::format::{Entry, Format, LevelFile, ReadError, json};
use crate::roll::Tile;

const MOST_TILESETS: usize = 256;

pub(in crate::format) fn read(input: &mut Input<'_>) -> Result<Option<Entry>, ReadError> {
    let document = input.peeked.take().map_or_else(|| input.rest(), |object| Ok(Some(object)))?;
    let Some(document) = document else { return Ok(None) };
    let ((mut map, format), line) = (parse::<Map>(&document)?, document.first_line);
    let level = load_tilesets(&mut map, input.folder.as_deref()).and_then(|()| level_of(&map));
    let level = level.map_err(|why| ReadError::on_line(line, why))?;
    let puzzle = level.puzzle().map_err(|why| ReadError::on_line(line, why));
    input.entry(Draft { level, pack: None, format, line, end: input.source.span().end }, puzzle).map(Some)
}

fn parse<T: DeserializeOwned>(document: &Document) -> Result<(T, Format), ReadError> {
    if !document.text.trim_start().starts_with('<') {
        return Ok((json::parse(document, &document.text)?, Format::Tiled));
    }
    let parsed = serde_json::from_value(xml::parse(document)?);
    Ok((
        parsed.map_err(|error| ReadError::on_line(document.first_line, json::complaint(&error)))?,
        Format::Tmx,
    ))
}

fn load_tilesets(map: &mut Map, folder: Option<&Path>) -> Result<(), String> {
    if map.tilesets.len() > MOST_TILESETS {
        return Err(format!("the map is past the limit of {MOST_TILESETS} tilesets"));
    }
    for tileset in &mut map.tilesets {
        // Tiled's own marks for automapping are built into it.
        let Some(name) = tileset.source.as_ref().filter(|name| !name.starts_with(":/")) else { continue };
        let advice = "embed it in the map with Tiled, or open the map's file with qturn";
        let folder =
            folder.ok_or_else(|| format!("the tileset {name:?} is in a file of its own: {advice}"))?;
        let loaded =
            load(&folder.join(name)).map_err(|error| format!("the tileset {name:?} cannot be used: {error}"));
        tileset.tiles = loaded?.tiles;
    }
    Ok(())
}

fn load(path: &Path) -> Result<Tileset, ReadError> {
    // Opening a named pipe would wait.
    if !path.metadata()?.is_file() {
        return Err(ReadError::new("it is not a file"));
    }
    let mut source = Source::new(File::open(path)?);
    source.next_filled()?;
    parse(&Document::rest_of(&mut source)?).map(|(tileset, _)| tileset)
}

fn level_of(map: &Map) -> Result<LevelFile, String> {
    if !["orthogonal", "isometric"].contains(&&map.orientation[..]) {
        return Err(format!(
            "the map's orientation is {:?}: expected orthogonal or isometric",
            map.orientation
        ));
    }
    let (cells, placed) = cells::of(map)?;
    let mut level = properties::read(&map.properties, likely_kind(&cells))?;
    let symbol = |at| match (cells.classes[cells.size.index(at)], level.kind) {
        (Some(Class::Roll(tile)), Kind::Roll) => Ok(tile.symbol()),
        (None | Some(Class::Roll(Tile::Void)), _)
        | (Some(Class::Tree | Class::Hole), Kind::Plumber | Kind::Net) => Ok('.'),
        (Some(Class::Pipe(mask)), kind)
            if kind == Kind::Net || kind == Kind::Plumber && mask.count_ones() == 2 =>
        {
            Ok(LIGHT[usize::from(mask % 16)])
        }
        (_, kind) => Err(format!("the tile at {at} does not belong in a {kind} puzzle")),
    };
    let symbols = cells.size.positions().map(symbol).collect::<Result<Vec<char>, _>>()?;
    level.rows = symbols.chunks(cells.size.width).map(String::from_iter).collect();
    objects::read(&placed, &cells, &mut level)?;
    match level.stray_key() {
        None => Ok(level),
        Some((key, kind)) => Err(format!(
            "the map's objects give `{key}`, which is for a {kind} puzzle, and this one is {}",
            level.kind
        )),
    }
}

fn likely_kind(cells: &Cells) -> Kind {
    let telling = |class: &Class| match class {
        Class::Roll(tile) if *tile != Tile::Void => Some(Kind::Roll),
        Class::Pipe(mask) if mask.count_ones() != 2 => Some(Kind::Net),
        Class::Hole => Some(Kind::Net),
        _ => None,
    };
    cells.classes.iter().flatten().find_map(telling).unwrap_or(Kind::Plumber)
}
