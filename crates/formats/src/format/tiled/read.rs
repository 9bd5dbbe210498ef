//! From a map to a level file's keys.

use super::cells::{self, Cells};
use super::classes::Class;
use super::map::Map;
use super::{external, objects, own, properties, xml};
use crate::Kind;
use crate::format::glyphs::LIGHT;
use crate::format::input::{Draft, Input};
use crate::format::{Entry, LevelFile, ReadError};
use crate::roll::Tile;

pub(in crate::format) fn read(input: &mut Input<'_>) -> Result<Option<Entry>, ReadError> {
    let document = input.peeked.take().map_or_else(|| input.rest(), |object| Ok(Some(object)))?;
    let Some(document) = document else { return Ok(None) };
    let ((mut map, format), line) = (xml::parse_either::<Map>(&document)?, document.first_line);
    let level = external::resolve(&mut map, input.folder.as_deref()).and_then(|()| level_of(&map));
    let level = level.map_err(|why| ReadError::on_line(line, why))?;
    let puzzle = level.puzzle().map_err(|why| ReadError::on_line(line, why));
    input.entry(Draft { level, pack: None, format, line, end: input.source.span().end }, puzzle).map(Some)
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
        (Some(Class::Own(letter)), Kind::Roll) => Ok(letter),
        (None | Some(Class::Roll(Tile::Void)), _)
        | (Some(Class::Tree | Class::Hole), Kind::Plumber | Kind::Net) => Ok('.'),
        (Some(Class::Pipe(mask)), kind)
            if kind == Kind::Net || kind == Kind::Plumber && mask.count_ones() >= 2 =>
        {
            Ok(LIGHT[usize::from(mask % 16)])
        }
        (_, kind) => Err(format!("the tile at {at} does not belong in a {kind} puzzle")),
    };
    let symbols = cells.size.positions().map(symbol).collect::<Result<Vec<char>, _>>()?;
    level.rows = symbols.chunks(cells.size.width).map(String::from_iter).collect();
    level.gems.clone_from(&cells.gems);
    if level.kind == Kind::Roll {
        level.tiles = own::read(map, &symbols)?;
    }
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
        Class::Own(_) => Some(Kind::Roll),
        Class::Hole => Some(Kind::Net),
        _ => None,
    };
    cells.classes.iter().flatten().find_map(telling).unwrap_or(Kind::Plumber)
}
