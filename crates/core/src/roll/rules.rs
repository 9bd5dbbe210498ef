//! The rules of play, stated once and plainly. A fast search restates them in bits, and is tested against [`step`].

use std::collections::{BTreeMap, BTreeSet};

use super::{Faces, Level, Match, Move, Piece, Split, Stance, Switch, Teleport, Tile, TileType};
use crate::grid::{Direction, Pos, Rect};

/// All that a move can change. Two moments of one level play alike exactly when their states are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) piece: Piece,
    pub(super) faces: Option<Faces>,
    /// The symbols of the bridges and other tiles that are not as they started.
    pub(super) changed: BTreeMap<Pos, char>,
    pub(super) collected: BTreeSet<Pos>,
    /// A win is judged after a move, so a box that starts on its goal has not won.
    pub(super) is_won: bool,
}

/// What a player sees of one move. A swap leaves it all empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Events {
    /// The cells that the box or the cube left, and those that it landed on.
    pub rolled: Option<[Rect; 2]>,
    /// The switches, splitters and teleporters that it set off, wired or not, in the order in which they fired.
    pub pressed: Vec<Pos>,
    /// The bridges that came or went.
    pub flipped: BTreeSet<Pos>,
    /// The tiles that became something else as the piece left them, row by row.
    pub changed: Vec<Pos>,
    /// The gems that it collected, row by row.
    pub collected: Vec<Pos>,
    /// The teleporter that took the box, and where to.
    pub teleported: Option<Teleport>,
    /// The splitter that parted the box, and where the cubes went.
    pub split: Option<Split>,
    /// Whether the cubes became the box again.
    pub joined: bool,
    /// Whether the move won.
    pub won: bool,
}

impl Events {
    /// The cells that a splitter or a teleporter sent the piece to.
    pub fn targets(&self) -> impl Iterator<Item = Pos> + use<> {
        self.split.into_iter().flat_map(|split| split.to).chain(self.teleported.map(|teleport| teleport.to))
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mishap {
    /// Part of the piece would be past the edge.
    #[error("falls off the edge of the board")]
    OffBoard,
    /// This cell is void.
    #[error("falls into the void at {0}")]
    Void(Pos),
    /// This bridge is absent.
    #[error("falls where the bridge at {0} is absent")]
    AbsentBridge(Pos),
    /// The box would stand on this fragile tile.
    #[error("stands on the fragile tile at {0} and falls through")]
    Fragile(Pos),
    /// There is no other cube to choose.
    #[error("swaps cubes while the box is whole")]
    NotSplit,
    /// Play has ended.
    #[error("comes after the level is won")]
    AlreadyWon,
    /// This tile bears only a standing box.
    #[error("falls off the tile at {0}, which holds only a standing box")]
    NotStanding(Pos),
    /// This tile of the level's own does not bear a standing box.
    #[error("stands on the tile at {0}, which does not hold a standing box")]
    NotFlat(Pos),
    /// This tile has fallen away.
    #[error("falls where the tile at {0} has crumbled")]
    Crumbled(Pos),
    /// The die may never show this face.
    #[error("brings the {0} up, which must never be on top")]
    ForbiddenFace(u8),
    /// The die does not show a tile's number.
    #[error("has the {shown} up, but the tile at {at} takes only the {number}")]
    WrongFace {
        /// The tile.
        at: Pos,
        /// Its number.
        number: u8,
        /// What the die shows, after the roll or before it as the level says.
        shown: u8,
    },
}

/// One move by the rules: the state that it leads to, and what happens on the way.
///
/// ```
/// # use quarterturn_core as quarterturn;
/// use quarterturn::grid::{Direction, Pos};
/// use quarterturn::roll::{self, Level, Move, State, Switch};
///
/// let level = Level::builder(["S#o#-G"]).switch(Switch::at(Pos::new(0, 2)).opens([Pos::new(0, 4)])).build()?;
/// let (state, events) = roll::step(&level, &State::start(&level), Move::Roll(Direction::Right))?;
/// assert_eq!(events.pressed, [Pos::new(0, 2)]);
/// assert_eq!(state.tile(&level, Pos::new(0, 4)), roll::Tile::PresentBridge);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn step(level: &Level, state: &State, by: Move) -> Result<(State, Events), Mishap> {
    let mut next = state.clone();
    next.play(level, by).map(|events| (next, events))
}

impl State {
    /// The state before the first move.
    pub fn start(level: &Level) -> Self {
        Self::bare(Piece::Whole(level.start()), level.die().map(|die| die.faces()))
    }

    fn bare(piece: Piece, faces: Option<Faces>) -> Self {
        Self { piece, faces, changed: BTreeMap::new(), collected: BTreeSet::new(), is_won: false }
    }

    /// Where the box or its cubes are.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// How the die lies, if the box is one.
    pub fn faces(&self) -> Option<Faces> {
        self.faces
    }

    /// The tile at a cell, as play has left it.
    pub fn tile(&self, level: &Level, at: Pos) -> Tile {
        Tile::of(self.symbol(level, at))
    }

    /// The character of that tile.
    pub fn symbol(&self, level: &Level, at: Pos) -> char {
        self.changed.get(&at).copied().unwrap_or_else(|| level.symbol(at))
    }

    #[doc(hidden)]
    pub fn tile_type<'a>(&self, level: &'a Level, at: Pos) -> TileType<'a> {
        level.own_tiles().row(self.symbol(level, at))
    }

    /// The gems that are still to be collected, row by row.
    pub fn gems(&self, level: &Level) -> impl Iterator<Item = Pos> {
        level.gems().iter().copied().filter(|at| !self.collected.contains(at))
    }

    /// Whether the last move won.
    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// Whether the whole box covers exactly the goal, with the right face up. With no gem left, a move to here wins.
    pub fn is_on_goal(&self, level: &Level) -> bool {
        self.piece == Piece::Whole(level.goal())
            && level
                .die()
                .and_then(|die| die.goal_top)
                .is_none_or(|top| self.faces.map(Faces::top) == Some(top))
    }

    /// The same but for the piece, which a search stores apart from the rest.
    #[doc(hidden)]
    #[must_use]
    pub fn with_piece(self, piece: Piece) -> Self {
        Self { piece, ..self }
    }

    /// With every gem back, every tile but the bridges as it began, and play going on.
    #[doc(hidden)]
    #[must_use]
    pub fn relaxed(self) -> Self {
        let Self { piece, faces, mut changed, collected: _, is_won: _ } = self;
        changed.retain(|_, symbol| Tile::of(*symbol).is_bridge());
        Self { changed, ..Self::bare(piece, faces) }
    }

    /// About how much memory it takes.
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        // A node of a tree has room for eleven, and may be half empty.
        let entries = self.changed.len().next_multiple_of(6) + self.collected.len().next_multiple_of(6);
        size_of::<Self>() + 2 * entries * size_of::<(Pos, char)>()
    }

    /// [`step`] in place. If it fails, the state stays as it was.
    pub(super) fn play(&mut self, level: &Level, by: Move) -> Result<Events, Mishap> {
        match (by, self.piece) {
            _ if self.is_won => Err(Mishap::AlreadyWon),
            (Move::Roll(direction), _) => self.roll(level, direction),
            (Move::Swap, Piece::Whole(_)) => Err(Mishap::NotSplit),
            (Move::Swap, Piece::Cubes([chosen, other])) => {
                self.piece = Piece::Cubes([other, chosen]);
                Ok(Events::default())
            }
        }
    }

    fn roll(&mut self, level: &Level, direction: Direction) -> Result<Events, Mishap> {
        let (before, left) = (self.piece, self.piece.footprint());
        let landed = before.landing(level, direction).ok_or(Mishap::OffBoard)?;
        let stands = before.would_stand(level, landed);
        // Support is judged before anything changes, and not again.
        landed.cells().try_for_each(|at| self.support(level, at, stands))?;
        self.faces = self.turn_die(level, direction, landed.corner)?;

        let pressed = before.presses(level, direction);
        let mut events = Events {
            rolled: Some([left, landed]),
            changed: self.leave(level, left, before.would_stand(level, left)),
            split: pressed.iter().find_map(|&at| level.split_at(at)).copied(),
            teleported: pressed.iter().find_map(|&at| level.teleport_at(at)).copied(),
            pressed,
            ..Events::default()
        };
        for switch in events.pressed.iter().filter_map(|&at| level.switch_at(at)) {
            self.fire(level, switch, &mut events.flipped);
        }
        self.piece = match (before, events.split, events.teleported) {
            (_, Some(split), _) => Piece::Cubes(split.to),
            (_, _, Some(teleport)) => Piece::Whole(teleport.to.into()),
            (Piece::Whole(_), ..) => Piece::Whole(landed),
            (Piece::Cubes([_, other]), ..) => match landed.corner.direction_to(other) {
                Some(_) => Piece::Whole(landed.union(other.into())),
                None => Piece::Cubes([landed.corner, other]),
            },
        };
        events.joined = matches!((before, self.piece), (Piece::Cubes(_), Piece::Whole(_)));
        if !level.gems().is_empty() {
            let gems =
                landed.cells().chain(self.piece.cells()).filter(|at| level.gems().binary_search(at).is_ok());
            events.collected.extend(gems.filter(|&at| self.collected.insert(at)));
            events.collected.sort_unstable();
        }
        self.is_won = self.collected.len() == level.gems().len() && self.is_on_goal(level);
        events.won = self.is_won;
        Ok(events)
    }

    fn support(&self, level: &Level, at: Pos, stands: bool) -> Result<(), Mishap> {
        let row = self.tile_type(level, at);
        Err(match (row.tile, row.holds) {
            _ if row.holds(stands) => return Ok(()),
            (Tile::Fragile, _) => Mishap::Fragile(at),
            (Tile::AbsentBridge, _) => Mishap::AbsentBridge(at),
            (_, Some(Stance::Standing)) => Mishap::NotStanding(at),
            (_, Some(_)) => Mishap::NotFlat(at),
            _ if self.changed.contains_key(&at) => Mishap::Crumbled(at),
            _ if level.size().contains(at) => Mishap::Void(at),
            _ => Mishap::OffBoard,
        })
    }

    /// How the die lies after a roll onto a cell.
    fn turn_die(&self, level: &Level, direction: Direction, at: Pos) -> Result<Option<Faces>, Mishap> {
        let Some((die, before)) = level.die().zip(self.faces) else { return Ok(None) };
        let after = before.rolled(direction);
        let shown = if die.matching == Match::Before { before.top() } else { after.top() };
        match level.tile(at).row().number {
            _ if die.never_top.contains(&after.top()) => Err(Mishap::ForbiddenFace(after.top())),
            Some(number) if number != shown => Err(Mishap::WrongFace { at, number, shown }),
            _ => Ok(Some(after)),
        }
    }

    /// Changes the tiles that a piece rolls off, and lists those that changed.
    fn leave(&mut self, level: &Level, left: Rect, stood: bool) -> Vec<Pos> {
        let changes = |&at: &Pos| {
            let row = self.tile_type(level, at);
            let becomes = Some(row.left_by(stood)).filter(|&symbol| symbol != row.symbol);
            becomes.map(|symbol| self.set(level, at, symbol)).is_some()
        };
        left.cells().filter(changes).collect()
    }

    /// A switch toggles, then opens, then closes. `flipped` gathers the bridges that this move has changed.
    fn fire(&mut self, level: &Level, switch: &Switch, flipped: &mut BTreeSet<Pos>) {
        let effects = [(&switch.toggle, None), (&switch.open, Some(true)), (&switch.close, Some(false))];
        for (bridges, wanted) in effects {
            for &at in bridges {
                let is_present = self.tile(level, at) == Tile::PresentBridge;
                if wanted != Some(is_present) {
                    self.set(
                        level,
                        at,
                        if is_present { Tile::AbsentBridge } else { Tile::PresentBridge }.symbol(),
                    );
                    if !flipped.remove(&at) {
                        flipped.insert(at);
                    }
                }
            }
        }
    }

    fn set(&mut self, level: &Level, at: Pos, symbol: char) {
        if symbol == level.symbol(at) {
            self.changed.remove(&at);
        } else {
            self.changed.insert(at, symbol);
        }
    }
}
