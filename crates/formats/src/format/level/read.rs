//! From a level file's text to its keys, and to its puzzle.

use serde::Deserialize;

use super::file::VERSION;
use super::{LevelFile, Pack, Syntax};
use crate::Puzzle;
use crate::format::ReadError;
use crate::format::document::{Document, Step};
use crate::lenient::Whole;

#[allow(clippy::large_enum_variant, reason = "it is taken apart at once, never stored")]
pub(in crate::format) enum Contents {
    Level(LevelFile),
    Pack(Pack),
}

pub(in crate::format) fn contents(syntax: Syntax<'_>) -> Result<Contents, ReadError> {
    #[derive(Default, Deserialize)]
    struct Head {
        version: Option<Whole<u64>>,
        kind: Option<String>,
    }
    syntax.check_limits()?;
    let error = match syntax.parse::<LevelFile>() {
        Ok(level) => return check(&level, syntax, None).map(|()| Contents::Level(level)),
        Err(error) => error,
    };
    // The version is judged first, since a newer file may have kinds and keys that this release does not know.
    let Head { version, kind } = syntax.parse().unwrap_or_default();
    check_version(version, syntax, None)?;
    if !kind.is_some_and(|kind| kind.eq_ignore_ascii_case("pack")) {
        return Err(error);
    }
    let pack: Pack = syntax.parse()?;
    pack.levels.iter().enumerate().try_for_each(|(index, level)| check(level, syntax, Some(index)))?;
    Ok(Contents::Pack(pack))
}

/// `index` is the level's place in its pack, if it is in one.
fn path_to(index: Option<usize>, rest: &[Step]) -> Vec<Step> {
    index
        .into_iter()
        .flat_map(|index| [Step::Key("levels"), Step::Index(index)])
        .chain(rest.iter().copied())
        .collect()
}

fn check_version(
    version: Option<Whole<u64>>,
    syntax: Syntax<'_>,
    index: Option<usize>,
) -> Result<(), ReadError> {
    let Some(Whole(version)) = version.filter(|version| version.0 != VERSION) else { return Ok(()) };
    let age = if version > VERSION { "is newer than this release reads" } else { "does not exist" };
    let message = format_args!("level file version {version} {age}: expected version {VERSION}");
    Err(syntax.place(&path_to(index, &[Step::Key("version")]), None).error(message))
}

fn check(level: &LevelFile, syntax: Syntax<'_>, index: Option<usize>) -> Result<(), ReadError> {
    check_version(level.version, syntax, index)?;
    let Some((key, kind)) = level.stray_key() else { return Ok(()) };
    let message = format_args!("the key `{key}` is for a {kind} puzzle, and this one is {}", level.kind);
    Err(syntax.place(&path_to(index, &[Step::Key(key)]), None).error(message))
}

pub(in crate::format) fn puzzle(
    file: &LevelFile,
    syntax: Syntax<'_>,
    index: Option<usize>,
) -> Result<Puzzle, ReadError> {
    file.build().map_err(|fault| {
        syntax.place(&path_to(index, &fault.path), fault.column).error(fault.message).of_kind(fault.kind)
    })
}

/// The keys come from another program, where a place in the text would mean nothing.
fn contents_of_json(text: &str) -> Result<Contents, String> {
    contents(Syntax::Json(&Document::of_text(text))).map_err(|error| error.message().into())
}

pub fn from_json(text: &str) -> Result<LevelFile, String> {
    let Contents::Level(level) = contents_of_json(text)? else {
        return Err("expected a level, not a pack".into());
    };
    Ok(level)
}

pub fn pack_from_json(text: &str) -> Result<Pack, String> {
    let Contents::Pack(pack) = contents_of_json(text)? else {
        return Err("expected a pack, not a level".into());
    };
    Ok(pack)
}
