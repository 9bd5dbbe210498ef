//! Changing some values of a JSON object, and keeping its other keys and its layout.

use serde_json::value::RawValue;

use crate::format::json::{Members, offset_in};

/// Makes in `text` the changes that lead from `old` to `new`, which are both as our own writer spells them.
pub(super) fn patched(text: &str, old: &str, new: &str) -> Option<String> {
    let [old, new] = [old, new].map(|text| serde_json::from_str::<Members<'_>>(text).ok());
    let (old, new, own) = (old?, new?, serde_json::from_str::<Members<'_>>(text).ok()?);
    let has_changed = |key: &str| old.get(key).map(RawValue::get) != new.get(key).map(RawValue::get);
    // Each member is kept with the space before it.
    let (mut members, mut end) = (Vec::new(), text.find('{')? + 1);
    for (key, value) in &own.0 {
        let start = offset_in(text, value.get());
        let lead = text[end..start].trim_start().strip_prefix(',').unwrap_or(&text[end..start]);
        let kept = if has_changed(key) { new.get(key) } else { Some(*value) };
        members.extend(kept.map(|value| format!("{lead}{value}")));
        end = start + value.get().len();
    }
    let indent = members.last().map_or("", |last| &last[..last.len() - last.trim_start().len()]).to_owned();
    for (key, value) in new.0.iter().filter(|(key, _)| has_changed(key) && own.get(key).is_none()) {
        members.push(format!("{indent}\"{key}\":{value}"));
    }
    Some(format!("{{{}{}", members.join(","), &text[end..]))
}
