//! The rows that a level adds to the table of tiles.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::tile::TileType;
use super::{LevelError, Stance, Tile};
use crate::lenient::any_case;
use crate::limits::{OWN_TILES, TILE_NAME};

/// A tile that a level defines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a table with `holds`, `becomes`, `under`, `name` or `color`"
)]
#[non_exhaustive]
pub struct OwnTile {
    /// What sentences call it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Its colour in pictures.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub color: Option<Color>,
    /// What may land on it.
    #[serde(default, deserialize_with = "any_case", skip_serializing_if = "Stance::is_any")]
    #[cfg_attr(feature = "typescript", ts(as = "Stance"))]
    pub holds: Stance,
    /// The symbol of what it turns into when a piece rolls off it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub becomes: Option<char>,
    /// It changes only if the piece rested on it this way.
    #[serde(default, deserialize_with = "any_case", skip_serializing_if = "Stance::is_any")]
    #[cfg_attr(feature = "typescript", ts(as = "Stance"))]
    pub under: Stance,
}

/// A level's own tiles, by their letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OwnTiles(pub BTreeMap<char, OwnTile>);

impl Serialize for OwnTiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(letter, tile)| (letter.to_string(), tile)))
    }
}

/// A map's own reading would let the second tile of one letter replace the first.
impl<'de> Deserialize<'de> for OwnTiles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for OwnTiles {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table with a tile for each letter")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            let letter = key.parse().map_err(|_| {
                A::Error::custom(format_args!("expected one letter for a tile, found {key:?}"))
            })?;
            if self.0.insert(letter, map.next_value()?).is_some() {
                return Err(A::Error::custom(format_args!(
                    "tile {letter} is defined twice: expected it once"
                )));
            }
        }
        Ok(self)
    }
}

impl OwnTiles {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The row of any symbol. A letter that is not defined is as floor.
    #[doc(hidden)]
    #[inline]
    pub fn row(&self, symbol: char) -> TileType<'_> {
        let row = *Tile::of(symbol).row();
        match self.0.get(&symbol) {
            Some(&OwnTile { ref name, color, holds, becomes, under }) if row.tile == Tile::Own => {
                let name = name.as_deref().unwrap_or_default().trim();
                TileType { symbol, name, color, holds: Some(holds), becomes, under, ..row }
            }
            _ => TileType { symbol, ..row },
        }
    }

    /// Every row: those that are built in, and then these.
    #[doc(hidden)]
    pub fn rows(&self) -> impl Iterator<Item = TileType<'_>> {
        Tile::ALL
            .iter()
            .map(|tile| tile.symbol())
            .chain(self.0.keys().copied())
            .map(|symbol| self.row(symbol))
    }

    /// A tile, and then each other that it can come to be, in that order.
    #[doc(hidden)]
    pub fn future(&self, symbol: char) -> Vec<TileType<'_>> {
        let mut rows = vec![self.row(symbol)];
        while let Some(next) = rows.last().and_then(|row| row.becomes)
            && rows.iter().all(|row| row.symbol != next)
        {
            rows.push(self.row(next));
        }
        rows
    }

    /// The symbols that a tile may become: any that needs no wire, die or second cell to make sense.
    #[doc(hidden)]
    pub fn outcomes(&self) -> impl Iterator<Item = char> {
        let is_plain = |row: &TileType<'_>| {
            let is_end = matches!(row.tile, Tile::Start | Tile::Goal);
            !is_end && !row.tile.is_bridge() && row.trigger.is_none() && row.number.is_none()
        };
        self.rows().filter(is_plain).map(|row| row.symbol)
    }

    #[doc(hidden)]
    pub fn check(&self) -> Result<(), LevelError> {
        if self.0.len() > OWN_TILES {
            return Err(LevelError::TooManyTiles(self.0.len()));
        }
        for (&letter, tile) in &self.0 {
            let is_garbled =
                |name: &String| name.chars().count() > TILE_NAME || name.contains(char::is_control);
            if !letter.is_alphabetic() || Tile::of(letter) != Tile::Own {
                return Err(LevelError::NotAFreeLetter(letter));
            } else if tile.name.as_ref().is_some_and(is_garbled) {
                return Err(LevelError::TileName(letter));
            } else if let Some(becomes) =
                tile.becomes.filter(|&becomes| self.outcomes().all(|to| to != becomes))
            {
                let expected = self.outcomes().flat_map(|symbol| [' ', symbol]).collect();
                return Err(LevelError::UnknownOutcome { letter, becomes, expected });
            }
        }
        Ok(())
    }
}

/// Red, green and blue. It is written as `#88ccee` or `#8ce`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color(pub [u8; 3]);

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digit = |digit: char| digit.to_digit(16).map(|digit| digit as u8);
        let digits = text
            .trim()
            .strip_prefix('#')
            .and_then(|rest| rest.chars().map(digit).collect::<Option<Vec<_>>>());
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Self([red, green, blue].map(|digit| 17 * digit))),
            Some(&[a, b, c, d, e, f]) => Ok(Self([16 * a + b, 16 * c + d, 16 * e + f])),
            _ => Err(format!("expected a colour such as \"#88ccee\", found {text:?}")),
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl From<Color> for String {
    fn from(color: Color) -> Self {
        color.to_string()
    }
}
