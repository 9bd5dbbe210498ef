//! The letters that pair each switch with its bridges, and each splitter and teleporter with its targets.

use std::collections::BTreeMap;

use crate::draw::lettering::{label, text};
use crate::draw::style::WIRES;
use crate::draw::svg::{Colour, Point};
use crate::grid::Pos;
use crate::roll::{Setup, Sketch};

pub(in crate::draw) struct Tag {
    pub text: String,
    pub colour: Colour,
}

#[derive(Default)]
pub(in crate::draw) struct Letters {
    /// The letter of each mechanism.
    pub names: BTreeMap<Pos, Tag>,
    /// On a bridge, the switches that move it. On a target, what sends a piece there.
    pub tags: BTreeMap<Pos, Vec<Tag>>,
}

impl Letters {
    pub fn of(sketch: &Sketch) -> Self {
        let Setup { switches, splits, teleports, .. } = &sketch.setup;
        let (mut names, mut tags) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        let tag =
            |index: usize, sign: &str| Tag { text: label(index) + sign, colour: WIRES[index % WIRES.len()] };
        for (index, switch) in switches.iter().enumerate() {
            names.insert(switch.at, tag(index, ""));
            for (bridges, sign) in [(&switch.toggle, ""), (&switch.open, "+"), (&switch.close, "-")] {
                bridges.iter().for_each(|&at| tags.entry(at).or_default().push(tag(index, sign)));
            }
        }
        for (split, index) in splits.iter().zip(switches.len()..) {
            names.insert(split.at, tag(index, ""));
            for (at, sign) in split.to.into_iter().zip(["1", "2"]) {
                tags.entry(at).or_default().push(tag(index, sign));
            }
        }
        for (teleport, index) in teleports.iter().zip(switches.len() + splits.len()..) {
            names.insert(teleport.at, tag(index, ""));
            tags.entry(teleport.to).or_default().push(tag(index, ""));
        }
        Self { names, tags }
    }
}

/// Up to four tags on one tile.
pub(in crate::draw) fn lettered(tags: &[Tag], ink: Colour) -> String {
    let (places, room): (&[Point], _) = match tags.len() {
        0 | 1 => (&[Point(0.0, 0.0)], Point(54.0, 38.0)),
        2 => (&[Point(0.0, -17.0), Point(0.0, 17.0)], Point(54.0, 23.0)),
        _ => (
            &[Point(-19.0, -17.0), Point(19.0, -17.0), Point(-19.0, 17.0), Point(19.0, 17.0)],
            Point(29.0, 22.0),
        ),
    };
    let words = tags
        .iter()
        .enumerate()
        .map(|(index, tag)| if index == 3 && tags.len() > 4 { "…" } else { &tag.text });
    words.zip(places).map(|(word, &place)| text(word, place, room, ink)).collect()
}
