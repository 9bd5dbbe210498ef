use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use quarterturn::format::{self, ErrorKind, Format, WriteError, Writer};
use quarterturn::grid::{Direction, Lattice, Size};
use quarterturn::plumber::{Pipe, Port};
use quarterturn::{Puzzle, net, plumber};

use crate::{levels, read, read_as};

fn size() -> impl Strategy<Value = Size> {
    (1..14_usize, 1..5_usize).prop_map(|(width, height)| Size::new(width, height))
}

fn plumber_boards() -> impl Strategy<Value = plumber::Board> {
    let codes = prop_oneof![Just(0..7_u8), Just(1..7), Just(0..4)]
        .prop_flat_map(|codes| prop::collection::vec(codes, 52));
    (size(), codes, 0..5).prop_map(|(size, codes, extra)| {
        let board =
            plumber::Board::new(size, codes.into_iter().take(size.cells()).map(Pipe::from_code)).unwrap();
        let (inlet, outlet) = (Port { side: Direction::Up, ..board.inlet() }, board.outlet());
        let locks: Vec<_> = size.positions().step_by(3).filter(|&at| board.fitting(at).is_some()).collect();
        match extra {
            0 => board.with_ports(outlet, inlet).unwrap(),
            1 => board.with_locks(locks).unwrap(),
            2 => plumber::Board::of_fittings(
                size,
                plumber::Fitting::all().cycle().take(size.cells()).map(Some),
            )
            .unwrap(),
            _ => board,
        }
    })
}

fn nets() -> impl Strategy<Value = net::Board> {
    let masks = prop::collection::vec(prop_oneof![Just(0), any::<u8>()], 52);
    (size(), masks, any::<[bool; 3]>()).prop_filter_map(
        "only holes",
        |(size, masks, [is_hexagonal, wrap, is_barred])| {
            let lattice = if is_hexagonal { Lattice::Hexagonal } else { Lattice::Square };
            let tiles = masks.iter().take(size.cells()).map(|mask| mask & lattice.all_sides()).collect();
            let barriers =
                size.positions().zip(&masks).filter(|&(_, &mask)| mask > 200 && is_barred && !is_hexagonal);
            let barriers = barriers.map(|(at, mask)| (at, Direction::ALL[usize::from(mask % 4)]));
            net::Board::new(lattice, size, wrap, tiles).ok()?.with_barriers(barriers).ok()
        },
    )
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let plain = (size(), 0..2_u32, any::<u64>())
        .prop_filter("two ends need two cells", |(size, ..)| size.cells() > 1);
    prop_oneof![
        plain.prop_map(|(size, fragile, seed)| levels::from_bytes(&levels::plain(
            size,
            300,
            200 * fragile,
            seed
        ))
        .into()),
        levels::wired().prop_map(Puzzle::from),
        plumber_boards().prop_map(Puzzle::from),
        nets().prop_map(Puzzle::from),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_puzzle_survives_every_conversion_that_accepts_it(puzzle in puzzles(), name in any::<Option<String>>(), count in 1..4_usize) {
        for &format in Format::ALL {
            let is_level_file = matches!(format, Format::Toml | Format::Json);
            let (mut writer, count) = (Writer::new(Vec::new(), format), if format.holds_many() { count } else { 1 });
            if (0..count).try_for_each(|_| writer.write(&puzzle, name.as_deref())).is_err() {
                prop_assert!(!is_level_file && writer.get_mut().is_empty());
                continue;
            }
            let text = String::from_utf8(writer.finish().unwrap()).unwrap();
            let entries = read_as(&text, format).unwrap();
            prop_assert_eq!(entries.len(), count);
            prop_assert!(entries.iter().all(|entry| entry.puzzle == puzzle && (!is_level_file || entry.name == name)), "{}", text);
            // Only a plumber board with no code above 3, or one column, can pass for something else.
            let may_mislead = format == Format::Plumber && !text.split_once('\n').unwrap().1.contains(['4', '5', '6']);
            match read(&text) {
                Err(error) => prop_assert!(may_mislead && error.kind() == ErrorKind::Ambiguous, "{}{}", text, error),
                Ok(detected) => prop_assert!(detected.iter().map(|entry| (&entry.puzzle, entry.format)).eq(vec![(&puzzle, format); count]), "{}", text),
            }
        }
    }
}

#[test]
fn a_refusal_names_the_feature() {
    let level = |rest: &str| format!("{{\"kind\":{rest}}}");
    for (text, format, feature) in [
        (level(r#""roll","rows":["S!!G"]"#), Format::S33, "fragile tiles"),
        (level(r#""roll","rows":["SSG"]"#), Format::S33, "a start on which the box lies"),
        (level(r#""roll","rows":["SGG"]"#), Format::Poj, "a goal on which the box lies"),
        (level(r#""roll","rows":["So=G"]"#), Format::Poj, "switches or bridges"),
        (level(r#""roll","rows":["SG"],"box":[1,1,1]"#), Format::Poj, "a 1x1x1 box"),
        (level(r#""roll","rows":["S##G"]"#), Format::Tatham, "a roll puzzle"),
        (level(r#""plumber","rows":["-"],"locked":[[1,1]]"#), Format::Plumber, "locked pipes"),
        (
            level(r#""plumber","rows":["-"],"inlet":{"at":[1,1],"side":"up"}"#),
            Format::Plumber,
            "a moved inlet or outlet",
        ),
        (level(r#""plumber","rows":["7.","L-"]"#), Format::CfPipes, "trees"),
        (level(r#""net","grid":"hexagonal","rows":["d a"]"#), Format::Tatham, "a hexagonal grid"),
        ("2x1:1v4".into(), Format::Hexapipes, "barriers"),
        ("2x1w:14".into(), Format::Boxes, "a board that wraps"),
    ] {
        let refusal = format::to_string(&text.parse().unwrap(), format).unwrap_err();
        assert!(
            matches!(&refusal, WriteError::CannotHold { feature: named, .. } if named == feature),
            "{refusal}"
        );
    }
}

/// Files of version 1 must open in every later release.
#[test]
fn a_level_file_looks_like_this() {
    for text in [
        "version = 1\nkind = \"roll\"\nname = \"A \\\"gate\\\"\"\nrows = [\n  \"S#o@--G!\",\n]\n\n\
         [[switches]]\nat = [1, 3]\ntoggle = [[1, 5]]\nclose = [[1, 6]]\n\n[[splits]]\nat = [1, 4]\nto = [[1, 8], [1, 1]]\n",
        "version = 1\nkind = \"roll\"\nbox = [1, 1, 3]\nrows = [\n  \"S###G\",\n]\n",
        "version = 1\nkind = \"plumber\"\ninlet = { at = [1, 1], side = \"up\" }\noutlet = { at = [1, 2], side = \"right\" }\n\
         rows = [\n  \"└─\",\n]\nlocked = [[1, 2]]\n",
        "version = 1\nkind = \"net\"\ngrid = \"square\"\nwrap = true\nrows = [\n  \"╺╸.\",\n]\n\
         barriers = [\n  { at = [1, 3], side = \"right\" },\n]\n",
        "version = 1\nkind = \"net\"\ngrid = \"hexagonal\"\nwrap = false\nrows = [\n  \"dx  a\",\n  \"  w   .\",\n]\n",
    ] {
        let (entry, mut writer) = (read(text).unwrap().remove(0), Writer::new(Vec::new(), Format::Toml));
        writer.write(&entry.puzzle, entry.name.as_deref()).unwrap();
        assert_eq!(String::from_utf8(writer.finish().unwrap()).unwrap(), text);
    }
}

#[test]
fn tiles_can_be_typed() {
    let typed: Puzzle = r#"{"kind":"net","rows":[".>^L<-JW","vF|E7T3+"]}"#.parse().unwrap();
    assert_eq!(typed, "8x2:0123456789abcdef".parse().unwrap());
    let typed: Puzzle = r#"{"kind":"plumber","rows":[".LF7J-|"]}"#.parse().unwrap();
    assert_eq!(typed, "1 7\n0 1 2 3 4 5 6".parse().unwrap());
    let typed: Puzzle = r#"{"kind":"net","grid":"hexagonal","rows":["d e w a z x xd"]}"#.parse().unwrap();
    assert_eq!(typed, r#"{"width":7,"height":1,"tiles":[1,2,4,8,16,32,33]}"#.parse().unwrap());
}
