use std::io::{self, Read};

use quarterturn::format::{AnswerReader, Entry, ErrorKind, Format, ReadError, Reader, to_string};
use quarterturn::grid::Size;
use quarterturn::limits::{LEVEL_ITEMS, TOML_TOKENS};
use quarterturn::plumber::{Board, Pipe};
use quarterturn::roll::Move;
use quarterturn::{Budget, Claim, Demand, Limit, Puzzle, Verdict, verify};

use crate::{SAVE, read};

#[track_caller]
fn assert_limit(error: &ReadError) {
    assert!(error.kind() == ErrorKind::Limit && error.message().contains("limit"), "{error}");
}

#[test]
fn a_declared_size_past_a_limit_is_refused_in_every_format() {
    for text in [
        "16385 16384\n2113\n",
        "99999999999999999999999 2\n2113\n",
        "16385 16384\nX..O\n",
        "4097 4096\n5 5 5\n",
        "2\n3\n111\n111\n8388609\n1\n1\n",
        "4097x4096:14",
        &SAVE.replace("PARAMS  :3:3x3", "PARAMS  :4:5000"),
        "{\"width\":4097,\"height\":4096,\"tiles\":[]}",
        &format!("{}\n{}", "━".repeat(5000), "╸\n".repeat(5000)),
        &format!("{{\"kind\":\"roll\",\"rows\":[\"{}\"{}]}}", "#".repeat(20_000), ",\"\"".repeat(20_000)),
        &format!("{{\"kind\":\"net\",\"rows\":[\"{}\"{}]}}", "-".repeat(5000), ",\"\"".repeat(5000)),
        &format!("kind = \"plumber\"\nrows = [\"{}\"{}]", "-".repeat(5000), ",\"\"".repeat(5000)),
    ] {
        assert_limit(&read(text).unwrap_err());
    }
}

struct Endless(Vec<u8>, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.0[self.1..]).read(buffer)?;
        self.1 = (self.1 + count) % self.0.len();
        Ok(count)
    }
}

#[test]
fn endless_input_ends() {
    let error = |start: &'static str, repeated: &str, format| {
        let input = start.as_bytes().chain(Endless(repeated.repeat(1 << 15).into_bytes(), 0));
        Reader::new(input).with_format(format).find_map(Result::err).unwrap()
    };
    for (start, repeated) in [
        ("", "\0"),
        ("", "\n"),
        ("", "y\n"),
        ("4 1\n", "1"),
        ("4 1\n2113\n", "\n"),
        ("2x1:", "1"),
        ("2x1:14\n", " \n"),
    ] {
        assert_limit(&error(start, repeated, None));
    }
    assert_limit(&error("", "a title\n", Some(Format::S33)));
    assert_limit(&error("━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━", "\n", Some(Format::Boxes)));
    assert!(error("4 1\n", "2113\n", None).message().contains("extra row"));
}

#[test]
fn a_level_with_more_items_than_its_parser_can_afford_is_neither_read_nor_written() {
    let locks = |count: usize| "[1,1],".repeat(count) + "[1,1]";
    let toml = |count| format!("kind = 'plumber'\nrows = ['-']\nlocked = [{}]", locks(count));
    assert!(read(toml(1000)).is_ok());
    assert_limit(&read(toml(TOML_TOKENS / 6)).unwrap_err());
    assert_limit(
        &read(format!(r#"{{"kind":"plumber","rows":["-"],"locked":[{}]}}"#, locks(LEVEL_ITEMS / 2)))
            .unwrap_err(),
    );

    let size = Size::new(420, 420);
    let board = Board::new(size, size.positions().map(|_| Some(Pipe::Vertical))).unwrap();
    let puzzle = Puzzle::from(board.with_locks(size.positions()).unwrap());
    assert!(to_string(&puzzle, Format::Toml).unwrap_err().to_string().contains("JSON holds more"));
    assert_eq!(to_string(&puzzle, Format::Json).unwrap().parse(), Ok(puzzle));
}

fn endless_answer(puzzle: &str, repeated: &str, mut budget: Budget) -> Result<Verdict, ReadError> {
    let entry: Entry = puzzle.parse().unwrap();
    let mut answers = AnswerReader::new(Endless(repeated.repeat(1 << 12).into_bytes(), 0));
    let claim = answers.read_within(&entry, true, &mut budget)?.unwrap();
    Ok(verify(&entry.puzzle, &claim, Demand::Shortest, &budget))
}

#[test]
fn an_endless_answer_ends_once_it_is_wrong_or_the_budget_is_spent() {
    let (roll, small) = ("7 1\n2111113\n", Budget::unlimited().with_memory(4 << 20));
    for (puzzle, repeated) in [(roll, "R\n"), (roll, "R300000000\n"), ("1 2\n5 5\n", "(1,1)\n")] {
        assert!(
            matches!(endless_answer(puzzle, repeated, small.clone()), Ok(Verdict::Wrong(_))),
            "{repeated}"
        );
    }
    let cut_short =
        |puzzle, repeated, budget| endless_answer(puzzle, repeated, budget).unwrap_err().cut_short();
    let long_line = "RL".repeat(100) + "\n";
    assert_eq!(cut_short(roll, &long_line, small), Some(Limit::Memory));
    for (puzzle, repeated) in [(roll, "RL\n"), (roll, ",\n"), ("2x1:14", "A0,0\n")] {
        assert_eq!(
            cut_short(puzzle, repeated, Budget::unlimited().with_stop(|| true)),
            Some(Limit::Cancelled)
        );
    }
}

#[test]
fn a_long_replay_heeds_the_budget() {
    let moves = "RL".repeat(5000).chars().filter_map(Move::from_letter).collect();
    let (puzzle, stopped) = ("7 1\n2111113\n".parse().unwrap(), Budget::unlimited().with_stop(|| true));
    assert_eq!(
        verify(&puzzle, &Claim::Moves(moves), Demand::AnyLength, &stopped),
        Verdict::Undecided(Limit::Cancelled)
    );
}
