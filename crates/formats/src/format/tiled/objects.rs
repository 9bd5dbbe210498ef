//! Wires, locks, ports, barriers, a die, and ends that lie on other tiles, which a map holds as objects.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::cells::{Cells, MOST_CELLS};
use super::classes::{Class, TILE_PIXELS};
use super::map::Property;
use super::placement::Placed;
use crate::Puzzle;
use crate::format::LevelFile;
use crate::format::level::Barrier;
use crate::grid::{Direction, Pos};
use crate::plumber::Port;
use crate::roll::{Die, Split, Switch, Teleport, Tile};

const EFFECTS: [&str; 3] = ["toggle", "open", "close"];
const TARGETS: [&str; 2] = ["first", "second"];
const DESTINATION: &str = "to";
const CLASSES: [&str; 6] = ["lock", "inlet", "outlet", "barrier", "gem", "die"];

/// Adds what the objects say to a level. An object that says none of it is decoration.
pub(super) fn read(objects: &[Placed<'_>], cells: &Cells, level: &mut LevelFile) -> Result<(), String> {
    let mut by_id = BTreeMap::new();
    // A reference to 0 is one that has not been set.
    for placed in objects.iter().filter(|placed| placed.object.id != 0) {
        by_id.entry(placed.object.id.into()).and_modify(|shared| *shared = None).or_insert(Some(placed));
    }
    let is_marked = [Tile::Start, Tile::Goal].map(|end| cells.classes.contains(&Some(Class::Roll(end))));
    let mut reader = ObjectReader { by_id, cells, is_marked, covered: 0 };
    objects.iter().try_for_each(|placed| {
        reader.add(placed, level).map_err(|why| format!("object {} of the map {why}", placed.object.id))
    })
}

struct ObjectReader<'a> {
    /// An id that several objects have leads to none.
    by_id: BTreeMap<u64, Option<&'a Placed<'a>>>,
    cells: &'a Cells,
    /// Whether tiles mark the start, and the goal.
    is_marked: [bool; 2],
    covered: usize,
}

/// The word and the number of a name such as `toggle 2`.
fn parts(property: &Property) -> (String, u32) {
    let word = property.name.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    (word.trim_matches([' ', '_', '-']).to_lowercase(), property.name[word.len()..].parse().unwrap_or(0))
}

impl ObjectReader<'_> {
    fn under(&mut self, placed: &Placed<'_>) -> Result<Vec<Pos>, String> {
        placed.doubt.map_or(Ok(()), Err)?;
        let under = Vec::from_iter(self.cells.under(placed));
        self.covered += under.len();
        match under.len() {
            0 => Err("is off the board".into()),
            _ if self.covered > MOST_CELLS => {
                Err(format!("takes the objects past the limit of {MOST_CELLS} cells"))
            }
            _ => Ok(under),
        }
    }

    fn one_cell(&mut self, placed: &Placed<'_>) -> Result<Pos, String> {
        match self.under(placed)?[..] {
            [at] => Ok(at),
            _ => Err("covers several cells: expected one".into()),
        }
    }

    /// The cells that the references of this name point at, in the order of their numbers.
    fn targets(&mut self, placed: &Placed<'_>, word: &str) -> Result<Vec<Pos>, String> {
        let properties = placed.object.properties.iter().enumerate();
        let named = properties.filter(|(_, property)| parts(property).0 == word);
        let in_order =
            BTreeMap::from_iter(named.map(|(index, property)| ((parts(property).1, index), property)));
        let mut targets = Vec::new();
        for property @ Property { name, .. } in in_order.into_values() {
            for Property { r#type, value, .. } in property.items() {
                if r#type != "object" {
                    return Err(format!(
                        "has a property {name:?} of the wrong type: expected an object reference"
                    ));
                }
                let target = value.as_u64().and_then(|id| *self.by_id.get(&id)?);
                let target = target.ok_or_else(|| {
                    format!("has a property {name:?} that points at no object, or at several")
                })?;
                targets.extend(
                    self.under(target).map_err(|why| format!("points at object {value}, which {why}"))?,
                );
            }
        }
        Ok(targets)
    }

    fn add(&mut self, placed: &Placed<'_>, level: &mut LevelFile) -> Result<(), String> {
        let (object, class) = (placed.object, placed.object.class().to_lowercase());
        let has =
            |words: &[&str]| object.properties.iter().any(|property| words.contains(&&parts(property).0[..]));
        let side = || -> Result<Direction, String> {
            let side = object.properties.iter().find(|property| parts(property).0 == "side");
            serde_json::from_value(side.and_then(|side| side.value.as_str()).map(str::to_lowercase).into())
                .map_err(|_| "needs a property `side`: up, down, left or right".into())
        };
        self.check_wires(placed)?;
        match &class[..] {
            "lock" => level.locked.extend(self.under(placed)?),
            "inlet" | "outlet" => {
                let port = if class == "inlet" { &mut level.inlet } else { &mut level.outlet };
                if port.replace(Port { at: self.one_cell(placed)?, side: side()? }).is_some() {
                    return Err(format!("is a second {class}: expected one"));
                }
            }
            "barrier" => {
                let side = side()?;
                level.barriers.extend(self.under(placed)?.into_iter().map(|at| Barrier { at, side }));
            }
            "gem" => level.gems.extend(self.under(placed)?),
            "start" if !self.is_marked[0] => level.start.extend(self.under(placed)?),
            "goal" if !self.is_marked[1] => level.goal.extend(self.under(placed)?),
            "die" if level.die.is_some() => return Err("is a second die: expected one".into()),
            "die" => level.die = Some(die_of(&object.properties)?),
            _ if has(&TARGETS) && has(&EFFECTS) => {
                return Err("has the wires of both a switch and a splitter".into());
            }
            _ if has(&[DESTINATION]) && self.tile_under(placed).is_some_and(Tile::is_mechanism) => {
                let (&[to], false) =
                    (&self.targets(placed, DESTINATION)?[..], has(&TARGETS) || has(&EFFECTS))
                else {
                    return Err("needs a `to` that points at one cell, and no other wire".into());
                };
                level.teleports.push(Teleport::new(self.one_cell(placed)?, to));
            }
            _ if has(&TARGETS) => {
                let to = match [self.targets(placed, TARGETS[0])?, self.targets(placed, TARGETS[1])?]
                    .each_ref()
                    .map(Vec::as_slice)
                {
                    [&[first], &[second]] => [first, second],
                    _ => return Err("needs a `first` and a `second` that each point at one cell".into()),
                };
                level.splits.push(Split::new(self.one_cell(placed)?, to));
            }
            _ if has(&EFFECTS) || class == "switch" => {
                let [toggle, open, close] = EFFECTS.map(|effect| self.targets(placed, effect));
                let switch = Switch::at(self.one_cell(placed)?);
                level.switches.push(switch.toggles(toggle?).opens(open?).closes(close?));
            }
            _ if side().is_ok() || class.is_empty() && CLASSES.contains(&&object.name.to_lowercase()[..]) => {
                return Err(format!("has the class {class:?}: expected one of {}", CLASSES.join(", ")));
            }
            _ => self.check_label(placed)?,
        }
        Ok(())
    }

    fn tile_at(&self, at: Pos) -> Option<Tile> {
        if let Some(Class::Roll(tile)) = self.cells.classes[self.cells.size.index(at)] {
            Some(tile)
        } else {
            None
        }
    }

    fn tile_under(&self, placed: &Placed<'_>) -> Option<Tile> {
        self.cells.pos(placed.first).and_then(|at| self.tile_at(at))
    }

    /// On a mechanism, whatever could be a wire must be one that we know.
    fn check_wires(&self, placed: &Placed<'_>) -> Result<(), String> {
        let is_on_device = self.tile_under(placed).is_some_and(Tile::is_mechanism);
        let is_wire = |word: &str| EFFECTS.contains(&word) || TARGETS.contains(&word) || word == DESTINATION;
        let is_stray = |property: &&Property| {
            let mut members = property.value.as_object().into_iter().flat_map(|members| members.keys());
            let could_be_wire = property.items().iter().any(|item| item.r#type == "object")
                || members.any(|member| is_wire(&member.to_lowercase()));
            could_be_wire && !is_wire(&parts(property).0)
        };
        match placed.object.properties.iter().filter(|_| is_on_device).find(is_stray) {
            Some(Property { name, .. }) => {
                Err(format!("has a reference {name:?}: expected toggle, open, close, first, second or to"))
            }
            None => Ok(()),
        }
    }

    /// An object with the class of a roll tile lays none, so it may only say what is there already.
    fn check_label(&mut self, placed: &Placed<'_>) -> Result<(), String> {
        let Some(Class::Roll(named)) = Class::named(placed.object.class()) else { return Ok(()) };
        let agrees = |tile: Tile| tile == named || tile.is_bridge() && named.is_bridge();
        match self.under(placed)?.into_iter().find(|&at| !agrees(self.tile_at(at).unwrap_or(Tile::Void))) {
            Some(at) => Err(format!(
                "has the class {:?}, but the tile at {at} has not: paint it there",
                placed.object.class()
            )),
            None => Ok(()),
        }
    }
}

/// Tiled has no list of numbers before 1.12, so `never_top` may be a text such as `5, 6`.
fn die_of(properties: &[Property]) -> Result<Die, String> {
    let key = |property: &Property| {
        let (name, value) = (property.name.to_lowercase(), property.plain_value());
        let number = |text: &str| text.trim().parse().unwrap_or_else(|_| Value::from(text));
        let value = match (&name[..], value.as_str()) {
            ("never_top", Some(text)) => {
                text.split([',', ' ']).filter(|face| !face.is_empty()).map(number).collect()
            }
            ("never_top", None) if !value.is_array() => json!([value]),
            (_, text) => text.map_or(value.clone(), number),
        };
        (name, value)
    };
    serde_json::from_value(properties.iter().map(key).collect()).map_err(|why| format!("is a die, but {why}"))
}

fn die_properties(die: &Die) -> Vec<Value> {
    let property = |(name, value): (&String, &Value)| {
        let faces =
            value.as_array().map(|faces| Vec::from_iter(faces.iter().map(Value::to_string)).join(", "));
        let value = faces.map_or_else(|| value.clone(), Value::from);
        json!({ "name": name, "type": if value.is_string() { "string" } else { "int" }, "value": value })
    };
    json!(die).as_object().into_iter().flatten().map(property).collect()
}

#[derive(Default)]
struct ObjectWriter {
    objects: Vec<Value>,
    /// The object on each cell that wires lead to.
    targets: BTreeMap<Pos, usize>,
}

impl ObjectWriter {
    fn add(&mut self, class: &str, at: Pos, properties: Vec<Value>) -> usize {
        let (id, [x, y]) =
            (self.objects.len() + 1, [at.col, at.row].map(|place| place * TILE_PIXELS + TILE_PIXELS / 8));
        let side = TILE_PIXELS * 3 / 4;
        self.objects.push(json!({
            "id": id, "name": "", "type": class, "x": x, "y": y, "width": side, "height": side, "rotation": 0,
            "visible": true, "properties": properties,
        }));
        id
    }

    fn reference(&mut self, name: String, at: Pos) -> Value {
        let id = self.targets.get(&at).copied().unwrap_or_else(|| self.add("target", at, Vec::new()));
        self.targets.insert(at, id);
        json!({ "name": name, "type": "object", "value": id })
    }

    fn add_sided(&mut self, class: &str, at: Pos, side: Direction) {
        self.add(class, at, vec![json!({ "name": "side", "type": "string", "value": side })]);
    }
}

pub(super) fn write(level: &LevelFile, puzzle: &Puzzle) -> Vec<Value> {
    let mut writer = ObjectWriter::default();
    for Switch { at, toggle, open, close, .. } in &level.switches {
        let lists = EFFECTS.into_iter().zip([toggle, open, close]);
        let wires = lists.flat_map(|(effect, bridges)| {
            bridges.iter().zip(1..).map(move |(&at, number)| (format!("{effect} {number}"), at))
        });
        let wires = wires.map(|(name, at)| writer.reference(name, at)).collect();
        writer.add("switch", *at, wires);
    }
    for split in &level.splits {
        let targets =
            TARGETS.into_iter().zip(split.to).map(|(name, at)| writer.reference(name.into(), at)).collect();
        writer.add("split", split.at, targets);
    }
    for teleport in &level.teleports {
        let target = writer.reference(DESTINATION.into(), teleport.to);
        writer.add("teleport", teleport.at, vec![target]);
    }
    for (class, cells) in [("start", &level.start), ("goal", &level.goal)] {
        cells.iter().for_each(|&at| _ = writer.add(class, at, Vec::new()));
    }
    if let (Some(die), Puzzle::Roll(level)) = (&level.die, puzzle) {
        writer.add("die", level.start().corner, die_properties(die));
    }
    level.locked.iter().for_each(|&at| _ = writer.add("lock", at, Vec::new()));
    level.barriers.iter().for_each(|barrier| writer.add_sided("barrier", barrier.at, barrier.side));
    for (class, port) in [("inlet", level.inlet), ("outlet", level.outlet)] {
        port.into_iter().for_each(|port| writer.add_sided(class, port.at, port.side));
    }
    writer.objects
}
