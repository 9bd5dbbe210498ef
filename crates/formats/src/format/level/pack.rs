//! The schema of a pack: the levels of a game, in order.

use serde::{Deserialize, Serialize};

use super::file::VERSION;
use super::meta::Meta;
use super::{LevelFile, Look, Spoken, Unlock};
use crate::lenient::{Whole, any_case};

/// A pack's keys. Serialise it with serde.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields, expecting = "a pack: a table with `kind` and `levels`")]
pub struct Pack {
    #[cfg_attr(feature = "typescript", ts(as = "Option<u32>", optional))]
    #[doc(hidden)]
    pub version: Option<Whole<u64>>,
    #[serde(deserialize_with = "any_case")]
    #[cfg_attr(feature = "typescript", ts(type = "\"pack\""))]
    #[doc(hidden)]
    pub kind: PackKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub author: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub note: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    #[doc(hidden)]
    pub language: Option<Spoken>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "number | \"all\""))]
    #[doc(hidden)]
    pub unlock: Option<Unlock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub theme: Option<Look>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "object"))]
    #[doc(hidden)]
    pub meta: Option<Meta>,
    #[doc(hidden)]
    pub levels: Vec<LevelFile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PackKind {
    Pack,
}

impl Default for Pack {
    fn default() -> Self {
        let version = Some(Whole(VERSION));
        Self {
            version,
            kind: PackKind::Pack,
            name: None,
            author: None,
            note: None,
            language: None,
            unlock: None,
            theme: None,
            meta: None,
            levels: Vec::new(),
        }
    }
}

impl Pack {
    /// Its name. See [`printable`](crate::format::printable) before showing it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The same pack with other levels.
    #[doc(hidden)]
    pub fn with_levels(&self, levels: impl IntoIterator<Item = LevelFile>) -> Self {
        let [name, author, note] = [&self.name, &self.author, &self.note].map(Clone::clone);
        let levels = levels.into_iter().map(|level| LevelFile { version: None, ..level }).collect();
        let (language, theme, meta) = (self.language.clone(), self.theme.clone(), self.meta.clone());
        Self { name, author, note, language, unlock: self.unlock, theme, meta, levels, ..Self::default() }
    }

    /// See [`Meta::sealed`].
    #[doc(hidden)]
    pub fn sealed(self) -> Self {
        Self {
            meta: self.meta.map(Meta::sealed),
            levels: self.levels.into_iter().map(LevelFile::sealed).collect(),
            ..self
        }
    }
}
