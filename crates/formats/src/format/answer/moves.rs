//! Rolls as letters: `UDLRS`, the `JBFL` of S.33, `NESW`, arrows, lists, and walkthroughs such as `R2, D, R3`.

use std::io::{self, Write};

use super::clock::Clock;
use super::list;
use crate::format::source::Line;
use crate::format::text::{narrow, number};
use crate::format::{Format, ReadError};
use crate::grid::Direction;
use crate::limits::TEXT_BYTES;
use crate::roll::{Level, Move, Replay};

/// Up, right, down and left, in Hungarian: fel, jobbra, le, balra.
const HUNGARIAN: &[u8; 4] = b"FJLB";
const COMPASS: &[u8; 4] = b"NESW";
/// A swap that was spelled out, which is one in compass words too.
const SWAP: u8 = b'*';

/// The ways to spell moves, as bits of a set.
const IN_ENGLISH: u8 = 1;
const IN_HUNGARIAN: u8 = 2;
const BY_COMPASS: u8 = 4;
const BY_ARROWS: u8 = 8;

/// Each begins with the arrow that a keyboard has.
const ARROWS: [(&str, u8); 4] = [("^↑⬆⇧⇑▲", b'U'), (">→➡⇨⇒▶⟶➔➜", b'R'), ("v↓⬇⇩⇓▼", b'D'), ("<←⬅⇦⇐◀", b'L')];

const WORDS: [(&str, u8, u8); 10] = [
    ("UP", b'U', IN_ENGLISH),
    ("DOWN", b'D', IN_ENGLISH),
    ("LEFT", b'L', IN_ENGLISH),
    ("RIGHT", b'R', IN_ENGLISH),
    ("SWAP", SWAP, IN_ENGLISH | BY_COMPASS | BY_ARROWS),
    ("SPACE", SWAP, IN_ENGLISH | BY_COMPASS | BY_ARROWS),
    ("NORTH", b'N', BY_COMPASS),
    ("EAST", b'E', BY_COMPASS),
    ("SOUTH", b'S', BY_COMPASS),
    ("WEST", b'W', BY_COMPASS),
];
/// How Scala begins to print a sequence.
const LISTS: [&str; 5] = ["LIST(", "VECTOR(", "SEQ(", "STREAM(", "LAZYLIST("];

impl Format {
    /// A move's letter in this format's answers: one of `UDLRS`, or for `s33` of `FLBJ`.
    pub fn letter(self, step: Move) -> char {
        match step {
            Move::Roll(direction) if self == Self::S33 => HUNGARIAN[direction as usize].into(),
            step => step.letter(),
        }
    }
}

pub(super) fn write(out: &mut impl Write, moves: &[Move], format: Format) -> io::Result<()> {
    let letter = |&step: &Move| format.letter(step) as u8;
    for chunk in moves.chunks(1 << 16) {
        out.write_all(&chunk.iter().map(letter).collect::<Vec<_>>())?;
    }
    writeln!(out)
}

/// So many letters are read before they are tried, so that a typing mistake is reported before a wrong move.
const UNTRIED: usize = 1 << 20;

fn fold(symbol: char) -> u8 {
    let symbol = if matches!(symbol, '‘' | '’' | '“' | '”') { '"' } else { symbol };
    u8::try_from(narrow(symbol)).unwrap_or(u8::MAX).to_ascii_uppercase()
}

/// The letter of the move that an arrow shows, unless a keyboard has it.
pub(super) fn arrow(symbol: char) -> Option<u8> {
    (!symbol.is_ascii()).then(|| any_arrow(symbol))?
}

fn any_arrow(symbol: char) -> Option<u8> {
    ARROWS.into_iter().find(|(arrows, _)| arrows.contains(symbol)).map(|(_, letter)| letter)
}

/// Whether a word is the name of a move.
pub(super) fn is_move_word(word: &str) -> bool {
    WORDS.iter().any(|(known, ..)| known.eq_ignore_ascii_case(word))
}

/// Whether a word could be nothing but moves.
pub(super) fn are_letters(word: Line<'_>) -> bool {
    word.text().chars().all(|symbol| b" UDLRSJBF".contains(&fold(symbol)))
}

/// The letters of an answer so far. What `L` and `S` mean is only known once another letter shows the language.
pub(super) struct Letters<'a> {
    letters: Vec<u8>,
    replay: Replay<'a>,
    /// Some move cannot be played, so the rest makes no difference.
    pub(super) has_failed: bool,
    format: Format,
    is_strict: bool,
    /// Those that fit every letter so far.
    languages: u8,
}

impl<'a> Letters<'a> {
    pub(super) fn new(level: &'a Level, format: Format, is_strict: bool) -> Self {
        let languages =
            if is_strict { own_language(format) } else { IN_ENGLISH | IN_HUNGARIAN | BY_COMPASS | BY_ARROWS };
        let replay = Replay::new(level);
        Self { letters: Vec::new(), replay, has_failed: false, format, is_strict, languages }
    }

    pub(super) fn read(&mut self, line: Line<'_>, clock: &mut Clock<'_>) -> Result<(), ReadError> {
        let text = line.text();
        let marker = list::marker(&text).filter(|_| !self.is_strict);
        let (label, item) = text.split_at(marker.map_or(0, |(_, length)| length));
        // Among letters, an arrow to the right only parts them.
        let may_be_arrows = self.languages & BY_ARROWS != 0;
        let is_typed = may_be_arrows && item.chars().all(|symbol| "^>v<S, ".contains(symbol));
        let is_drawn = may_be_arrows && !item.chars().any(|symbol| b"UDLRJBFNE".contains(&fold(symbol)));
        let (mut symbols, mut index, mut may_repeat) = (item.chars(), label.chars().count(), false);
        while let Some(symbol) = symbols.clone().next().filter(|_| !self.has_failed) {
            clock.tick(self.letters.len())?;
            let (byte, rest) = (fold(symbol), symbols.clone().map(fold));
            let arrow = if is_typed { any_arrow(symbol) } else { arrow(symbol) };
            let length = match byte {
                b' ' => 1,
                _ if self.is_strict => self.push(byte, line, index).map(|()| 1)?,
                _ if symbol == '\u{fe0f}' || arrow == Some(b'R') && !is_drawn && !is_typed => 1,
                _ if arrow.is_some() => {
                    may_repeat = true;
                    self.speak(arrow.unwrap_or(byte), BY_ARROWS, line, index).map(|()| 1)?
                }
                // The next item of a list that is on one line.
                b'0'..=b'9' if marker.is_some() && is_next_item(item, symbols.as_str()) => {
                    rest.take_while(u8::is_ascii_digit).count()
                }
                b',' | b';' | b'.' | b'-' | b'>' | b'(' | b')' | b'[' | b']' | b'\'' | b'"' => 1,
                b'X' | b'*' | b'^' if may_repeat => 1,
                b'0'..=b'9' if std::mem::take(&mut may_repeat) => {
                    let digits = Vec::from_iter(rest.clone().take_while(u8::is_ascii_digit));
                    self.repeat(number(&digits).unwrap_or_default(), line, index, clock)?;
                    digits.len()
                }
                _ => {
                    let is_next = |word: &str| rest.clone().take(word.len()).eq(word.bytes());
                    let list = LISTS.into_iter().find(|list| self.letters.is_empty() && is_next(list));
                    may_repeat = list.is_none();
                    match (list, WORDS.into_iter().find(|(word, ..)| is_next(word))) {
                        (Some(list), _) => list.len(),
                        (_, Some((word, letter, languages))) => {
                            self.speak(letter, languages, line, index).map(|()| word.len())?
                        }
                        _ => self.push(byte, line, index).map(|()| 1)?,
                    }
                }
            };
            symbols.nth(length - 1);
            index += length;
        }
        Ok(())
    }

    /// Plays the letters that have not been played, and says whether the game is over, one way or the other.
    pub(super) fn is_over(&mut self) -> bool {
        self.languages = self.language();
        let language = self.languages;
        let untried = self.letters.iter().skip(self.replay.steps());
        self.has_failed |= self.replay.follow(untried.filter_map(|&letter| step(letter, language))).is_err();
        self.has_failed || self.replay.finish().is_ok()
    }

    fn append(&mut self, letter: u8) {
        if self.letters.len() - self.replay.steps() >= UNTRIED {
            self.is_over();
        }
        self.letters.push(letter);
    }

    fn push(&mut self, letter: u8, line: Line<'_>, index: usize) -> Result<(), ReadError> {
        let languages = match letter {
            b'L' => IN_ENGLISH | IN_HUNGARIAN,
            b'S' => IN_ENGLISH | BY_COMPASS | BY_ARROWS,
            b'U' | b'D' | b'R' => IN_ENGLISH,
            b'J' | b'B' | b'F' => IN_HUNGARIAN,
            b'N' | b'E' | b'W' => BY_COMPASS,
            _ => 0,
        };
        self.speak(letter, languages, line, index)
    }

    fn speak(&mut self, letter: u8, languages: u8, line: Line<'_>, index: usize) -> Result<(), ReadError> {
        if self.languages & languages == 0 {
            return Err(self.unexpected(line, index));
        }
        self.languages &= languages;
        self.append(letter);
        Ok(())
    }

    fn repeat(
        &mut self,
        times: usize,
        line: Line<'_>,
        index: usize,
        clock: &mut Clock<'_>,
    ) -> Result<(), ReadError> {
        let Some(letter) = self.letters.pop() else { return Ok(()) };
        let length = self.letters.len().saturating_add(times);
        if length > TEXT_BYTES {
            let message = format_args!("the answer is past the limit of {TEXT_BYTES} moves");
            return Err(line.place(index).limit_error(message));
        }
        while self.letters.len() < length && !self.has_failed {
            clock.tick(self.letters.len())?;
            self.append(letter);
        }
        Ok(())
    }

    fn language(&self) -> u8 {
        let fitting = [own_language(self.format), IN_ENGLISH, IN_HUNGARIAN, BY_COMPASS]
            .into_iter()
            .find(|one| self.languages & one != 0);
        fitting.unwrap_or(BY_ARROWS)
    }

    fn unexpected(&self, line: Line<'_>, index: usize) -> ReadError {
        let expected = match self.language() {
            IN_HUNGARIAN => "a move: J, B, F or L",
            BY_COMPASS => "a move: N, E, S or W",
            BY_ARROWS => "a move: ↑, ↓, ← or →",
            _ => "a move: U, D, L, R or S",
        };
        line.unexpected(index, expected)
    }

    pub(super) fn finish(self) -> Vec<Move> {
        let language = self.language();
        self.letters.into_iter().filter_map(|letter| step(letter, language)).collect()
    }
}

/// Whether the rest of a line is a number that stands apart, with a step after it.
fn is_next_item(line: &str, rest: &str) -> bool {
    line[..line.len() - rest.len()].ends_with([' ', ','])
        && list::marker(rest).is_some_and(|(_, length)| !rest[length..].trim().is_empty())
}

fn own_language(format: Format) -> u8 {
    if format == Format::S33 { IN_HUNGARIAN } else { IN_ENGLISH }
}

fn step(letter: u8, language: u8) -> Option<Move> {
    let letters = match language {
        _ if letter == SWAP => return Some(Move::Swap),
        IN_HUNGARIAN => HUNGARIAN,
        BY_COMPASS => COMPASS,
        _ => return Move::from_letter(char::from(letter)),
    };
    letters.iter().position(|&known| known == letter).map(|direction| Move::Roll(Direction::ALL[direction]))
}
