//! From a puzzle to a level file.

use std::io::{self, Write};

use serde::Serialize;
use toml::Value;

use super::{VERSION, fields};
use crate::Puzzle;
use crate::format::boxes;

#[derive(Serialize)]
#[serde(untagged)]
enum Fields {
    Roll(fields::Roll),
    Plumber(fields::Plumber),
    Net(fields::Net),
}

fn fields_of(puzzle: &Puzzle, name: Option<&str>) -> Fields {
    let (version, kind, name) = (Some(VERSION), puzzle.kind(), name.map(str::to_owned));
    match puzzle {
        Puzzle::Roll(level) => {
            let sides = (!level.cuboid().is_classic()).then(|| level.cuboid().sides().to_vec());
            let (switches, splits) = (level.switches().to_vec(), level.splits().to_vec());
            Fields::Roll(fields::Roll {
                version,
                kind,
                name,
                sides,
                rows: level.rows().collect(),
                switches,
                splits,
            })
        }
        Puzzle::Plumber(board) => {
            let (inlet, outlet) = (!board.has_usual_ports()).then(|| (board.inlet(), board.outlet())).unzip();
            let (rows, locked) = (board.rows().collect(), board.locks().collect());
            Fields::Plumber(fields::Plumber { version, kind, name, inlet, outlet, rows, locked })
        }
        Puzzle::Net(board) => {
            let (grid, wrap, rows) =
                (board.lattice(), board.wraps(), boxes::rows(board, board.tiles(), '.').collect());
            let barriers = board.barriers().map(|(at, side)| fields::Barrier { at, side }).collect();
            Fields::Net(fields::Net { version, kind, name, grid, wrap, rows, barriers })
        }
    }
}

pub(in crate::format) fn write_json(
    out: &mut impl Write,
    puzzle: &Puzzle,
    name: Option<&str>,
) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &fields_of(puzzle, name))?;
    writeln!(out)
}

/// Laid out here, since a TOML printer puts every array on one line or every number on its own.
pub(in crate::format) fn write_toml(
    out: &mut impl Write,
    puzzle: &Puzzle,
    name: Option<&str>,
) -> io::Result<()> {
    for (key, value) in toml::Table::try_from(fields_of(puzzle, name)).map_err(io::Error::other)? {
        match (&key[..], value) {
            ("rows" | "barriers", Value::Array(items)) => {
                writeln!(out, "{key} = [")?;
                items.iter().try_for_each(|item| writeln!(out, "  {item},"))?;
                writeln!(out, "]")?;
            }
            ("switches" | "splits", Value::Array(tables)) => {
                for table in tables.iter().filter_map(Value::as_table) {
                    writeln!(out, "\n[[{key}]]")?;
                    table.iter().try_for_each(|(key, value)| writeln!(out, "{key} = {value}"))?;
                }
            }
            // JSON's escapes are TOML's too, and keep a name on one line.
            (_, Value::String(text)) => {
                writeln!(out, "{key} = {}", serde_json::to_string(&text)?.replace('\x7f', "\\u007f"))?
            }
            (_, value) => writeln!(out, "{key} = {value}")?,
        }
    }
    Ok(())
}
