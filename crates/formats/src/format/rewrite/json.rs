//! Changing some values of a JSON object, and keeping its other keys and its layout.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::rows::restyled;
use crate::format::json::{Members, offset_in};

/// Makes in `text` the changes that lead from `old` to `new`, which are both as our own writer spells them.
/// For a pack, `origins` gives each new level's place among the old.
pub(super) fn patched(text: &str, old: &str, new: &str, origins: &[Option<usize>]) -> Option<String> {
    // Python's `json`, for one, writes all but ASCII as escapes.
    let escapes = text.is_ascii() && text.contains("\\u");
    let patched = object(text, Some(old), new, origins)?;
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..128) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    Some(if escapes { patched.encode_utf16().map(escaped).collect() } else { patched })
}

fn parsed<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

fn elements(text: &str) -> Option<Vec<&str>> {
    Some(serde_json::from_str::<Vec<&RawValue>>(text).ok()?.into_iter().map(RawValue::get).collect())
}

/// `new`, laid out as `own` is.
fn value(own: &str, new: &str) -> Option<String> {
    match (own.chars().next()?, new.chars().next()?) {
        _ if parsed::<Value>(own) == parsed(new) => Some(own.into()),
        ('{', '{') => object(own, None, new, &[]),
        ('[', '[') => {
            let models = elements(own)?;
            let item = |(index, new): (usize, &str)| match models.get(index).or(models.last()) {
                Some(model) => value(model, new),
                None => Some(new.into()),
            };
            array(own, &elements(new)?.into_iter().enumerate().map(item).collect::<Option<Vec<_>>>()?)
        }
        _ => Some(new.into()),
    }
}

/// With no `old`, the object is only a model for the layout, and none of its other keys stay.
fn object(text: &str, old: Option<&str>, new: &str, origins: &[Option<usize>]) -> Option<String> {
    let [own, before, new] =
        [text, old.unwrap_or(text), new].map(|text| serde_json::from_str::<Members<'_>>(text).ok());
    let (own, before, new) = (own?, before?, new?);
    let has_changed = |key: &str| before.get(key).map(RawValue::get) != new.get(key).map(RawValue::get);
    // Each member is kept with the space before it.
    let (mut members, mut end) = (Vec::new(), text.find('{')? + 1);
    let (mut indent, mut colon) = ("", ":");
    for (key, own) in own.0.iter().map(|(key, own)| (key.as_str(), own.get())) {
        let start = offset_in(text, own);
        let lead = text[end..start].trim_start().strip_prefix(',').unwrap_or(&text[end..start]);
        (indent, colon) = (&lead[..lead.find('"')?], &lead[lead.rfind('"')? + 1..]);
        let known = old.and(before.get(key)).map(RawValue::get);
        let kept = match (key, new.get(key).map(RawValue::get)) {
            ("levels", Some(new)) => Some(levels(own, known?, new, origins)?),
            _ if !has_changed(key) => Some(own.into()),
            (_, None) => None,
            // The order of its keys is the user's too.
            ("meta", Some(new)) => Some(new.into()),
            ("rows", Some(new)) => Some(rows(own, known, new)?),
            (_, Some(new)) => Some(value(own, new)?),
        };
        members.extend(kept.map(|value| format!("{lead}{value}")));
        end = start + own.len();
    }
    for (key, value) in new.0.iter().filter(|(key, _)| has_changed(key) && own.get(key).is_none()) {
        members.push(format!("{indent}\"{key}\"{colon}{value}"));
    }
    Some(format!("{{{}{}", members.join(","), &text[end..]))
}

fn levels(text: &str, old: &str, new: &str, origins: &[Option<usize>]) -> Option<String> {
    let (own, old) = (elements(text)?, elements(old)?);
    let level = |(new, origin): (&str, &Option<usize>)| match *origin {
        Some(origin) => object(own.get(origin)?, Some(old.get(origin)?), new, &[]),
        None => object(own.last()?, None, new, &[]),
    };
    array(text, &elements(new)?.into_iter().zip(origins).map(level).collect::<Option<Vec<_>>>()?)
}

fn rows(text: &str, old: Option<&str>, new: &str) -> Option<String> {
    let [own, old, new] = [text, old.unwrap_or("[]"), new].map(parsed::<Vec<String>>);
    let (own, old, new) = (own?, old?, new?);
    let [own, old, new] = [&own, &old, &new].map(|rows| Vec::from_iter(rows.iter().map(String::as_str)));
    value(text, &serde_json::to_string(&restyled(&own, &old, &new)).ok()?)
}

/// These items, with the spaces and line breaks that `text` has between its own.
fn array(text: &str, items: &[String]) -> Option<String> {
    let (mut gaps, mut end) = (Vec::new(), 0);
    for element in elements(text)? {
        gaps.push(text[end..offset_in(text, element)].to_owned());
        end = offset_in(text, element) + element.len();
    }
    let (Some(opening), false) = (gaps.first(), items.is_empty()) else {
        return Some(format!("[{}]", items.join(",")));
    };
    let usual = gaps[1..].last().cloned().unwrap_or_else(|| opening.replacen('[', ",", 1));
    let parts =
        items.iter().enumerate().flat_map(|(index, item)| [gaps.get(index).unwrap_or(&usual).as_str(), item]);
    Some(parts.chain([&text[end..]]).collect())
}
