//! A campaign of lessons. Each thing is shown in its plainest form, practised, given a twist, and then mixed with
//! what came before. So the ratings rise within a lesson, and fall back where the next begins.

use super::options::{Feature, Options};
use super::syllabus::{Topic, asking_for, thin_out};
use crate::roll::Lesson;

/// What one level is for.
pub(super) struct Part {
    pub topics: Vec<Topic>,
    /// What it is the first to show.
    pub new: Option<Topic>,
    pub lesson: Lesson,
    /// How hard and how large it should be, from 0 to 1.
    pub depth: f64,
}

/// The things of `--with` in the order given, each after what it needs; and then the level's own tiles.
pub(super) fn topics(options: &Options) -> Vec<Topic> {
    use Feature::*;
    let (with, tiles, mut topics) = (&options.promises.with, &options.promises.tiles, Vec::new());
    for &feature in with {
        let needs: &[_] = match feature {
            Close => &[Switches, Soft, Heavy],
            Traps => &[Switches, Soft, Heavy, Close],
            Cracked => &[Fragile, Gems],
            _ => &[],
        };
        for &feature in needs.iter().filter(|needed| with.contains(needed)).chain([&feature]) {
            topics.extend((!topics.contains(&Topic::Feature(feature))).then_some(Topic::Feature(feature)));
        }
    }
    let mut letters =
        Vec::from_iter(options.roll_request().materials().filter(|letter| tiles.0.contains_key(letter)));
    letters.sort_by_key(|&letter| tiles.future(letter).len());
    topics.extend(letters.into_iter().map(Topic::Tile));
    topics
}

/// `each` levels go to the plain box, and as many to each topic. The rest of `count` mix them.
pub(super) fn part(options: &Options, each: usize, count: usize, index: usize) -> Part {
    use Feature::*;
    let (all, block, step) = (topics(options), index / each, index % each);
    let (own, known) = (
        block.checked_sub(1).and_then(|number| all.get(number)).copied(),
        &all[..block.saturating_sub(1).min(all.len())],
    );
    let is_taught = block > all.len();
    let mixed = match (is_taught, step) {
        (true, _) => 2 + (index - each * (all.len() + 1)) * 2 / (count - each * (all.len() + 1)),
        (false, ..=1) => 0,
        (false, _) => step - 1,
    };
    // Only every fourth level may split, which keeps that under a third of them.
    let (splits, die) = (Topic::Feature(Splits), Topic::Feature(Die));
    let others = Vec::from_iter(known.iter().copied().filter(|&topic| topic != splits));
    let mut topics =
        Vec::from_iter(others.iter().copied().cycle().skip(2 * index).take(mixed.min(others.len())));
    topics.extend((known.contains(&splits) && mixed > 0 && index % 4 == 3).then_some(splits));
    topics.retain(|&topic| topic != die || own.is_none());
    topics.sort_by_key(|&topic| topic == die);
    // A lesson on switches shows one kind, then the other, and then both.
    topics.extend(own.map(|topic| match (topic, step) {
        (Topic::Feature(Switches), 0) if each > 1 => Topic::Feature(Soft),
        (Topic::Feature(Switches), 1) => Topic::Feature(Heavy),
        _ => topic,
    }));
    let new = topics.last().copied().filter(|&topic| own.is_some() && (step == 0 || Some(topic) != own));
    thin_out(&mut topics, options, index, own.is_some());
    let has = |topics: &[Topic], features| topics.iter().any(|topic| topic.is_any_of(features));
    if has(&topics, &[Close, Traps]) && !has(&topics, &[Switches, Soft, Heavy]) {
        let taught = known.iter().copied().find(|topic| topic.is_any_of(&[Soft, Heavy]));
        topics.push(taught.filter(|_| !topics.contains(&die)).unwrap_or(Topic::Feature(Soft)));
    }
    debug_assert!(asking_for(options, &topics).check().is_ok());
    let progress = index as f64 / (count - 1).max(1) as f64;
    let rise = if is_taught { 1.0 } else { [0.0, 0.45, 0.8].get(step).copied().unwrap_or(0.95) };
    let lesson = Lesson { is_twist: !is_taught && step >= 2, is_about_cubes: own == Some(splits) };
    Part {
        topics,
        new,
        lesson,
        depth: (0.2 + 0.8 * progress) * rise + if own.is_some() { 0.12 } else { 0.0 } * (1.0 - rise),
    }
}
