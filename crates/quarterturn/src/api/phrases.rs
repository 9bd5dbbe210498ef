//! What a player reads, in one language. A published game carries this table, and no Fluent.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::Language;

/// The messages of `game.ftl`, without the `game-` of their ids, and the aims. A variable stands as `{$name}`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Phrasebook(BTreeMap<String, String>);

/// A phrase with its variables filled in: `say!(words, "water-reaches", at = last)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.fill(&$id, &[$((stringify!($name), &$value)),*])
    };
}
pub(super) use say;

impl Phrasebook {
    pub fn of(language: &Language) -> Self {
        let aims = language.templates("rules").into_iter().filter(|(id, _)| id.starts_with("aim-"));
        let templates = aims.chain(language.templates("game"));
        Self(templates.map(|(id, text)| (id.trim_start_matches("game-").into(), text)).collect())
    }

    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Phrasebook> = LazyLock::new(|| Phrasebook::of(&Language::default()));
        &ENGLISH
    }

    pub fn get(&self, id: &str) -> Option<&str> {
        self.0.get(id).map(String::as_str)
    }

    /// See [`say!`].
    pub fn fill(&self, id: &str, variables: &[(&str, &dyn Display)]) -> String {
        let value = |name: &str| variables.iter().find(|(known, _)| *known == name).map(|(_, value)| value);
        let one = value("count")
            .filter(|count| count.to_string() == "1")
            .and_then(|_| self.0.get(&format!("{id}.one")));
        debug_assert!(self.0.contains_key(id), "there is no message game-{id}");
        let mut parts = one.or(self.0.get(id)).map_or(id, String::as_str).split("{$");
        let mut text = String::from_iter(parts.next());
        for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
            value(name).iter().for_each(|value| _ = write!(text, "{value}"));
            text += rest;
        }
        text
    }

    /// Items with commas between them, and before the last what the message `last` has.
    pub fn list(&self, last: &str, items: impl IntoIterator<Item = String>) -> String {
        let mut items = Vec::from_iter(items);
        let Some(second) = items.pop() else { return String::new() };
        match items.into_iter().reduce(|first, second| say!(self, "comma", first = first, second = second)) {
            Some(first) => say!(self, last, first = first, second = second),
            None => second,
        }
    }

    /// A direction, by its English name.
    pub fn way(&self, name: impl Display) -> String {
        say!(self, format!("way-{name}"))
    }
}
