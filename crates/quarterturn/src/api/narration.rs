//! A game in words, for a player who hears it: where things are, and what a move did.

use super::phrases::{Phrasebook, say};
use crate::draw::roll::wires::{Effect, Wire};
use crate::grid::{Direction, Pos, sides_in};
use crate::net::Rule;
use crate::play::water::in_net;
use crate::play::{Action, Game, Refusal, Session};
use crate::plumber;
use crate::roll::{self, Events, Mishap, Move, Piece, Position, Sketch, Tile, TileType};

/// A longer list of cells is of no use by ear.
const MOST_NAMED: usize = 4;

pub(super) fn aim(game: &Game<'_>, words: &Phrasebook) -> String {
    match game {
        Game::Roll(position) => {
            let level = position.level();
            let aim = match level.die().map(|die| die.goal_top) {
                None => say!(words, "aim-roll"),
                Some(None) => say!(words, "aim-die"),
                Some(Some(face)) => say!(words, "aim-face", face = face),
            };
            if level.gems().is_empty() { aim } else { say!(words, "aim-gems", aim = aim) }
        }
        Game::Plumber(_) => say!(words, "aim-plumber"),
        Game::Net(board) => match board.rule() {
            Rule::Connected => say!(words, "aim-connected"),
            Rule::Closed => say!(words, "aim-closed"),
            _ => say!(words, "aim-tree"),
        },
    }
}

/// What a sighted player sees.
pub(super) fn position(game: &Game<'_>, words: &Phrasebook) -> String {
    match game {
        Game::Roll(position) => roll_position(position, words).join(" "),
        Game::Plumber(board) => match plumber::flow(board).cells.last() {
            Some(last) => say!(words, "water-reaches", at = last),
            None => say!(words, "no-water"),
        },
        Game::Net(board) => {
            let wet = in_net(board).into_iter().flatten().count();
            let tiles = board.tiles().iter().filter(|&&mask| mask != 0).count();
            say!(
                words,
                if board.rule().asks_one_network() { "joined" } else { "enclosed" },
                wet = wet,
                tiles = tiles
            )
        }
    }
}

fn roll_position(position: &Position<'_>, words: &Phrasebook) -> Vec<String> {
    let (level, state) = (position.level(), position.state());
    let mut sentences = vec![match (position.piece(), state.faces()) {
        (Piece::Cubes([chosen, other]), _) => say!(words, "cubes-are", at = chosen, other = other),
        (Piece::Whole(rect), Some(faces)) => {
            let sides = Direction::ALL
                .map(|way| say!(words, "die-side", face = faces.side(way), way = words.way(way)));
            say!(words, "die-is", at = rect.corner, face = faces.top(), sides = words.list("and", sides))
        }
        (Piece::Whole(rect), _) => {
            let at = match rect.cells().skip(1).last() {
                Some(last) => say!(words, "range", first = rect.corner, last = last),
                None => rect.corner.to_string(),
            };
            say!(words, if level.cuboid().stands_on(rect.size) { "box-stands" } else { "box-lies" }, at = at)
        }
    }];
    let gems = Vec::from_iter(state.gems(level));
    sentences.extend(
        (!gems.is_empty()).then(|| say!(words, "gems-are", count = gems.len(), at = cells(&gems, words))),
    );
    sentences.push(say!(words, "goal-is", at = level.goal().corner));
    let open = Direction::ALL.into_iter().filter(|&way| roll::step(level, state, Move::Roll(way)).is_ok());
    let open = words.list("or", open.map(|way| words.way(way)));
    sentences.extend((!open.is_empty()).then(|| say!(words, "may-roll", ways = open)));
    sentences
}

/// What an action that was played did.
pub(super) fn result(
    before: &Session<'_>,
    action: &Action,
    after: &Session<'_>,
    words: &Phrasebook,
) -> String {
    let mut sentences = match (&before.game, action, &after.game) {
        (Game::Roll(before), &Action::Move(letter), Game::Roll(after)) => {
            let step =
                Move::from_letter(letter).and_then(|by| roll::step(before.level(), before.state(), by).ok());
            step.map(|(_, events)| happenings(&events, after, words)).unwrap_or_default()
        }
        (_, &Action::Pin { pin: at }, _) => vec![say!(words, "sentence", clause = cell(after, at, words))],
        _ => Vec::from_iter(
            action.turns().first().map(|turn| say!(words, "sentence", clause = cell(after, turn.at, words))),
        ),
    };
    sentences.extend(after.game.is_won().then(|| say!(words, "solved")));
    sentences.join(" ")
}

fn happenings(events: &Events, after: &Position<'_>, words: &Phrasebook) -> Vec<String> {
    let among = |cells: &[Pos], fits: &dyn Fn(Tile) -> bool| {
        Vec::from_iter(cells.iter().copied().filter(|&at| fits(after.tile(at))))
    };
    let flipped = Vec::from_iter(events.flipped.iter().copied());
    let places = [
        ("crumbled", among(&events.changed, &|tile| tile == Tile::Void)),
        ("pressed", among(&events.pressed, &Tile::is_switch)),
        ("raised", among(&flipped, &|tile| tile == Tile::PresentBridge)),
        ("lowered", among(&flipped, &|tile| tile == Tile::AbsentBridge)),
        ("collected", events.collected.clone()),
    ];
    let places = places.into_iter().filter(|(_, places)| !places.is_empty());
    let mut sentences = Vec::from_iter(
        places.map(|(id, places)| say!(words, id, count = places.len(), at = cells(&places, words))),
    );
    for at in among(&events.changed, &|tile| tile != Tile::Void) {
        sentences.push(say!(
            words,
            "became",
            at = at,
            tile = tile(after.state().tile_type(after.level(), at), words)
        ));
    }
    let is_unsealed = !events.collected.is_empty() && after.state().gems(after.level()).next().is_none();
    let others = [
        (events.teleported.is_some(), "teleported"),
        (events.split.is_some(), "split"),
        (events.joined, "rejoined"),
        (is_unsealed, "unsealed"),
    ];
    sentences.extend(others.into_iter().filter(|&(happens, _)| happens).map(|(_, id)| say!(words, id)));
    sentences
}

/// As a clause.
pub(super) fn refusal(refusal: &Refusal, words: &Phrasebook) -> String {
    match *refusal {
        Refusal::Locked(at) => say!(words, "is-locked", at = at),
        Refusal::NoPipe(at) => say!(words, "no-pipe", at = at),
        Refusal::Mishap(Mishap::OffBoard | Mishap::Void(_) | Mishap::Crumbled(_)) => say!(words, "falls-off"),
        Refusal::Mishap(Mishap::AbsentBridge(_)) => say!(words, "falls-gap"),
        Refusal::Mishap(Mishap::Fragile(_)) => say!(words, "falls-fragile"),
        Refusal::Mishap(Mishap::NotFlat(_)) => say!(words, "falls-standing"),
        Refusal::Mishap(Mishap::NotStanding(_)) => say!(words, "falls-flat"),
        Refusal::Mishap(Mishap::NotSplit) => say!(words, "not-split"),
        Refusal::Mishap(Mishap::ForbiddenFace(face)) => say!(words, "forbidden-face", face = face),
        Refusal::Mishap(Mishap::WrongFace { number, shown, .. }) => {
            say!(words, "wrong-face", number = number, face = shown)
        }
        _ => refusal.to_string(),
    }
}

pub(super) fn wire(wire: &Wire, sketch: &Sketch, words: &Phrasebook) -> String {
    use Effect::*;
    let effects = [
        ("toggles", &[Toggle][..]),
        ("opens", &[Open]),
        ("closes", &[Close]),
        ("sends", &[FirstCube, SecondCube, Arrival]),
    ];
    let effects = effects.into_iter().filter_map(|(id, effects)| {
        let ends = Vec::from_iter(
            wire.ends.iter().filter(|(_, effect)| effects.contains(effect)).map(|&(at, _)| at),
        );
        (!ends.is_empty()).then(|| say!(words, id, at = cells(&ends, words)))
    });
    say!(
        words,
        "wire",
        tile = tile(sketch.tile_type(wire.at), words),
        at = wire.at,
        effects = words.list("and", effects)
    )
}

pub(super) fn cell(Session { game, pins, .. }: &Session<'_>, at: Pos, words: &Phrasebook) -> String {
    let (ways, is_locked, empty) = match game {
        Game::Roll(position) => return roll_cell(&Sketch::during(position), at, words),
        Game::Plumber(board) => {
            let ways = board.fitting(at).into_iter().flat_map(plumber::Fitting::openings);
            (Vec::from_iter(ways.map(|way| words.way(way))), board.is_locked(at), "tree")
        }
        Game::Net(board) => {
            let ways = sides_in(board.tile(at)).map(|side| words.way(board.lattice().side_name_at(at, side)));
            (ways.collect(), board.is_locked(at), "hole")
        }
    };
    let id = match () {
        () if ways.is_empty() => empty,
        () if is_locked => "locked-pipe",
        () if pins.contains(&at) => "pinned-pipe",
        () => "pipe",
    };
    say!(words, "cell", at = at, thing = say!(words, id, ways = words.list("and", ways)))
}

pub(super) fn roll_cell(sketch: &Sketch, at: Pos, words: &Phrasebook) -> String {
    let things =
        [(&sketch.setup.start, "tile-start"), (&sketch.setup.goal, "tile-goal"), (&sketch.setup.gems, "gem")];
    let things = things.into_iter().filter(|(cells, _)| cells.contains(&at)).map(|(_, id)| say!(words, id));
    say!(
        words,
        "cell",
        at = at,
        thing = words.list("comma", [tile(sketch.tile_type(at), words)].into_iter().chain(things))
    )
}

fn tile(row: TileType<'_>, words: &Phrasebook) -> String {
    match (row.tile, row.number) {
        (Tile::Own, _) if row.name.is_empty() => say!(words, "tile-own", letter = row.symbol),
        (_, Some(number)) => say!(words, "tile-number", number = number),
        // A tile that is new in the table has its English name until it is given messages.
        _ => words
            .get(&format!("tile-{}", row.class))
            .filter(|_| row.tile != Tile::Own)
            .unwrap_or(row.name)
            .into(),
    }
}

fn cells(cells: &[Pos], words: &Phrasebook) -> String {
    let others = cells.len().checked_sub(MOST_NAMED + 1).map(|more| say!(words, "others", count = more + 1));
    words.list("and", cells.iter().take(MOST_NAMED).map(Pos::to_string).chain(others))
}
