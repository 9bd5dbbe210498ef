//! `qturn grade`, and `contest --against`. The programs are shell scripts, which need no compiler.
//! Their names end in `.cmd`, since Windows goes by that.

use serde_json::Value;

use crate::shell::{Shell, repository};

const SOLVE: &str = "qturn solve --format s33";

/// With a package `p` of three tests.
fn school() -> Shell {
    let shell = Shell::new();
    shell.out("mkdir -p p/data/sample p/data/secret class");
    shell
        .with("p/problem.yaml", "# Made by `qturn contest s33 --seed 1`.\n")
        .with("p/data/sample/1.in", "4 1\n2113\n")
        .with("p/data/secret/1.in", "7 5\n1111111\n1311111\n1111111\n1111121\n1111111\n")
        .with("p/data/secret/2.in", "\u{feff}6 1\r\n211113")
}

fn script(shell: Shell, name: &str, body: &str) -> Shell {
    let path = format!("class/{name}.cmd");
    if cfg!(windows) {
        return shell.with(&format!("class/.{name}"), body).with(&path, "@sh \"%~dp0.%~n0\" %*\r\n");
    }
    let shell = shell.with(&path, &format!("#!/bin/sh\n{body}\n"));
    shell.out("chmod +x class/*.cmd");
    shell
}

fn marks(shell: &Shell, arguments: &str) -> Vec<Value> {
    shell.json(&format!("qturn grade {arguments} --json; test $? -le 1"))
}

#[test]
fn each_program_gets_the_verdict_of_its_first_failure_and_a_small_valid_example() {
    let shell = script(school(), "a", SOLVE);
    let shell = script(shell, "b", &format!("{SOLVE} | tr B L"));
    let shell = script(shell, "c", &format!("{SOLVE} | grep -v Nem"));
    let shell = shell.with("class/notes.txt", "").with("class/d.rs", "");
    shell.expect("qturn grade p class/a.cmd", 0, "class/a.cmd: right, 3/3");
    shell.expect(
        "PATH=$(dirname \"$(command -v qturn)\") qturn grade p class/d.rs",
        1,
        "rustc is not on the PATH",
    );
    shell.expect("rm class/d.rs; qturn grade p class --search-time 0.01", 1, "notes.txt is no program");

    let class = marks(&shell, "p class --search-time 600");
    let verdicts = Vec::from_iter(
        class.iter().map(|marks| (marks["verdict"].as_str().unwrap(), marks["passed"].as_u64().unwrap())),
    );
    assert_eq!(verdicts, [("right", 3), ("wrong", 2), ("crashed", 2)]);
    let example = |program: usize, key: &str| class[program]["example"][key].as_str().unwrap();
    assert_eq!(["input", "output", "expected"].map(|key| example(1, key)), ["4 1\n3112\n", "LL\n", "BB\n"]);
    assert_eq!(example(1, "reason"), "Move 1 (L, down) falls off the edge of the board.");
    assert_eq!((example(2, "input").len(), example(2, "expected")), ("2 1\n23\n".len(), "Nem megoldhato\n"));
}

#[test]
fn files_are_passed_only_when_asked_for() {
    let shell = script(school(), "a", "test -n \"$2\" && s33 \"$1\" \"$2\"");
    shell.expect("qturn grade p class --files", 0, "right");
    shell.expect("qturn grade p class", 1, "add --files");
}

#[test]
fn names_and_output_stay_text_in_a_report() {
    // Windows allows less in a name.
    let name = if cfg!(windows) { "=1+,'ő" } else { "=1+<b>\"ő" };
    let shell = script(school(), name, "echo '=cmd() <script>alert(1)</script>'");
    let shell = script(shell, "up", "echo FF");
    shell.expect("cd class && qturn grade ../p * -o ../r.csv", 1, "wrote");
    let table = shell.read("r.csv");
    let row = format!("\n\"'{}.cmd\",wrong,0,3,", name.replace('"', "\"\""));
    assert!(table.contains(&row) && table.contains(",'=cmd()"), "{table}");
    shell.expect("qturn grade p class -o r.html --language hu", 1, "leesik a tábla szélén");
    let page = shell.read("r.html");
    assert!(!page.contains("<script") && !page.contains("<b>") && page.contains("&lt;script&gt;"));
    assert!(page.contains("lang=\"hu\"") && page.contains("<title>A program válasza</title>"));
    shell.expect("qturn grade p class -o r.txt", 2, ".html or .csv");
}

#[test]
fn a_subtask_earns_its_points_only_whole() {
    let shell = script(school(), "a", "qturn solve --format plumber | sed '/(12,/s/.*/impossible/'");
    shell.out("qturn contest plumber -o scored --seed 1 --size 6x12 --subtasks --tests 24");
    assert!(shell.read("scored/data/secret/1-small/testdata.yaml").contains("max_width=4 max_height=8"));
    assert!(
        shell.read("scored/problem_statement/problem.en.tex").contains("2 & 30 & $N \\le 10$, $M \\le 6$")
    );
    assert_eq!(marks(&shell, "scored class --search-time 0.01")[0]["score"], 50.0);
}

#[test]
fn a_package_gains_a_test_for_a_program_that_its_tests_miss() {
    let misses = format!("input=$(cat); case $input in '5 2'*) echo J;; *) echo \"$input\" | {SOLVE};; esac");
    let shell = script(school(), "a", &misses);
    let contest = "qturn contest s33 --seed 1 --size 9x9 --tests 12";
    shell.out(&format!("{contest} -o plain && qturn grade plain class"));
    shell.expect(&format!("{contest} -o keen --against class"), 0, "by a new test");
    assert!(marks(&shell, "keen class --search-time 0.01")[0]["test"].as_str().unwrap().ends_with("against"));
    let shell = script(shell, "a", SOLVE);
    shell.expect(&format!("{contest} -o fair --against class --search-time 0.1"), 0, "not caught");
}

#[test]
#[ignore = "needs the compilers of seven languages"]
fn pupils_programs_are_shown_their_mistakes_on_small_boards() {
    let shell = Shell::new();
    shell.out("qturn contest s33 -o s33 --seed 1 --size 40x40 && qturn contest plumber -o plumber --seed 1 --size 8x8");
    for (problem, program, most_cells, words) in [
        ("s33", "backward.pas", 6, "falls off the edge"),
        ("s33", "manhattan.cs", 20, "are enough"),
        ("s33", "negative_index.py", 2, "falls off the edge"),
        ("s33", "table_typo.java", 4, "but there is one"),
        ("s33", "unchecked_half.rs", 2, "crashes"),
        ("s33", "byte_distance.c", 10_000, "."),
        ("plumber", "first_route_only.py", 20, "but there is one"),
        ("plumber", "four_is_straight.py", 1, "through an elbow"),
        ("plumber", "one_way_elbow.cpp", 20, "but there is one"),
        ("plumber", "remembers_dead_ends.cpp", 20, "but there is one"),
    ] {
        let path = repository().join("crates/qturn/tests/pupils").join(problem).join(program);
        let seconds = if most_cells > 20 { 1 } else { 60 };
        let [marks] = &marks(&shell, &format!("{problem} '{}' --search-time {seconds}", path.display()))[..]
        else {
            panic!()
        };
        let text = |key: &str| marks["example"][key].as_str().unwrap_or_else(|| panic!("{marks}"));
        let cells: usize =
            text("input").split_whitespace().take(2).map(|side| side.parse::<usize>().unwrap()).product();
        assert!(marks["passed"] != 0 && cells <= most_cells && text("reason").contains(words), "{marks}");
    }
}

#[test]
#[ignore = "needs g++"]
fn an_example_keeps_two_boards_if_the_mistake_needs_them() {
    let (shell, path) = (Shell::new(), repository().join("crates/qturn/tests/pupils/poj/stale_queue.cpp"));
    shell.out("qturn contest poj -o ice --seed 1 --size 20x20");
    let example = &marks(&shell, &format!("ice '{}'", path.display()))[0]["example"];
    assert_eq!(example["expected"].as_str().unwrap().lines().count(), 2, "{example}");
}
