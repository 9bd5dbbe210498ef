//! A box that is a die: its faces, and what a level asks of them.

use serde::{Deserialize, Serialize};

use super::LevelError;
use crate::grid::Direction;
use crate::lenient::{any_case, optional_whole, whole, wholes};

/// How a die starts, and which faces it may show. Opposite faces add up to 7.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields, expecting = "a table with `top`, `north` and `east`")]
#[non_exhaustive]
pub struct Die {
    /// The face that is up at the start.
    #[serde(deserialize_with = "whole")]
    #[cfg_attr(feature = "typescript", ts(as = "u8"))]
    pub top: u8,
    /// The one that looks up the page.
    #[serde(deserialize_with = "whole")]
    #[cfg_attr(feature = "typescript", ts(as = "u8"))]
    pub north: u8,
    /// The one that looks to the right.
    #[serde(deserialize_with = "whole")]
    #[cfg_attr(feature = "typescript", ts(as = "u8"))]
    pub east: u8,
    /// Faces that no roll may bring up.
    #[serde(default, deserialize_with = "wholes", skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<u8>"))]
    pub never_top: Vec<u8>,
    /// The face that must be up to win.
    #[serde(default, deserialize_with = "optional_whole", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<u8>"))]
    pub goal_top: Option<u8>,
    /// When a numbered tile's number must be up.
    #[serde(
        default,
        rename = "match",
        deserialize_with = "any_case",
        skip_serializing_if = "Match::is_after"
    )]
    #[cfg_attr(feature = "typescript", ts(as = "Match"))]
    pub matching: Match,
}

/// When a die must show the number of the tile that it rolls onto.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Match {
    /// Once it has landed.
    #[default]
    After,
    /// Before it rolls.
    Before,
}

impl Match {
    fn is_after(&self) -> bool {
        *self == Self::After
    }
}

impl Die {
    /// A die that starts so, and may show any face.
    pub fn new(top: u8, north: u8, east: u8) -> Self {
        Self { top, north, east, never_top: Vec::new(), goal_top: None, matching: Match::After }
    }

    /// How it lies at the start.
    pub fn faces(&self) -> Faces {
        Faces([self.top, self.north, self.east])
    }

    #[doc(hidden)]
    pub fn check(&self) -> Result<(), LevelError> {
        let shown = [("top", self.top), ("north", self.north), ("east", self.east)];
        let asked = self.never_top.iter().map(|&face| ("never_top", face));
        let mut all = shown.into_iter().chain(asked).chain(self.goal_top.map(|face| ("goal_top", face)));
        if let Some((key, found)) = all.find(|(_, face)| !(1..=6).contains(face)) {
            return Err(LevelError::NoSuchFace { key, found });
        }
        for [(other, a), (key, b)] in [[0, 1], [0, 2], [1, 2]].map(|pair| pair.map(|side| shown[side])) {
            if a == b {
                return Err(LevelError::FacesAlike { key, other, face: a });
            } else if a + b == 7 {
                return Err(LevelError::FacesOpposite { key, other, faces: [a, b] });
            }
        }
        Ok(())
    }
}

/// How a die lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Faces([u8; 3]);

impl Faces {
    /// The face that is up.
    pub fn top(self) -> u8 {
        self.0[0]
    }

    /// The face that looks one way.
    pub fn side(self, way: Direction) -> u8 {
        let [_, north, east] = self.0;
        [north, east, opposite(north), opposite(east)][way as usize]
    }

    /// How it lies after one roll.
    #[must_use]
    pub fn rolled(self, way: Direction) -> Self {
        let [top, north, east] = self.0;
        Self(match way {
            Direction::Up => [opposite(north), top, east],
            Direction::Down => [north, opposite(top), east],
            Direction::Left => [east, north, opposite(top)],
            Direction::Right => [opposite(east), north, top],
        })
    }
}

fn opposite(face: u8) -> u8 {
    7_u8.wrapping_sub(face)
}
