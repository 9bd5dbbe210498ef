//! Showing a game, and the motion of one step in it.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::level::{AboutGame, Context, Drawing, Level};
use super::narration;
use super::phrases::say;
use super::problem::Reply;
use crate::draw::marks::Marker;
use crate::draw::roll::{spot, wires::wires};
use crate::draw::scene::{AT_REST, Cue, Scene};
use crate::draw::staging;
use crate::draw::svg::Point;
use crate::grid::Pos;
use crate::play::water::{in_net, source};
use crate::play::{Action, Game, Session, Snapshot};
use crate::roll::{Piece, Sketch};
use crate::{Puzzle, plumber};

/// Milliseconds between frames: those of a common screen.
const FRAME: f64 = 1000.0 / 60.0;
/// A motion of many sprites gets fewer frames, to keep the answer small.
const MOST_SPRITES: f64 = 4000.0;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct State {
    won: bool,
    /// What a sighted player sees.
    words: String,
    /// A cell worth keeping in view.
    focus: Pos,
    /// Where the box or the chosen cube is in the picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<Point>,
    #[serde(rename = "otherCube", skip_serializing_if = "Option::is_none")]
    other_cube: Option<Option<Pos>>,
    /// The gems that are left, and how many there were.
    #[serde(skip_serializing_if = "Option::is_none")]
    gems: Option<[usize; 2]>,
    /// The pipes that have water, and how many a net has in all.
    #[serde(skip_serializing_if = "Option::is_none")]
    wet: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<usize>,
    /// What wins.
    aim: String,
    /// The pinned tiles, and the marks that show them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pins: Option<(Vec<Pos>, String)>,
}

impl State {
    fn of(Session { game, pins, .. }: &Session<'_>, scene: &dyn Scene, context: &Context<'_>) -> Self {
        let marker = Marker { layout: scene.layout(), palette: context.palette };
        let state = Self {
            won: game.is_won(),
            words: narration::position(game, context.words),
            aim: narration::aim(game, context.words),
            pins: (!pins.is_empty()).then(|| (pins.clone(), pins.iter().map(|&at| marker.pin(at)).collect())),
            ..Self::default()
        };
        match game {
            Game::Roll(position) => {
                let (level, under) = (position.level(), position.piece().footprint());
                let other = if let Piece::Cubes([_, other]) = position.piece() { Some(other) } else { None };
                let gems = Some([position.state().gems(level).count(), level.gems().len()])
                    .filter(|gems| gems[1] > 0);
                Self { focus: under.corner, piece: Some(spot(under)), other_cube: Some(other), gems, ..state }
            }
            Game::Plumber(board) => {
                Self { focus: board.inlet().at, wet: Some(plumber::flow(board).cells.len()), ..state }
            }
            Game::Net(board) => {
                let wet = in_net(board).into_iter().flatten().count();
                let tiles = board.tiles().iter().filter(|&&mask| mask != 0).count();
                Self { focus: source(board), wet: Some(wet), tiles: Some(tiles), ..state }
            }
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Shown {
    board: Board,
    state: State,
    snapshot: Snapshot,
    wires: Vec<Trace>,
}

/// What a player gets who points at a mechanism, or at a cell that it acts on.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Trace {
    cells: Vec<Pos>,
    marks: String,
    words: String,
}

pub(super) fn show(about: AboutGame, context: &Context<'_>) -> Reply<Shown> {
    let (puzzle, palette) = (about.level.puzzle()?, context.palette);
    let session = about.session(&puzzle)?;
    let (scene, mut traces) = (staging::still(&session.game, palette), Vec::new());
    if let Puzzle::Roll(level) = &puzzle {
        let sketch = Sketch::of(level);
        traces.extend(wires(&sketch.setup).iter().filter(|wire| !wire.ends.is_empty()).map(|wire| Trace {
            cells: wire.ends.iter().map(|&(at, _)| at).chain([wire.at]).collect(),
            marks: wire.traced(palette),
            words: narration::wire(wire, &sketch, context.words),
        }));
    }
    let state = State::of(&session, &*scene, context);
    Ok(Shown { board: Board::of(&*scene, palette), state, snapshot: session.snapshot(), wires: traces })
}

/// Plays `action` after `history`; or, `backward`, takes it back so that only `history` is left.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Stepping {
    pub level: Level,
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub from: Option<Snapshot>,
    #[serde(default)]
    pub history: Vec<Action>,
    pub action: Action,
    #[serde(default)]
    pub backward: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Step {
    refusal: Option<String>,
    /// What it did, in words.
    said: String,
    state: State,
    snapshot: Snapshot,
    /// In milliseconds.
    duration: f64,
    /// Each frame lists the sprites that differ from the frame before, by number.
    frames: Vec<Vec<(usize, String)>>,
    /// Its sounds, each after so many milliseconds.
    cues: Vec<(f64, Cue)>,
}

pub(super) fn step(request: Stepping, context: &Context<'_>) -> Reply<Step> {
    let (Stepping { level, from, history, action, backward }, words) = (request, context.words);
    let puzzle = level.puzzle()?;
    let before = Session::new(&puzzle, from.as_ref(), &history)?;
    let mut played = before.clone();
    let refusal = played.play(&action).err().map(|refusal| narration::refusal(&refusal, words));
    let after = if refusal.is_some() { &before } else { &played };
    let scene = staging::between(&before.game, &action, &after.game, context.palette);
    let said = match &refusal {
        Some(clause) => say!(words, "sentence", clause = clause),
        None if backward => say!(words, "undone"),
        None => narration::result(&before, &action, after, words),
    };
    let mut cues = scene.cues();
    if cues.is_empty() {
        cues.push((0.0, if refusal.is_some() { Cue::Refuse } else { Cue::Pin }));
    }
    let (end, duration) = (if backward { &before } else { after }, scene.duration());
    let (state, frames) = (State::of(end, &*scene, context), frames(&*scene, backward));
    Ok(Step { refusal, said, state, snapshot: end.snapshot(), duration, frames, cues })
}

fn frames(scene: &dyn Scene, backward: bool) -> Vec<Vec<(usize, String)>> {
    let (duration, moving) = (scene.duration().max(1.0), scene.moving());
    let busy: f64 = moving.iter().map(|&index| scene.span(index)).map(|[start, end]| end - start).sum();
    let count = ((duration / FRAME).min(MOST_SPRITES * duration / busy.max(1.0)) as usize).max(1);
    let mut frames = vec![Vec::new(); count];
    for index in moving {
        // Moment 0 is how things were, and each frame leads from one moment to the next.
        let [start, end] = scene.span(index).map(|time| time / duration * count as f64);
        let first = (start as usize).min(count - 1);
        let (last, mut shown) = ((end.ceil() as usize).clamp(first + 1, count), None);
        for passed in 1..=last - first {
            let moment = if backward { last - passed } else { first + passed };
            let time = match moment {
                _ if moment == first => 0.0,
                _ if moment == last => AT_REST,
                _ => duration * moment as f64 / count as f64,
            };
            let sprite = scene.sprite(index, time);
            if shown.replace(sprite.clone()).as_ref() != Some(&sprite) {
                frames[if backward { count - 1 - moment } else { moment - 1 }].push((index, sprite));
            }
        }
    }
    frames
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct AboutCell {
    pub level: Level,
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub from: Option<Snapshot>,
    #[serde(default)]
    pub history: Vec<Action>,
    pub at: Pos,
}

/// What a screen reader says of one cell. A roll level may be half made.
pub(super) fn describe(
    AboutCell { level, from, history, at }: AboutCell,
    context: &Context<'_>,
) -> Reply<String> {
    Ok(match level.drawing()? {
        Drawing::Roll(sketch) if from.is_none() && history.is_empty() => {
            narration::roll_cell(&sketch, at, context.words)
        }
        _ => narration::cell(&Session::new(&level.puzzle()?, from.as_ref(), &history)?, at, context.words),
    })
}
