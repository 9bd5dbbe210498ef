//! The number or the bullet before an item of a list.

/// Numbers rise through a list, and a bullet comes before them all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Marker {
    Bullet,
    Number(usize),
}

/// The marker that a line begins with, and its length in bytes: `-`, `3.`, `3)`, `Step 3:`, or a table's `| 3 |`.
pub(super) fn marker(line: &str) -> Option<(Marker, usize)> {
    let text = line.trim_start();
    let item = text.strip_prefix(['-', '*', '+', '•', '–']).and_then(|item| item.strip_prefix(' '));
    let (marker, rest) = numbered(item.unwrap_or(text)).or(item.map(|item| (Marker::Bullet, item)))?;
    Some((marker, line.len() - rest.len()))
}

fn numbered(text: &str) -> Option<(Marker, &str)> {
    let text = text.trim_start_matches(['|', ' ']);
    let is_named = |word: &&str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let name = ["step ", "move ", "row ", "cell "].into_iter().find(is_named).unwrap_or_default();
    let (number, rest) =
        text[name.len()..].split_at(text[name.len()..].bytes().take_while(u8::is_ascii_digit).count());
    let marks: &[char] = if name.is_empty() {
        &['.', ')', ':', '|', '、', '．', '：']
    } else {
        &['.', ':', '-', '–', '—']
    };
    let rest = rest.trim_start().strip_prefix(marks)?;
    let is_one_number = rest.starts_with(|next: char| next.is_ascii_digit());
    Some((Marker::Number(number.parse().ok().filter(|_| !is_one_number)?), rest))
}
