//! `tatham`: the game IDs and save files of Simon Tatham's Net.

use std::io::{self, Write};

use super::error::counted;
use super::lacks::{Lacks, classic_net};
use super::source::{Line, Source};
use super::table::Sample;
use super::text::{self, narrow, number, square_of};
use super::{Entry, ErrorKind, Format, ReadError, WriteError};
use crate::grid::{Direction, Lattice, Size};
use crate::limits::{PIPE_CELLS, TEXT_BYTES, check_size};
use crate::net::Board;
use crate::{Limit, Puzzle};

/// A digit and two barriers for each tile.
const LONGEST_LINE: usize = 3 * PIPE_CELLS + 1024;
const SAVE_FILE: &str = "savefile:";
/// The web version's links are its address and an ID.
const LINK: &str = "net.html#";

/// A line in lower case, with a byte for each character, and how far it has been read.
struct Scanner<'a> {
    line: Line<'a>,
    bytes: Vec<u8>,
    index: usize,
}

impl<'a> Scanner<'a> {
    fn new(line: Line<'a>) -> Self {
        let fold = |symbol| u8::try_from(narrow(symbol)).unwrap_or(u8::MAX).to_ascii_lowercase();
        let mut bytes: Vec<u8> = if line.bytes.is_ascii() {
            line.bytes.to_ascii_lowercase()
        } else {
            line.text().chars().map(fold).collect()
        };
        let is_padding = |byte: &&u8| b" \t\",;".contains(byte);
        bytes.truncate(bytes.len() - bytes.iter().rev().take_while(is_padding).count());
        let index = bytes.iter().take_while(is_padding).count();
        Self { line, bytes, index }
    }

    fn rest(&self) -> &[u8] {
        self.bytes.get(self.index..).unwrap_or_default()
    }

    fn take(&mut self, word: &str) -> bool {
        let is_next = self.rest().starts_with(word.as_bytes());
        self.index += if is_next { word.len() } else { 0 };
        is_next
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &[u8] {
        let start = self.index;
        self.index += self.rest().iter().take_while(|&&byte| wanted(byte)).count();
        &self.bytes[start..self.index]
    }

    fn expect(&mut self, word: &str, expected: &str) -> Result<(), ReadError> {
        if self.take(word) { Ok(()) } else { Err(self.line.unexpected(self.index, expected)) }
    }

    fn number(&mut self, expected: &str) -> Result<usize, ReadError> {
        number(self.take_while(|byte| byte.is_ascii_digit()))
            .ok_or_else(|| self.line.unexpected(self.index, expected))
    }

    fn skip_link(&mut self) {
        if self.rest().starts_with(b"http") {
            self.index +=
                memchr::memmem::find(self.rest(), LINK.as_bytes()).map_or(0, |start| start + LINK.len());
        }
    }

    /// The size, and whether the board wraps.
    fn parameters(&mut self) -> Result<(Size, bool), ReadError> {
        let start = self.index;
        let width = self.number("a game ID such as 3x1:154")?;
        let size = Size::new(width, if self.take("x") { self.number("the height")? } else { width });
        check_size(size, PIPE_CELLS).map_err(|error| self.line.place(start).size_error(error))?;
        // The other options only steer his generator.
        Ok((size, self.take_while(|byte| b"wab.".contains(&byte) || byte.is_ascii_digit()).contains(&b'w')))
    }

    fn play(
        &mut self,
        board: &Board,
        tiles: &mut [u8],
        tick: &mut dyn FnMut() -> Result<(), Limit>,
    ) -> Result<(), ReadError> {
        let line = self.line;
        // His own solutions begin with S, and his jumbles with J.
        let _ = self.take("s;") || self.take("j;") || self.take("s");
        while !self.rest().is_empty() {
            tick()?;
            let start = self.index;
            // A whole number of turns of any cell, less a step.
            let kinds = [("c", 1), ("f", 2), ("a", 23), ("l", 0)];
            let steps = kinds.into_iter().find(|(letter, _)| self.take(letter)).map(|(_, steps)| steps);
            let steps = steps.ok_or_else(|| line.unexpected(start, "a move such as A0,1, C0,1 or F0,1"))?;
            let col = self.number("a column")?;
            self.expect(",", "a comma")?;
            let at = crate::grid::Pos::new(self.number("a row")?, col);
            if !board.size().contains(at) {
                return Err(line.error(
                    start,
                    format_args!("this move is off the board: expected one within {}", board.size()),
                ));
            }
            let tile = &mut tiles[board.size().index(at)];
            *tile = board.grid().shape(at).clockwise(*tile, steps);
            self.take_while(|byte| b"; ,\t".contains(&byte));
        }
        Ok(())
    }

    fn board(&mut self, (size, wrap): (Size, bool)) -> Result<Board, ReadError> {
        let (mut tiles, mut barriers) = (Vec::with_capacity(size.cells().min(self.rest().len())), Vec::new());
        let wrong_count = |index, found: &str| {
            self.line.error(index, format_args!("the ID has {found}: expected {} for {size}", size.cells()))
        };
        for (index, &byte) in self.bytes.iter().enumerate().skip(self.index) {
            match (char::from(byte).to_digit(16), byte, tiles.len().checked_sub(1)) {
                (Some(_), ..) if tiles.len() == size.cells() => {
                    return Err(wrong_count(index, "too many tiles"));
                }
                (Some(mask), ..) => tiles.push(mask as u8),
                (_, b'v', Some(last)) => barriers.push((size.pos(last), Direction::Right)),
                (_, b'h', Some(last)) => barriers.push((size.pos(last), Direction::Down)),
                _ => return Err(self.line.unexpected(index, "a hexadecimal digit, or v or h after one")),
            }
        }
        if tiles.len() < size.cells() {
            return Err(wrong_count(self.bytes.len(), &counted(tiles.len(), "tile")));
        }
        let board =
            Board::new(Lattice::Square, size, wrap, tiles).and_then(|board| board.with_barriers(barriers));
        board.map_err(|error| self.line.error(self.index, error))
    }
}

/// Whether a line begins an ID or a save file.
pub(super) fn begins(start: &str) -> bool {
    let mut scanner = Scanner::new(Line::new(0, start.as_bytes()));
    scanner.skip_link();
    let parameters = scanner.take_while(|byte| b"xwab.".contains(&byte) || byte.is_ascii_digit());
    let (has_size, has_height) =
        (parameters.first().is_some_and(u8::is_ascii_digit), parameters.contains(&b'x'));
    let is_id = match scanner.rest() {
        [b':', b' ', ..] => false,
        [b':', tiles @ ..] => {
            has_height || tiles.len() > 2 && !tiles.contains(&b' ') && !tiles.contains(&b':')
        }
        rest => rest.starts_with(b"#") || rest.starts_with(b"%23"),
    };
    has_size && is_id || start.to_ascii_lowercase().starts_with(SAVE_FILE)
}

/// Whether a file is task strings of puzzle-pipes.com, which are the tiles of an ID alone.
pub(super) fn are_tasks(sample: &Sample<'_>) -> bool {
    let is_task = |word: &[u8]| {
        (sample.size.is_some() || word.len() > 16 || word.len() >= 9 && square_of(word.len()).is_some())
            && word.iter().all(u8::is_ascii_hexdigit)
            && word.iter().any(|&digit| digit > b'6')
    };
    let mut lines = text::lines(sample.bytes).peekable();
    lines.peek().is_some() && lines.all(|line| text::lone_word(&text::folded(line)).is_some_and(is_task))
}

pub(super) fn read(source: &mut Source<'_>, size: Option<Size>) -> Result<Option<Entry>, ReadError> {
    if !source.advance_past(LONGEST_LINE, |line| line.is_blank())? {
        return Ok(None);
    }
    let line = source.line().number;
    let is_save = Scanner::new(source.line()).take(SAVE_FILE);
    let board = match is_save {
        true => read_save(source, None)?,
        false => read_task(source.line(), size).unwrap_or_else(|| read_id(source.line()))?,
    };
    Ok(Some(Entry::new(Puzzle::Net(board), Format::Tatham).at_line(line)))
}

/// A line that is only the tiles of an ID.
fn read_task(line: Line<'_>, size: Option<Size>) -> Option<Result<Board, ReadError>> {
    if line.bytes.iter().take(1024).any(|byte| b":#x".contains(byte)) {
        return None;
    }
    let mut scanner = Scanner::new(line);
    let tiles = Some(scanner.rest()).filter(|rest| rest.iter().all(u8::is_ascii_hexdigit))?.len();
    Some(match size.or_else(|| square_of(tiles)) {
        None => {
            Err(line
                .error(0, format_args!("these {tiles} tiles make no square: give the board's --size WxH")))
        }
        Some(size) => check_size(size, PIPE_CELLS)
            .map_err(|error| line.place(0).size_error(error))
            .and_then(|()| scanner.board((size, false))),
    })
}

pub(super) fn read_id(line: Line<'_>) -> Result<Board, ReadError> {
    let mut scanner = Scanner::new(line);
    scanner.skip_link();
    let parameters = scanner.parameters()?;
    if scanner.rest().starts_with(b"#") || scanner.rest().starts_with(b"%23") {
        let message = "this is a random seed, which only Simon Tatham's generator can turn into a board: \
                       expected the game ID with a colon, copied from Game > Specific (on the web, \"by game ID\")";
        return Err(line.error(scanner.index, message));
    }
    scanner.expect(":", "w for a board that wraps, or a colon and the tiles")?;
    scanner.board(parameters)
}

/// Reads to the end of a save file. With a clock, it plays the moves that were not undone.
pub(super) fn read_save(
    source: &mut Source<'_>,
    mut clock: Option<&mut dyn FnMut() -> Result<(), Limit>>,
) -> Result<Board, ReadError> {
    let (mut tiles, mut moves_left) = (Vec::new(), usize::MAX);
    let start = source.line().place(0);
    let (mut parameters, mut board, mut records) = (None, None, 0);
    while source.advance_past(TEXT_BYTES, |line| line.is_blank())? {
        let line = source.line();
        let mut scanner = Scanner::new(line);
        let key = scanner.take_while(|byte| byte != b':').trim_ascii().to_vec();
        if key == b"savefile" {
            source.repeat();
            break;
        }
        scanner.expect(":", "a line of a save file, KEY:length:value")?;
        let length = scanner.number("the value's length")?;
        scanner.expect(":", "a colon after the length")?;
        if [&b"params"[..], b"desc"].contains(&&key[..]) && scanner.rest().len() != length {
            let found = counted(scanner.rest().len(), "character");
            return Err(line.error(scanner.index, format_args!("the value has {found}: expected {length}")));
        }
        match (&key[..], parameters) {
            (b"game", _) if scanner.rest() != b"net" => {
                let game = String::from_iter(line.text().chars().skip(scanner.index).take(40));
                return Err(line.error(
                    scanner.index,
                    format_args!("this is a save file of another game, {}: expected Net", game.trim()),
                ));
            }
            (b"params", _) => {
                parameters = Some(scanner.parameters()?);
                if !scanner.rest().is_empty() {
                    return Err(line.unexpected(scanner.index, "w for a board that wraps, or no more"));
                }
            }
            (b"desc", Some(parameters)) => tiles = board.insert(scanner.board(parameters)?).tiles().to_vec(),
            (b"desc", None) => return Err(line.error(0, "expected a PARAMS line before DESC")),
            (b"statepos", _) if clock.is_some() => {
                moves_left = scanner.number("the number of the position")?.saturating_sub(1)
            }
            (b"move" | b"solve" | b"restart", _) if moves_left > 0 => {
                moves_left -= 1;
                if let (Some(board), Some(tick)) = (&board, &mut clock) {
                    match &key[..] {
                        b"restart" => tiles = board.tiles().to_vec(),
                        _ => scanner.play(board, &mut tiles, tick)?,
                    }
                }
            }
            _ => {}
        }
        records += 1;
        if records > PIPE_CELLS {
            let message = format_args!("the save file is past the limit of {PIPE_CELLS} lines");
            return Err(line.error(0, message).of_kind(ErrorKind::Limit));
        }
    }
    let board = board
        .ok_or_else(|| start.clone().error("the save file has no board: expected PARAMS and DESC lines"))?;
    board.with_tiles(tiles).map_err(|error| start.error(error))
}

/// What writing another board in the place of these lines would lose, and that board in the same form.
pub(super) fn replace(lines: &[Line<'_>], id: &str) -> (Vec<String>, String) {
    let (id, mut first) = (id.trim_end(), Scanner::new(lines.first().copied().unwrap_or(Line::new(0, b""))));
    let (parameters, tiles) = id.split_once(':').unwrap_or_default();
    if !first.take(SAVE_FILE) {
        let start = first.index;
        first.skip_link();
        let link: String = first.line.text().chars().take(first.index).skip(start).collect();
        let options = first.take_while(|byte| byte != b':').iter().any(|byte| b"ab".contains(byte));
        return (Vec::from_iter(options.then(|| "the generator's options in the game ID".into())), link + id);
    }
    let is_move =
        |line: &&Line<'_>| ["move", "solve", "restart"].iter().any(|key| Scanner::new(**line).take(key));
    let moves = lines.iter().filter(is_move).count();
    let records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Net"),
        ("PARAMS", parameters),
        ("CPARAMS", parameters),
        ("DESC", tiles),
        ("NSTATES", "1"),
        ("STATEPOS", "1"),
    ];
    let save = records.map(|(key, value)| format!("{key:<8}:{}:{value}", value.len())).join("\n");
    (Vec::from_iter((moves > 0).then(|| format!("the saved game's {}", counted(moves, "move")))), save)
}

/// The tiles after moves such as `A0,1;F2,2`, which name the column first and count from 0.
pub(super) fn play_moves(
    line: Line<'_>,
    board: &Board,
    tiles: &mut [u8],
    mut tick: impl FnMut() -> Result<(), Limit>,
) -> Result<(), ReadError> {
    Scanner::new(line).play(board, tiles, &mut tick)
}

/// Writes some tiles with the board's size and barriers.
pub(super) fn write_id(out: &mut dyn Write, board: &Board, tiles: &[u8]) -> io::Result<()> {
    let mut id = format!("{}{}:", board.size(), if board.wraps() { "w" } else { "" }).into_bytes();
    let mut barriers = board.barriers().peekable();
    for (index, &mask) in tiles.iter().enumerate() {
        id.push(b"0123456789abcdef"[usize::from(mask % 16)]);
        while let Some((_, side)) = barriers.next_if(|&(at, _)| board.size().index(at) == index) {
            id.push(if side == Direction::Right { b'v' } else { b'h' });
        }
    }
    id.push(b'\n');
    out.write_all(&id)
}

pub(super) fn write(out: &mut dyn Write, puzzle: &Puzzle) -> Result<(), WriteError> {
    let lacks = Lacks(Format::Tatham);
    let board = classic_net(puzzle, lacks)?;
    lacks.unless_square(board)?;
    Ok(write_id(out, board, board.tiles())?)
}
