use quarterturn::Puzzle;
use quarterturn::format::Format;

use crate::{CF_PIPES, PLUMBER, POJ, S33, SAMPLES, read_as};

fn assert_same(untidy: impl AsRef<[u8]>, clean: &str, format: Format) {
    let puzzles = |bytes: &[u8], format| -> Vec<Puzzle> {
        let entries =
            read_as(bytes, format).unwrap_or_else(|error| panic!("{}: {error}", bytes.escape_ascii()));
        entries.into_iter().map(|entry| entry.puzzle).collect()
    };
    for named in [None, Some(format)] {
        assert_eq!(
            puzzles(untidy.as_ref(), named),
            puzzles(clean.as_bytes(), named),
            "{}",
            untidy.as_ref().escape_ascii()
        );
    }
}

#[test]
fn every_format_takes_any_encoding_and_line_ending() {
    for (format, text) in SAMPLES {
        for untidy in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.trim_end().into(),
            format!("\u{feff}{text}"),
            format!("```text\n{text}```\n"),
            format!("{text}\n\n\x1a"),
        ] {
            assert_same(untidy, text, format);
        }
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        assert_same(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), text, format);
        assert_same(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), text, format);
        assert_same(units().skip(1).flat_map(u16::to_le_bytes).collect::<Vec<_>>(), text, format);
        if format != Format::Boxes {
            for padding in ["\n\n", "\n  ", " \t\n\t", "\n\u{a0}\u{3000}"] {
                assert_same(format!("\n{text}").replace('\n', padding), text, format);
            }
        }
    }
}

const CONTESTS: [(Format, &str); 4] =
    [(Format::S33, S33), (Format::Poj, POJ), (Format::Plumber, PLUMBER), (Format::CfPipes, CF_PIPES)];

#[test]
fn contest_formats_take_titles_and_full_width_characters() {
    for (format, text) in CONTESTS {
        let titles: [&[u8]; 8] = [
            b"Level 3",
            b"1. feladat\n==========",
            b"P\xe9lda",
            b"\xcb\xae\xb9\xdc\xb9\xa4",
            "水管工\n───".as_bytes(),
            b"# n = 5",
            b"sep=;",
            b"2026-01-05",
        ];
        titles
            .into_iter()
            .for_each(|title| assert_same([title, b"\n", text.as_bytes()].concat(), text, format));
        let widen = |symbol| match symbol {
            ' ' => '\u{3000}',
            '\n' => '\n',
            _ => char::from_u32(symbol as u32 + 0xfee0).unwrap(),
        };
        let wide: String = text.chars().map(widen).collect();
        assert_same(&wide, text, format);
        assert_same(encoding_rs::GBK.encode(&wide).0, text, format);
        assert_same(
            text.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect::<Vec<_>>(),
            text,
            format,
        );
        assert_same(text.to_lowercase(), text, format);
    }
}

#[test]
fn contest_formats_take_any_separator() {
    for (format, text) in CONTESTS {
        for (before, between, after) in [
            ("", " ", ""),
            ("", "\t", "\t"),
            ("", ", ", ""),
            ("", ";", ";;"),
            (",", ",", ""),
            ("\"", "\",\"", "\""),
            ("", "，", ""),
        ] {
            let line = |line: &str| {
                let cells: Vec<_> = if line.contains(' ') {
                    line.split(' ').map(String::from).collect()
                } else {
                    line.chars().map(String::from).collect()
                };
                format!("{before}{}{after}\n", cells.join(between))
            };
            assert_same(text.lines().map(line).collect::<String>() + ",,,\n", text, format);
        }
    }
}

#[test]
fn a_board_may_lose_its_line_breaks() {
    for (format, text) in [(Format::S33, S33), (Format::Plumber, PLUMBER)] {
        assert_same(text.replace('\n', " "), text, format);
        assert_same(text.replace('\n', " ").replacen(' ', "\n", 2), text, format);
    }
}

#[test]
fn json_may_be_spread_over_lines_in_any_way() {
    let level = r#"{"kind":"roll","rows":["S#o-##G"],"switches":[{"at":[1,3],"open":[[1,4]]}]}"#;
    let clean = format!("{level}\n{level}\n");
    let broken = |at: char| clean.replace(at, &format!("\n{at}"));
    for untidy in ['{', '}', '[', ']', ',', ':']
        .map(broken)
        .into_iter()
        .chain([level.repeat(2), broken('}').replace("}\n{", "} {")])
    {
        assert_same(untidy, &clean, Format::Json);
    }
}

#[test]
fn words_may_have_capitals_and_whole_numbers_a_point() {
    for (untidy, clean, format) in [
        (
            r#"{"version":1.0,"kind":"Roll","box":[1.0,1,2e0],"rows":["So-G"],"switches":[{"at":[1.0,2.0],"open":[[1,3.0]]}]}"#,
            r#"{"kind":"roll","rows":["So-G"],"switches":[{"at":[1,2],"open":[[1,3]]}]}"#,
            Format::Json,
        ),
        (
            "kind = 'NET'\ngrid = 'Square'\nrows = ['><']\nbarriers = [{ at = [1.0, 1], side = 'Right' }]",
            "kind = 'net'\nrows = ['><']\nbarriers = [{ at = [1, 1], side = 'right' }]",
            Format::Toml,
        ),
        (
            "kind = 'Plumber'\nrows = ['7']\noutlet = { at = [1, 1], side = 'DOWN' }",
            "kind = 'plumber'\nrows = ['7']\noutlet = { at = [1, 1], side = 'down' }",
            Format::Toml,
        ),
        (
            r#"{"grid":"Square","width":2.0,"height":1.0,"tiles":[1.0,4.0]}"#,
            r#"{"grid":"square","width":2,"height":1,"tiles":[1,4]}"#,
            Format::Hexapipes,
        ),
    ] {
        assert_same(untidy, clean, format);
    }
}

/// The encoding is told line by line, so no row may mislead.
#[test]
fn every_short_row_survives_a_legacy_encoding() {
    for number in 0..7 * 7 * 7 {
        let cells = [number / 49, number / 7 % 7, number % 7, 5].map(|code| code.to_string());
        let clean = format!("1 4\n{}\n", cells.join(" "));
        let widen = |symbol: char| {
            if symbol.is_ascii_graphic() { char::from_u32(symbol as u32 + 0xfee0).unwrap() } else { symbol }
        };
        for between in [" ", "\u{3000}", "，", "、", ""] {
            let wide: String = format!("1 4\n{}\n", cells.join(between)).chars().map(widen).collect();
            assert_same(encoding_rs::GBK.encode(&wide).0, &clean, Format::Plumber);
        }
        assert_same(
            encoding_rs::WINDOWS_1252.encode(&clean.replace(' ', "\u{a0}")).0,
            &clean,
            Format::Plumber,
        );
    }
}

#[test]
fn bare_rows_keep_their_en_dashes_in_a_legacy_encoding() {
    let rows = "So––o\n–o–oT\n";
    assert_same(encoding_rs::WINDOWS_1252.encode(rows).0, rows, Format::Rows);
}

/// Short rows are read many at a time, up to the first that is not tidy.
#[test]
fn a_tall_narrow_board_reads_as_its_rows_say() {
    let rows = Vec::from_iter((0..60_000).map(|row| match row {
        7 => "21",
        50_000 => "13",
        _ => ["10", "11", "01"][row * row % 7 % 3],
    }));
    let tiles =
        rows.iter().map(|row| row.replace('0', ".").replace('1', "#").replace('2', "S").replace('3', "G"));
    let expected = Puzzle::from(quarterturn::roll::Level::from_rows(tiles).unwrap());
    for ending in ["\n", "\r\n", "\r", " \n", "\n\n"] {
        let text = format!("2 60000{ending}{}", rows.join(ending));
        assert!(text.parse::<Puzzle>().unwrap() == expected, "{ending:?}");
        let error = format!("{text}{ending}11").parse::<Puzzle>().unwrap_err();
        assert_eq!(error.place().unwrap().line, 1 + 60_001 * ending.matches('\n').count().max(1));
    }
}
