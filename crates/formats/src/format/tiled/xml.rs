//! Tiled's XML as its JSON, and back.

use std::fmt::Write;

use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::format::document::Document;
use crate::format::{Format, ReadError, json};
use crate::limits::LEVEL_ITEMS;

const DEEPEST: usize = 40;
const NUMBERS: [&str; 12] = [
    "id",
    "gid",
    "firstgid",
    "x",
    "y",
    "width",
    "height",
    "tilewidth",
    "tileheight",
    "offsetx",
    "offsety",
    "rotation",
];

/// An element that has not ended yet.
#[derive(Default)]
struct Element {
    name: String,
    keys: Map<String, Value>,
    text: String,
}

/// A map, a tileset or a template, in either form.
pub(super) fn parse_either<T: DeserializeOwned>(document: &Document) -> Result<(T, Format), ReadError> {
    if !document.text.trim_start().starts_with('<') {
        return Ok((json::parse(document, &document.text)?, Format::Tiled));
    }
    let parsed = serde_json::from_value(parse(document)?);
    Ok((
        parsed.map_err(|error| ReadError::on_line(document.first_line, json::complaint(&error)))?,
        Format::Tmx,
    ))
}

fn parse(document: &Document) -> Result<Value, ReadError> {
    let (mut reader, mut open) = (quick_xml::Reader::from_str(&document.text), Vec::<Element>::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut elements, mut root) = (0, None);
    loop {
        let start = reader.buffer_position() as usize;
        let error = |why: &dyn std::fmt::Display| document.parser_error(start, why);
        let text = match reader.read_event().map_err(|why| error(&why))? {
            Event::Start(_) if open.len() == DEEPEST || elements == LEVEL_ITEMS => {
                let message =
                    format_args!("the map is past the limit of {LEVEL_ITEMS} elements, {DEEPEST} deep");
                return Err(document.place(start).limit_error(message));
            }
            Event::Start(_) | Event::Decl(_) if root.is_some() => {
                return Err(document.place(start).error("a second map begins here: expected one in a file"));
            }
            Event::Start(tag) => {
                open.push(Element::of(&tag).map_err(|why| error(&why))?);
                elements += 1;
                continue;
            }
            Event::End(_) => {
                match (open.pop().unwrap_or_default(), open.last_mut()) {
                    (child, Some(parent)) => parent.adopt(child),
                    (last, None) if ["map", "tileset", "template"].contains(&&last.name[..]) => {
                        root = Some(last.keys.into());
                    }
                    _ => return Err(document.place(0).error("this XML is not Tiled's: expected a <map>")),
                }
                continue;
            }
            Event::Text(text) => text.to_string(),
            Event::CData(text) => text.to_string(),
            Event::GeneralRef(name) => unescape(&format!("&{};", &*name)).map_err(|why| error(&why))?.into(),
            Event::Eof => return root.ok_or_else(|| error(&"the file ends early: expected </map>")),
            _ => continue,
        };
        match open.last_mut() {
            Some(element) => element.text += &text,
            None if text.trim().is_empty() => {}
            None => return Err(error(&"this text is outside the map: expected none")),
        }
    }
}

impl Element {
    fn of(tag: &BytesStart<'_>) -> Result<Self, quick_xml::Error> {
        let mut keys = Map::new();
        for attribute in tag.attributes() {
            let attribute = attribute?;
            let (key, text) = (attribute.key.to_string(), unescape(&attribute.value)?);
            let value = match &key[..] {
                "infinite" if text == "0" || text == "1" => (text == "1").into(),
                key if NUMBERS.contains(&key) => text.parse().unwrap_or_else(|_| text.into()),
                _ => text.into(),
            };
            keys.insert(key, value);
        }
        Ok(Self { name: tag.name().to_string(), keys, text: String::new() })
    }

    fn push(&mut self, key: &str, item: Value) {
        if let Value::Array(list) = self.keys.entry(key).or_insert(json!([])) {
            list.push(item);
        }
    }

    fn adopt(&mut self, Self { name, mut keys, text }: Self) {
        if matches!(&name[..], "data" | "chunk") && !text.trim().is_empty() {
            keys.insert("data".into(), text.into());
        } else if name == "property" || name == "item" {
            let value = property_value(&mut keys, text);
            keys.insert("value".into(), value);
        }
        match &name[..] {
            "data" | "properties" => self.keys.extend(keys),
            "object" | "tileset" if self.name == "template" => _ = self.keys.insert(name, keys.into()),
            "tileoffset" => _ = self.keys.insert(name, keys.into()),
            "polygon" | "polyline" | "ellipse" | "capsule" => _ = self.keys.insert(name, true.into()),
            "tile" if self.name != "tileset" => self.push("data", keys.remove("gid").unwrap_or(0.into())),
            "layer" | "objectgroup" | "group" => self.push("layers", keys.into()),
            "property" => self.push("properties", keys.into()),
            "tile" | "tileset" | "chunk" | "object" | "item" => self.push(&format!("{name}s"), keys.into()),
            _ => {}
        }
    }
}

fn property_value(keys: &mut Map<String, Value>, text: String) -> Value {
    let value = keys.remove("value").unwrap_or(text.into());
    match (keys.get("type").and_then(Value::as_str), value.as_str()) {
        (Some("int" | "float" | "bool" | "object"), Some(text)) => text.parse().unwrap_or(value),
        (Some("list"), _) => keys.remove("items").unwrap_or(json!([])),
        (Some("class"), _) => {
            let members = keys.get("properties").and_then(Value::as_array).into_iter().flatten();
            members
                .map(|member| (member["name"].as_str().unwrap_or_default(), member["value"].clone()))
                .collect()
        }
        _ => value,
    }
}

/// A map as we write them.
pub(super) fn print(map: &Value) -> Result<String, std::fmt::Error> {
    let mut out = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    element(&mut out, "map", map, 0).map(|()| out)
}

fn element(out: &mut String, name: &str, keys: &Value, depth: usize) -> std::fmt::Result {
    let (indent, list) = (" ".repeat(depth), |key| keys[key].as_array().map_or(&[][..], Vec::as_slice));
    write!(out, "{indent}<{name}")?;
    let is_attribute = |key: &str| {
        !key.starts_with("image") && (key != "type" || ["tile", "object", "property"].contains(&name))
    };
    for (key, value) in keys.as_object().into_iter().flatten().filter(|(key, _)| is_attribute(key)) {
        match value {
            Value::Array(_) => {}
            Value::Bool(truth) if name != "property" => write!(out, " {key}=\"{}\"", u8::from(*truth))?,
            Value::String(text) => {
                let text = escape(text).replace('\n', "&#10;").replace('\r', "&#13;").replace('\t', "&#9;");
                write!(out, " {key}=\"{text}\"")?;
            }
            number => write!(out, " {key}=\"{number}\"")?,
        }
    }
    let mut inner = String::new();
    if !list("properties").is_empty() {
        writeln!(inner, "{indent} <properties>")?;
        list("properties")
            .iter()
            .try_for_each(|property| element(&mut inner, "property", property, depth + 2))?;
        writeln!(inner, "{indent} </properties>")?;
    }
    if keys["image"].is_string() {
        let image =
            json!({ "source": keys["image"], "width": keys["imagewidth"], "height": keys["imageheight"] });
        element(&mut inner, "image", &image, depth + 1)?;
    }
    for (key, name) in
        [("tilesets", "tileset"), ("tiles", "tile"), ("layers", "layer"), ("objects", "object")]
    {
        for child in list(key) {
            element(
                &mut inner,
                if child["objects"].is_array() { "objectgroup" } else { name },
                child,
                depth + 1,
            )?;
        }
    }
    if let (data @ [_, ..], Some(width)) = (list("data"), keys["width"].as_u64()) {
        let row = |row: &[Value]| Vec::from_iter(row.iter().map(Value::to_string)).join(",");
        let rows = Vec::from_iter(data.chunks(width as usize).map(row)).join(",\n");
        writeln!(inner, "{indent} <data encoding=\"csv\">\n{rows}\n</data>")?;
    }
    if inner.is_empty() { writeln!(out, "/>") } else { writeln!(out, ">\n{inner}{indent}</{name}>") }
}
