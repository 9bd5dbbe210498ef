//! A scene is a stack of sprites, each a function of time. Pictures, GIFs and the studio all draw from it.

use super::layout::Layout;
use super::svg::Bounds;

/// A time at which every motion is over.
pub const AT_REST: f64 = f64::INFINITY;

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    Stand,
    Lie,
    Cube,
    Swap,
    Fall,
    Shatter,
    Refuse,
    Switch,
    Raise,
    Lower,
    Crumble,
    Crack,
    Gem,
    Unseal,
    Teleport,
    Split,
    Join,
    Sink,
    Win,
    Turn,
    Pin,
    Water,
    Drain,
}

/// Sprites are numbered from back to front, in the same way for every moment of one puzzle.
pub trait Scene: Send + Sync {
    fn layout(&self) -> &Layout;

    /// All that any moment of the puzzle draws on, with a margin.
    fn bounds(&self) -> Bounds;

    fn sprite_count(&self) -> usize;

    /// A sprite's SVG, so many milliseconds into the motion.
    fn sprite(&self, index: usize, time: f64) -> String;

    /// All that a sprite draws on during the motion.
    fn reach(&self, index: usize) -> Bounds;

    /// The sprites that the motion changes.
    fn moving(&self) -> Vec<usize>;

    /// How many milliseconds the motion takes.
    fn duration(&self) -> f64;

    /// When a sprite that moves begins to, and when it has come to rest.
    fn span(&self, _index: usize) -> [f64; 2] {
        [0.0, self.duration()]
    }

    /// The sounds of the motion, each with its time.
    fn cues(&self) -> Vec<(f64, Cue)>;

    fn sprites_at_rest(&self) -> Vec<String> {
        (0..self.sprite_count()).map(|index| self.sprite(index, AT_REST)).collect()
    }
}
