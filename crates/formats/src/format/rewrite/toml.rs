//! Changing some values of a TOML file, and keeping its comments and its layout.

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, RawString, Table, TableLike, Value};
use toml_parser::lexer::TokenKind;

use super::rows::restyled;

/// Makes in `text` the changes that lead from `old` to `new`, which are both as our own writer spells them.
/// Also names the comments that went with what was removed.
pub(super) fn patched(text: &str, old: &str, new: &str) -> Option<(Vec<String>, String)> {
    let [mut own, old, new] = parsed([text, old, new])?;
    patch_table(own.as_table_mut(), old.as_table(), new.as_table());
    Some(with_lost_comments(text, own.to_string()))
}

/// The same for a pack. `origins` gives each new level's place among the old, so that its comments move with it.
pub(super) fn patched_pack(
    text: &str,
    old: &str,
    new: &str,
    origins: &[Option<usize>],
) -> Option<(Vec<String>, String)> {
    let mut packs = parsed([text, old, new])?;
    let [own_levels, old_levels, mut levels] = packs
        .each_mut()
        .map(|pack| pack.remove("levels")?.into_array_of_tables().ok())
        .map(Option::unwrap_or_default);
    let [mut own, old, new] = packs;
    patch_table(own.as_table_mut(), old.as_table(), new.as_table());
    // Past any table of the pack's own.
    let mut position = isize::MAX / 2;
    for (level, origin) in levels.iter_mut().zip(origins) {
        if let Some(origin) = *origin {
            let new = std::mem::replace(level, own_levels.get(origin)?.clone());
            patch_table(level, old_levels.get(origin)?, &new);
        }
        put_next(level, &mut position);
    }
    own.insert("levels", Item::ArrayOfTables(levels));
    Some(with_lost_comments(text, own.to_string()))
}

/// A table remembers its place in its document, and would go back there.
fn put_next(table: &mut Table, position: &mut isize) {
    *position += 1;
    table.set_position(Some(*position));
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => put_next(inner, position),
            Item::ArrayOfTables(inner) => inner.iter_mut().for_each(|inner| put_next(inner, position)),
            Item::None | Item::Value(_) => {}
        }
    }
}

fn parsed(texts: [&str; 3]) -> Option<[DocumentMut; 3]> {
    let [own, old, new] = texts.map(|text| format!("{text}\n").parse().ok());
    Some([own?, old?, new?])
}

fn with_lost_comments(text: &str, result: String) -> (Vec<String>, String) {
    let (mut lost, mut kept) = (Vec::new(), comments(&result));
    for comment in comments(text) {
        match kept.iter().position(|&other| other == comment) {
            Some(index) => drop(kept.swap_remove(index)),
            None => lost.push(format!("the comment “{comment}”")),
        }
    }
    (lost, result)
}

fn comments(text: &str) -> Vec<&str> {
    let tokens = toml_parser::Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    tokens.filter_map(|token| Some(text.get(token.span().start()..token.span().end())?.trim_end())).collect()
}

/// What an item says, however it is spelled.
fn meaning(item: &Item) -> Option<::toml::Value> {
    item.clone().into_value().ok()?.decorated("", "").to_string().parse().ok()
}

/// What tells the entries of a list apart: their place, or else all that they say.
fn identity(item: &Item) -> Option<::toml::Value> {
    meaning(item.get("at").filter(|_| item.get("side").is_none()).unwrap_or(item))
}

fn patch_table(own: &mut dyn TableLike, old: &dyn TableLike, new: &dyn TableLike) {
    for (key, _) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
        own.remove(key);
    }
    for (key, item) in new.iter().filter(|&(key, item)| old.get(key).and_then(meaning) != meaning(item)) {
        match own.get_mut(key) {
            Some(own) => patch(own, old.get(key), item),
            None => drop(own.insert(key, fresh(item))),
        }
    }
}

fn patch(own: &mut Item, old: Option<&Item>, new: &Item) {
    let before = own.clone();
    match (own, new.clone().into_value()) {
        (Item::ArrayOfTables(tables), Ok(Value::Array(new))) => patch_tables(tables, &new),
        (Item::Value(Value::Array(rows)), Ok(Value::Array(new))) if new.iter().all(Value::is_str) => {
            patch_rows(rows, old.and_then(Item::as_array), &new);
        }
        (Item::Value(Value::Array(list)), Ok(Value::Array(new))) if !new.iter().any(Value::is_integer) => {
            patch_list(list, &new)
        }
        (Item::Table(table), Ok(Value::InlineTable(_))) => {
            let tables = before.as_table_like().zip(new.as_table_like());
            tables.into_iter().for_each(|(before, new)| patch_table(table, before, new));
        }
        (Item::Value(value), Ok(new)) => set(value, &new),
        (own, _) => *own = fresh(new),
    }
}

/// A copy that remembers no place in its own document, so that it goes to the end of this one.
fn fresh(item: &Item) -> Item {
    match item {
        Item::ArrayOfTables(tables) => {
            Item::ArrayOfTables(tables.iter().map(|table| fresh_table(table)).collect())
        }
        Item::Table(table) => {
            let mut copy = Table::from_iter(table.iter().map(|(key, item)| (key, fresh(item))));
            copy.set_implicit(table.is_implicit());
            Item::Table(copy)
        }
        item => item.clone(),
    }
}

fn fresh_table(table: &dyn TableLike) -> Table {
    let tidy = |item: &Item| item.as_value().map(|value| value.clone().decorated(" ", ""));
    table.iter().filter_map(|(key, item)| Some((key, tidy(item)?))).collect()
}

fn set(value: &mut Value, new: &Value) {
    let decor = value.decor().clone();
    *value = new.clone();
    *value.decor_mut() = decor;
}

fn patch_tables(tables: &mut ArrayOfTables, new: &Array) {
    let mut new = Vec::from_iter(new.iter().cloned().map(Item::Value));
    let mut kept = ArrayOfTables::new();
    for mut table in std::mem::take(tables) {
        let (before, own) = (table.clone(), identity(&Item::Table(table.clone())));
        let Some(index) = new.iter().position(|item| identity(item) == own) else { continue };
        new.remove(index).as_table_like().into_iter().for_each(|new| patch_table(&mut table, &before, new));
        kept.push(table);
    }
    kept.extend(new.iter().filter_map(Item::as_table_like).map(fresh_table));
    *tables = kept;
}

fn patch_rows(rows: &mut Array, old: Option<&Array>, new: &Array) {
    let texts = [Some(&*rows), old, Some(new)];
    let [own, old, new] =
        texts.map(|rows| Vec::from_iter(rows.into_iter().flatten().filter_map(Value::as_str)));
    let (new, mut entries) = (restyled(&own, &old, &new), Entries::of(rows));
    entries.list.truncate(new.len());
    for (index, row) in new.iter().enumerate() {
        let model = entries
            .list
            .get(index)
            .or(entries.list.last())
            .map(|entry| entry.value.clone().decorated("", ""));
        let is_literal = model.is_some_and(|model| model.to_string().starts_with('\''));
        let value =
            format!("'{row}'").parse().ok().filter(|_| is_literal).unwrap_or_else(|| Value::from(row));
        match entries.list.get_mut(index) {
            Some(entry) if entry.value.as_str() == Some(row) => {}
            Some(entry) => set(&mut entry.value, &value),
            None => entries.push(&value),
        }
    }
    entries.write(rows);
}

fn patch_list(list: &mut Array, new: &Array) {
    let of = |value: &Value| Item::Value(value.clone());
    let (mut entries, mut new) =
        (Entries::of(list), Vec::from_iter(new.iter().map(|value| (identity(&of(value)), value))));
    entries.list.retain_mut(|entry| {
        let own = identity(&of(&entry.value));
        let twin = new.iter().position(|(other, _)| *other == own).map(|index| new.remove(index).1);
        if let Some(twin) = twin.filter(|twin| meaning(&of(twin)) != meaning(&of(&entry.value))) {
            set(&mut entry.value, twin);
        }
        twin.is_some()
    });
    new.iter().for_each(|(_, value)| entries.push(value));
    entries.write(list);
}

/// An array's entries, each with its own comments. toml_edit gives the end of one's line to the one after it.
struct Entries {
    /// What follows the opening bracket on its line, and what comes before the closing one.
    opening: String,
    closing: String,
    /// What parts a new entry from the one before.
    gap: String,
    list: Vec<Entry>,
}

struct Entry {
    above: String,
    value: Value,
    beside: String,
}

impl Entries {
    fn of(array: &Array) -> Self {
        let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or_default().to_owned();
        let mut gaps = Vec::from_iter(array.iter().map(|value| text(value.decor().prefix())));
        let mut values = Vec::from_iter(array.iter().cloned());
        let mut last_gap = text(Some(array.trailing()));
        if let Some(last) = values.last_mut().filter(|_| !array.trailing_comma()) {
            last_gap.insert_str(0, &text(last.decor().suffix()));
            last.decor_mut().set_suffix("");
        }
        gaps.push(last_gap);
        let (mut ends, mut starts): (Vec<_>, Vec<_>) =
            gaps.iter().map(|gap| gap.split_at(gap.find('\n').unwrap_or(0))).unzip();
        let (opening, closing) = (ends.remove(0).into(), starts.pop().unwrap_or_default().into());
        let gap = starts.last().and_then(|start| Some(&start[start.rfind('\n')?..])).unwrap_or(" ").into();
        let entry = |((above, value), beside): ((&str, _), &str)| Entry {
            above: above.into(),
            value,
            beside: beside.into(),
        };
        Self { opening, closing, gap, list: starts.into_iter().zip(values).zip(ends).map(entry).collect() }
    }

    fn push(&mut self, value: &Value) {
        self.list.push(Entry {
            above: self.gap.clone(),
            value: value.clone().decorated("", ""),
            beside: String::new(),
        });
    }

    fn write(self, array: &mut Array) {
        // A comment runs to the end of its line, so what follows one must begin another.
        let joined = |end: &str, start: &str| {
            format!("{end}{}{start}", if end.contains('#') && !start.starts_with('\n') { "\n" } else { "" })
        };
        let mut end = self.opening;
        array.clear();
        for Entry { above, mut value, beside } in self.list {
            let above = if array.is_empty() && above == " " { "" } else { &above };
            value.decor_mut().set_prefix(joined(&end, above));
            array.push_formatted(value);
            end = beside;
        }
        array.set_trailing(joined(&end, &self.closing));
    }
}
