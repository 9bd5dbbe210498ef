//! The rules of play, stated once and plainly. A fast search restates them in bits, and is tested against [`step`].

use std::collections::BTreeSet;

use super::tile::Holds;
use super::{Level, Move, Piece, Split, Switch, Tile};
use crate::grid::{Direction, Pos, Rect};

/// All that a move can change. Two moments of one level play alike exactly when their states are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    piece: Piece,
    /// The bridges that are not as they started.
    flipped: BTreeSet<Pos>,
}

/// What a player sees of one move. A swap leaves it all empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Events {
    /// The cells that the box or the cube left, and those that it landed on.
    pub rolled: Option<[Rect; 2]>,
    /// The switches and splitters that it pressed, wired or not, in the order in which they fired.
    pub pressed: Vec<Pos>,
    /// The bridges that came or went.
    pub flipped: BTreeSet<Pos>,
    /// The splitter that parted the box, and where the cubes went.
    pub split: Option<Split>,
    /// Whether the cubes became the box again.
    pub joined: bool,
    /// Whether the move won.
    pub won: bool,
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
    /// This tile bears only a standing box.
    #[error("falls off the tile at {0}, which holds only a standing box")]
    NotStanding(Pos),
    /// There is no other cube to choose.
    #[error("swaps cubes while the box is whole")]
    NotSplit,
    /// Play has ended.
    #[error("comes after the level is won")]
    AlreadyWon,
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
/// assert!(state.tile(&level, Pos::new(0, 4)).is_solid());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn step(level: &Level, state: &State, by: Move) -> Result<(State, Events), Mishap> {
    let mut next = state.clone();
    next.play(level, by).map(|events| (next, events))
}

impl State {
    /// The state before the first move.
    pub fn start(level: &Level) -> Self {
        Self { piece: Piece::Whole(level.start()), flipped: BTreeSet::new() }
    }

    /// Where the box or its cubes are.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// The tile at a cell, as play has left it.
    pub fn tile(&self, level: &Level, at: Pos) -> Tile {
        match level.tile(at) {
            Tile::PresentBridge if self.flipped.contains(&at) => Tile::AbsentBridge,
            Tile::AbsentBridge if self.flipped.contains(&at) => Tile::PresentBridge,
            tile => tile,
        }
    }

    /// Whether the whole box covers exactly the goal.
    pub fn is_won(&self, level: &Level) -> bool {
        self.piece == Piece::Whole(level.goal())
    }

    /// The same but for the piece, which a search stores apart from the rest.
    #[doc(hidden)]
    #[must_use]
    pub fn with_piece(mut self, piece: Piece) -> Self {
        self.piece = piece;
        self
    }

    /// About how much memory it takes.
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        // A node of the tree has room for eleven, and may be half empty.
        size_of::<Self>() + 2 * self.flipped.len().next_multiple_of(6) * size_of::<Pos>()
    }

    /// [`step`] in place. If it fails, the state stays as it was.
    pub(super) fn play(&mut self, level: &Level, by: Move) -> Result<Events, Mishap> {
        match (by, self.piece) {
            _ if self.is_won(level) => Err(Mishap::AlreadyWon),
            (Move::Roll(direction), _) => self.roll(level, direction),
            (Move::Swap, Piece::Whole(_)) => Err(Mishap::NotSplit),
            (Move::Swap, Piece::Cubes([chosen, other])) => {
                self.piece = Piece::Cubes([other, chosen]);
                Ok(Events::default())
            }
        }
    }

    fn roll(&mut self, level: &Level, direction: Direction) -> Result<Events, Mishap> {
        let before = self.piece;
        let landed = before.landing(level, direction).ok_or(Mishap::OffBoard)?;
        let stands = before.would_stand(level, landed);
        // Support is judged before any switch fires, and not again.
        landed.cells().try_for_each(|at| self.support(level, at, stands))?;

        let (pressed, mut flipped) = (before.presses(level, direction), BTreeSet::new());
        for switch in pressed.iter().filter_map(|&at| level.switch_at(at)) {
            self.fire(level, switch, &mut flipped);
        }
        let split = pressed.iter().find_map(|&at| level.split_at(at)).copied();
        self.piece = match (before, split) {
            (_, Some(split)) => Piece::Cubes(split.to),
            (Piece::Whole(_), None) => Piece::Whole(landed),
            (Piece::Cubes([_, other]), None) => match landed.corner.direction_to(other) {
                Some(_) => Piece::Whole(landed.union(other.into())),
                None => Piece::Cubes([landed.corner, other]),
            },
        };
        let joined = matches!((before, self.piece), (Piece::Cubes(_), Piece::Whole(_)));
        let rolled = Some([before.footprint(), landed]);
        Ok(Events { rolled, pressed, flipped, split, joined, won: self.is_won(level) })
    }

    fn support(&self, level: &Level, at: Pos, stands: bool) -> Result<(), Mishap> {
        let tile = self.tile(level, at);
        Err(match tile.row().holds {
            _ if tile.holds(stands) => return Ok(()),
            Holds::Flat => Mishap::Fragile(at),
            Holds::Standing => Mishap::NotStanding(at),
            _ if tile.is_bridge() => Mishap::AbsentBridge(at),
            _ if level.size().contains(at) => Mishap::Void(at),
            _ => Mishap::OffBoard,
        })
    }

    /// A switch toggles, then opens, then closes. `changed` gathers the bridges that this move has flipped.
    fn fire(&mut self, level: &Level, switch: &Switch, changed: &mut BTreeSet<Pos>) {
        let effects = [(&switch.toggle, None), (&switch.open, Some(true)), (&switch.close, Some(false))];
        for (bridges, wanted) in effects {
            for &bridge in bridges {
                if wanted != Some(self.tile(level, bridge).is_solid()) {
                    toggle(&mut self.flipped, bridge);
                    toggle(changed, bridge);
                }
            }
        }
    }
}

fn toggle(set: &mut BTreeSet<Pos>, at: Pos) {
    if !set.remove(&at) {
        set.insert(at);
    }
}
