//! Boards with no header, and the further spellings of answers.

use quarterturn::format::{self, AnswerReader, Entry, Format, Legend, Reader};
use quarterturn::grid::Size;
use quarterturn::{Budget, Demand, Puzzle, Verdict, verify};

use crate::{SAVE, read, read_as};

fn level(rows: &[&str]) -> Puzzle {
    quarterturn::roll::Level::from_rows(rows).unwrap().into()
}

fn puzzles(reader: Reader<'_>) -> Vec<Puzzle> {
    reader.map(|entry| entry.unwrap().puzzle).collect()
}

fn refusal(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

#[test]
fn bare_rows_are_read_in_three_legends_however_they_are_typed() {
    let expected = level(&["S##.", ".##G", "#..."]);
    let spellings = [
        "S##.\n.##G\n#\n",
        "Soo-\r\n–ooT\r\no---",
        "B110\n011X\n1000\n",
        "Level one\n\n  S # # .\n  . # # G\n  #\n",
        "B,1,1,0\n0,1,1,X\n1,,,\n,,,\n",
        "```\n\"S##.\",\n\".##G\",\n\"#\"\n```\n",
    ];
    for text in spellings {
        assert_eq!(puzzles(Reader::new(text.as_bytes())), std::slice::from_ref(&expected), "{text}");
    }
    assert_eq!(puzzles(Reader::new(&b"1110\n1B1X\n"[..])), [level(&["###.", "#S#G"])]);
    assert_eq!(puzzles(Reader::new(&b"So.T\n\nStage two\nS!!G\n"[..])), [level(&["S#!G"]), level(&["S!!G"])]);
    assert_eq!(format::to_string(&expected, Format::Rows).unwrap(), "S##.\n.##G\n#...\n");
}

#[test]
fn a_legend_may_have_several_marks_for_a_role_and_any_character() {
    let legend: Legend = "void= ,floor=a,=,start=@,goal=*".parse().unwrap();
    assert_eq!(puzzles(Reader::new(&b"@a,\n =a*\n"[..]).with_legend(legend)), [level(&["S##.", ".##G"])]);
    assert!("floor=a,void=a".parse::<Legend>().unwrap_err().contains("both floor and void"));
    assert!("floor=a,wall=b".parse::<Legend>().unwrap_err().contains("\"wall\" is no role"));
}

#[test]
fn rows_that_could_mean_two_things_are_refused() {
    let unknown = read("0111\n2113\n1110\n").unwrap_err();
    assert_eq!(unknown.marks(), ['0', '1', '2', '3']);
    assert!(unknown.message().contains("--legend 'void=,floor=,start=,goal=,fragile='"));
    assert!(refusal("S##?\n###G\n").starts_with("1:4: the marks S # ? G fit no known legend"));
    assert!(refusal("S###\n  #G\n").starts_with("2:3: this mark is out of line"));
    assert!(refusal("S## #\n###G\n").starts_with("1:5: this mark is out of line"));
}

#[test]
fn a_board_under_a_header_is_never_taken_for_a_bare_one() {
    assert_eq!(read("BX\n1\n1\n1\n").unwrap()[0].format, Format::Plumber);
    assert_eq!(read("SG\n4\n1\n2113\n").unwrap()[0].format, Format::S33);
    assert_eq!(read_as("2 2\n5 1\n0 1\n", Format::Plumber).unwrap()[0].puzzle.size(), Size::new(2, 2));
    for broken in ["2 2\n5 1\n", "2 2 5 1 0\n", "2 3\n5 1 0\n0 1\n"] {
        assert!(read_as(broken, Format::Plumber).is_err(), "{broken}");
    }
}

#[test]
fn a_board_with_no_size_is_square_or_as_the_reader_says() {
    let sized = |text: &'static str, width, height| {
        puzzles(Reader::new(text.as_bytes()).with_size(Size::new(width, height)))
    };
    let parsed = |text: &str| [text.parse::<Puzzle>().unwrap()];
    assert_eq!(puzzles(Reader::new(&b"c38a7e821\n"[..])), parsed("3x3:c38a7e821"));
    assert_eq!(sized("2a8\n", 3, 1), parsed("3x1:2a8"));
    assert_eq!(sized("3x3:c38a7e821", 9, 1), parsed("3x3:c38a7e821"));
    assert!(refusal("89c8955543eb7e88948234b76a8355575").contains("--size"));
    for text in ["510015\n", "5 1 0 0 1 5", "5 1 0\n0 1 5\n"] {
        assert_eq!(sized(text, 3, 2), parsed("2 3\n5 1 0\n0 1 5\n"), "{text}");
    }
    assert_eq!(puzzles(Reader::new(&b"510011001"[..])), parsed("3 3\n5 1 0\n0 1 1\n0 0 1\n"));
    assert_eq!(
        puzzles(Reader::new(&b"5 1 0\n0 1 5\n"[..]).with_format(Format::Plumber)),
        parsed("2 3\n5 1 0\n0 1 5\n")
    );
}

#[test]
fn codes_that_do_not_fit_their_size_say_what_they_are() {
    let refusal = |text: &str| {
        Reader::new(text.as_bytes()).with_size(Size::new(2, 3)).next().unwrap().unwrap_err().to_string()
    };
    assert_eq!(refusal("5 1 0\n0 4 5\n"), "1:1: there are 3x2 codes, but --size WxH says 2x3");
    assert_eq!(refusal("51004\n"), "1:1: there are 5 codes, but --size WxH says 2x3");
}

#[test]
fn no_part_of_a_board_is_passed_over() {
    assert!(read_as("510 // first row\n011\n001\n", Format::Plumber).is_err());
    assert!(read_as("Level 12\n510\n011\n001\n", Format::Plumber).is_ok());
    assert!(read("n=1 m=4\nX..O\n1 7\nX.....O\n").is_err());
    assert!(read("```####\nS##G\n").is_err());
    assert!(refusal("```\n╺╸\n```\n```\n╺╸\n```\n").starts_with("5:1: this is past the closing fence"));
    assert_eq!("\n```\n╺╸\n```\n".parse::<Puzzle>(), "╺╸".parse());
    assert!(refusal(&SAVE.replace("PARAMS  :3:3x3", "PARAMS  :4:3x3z")).starts_with("4:15: expected w"));
    assert!(
        refusal(r#"{"width":2,"height":1,"tiles":[1,8],"locked":[[1,1]]}"#).contains("cannot have `locked`")
    );
}

#[test]
fn masks_are_p4003_with_no_straight_locked() {
    let text = "2 3\n6 5 12\n3 10 9\n";
    let [masks, p4003] =
        [Format::Masks, Format::P4003].map(|format| read_as(text, format).unwrap().remove(0).puzzle);
    assert_eq!(masks, r#"{"kind":"net","rule":"closed","rows":["F|7","L-J"]}"#.parse().unwrap());
    assert_eq!(format::to_string(&masks, Format::Masks).unwrap(), text);
    assert!(format::to_string(&p4003, Format::Masks).is_err());
    assert!(refusal(text).contains("add --format p4003 or --format masks"));
}

/// Its importer wants sides of 2 or more, and its flat `etrat` grid empties some cells whatever they hold.
#[test]
fn only_what_hexapipes_shows_whole_is_written_for_it() {
    let exported = |text: &str| format::to_string(&text.parse().unwrap(), Format::Hexapipes);
    let etrat = |height: usize, tiles: &str| {
        format!("{{\"grid\":\"etrat\",\"width\":2,\"height\":{height},\"wrap\":false,\"tiles\":[{tiles}]}}\n")
    };
    let (with_last_squares, without) = ("0,1,0,0,4,0,0,1,0,0,4,0", "0,1,0,0,4,0,0,0,0,0,0,0");
    assert_eq!(exported(&etrat(2, with_last_squares)).unwrap(), etrat(3, with_last_squares));
    assert_eq!(exported(&etrat(2, without)).unwrap(), etrat(2, without));
    assert!(exported(&etrat(3, "8,2,0,0,0,0,0,0,0,0,0,0")).unwrap_err().to_string().contains("outermost"));
    assert!(exported("2x1:14").unwrap_err().to_string().contains("a side of 1"));
}

fn is_right(puzzle: &str, answer: &str) -> bool {
    let entry: Entry = puzzle.parse().unwrap();
    let claim = AnswerReader::new(answer.as_bytes()).read(&entry, true).unwrap().unwrap();
    verify(&entry.puzzle, &claim, Demand::Shortest, &Budget::default()) == Verdict::Right
}

#[test]
fn moves_may_be_compass_points_or_a_printed_list() {
    let (bend, drop) = ("S...\n#...\n#...\n###G\n", "1 4\n2\n1\n1\n3\n");
    for answer in [
        "SSEE",
        "s2, e2",
        "South South East East",
        "List(Down, Down, Right, Right)",
        "['D', 'D', 'R', 'R']",
        "[\"S\",\n\"S\", \"E\", \"E\"]",
    ] {
        assert!(is_right(bend, answer), "{answer}");
    }
    assert!(is_right(drop, "south south") && is_right(drop, "['L', 'L']") && !is_right(drop, "SS"));
    let entry: Entry = bend.parse().unwrap();
    let mixed = AnswerReader::new(&b"SSER"[..]).read(&entry, true).unwrap_err();
    assert_eq!(mixed.to_string(), "1:4: expected a move: N, E, S or W, found 'R'");
}

#[test]
fn a_save_file_answers_with_the_moves_that_were_not_undone() {
    let save = |position: usize, moves: &str| {
        format!(
            "SAVEFILE:1:S\nGAME    :3:Net\nPARAMS  :3:2x1\nDESC    :2:24\nNSTATES :1:4\nSTATEPOS:1:{position}\n{moves}"
        )
    };
    let moves = "MOVE    :4:C0,0\nMOVE    :4:L0,0\nMOVE    :4:A1,0\n";
    assert_eq!(
        [1, 2, 3, 4].map(|position| is_right("2x1:24", &save(position, moves))),
        [false, true, true, false]
    );
    assert!(is_right("2x1:24", &save(4, "MOVE    :4:A1,0\nRESTART :2:24\nSOLVE   :6:S;C0,0\n")));
    assert!(!is_right("3x1:254", &save(2, moves)));
    assert!(refusal(&SAVE.replace("3:Net", "8:Netslide")).contains("another game, Netslide"));
}
