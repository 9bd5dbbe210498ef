//! Tags, Markdown and LaTeX, undone.

use crate::Kind;
use crate::format::glyphs::is_drawing;
use crate::format::text::narrow;

/// Stands where a box, or a tag such as `<solution>`, opened.
pub(super) const BOX: char = '☐';

const TAGS: [(&str, &[&str]); 3] = [
    ("☐", &["answer", "final_answer", "final", "solution", "|begin_of_box|"]),
    ("\n", &["br", "br/", "br /", "p", "li", "pre"]),
    ("", &["b", "i", "em", "strong", "code", "|end_of_box|"]),
];

/// What the last `<answer>` holds. One that holds nothing only speaks of the tags.
pub(super) fn tagged(reply: &str) -> Option<&str> {
    let lower = reply.to_ascii_lowercase();
    let mut end = lower.len();
    loop {
        let close = lower[..end].rfind("</answer>")?;
        end = lower[..close].rfind("<answer>")?;
        let inside = &reply[end + "<answer>".len()..close];
        if !matches!(inside.trim(), "" | "..." | "…" | "and") {
            return Some(inside);
        }
    }
}

/// What follows a model's thoughts, if anything does.
pub(super) fn after_thinking(reply: &str) -> &str {
    let ends = ["</think>", "</thinking>", "</reasoning>", "[/THINK]"];
    let rests = ends.into_iter().filter_map(|end| Some(reply.rsplit_once(end)?.1));
    rests.min_by_key(|rest| rest.len()).filter(|rest| !rest.trim().is_empty()).unwrap_or(reply)
}

/// A line as a reader sees it, which may be several. A heading ends in a colon, as a label does.
pub(super) fn plain(line: &str, kind: Kind) -> String {
    let mut rest = line.trim_end();
    // In a net that is typed, `>` and `-` are tiles.
    let may_be_tiles =
        kind == Kind::Net && !rest.contains(|symbol| is_drawing(symbol) || ":*".contains(symbol));
    while let Some(quoted) = rest.strip_prefix("> ").filter(|_| !may_be_tiles) {
        rest = quoted;
    }
    let heading = Some(rest.trim_start_matches('#')).filter(|text| text.len() < rest.len());
    let heading = heading.and_then(|text| text.strip_prefix(' '));
    let mut text = String::new();
    if let Some(item) = rest.trim_start().strip_prefix("* ") {
        text = format!("{}- ", &rest[..rest.len() - rest.trim_start().len()]);
        rest = item;
    }
    rest = heading.unwrap_or(rest);
    while let Some(symbol) = rest.chars().next() {
        let after = &rest[symbol.len_utf8()..];
        let is_count = kind == Kind::Roll
            && text.ends_with(char::is_alphabetic)
            && after.trim_start_matches('{').starts_with(|next: char| next.is_ascii_digit());
        let (shown, unread) = match symbol {
            '\\' => command(after),
            '<' if tag(after).is_some() => tag(after).unwrap_or_default(),
            '~' if after.starts_with('~') => ("", after[1..].split_once("~~").map_or("", |(_, kept)| kept)),
            '^' | '*' if is_count => ("", after),
            '*' | '`' | '$' | '{' | '}' | '\u{fe0f}' => ("", after),
            '_' | '&' | '~' => (" ", after),
            '’' | '‘' => ("'", after),
            '“' | '”' => ("\"", after),
            '。' => (". ", after),
            _ => {
                text.push(narrow(symbol));
                ("", after)
            }
        };
        text += shown;
        rest = unread;
    }
    if heading.is_some() && !text.contains([':', BOX]) {
        text.push(':');
    }
    text
}

/// What a tag stands for, and what follows it. The `<` has been read.
fn tag(text: &str) -> Option<(&'static str, &str)> {
    let end = text.bytes().take(20).position(|byte| byte == b'>')?;
    let (name, closes) = (text[..end].trim_start_matches('/'), text.starts_with('/'));
    let (shown, _) =
        TAGS.into_iter().find(|(_, names)| names.iter().any(|known| known.eq_ignore_ascii_case(name)))?;
    Some((if closes && shown != "\n" { "" } else { shown }, &text[end + 1..]))
}

/// What a command of LaTeX stands for, and what follows it. The backslash has been read.
fn command(text: &str) -> (&'static str, &str) {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let shown = match name {
        "" if rest.starts_with('\\') => return ("\n", &rest[1..]),
        "" => return (" ", rest.strip_prefix(['(', ')', '[', ']', ',', ';', ':', '!']).unwrap_or(rest)),
        "begin" | "end" => {
            let rest = rest.split_once('}').map_or("", |(_, rest)| rest);
            let columns = rest.strip_prefix('{').filter(|_| text.starts_with("begin{array}"));
            return ("", columns.and_then(|columns| columns.split_once('}')).map_or(rest, |(_, rest)| rest));
        }
        "boxed" | "fbox" | "framebox" => "☐",
        "to" | "rightarrow" | "Rightarrow" | "longrightarrow" => "→",
        "leftarrow" | "Leftarrow" => "←",
        "uparrow" | "Uparrow" => "↑",
        "downarrow" | "Downarrow" => "↓",
        "n" => "\n",
        "times" => "x",
        "quad" | "qquad" => " ",
        _ => "",
    };
    (shown, rest)
}
