//! What the pipes of a solved board must form.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What wins. No rule allows a loose end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// One network with no loop.
    #[default]
    Tree,
    /// One network, loops allowed.
    Connected,
    /// Any number of networks, loops allowed, as in Infinity Loop.
    Closed,
}

impl Rule {
    /// Every rule. What wins under one wins under those after it.
    pub const ALL: &[Self] = &[Self::Tree, Self::Connected, Self::Closed];

    /// Whether pipes may form a loop.
    pub fn allows_loops(self) -> bool {
        self != Self::Tree
    }

    /// Whether all pipes must form one network.
    pub fn asks_one_network(self) -> bool {
        self != Self::Closed
    }

    /// The aim of the game, as a sentence for a player.
    pub fn aim(self) -> &'static str {
        match self {
            Self::Tree => "Turn the tiles until all pipes form one network, with no loop and no loose end.",
            Self::Connected => {
                "Turn the tiles until all pipes form one network, with no loose end. Loops are allowed."
            }
            Self::Closed => {
                "Turn the tiles until no pipe has a loose end. Loops and separate networks are allowed."
            }
        }
    }

    /// Whether so many ends of pipes could join so many tiles, or groups of tiles, in this way.
    #[doc(hidden)]
    pub fn has_right_count(self, ends: usize, tiles: usize) -> bool {
        match self {
            Self::Tree => ends + 2 == 2 * tiles,
            Self::Connected => ends.is_multiple_of(2) && ends + 2 >= 2 * tiles,
            Self::Closed => ends.is_multiple_of(2),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["tree", "connected", "closed"][*self as usize])
    }
}
