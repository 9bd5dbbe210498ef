//! Rolls as letters: `UDLRS`, the `JBFL` of S.33, and walkthroughs such as `R2, D, R3`.

use std::io::{self, Write};

use crate::format::contest::text::{narrow, number};
use crate::format::source::Line;
use crate::format::{ErrorKind, Format, ReadError};
use crate::grid::Direction;
use crate::limits::TEXT_BYTES;
use crate::roll::Move;

/// Up, right, down and left, in Hungarian: fel, jobbra, le, balra.
const HUNGARIAN: &[u8; 4] = b"FJLB";
const WORDS: [(&str, u8); 6] =
    [("UP", b'U'), ("DOWN", b'D'), ("LEFT", b'L'), ("RIGHT", b'R'), ("SWAP", b'S'), ("SPACE", b'S')];

pub(super) fn write(out: &mut impl Write, moves: &[Move], format: Format) -> io::Result<()> {
    let letter = |step: &Move| match step {
        Move::Roll(direction) if format == Format::S33 => HUNGARIAN[*direction as usize],
        step => step.letter() as u8,
    };
    for chunk in moves.chunks(1 << 16) {
        out.write_all(&chunk.iter().map(letter).collect::<Vec<_>>())?;
    }
    writeln!(out)
}

/// The letters of an answer so far. What `L` means is only known at the end.
pub(super) struct Letters {
    letters: Vec<u8>,
    format: Format,
    is_strict: bool,
    is_hungarian: Option<bool>,
}

impl Letters {
    pub(super) fn new(format: Format, is_strict: bool) -> Self {
        Self {
            letters: Vec::new(),
            format,
            is_strict,
            is_hungarian: is_strict.then_some(format == Format::S33),
        }
    }

    pub(super) fn read(&mut self, line: Line<'_>) -> Result<(), ReadError> {
        let fold = |symbol| u8::try_from(narrow(symbol)).unwrap_or(u8::MAX).to_ascii_uppercase();
        let text: Vec<u8> = line.text().chars().map(fold).collect();
        let (mut index, mut may_repeat) = (0, false);
        while let Some(&byte) = text.get(index) {
            let rest = &text[index..];
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            index += match byte {
                b' ' => 1,
                _ if self.is_strict => self.push(byte, line, index).map(|()| 1)?,
                b',' | b';' | b'.' | b'-' | b'>' | b'(' | b')' => 1,
                b'X' | b'*' | b'^' if may_repeat => 1,
                b'0'..=b'9' if std::mem::take(&mut may_repeat) => {
                    self.repeat(number(&rest[..digits]).unwrap_or_default(), line, index).map(|()| digits)?
                }
                _ => {
                    let word = WORDS.iter().find(|(word, _)| rest.starts_with(word.as_bytes()));
                    self.push(word.map_or(byte, |&(_, letter)| letter), line, index)?;
                    if word.is_some() {
                        self.speak(false, line, index)?;
                    }
                    may_repeat = true;
                    word.map_or(1, |(word, _)| word.len())
                }
            };
        }
        Ok(())
    }

    fn push(&mut self, letter: u8, line: Line<'_>, index: usize) -> Result<(), ReadError> {
        match letter {
            b'L' => {}
            b'J' | b'B' | b'F' => self.speak(true, line, index)?,
            b'U' | b'D' | b'R' | b'S' => self.speak(false, line, index)?,
            _ => return Err(self.unexpected(line, index)),
        }
        self.letters.push(letter);
        Ok(())
    }

    fn speak(&mut self, is_hungarian: bool, line: Line<'_>, index: usize) -> Result<(), ReadError> {
        if *self.is_hungarian.get_or_insert(is_hungarian) == is_hungarian {
            Ok(())
        } else {
            Err(self.unexpected(line, index))
        }
    }

    fn repeat(&mut self, times: usize, line: Line<'_>, index: usize) -> Result<(), ReadError> {
        let length = (self.letters.len() - 1).saturating_add(times);
        if length > TEXT_BYTES {
            let message = format_args!("the answer is past the limit of {TEXT_BYTES} moves");
            return Err(line.error(index, message).of_kind(ErrorKind::Limit));
        }
        self.letters.resize(length, self.letters.last().copied().unwrap_or_default());
        Ok(())
    }

    fn is_hungarian(&self) -> bool {
        self.is_hungarian.unwrap_or(self.format == Format::S33)
    }

    fn unexpected(&self, line: Line<'_>, index: usize) -> ReadError {
        line.unexpected(
            index,
            if self.is_hungarian() { "a move: J, B, F or L" } else { "a move: U, D, L, R or S" },
        )
    }

    pub(super) fn finish(self) -> Vec<Move> {
        let is_hungarian = self.is_hungarian();
        let step = |letter: u8| match HUNGARIAN.iter().position(|&known| known == letter) {
            Some(direction) if is_hungarian => Some(Move::Roll(Direction::ALL[direction])),
            _ => Move::from_letter(char::from(letter)),
        };
        self.letters.into_iter().filter_map(step).collect()
    }
}
