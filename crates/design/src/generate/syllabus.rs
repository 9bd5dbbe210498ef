//! What a campaign teaches, in which order, and which things can share a level.

use super::options::{Feature, Options};

/// With more, a level has too many positions to design, and too much to keep in mind.
const MOST_LATER_TOPICS: usize = 3;

/// Something that has a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Feature(Feature),
    /// One of the level's own.
    Tile(char),
}

impl Topic {
    pub fn is_any_of(self, features: &[Feature]) -> bool {
        features.iter().any(|&feature| self == Self::Feature(feature))
    }
}

/// A trap or a closing wire needs a plain switch before it, and a tile needs what it becomes.
pub(super) fn syllabus(options: &Options) -> Vec<Topic> {
    use Feature::*;
    let (with, tiles) = (&options.promises.with, &options.promises.tiles);
    let has = |features: &[Feature]| features.iter().any(|feature| with.contains(feature));
    let mut request = options.roll_request();
    request.die = false;
    let is_taught = |&feature: &Feature| match feature {
        Soft => has(&[Soft, Switches]) || has(&[Close, Traps]) && !has(&[Heavy]),
        Heavy => has(&[Heavy, Switches]),
        Gems => has(&[Gems]) || request.needs_errand(),
        feature => has(&[feature]),
    };
    let order =
        [Fragile, Gems, Posts, Crumbling, Cracked, Teleporters, Soft, Heavy, Close, Traps, Splits, Tees];
    let mut letters = Vec::from_iter(request.materials().filter(|letter| tiles.0.contains_key(letter)));
    letters.sort_by_key(|&letter| tiles.future(letter).len());
    let features = order.into_iter().filter(is_taught).map(Topic::Feature);
    features
        .chain(letters.into_iter().map(Topic::Tile))
        .chain(has(&[Die]).then_some(Topic::Feature(Die)))
        .collect()
}

/// The options for one level that has these topics, and no others.
pub(super) fn asking_for(options: &Options, topics: &[Topic]) -> Options {
    let (mut asked, tiles) = (options.clone(), &options.promises.tiles);
    let feature = |topic: &Topic| if let Topic::Feature(feature) = topic { Some(*feature) } else { None };
    let is_needed = |letter| {
        topics.iter().any(|&topic| matches!(topic, Topic::Tile(own) if tiles.future(own).iter().any(|row| row.symbol == letter)))
    };
    asked.promises.with = topics.iter().filter_map(feature).collect();
    asked.promises.tiles.0.retain(|&letter, _| is_needed(letter));
    asked
}

/// Leaves out what does not fit in one level. `turn` is the level's number, which varies the choice; the last topic
/// stays if it `is_new`.
pub(super) fn thin_out(topics: &mut Vec<Topic>, options: &Options, turn: usize, is_new: bool) {
    use Feature::*;
    let die = Topic::Feature(Die);
    let suits_a_die = |&topic: &Topic| {
        !topic.is_any_of(&[Fragile, Heavy, Close, Traps, Splits])
            && asking_for(options, &[topic, die]).roll_request().idle_tile().is_none()
    };
    if topics.contains(&die) && !topics.iter().all(suits_a_die) {
        let is_its_turn = is_new || turn.is_multiple_of(4);
        topics.retain(|topic| if is_its_turn { suits_a_die(topic) } else { *topic != die });
    }
    loop {
        let is_later =
            |&index: &usize| !topics[index].is_any_of(&[Fragile, Soft, Heavy, Close, Traps, Splits]);
        let later = Vec::from_iter((0..topics.len()).filter(is_later));
        // Two cubes alone have as many positions as a level should.
        if later.len() <= if topics.contains(&Topic::Feature(Splits)) { 1 } else { MOST_LATER_TOPICS } {
            return;
        }
        let stays = topics.last() == Some(&die) || is_new && later.last() == Some(&(topics.len() - 1));
        topics.remove(later[turn % (later.len() - usize::from(stays))]);
    }
}
