//! Packs out of text, and back into it.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::files::{Export, Opening};
use super::level::{Context, Level};
use super::problem::Reply;
use crate::format::{Draft, Pack, level};

/// A pack's JSON, read as a file's would be, and spelled so that equal packs are equal.
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Pack"))]
pub(super) struct SentPack(pub Pack);

impl<'de> Deserialize<'de> for SentPack {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pack = level::pack_from_json(Box::<RawValue>::deserialize(deserializer)?.get())
            .map_err(D::Error::custom)?;
        let levels = pack.levels.iter().map(|level| Level(level.clone()).tidied()).collect::<Reply<Vec<_>>>();
        Ok(Self(pack.with_levels(levels.map_err(|problem| D::Error::custom(problem.error))?)))
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct AboutPack {
    pub pack: SentPack,
}

/// Nothing, unless the text is exactly one pack.
pub(super) fn open(opening: Opening, _: &Context<'_>) -> Reply<Option<Pack>> {
    Ok(Draft::pack_of(&opening.drafts()?).map(Pack::sealed))
}

pub(super) fn export(AboutPack { pack: SentPack(pack) }: AboutPack, _: &Context<'_>) -> Reply<Vec<Export>> {
    check_filled(&pack)?;
    let texts = [("toml", level::pack_to_toml(&pack)), ("json", level::to_json(&pack))];
    Ok(texts.into_iter().map(|(format, text)| Export::new(format, text.map_err(Into::into))).collect())
}

pub(super) fn check_filled(pack: &Pack) -> Reply<()> {
    if pack.levels.is_empty() { Err("the pack has no levels yet".into()) } else { Ok(()) }
}
