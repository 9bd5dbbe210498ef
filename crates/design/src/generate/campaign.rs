//! A whole game: it begins with a few moves, brings in one thing at a time, and gets steadily harder.

use std::sync::Arc;

use super::lessons::{self, Part};
use super::names::{self, Names};
use super::options::{Feature, Options, Promises, needs_solution};
use super::syllabus::{Topic, asking_for, syllabus, thin_out};
use crate::difficulty::Aim;
use crate::format::{Entry, Format, LevelFile, Pack, counted};
use crate::grid::Size;
use crate::lenient::Whole;
use crate::limits::{CAMPAIGN_LEVELS, ROLL_CELLS, check_size};
use crate::net::Rule;
use crate::{Budget, Difficulty, GenerateError, Kind, Puzzle, Rating, Seed, plumber, roll};

/// The tries for a level that must rate above the one before it.
const TRIES: u64 = 6;
/// The further tries for a level of a lesson.
const RETRIES: u64 = 2;
/// The most moves of the first roll level, for each cell of the box's length.
const FIRST_MOVES: usize = 3;

/// The plan of a pack. Its [stages](Self::stage) can be made side by side, and are then [joined](Self::join).
#[derive(Clone, Debug)]
pub struct Campaign {
    options: Options,
    series: u64,
    count: usize,
    /// Each topic, and the level that teaches it.
    lessons: Vec<(Topic, usize)>,
}

/// A level of a campaign, before it has its place and its name.
#[derive(Clone, Debug)]
pub struct Stage {
    puzzle: Puzzle,
    rating: Rating,
    par: usize,
    features: Vec<Feature>,
}

impl Campaign {
    /// Plans `count` levels. The size is the largest, and the promises hold for each.
    pub fn new(options: Options, series: u64, count: usize) -> Result<Self, GenerateError> {
        options.check()?;
        check_size(options.size, ROLL_CELLS)?;
        if options.promises.unsolvable {
            return Err(needs_solution("--campaign"));
        }
        options.promises.tiles.check().map_err(|error| GenerateError::Impossible(error.to_string()))?;
        let features = if options.lessons.is_some() { lessons::topics(&options) } else { syllabus(&options) };
        let least = (features.len() + 1).saturating_mul(options.lessons.unwrap_or(1));
        let refusal = if options.promises.switches.is_some() {
            "a campaign brings its switches in one at a time: use --with in place of --switches".into()
        } else if count > CAMPAIGN_LEVELS {
            format!("a campaign of {count} levels is past the limit of {CAMPAIGN_LEVELS}")
        } else if let Some(each) = options.lessons.filter(|_| count < least) {
            format!(
                "this campaign needs a --count of at least {least}: {each} plain levels, and {each} for each new thing"
            )
        } else if count < least {
            format!(
                "this campaign needs a --count of at least {least}: a first level, and one for each new thing"
            )
        } else {
            // The lessons come early, where levels are gentle.
            let place = |number: usize| match options.lessons {
                Some(each) => (number + 1) * each,
                None => (number + 1).max((2 * number + 1) * count / (5 * features.len())),
            };
            let lessons =
                features.iter().enumerate().map(|(number, &feature)| (feature, place(number))).collect();
            return Ok(Self { options, series, count, lessons });
        };
        Err(GenerateError::Impossible(refusal))
    }

    /// Makes level `index`, counted from 0.
    pub fn stage(&self, index: usize, budget: &Budget) -> Result<Stage, GenerateError> {
        if index >= self.count {
            let levels = counted(self.count, "level");
            return Err(GenerateError::Impossible(format!("a campaign of {levels} has no stage {index}")));
        }
        let (aim, budget) = (self.aim(index), &budget.started());
        let mut best = self.attempt(index, 0, aim, budget)?;
        // No later step sorts out a lesson's level that came out far too easy.
        for attempt in 1..=self.options.lessons.map_or(0, |_| RETRIES) {
            if best.rating.value() >= 0.55 * aim.best {
                break;
            }
            match self.attempt(index, attempt, aim, budget) {
                Ok(stage) if stage.rating > best.rating => best = stage,
                Ok(_) | Err(GenerateError::NotFound(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(best)
    }

    /// Puts the stages, given in order, into a pack. Unless it is of lessons, its ratings rise: a stage that breaks
    /// the rise is made again.
    pub fn join(&self, mut stages: Vec<Stage>, budget: &Budget) -> Result<Vec<Entry>, GenerateError> {
        if stages.len() > self.count {
            let (levels, given) = (counted(self.count, "level"), stages.len());
            return Err(GenerateError::Impossible(format!(
                "a campaign of {levels} cannot join {given} stages"
            )));
        }
        match self.options.lessons {
            Some(each) => {
                let plain = each.min(stages.len());
                stages[..plain].sort_by_key(|stage| stage.rating);
                let taught = (each * (self.lessons.len() + 1)).min(stages.len());
                stages[taught..].sort_by_key(|stage| stage.rating);
            }
            None => self.make_rise(&mut stages, budget)?,
        }
        let mut names = Names::new(self.series);
        let pack = Some(Arc::new(Pack { name: Some(names.of_pack(self.options.kind)), ..Pack::default() }));
        let entry = |(index, stage): (usize, Stage)| {
            let (name, note) = match (index, self.lesson_at(index)) {
                (0, _) => names::opening(self.options.kind),
                (_, Some(Topic::Feature(feature))) => names::lesson(feature, self.options.lessons.is_some()),
                (_, Some(Topic::Tile(letter))) => names::tile_lesson(letter, &self.options.promises.tiles),
                _ => (names.of_level(self.options.kind, &stage.features), None),
            };
            let keys =
                LevelFile { name: Some(name), note, par: Some(Whole(stage.par)), ..LevelFile::default() };
            let mut entry = Entry::with_keys(stage.puzzle, keys, Format::Toml);
            entry.pack = pack.clone();
            entry
        };
        Ok(stages.into_iter().enumerate().map(entry).collect())
    }

    fn make_rise(&self, stages: &mut [Stage], budget: &Budget) -> Result<(), GenerateError> {
        let mut rest = &mut stages[..];
        for &(_, lesson) in self.lessons.iter().rev() {
            let (before, from) = rest.split_at_mut(lesson.min(rest.len()));
            from.get_mut(1..).unwrap_or_default().sort_by_key(|stage| stage.rating);
            rest = before;
        }
        rest.sort_by_key(|stage| stage.rating);
        for index in 1..stages.len() {
            if stages[index].rating <= stages[index - 1].rating {
                stages[index] = self.above(index, stages, &budget.started())?;
            }
        }
        Ok(())
    }

    fn part(&self, index: usize) -> Option<Part> {
        self.options.lessons.map(|each| lessons::part(&self.options, each, self.count, index))
    }

    /// A board too small for so many ratings may leave a tie.
    fn above(&self, index: usize, stages: &[Stage], budget: &Budget) -> Result<Stage, GenerateError> {
        let (floor, aim) = (stages[index - 1].rating, self.aim(index));
        let is_tied = stages[index].rating == floor;
        let ceiling = stages.get(index + 1).map(|next| next.rating).filter(|_| is_tied);
        let aim = Aim { least: floor.value() + 0.05, best: aim.best.max(floor.value() * 1.03 + 0.1), ..aim };
        let mut found = None::<Stage>;
        for attempt in 1..=if is_tied { 1 } else { TRIES } {
            match self.attempt(index, attempt, aim, budget) {
                Ok(stage) if stage.rating > floor && ceiling.is_none_or(|next| stage.rating < next) => {
                    return Ok(stage);
                }
                Ok(stage) if stage.rating == floor => found = Some(stage),
                Ok(_) | Err(GenerateError::NotFound(_)) => {}
                Err(error) => return Err(error),
            }
        }
        found.or(is_tied.then(|| stages[index].clone())).ok_or_else(|| {
            let (number, size) = (index + 1, self.options.size);
            GenerateError::NotFound(format!(
                "found no {size} level {number} that rates above {floor}. Try a larger board"
            ))
        })
    }

    /// What does not fit the size that was planned for it gets more room, and at last any length.
    fn attempt(&self, index: usize, attempt: u64, aim: Aim, budget: &Budget) -> Result<Stage, GenerateError> {
        let (mut options, largest) = (self.options_at(index), self.options.size);
        let seed = Seed::new(self.series, attempt * CAMPAIGN_LEVELS as u64 + index as u64);
        let puzzle = loop {
            let Size { width, height } = options.size;
            match options.generate_for(
                roll::Place {
                    aim: Some(aim),
                    is_cropped: true,
                    is_varied: false,
                    lesson: self.part(index).map(|part| part.lesson),
                },
                seed,
                budget,
            ) {
                Err(GenerateError::NotFound(_) | GenerateError::Impossible(_)) if options.size != largest => {
                    options.size = Size::new(
                        largest.width.min(width + width / 3 + 1),
                        largest.height.min(height + height / 3 + 1),
                    );
                }
                Err(GenerateError::NotFound(_) | GenerateError::Impossible(_))
                    if !self.asks_only(&options.promises) =>
                {
                    let Promises { min_length, max_length, difficulty, .. } = self.options.promises;
                    options.promises = Promises { min_length, max_length, difficulty, ..options.promises };
                }
                made => break made?,
            }
        };
        let analysis = puzzle.analyze(budget);
        analysis.limit().map_or(Ok(()), Err)?;
        let (rating, par) =
            (analysis.rating().unwrap_or(Rating::of_effort(0.0)), analysis.best(&puzzle).unwrap_or(0));
        Ok(Stage { puzzle, rating, par, features: options.promises.with })
    }

    fn asks_only(&self, promises: &Promises) -> bool {
        let asked = |promises: &Promises| (promises.min_length, promises.max_length, promises.difficulty);
        asked(promises) == asked(&self.options.promises)
    }

    /// How hard a level should be: from 0 at the first to 1 at the last.
    fn progress(&self, index: usize) -> f64 {
        self.part(index).map_or(index as f64 / (self.count - 1).max(1) as f64, |part| part.depth)
    }

    fn lesson_at(&self, index: usize) -> Option<Topic> {
        if let Some(part) = self.part(index) {
            return part.new;
        }
        self.lessons.iter().find(|&&(_, lesson)| lesson == index).map(|&(feature, _)| feature)
    }

    fn aim(&self, index: usize) -> Aim {
        let (Options { kind, size, promises, .. }, part) = (&self.options, self.progress(index));
        if let Some(grade) = promises.difficulty {
            return if *kind == Kind::Roll { roll::BANDS } else { plumber::BANDS }.aim(grade, part);
        }
        let is_wired = self
            .lessons
            .iter()
            .any(|(topic, _)| !topic.is_any_of(&[Feature::Fragile, Feature::Posts, Feature::Tees]));
        let top = size.cells().min(200) as f64 * if is_wired { 1.8 } else { 0.8 };
        if self.options.lessons.is_some() {
            return Aim::near(1.5 + 0.6 * top * part * (0.25 + 0.75 * part));
        }
        Aim::near(1.5 + top * part * (0.06 + 0.94 * part * part))
    }

    fn options_at(&self, index: usize) -> Options {
        let (mut options, part) = (asking_for(&self.options, &self.topics_at(index)), self.progress(index));
        let promises = &mut options.promises;
        let long = promises.cuboid.unwrap_or_default().sides()[2];
        let (least, growth) = match options.kind {
            Kind::Roll => (Size::new(4 * long, 2 * long + 1), (1.4 * part).min(1.0)),
            _ => (Size::new(4, 4), part),
        };
        let grown = |least: usize, most: usize| {
            least.min(most) + (most.saturating_sub(least) as f64 * growth).round() as usize
        };
        options.size =
            Size::new(grown(least.width, options.size.width), grown(least.height, options.size.height));
        let is_showing = self.options.lessons.is_some_and(|each| each > 1 && index.is_multiple_of(each))
            && self.lesson_at(index).is_some();
        match options.kind {
            Kind::Roll if index == 0 && promises.min_length.is_none() && promises.difficulty.is_none() => {
                promises.max_length = Some(
                    promises
                        .max_length
                        .unwrap_or(usize::MAX)
                        .min(self.options.lessons.map_or(FIRST_MOVES, |_| 2) * long),
                );
            }
            // A new thing is shown in few moves. Two cubes need some more.
            Kind::Roll if is_showing && promises.min_length.is_none() && promises.difficulty.is_none() => {
                let moves = if promises.with.contains(&Feature::Splits) { 7 } else { 5 } * long;
                promises.max_length = Some(promises.max_length.unwrap_or(usize::MAX).min(moves));
            }
            Kind::Net => {
                promises.unique = true;
                let grades: &[_] = match self.options.rule() {
                    Rule::Tree => &Difficulty::ALL[..3],
                    Rule::Connected => &[Difficulty::Easy, Difficulty::Easy, Difficulty::Hard],
                    _ => &[Difficulty::Easy; 3],
                };
                promises.difficulty = promises.difficulty.or(Some(grades[(part * 2.9) as usize]));
            }
            _ => {}
        }
        options
    }

    /// A lesson has its one thing. Other levels practise the newest and mix earlier ones in, and the last have all.
    fn topics_at(&self, index: usize) -> Vec<Topic> {
        if let Some(part) = self.part(index) {
            return part.topics;
        }
        let known =
            Vec::from_iter(self.lessons.iter().filter(|&&(_, at)| at <= index).map(|&(feature, _)| feature));
        let (is_lesson, is_taught) = (self.lesson_at(index).is_some(), known.len() == self.lessons.len());
        let is_used = |&(number, _): &(usize, &Topic)| match number + 1 == known.len() {
            true if is_lesson || !is_taught => true,
            _ => !is_lesson && (self.progress(index) > 0.9 || !(index + number).is_multiple_of(3)),
        };
        let mut features =
            Vec::from_iter(known.iter().enumerate().filter(is_used).map(|(_, &feature)| feature));
        thin_out(&mut features, &self.options, index, is_lesson || !is_taught);
        let has_die = features.contains(&Topic::Feature(Feature::Die));
        // Only a kind of switch that has been taught may appear.
        let is_switch = |topic: &&Topic| topic.is_any_of(&[Feature::Soft, Feature::Heavy]);
        let is_wired =
            features.iter().any(|topic| topic.is_any_of(&[Feature::Close, Feature::Traps, Feature::Splits]));
        if (is_wired || !is_lesson && known.len() > 1) && !features.iter().any(|feature| is_switch(&feature))
        {
            features.extend(known.iter().find(is_switch).filter(|_| !has_die));
        }
        features
    }
}
