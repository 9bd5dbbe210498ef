use std::io::{self, Read};

use quarterturn::format::{ErrorKind, Format, ReadError, Reader};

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
