//! Showing a game, and the motion of one step in it.

use serde_json::{Value, json};

use super::draft::Draft;
use super::{Answer, Problem, board};
use crate::draw::game::{Action, Game};
use crate::draw::pipes::source;
use crate::draw::roll::{footprint, spot};
use crate::draw::scene::{self, AT_REST, Scene};
use crate::draw::style::Palette;
use crate::grid::Pos;
use crate::roll::Piece;
use crate::{Puzzle, net, plumber};

/// Milliseconds between frames: those of a common screen.
const FRAME: f64 = 1000.0 / 60.0;
/// A motion of many sprites gets fewer frames, to keep the answer small.
const MOST_SPRITES: usize = 4000;

pub(super) fn replay<'a>(puzzle: &'a Puzzle, history: &[Action]) -> Result<Game<'a>, Problem> {
    let mut game = Game::start(puzzle);
    history.iter().try_for_each(|action| game.play(action))?;
    Ok(game)
}

pub(super) fn show(puzzle: &Puzzle, history: &[Action], palette: &'static Palette) -> Answer {
    let game = replay(puzzle, history)?;
    Ok(json!({ "board": board(&*scene::still(&game, palette)), "state": state(&game) }))
}

/// Plays `action` after `history`; or, `backward`, takes it back so that only `history` is left.
pub(super) fn step(
    puzzle: &Puzzle,
    history: &[Action],
    action: &Action,
    backward: bool,
    palette: &'static Palette,
) -> Answer {
    let before = replay(puzzle, history)?;
    let mut after = before.clone();
    let refusal = after.play(action).err().map(|refusal| refusal.to_string());
    let scene = match (&refusal, action) {
        (Some(_), Action::Turns(_)) => scene::still(&before, palette),
        _ => scene::between(&before, action, &after, palette),
    };
    let state = state(if backward { &before } else { &after });
    Ok(
        json!({ "refusal": refusal, "state": state, "duration": scene.duration(), "frames": frames(&*scene, backward) }),
    )
}

/// Each frame lists the sprites that differ from the frame before, by number.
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

/// `focus` is a cell worth keeping in view, and `words` says what a sighted player sees.
fn state(game: &Game<'_>) -> Value {
    let is_won = game.is_won();
    match game {
        Game::Roll(position) => {
            let (under, goal) = (footprint(position.piece()), position.level().goal().corner);
            let (words, other) = match position.piece() {
                Piece::Cubes([chosen, other]) => {
                    (format!("Your cube is on {chosen}, the other on {other}."), Some(other))
                }
                Piece::Whole(rect) => {
                    let pose = if position.level().cuboid().stands_on(rect.size) { "stands" } else { "lies" };
                    let last =
                        rect.cells().skip(1).last().map(|last| format!(" to {last}")).unwrap_or_default();
                    (format!("The box {pose} on {}{last}.", rect.corner), None)
                }
            };
            let words = format!("{words} The goal is at {goal}.");
            json!({ "won": is_won, "words": words, "focus": under.corner, "piece": spot(under), "otherCube": other })
        }
        Game::Plumber(board) => {
            let wet = plumber::flow(board).cells;
            let words =
                wet.last().map_or("No pipe has water.".into(), |last| format!("Water reaches {last}."));
            json!({ "won": is_won, "words": words, "focus": board.inlet().at, "wet": wet.len() })
        }
        Game::Net(board) => {
            let wet = net::connected_to(board, source(board)).into_iter().filter(|&is_wet| is_wet).count();
            let tiles = board.tiles().iter().filter(|&&mask| mask != 0).count();
            let words = format!("{wet} of {tiles} tiles are joined.");
            json!({ "won": is_won, "words": words, "focus": source(board), "wet": wet, "tiles": tiles })
        }
    }
}

/// What a screen reader says of one cell.
pub(super) fn describe(level: &Value, history: &[Action], at: Pos) -> Answer {
    let plumber = |board: &plumber::Board| match board.pipe(at).map(plumber::Pipe::openings) {
        Some([a, b]) => format!("{}pipe {a} and {b}", if board.is_locked(at) { "locked " } else { "" }),
        None => "tree".into(),
    };
    let net = |board: &net::Board| {
        let sides = (0..6).filter(|side| board.tile(at) >> side & 1 == 1);
        let names: Vec<_> = sides.map(|side| board.lattice().side_name(side)).collect();
        if names.is_empty() { "hole".into() } else { format!("pipe {}", names.join(" and ")) }
    };
    let words = match Draft::read(level)? {
        Draft::Roll(sketch) => sketch.tile(at).to_string(),
        _ => match replay(&super::draft::puzzle(level)?, history)? {
            Game::Roll(position) => position.tile(at).to_string(),
            Game::Plumber(board) => plumber(&board),
            Game::Net(board) => net(&board),
        },
    };
    Ok(format!("{at}: {words}").into())
}
