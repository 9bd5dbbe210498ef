//! The level file, in TOML or JSON: the one format that holds every puzzle.

mod build;
mod fields;
mod syntax;
mod write;

use serde::Deserialize;
pub(super) use syntax::Syntax;
pub(super) use write::{write_json, write_toml};

use super::json::Step;
use super::{Entry, ReadError};
use crate::Kind;

const VERSION: u64 = 1;

pub(super) fn read(syntax: Syntax<'_>) -> Result<Entry, ReadError> {
    // The version comes first, since a newer file may have kinds and keys that this release does not know.
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u64>,
    }
    #[derive(Deserialize)]
    struct Kinded {
        kind: Option<Kind>,
    }
    if let Some(version) = syntax.parse::<Versioned>()?.version.filter(|&version| version != VERSION) {
        let age = if version > VERSION { "is newer than this release reads" } else { "does not exist" };
        let message = format_args!("level file version {version} {age}: expected version {VERSION}");
        return Err(syntax.place(&[Step::Key("version")], None).error(message));
    }
    let (name, puzzle) = match syntax.parse::<Kinded>()?.kind {
        Some(Kind::Roll) => build::roll(syntax.parse()?),
        Some(Kind::Plumber) => build::plumber(syntax.parse()?),
        Some(Kind::Net) => build::net(syntax.parse()?),
        None => {
            return Err(syntax
                .place(&[], None)
                .error("expected a key `kind`: \"roll\", \"plumber\" or \"net\""));
        }
    };
    let puzzle = puzzle
        .map_err(|fault| syntax.place(&fault.path, fault.column).error(fault.message).of_kind(fault.kind))?;
    Ok(Entry { name, ..Entry::new(puzzle, syntax.format()).at_line(syntax.first_line()) })
}
