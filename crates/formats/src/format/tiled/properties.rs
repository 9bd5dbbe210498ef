//! A level's keys as the custom properties of its map.

use serde_json::{Value, json};

use super::map::Property;
use crate::format::LevelFile;
use crate::format::level::{Meta, from_json};
use crate::roll::Cuboid;

/// Any other property is an entry of `meta`.
const KEYS: [&str; 9] = ["kind", "name", "author", "note", "par", "box", "wrap", "rule", "meta"];

/// A level with no rows. `kind` is what the tiles suggest.
pub(super) fn read(properties: &[Property], kind: crate::Kind) -> Result<LevelFile, String> {
    let (mut keys, mut entries, mut rest) = (json!({ "kind": kind, "rows": [] }), Vec::new(), None);
    for property @ Property { name, value, .. } in properties {
        match (&name[..], value.as_str()) {
            ("meta", Some(text)) => {
                let meta = serde_json::from_str::<Meta>(text);
                rest = Some(meta.map_err(|_| "the map's property `meta` is not a JSON object")?);
            }
            ("box", Some(text)) => {
                keys["box"] = json!(
                    text.parse::<Cuboid>().map_err(|why| format!("the map's property `box`: {why}"))?.sides()
                );
            }
            ("par" | "wrap", Some(text)) => {
                keys[name] = text.trim().parse().unwrap_or_else(|_| value.clone())
            }
            (key, _) if KEYS.contains(&key) => keys[name] = value.clone(),
            _ => entries.push((name.clone(), property.plain_value())),
        }
    }
    let mut level = from_json(&keys.to_string()).map_err(|why| format!("in the map's properties, {why}"))?;
    if !entries.is_empty() || rest.is_some() {
        level.meta = Some(Meta::merged(entries, rest.or(level.meta)));
    }
    Ok(level)
}

/// The type of a value that Tiled keeps as it is.
fn type_of(value: &Value) -> Option<&'static str> {
    match value {
        Value::String(text) if !text.contains(|symbol: char| symbol.is_control() && symbol != '\n') => {
            Some("string")
        }
        Value::Bool(_) => Some("bool"),
        Value::Number(number) if number.is_f64() => Some("float"),
        Value::Number(number) => number.as_i64().filter(|&whole| i32::try_from(whole).is_ok()).map(|_| "int"),
        _ => None,
    }
}

pub(super) fn write(level: &LevelFile) -> Vec<Value> {
    let sides = level
        .sides
        .as_ref()
        .map(|sides| Vec::from_iter(sides.iter().map(|side| side.0.to_string())).join("x"));
    let is_property = |name: &str, value: &Value| {
        !name.is_empty()
            && !KEYS.contains(&name)
            && !name.contains(char::is_control)
            && type_of(value).is_some()
    };
    let (entries, rest) = level.meta.as_ref().map(|meta| meta.partition(is_property)).unwrap_or_default();
    let rest = rest.and_then(|rest| serde_json::to_string(&rest).ok());
    let LevelFile { kind, name, author, note, par, wrap, rule, .. } = level;
    let wrap = wrap.filter(|&wraps| wraps);
    let values = [
        json!(kind),
        json!(name),
        json!(author),
        json!(note),
        json!(par),
        json!(sides),
        json!(wrap),
        json!(rule),
        json!(rest),
    ];
    let own = KEYS.into_iter().map(str::to_owned).zip(values).filter(|(_, value)| !value.is_null());
    let property = |(name, value): (String, Value)| {
        let fallback = if value.is_string() { "string" } else { "float" };
        json!({ "name": name, "type": type_of(&value).unwrap_or(fallback), "value": value })
    };
    own.chain(entries).map(property).collect()
}
