//! A roll position as planes of bytes. docs/python.md describes them, and trained agents rely on them.

use quarterturn::Puzzle;
use quarterturn::grid::{Direction, Pos};
use quarterturn::roll::{Level, Match, Piece, Position, Stance, Tile};

use crate::world::Frame;

/// A tile's number is its place here. Any other is a level's own, and has the next.
pub(crate) const TILES: &str = ".#G!=-ox@^%?T123456";
/// All that `Roll-v0` can show.
pub(crate) const FIRST_DEVICES: [Tile; 5] =
    [Tile::PresentBridge, Tile::AbsentBridge, Tile::SoftSwitch, Tile::HeavySwitch, Tile::Splitter];

const TILE: usize = 0;
const PIECE: usize = 1;
/// The last plane of `Roll-v0`.
const WIRES: usize = 2;
const HEIGHT: usize = 2;
const GOAL: usize = 3;
const GEMS: usize = 4;
/// The top, the north and the east face, and then the die's rules.
const DIE: usize = 5;
const FUTURE: usize = 9;

/// How many planes `Roll-v1` has for what a tile will become, and for mechanisms.
#[derive(Clone, Copy)]
pub(crate) struct Layers {
    stages: usize,
    mechanisms: usize,
}

impl Layers {
    /// Most pools get the least, so that one agent can play them all.
    pub fn for_pool(puzzles: &[Puzzle]) -> Self {
        let mut layers = Self { stages: 4, mechanisms: 8 };
        for puzzle in puzzles {
            let Puzzle::Roll(level) = puzzle else { continue };
            // Two tiles that agree for twice as many changes as either has stages agree for ever.
            let stages = level.own_tiles().0.keys().map(|&letter| 2 * level.own_tiles().future(letter).len());
            layers.stages = stages.fold(layers.stages, usize::max);
            layers.mechanisms = layers.mechanisms.max(wires(level).count());
        }
        layers
    }

    pub fn planes(self) -> usize {
        FUTURE + self.stages + self.mechanisms
    }
}

pub(crate) fn number_of(tile: Tile) -> u8 {
    TILES.find(if tile == Tile::Start { '#' } else { tile.symbol() }).unwrap_or(TILES.len()) as u8
}

/// The cells under the piece, each with its number.
pub(crate) fn marks(piece: Piece) -> Vec<(Pos, u8)> {
    match piece {
        Piece::Whole(rect) => rect.cells().map(|at| (at, 1)).collect(),
        Piece::Cubes([chosen, other]) => vec![(chosen, 2), (other, 3)],
    }
}

/// For each wired mechanism, its cells and what each is to it.
fn wires(level: &Level) -> impl Iterator<Item = Vec<(Pos, u8)>> {
    let switches = level.switches().iter().map(|switch| {
        let effects = [(&switch.toggle, 2), (&switch.open, 4), (&switch.close, 8)];
        effects
            .into_iter()
            .flat_map(|(bridges, bit)| bridges.iter().map(move |&at| (at, bit)))
            .chain([(switch.at, 1)])
            .collect()
    });
    let splits = level.splits().iter().map(|split| vec![(split.at, 1), (split.to[0], 16), (split.to[1], 32)]);
    switches
        .chain(splits)
        .chain(level.teleports().iter().map(|teleport| vec![(teleport.at, 1), (teleport.to, 16)]))
}

/// Each plane that shows a cell's tile, and its value there.
fn tile(level: &Level, symbol: char, frame: Frame) -> impl Iterator<Item = (usize, u8)> {
    let bits = |stance: Stance| u8::from(stance.includes(false)) | u8::from(stance.includes(true)) << 1;
    let first = level.own_tiles().row(symbol);
    let later = std::iter::successors(Some(first), |row| {
        row.becomes.filter(|_| row.changes()).map(|next| level.own_tiles().row(next))
    });
    let stages = later
        .map(move |row| row.holds.map_or(0, bits) | if row.changes() { bits(row.under) << 2 } else { 0 });
    let stages =
        (FUTURE..).zip(stages.chain(std::iter::repeat(0))).take(frame.1.map_or(0, |layers| layers.stages));
    [(TILE, number_of(first.tile))].into_iter().chain(stages)
}

/// The planes with no piece and no gem, and the tiles as they start.
pub(crate) fn ground(level: &Level, frame: Frame) -> Vec<u8> {
    let mut planes = vec![0; frame.len()];
    let mut add = |plane, at, bits: u8| planes[frame.index(plane, at)] |= bits;
    for at in level.size().positions() {
        tile(level, level.symbol(at), frame).for_each(|(plane, value)| add(plane, at, value));
    }
    for (number, cells) in wires(level).enumerate() {
        cells.into_iter().for_each(|(at, bit)| match frame.1 {
            Some(layers) => add(FUTURE + layers.stages + number, at, bit),
            None => add(WIRES, at, 1 << (number % 8)),
        });
    }
    if frame.1.is_some() {
        level
            .goal()
            .cells()
            .for_each(|at| add(GOAL, at, 1 + level.die().and_then(|die| die.goal_top).unwrap_or(0)));
    }
    planes
}

/// Where a position's planes differ from those, and what they are there.
pub(crate) fn changes(position: &Position<'_>, frame: Frame) -> Vec<(u32, u8)> {
    let (level, state, mut changes) = (position.level(), position.state(), Vec::new());
    let mut set = |plane, at, value| changes.push((frame.index(plane, at) as u32, value));
    marks(position.piece()).into_iter().for_each(|(at, mark)| set(PIECE, at, mark));
    for (at, _) in level.devices().filter(|&(at, _)| state.symbol(level, at) != level.symbol(at)) {
        tile(level, state.symbol(level, at), frame).for_each(|(plane, value)| set(plane, at, value));
    }
    if frame.1.is_none() {
        return changes;
    }
    let height =
        if let Piece::Whole(rect) = position.piece() { level.cuboid().height_on(rect.size) } else { 1 };
    // A box that has won differs from one that only starts on its goal.
    position.piece().cells().for_each(|at| set(HEIGHT, at, height as u8 | u8::from(position.is_won()) << 7));
    state.gems(level).for_each(|at| set(GEMS, at, 1));
    if let Some((die, faces)) = level.die().zip(state.faces()) {
        let rules = die.never_top.iter().map(|face| 1 << (face - 1)).sum::<u8>()
            | u8::from(die.matching == Match::Before) << 6;
        let values = [faces.top(), faces.side(Direction::Up), faces.side(Direction::Right), rules];
        (DIE..).zip(values).for_each(|(plane, value)| set(plane, position.piece().footprint().corner, value));
    }
    changes
}
