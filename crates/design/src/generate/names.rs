//! What a campaign calls its levels, and what it tells the player.

use foldhash::HashSet;
use rand::seq::IndexedRandom;

use super::options::Feature;
use crate::instructions::{capitalised, tile_rule};
use crate::roll::OwnTiles;
use crate::seed::Random;
use crate::{Kind, Seed};

const PLAIN: &[&str] =
    &["Quiet", "Crooked", "Narrow", "Winding", "Lonely", "Northern", "Old", "Far", "High", "Misty"];
const LAND: &[&str] = &[
    "causeway",
    "terrace",
    "pier",
    "courtyard",
    "ridge",
    "harbour",
    "gallery",
    "crossing",
    "quarry",
    "keep",
    "wharf",
    "cloister",
];
const WATER: &[&str] = &[
    "cellar", "garden", "boiler", "fountain", "cistern", "mill", "laundry", "aqueduct", "orchard", "brewery",
];
const WIRE: &[&str] = &[
    "village",
    "exchange",
    "circuit",
    "station",
    "district",
    "switchboard",
    "tower",
    "market",
    "campus",
    "depot",
];

fn adjectives(feature: Feature) -> &'static [&'static str] {
    match feature {
        Feature::Fragile => &["Frozen", "Glass", "Brittle", "Wintry"],
        Feature::Switches | Feature::Soft => &["Clockwork", "Hidden", "Gated"],
        Feature::Heavy => &["Iron", "Stubborn", "Leaden"],
        Feature::Close => &["Vanishing", "Fickle", "Shifting"],
        Feature::Traps => &["Treacherous", "Tempting", "Sly"],
        Feature::Splits => &["Twin", "Divided", "Sundered"],
        Feature::Crumbling => &["Crumbling", "Ruined", "Fleeting"],
        Feature::Cracked => &["Cracked", "Weary", "Thawing"],
        Feature::Posts => &["Pillared", "Stilted", "Lofty"],
        Feature::Gems => &["Jewelled", "Glittering", "Royal"],
        Feature::Teleporters => &["Distant", "Folded", "Echoing"],
        Feature::Die => &["Lucky", "Numbered", "Tumbling"],
        Feature::Tees => &["Forked", "Branching", "Tangled"],
    }
}

fn places(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Roll => LAND,
        Kind::Plumber => WATER,
        Kind::Net => WIRE,
    }
}

/// A name, and a note.
type Words = (String, Option<String>);

pub(super) fn opening(kind: Kind) -> Words {
    let (name, note) = match kind {
        Kind::Roll => ("First steps", "Tip the box until it stands on the goal."),
        Kind::Plumber => ("First drops", "Turn the pipes until the water gets across."),
        Kind::Net => ("First light", "Turn the tiles until all are joined, with no loop."),
    };
    (name.into(), Some(note.into()))
}

/// A campaign that is not in lessons keeps its released notes, which speak of a wire's letters.
pub(super) fn lesson(feature: Feature, in_lessons: bool) -> Words {
    let (name, note) = match feature {
        Feature::Switches | Feature::Soft if in_lessons => {
            ("A light touch", "A round switch moves the bridges that bear its sign.")
        }
        Feature::Close if in_lessons => ("Mind the gap", "A switch can also take a bridge away."),
        Feature::Fragile => ("Thin ice", "Ice holds a lying box, but not a standing one."),
        Feature::Switches | Feature::Soft => {
            ("A light touch", "A round switch moves the bridges with its letter.")
        }
        Feature::Heavy => ("Full weight", "A cross is a switch that needs the box to stand on it."),
        Feature::Close => ("Mind the gap", "A switch with a minus takes its bridge away."),
        Feature::Traps => ("Better not", "Some switches are best left alone."),
        Feature::Splits => {
            ("Parting ways", "Stand on the splitter to become two cubes. Side by side, they join again.")
        }
        Feature::Crumbling => ("No way back", "Crumbling floor falls away behind you."),
        Feature::Cracked => ("Once only", "Stand on a cracked tile, and it turns to thin ice."),
        Feature::Posts => ("On tiptoe", "A post holds the box only when it stands."),
        Feature::Gems => ("Finders keepers", "The goal opens when you have every gem."),
        Feature::Teleporters => {
            ("Here and there", "Land on a teleporter alone, and it sends you to its target.")
        }
        Feature::Die => ("Face value", "A numbered tile takes the die only with that number up."),
        Feature::Tees => ("A choice of ways", "Water leaves a tee by either of its other openings."),
    };
    (name.into(), Some(note.into()))
}

pub(super) fn tile_lesson(letter: char, tiles: &OwnTiles) -> Words {
    (capitalised(&tiles.row(letter).to_string()), tile_rule(tiles.row(letter), tiles, &Default::default()))
}

pub(super) struct Names {
    random: Random,
    taken: HashSet<String>,
}

impl Names {
    pub fn new(series: u64) -> Self {
        Self { random: Seed::new(series, u64::MAX).random(), taken: HashSet::default() }
    }

    fn pick(&mut self, words: &[&'static str]) -> &'static str {
        words.choose(&mut self.random).copied().unwrap_or_default()
    }

    pub fn of_pack(&mut self, kind: Kind) -> String {
        format!("The {} {}", self.pick(PLAIN).to_lowercase(), self.pick(places(kind)))
    }

    /// No two are alike.
    pub fn of_level(&mut self, kind: Kind, features: &[Feature]) -> String {
        let mut tries = 0;
        loop {
            let fitting = features.choose(&mut self.random).map_or(PLAIN, |&feature| adjectives(feature));
            let number = if tries < 20 { String::new() } else { format!(" {}", tries / 10) };
            let name = format!("{} {}{number}", self.pick(fitting), self.pick(places(kind)));
            if self.taken.insert(name.clone()) {
                return name;
            }
            tries += 1;
        }
    }
}
