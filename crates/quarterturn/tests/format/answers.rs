use quarterturn::format::{AnswerReader, Brackets, Entry, Report, write_answer};
use quarterturn::{Budget, Demand, Verdict, verify};

use crate::{SAMPLES, read};

fn judge(entry: &Entry, mut reader: AnswerReader<'_>, demand: Demand) -> String {
    match reader
        .read(entry, true)
        .map(|claim| verify(&entry.puzzle, &claim.unwrap(), demand, &Budget::default()))
    {
        Ok(Verdict::Right) if reader.surplus() == Ok(None) => "right".into(),
        Ok(Verdict::Wrong(mistake)) => mistake.to_string(),
        Ok(verdict) => format!("{verdict:?} with more to read"),
        Err(error) => error.to_string(),
    }
}

fn check(puzzle: &str, answer: &str) -> String {
    judge(&puzzle.parse().unwrap(), AnswerReader::new(answer.as_bytes()), Demand::Shortest)
}

fn strictly(puzzle: &str, answer: &str) -> String {
    judge(&puzzle.parse().unwrap(), AnswerReader::new(answer.as_bytes()).strict(), Demand::Shortest)
}

fn answer(entry: &Entry, brackets: Brackets) -> String {
    let mut out = Vec::new();
    write_answer(&mut out, entry, &entry.puzzle.solve(&Budget::default()), brackets).unwrap();
    String::from_utf8(out).unwrap()
}

const DOWN: &str = "2 4\n21\n11\n11\n31\n";
const ELBOW: &str = "2 2\n5 1\n0 1\n";
const LEVEL: &str = "{\"kind\":\"roll\",\"rows\":[\"G##S\",\"####\"]}";

#[test]
fn each_format_answers_in_its_own_dialect() {
    for (puzzle, expected) in [
        (DOWN, "LL"),
        ("4 4\n3001\n1001\n1001\n1112\n", "BBFF"),
        ("3 1\n213\n", "Nem megoldhato"),
        ("1 4\nX..O\n", "2"),
        ("1 3\nX.O\n", "Impossible"),
        (ELBOW, "(1,1) (1,2) (2,2)"),
        ("1 2\n5 0\n", "impossible"),
        ("1\n1\n3\n4\n", "YES"),
        ("1\n1\n1\n4\n", "NO"),
        ("3x1:2ha8", "3x1:154"),
        ("3x1w:2a8v", "3x1w:154v"),
        ("2x1:1v4", "impossible"),
        (
            "{\"width\":2,\"height\":1,\"tiles\":[2,2]}",
            "{\"grid\":\"hexagonal\",\"width\":2,\"height\":1,\"wrap\":false,\"tiles\":[1,8]}",
        ),
        ("╷┌\n ╶\n", "╺┓\n ╹"),
        (LEVEL, "LL"),
    ] {
        assert_eq!(answer(&puzzle.parse().unwrap(), Brackets::Plain), format!("{expected}\n"));
    }
    assert_eq!(answer(&ELBOW.parse().unwrap(), Brackets::Wide), "（1,1）（1,2）（2,2）\n");
}

#[test]
fn our_own_answers_are_right_in_either_case_and_as_json() {
    let others =
        ["{\"kind\":\"net\",\"grid\":\"hexagonal\",\"rows\":[\". .\",\"w w\"]}", "\n╹╹\n\n", "3 1\n213\n"];
    for entry in SAMPLES.iter().map(|&(_, text)| text).chain(others).flat_map(|text| read(text).unwrap()) {
        let text = answer(&entry, Brackets::Wide);
        let swapped = if text.starts_with('{') { text.clone() } else { text.to_uppercase() };
        for text in [text.to_lowercase(), swapped] {
            assert_eq!(
                judge(&entry, AnswerReader::new(text.as_bytes()).strict(), Demand::Shortest),
                "right",
                "{text}"
            );
        }
        let json = serde_json::to_vec(&Report::of_outcome(
            entry.puzzle.kind(),
            &entry.puzzle.solve(&Budget::default()),
        ))
        .unwrap();
        assert_eq!(judge(&entry, AnswerReader::new(&json[..]), Demand::Shortest), "right");
    }
}

#[test]
fn on_an_s33_board_l_is_down_unless_the_answer_is_in_english() {
    for right in ["LL", "DD", "l2", "down x2", "L\nL"] {
        assert_eq!(check(DOWN, right), "right");
    }
    assert_eq!(check("4 4\n1112\n1111\n1111\n3111\n", "L2, D2"), "right");
    assert_eq!(check(DOWN, "DL"), "step 2 (left) falls off the edge of the board");
    assert_eq!(check(DOWN, "JD"), "1:2: expected a move: J, B, F or L, found 'D'");
    assert_eq!(check(LEVEL, "LL"), "right");
}

#[test]
fn a_roll_must_be_shortest_unless_any_length_will_do() {
    assert_eq!(
        check(LEVEL, "L D U L"),
        "the moves win, but there are 4 of them and the shortest solution has 2"
    );
    assert_eq!(judge(&LEVEL.parse().unwrap(), AnswerReader::new(&b"LDUL"[..]), Demand::AnyLength), "right");
    assert_eq!(check(LEVEL, "L"), "the moves end with the box on [1, 2] to [1, 3], not on the goal");
    assert_eq!(check(LEVEL, "impossible"), "the answer says that there is no solution, but there is one");
    assert_eq!(check("1 4\nX..O\n", "3"), "the answer is 3, but the shortest solution has length 2");
    assert_eq!(check("1 3\nX.O\n", "2"), "the answer says that there is a solution, but there is none");
    assert!(check(LEVEL, "L99999999999").contains("limit"));
}

#[test]
fn any_plumber_path_is_right_in_any_brackets() {
    for right in ["（1，1）（1,2） ( 2, 2 )", "[[1,1],[1,2],[2,2]]", "(1,1) -> (1,2) ->\n(2,2)"] {
        assert_eq!(check(ELBOW, right), "right");
    }
    let two_paths = "3 5\n1 0 1 1 0\n1 5 1 6 0\n0 0 1 1 5\n";
    assert_eq!(check(two_paths, "(1,1)(2,1)(2,2)(2,3)(1,3)(1,4)(2,4)(3,4)(3,5)"), "right");
    assert_eq!(check(ELBOW, "(1,1) (1,2"), "1:11: expected a cell such as (1,2), found the end of the line");
    assert_eq!(check(ELBOW, "(1,1) (0,1)"), "1:8: expected a number from 1, found '0'");
}

#[test]
fn a_net_is_answered_by_id_by_rows_or_by_moves() {
    for right in ["3x1:154", "╶─╴", ">-<", "C0,0;A1,0;C2,0", "S;C0,0;L0,0;C1,0;F2,0;A2,0"] {
        assert_eq!(check("3x1:2a8", right), "right", "{right}");
    }
    assert_eq!(check("3x1:2a8", "3x1:152"), "the tile at [1, 2] has a loose end pointing right");
    assert_eq!(check("3x1:2a8", "1x3:154"), "the answer is a board of 1x3, but the puzzle is 3x1");
    for other in ["3x1w:154", "3x1:1v54"] {
        assert_eq!(check("3x1:2a8", other), "the answer wraps, or has a barrier, where the puzzle does not");
    }
    assert_eq!(check("3x1:2a8", "C3,0"), "1:1: this move is off the board: expected one within 3x1");
}

#[test]
fn a_json_answer_may_not_contradict_itself() {
    for (puzzle, answer, key) in [
        (LEVEL, r#"{"moves":"LL","length":3}"#, "`length` is wrong"),
        (ELBOW, r#"{"path":[[1,1],[1,2],[2,2]],"turns":[0,2,1]}"#, "`turns` is wrong"),
        ("2x1:22", r#"{"tiles":[1,4],"turns":[1]}"#, "`turns` is wrong"),
    ] {
        assert!(check(puzzle, answer).contains(key), "{answer}");
    }
    assert_eq!(check(ELBOW, r#"{"path":[[1,1],[1,2],[2,2]],"turns":[2,2,0]}"#), "right");
}

#[test]
fn a_judge_takes_only_the_dialect() {
    for (puzzle, foreign) in [
        (DOWN, "DD"),
        (DOWN, "L2"),
        ("3 1\n213\n", "impossible"),
        ("1 4\nX..O\n", "RR"),
        ("3x1:2a8", "╶─╴"),
        (ELBOW, "[1,1][1,2][2,2]"),
    ] {
        assert_eq!(check(puzzle, foreign), "right");
        assert!(strictly(puzzle, foreign).contains("expected"), "{foreign}");
    }
}

#[test]
fn to_a_judge_a_line_break_is_a_space() {
    let levels = r#"{"kind":"roll","rows":["S##G"]} {"kind":"roll","rows":["S#G"]} {"kind":"plumber","rows":["-7",".L"]}
        {"kind":"plumber","rows":["."]} {"kind":"plumber","rows":["-"]} {"kind":"roll","rows":["G##S"]}"#;
    for (puzzles, answers) in [
        ("3 1\n213\n", "Nem megoldhato"),
        ("1 4\nX..O\n1 3\nX.O\n1 4\nX..O\n", "2 Impossible 2"),
        ("2\n1\n3\n4\n1\n1\n4\n", "YES NO"),
        (ELBOW, "( 1, 1 ) (1,2) (2 ,2)"),
        ("3x1:2a8\n2x1:1v4\n2x1:22\n", "3x1:154 impossible 2x1:14"),
        (levels, "R R impossible (1,1) (1,2) (2,2) impossible (1,1) L L"),
    ] {
        let entries = read(puzzles).unwrap();
        for gap in [" ", "\n", "\r\n\t\n  "] {
            let text = answers.replace(' ', gap);
            let mut reader = AnswerReader::new(text.as_bytes()).strict().verbatim();
            for (number, entry) in entries.iter().enumerate() {
                let claim = reader.read(entry, number + 1 == entries.len()).unwrap().unwrap();
                let verdict =
                    quarterturn::verify(&entry.puzzle, &claim, Demand::Shortest, &Budget::default());
                assert_eq!(verdict, quarterturn::Verdict::Right, "{text:?}, puzzle {number}");
            }
            assert_eq!(reader.surplus(), Ok(None));
        }
    }
}

#[test]
fn a_legacy_accent_does_not_hide_the_word_for_unsolvable() {
    let entry = "3 1\n213\n".parse().unwrap();
    assert_eq!(judge(&entry, AnswerReader::new(&b"Nem megoldhat\xf3\n"[..]), Demand::Shortest), "right");
}

#[test]
fn moves_may_be_arrows_or_a_list() {
    let level = "{\"kind\":\"roll\",\"rows\":[\"S###\",\"...#\",\"...#\",\"...G\"]}";
    for right in [
        "→ → ↓ ↓",
        "→\n→\n↓2",
        "➡️➡️⬇️⬇️",
        ">>vv",
        "R → R → D → D",
        "R →\nR →\nD → D",
        "1. Right\n2. Right\n3) Down\nStep 4: Down",
        "1. R 2. R 3. D 4. D",
        "- right x2\n- down 2.",
        "• →\n• →\n• ↓\n• ↓",
    ] {
        assert_eq!(check(level, right), "right", "{right}");
        assert!(strictly(level, right).contains("expected"), "{right}");
    }
    assert_eq!(check(level, "↓ R"), "1:3: expected a move: ↑, ↓, ← or →, found 'R'");
    assert_eq!(check("1 4\nX..O\n", "1. Right\n2. Right"), "right");
}

#[test]
fn a_path_may_be_a_list() {
    for right in ["1. (1,1)\n2. (1,2)\n3. (2,2)", "1) (1,1) 2) (1,2) 3) (2,2).", "- (1,1) (1,\n2) (2,2)"] {
        assert_eq!(check(ELBOW, right), "right", "{right}");
    }
}

#[test]
fn a_net_may_be_a_task_string_or_have_spaces() {
    for right in ["154", "╶ ─ ╴", "  > - <"] {
        assert_eq!(check("3x1:2a8", right), "right", "{right}");
        assert!(strictly("3x1:2a8", right).contains("expected"), "{right}");
    }
    for right in ["  ╷\n╶ ┘", ". v\n> J", "0816"] {
        assert_eq!(check(" ╵\n╵└\n", right), "right", "{right}");
    }
    assert_ne!(check(" ╵\n╵└\n", "v .\n> J"), "right");
}
