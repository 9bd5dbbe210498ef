//! The letters that pair each switch with its bridges, and each splitter and teleporter with its targets.

use std::collections::BTreeMap;

use super::wires::{Effect, wires};
use crate::draw::lettering::{label, text};
use crate::draw::svg::{Colour, Point};
use crate::grid::Pos;
use crate::roll::Sketch;

pub(in crate::draw) struct Tag {
    pub text: String,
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
        let (mut names, mut tags) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        for wire in wires(&sketch.setup) {
            let tag = |sign: &str| Tag { text: label(wire.number) + sign };
            names.insert(wire.at, tag(""));
            for &(at, effect) in &wire.ends {
                tags.entry(at).or_default().push(tag(match effect {
                    Effect::Toggle | Effect::Arrival => "",
                    Effect::Open => "+",
                    Effect::Close => "-",
                    Effect::FirstCube => "1",
                    Effect::SecondCube => "2",
                }));
            }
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
