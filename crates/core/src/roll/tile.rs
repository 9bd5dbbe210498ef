//! The table of tiles. The rules, the formats and the drawings all read it, so a new tile is one more row.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Color;

/// A way of resting on a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stance {
    /// Either way.
    #[default]
    Any,
    /// As a box that stands on end.
    Standing,
    /// As anything else: a box that lies, a cube or a die.
    Flat,
}

impl Stance {
    /// Whether it covers a piece that stands, or else one that does not.
    #[inline]
    pub fn includes(self, stands: bool) -> bool {
        self == Self::Any || stands == (self == Self::Standing)
    }

    pub(super) fn is_any(&self) -> bool {
        *self == Self::Any
    }
}

/// What it takes to set off a switch, a splitter or a teleporter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// Any piece that lands on it.
    Anything,
    /// Only a box that lands on end.
    StandingBox,
    /// Only a whole box that lands on this cell alone.
    OneCell,
}

/// A row of the table, built in or a level's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileType<'a> {
    pub tile: Tile,
    /// Its character in a level file.
    pub symbol: char,
    /// What a sentence calls it. One of a level's own may have no name.
    pub name: &'a str,
    /// The one word for it in a Tiled tileset and in the editor's palette.
    pub class: &'static str,
    /// What may land on it, if anything may.
    pub holds: Option<Stance>,
    /// What it turns into when a piece rolls off it, having rested on it as `under` says.
    pub becomes: Option<char>,
    pub under: Stance,
    /// The face that a die must show on it.
    pub number: Option<u8>,
    /// Only a mechanism has one.
    pub trigger: Option<Trigger>,
    /// With none, a picture chooses one by what the tile does.
    pub color: Option<Color>,
}

/// What a row leaves out is as for floor.
const FLOOR: TileType<'_> = TileType {
    tile: Tile::Floor,
    symbol: '#',
    name: "floor",
    class: "floor",
    holds: Some(Stance::Any),
    becomes: None,
    under: Stance::Any,
    number: None,
    trigger: None,
    color: None,
};

macro_rules! tiles {
    ($($(#[$doc:meta])* $tile:ident { $($column:ident: $value:expr),* $(,)? })*) => {
        /// What a cell of a level holds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Tile {
            $($(#[$doc])* $tile,)*
            /// Any of the level's [own tiles](super::Level::own_tiles). Its [symbol](super::Level::symbol) tells which.
            Own,
        }

        impl Tile {
            /// Every tile that is built in.
            pub const ALL: &[Self] = &[$(Self::$tile),*];
        }

        const TABLE: &[TileType<'_>] = &[
            $(TileType { tile: Tile::$tile, $($column: $value,)* ..FLOOR },)*
            TileType { tile: Tile::Own, symbol: '*', name: "tile of the level's own", class: "own", ..FLOOR },
        ];
    };
}

tiles! {
    /// `.`: nothing, like all that lies past the edge.
    Void { symbol: '.', name: "void", class: "void", holds: None }
    /// `#`: floor.
    Floor {}
    /// `S`: floor under the start.
    Start { symbol: 'S', name: "start", class: "start" }
    /// `G`: floor under the goal.
    Goal { symbol: 'G', name: "goal", class: "goal" }
    /// `!`: a standing box falls through.
    Fragile { symbol: '!', name: "fragile tile", class: "fragile", holds: Some(Stance::Flat) }
    /// `=`: a bridge that starts present.
    PresentBridge { symbol: '=', name: "bridge", class: "bridge" }
    /// `-`: a bridge that starts absent.
    AbsentBridge { symbol: '-', name: "bridge", class: "gap", holds: None }
    /// `o`: a switch that anything presses.
    SoftSwitch { symbol: 'o', name: "soft switch", class: "soft", trigger: Some(Trigger::Anything) }
    /// `x`: a switch that only a standing box presses.
    HeavySwitch { symbol: 'x', name: "heavy switch", class: "heavy", trigger: Some(Trigger::StandingBox) }
    /// `@`: turns a standing 1×1×2 box into two cubes.
    Splitter { symbol: '@', name: "splitter", class: "splitter", trigger: Some(Trigger::StandingBox) }
    /// `^`: holds only a standing box.
    Post { symbol: '^', name: "post", class: "post", holds: Some(Stance::Standing) }
    /// `%`: falls away when a piece rolls off it.
    Crumbling { symbol: '%', name: "crumbling tile", class: "crumbling", becomes: Some('.') }
    /// `?`: turns fragile once a box has stood on it.
    Cracked { symbol: '?', name: "cracked tile", class: "cracked", becomes: Some('!'), under: Stance::Standing }
    /// `T`: sends a box that covers it alone elsewhere.
    Teleporter { symbol: 'T', name: "teleporter", class: "teleporter", trigger: Some(Trigger::OneCell) }
    /// `1`: takes a die that shows 1.
    One { symbol: '1', name: "number 1", class: "one", number: Some(1) }
    /// `2`: takes a die that shows 2.
    Two { symbol: '2', name: "number 2", class: "two", number: Some(2) }
    /// `3`: takes a die that shows 3.
    Three { symbol: '3', name: "number 3", class: "three", number: Some(3) }
    /// `4`: takes a die that shows 4.
    Four { symbol: '4', name: "number 4", class: "four", number: Some(4) }
    /// `5`: takes a die that shows 5.
    Five { symbol: '5', name: "number 5", class: "five", number: Some(5) }
    /// `6`: takes a die that shows 6.
    Six { symbol: '6', name: "number 6", class: "six", number: Some(6) }
}

/// A row that the rest of the product could not honour does not compile.
const BY_SYMBOL: [Tile; 128] = {
    let (mut tiles, mut index) = ([Tile::Own; 128], 0);
    while index < Tile::ALL.len() {
        let row = TABLE[index];
        let is_floor =
            matches!(row.holds, Some(Stance::Any)) && row.becomes.is_none() && row.number.is_none();
        assert!(matches!(tiles[row.symbol as usize], Tile::Own), "two tiles have one symbol");
        assert!(
            row.trigger.is_none() || is_floor,
            "a mechanism is plain floor to a piece that does not set it off"
        );
        assert!(row.holds.is_some() || matches!(row.tile, Tile::Void | Tile::AbsentBridge), "that is void");
        tiles[row.symbol as usize] = row.tile;
        index += 1;
    }
    tiles
};

impl TileType<'_> {
    /// Whether it bears a box that stands on end, or else a piece that does not.
    #[inline]
    pub fn holds(&self, stands: bool) -> bool {
        self.holds.is_some_and(|stance| stance.includes(stands))
    }

    /// Whether a piece can turn it into something else.
    pub fn changes(&self) -> bool {
        self.becomes.is_some_and(|symbol| symbol != self.symbol)
    }

    /// What it is once a piece has rolled off it.
    #[inline]
    pub fn left_by(&self, stood: bool) -> char {
        self.becomes.filter(|_| self.under.includes(stood)).unwrap_or(self.symbol)
    }
}

impl fmt::Display for TileType<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.name.is_empty() { write!(f, "tile {}", self.symbol) } else { f.write_str(self.name) }
    }
}

impl Tile {
    /// Its row of the table.
    #[doc(hidden)]
    #[inline]
    pub const fn row(self) -> &'static TileType<'static> {
        &TABLE[self as usize]
    }

    /// The tile's character in a level file.
    #[inline]
    pub fn symbol(self) -> char {
        self.row().symbol
    }

    /// The built-in tile that a character of a level file stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Some(Self::of(symbol)).filter(|&tile| tile != Self::Own)
    }

    /// Any character that is not built in can only be a level's own.
    #[doc(hidden)]
    #[inline]
    pub fn of(symbol: char) -> Self {
        BY_SYMBOL.get(symbol as usize).copied().unwrap_or(Self::Own)
    }

    /// Whether it bears any piece at all.
    #[doc(hidden)]
    #[inline]
    pub fn is_solid(self) -> bool {
        self.row().holds.is_some()
    }

    /// Whether this is a bridge, present or not.
    pub fn is_bridge(self) -> bool {
        matches!(self, Self::PresentBridge | Self::AbsentBridge)
    }

    /// Whether this is a switch, soft or heavy.
    pub fn is_switch(self) -> bool {
        self.is_mechanism() && !matches!(self, Self::Splitter | Self::Teleporter)
    }

    /// Whether this is a switch, a splitter or a teleporter.
    #[inline]
    pub fn is_mechanism(self) -> bool {
        self.row().trigger.is_some()
    }

    /// Every symbol, each after a space.
    pub(super) fn symbols() -> String {
        Self::ALL.iter().flat_map(|tile| [' ', tile.symbol()]).collect()
    }
}

impl From<Tile> for char {
    fn from(tile: Tile) -> Self {
        tile.symbol()
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.row().name)
    }
}
