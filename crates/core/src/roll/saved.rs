//! A state as plain data, so that a host which remembers nothing can be handed a game in the middle.

use serde::{Deserialize, Serialize};

use super::{Faces, Level, Piece, State, Tile};
use crate::grid::{Direction, Pos, Rect};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    /// Two opposite corners of the box, or the two cubes.
    cells: [Pos; 2],
    is_split: bool,
    /// A die's top, and the face that looks up the page.
    faces: Option<[u8; 2]>,
    changed: Vec<(Pos, char)>,
    collected: Vec<Pos>,
    is_won: bool,
}

impl Saved {
    pub fn of(state: &State) -> Self {
        let cells = match state.piece {
            Piece::Whole(rect) => [rect.corner, rect.cells().last().unwrap_or(rect.corner)],
            Piece::Cubes(cubes) => cubes,
        };
        Self {
            cells,
            is_split: matches!(state.piece, Piece::Cubes(_)),
            faces: state.faces.map(shown),
            changed: state.changed.iter().map(|(&at, &symbol)| (at, symbol)).collect(),
            collected: state.collected.iter().copied().collect(),
            is_won: state.is_won,
        }
    }

    /// `None` unless the level could be in such a state, as far as the searches rely on that.
    pub(super) fn state(&self, level: &Level) -> Option<State> {
        let ([a, b], mut state) = (self.cells, State::start(level));
        let require = |holds: bool| holds.then_some(());
        require(self.cells.iter().all(|&at| level.size().contains(at)))?;
        for &(at, symbol) in &self.changed {
            let is_bridge = level.tile(at).is_bridge() && Tile::of(symbol).is_bridge();
            let may_be = level.own_tiles().future(level.symbol(at)).iter().any(|row| row.symbol == symbol);
            require((is_bridge || may_be) && symbol != level.symbol(at))?;
            state.changed.insert(at, symbol);
        }
        for &at in &self.collected {
            require(level.gems().contains(&at) && state.collected.insert(at))?;
        }
        if let Some(start) = state.faces {
            // Four rolls bring a die into any of its 24 ways.
            let rolled = |ways: usize| {
                (0..4).fold(start, |faces, roll| {
                    Direction::ALL.get(ways / 5_usize.pow(roll) % 5).map_or(faces, |&way| faces.rolled(way))
                })
            };
            state.faces = Some((0..625).map(rolled).find(|&faces| Some(shown(faces)) == self.faces)?);
        }
        let rect = Rect::from(a).union(b.into());
        let piece = if self.is_split { Piece::Cubes([a, b]) } else { Piece::Whole(rect) };
        let fits = match self.is_split {
            true => !level.splits().is_empty() && rect.size.cells() > 2,
            false => level.cuboid().faces().contains(&rect.size),
        };
        let stands = piece.would_stand(level, rect);
        let holds = |at| level.tile(at).is_bridge() || state.tile_type(level, at).holds(stands);
        require(fits && (piece == state.piece || piece.cells().all(holds)))?;
        (state.piece, state.is_won) = (piece, self.is_won);
        require(!self.is_won || state.is_on_goal(level) && state.gems(level).next().is_none()).map(|()| state)
    }
}

fn shown(faces: Faces) -> [u8; 2] {
    [faces.top(), faces.side(Direction::Up)]
}
