//! A file that a host has opened for the studio: its levels, and saving them back.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::files::shown;
use super::level::Level;
use super::pack::{SentPack, check_filled};
use super::problem::Problem;
use crate::format::{Draft, Format, LevelFile, Pack, ReadError, Reader, rewrite};

/// What the page is told about the file.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HostFile {
    name: String,
    /// The same for one file however its name was typed, and different for any other.
    path: String,
    writable: bool,
    /// Why it cannot be saved to.
    #[serde(rename = "whyNot", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    why_not: Option<String>,
    levels: Vec<LevelFile>,
    /// The whole file, if it is one pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pack: Option<Pack>,
}

impl HostFile {
    /// Sets the real path, by which the page knows the file again. Without it, the name serves.
    #[must_use]
    pub fn with_path(self, path: String) -> Self {
        Self { path, ..self }
    }
}

/// Puts `level` in the place of puzzle `index`, provided that the file still has what that `was`.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Saving {
    index: usize,
    was: Level,
    level: Level,
}

/// Puts `pack` in the place of the file's, provided that it is still as it `was`.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct SavingPack {
    was: SentPack,
    pack: SentPack,
    /// For each level, its place in the pack as it was.
    origins: Vec<Option<usize>>,
}

/// What either way of saving has beside its own keys.
#[derive(Deserialize)]
struct Envelope {
    pack: Option<IgnoredAny>,
    /// The harms that the user has agreed to, as an earlier refusal named them.
    #[serde(default)]
    allow: Vec<String>,
}

/// How to read a file's bytes.
#[derive(Clone, Copy, Debug)]
pub struct FileReading {
    format: Option<Format>,
    wraps: bool,
}

impl FileReading {
    /// Takes the options of [`Reader`]. `first_bytes` are the file as it is when the studio starts.
    pub fn new(first_bytes: &[u8], format: Option<Format>, wraps: bool) -> Self {
        // An edit could make a plumber board look like an S.33 one.
        let first = Reader::new(first_bytes).next().and_then(Result::ok).map(|entry| entry.format);
        Self {
            format: format.or(first.filter(|format| matches!(format, Format::S33 | Format::Plumber))),
            wraps,
        }
    }

    fn drafts(self, bytes: &[u8]) -> Result<Vec<Draft>, ReadError> {
        shown(Reader::new(bytes).with_format(self.format).with_wrap(self.wraps))
    }

    /// What the page is told about the file. `why_not` says why it cannot be saved to, if it cannot.
    pub fn load(self, bytes: &[u8], name: String, why_not: Option<String>) -> Result<HostFile, ReadError> {
        let drafts = self.drafts(bytes)?;
        let pack = Draft::pack_of(&drafts).map(Pack::sealed);
        let levels = drafts.into_iter().map(|draft| draft.level.sealed()).collect();
        Ok(HostFile { path: name.clone(), name, writable: why_not.is_none(), why_not, levels, pack })
    }

    /// The file's new bytes, after the page's request. A save that would lose anything is refused, unless it
    /// allows just that.
    pub fn saved(self, bytes: &[u8], request: &str) -> Result<Vec<u8>, Problem> {
        let drafts = self.drafts(bytes).map_err(|error| Problem::in_text(&error))?;
        let (envelope, old_pack) = (serde_json::from_str::<Envelope>(request)?, Draft::pack_of(&drafts));
        let (rewritten, changed) = if envelope.pack.is_some() {
            let SavingPack { was: SentPack(was), pack: SentPack(pack), origins } =
                serde_json::from_str(request)?;
            check_filled(&pack)?;
            if old_pack.as_ref() != Some(&was) {
                return Err("the pack has changed in the file since it was opened. Download your version to keep both".into());
            } else if origins.len() != pack.levels.len() {
                return Err("expected an origin for each level".into());
            } else if pack == was {
                return Ok(bytes.to_vec());
            }
            (rewrite::replace_pack(bytes, &pack, &origins)?, pack.levels)
        } else {
            let saving: Saving = serde_json::from_str(request)?;
            let (was, level) = (saving.was.tidied()?, saving.level.tidied()?);
            // Other puzzles may have come or gone since this one was opened.
            let places = (0..drafts.len()).filter(|&index| drafts[index].level == was);
            let index = places.min_by_key(|index| index.abs_diff(saving.index));
            let index = index.ok_or(
                "this puzzle has changed in the file since it was opened. Download your version to keep both",
            )?;
            if level == was {
                return Ok(bytes.to_vec());
            }
            let rewritten = match old_pack {
                None => rewrite::replace(bytes, self.format, index, &level)?,
                Some(mut pack) => {
                    pack.levels[index] = LevelFile { version: None, ..level.clone() };
                    rewrite::replace_pack(bytes, &pack, &Vec::from_iter((0..drafts.len()).map(Some)))?
                }
            };
            (rewritten, vec![level])
        };
        let which = if changed.len() == 1 { "the level" } else { "a level" };
        let unfinished = (changed.iter().any(|level| level.puzzle().is_err()))
            .then(|| format!("{which} is not finished, so only the studio will open the file"));
        let harms = Vec::from_iter(
            rewritten.losses.iter().map(|loss| format!("it would lose {loss}")).chain(unfinished),
        );
        match harms.iter().all(|harm| envelope.allow.contains(harm)) {
            true => Ok(rewritten.bytes),
            false => Err(Problem { harms: harms.clone(), ..harms.join("; ").into() }),
        }
    }
}
