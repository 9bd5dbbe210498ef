//! The table of tiles. The rules, the formats and the drawings all read it, so a new tile is one more row.

use std::fmt;

/// Which pieces a tile bears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// None at all.
    Nothing,
    /// A cube, or a box that does not stand.
    Flat,
    /// Only a box that stands on end.
    Standing,
    /// Any piece.
    Anything,
}

/// What it takes to press a switch or a splitter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// Any piece that lands on it.
    Anything,
    /// Only a box that lands on end.
    StandingBox,
}

/// A row of the table.
pub struct TileType {
    /// Its character in a level file.
    pub symbol: char,
    /// What a sentence calls it.
    pub name: &'static str,
    /// The one word for it in a Tiled tileset and in the editor's palette.
    pub class: &'static str,
    /// What may land on it.
    pub holds: Holds,
    /// Only a mechanism has one.
    pub trigger: Option<Trigger>,
    /// SVG path data for lines on it, from -50 to 50. Bridges, mechanisms and the two ends have art of their own.
    pub sign: &'static str,
}

/// What a row leaves out is as for floor.
const FLOOR: TileType =
    TileType { symbol: '#', name: "floor", class: "floor", holds: Holds::Anything, trigger: None, sign: "" };

macro_rules! tiles {
    ($($(#[$doc:meta])* $tile:ident { $($column:ident: $value:expr),* $(,)? })*) => {
        /// What a cell of a level holds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Tile {
            $($(#[$doc])* $tile,)*
        }

        impl Tile {
            /// Every tile.
            pub const ALL: &[Self] = &[$(Self::$tile),*];
        }

        const TABLE: &[TileType] = &[$(TileType { $($column: $value,)* ..FLOOR }),*];
    };
}

tiles! {
    /// `.`: nothing, like all that lies past the edge.
    Void { symbol: '.', name: "void", class: "void", holds: Holds::Nothing }
    /// `#`: floor.
    Floor {}
    /// `S`: floor under the start.
    Start { symbol: 'S', name: "start", class: "start" }
    /// `G`: floor under the goal.
    Goal { symbol: 'G', name: "goal", class: "goal" }
    /// `!`: a standing box falls through.
    Fragile {
        symbol: '!',
        name: "fragile tile",
        class: "fragile",
        holds: Holds::Flat,
        sign: "M-50-26-14-8-20 18-38 50M-14-8 10-16 20-50M10-16 22 10 50 18M22 10 6 50M-20 18 22 10",
    }
    /// `=`: a bridge that starts present.
    PresentBridge { symbol: '=', name: "bridge", class: "bridge" }
    /// `-`: a bridge that starts absent.
    AbsentBridge { symbol: '-', name: "bridge", class: "gap", holds: Holds::Nothing }
    /// `o`: a switch that anything presses.
    SoftSwitch { symbol: 'o', name: "soft switch", class: "soft", trigger: Some(Trigger::Anything) }
    /// `x`: a switch that only a standing box presses.
    HeavySwitch { symbol: 'x', name: "heavy switch", class: "heavy", trigger: Some(Trigger::StandingBox) }
    /// `@`: turns a standing 1×1×2 box into two cubes.
    Splitter { symbol: '@', name: "splitter", class: "splitter", trigger: Some(Trigger::StandingBox) }
}

impl Tile {
    /// Its row of the table.
    #[doc(hidden)]
    #[inline]
    pub const fn row(self) -> &'static TileType {
        &TABLE[self as usize]
    }

    /// The tile's character in a level file.
    #[inline]
    pub fn symbol(self) -> char {
        self.row().symbol
    }

    /// The tile that a character of a level file stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|tile| tile.symbol() == symbol)
    }

    /// Whether it bears a box that stands on end, or else a cube or a box that does not.
    #[inline]
    pub fn holds(self, standing_box: bool) -> bool {
        match self.row().holds {
            Holds::Nothing => false,
            Holds::Flat => !standing_box,
            Holds::Standing => standing_box,
            Holds::Anything => true,
        }
    }

    /// Whether it bears any piece at all.
    #[inline]
    pub fn is_solid(self) -> bool {
        self.row().holds != Holds::Nothing
    }

    /// Whether this is a bridge, present or not.
    pub fn is_bridge(self) -> bool {
        matches!(self, Self::PresentBridge | Self::AbsentBridge)
    }

    /// Whether this is a switch, soft or heavy.
    pub fn is_switch(self) -> bool {
        self.is_mechanism() && self != Self::Splitter
    }

    /// Whether this is a switch or a splitter.
    #[inline]
    pub fn is_mechanism(self) -> bool {
        self.row().trigger.is_some()
    }

    /// Whether a box that lands on end presses it, or else a cube or a box that lands otherwise.
    #[inline]
    #[doc(hidden)]
    pub fn is_pressed(self, standing_box: bool) -> bool {
        self.row().trigger.is_some_and(|trigger| standing_box || trigger == Trigger::Anything)
    }

    /// Every symbol, each after a space.
    pub(super) fn symbols() -> String {
        Self::ALL.iter().flat_map(|tile| [' ', tile.symbol()]).collect()
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.row().name)
    }
}
