use serde_json::json;

use crate::shell::{Shell, endless_level};

#[test]
fn s33_answers_in_a_file_and_exits_zero_either_way() {
    let shell = Shell::new().with("no", "3 1\n213\n").with("bad", "3 1\n2?3\n");
    assert_eq!(shell.out("s33 examples/s33.txt answer && cat answer"), "JJLJLJJ\n");
    assert_eq!(shell.out("s33 no answer && cat answer"), "Nem megoldhato\n");
    shell.expect("s33 bad answer", 2, "bad:2:2: expected a digit from 0 to 3");
    shell.expect("s33 missing answer", 2, "missing: cannot open");
    shell.expect("s33 no", 2, "Usage: s33 IN OUT");
    assert_eq!(shell.read("answer"), "Nem megoldhato\n");
}

#[test]
fn the_plumber_example_gives_its_published_answer() {
    let shell = Shell::new();
    assert_eq!(
        shell.out("qturn solve --brackets wide < examples/plumber.txt"),
        "（1,1）（1,2）（2,2）（3,2）（3,3）（3,4）（4,4）（5,4）\n"
    );
    let path = [[1, 1], [1, 2], [2, 2], [3, 2], [3, 3], [3, 4], [4, 4], [5, 4]];
    let expected = json!({"kind": "plumber", "status": "solved", "length": 8, "path": path,
        "turns": [0, 0, 1, 2, 0, 2, 1, 1], "optimal": true, "lower_bound": 8});
    assert_eq!(shell.json("qturn solve - --json < examples/plumber.txt"), [expected]);
}

#[test]
fn an_error_shows_its_line() {
    let run = Shell::new().with("b", "４ １\n２１水３\n").run("qturn solve b");
    let expected = "error: b:2:3: expected a digit from 0 to 3, found '水'\n  |\n2 | ２１水３\n  |     ^^\n";
    assert_eq!((run.code, &run.out[..], &run.err[..]), (Some(2), "", expected));
}

#[test]
fn answers_before_a_bad_puzzle_stand() {
    let run = Shell::new().with("ids", "2x1:22\n2x1:2\n2x1:22\n").expect("qturn solve ids", 2, "ids:2:6:");
    assert_eq!(run.out, "2x1:14\n");
}

#[test]
fn a_limit_is_exit_three_and_later_puzzles_are_still_solved() {
    let shell = Shell::new().with("pack", &(endless_level() + r#"{"kind":"roll","rows":["S##G"]}"#));
    assert_eq!(shell.expect("qturn solve pack --time-limit 0.05", 3, "--time-limit").out, "undecided\nRR\n");
    shell.expect(
        "qturn solve pack --memory-limit 1 --json",
        3,
        r#"{"kind":"roll","status":"undecided","limit":"memory"}"#,
    );
    shell.expect("qturn solve pack --time-limit -1", 2, "expected a number of seconds");
}

#[test]
fn a_hexapipes_board_that_only_works_wrapped_gets_a_hint() {
    let shell = Shell::new().with("net", r#"{"grid":"square","width":3,"height":1,"tiles":[1,0,1]}"#);
    assert_eq!(shell.expect("qturn solve net", 0, "--wrap").out, "impossible\n");
    assert_eq!(shell.json("qturn solve net --wrap")[0]["tiles"], json!([4, 0, 1]));
}

#[test]
fn an_s33_board_that_a_typo_makes_a_plumber_board_gets_a_hint() {
    let shell = Shell::new().with("square", "3 3\n211\n141\n113\n").with("wide", "4 2\n2113\n1141\n");
    shell.expect("qturn solve square", 0, "--format s33");
    shell.expect("qturn solve wide", 2, "--format s33");
    assert_eq!(shell.run("qturn solve square --format plumber").err, "");
}

#[test]
fn text_after_the_end_of_a_poj_file_is_pointed_out() {
    let shell = Shell::new().with("poj", "1 4\nX..O\n0 0\n1 3\nX.O\n");
    assert_eq!(shell.expect("qturn solve poj", 0, "poj:4: text after the closing").out, "2\n");
}

#[test]
fn a_drawing_stays_out_of_json_and_has_colour_only_when_wanted() {
    let shell = Shell::new().with("level", r#"{"kind":"roll","name":"a\u001b[2J","rows":["S##G"]}"#);
    assert_eq!(shell.out("qturn solve level --show"), "RR\n\na\u{fffd}[2J\n ■ 1 1 2\n 1-2: R2\n");
    assert_eq!(shell.json("qturn solve level --show --json").len(), 1);
    assert!(shell.out("CLICOLOR_FORCE=1 qturn solve level --show").contains("\x1b[33m"));
    assert!(!shell.out("CLICOLOR_FORCE=1 NO_COLOR=1 qturn solve level --show").contains('\x1b'));
}

#[test]
fn convert_keeps_names_and_refuses_by_feature() {
    let shell = Shell::new();
    let round_trip = "qturn convert examples/drawbridge.toml --to json | qturn convert --to toml";
    assert_eq!(shell.out(round_trip), shell.read("examples/drawbridge.toml"));
    shell.expect("qturn convert examples/drawbridge.toml --to s33", 2, "cannot hold switches or bridges");
    shell.expect("printf '2x1:14\\n2x1:14\\n' | qturn convert --to boxes", 2, "more than one puzzle");
}

#[test]
fn help_has_examples_and_so_has_the_manual() {
    let shell = Shell::new();
    let manual = shell.out("qturn man");
    for command in [
        "solve",
        "check",
        "analyze",
        "generate",
        "convert",
        "render",
        "studio",
        "judge testlib",
        "judge kattis",
    ] {
        assert!(shell.out(&format!("qturn {command} --help")).contains("Example"), "{command}");
        assert!(manual.contains(&format!(".SH \"QTURN {}\"", command.to_uppercase())), "{command}");
    }
    for name in ["bash", "zsh", "fish"] {
        assert!(shell.out(&format!("qturn completions {name}")).contains("time-limit"));
    }
}

#[test]
fn an_s33_board_is_shown_and_analysed_in_its_own_letters() {
    let shell = Shell::new().with("left", "4 1\n3112\n");
    shell.expect("qturn solve left --show", 0, "1-2: B2");
    shell.expect("qturn analyze left", 0, "2 moves: BB");
}
