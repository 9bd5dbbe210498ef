//! Options as keywords, read into the types that declare them.

use serde::de::DeserializeOwned;
use serde_ignored::Path;
use serde_json::{Map, Value};

use super::problem::Reply;

/// Those that have not been read yet.
pub(super) struct Keywords(pub Map<String, Value>);

impl Keywords {
    /// A null is no option at all.
    pub fn new(given: Map<String, Value>) -> Self {
        Self(given.into_iter().filter(|(_, value)| !value.is_null()).map(as_declared).collect())
    }

    /// Reads those that a type declares.
    pub fn take<T: DeserializeOwned>(&mut self) -> Reply<T> {
        let mut others = Vec::new();
        let mut note = |path: Path<'_>| {
            if let Path::Map { parent: Path::Root, key } = path {
                others.push(key);
            }
        };
        let taken = serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&self.0, &mut note));
        let taken = taken.map_err(|error| match error.path().iter().next() {
            Some(key) => format!("invalid value for `{key}`: {}", error.inner()),
            None => error.inner().to_string(),
        })?;
        self.0.retain(|key, _| others.contains(key));
        Ok(taken)
    }

    /// The same, and refuses any other.
    pub fn take_rest<T: DeserializeOwned>(mut self, function: &str) -> Reply<T> {
        let taken = self.take()?;
        self.0.keys().next().map_or(Ok(taken), |key| Err(format!("{function} has no option `{key}`").into()))
    }
}

/// `timeLimit` and `time-limit` are `time_limit`; Python's `with_` is `with`, and may be a text with commas.
fn as_declared((key, value): (String, Value)) -> (String, Value) {
    let spelled = |symbol: char| match symbol {
        'A'..='Z' => format!("_{}", symbol.to_ascii_lowercase()),
        '-' => "_".into(),
        _ => symbol.into(),
    };
    let key: String = key.trim_end_matches('_').chars().map(spelled).collect();
    match value {
        Value::String(words) if key == "with" => (key, words.split(',').map(str::trim).collect()),
        value => (key, value),
    }
}
