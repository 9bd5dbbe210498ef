//! A roll level's wiring in words.

use super::{Drawing, INK};
use crate::draw::lettering::{breadth, can_spell, label, text};
use crate::draw::svg::{Bounds, Point};
use crate::grid::Pos;
use crate::instructions::{die_rule, tile_name, tile_rule};
use crate::language::Language;
use crate::message;
use crate::roll::{Level, OwnTiles};

const HEIGHT: f64 = 19.0;
const LEADING: f64 = 34.0;
/// A picture has no other page to go on to. The letters on the tiles say the same.
const MOST_LINES: usize = 60;

/// A sentence for the box, unless it is the usual one, for each mechanism, and for each tile of the level's own.
pub(in crate::draw) fn sentences(level: &Level, tiles: &OwnTiles, language: &Language) -> Vec<String> {
    let cell = |at: &Pos| format!("({},{})", at.row + 1, at.col + 1);
    let [a, b, c] = level.cuboid().sides();
    let cuboid =
        (!level.cuboid().is_classic()).then(|| message!(language, "key-box", sides = format!("{a}×{b}×{c}")));
    let own = tiles.0.keys().map(|&letter| tiles.row(letter)).filter_map(|row| {
        let (rule, letter) = (tile_rule(row, tiles, language)?, row.symbol.to_string());
        Some(if row.name.is_empty() {
            rule
        } else {
            message!(language, "key-own", letter = letter, rule = rule)
        })
    });
    let switches = level.switches().iter().map(|switch| {
        let effects =
            [("key-toggles", &switch.toggle), ("key-opens", &switch.open), ("key-closes", &switch.close)];
        let effects = effects.into_iter().filter(|(_, bridges)| !bridges.is_empty());
        let listed = |(id, bridges): (&str, &Vec<_>)| {
            message!(language, id, cells = Vec::from_iter(bridges.iter().map(cell)).join(" "))
        };
        (switch.at, Vec::from_iter(effects.map(listed)).join("; "))
    });
    let splits = level.splits().iter();
    let splits = splits.map(|split| {
        (split.at, message!(language, "key-splits", first = cell(&split.to[0]), second = cell(&split.to[1])))
    });
    let teleports = level.teleports().iter();
    let teleports = teleports
        .map(|teleport| (teleport.at, message!(language, "key-teleports", cell = cell(&teleport.to))));
    let wires = switches.chain(splits).chain(teleports).enumerate().map(|(index, (at, effect))| {
        let tile = tile_name(level.tile(at), language);
        message!(language, "key-wire", letter = label(index), tile = tile, cell = cell(&at), effect = effect)
    });
    level.die().map(|die| die_rule(die, language)).or(cuboid).into_iter().chain(wires).chain(own).collect()
}

/// The drawing with the sentences under it.
pub(in crate::draw) fn with_key(
    level: &Level,
    (mut bounds, mut art): Drawing,
    language: &Language,
) -> Drawing {
    let room = bounds.extent().0.max(700.0) - 2.0 * HEIGHT;
    let mut lines: Vec<String> = Vec::new();
    let mut tiles = level.own_tiles().clone();
    tiles.0.values_mut().for_each(|tile| _ = tile.name.take_if(|name| !can_spell(&name.to_uppercase())));
    let is_lettered = |key: &Vec<String>| key.iter().all(|sentence| can_spell(&sentence.to_uppercase()));
    let key = Some(sentences(level, &tiles, language)).filter(is_lettered);
    for sentence in key.unwrap_or_else(|| sentences(level, &tiles, &Language::default())) {
        for (index, word) in sentence.to_uppercase().split(' ').enumerate() {
            match lines.last_mut().filter(|_| index > 0) {
                Some(line) if breadth(&format!("{line} {word}")) * HEIGHT <= room => {
                    *line += &format!(" {word}")
                }
                Some(_) => lines.push(format!("   {word}")),
                None => lines.push(word.into()),
            }
        }
    }
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES.., ["…".into()]);
    }
    let corner = Point(bounds.min.0 + HEIGHT, bounds.max.1 + 0.8 * LEADING);
    for (index, line) in lines.iter().enumerate() {
        let (start, width) = (corner + Point(0.0, index as f64 * LEADING), breadth(line) * HEIGHT);
        art += &text(line, start + Point(width / 2.0, 0.0), Point(width, HEIGHT), INK);
        bounds = bounds.union(Bounds::around([start + Point(width + HEIGHT, HEIGHT)]));
    }
    (bounds.grown(12.0), art)
}
