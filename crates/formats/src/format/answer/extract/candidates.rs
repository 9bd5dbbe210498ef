//! A reply, parted into what is shaped like an answer and the prose between.

use foldhash::HashSet;
use serde_json::{Map, Value};

use super::markup::{self, BOX};
use super::tokens::{Run, next_run};
use crate::format::answer::list::{self, Marker};
use crate::format::answer::read::read_whole;
use crate::format::answer::sheet::rows_to_draw;
use crate::format::{Entry, Format, ReadError, glyphs};
use crate::grid::Lattice;
use crate::{Budget, Claim, Kind, Puzzle, net};

/// The budget is looked at between lines, so a longer one may only be an answer, with or without a label.
const LONGEST_LINE: usize = 1 << 20;
/// Where a JSON object may hold its answer, best first.
const KEYS: [&str; 8] = ["final_answer", "answer", "solution", "moves", "path", "rows", "grid", "result"];
/// What an item of a list may say before its step.
const VERBS: [&str; 12] =
    ["move", "roll", "tip", "go", "then", "the", "box", "block", "cell", "start", "at", "to"];

pub(super) struct Candidate {
    /// The prose since the candidate before.
    pub before: String,
    pub text: String,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// Within a sentence.
    Inline,
    /// On lines of its own.
    Block,
    /// A list with words on its items, or a single step, which may be only a survey of the choices.
    Notes,
}

/// What the next line must be, to go on with the last candidate.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    Line,
    Item(Marker),
    /// So many rows of a net have come.
    Rows(usize),
}

pub(super) struct Scanner<'a> {
    entry: &'a Entry,
    budget: &'a mut Budget,
    found: Vec<Candidate>,
    prose: String,
    open: Option<Open>,
}

/// What a text says, if it is an answer and nothing else.
pub(super) fn entire(text: &str, entry: &Entry, budget: &mut Budget) -> Result<Option<Claim>, ReadError> {
    // In `RRD (3)` the number counts the moves, and repeats none.
    let last = text.trim_end().strip_suffix(')').unwrap_or_default();
    if entry.puzzle.kind() == Kind::Roll && last.ends_with(|digit: char| digit.is_ascii_digit()) {
        return Ok(None);
    }
    match read_whole(text, entry, budget) {
        Err(error) if error.cut_short().is_some() => Err(error),
        // A rule or a row of dots reads as no moves at all.
        Ok(Claim::Moves(moves)) if moves.is_empty() => Ok(None),
        Ok(Claim::Path(path)) if path.is_empty() => Ok(None),
        // The lines may be several tries.
        Ok(Claim::Path(path)) if path.iter().collect::<HashSet<_>>().len() < path.len() => Ok(None),
        claim => Ok(claim.ok()),
    }
}

impl<'a> Scanner<'a> {
    pub fn new(entry: &'a Entry, budget: &'a mut Budget) -> Self {
        Self { entry, budget, found: Vec::new(), prose: String::new(), open: None }
    }

    /// The candidates in order, and the prose after the last.
    pub fn scan(mut self, reply: &str) -> Result<(Vec<Candidate>, String), ReadError> {
        for (index, part) in reply.split("```").enumerate() {
            // What follows an opening fence on its line names a language.
            let is_language = |name: &str| name.trim().chars().all(|letter| letter.is_ascii_lowercase());
            let block = part.split_once('\n').filter(|(name, _)| index % 2 == 1 && is_language(name));
            let part = block.map_or(part, |(_, lines)| lines);
            if index % 2 == 1 && entire(part, self.entry, self.budget)?.is_some() {
                self.push(part, Form::Block)?;
            } else {
                self.lines(part)?;
            }
            self.open = None;
        }
        // A net that is shown as it was given is only the question again.
        if let Puzzle::Net(board) = &self.entry.puzzle {
            let given = Claim::Tiles(board.size(), board.tiles().to_vec());
            for candidate in self.found.iter_mut().filter(|candidate| candidate.form == Form::Block) {
                if entire(&candidate.text, self.entry, self.budget)?.as_ref() == Some(&given) {
                    candidate.form = Form::Notes;
                }
            }
        }
        Ok((self.found, self.prose))
    }

    fn push(&mut self, text: &str, form: Form) -> Result<(), ReadError> {
        let meter = self.budget.start();
        meter.check().and_then(|()| meter.allow(2 * size_of_val(&self.found[..])))?;
        self.found.push(Candidate { before: std::mem::take(&mut self.prose), text: text.into(), form });
        self.open = None;
        Ok(())
    }

    /// Adds to the last candidate, or begins another.
    fn add(&mut self, goes_on: bool, joint: char, text: &str, form: Form) -> Result<(), ReadError> {
        let Some(last) = self.found.last_mut().filter(|_| goes_on) else { return self.push(text, form) };
        last.text.push(joint);
        last.text += text;
        if last.form != Form::Inline {
            last.form = form;
        }
        self.prose.clear();
        Ok(())
    }

    fn lines(&mut self, mut text: &str) -> Result<(), ReadError> {
        while !text.is_empty() {
            self.budget.start().check()?;
            let (line, rest) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
            let rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
            let object = line.find('{').and_then(|start| {
                let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter();
                let object: Map<String, Value> = values.next()?.ok()?;
                (!object.is_empty()).then(|| (start, start + values.byte_offset(), object))
            });
            if let Some((start, end, object)) = object {
                self.prose += &markup::plain(&text[..start], self.entry.puzzle.kind());
                self.object(&text[start..end], &object)?;
                text = &text[end..];
            } else if line.len() > LONGEST_LINE {
                self.long_line(line)?;
                text = rest;
            } else {
                markup::plain(line, self.entry.puzzle.kind())
                    .split('\n')
                    .try_for_each(|line| self.line(line))?;
                text = rest;
            }
        }
        Ok(())
    }

    fn long_line(&mut self, line: &str) -> Result<(), ReadError> {
        let (label, answer) =
            line.split_at(line.bytes().take(80).position(|byte| byte == b':').map_or(0, |at| at + 1));
        if entire(answer, self.entry, self.budget)?.is_none() {
            return Err(ReadError::new(format_args!(
                "a line of prose is past the limit of {LONGEST_LINE} bytes"
            )));
        }
        self.prose += label;
        self.push(answer, Form::Block)
    }

    fn object(&mut self, text: &str, object: &Map<String, Value>) -> Result<(), ReadError> {
        self.open = None;
        let under = |key: &str| {
            object.iter().find(|(name, value)| name.eq_ignore_ascii_case(key) && !value.is_null())
        };
        if entire(text, self.entry, self.budget)?.is_some() {
            self.push(text, Form::Block)?;
        } else if under("solvable").is_some_and(|(_, value)| value == false) {
            self.prose += "answer: unsolvable\n";
        } else if let Some((key, value)) = KEYS.into_iter().find_map(under) {
            self.prose += &format!("{}:\n", key.replace('_', " "));
            match value {
                Value::Object(inner) => self.object(&value.to_string(), inner)?,
                Value::String(text) if !text.contains("{\"") => self.lines(text)?,
                _ => self.line(&value.to_string())?,
            }
        }
        Ok(())
    }

    fn line(&mut self, line: &str) -> Result<(), ReadError> {
        let is_list = |(_, rest): &(&str, &str)| {
            list::marker(rest).is_some_and(|(marker, _)| marker == Marker::Number(1))
        };
        if let Some((label, list)) =
            line.split_once(':').filter(is_list).filter(|(_, list)| list.contains(" 2"))
        {
            self.sentence(&format!("{label}:"))?;
            return self.unlabelled(list);
        }
        self.unlabelled(line)
    }

    fn unlabelled(&mut self, line: &str) -> Result<(), ReadError> {
        let (marker, length) = list::marker(line).unzip();
        let body = &line[length.unwrap_or(0)..];
        if let Puzzle::Net(board) = &self.entry.puzzle
            && self.entry.format != Format::P4003
            && (self.rows(board, if marker > Some(Marker::Bullet) { body } else { line })?
                || self.rows(board, body)?)
        {
            return Ok(());
        }
        let first = next_run(body, 0, self.entry);
        let is_in_list = matches!(self.open, Some(Open::Item(_)));
        let is_under_item = matches!(self.open, Some(Open::Item(Marker::Number(_))))
            && (marker == Some(Marker::Bullet) || marker.is_none() && line.starts_with("  "));
        match (marker, first) {
            _ if is_under_item => {}
            (Some(marker), Some(run)) if self.is_item(body, &run) => self.item(marker, body, &run)?,
            (_, Some(run)) if is_blank(&body[..run.range.start]) && is_remark(&body[run.range.end..]) => {
                self.bare_line(body, &run)?;
            }
            // Space between items or rows, or the rule under a table's head.
            _ if is_blank(line) && !line.contains(BOX) => {
                self.open = self.open.filter(|open| is_in_list || matches!(open, Open::Rows(_)));
                self.prose.push('\n');
            }
            _ => self.sentence(body)?,
        }
        Ok(())
    }

    fn is_item(&self, body: &str, run: &Run) -> bool {
        let mut lead = body[..run.range.start].split(|mark: char| !mark.is_alphabetic());
        self.entry.puzzle.kind() != Kind::Net
            && lead.all(|word| word.is_empty() || VERBS.iter().any(|verb| verb.eq_ignore_ascii_case(word)))
            && (run.begins_slightly || is_remark(&body[run.range.end..]))
    }

    fn item(&mut self, marker: Marker, body: &str, run: &Run) -> Result<(), ReadError> {
        let goes_on =
            matches!(self.open, Some(Open::Item(last)) if marker > last || marker == Marker::Bullet);
        let last = self.found.last().filter(|_| goes_on);
        let is_noted = !is_blank(&body[run.range.end..]) || last.is_some_and(|last| last.form == Form::Notes);
        // As in `1. (1,1) → (1,2)`, `2. (1,2) → (2,2)`.
        let shared = run.text.split_inclusive([')', ']']).next().filter(|cell| {
            self.entry.puzzle.kind() == Kind::Plumber
                && !run.is_slight
                && last.is_some_and(|last| last.text.ends_with(cell))
        });
        let text = &run.text[shared.map_or(0, str::len)..];
        self.add(goes_on, ' ', text, if is_noted { Form::Notes } else { Form::Block })?;
        self.prose.push('\n');
        self.open = Some(Open::Item(marker));
        Ok(())
    }

    fn bare_line(&mut self, body: &str, run: &Run) -> Result<(), ReadError> {
        let is_path = self.entry.puzzle.kind() == Kind::Plumber;
        let begins_again = |last: &Candidate| is_path && last.text.get(..5) == run.text.get(..5);
        let goes_on = self.open == Some(Open::Line) && !self.found.last().is_some_and(begins_again);
        let is_step = run.is_slight && self.entry.format != Format::Poj && !goes_on;
        self.add(goes_on, ' ', &run.text, if is_step { Form::Notes } else { Form::Block })?;
        let after = &body[run.range.end..];
        self.prose += &format!("{}\n", after.trim_end_matches(':'));
        let is_number = run.text.starts_with(|first: char| first.is_ascii_digit());
        self.open = (is_blank(after) && !after.contains('.') && !is_number).then_some(Open::Line);
        Ok(())
    }

    fn sentence(&mut self, line: &str) -> Result<(), ReadError> {
        let (mut offset, mut taken) = (0, 0);
        self.open = None;
        while let Some(run) = next_run(line, offset, self.entry) {
            offset = run.range.end;
            if run.stands_out(line) {
                self.prose += &line[taken..run.range.start];
                self.push(&run.text, Form::Inline)?;
                taken = offset;
            }
        }
        let after = line[taken..].trim();
        let is_wrapped = matches!(after, "," | "→" | "->")
            || after.is_empty() && self.entry.puzzle.kind() == Kind::Plumber;
        self.open = (taken > 0 && is_wrapped).then_some(Open::Line);
        self.prose += &line[taken..];
        self.prose.push('\n');
        Ok(())
    }

    /// Takes the rows of a net that a line holds after any label, and says whether it holds any.
    fn rows(&mut self, board: &net::Board, line: &str) -> Result<bool, ReadError> {
        let is_drawn = line.contains(glyphs::is_drawing);
        let label = line.trim_end_matches(':').rmatch_indices([':', BOX]).next();
        let (label, tiles) = line.split_at(label.map_or(0, |(start, mark)| start + mark.len()));
        let drawn = Vec::from_iter(tiles.chars().filter(|&symbol| glyphs::is_drawing(symbol)));
        let is_whole = drawn.len() == board.size().cells() && !tiles.contains(char::is_alphabetic);
        let tiles = match is_drawn {
            true if is_whole => {
                Vec::from_iter(drawn.chunks(board.size().width).map(String::from_iter)).join("/")
            }
            true => tiles.replace('|', " "),
            false => tiles.into(),
        };
        let rows = tiles.split(['/', ',', ';']).map(|row| row.trim_matches(['[', ']', '"', '\'', ' ']));
        let rows = Vec::from_iter(rows.filter(|row| !row.is_empty()));
        let is_row = |row: &&str| {
            glyphs::typed_row(board.lattice(), row).is_ok_and(|masks| {
                let typed =
                    if board.lattice() == Lattice::Square { row.replace(' ', "").len() } else { masks.len() };
                is_drawn || typed == board.size().width
            })
        };
        let so_far = if let Some(Open::Rows(count)) = self.open { count } else { 0 };
        let is_rule =
            tiles.len() > 2 && tiles.trim_matches(['-', '|', ' ']).is_empty() && tiles.contains("---");
        if is_rule
            && (so_far == 0 || !self.prose.is_empty() || tiles.contains('|') && !rows.iter().all(is_row))
        {
            return Ok(so_far > 0);
        }
        if rows.is_empty() || !rows.iter().all(is_row) {
            return Ok(false);
        }
        let is_parted = so_far >= rows_to_draw(board) && !self.prose.is_empty();
        let goes_on = so_far > 0 && label.is_empty() && !is_parted;
        self.prose += label;
        self.add(goes_on, '\n', &rows.join("\n"), Form::Block)?;
        self.open = Some(Open::Rows(rows.len() + if goes_on { so_far } else { 0 }));
        Ok(true)
    }
}

fn is_blank(text: &str) -> bool {
    !text.contains(|symbol: char| symbol.is_alphanumeric() || symbol == '?' || symbol == BOX)
}

/// Nothing, or something in brackets.
fn is_remark(text: &str) -> bool {
    let text = text.trim_matches([' ', '.', ':']);
    is_blank(text) || text.starts_with('(') && text.find(')') == Some(text.len() - 1)
}
