use crate::shell::{Shell, endless_level};

#[test]
fn check_accepts_what_solve_prints_for_every_example() {
    let shell = Shell::new();
    for file in shell.out("ls examples/*").lines() {
        for flags in ["", "--json", "--brackets wide"] {
            assert_eq!(shell.out(&format!("qturn solve {file} {flags} | qturn check {file} -")), "right\n");
        }
    }
}

#[test]
fn check_has_an_exit_status_for_each_verdict() {
    let shell = Shell::new().with("poj", "1 4\nX..O\n1 3\nX.O\n0 0\n").with("hard", &endless_level());
    let check = |answer: &str, rest: &str, code, words| {
        drop(shell.expect(&format!("printf '{answer}' | qturn check {rest}"), code, words))
    };
    check("JJJJ", "examples/s33.txt", 1, "wrong: step 3 (right) falls into the void at [1, 5]");
    check("JB JJLJLJJ", "examples/s33.txt", 1, "the shortest solution has 7");
    check("JB JJLJLJJ", "examples/s33.txt --any-length", 0, "right");
    check("JJ?", "examples/s33.txt", 2, "<stdin>:1:3: expected a move");
    check("2\\nimpossible", "poj", 0, "right: all 2 answers");
    check("2\\n5", "poj", 1, "<stdin>:2, the answer to puzzle 2 (poj:3)");
    check("2", "poj", 1, "has no answer to poj:3");
    check("2\\nImpossible\\n7", "poj", 1, "there is more after 2 answers");
    check("impossible", "hard --memory-limit 1", 3, "undecided");
    check("", "- -", 2, "cannot both");
}

fn contest() -> Shell {
    let files = [
        ("in", "4 4\n2111\n1111\n1111\n1113\n"),
        ("ans", "JJLL\n"),
        ("other", "lljj"),
        ("long", "JBJJLL"),
        ("english", "RRDD"),
        ("empty", ""),
    ];
    files.into_iter().fold(Shell::new(), |shell, (name, text)| shell.with(name, text))
}

#[test]
fn the_testlib_judge_blames_the_right_party() {
    let shell = contest();
    for (files, code, words) in [
        ("in other ans", 0, "ok"),
        ("in long ans", 1, "wrong answer"),
        ("in english ans", 2, "wrong output format"),
        ("in empty ans", 2, "no answer"),
        ("in absent ans", 2, "cannot open"),
        ("in other long", 3, "FAIL the jury's answer"),
        ("in other absent", 3, "FAIL the jury's answer"),
        ("ans other ans", 3, "FAIL"),
        ("in other ans --format s3", 3, "invalid value"),
    ] {
        shell.expect(&format!("qturn judge testlib {files}"), code, words);
    }
    shell.expect("qturn judge testlib in long ans report", 1, "wrong answer");
    assert!(shell.read("report").contains("the shortest solution has 4"));
}

#[test]
fn the_kattis_judge_writes_its_message() {
    let shell = contest();
    for (files, code, words) in [
        ("ans . case_sensitive < other", 42, "right"),
        ("ans . < long", 43, "shortest"),
        ("ans ./ < english", 43, "expected a move"),
        ("long . < other", 3, "jury"),
    ] {
        shell.expect(&format!("qturn judge kattis in {files}"), code, words);
        assert!(shell.read("judgemessage.txt").contains(words));
    }
}

#[test]
fn the_judges_follow_their_systems_conventions() {
    let shell =
        contest().with("fenced", "```\nJJLL\n```\n").with("marked", "\u{feff}JJ\r\nLL").with("blank", " \n");
    std::fs::write(
        shell.path("wide"),
        Vec::from_iter("\u{feff}JJLL\n".encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    for (words, code, says) in [
        ("testlib --testset tests --group '' in other ans", 0, "ok"),
        ("testlib in other ans report --group 1 -APPES --format s33", 0, "ok"),
        ("testlib in other ans report -xml", 3, "FAIL"),
        ("testlib in marked ans", 0, "ok"),
        ("testlib in fenced ans", 2, "wrong output format"),
        ("testlib in wide ans", 2, "wrong output format"),
        ("testlib in other wide", 0, "ok"),
        ("testlib in other empty", 0, "ok"),
        ("testlib in long blank", 1, "wrong answer"),
        ("kattis in empty . < other", 42, "ok"),
        ("kattis in empty . < fenced", 43, "wrong output format"),
        ("kattis in ans . --no-such-option < other", 3, "FAIL"),
        ("kattis in ans absent/ < other", 3, "cannot write"),
        ("--format s33 testlib in other ans", 3, "FAIL"),
    ] {
        shell.expect(&format!("qturn judge {words}"), code, says);
    }
    let shell = shell.with("odd", "<é");
    shell.expect("qturn judge testlib in odd ans report -appes", 2, "wrong output format");
    let report = shell.read("report");
    let text = report.strip_prefix(
        r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "presentation-error">"#,
    );
    assert!(
        text.and_then(|text| text.strip_suffix("</result>\n"))
            .is_some_and(|text| text.contains("&#60;&#233;") && !text.contains('<')),
        "{report}"
    );
}

fn verdicts(shell: &Shell, line: &str) -> Vec<String> {
    let lines = shell.run(line).out;
    lines
        .lines()
        .map(|line| {
            serde_json::from_str::<serde_json::Value>(line).unwrap()["verdict"].as_str().unwrap().into()
        })
        .collect()
}

#[test]
fn no_answer_shifts_or_stops_the_others() {
    let levels = "{\"kind\":\"roll\",\"rows\":[\"S##G\"]}\n".repeat(3);
    for (answers, expected) in [
        ("RR\n\nRLRR\n\n\nR\n", ["right", "longer", "wrong"]),
        ("RR\r\n\r\nRR\r\n", ["right", "unreadable", "right"]),
        ("\"\"\n\"R\\nR\"\n?\n", ["unreadable", "right", "unreadable"]),
        ("RR", ["right", "unreadable", "unreadable"]),
    ] {
        let shell = Shell::new().with("set", &levels).with("a", answers);
        assert_eq!(verdicts(&shell, "qturn check set a --json"), expected, "{answers:?}");
        shell.expect("qturn check set a --json", 1, "reason");
    }
    let shell = Shell::new().with("set", &levels).with("endless", &crate::shell::endless_level());
    shell.expect("printf 'RR\\nRR\\nRR\\nRR' | qturn check set --json", 0, "1 line left over");
    shell.expect("printf '\"RR\"\\nRR\\nRR' | qturn check set", 0, "all 3 answers");
    shell.expect("echo impossible | qturn check endless --json --time-limit 0.01", 3, "\"score\":null");
    shell.out("qturn generate net --size 4x3 --count 3 --seed 1 -o nets");
    assert_eq!(verdicts(&shell, "qturn solve nets | qturn check nets --json"), ["right"; 3]);
}

#[test]
fn an_answer_is_found_in_prose() {
    let (roll, net) = ("kind = 'roll'\nrows = ['S##G']", "kind = 'net'\nrows = ['>>', '>7']");
    for (level, prose, expected) in [
        (roll, "<answer>L</answer> no, <ANSWER> **RR** </ANSWER> \\boxed{L}", "right"),
        (roll, "<answer>maybe</answer>\nRR", "unreadable"),
        (roll, "$\\boxed{\\text{R} \\to \\text{R}}$\n```\nL\n```", "right"),
        (roll, "```\nL\n```\nor\n```text\nR\nR\n```\nL", "right"),
        (roll, "L\nFinal answer: `RR`\n---\nI hope that helps!", "right"),
        (roll, "I cannot tell.", "unreadable"),
        (net, "Here:\nvv\n^J\nThat is it.", "wrong"),
        ("kind = 'net'\nrows = ['>>', '77']", "Here:\nvv\nLJ\nThat is it.", "right"),
    ] {
        let shell = Shell::new().with("level", level).with("a", prose);
        assert_eq!(verdicts(&shell, "qturn check level a --json --extract"), [expected], "{prose}");
    }
}

#[test]
fn a_judge_can_ask_for_the_shortest_path() {
    let shell = Shell::new().with("none", "");
    shell.out("qturn generate plumber --size 6x6 --seed 2 --count 40 -o set");
    let reports = shell.json("qturn analyze set --json");
    let is_longer = |report: &serde_json::Value| {
        report["second_path"].as_array().map(Vec::len)
            > report["length"].as_u64().map(|length| length as usize)
    };
    let index = reports.iter().position(is_longer).unwrap();
    shell.out(&format!("qturn convert set --level {} --to json -o in", index + 1));
    let cells =
        reports[index]["second_path"].as_array().unwrap().iter().map(|at| format!("({},{}) ", at[0], at[1]));
    let shell = shell.with("out", &String::from_iter(cells));
    shell.expect("qturn judge testlib in out none", 0, "ok");
    shell.expect("qturn judge testlib --shortest in out none", 1, "the shortest path has");
    shell.expect("qturn solve in | qturn check in --shortest", 0, "right");
}

#[test]
fn the_answer_to_a_net_of_holes_alone_is_not_blank() {
    let shell = Shell::new().with("holes", "2 1\n0\n0\n");
    assert_eq!(shell.out("qturn solve --format masks holes | qturn check --format masks holes"), "right\n");
}
