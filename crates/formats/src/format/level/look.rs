//! The keys of a pack that say how its game looks, speaks and opens.

use std::fmt;
use std::num::NonZeroUsize;

use serde::de::{Error, IntoDeserializer, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::language::{Language, LanguageError};
use crate::lenient::any_case;
use crate::roll::Color;

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Theme {
    /// On warm white.
    #[default]
    Light,
    /// On near black.
    Dark,
    /// Stone and rust in firelight.
    Ember,
    /// Snow and blue.
    Glacier,
    /// Grass under a clear sky.
    Meadow,
    /// Pink and cyan on deep violet.
    Neon,
}

impl Theme {
    #[doc(hidden)]
    pub const ALL: [Self; 6] =
        [Self::Light, Self::Dark, Self::Ember, Self::Glacier, Self::Meadow, Self::Neon];
}

macro_rules! parts {
    ($($part:ident),*) => {
        /// What a designer may give another colour.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Part { $($part),* }

        impl Part {
            pub const ALL: &[Self] = &[$(Self::$part),*];
        }

        #[derive(Deserialize)]
        #[serde(rename_all = "lowercase", field_identifier)]
        enum Key { Base, $($part),* }

        impl Key {
            fn part(self) -> Option<Part> {
                match self { Self::Base => None, $(Self::$part => Some(Part::$part)),* }
            }
        }
    };
}
parts!(Paper, Sky, Ink, Box, Floor, Glass, Goal, Hint, Plate, Pipe, Bore, Water, Lamp, Leaves);

/// A theme's name, or a table with `base` and the colours to change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Spelling"))]
pub struct Look {
    pub base: Theme,
    /// In the order of [`Part::ALL`].
    pub colours: Vec<(Part, Color)>,
}

#[cfg(feature = "typescript")]
#[derive(ts_rs::TS)]
#[ts(untagged)]
#[allow(dead_code, reason = "it only describes the JSON")]
enum Spelling {
    Name(Theme),
    Table(#[ts(type = "{ base: Theme } & Record<string, string>")] ()),
}

impl Look {
    pub fn colour(&self, wanted: Part) -> Option<Color> {
        self.colours.iter().find_map(|&(part, colour)| (part == wanted).then_some(colour))
    }
}

impl From<Theme> for Look {
    fn from(base: Theme) -> Self {
        Self { base, colours: Vec::new() }
    }
}

impl Serialize for Look {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.colours.is_empty() {
            return self.base.serialize(serializer);
        }
        let mut table = serializer.serialize_map(None)?;
        table.serialize_entry("base", &self.base)?;
        self.colours.iter().try_for_each(|(part, colour)| table.serialize_entry(part, colour))?;
        table.end()
    }
}

impl<'de> Deserialize<'de> for Look {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LookVisitor)
    }
}

struct LookVisitor;

impl<'de> Visitor<'de> for LookVisitor {
    type Value = Look;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a theme's name, or a table with `base` and colours")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Look, E> {
        any_case::<_, Theme>(name.into_deserializer()).map(Look::from)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Look, A::Error> {
        #[derive(Deserialize)]
        struct Base(#[serde(deserialize_with = "any_case")] Theme);
        let (mut base, mut colours) = (None, vec![None; Part::ALL.len()]);
        while let Some(key) = table.next_key::<Key>()? {
            let is_repeated = match key.part() {
                None => base.replace(table.next_value::<Base>()?.0).is_some(),
                Some(part) => colours[part as usize].replace((part, table.next_value()?)).is_some(),
            };
            if is_repeated {
                return Err(A::Error::custom("the theme has this key twice"));
            }
        }
        Ok(Look { base: base.unwrap_or_default(), colours: colours.into_iter().flatten().collect() })
    }
}

/// How many unwon levels are open at a time. `None` is written `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unlock(pub Option<NonZeroUsize>);

impl Serialize for Unlock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Some(count) => count.serialize(serializer),
            None => serializer.serialize_str("all"),
        }
    }
}

impl<'de> Deserialize<'de> for Unlock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(deserializer)?;
        let count = value.as_f64().filter(|count| count.fract() == 0.0 && *count <= f64::from(u32::MAX));
        match count.and_then(|count| NonZeroUsize::new(count as usize)) {
            None if !value.as_str().is_some_and(|word| word.eq_ignore_ascii_case("all")) => {
                Err(D::Error::custom(format_args!(
                    "expected \"all\", or how many levels are open at a time, from 1; found {value}"
                )))
            }
            count => Ok(Self(count)),
        }
    }
}

/// One of the languages that are built in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Spoken(pub Language);

impl TryFrom<String> for Spoken {
    type Error = LanguageError;

    fn try_from(tag: String) -> Result<Self, LanguageError> {
        tag.parse().map(Self)
    }
}

impl From<Spoken> for String {
    fn from(Spoken(language): Spoken) -> Self {
        language.tag()
    }
}
