//! What can be asked of a new level.

use std::collections::BTreeSet;

use super::{Cuboid, OwnTiles, Tile};
use crate::Difficulty;
use crate::grid::Size;

/// What kind of level to generate.
///
/// Each field after `essential` implies it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The extent.
    pub size: Size,
    /// The box.
    pub cuboid: Cuboid,
    /// The shortest solution has at least this many moves.
    pub min_length: usize,
    /// Whether there must be exactly one shortest solution.
    pub unique: bool,
    /// Whether there are fragile tiles.
    pub fragile: bool,
    /// Whether there are switches and bridges. Unless `essential`, every win presses each.
    pub switches: bool,
    /// Whether there is a splitter. Unless `essential`, every win presses it.
    pub splits: bool,
    /// Whether nothing may be decoration: no mechanism is idle, fragile tiles force a detour, and a split lasts
    /// at least 8 moves. Such a level is designed, in rooms, lanes and bridges, which takes about a second.
    pub essential: bool,
    /// Whether there is a soft switch.
    pub soft: bool,
    /// Whether there is a heavy switch.
    pub heavy: bool,
    /// Whether a wire closes a bridge.
    pub close: bool,
    /// Whether a switch is a [trap](super::Role::Trap).
    pub traps: bool,
    /// The exact number of switches.
    pub switch_count: Option<usize>,
    /// The shortest solution has at most this many moves.
    pub max_length: Option<usize>,
    /// The exact grade.
    pub difficulty: Option<Difficulty>,
    /// Whether there is crumbling floor. This and all that follows changes the length of the best solution.
    pub crumbling: bool,
    /// Whether there is cracked floor. It matters only to a box that comes back, so it may bring a gem with it.
    pub cracked: bool,
    /// Whether there are posts.
    pub posts: bool,
    /// Whether there are gems.
    pub gems: bool,
    /// Whether there are teleporters.
    pub teleporters: bool,
    /// Whether the box is a die, on floor with numbers. `cuboid` must then be left as it is, or be 1×1×1.
    pub die: bool,
    /// Tiles of the level's own, each of which is laid.
    pub tiles: OwnTiles,
}

impl Request {
    /// A plain level for the 1×1×2 box.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            cuboid: Cuboid::default(),
            min_length: 0,
            unique: false,
            fragile: false,
            switches: false,
            splits: false,
            essential: false,
            soft: false,
            heavy: false,
            close: false,
            traps: false,
            switch_count: None,
            max_length: None,
            difficulty: None,
            crumbling: false,
            cracked: false,
            posts: false,
            gems: false,
            teleporters: false,
            die: false,
            tiles: OwnTiles::default(),
        }
    }

    pub(super) fn is_essential(&self) -> bool {
        [self.essential, self.soft, self.heavy, self.close, self.traps].contains(&true)
            || self.switch_count.is_some()
            || self.difficulty.is_some()
            || self.has_later_mechanics()
    }

    pub(super) fn has_later_mechanics(&self) -> bool {
        self.gems || self.teleporters || self.die || self.materials().next().is_some()
    }

    /// The box that rolls.
    pub(super) fn piece(&self) -> Cuboid {
        if self.die { Cuboid::DIE } else { self.cuboid }
    }

    /// The symbols to lay in the place of floor. A tile that plays as floor, and that another becomes, need not be.
    pub(crate) fn materials(&self) -> impl Iterator<Item = char> {
        let built_in =
            [(self.posts, Tile::Post), (self.crumbling, Tile::Crumbling), (self.cracked, Tile::Cracked)];
        let is_outcome = |letter| {
            self.tiles.0.iter().any(|(&other, tile)| other != letter && tile.becomes == Some(letter))
        };
        let own = self
            .tiles
            .0
            .keys()
            .copied()
            .filter(move |&letter| self.hinders(letter, true) || !is_outcome(letter));
        built_in.into_iter().filter_map(|(is_wanted, tile)| is_wanted.then_some(tile.symbol())).chain(own)
    }

    /// Whether the box can use a tile, and also come to be refused by it. With no reason to come back, a shortest
    /// route stands on a cell only once, and a plain cube visits it only once.
    fn hinders(&self, symbol: char, comes_back: bool) -> bool {
        let cuboid = self.piece();
        let stances = BTreeSet::from_iter(cuboid.faces().into_iter().map(|face| cuboid.stands_on(face)));
        let is_used_up = |stood: bool| !comes_back && (stood || cuboid == Cuboid::DIE && !self.die);
        let (mut visits, mut done) = (vec![(symbol, [false; 2])], 0);
        while let Some(&(symbol, spent)) = visits.get(done) {
            let row = self.tiles.row(symbol);
            for &stands in stances.iter().filter(|&&stands| !spent[usize::from(stands)]) {
                if !row.holds(stands) {
                    return stances.iter().any(|&stands| self.tiles.row(visits[0].0).holds(stands));
                }
                let mut visit = (row.left_by(stands), spent);
                visit.1[usize::from(stands)] = is_used_up(stands);
                visits.extend((!visits.contains(&visit)).then_some(visit));
            }
            done += 1;
        }
        false
    }

    /// Whether some tile matters only to a box that is sent somewhere, and comes back.
    pub(crate) fn needs_errand(&self) -> bool {
        self.materials().any(|symbol| !self.hinders(symbol, false))
    }

    /// Why some tile cannot matter to this box.
    pub(crate) fn idle_tile(&self) -> Option<String> {
        let row = self.tiles.row(self.materials().find(|&symbol| !self.hinders(symbol, true))?);
        let (article, piece) = (
            if row.tile == Tile::Own { "" } else { "a " },
            if self.die { "die".into() } else { format!("{} box", self.cuboid) },
        );
        Some(format!("{article}{row} cannot matter to a {piece}: it must be able to hold it, and to drop it"))
    }

    pub(super) fn fewest_switches(&self) -> usize {
        self.switch_count.unwrap_or(0).max(self.switches_named())
    }

    fn switches_named(&self) -> usize {
        (usize::from(self.soft) + usize::from(self.heavy))
            .max(usize::from(self.switches || self.close || self.traps))
    }

    /// Why no level fits, in the cases that have a short proof.
    pub(super) fn obstacle(&self) -> Option<String> {
        let (size, cuboid) = (self.size, self.piece());
        let places = |face: Size| {
            (size.width + 1).saturating_sub(face.width) * (size.height + 1).saturating_sub(face.height)
        };
        let can_tip = |face: Size| {
            let tall = cuboid.height_on(face);
            places(Size::new(face.width + tall, face.height))
                + places(Size::new(face.width, face.height + tall))
                > 0
        };
        // A shortest solution repeats no position.
        let positions: usize = cuboid.faces().into_iter().map(places).sum();
        let stands = cuboid.faces().into_iter().any(|face| cuboid.stands_on(face));
        let (most, switches) = (self.max_length.unwrap_or(usize::MAX), self.fewest_switches());
        if let Err(error) = self.tiles.check() {
            Some(error.to_string())
        } else if self.die && ![Cuboid::default(), Cuboid::DIE].contains(&self.cuboid) {
            Some(format!("a die is a 1x1x1 box, not a {} one", self.cuboid))
        } else if let Some(why) = self.idle_tile() {
            Some(why)
        } else if self.teleporters && cuboid.sides()[1] > 1 {
            Some(format!("a {cuboid} box never covers one cell alone, so a teleporter cannot take it"))
        } else if most < self.min_length.max(1) {
            Some(format!("no solution has at least {} moves and at most {most}", self.min_length.max(1)))
        } else if self.splits && most <= 8 {
            Some(format!("a split lasts at least 8 moves, so a solution with one has more than {most}"))
        } else if let Some(count) = self.switch_count.filter(|&count| count < switches) {
            Some(format!("the switches that were named are more than {count}"))
        } else if switches > 0 && switches.saturating_add(3) > size.cells() {
            Some(format!("a {size} board has no room for {switches} switches, a bridge, a start and a goal"))
        } else if (self.heavy || self.fragile && (self.is_essential() || self.max_length.is_some()))
            && !stands
        {
            Some(format!("a {cuboid} box never stands, so fragile tiles and heavy switches cannot matter"))
        } else if self.splits && !cuboid.is_classic() {
            Some(format!("a splitter cannot split a {cuboid} box, only the 1x1x2 one"))
        } else if !cuboid
            .faces()
            .into_iter()
            .any(|face| can_tip(face) || places(face) > 1 && cuboid.height_on(face) == 1)
        {
            Some(format!("a {cuboid} box has no room to roll on a {size} board"))
        } else if switches == 0 && !self.splits && !self.has_later_mechanics() && self.min_length >= positions
        {
            Some(format!(
                "no {size} level needs {} moves: the box has only {positions} positions there",
                self.min_length
            ))
        } else {
            None
        }
    }
}
