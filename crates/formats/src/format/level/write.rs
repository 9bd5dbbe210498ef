//! From a level file's keys to its text. What could not be read back is refused.

use std::fmt::Write;
use std::io;

use serde::Serialize;
use toml::{Table, Value};

use super::meta::Meta;
use super::syntax::exceeded_limit;
use super::{LevelFile, Pack};
use crate::format::lacks::Lacks;
use crate::format::{Format, WriteError};

/// For a level or a pack.
pub fn to_json(keys: &impl Serialize) -> Result<String, WriteError> {
    readable(Format::Json, serde_json::to_string(keys).map_err(io::Error::from)? + "\n")
}

pub fn to_toml(level: &LevelFile) -> Result<String, WriteError> {
    readable(Format::Toml, level_in_toml(level, "")?)
}

pub fn pack_to_toml(pack: &Pack) -> Result<String, WriteError> {
    let mut head = table_of(&Pack { meta: None, ..pack.with_levels([]) }, pack.meta.as_ref())?;
    head.retain(|key, _| key != "levels" || pack.levels.is_empty());
    let mut text = laid_out(head, "").map_err(io::Error::other)?;
    for level in &pack.levels {
        text += "\n[[levels]]\n";
        text += &level_in_toml(level, "levels.")?;
    }
    readable(Format::Toml, text)
}

fn level_in_toml(level: &LevelFile, parent: &str) -> Result<String, WriteError> {
    let table = match &level.meta {
        None => table_of(level, None),
        meta => table_of(&LevelFile { meta: None, ..level.clone() }, meta.as_ref()),
    };
    Ok(laid_out(table?, parent).map_err(io::Error::other)?)
}

fn table_of(keys: &impl Serialize, meta: Option<&Meta>) -> Result<Table, WriteError> {
    let mut table = Table::try_from(keys).map_err(io::Error::other)?;
    let meta = meta.map(Meta::to_toml).transpose().map_err(|what| Lacks(Format::Toml).error(what))?;
    table.extend(meta.map(|meta| ("meta".into(), meta)));
    Ok(table)
}

fn readable(format: Format, text: String) -> Result<String, WriteError> {
    match exceeded_limit(format, &text) {
        None if text.contains("meta") && !parses(format, &text) => {
            Err(Lacks(format).error("a `meta` that is nested so deep"))
        }
        None => Ok(text),
        Some(limit) => Err(Lacks(format).error(format_args!("a level past the limit of {limit}"))),
    }
}

/// Each parser has its own bound on nesting, which its printer does not know.
fn parses(format: Format, text: &str) -> bool {
    match format {
        Format::Toml => text.parse::<Table>().is_ok(),
        _ => serde_json::from_str::<serde_json::Value>(text).is_ok(),
    }
}

/// Laid out here, since a TOML printer puts every array on one line or every number on its own.
fn laid_out(table: Table, parent: &str) -> Result<String, std::fmt::Error> {
    let (mut out, mut below) = (String::new(), String::new());
    for (key, value) in table {
        match (&key[..], value) {
            ("rows" | "barriers", Value::Array(items)) => {
                writeln!(out, "{key} = [")?;
                items.iter().try_for_each(|item| writeln!(out, "  {item},"))?;
                writeln!(out, "]")?;
            }
            ("switches" | "splits" | "teleports", Value::Array(tables)) => {
                for table in tables.iter().filter_map(Value::as_table) {
                    writeln!(below, "\n[[{parent}{key}]]")?;
                    table.iter().try_for_each(|(key, value)| writeln!(below, "{key} = {value}"))?;
                }
            }
            ("tiles", Value::Table(tiles)) => {
                for (letter, tile) in tiles {
                    writeln!(below, "\n[{parent}tiles.{}]", toml_edit::Key::new(letter))?;
                    below += &laid_out(tile.as_table().cloned().unwrap_or_default(), "")?;
                }
            }
            // JSON's escapes are TOML's too, and keep a name on one line.
            (_, Value::String(text)) => writeln!(
                out,
                "{key} = {}",
                serde_json::Value::from(text).to_string().replace('\x7f', "\\u007f")
            )?,
            (_, value) => writeln!(out, "{key} = {value}")?,
        }
    }
    Ok(out + &below)
}
