//! A task for a model, as `generate --to tasks` writes it, read as the level that it holds.

use super::ReadError;
use super::document::{Document, Step};
use super::json::{Object, locate};
use crate::Difficulty;

/// If the object is a task, leaves only its level, and gives its grade. A data set may add keys of its own.
pub(super) fn unwrap(document: &mut Document) -> Result<Option<Option<Difficulty>>, ReadError> {
    if !document.text.contains("\"prompt\"") {
        return Ok(None);
    }
    let object = Object::new(document)?;
    let Some(level) = object.members.get("level").filter(|_| object.has("prompt")) else { return Ok(None) };
    let grade = object.get("difficulty")?;
    // Data set libraries would fill one level's keys in with another's, so they are given levels as text.
    document.text = serde_json::from_str(level.get()).unwrap_or_else(|_| {
        // With blanks in place of what went before, an error still names its line and column.
        let before = document.text[..locate(&document.text, &[Step::Key("level")])].chars();
        before.map(|symbol| if symbol == '\n' { symbol } else { ' ' }).chain(level.get().chars()).collect()
    });
    Ok(Some(grade))
}
