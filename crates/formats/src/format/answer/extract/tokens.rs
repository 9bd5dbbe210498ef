//! The stretches of a line of prose that are made of moves, of cells, or of a format's own short answer.

use std::ops::Range;

use super::markup::BOX;
use crate::format::answer::list;
use crate::format::answer::moves::{arrow, is_move_word};
use crate::format::{Entry, Format};
use crate::{Kind, Puzzle};

/// What may stand between two steps of one answer. `or` joins a hedge into a text that does not read.
const JOINING_WORDS: [&str; 10] =
    ["then", "and", "finally", "followed", "by", "roll", "move", "go", "again", "or"];
const JOINING_MARKS: &str = " ,;->→\"'";
/// The most bytes of a remark in brackets after a step.
const LONGEST_REMARK: usize = 80;

/// The steps of one answer are all of one sort.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Letters,
    Words,
    Arrows,
    Cells,
    /// A number, a word such as `YES`, or a net's ID.
    Alone,
}

struct Token<'a> {
    text: &'a str,
    sort: Sort,
    /// One move, one cell or one number, which prose is full of.
    is_slight: bool,
}

pub(super) struct Run {
    pub range: Range<usize>,
    /// Without the words and remarks between its steps.
    pub text: String,
    pub is_slight: bool,
    /// Whether its first step is slight, as that of an item in a list of steps is.
    pub begins_slightly: bool,
}

impl Run {
    /// Whether it could be meant as an answer, where it stands in its line.
    pub fn stands_out(&self, line: &str) -> bool {
        let (before, after) =
            (line[..self.range.start].trim_end_matches([' ', '"']), &line[self.range.end..]);
        let is_number = self.text.ends_with(|last: char| last.is_ascii_digit());
        let ends_clause = is_number || !after.trim_start().starts_with(char::is_alphanumeric);
        let is_named = before.ends_with([':', '=']) || before.ends_with(" is") && !is_lower_case(&self.text);
        !before.ends_with(" not") && (!self.is_slight || before.ends_with(BOX) || is_named && ends_clause)
    }
}

fn is_lower_case(text: &str) -> bool {
    is_move_word(text) && text.starts_with(char::is_lowercase)
}

/// The first run that begins at or after an offset.
pub(super) fn next_run(line: &str, mut offset: usize, entry: &Entry) -> Option<Run> {
    let first = loop {
        let rest = &line[offset..];
        // A lone S before other moves is the start.
        match token(rest, entry).filter(|token| token.text != "S" || is_compass(rest)) {
            Some(token) if token.text != "→" || !points_at_word(rest) => break token,
            _ => offset += word(rest).len().max(rest.chars().next()?.len_utf8()),
        }
    };
    let (sort, is_slight) = (first.sort, first.is_slight);
    let mut run = Run { range: offset..offset, text: String::new(), is_slight, begins_slightly: is_slight };
    let mut next = Some((0, first));
    while let Some((gap, token)) = next {
        let joint = &line[run.range.end..][..gap];
        let is_plain = joint.chars().all(|mark| " ,;->→".contains(mark));
        run.text += if is_plain || joint.trim_matches([' ', ',']) == "or" { joint } else { " " };
        run.text += token.text;
        run.is_slight &= run.range.is_empty();
        run.range.end += gap + token.text.len();
        let is_one_move = token.is_slight && !matches!(sort, Sort::Cells | Sort::Alone);
        if let Some((length, times)) = count(&line[run.range.end..]).filter(|_| is_one_move) {
            run.text += &format!(" x{times}");
            (run.range.end, run.is_slight) = (run.range.end + length, false);
        }
        next = following(&line[run.range.end..], &token, entry).filter(|_| sort != Sort::Alone);
    }
    Some(run)
}

fn is_compass(text: &str) -> bool {
    let mut steps = text.split(|mark| JOINING_MARKS.contains(mark)).filter(|step| !step.is_empty()).take(64);
    steps.find(|&step| step != "S").is_some_and(|step| matches!(word(step), "N" | "E" | "W"))
}

fn points_at_word(text: &str) -> bool {
    text.trim_start_matches('→').trim_start().starts_with(|next: char| next.is_alphabetic() && next != 'x')
}

/// The next step of the same answer, and how far ahead it is.
fn following<'a>(text: &'a str, last: &Token<'_>, entry: &Entry) -> Option<(usize, Token<'a>)> {
    let mut rest = text;
    loop {
        if let Some(token) = token(rest, entry).filter(|token| token.sort == last.sort) {
            // As in `RRD, R = right`.
            let after = rest[token.text.len()..].trim_start();
            let is_explained = after.starts_with('=') || ["is", "means", "being"].contains(&word(after));
            return (!is_explained || !token.is_slight || last.is_slight)
                .then_some((text.len() - rest.len(), token));
        }
        let (word, mark) = (word(rest), rest.chars().next()?);
        let joins = JOINING_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
        let length = match mark {
            _ if joins && (word != "and" || last.is_slight) => word.len(),
            '0'..='9' if last.is_slight => list::marker(rest)?.1,
            _ if JOINING_MARKS.contains(mark) => mark.len_utf8(),
            '(' | '[' if last.is_slight => {
                rest.bytes().take(LONGEST_REMARK).position(|byte| b")]".contains(&byte))? + 1
            }
            _ => return None,
        };
        rest = &rest[length..];
    }
}

/// The letters and digits that a text begins with, and any apostrophe among them.
fn word(text: &str) -> &str {
    let length = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let ending = text[length..].strip_prefix('\'').filter(|_| length > 0).unwrap_or_default();
    let letters = ending.bytes().take_while(u8::is_ascii_lowercase).count();
    &text[..length + letters + usize::from(letters > 0)]
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// How often a move is made, as in `x2`, `(2)`, `2 times` or `twice`, and the length of those words.
fn count(text: &str) -> Option<(usize, &str)> {
    if text.starts_with(" twice") {
        return Some((" twice".len(), "2"));
    }
    let opened = text.trim_start().strip_prefix('(');
    let marked = opened.unwrap_or(text).trim_start().strip_prefix(['x', 'X']);
    let (times, rest) = digits(marked.or(opened).unwrap_or(text).trim_start());
    let spelled = rest.strip_prefix(" times").or(rest.strip_prefix('x'));
    let rest =
        if opened.is_some() { spelled.unwrap_or(rest).strip_prefix(')')? } else { spelled.unwrap_or(rest) };
    let is_count = marked.or(opened).or(spelled).is_some() || rest.is_empty() || rest.starts_with(',');
    (is_count && !times.is_empty()).then_some((text.len() - rest.len(), times))
}

fn token<'a>(text: &'a str, entry: &Entry) -> Option<Token<'a>> {
    let word = word(text);
    let is_any = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    let alone = |text, is_slight| Some(Token { text, sort: Sort::Alone, is_slight });
    match (entry.format, &entry.puzzle) {
        (Format::Poj | Format::P4003, _) if !word.is_empty() && digits(word).1.is_empty() => {
            alone(word, true)
        }
        (Format::P4003, _) => alone(text.get(..2).filter(|&start| start == "-1")?, true),
        (Format::CfPipes, _) if is_any(&["yes", "no"]) => alone(word, true),
        (Format::PipeRotation, _) if is_any(&["possible"]) => alone(word, true),
        (_, Puzzle::Net(board)) => {
            let tiles = text[word.len()..].strip_prefix(':').map_or("", self::word);
            let is_id = word.starts_with(|first: char| first.is_ascii_digit()) && word.contains('x');
            let is_task =
                word.len() == board.size().cells() && word.bytes().all(|byte| byte.is_ascii_hexdigit());
            match is_id && !tiles.is_empty() {
                true => alone(&text[..word.len() + 1 + tiles.len()], false),
                false => alone(word, word.len() < 4).filter(|_| is_task),
            }
        }
        (_, puzzle) if puzzle.kind() == Kind::Roll => moves(text),
        _ => cell(text),
    }
}

fn moves(text: &str) -> Option<Token<'_>> {
    let (word, first) = (word(text), text.chars().next()?);
    if arrow(first).is_some() {
        return Some(Token { text: &text[..first.len_utf8()], sort: Sort::Arrows, is_slight: true });
    }
    if is_move_word(word.trim_end_matches(|last: char| last.is_ascii_digit())) && word != "space" {
        return Some(Token { text: word, sort: Sort::Words, is_slight: true });
    }
    let letters = || word.chars().filter(|&letter| !letter.is_ascii_digit() && letter != 'x');
    let strangers = |alphabet: &str| letters().filter(|&letter| !alphabet.contains(letter)).count();
    let is_spelled = ["UDLRS", "udlrs", "JBFL", "NESW"].iter().any(|alphabet| strangers(alphabet) == 0);
    // A slip of the pen makes an answer unreadable; it must not let an earlier one through.
    let is_misspelled = word.len() > 5 && strangers("UDLRS") == 1 && letters().all(char::is_uppercase);
    let is_moves =
        first.is_ascii_alphabetic() && first != 'x' && word != "us" && (is_spelled || is_misspelled);
    is_moves.then(|| Token { text: word, sort: Sort::Letters, is_slight: letters().count() == 1 })
}

fn cell(text: &str) -> Option<Token<'_>> {
    let (row, rest) = digits(text.strip_prefix(['(', '['])?.trim_start());
    let (col, rest) = digits(rest.trim_start().strip_prefix(',')?.trim_start());
    let rest = rest.trim_start().strip_prefix([')', ']']).filter(|_| !row.is_empty() && !col.is_empty())?;
    Some(Token { text: &text[..text.len() - rest.len()], sort: Sort::Cells, is_slight: true })
}
