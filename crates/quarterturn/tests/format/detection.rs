use std::io::Read;

use quarterturn::Puzzle;
use quarterturn::format::{ErrorKind, Format, Reader};
use quarterturn::grid::Size;

use crate::{SAMPLES, read, read_as};

fn detected(text: &str) -> (Format, Size) {
    let entries = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    (entries[0].format, entries[0].puzzle.size())
}

#[test]
fn every_format_is_told_from_its_content() {
    for (format, text) in SAMPLES {
        assert_eq!(read(text).unwrap(), read_as(text, format).unwrap());
        assert_eq!(detected(text).0, format);
    }
}

#[test]
fn digits_decide_between_s33_and_plumber() {
    let wide = Size::new(3, 2);
    assert_eq!(detected("2 3\n211\n134\n"), (Format::Plumber, wide));
    assert_eq!(detected("3 2\n211\n131\n"), (Format::S33, wide));
    assert_eq!(detected("2 3\n2 1 1\n1 3 3\n"), (Format::Plumber, wide));
    assert_eq!(detected("2 3\n2 1 1\n1 3 1\n"), (Format::Plumber, wide));
    assert_eq!(detected("3 2\n2 1 1\n1 3 1\n"), (Format::S33, wide));
    for text in ["2 2\n2 1\n1 3\n", "3 2 2 1 1 1 3 1\n"] {
        assert_eq!(read(text).unwrap_err().kind(), ErrorKind::Ambiguous);
    }
}

#[test]
fn line_structure_tells_cf_pipes_from_sizes_on_two_lines() {
    assert_eq!(detected("1\n3\n123\n321\n").0, Format::CfPipes);
    assert_eq!(detected("1\n1\n3\n4\n").0, Format::CfPipes);
    assert_eq!(detected("2\n1\n3\n4\n1\n3\n4\n").0, Format::CfPipes);
    assert_eq!(detected("2\n2\n21\n13\n2\n11\n11\n").0, Format::CfPipes);
    assert_eq!(detected("2\n2\n21\n13\n").0, Format::S33);
    assert_eq!(detected("3\n3\n211\n111\n113\n").0, Format::S33);
    assert_eq!(detected("2\n3\n123\n456\n").0, Format::Plumber);
    assert_eq!(detected("4\n1\n3\n6\n6\n1\n").0, Format::Plumber);
    assert_eq!(detected("3\n2\n1 4\n5 5\n1 2\n").0, Format::Plumber);
    for width in [200_000, 700_000, 3_000_000] {
        let board = format!("{width}\n{0}\n{0}\n", "1".repeat(width));
        assert_eq!(detected(&format!("1\n{board}")), (Format::CfPipes, Size::new(width, 2)));
        assert_eq!(detected(&format!("2\n{board}{board}")), (Format::CfPipes, Size::new(width, 2)));
    }
}

#[test]
fn tatham_ids_take_every_option() {
    let plain: Puzzle = "3x3w:c38a7e821".parse().unwrap();
    for id in [
        "3w:c38a7e821",
        "3x3wb0.3a:c38a7e821",
        "3X3AW:C38A7E821",
        "3×3w：c38a7e821",
        "https://example.org/js/net.html#3x3w:c38a7e821",
    ] {
        assert_eq!(id.parse(), Ok(plain.clone()), "{id}");
    }
    let wrapped = Reader::new("3x3:c38a7e821".as_bytes()).with_wrap(true).next().unwrap().unwrap();
    assert_eq!(wrapped.puzzle, plain);
}

#[test]
fn in_boxes_spaces_and_blank_rows_are_holes() {
    assert_eq!("\n ╶╴\n\n┌\n\n\n".parse::<Puzzle>(), "3x4:000014000900".parse());
}

struct OneByteAtATime<'a>(&'a [u8]);

impl Read for OneByteAtATime<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn it_does_not_matter_how_the_bytes_arrive() {
    for (_, text) in SAMPLES {
        let crlf = text.replace('\n', "\r\n");
        assert_eq!(Reader::new(OneByteAtATime(crlf.as_bytes())).collect::<Result<Vec<_>, _>>(), read(text));
    }
}

struct NotYet;

impl Read for NotYet {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        panic!("the reader waited for more than it needed")
    }
}

#[test]
fn a_puzzle_on_one_line_is_yielded_without_waiting_for_the_next() {
    for line in ["2x1:14\n", "{\"kind\":\"roll\",\"rows\":[\"S##G\"]}\n"] {
        assert!(Reader::new(line.as_bytes().chain(NotYet)).next().unwrap().is_ok());
    }
}
