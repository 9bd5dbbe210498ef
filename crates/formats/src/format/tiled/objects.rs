//! Wires, locks, ports and barriers, which a map holds as objects.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::cells::{Cells, MOST_CELLS, Placed};
use super::classes::{Class, TILE_PIXELS};
use super::map::Property;
use crate::format::LevelFile;
use crate::format::level::Barrier;
use crate::grid::{Direction, Pos};
use crate::plumber::Port;
use crate::roll::{Split, Switch};

const EFFECTS: [&str; 3] = ["toggle", "open", "close"];
const TARGETS: [&str; 2] = ["first", "second"];

/// Adds what the objects say to a level. An object that says none of it is decoration.
pub(super) fn read(objects: &[Placed<'_>], cells: &Cells, level: &mut LevelFile) -> Result<(), String> {
    let by_id = BTreeMap::from_iter(objects.iter().map(|placed| (u64::from(placed.object.id), placed)));
    let mut reading = Reading { by_id, cells, covered: 0 };
    objects.iter().try_for_each(|placed| {
        reading.add(placed, level).map_err(|why| format!("object {} of the map {why}", placed.object.id))
    })
}

struct Reading<'a> {
    by_id: BTreeMap<u64, &'a Placed<'a>>,
    cells: &'a Cells,
    covered: usize,
}

/// The word and the number of a name such as `toggle 2`.
fn parts(property: &Property) -> (String, u32) {
    let word = property.name.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    (word.trim_matches([' ', '_', '-']).to_lowercase(), property.name[word.len()..].parse().unwrap_or(0))
}

impl Reading<'_> {
    fn under(&mut self, placed: &Placed<'_>) -> Result<Vec<Pos>, String> {
        let under = Vec::from_iter(self.cells.under(placed));
        self.covered += under.len();
        match under.len() {
            0 => Err("is off the board, or points at one that is".into()),
            _ if self.covered > MOST_CELLS => {
                Err(format!("takes the objects past the limit of {MOST_CELLS} cells"))
            }
            _ => Ok(under),
        }
    }

    /// The cells that the references of this name point at, in the order of their numbers.
    fn targets(&mut self, placed: &Placed<'_>, name: &str) -> Result<Vec<Pos>, String> {
        let mut references =
            Vec::from_iter(placed.object.properties.iter().filter(|property| parts(property).0 == name));
        references.sort_by_key(|property| parts(property).1);
        let mut targets = Vec::new();
        for Property { name, value, .. } in references {
            let target = value.as_u64().and_then(|id| self.by_id.get(&id)).copied();
            targets.extend(
                self.under(
                    target.ok_or_else(|| format!("has a property {name:?} that points at no object"))?,
                )?,
            );
        }
        Ok(targets)
    }

    fn add(&mut self, placed: &Placed<'_>, level: &mut LevelFile) -> Result<(), String> {
        let (object, class) = (placed.object, placed.object.class().to_lowercase());
        let references = || object.properties.iter().filter(|property| property.r#type == "object");
        let side = || -> Result<Direction, String> {
            let side = object
                .properties
                .iter()
                .find(|property| property.name == "side")
                .and_then(|side| side.value.as_str());
            serde_json::from_value(side.unwrap_or_default().to_lowercase().into())
                .map_err(|_| "needs a property `side`: up, down, left or right".into())
        };
        let is_on_device = self.cells.pos(placed.first).is_some_and(|at| {
            matches!(self.cells.classes[self.cells.size.index(at)], Some(Class::Roll(tile)) if tile.is_mechanism())
        });
        let has = |names: &[&str]| references().any(|property| names.contains(&&parts(property).0[..]));
        let stray = references()
            .find(|property| !EFFECTS.iter().chain(&TARGETS).any(|name| *name == parts(property).0));
        if let Some(Property { name, .. }) = stray.filter(|_| is_on_device) {
            return Err(format!("has a reference {name:?}: expected toggle, open, close, first or second"));
        }
        match &class[..] {
            "lock" => level.locked.extend(self.under(placed)?),
            "inlet" => level.inlet = Some(Port { at: self.under(placed)?[0], side: side()? }),
            "outlet" => level.outlet = Some(Port { at: self.under(placed)?[0], side: side()? }),
            "barrier" => {
                let side = side()?;
                level.barriers.extend(self.under(placed)?.into_iter().map(|at| Barrier { at, side }));
            }
            _ if has(&TARGETS) => {
                let to = [self.targets(placed, TARGETS[0])?, self.targets(placed, TARGETS[1])?].concat();
                let to = to
                    .try_into()
                    .map_err(|_| "needs a `first` and a `second` that each point at one cell")?;
                level.splits.push(Split::new(self.under(placed)?[0], to));
            }
            _ if has(&EFFECTS) || class == "switch" => {
                let [toggle, open, close] = EFFECTS.map(|effect| self.targets(placed, effect));
                level
                    .switches
                    .push(Switch::at(self.under(placed)?[0]).toggles(toggle?).opens(open?).closes(close?));
            }
            _ => {}
        }
        Ok(())
    }
}

#[derive(Default)]
struct Writing {
    objects: Vec<Value>,
    /// The object on each cell that wires lead to.
    targets: BTreeMap<Pos, usize>,
}

impl Writing {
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

pub(super) fn write(level: &LevelFile) -> Vec<Value> {
    let mut writing = Writing::default();
    for Switch { at, toggle, open, close, .. } in &level.switches {
        let lists = EFFECTS.into_iter().zip([toggle, open, close]);
        let wires = lists.flat_map(|(effect, bridges)| {
            bridges.iter().zip(1..).map(move |(&at, number)| (format!("{effect} {number}"), at))
        });
        let wires = wires.map(|(name, at)| writing.reference(name, at)).collect();
        writing.add("switch", *at, wires);
    }
    for split in &level.splits {
        let targets =
            TARGETS.into_iter().zip(split.to).map(|(name, at)| writing.reference(name.into(), at)).collect();
        writing.add("split", split.at, targets);
    }
    level.locked.iter().for_each(|&at| _ = writing.add("lock", at, Vec::new()));
    level.barriers.iter().for_each(|barrier| writing.add_sided("barrier", barrier.at, barrier.side));
    for (class, port) in [("inlet", level.inlet), ("outlet", level.outlet)] {
        port.into_iter().for_each(|port| writing.add_sided(class, port.at, port.side));
    }
    writing.objects
}
