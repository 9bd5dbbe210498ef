//! Showing a game, and the motion of one step in it.

use quarterturn_design::instructions::{PLUMBER_AIM, roll_aim};
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::level::{AboutGame, Context, Drawing, Level};
use super::problem::Reply;
use crate::draw::marks::Marker;
use crate::draw::roll::spot;
use crate::draw::scene::{AT_REST, Scene};
use crate::draw::staging;
use crate::draw::style::Palette;
use crate::draw::svg::Point;
use crate::format::counted;
use crate::grid::{Direction, Pos, sides_in};
use crate::play::water::{in_net, source};
use crate::play::{Action, Game, pins};
use crate::roll::{Faces, Piece, Sketch};
use crate::{net, plumber};

/// Milliseconds between frames: those of a common screen.
const FRAME: f64 = 1000.0 / 60.0;
/// A motion of many sprites gets fewer frames, to keep the answer small.
const MOST_SPRITES: usize = 4000;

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
    fn with_pins(self, history: &[Action], scene: &dyn Scene, palette: &Palette) -> Self {
        let (pins, marker) = (pins::after(history), Marker { layout: scene.layout(), palette });
        let marks = pins.iter().map(|&at| marker.pin(at)).collect();
        Self { pins: (!pins.is_empty()).then_some((pins, marks)), ..self }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Shown {
    board: Board,
    state: State,
}

pub(super) fn show(
    AboutGame { level, history }: AboutGame,
    &Context { palette, .. }: &Context<'_>,
) -> Reply<Shown> {
    let puzzle = level.puzzle()?;
    let game = Game::after(&puzzle, &history)?;
    let scene = staging::still(&game, palette);
    Ok(Shown {
        board: Board::of(&*scene, palette),
        state: state(&game).with_pins(&history, &*scene, palette),
    })
}

/// Plays `action` after `history`; or, `backward`, takes it back so that only `history` is left.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Stepping {
    level: Level,
    #[serde(default)]
    history: Vec<Action>,
    action: Action,
    #[serde(default)]
    backward: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Step {
    refusal: Option<String>,
    state: State,
    /// In milliseconds.
    duration: f64,
    /// Each frame lists the sprites that differ from the frame before, by number.
    frames: Vec<Vec<(usize, String)>>,
}

pub(super) fn step(request: Stepping, &Context { palette, .. }: &Context<'_>) -> Reply<Step> {
    let Stepping { level, mut history, action, backward } = request;
    let puzzle = level.puzzle()?;
    let before = Game::after(&puzzle, &history)?;
    let mut after = before.clone();
    let refusal = after.play(&action).err().map(|refusal| refusal.to_string());
    let scene = match (&refusal, &action) {
        (Some(_), Action::Turns(_)) => staging::still(&before, palette),
        _ => staging::between(&before, &action, &after, palette),
    };
    history.extend((!backward && refusal.is_none()).then_some(action));
    let state = state(if backward { &before } else { &after }).with_pins(&history, &*scene, palette);
    Ok(Step { refusal, state, duration: scene.duration(), frames: frames(&*scene, backward) })
}

fn frames(scene: &dyn Scene, backward: bool) -> Vec<Vec<(usize, String)>> {
    let moving = scene.moving();
    let count = ((scene.duration() / FRAME) as usize).min(MOST_SPRITES / moving.len().max(1)).max(1);
    let mut shown = vec![None; moving.len()];
    let frame = |number: usize| {
        let time = match backward {
            false if number == count => AT_REST,
            false => scene.duration() * number as f64 / count as f64,
            true => scene.duration() * (count - number) as f64 / count as f64,
        };
        let changed = |(&index, shown): (&usize, &mut Option<String>)| {
            let sprite = scene.sprite(index, time);
            (shown.replace(sprite.clone()).as_ref() != Some(&sprite)).then_some((index, sprite))
        };
        moving.iter().zip(&mut shown).filter_map(changed).collect()
    };
    (1..=count).map(frame).collect()
}

fn state(game: &Game<'_>) -> State {
    let state = State { won: game.is_won(), ..State::default() };
    match game {
        Game::Roll(position) => {
            let (under, goal) = (position.piece().footprint(), position.level().goal().corner);
            let (words, other) = match position.piece() {
                Piece::Cubes([chosen, other]) => {
                    (format!("Your cube is on {chosen}, the other on {other}."), Some(other))
                }
                Piece::Whole(rect) if position.state().faces().is_some() => {
                    let side = |faces: Faces| {
                        let sides = Direction::ALL.map(|way| format!("{} {way}", faces.side(way))).join(", ");
                        format!(
                            "The die is on {}, with {} on top. Its sides are {sides}.",
                            rect.corner,
                            faces.top()
                        )
                    };
                    (position.state().faces().map(side).unwrap_or_default(), None)
                }
                Piece::Whole(rect) => {
                    let pose = if position.level().cuboid().stands_on(rect.size) { "stands" } else { "lies" };
                    let last =
                        rect.cells().skip(1).last().map(|last| format!(" to {last}")).unwrap_or_default();
                    (format!("The box {pose} on {}{last}.", rect.corner), None)
                }
            };
            let gems = match position.state().gems(position.level()).count() {
                0 => String::new(),
                left => format!(" {} to collect.", counted(left, "gem")),
            };
            let words = format!("{words}{gems} The goal is at {goal}.");
            State {
                words,
                aim: roll_aim(position.level()),
                focus: under.corner,
                piece: Some(spot(under)),
                other_cube: Some(other),
                ..state
            }
        }
        Game::Plumber(board) => {
            let wet = plumber::flow(board).cells;
            let words =
                wet.last().map_or("No pipe has water.".into(), |last| format!("Water reaches {last}."));
            State { words, aim: PLUMBER_AIM.into(), focus: board.inlet().at, wet: Some(wet.len()), ..state }
        }
        Game::Net(board) => {
            let wet = in_net(board).into_iter().flatten().count();
            let tiles = board.tiles().iter().filter(|&&mask| mask != 0).count();
            let done = if board.rule().asks_one_network() { "joined" } else { "in closed networks" };
            let (words, aim) = (format!("{wet} of {tiles} tiles are {done}."), board.rule().aim().into());
            State { words, aim, focus: source(board), wet: Some(wet), tiles: Some(tiles), ..state }
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct AboutCell {
    level: Level,
    #[serde(default)]
    history: Vec<Action>,
    at: Pos,
}

/// What a screen reader says of one cell.
pub(super) fn describe(AboutCell { level, history, at }: AboutCell, _: &Context<'_>) -> Reply<String> {
    let plumber = |board: &plumber::Board| match board.fitting(at) {
        Some(pipe) => {
            let sides = Vec::from_iter(pipe.openings().map(|side| side.to_string())).join(" and ");
            format!("{}pipe {sides}", if board.is_locked(at) { "locked " } else { "" })
        }
        None => "tree".into(),
    };
    let net = |board: &net::Board| {
        let names =
            Vec::from_iter(sides_in(board.tile(at)).map(|side| board.lattice().side_name_at(at, side)));
        let held = match board.is_locked(at) {
            true => "locked ",
            false if pins::after(&history).contains(&at) => "pinned ",
            false => "",
        };
        if names.is_empty() { "hole".into() } else { format!("{held}pipe {}", names.join(" and ")) }
    };
    let roll = |sketch: &Sketch| {
        let things =
            [(&sketch.setup.start, ", start"), (&sketch.setup.goal, ", goal"), (&sketch.setup.gems, ", gem")];
        things
            .into_iter()
            .filter(|(cells, _)| cells.contains(&at))
            .fold(sketch.tile_type(at).to_string(), |words, (_, thing)| words + thing)
    };
    let words = match level.drawing()? {
        Drawing::Roll(sketch) if history.is_empty() => roll(&sketch),
        _ => match Game::after(&level.puzzle()?, &history)? {
            Game::Roll(position) => roll(&Sketch::during(&position)),
            Game::Plumber(board) => plumber(&board),
            Game::Net(board) => net(&board),
        },
    };
    Ok(format!("{at}: {words}"))
}
