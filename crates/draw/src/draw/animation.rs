//! A solution as frames, each a patch over the one before.

use std::time::Duration;

use super::scene::{AT_REST, Scene};
use super::sheet::{DrawError, Sheet, checked_actions, has_room_for_detail};
use super::style::{Manner, Palette, Style};
use super::svg::{Bounds, CELL, document};
use super::{pencil, staging};
use crate::play::{Action, Game};
use crate::{Puzzle, Solution};

const MOST_PIXELS: f64 = 1280.0;
const MOST_FRAMES: f64 = 2000.0;
/// The area of all patches together, in cells. It bounds the time that drawing them takes.
const MOST_AREA: f64 = 200_000.0;
/// Milliseconds. Watching wants a slower pace than playing does.
const FRAME: u64 = 40;
const SLOWING: f64 = 1.3;
const FLIP: u64 = 480;
const FIRST_PAUSE: u64 = 900;
const LAST_PAUSE: u64 = 2200;

/// A part of the picture to draw over the frames before it. The first frame is the whole picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// An opaque SVG file of the patch's size.
    pub svg: String,
    /// Pixels from the left edge of the picture.
    pub left: u32,
    /// Pixels from the top edge of the picture.
    pub top: u32,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// How long it shows.
    pub duration: Duration,
}

/// The frames of a solution, drawn as they are asked for. See [`animation`].
pub struct Animation<'a>(Box<dyn Iterator<Item = Frame> + Send + Sync + 'a>);

impl Iterator for Animation<'_> {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        self.0.next()
    }
}

/// Smooth motion, in colour.
struct Film<'a> {
    game: Game<'a>,
    actions: std::vec::IntoIter<Action>,
    palette: &'static Palette,
    sheet: Sheet,
    /// The part of its frames that each action keeps.
    thinning: f64,
    scene: Box<dyn Scene>,
    patch: Bounds,
    /// How many frames of the scene are drawn, and how many it has.
    drawn: usize,
    frames: usize,
    pause: u64,
}

/// Animates a solution: the box tips, or the pipes turn and fill.
///
/// No side is longer than 1280 pixels. A long solution gets fewer frames a move, and is refused if even one is
/// too many.
///
/// ```
/// # use quarterturn_draw as quarterturn;
/// use quarterturn::{Puzzle, draw};
///
/// let puzzle: Puzzle = "3x1:2a8".parse()?;
/// let solution = puzzle.solve(&Default::default()).solved().unwrap();
/// let frames: Vec<_> = draw::animation(&puzzle, &solution, &draw::Style::default())?.collect();
/// assert!(frames[1..].iter().all(|frame| frame.left + frame.width <= frames[0].width));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn animation<'a>(
    puzzle: &'a Puzzle,
    solution: &Solution,
    style: &Style,
) -> Result<Animation<'a>, DrawError> {
    if !has_room_for_detail(puzzle.size()) {
        return Err(DrawError::TooLarge(puzzle.size()));
    }
    let (game, palette) = (Game::start(puzzle), Palette::of(style.theme));
    let actions = checked_actions(&game, solution, (20_000 / puzzle.size().cells()).clamp(8, 48))?;
    if style.manner == Manner::Pencil {
        return flip_book(game, actions, puzzle.size().cells(), style);
    }
    let thinning = thinning(game.clone(), &actions, palette).ok_or(DrawError::TooLong(actions.len()))?;
    let scene = staging::still(&game, palette);
    let (patch, actions) = (scene.bounds(), actions.into_iter());
    let sheet = Sheet::around(patch, style, MOST_PIXELS);
    Ok(Animation(Box::new(Film {
        game,
        actions,
        palette,
        sheet,
        thinning,
        scene,
        patch,
        drawn: 0,
        frames: 1,
        pause: FIRST_PAUSE,
    })))
}

/// In pencil, each action is one whole frame.
fn flip_book<'a>(
    mut game: Game<'a>,
    actions: Vec<Action>,
    cells: usize,
    style: &Style,
) -> Result<Animation<'a>, DrawError> {
    if actions.len() as f64 > MOST_FRAMES.min(MOST_AREA / cells as f64) {
        return Err(DrawError::TooLong(actions.len()));
    }
    let language = style.language.clone();
    let sheet = Sheet::around(pencil::moment(&game, &language).0, style, MOST_PIXELS);
    let ([width, height], paper) = (sheet.pixels, style.palette().paper);
    let frames = (0..=actions.len()).map_while(move |done| {
        done.checked_sub(1).map_or(Ok(()), |last| game.play(&actions[last])).ok()?;
        let millis = match done {
            _ if done == actions.len() => LAST_PAUSE,
            0 => FIRST_PAUSE,
            _ => FLIP,
        };
        let svg = document(
            sheet.view([0, 0], sheet.pixels),
            sheet.pixels,
            paper,
            None,
            &pencil::moment(&game, &language).1,
        );
        Some(Frame { svg, left: 0, top: 0, width, height, duration: Duration::from_millis(millis) })
    });
    Ok(Animation(Box::new(frames)))
}

/// The part of its frames that each action can keep within the limits, unless one each is already too many.
fn thinning(mut game: Game<'_>, actions: &[Action], palette: &Palette) -> Option<f64> {
    if actions.len() as f64 > MOST_FRAMES {
        return None;
    }
    let (mut frames, mut area, mut least_area) = (0.0, 0.0, 0.0);
    for action in actions {
        let scene = advance(&mut game, action, palette);
        let (count, extent) = (smooth_frames(&*scene), patch_of(&*scene).extent() * (1.0 / CELL));
        frames += count;
        area += count * extent.0 * extent.1;
        least_area += extent.0 * extent.1;
    }
    (least_area <= MOST_AREA).then(|| (MOST_FRAMES / frames).min(MOST_AREA / area).min(1.0))
}

fn advance(game: &mut Game<'_>, action: &Action, palette: &Palette) -> Box<dyn Scene> {
    let before = game.clone();
    match game.play(action) {
        Ok(()) => staging::between(&before, action, game, palette),
        Err(_) => staging::still(game, palette),
    }
}

fn smooth_frames(scene: &dyn Scene) -> f64 {
    (scene.duration() * SLOWING / FRAME as f64).round()
}

fn patch_of(scene: &dyn Scene) -> Bounds {
    scene.moving().into_iter().map(|index| scene.reach(index)).reduce(Bounds::union).unwrap_or_default()
}

impl Iterator for Film<'_> {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.drawn == self.frames {
            self.scene = advance(&mut self.game, &self.actions.next()?, self.palette);
            self.frames = ((smooth_frames(&*self.scene) * self.thinning) as usize).max(1);
            (self.patch, self.drawn, self.pause) = (patch_of(&*self.scene), 0, 2 * FRAME);
        }
        self.drawn += 1;
        let (time, millis) = match self.frames - self.drawn {
            0 if self.actions.len() == 0 => (AT_REST, LAST_PAUSE),
            0 => (AT_REST, self.pause),
            _ => (self.scene.duration() * self.drawn as f64 / self.frames as f64, FRAME),
        };
        let ([left, top], [width, height]) = self.sheet.patch(self.patch);
        let view = self.sheet.view([left, top], [width, height]);
        let seen = (0..self.scene.sprite_count()).filter(|&index| self.scene.reach(index).meets(view));
        let content: String = seen.map(|index| self.scene.sprite(index, time)).collect();
        let svg = document(view, [width, height], self.palette.paper, None, &content);
        Some(Frame { svg, left, top, width, height, duration: Duration::from_millis(millis) })
    }
}
