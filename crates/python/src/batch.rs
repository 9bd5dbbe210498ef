//! Many copies of an environment, all stepped in one call.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use qturn::AllCores;
use quarterturn::api::{Call, Problem};
use quarterturn::draw::Style;
use quarterturn::grid::Size;
use quarterturn::{Budget, Kind, Puzzle, Workers};
use serde::{Deserialize, Serialize};

use crate::observation::Layers;
use crate::pipes::Works;
use crate::roll::Table;
use crate::running::{aside, bad_input};
use crate::world::{Frame, World};

const MOST_BYTES: usize = 1 << 31;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Episode<Moment> {
    level: usize,
    moment: Moment,
    steps: u64,
    is_over: bool,
    /// Its levels follow from these two alone, so a copy plays as a lone environment with its seed does.
    seed: u64,
    episodes: u64,
}

struct Copies<W: World> {
    worlds: Arc<[W]>,
    copies: Vec<Episode<W::Moment>>,
}

/// A row for each copy.
struct Sight {
    planes: Vec<u8>,
    masks: Vec<i8>,
    moves_left: Vec<i32>,
    best_actions: Vec<i32>,
    levels: Vec<i32>,
}

/// [`Copies`] of any kind.
trait Playing: Send + Sync {
    fn begin(&mut self, copy: usize, seed: Option<u64>, level: Option<usize>);
    /// A copy whose episode is over begins the next, whatever its action.
    fn act(&mut self, actions: &[i64]);
    fn is_over(&self, copy: usize) -> bool;
    /// The most moves that a level needs.
    fn longest(&self) -> i32;
    /// The same episodes, which share the levels.
    fn fork(&self) -> Box<dyn Playing>;
    fn save(&self) -> Result<String, Problem>;
    fn restore(&mut self, saved: &str) -> Result<(), Problem>;
    /// Also says which copies have run out of steps.
    fn look(&mut self, frame: Frame, most_steps: u64) -> (Sight, Vec<bool>);
    fn text(&self, copy: usize) -> String;
    fn svg(&self, copy: usize, style: &Style) -> Result<String, Problem>;
}

impl<W: World> Copies<W> {
    fn new(boards: Vec<W::Board>, count: usize, frame: Frame, budget: &Budget) -> Result<Self, Problem>
    where
        W::Board: Clone + Send,
    {
        let (mut worlds, build) = (Vec::new(), |(_, board): &(usize, W::Board), budget: &Budget| {
            W::new(board.clone(), frame, budget)
        });
        AllCores::default().for_each(
            boards.into_iter().enumerate(),
            budget,
            build,
            |(index, _), world| {
                world
                    .map(|world| worlds.push(world))
                    .map_err(|problem| format!("level {}: {}", index + 1, problem.error))
            },
        )?;
        let mut copies = Self { worlds: worlds.into(), copies: vec![Episode::default(); count] };
        (0..count).for_each(|copy| copies.begin(copy, None, None));
        Ok(copies)
    }
}

impl<W: World> Playing for Copies<W> {
    fn begin(&mut self, copy: usize, seed: Option<u64>, level: Option<usize>) {
        let copy = &mut self.copies[copy];
        (copy.seed, copy.episodes) = seed.map_or((copy.seed, copy.episodes + 1), |seed| (seed, 0));
        let draw = BuildHasherDefault::<DefaultHasher>::default().hash_one((copy.seed, copy.episodes));
        (copy.level, copy.steps, copy.is_over) =
            (level.unwrap_or((draw % self.worlds.len() as u64) as usize), 0, false);
        self.worlds[copy.level].begin(&mut copy.moment);
    }

    fn act(&mut self, actions: &[i64]) {
        for (number, &action) in actions.iter().enumerate() {
            let copy = &mut self.copies[number];
            if copy.is_over {
                self.begin(number, None, None);
            } else {
                copy.steps += 1;
                self.worlds[copy.level].act(&mut copy.moment, action as usize);
            }
        }
    }

    fn is_over(&self, copy: usize) -> bool {
        self.copies[copy].is_over
    }

    fn longest(&self) -> i32 {
        let moves = |world: &W| {
            let mut moment = W::Moment::default();
            world.begin(&mut moment);
            world.observe(&moment, &mut Vec::new(), &mut Vec::new()).moves_left
        };
        self.worlds.iter().map(moves).max().unwrap_or(0)
    }

    fn fork(&self) -> Box<dyn Playing> {
        Box::new(Self { worlds: Arc::clone(&self.worlds), copies: self.copies.clone() })
    }

    fn save(&self) -> Result<String, Problem> {
        Ok(serde_json::to_string(&self.copies)?)
    }

    fn restore(&mut self, saved: &str) -> Result<(), Problem> {
        self.copies = serde_json::from_str(saved)?;
        Ok(())
    }

    fn look(&mut self, frame: Frame, most_steps: u64) -> (Sight, Vec<bool>) {
        let (count, actions) = (self.copies.len(), W::actions(frame));
        let (mut planes, mut masks) =
            (Vec::with_capacity(count * frame.len()), Vec::with_capacity(count * actions));
        let [mut moves_left, mut best_actions, mut levels] = [0; 3].map(|_| Vec::with_capacity(count));
        let truncated = self.copies.iter_mut().map(|copy| {
            let advice = self.worlds[copy.level].observe(&copy.moment, &mut planes, &mut masks);
            moves_left.push(advice.moves_left);
            best_actions.push(advice.best_action);
            levels.push(copy.level as i32);
            copy.is_over = (advice.moves_left <= 0) | (copy.steps >= most_steps);
            copy.steps >= most_steps
        });
        let truncated = truncated.collect();
        (Sight { planes, masks, moves_left, best_actions, levels }, truncated)
    }

    fn text(&self, copy: usize) -> String {
        self.worlds[self.copies[copy].level].text(&self.copies[copy].moment)
    }

    fn svg(&self, copy: usize, style: &Style) -> Result<String, Problem> {
        Ok(self.worlds[self.copies[copy].level].picture(&self.copies[copy].moment, style)?.svg)
    }
}

/// Copies of an environment. Each method that changes them gives arrays with a row for each: the observations, the
/// action masks, the moves left, the best actions, the levels, and whether they are truncated.
#[pyclass(module = "quarterturn._native")]
pub(crate) struct Batch {
    playing: Box<dyn Playing>,
    /// What it was made from, for pickling.
    request: Arc<str>,
    frame: Frame,
    count: usize,
    levels: usize,
    /// After so many steps an episode is truncated.
    #[pyo3(get, set)]
    most_steps: u64,
    /// The number of actions.
    #[pyo3(get)]
    actions: usize,
}

type Arrays<'py> = [Bound<'py, PyAny>; 6];

#[derive(Deserialize)]
struct Wanted {
    kind: Kind,
    /// Of the observation.
    #[serde(default)]
    version: u8,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python<'_>, request: &str, count: usize) -> PyResult<Self> {
        aside(py, |budget| {
            let (entries, Wanted { kind, version }, budget) =
                Call::parse(request)?.prepare(budget, &AllCores::default())?;
            let puzzles = Vec::from_iter(entries.into_iter().map(|entry| entry.puzzle));
            if let Some(index) = puzzles.iter().position(|puzzle| puzzle.kind() != kind) {
                return Err(format!("level {} is no {kind} puzzle", index + 1).into());
            }
            let larger = |a: Size, b: Size| Size::new(a.width.max(b.width), a.height.max(b.height));
            let frame = Frame(
                puzzles
                    .iter()
                    .map(Puzzle::size)
                    .reduce(larger)
                    .ok_or("an environment needs at least one level")?,
                (kind == Kind::Roll && version > 0).then(|| Layers::for_pool(&puzzles)),
            );
            let levels = puzzles.len();
            if count == 0 || frame.len().saturating_mul(count.max(levels)) > MOST_BYTES {
                return Err(format!(
                    "expected at least one copy, and observations within the limit of {MOST_BYTES} bytes"
                )
                .into());
            }
            let (playing, actions): (Box<dyn Playing>, _) = if kind == Kind::Roll {
                let level = |puzzle| if let Puzzle::Roll(level) = puzzle { Some(level) } else { None };
                (
                    Box::new(Copies::<Table>::new(
                        puzzles.into_iter().filter_map(level).collect(),
                        count,
                        frame,
                        &budget,
                    )?),
                    Table::actions(frame),
                )
            } else {
                (Box::new(Copies::<Works>::new(puzzles, count, frame, &budget)?), Works::actions(frame))
            };
            Ok(Self { playing, request: request.into(), frame, count, levels, most_steps: u64::MAX, actions })
        })
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        Self { playing: self.playing.fork(), request: Arc::clone(&self.request), ..*self }
    }

    fn __getnewargs__(&self) -> (&str, usize) {
        (&self.request, self.count)
    }

    fn __getstate__(&self) -> PyResult<(u64, String)> {
        Ok((self.most_steps, self.playing.save().map_err(bad_input)?))
    }

    fn __setstate__(&mut self, state: (u64, String)) -> PyResult<()> {
        self.most_steps = state.0;
        self.playing.restore(&state.1).map_err(bad_input)
    }

    /// The most moves that a level needs.
    #[getter]
    fn longest(&self) -> i32 {
        self.playing.longest()
    }

    /// The shape of one observation.
    #[getter]
    fn shape(&self) -> (usize, usize, usize) {
        (self.frame.planes(), self.frame.0.height, self.frame.0.width)
    }

    /// Begins an episode in some copies, each given with its new seed if it has one.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<(usize, Option<u64>)>,
        level: Option<usize>,
    ) -> PyResult<Arrays<'py>> {
        if level.is_some_and(|level| level >= self.levels)
            || seeds.iter().any(|&(copy, _)| copy >= self.count)
        {
            return Err(bad_input(format!(
                "there are {} levels and {} copies, counted from 0",
                self.levels, self.count
            )));
        }
        seeds.into_iter().for_each(|(copy, seed)| self.playing.begin(copy, seed, level));
        self.arrays(py)
    }

    /// Takes an action in each copy. That of one whose episode is over may be anything.
    fn step<'py>(&mut self, py: Python<'py>, actions: PyReadonlyArray1<'py, i64>) -> PyResult<Arrays<'py>> {
        let actions = actions.as_slice()?;
        let is_stray =
            |(copy, action)| !(0..self.actions as i64).contains(action) && !self.playing.is_over(copy);
        if actions.len() != self.count || actions.iter().enumerate().any(is_stray) {
            return Err(bad_input(format!(
                "expected {} actions, each from 0 to {}",
                self.count,
                self.actions - 1
            )));
        }
        self.playing.act(actions);
        self.arrays(py)
    }

    /// Each copy's board in characters.
    fn texts(&self) -> Vec<String> {
        (0..self.count).map(|copy| self.playing.text(copy)).collect()
    }

    /// Each copy's board as rows of pixels.
    fn pictures<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let mut style = Style::default();
        style.cell = 32;
        let picture = |copy| {
            let ([height, width], bytes) =
                self.playing.svg(copy, &style).and_then(|svg| qturn::rgb(&svg)).map_err(bad_input)?;
            Ok(PyArray1::from_vec(py, bytes).reshape([height, width, 3])?.into_any())
        };
        (0..self.count).map(picture).collect()
    }
}

impl Batch {
    fn arrays<'py>(&mut self, py: Python<'py>) -> PyResult<Arrays<'py>> {
        let ((sight, truncated), (planes, height, width)) =
            (self.playing.look(self.frame, self.most_steps), self.shape());
        let list = |numbers| PyArray1::<i32>::from_vec(py, numbers).into_any();
        Ok([
            PyArray1::from_vec(py, sight.planes).reshape([self.count, planes, height, width])?.into_any(),
            PyArray1::from_vec(py, sight.masks).reshape([self.count, self.actions])?.into_any(),
            list(sight.moves_left),
            list(sight.best_actions),
            list(sight.levels),
            PyArray1::from_vec(py, truncated).into_any(),
        ])
    }
}
