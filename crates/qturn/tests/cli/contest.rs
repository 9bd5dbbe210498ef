//! `qturn contest`. The programs in a package are tried by `.ci/contest`.

use crate::shell::Shell;

#[test]
fn a_seed_gives_one_package() {
    let shell = Shell::new();
    for format in ["plumber", "p4003", "piperotation"] {
        for (folder, seed) in [("a", 5), ("b", 5), ("c", 6)] {
            shell.out(&format!("qturn contest {format} -o {format}{folder} --seed {seed} --tests 12"));
        }
        shell.out(&format!("diff -r {format}a {format}b && ! diff -rq {format}a/data {format}c/data"));
    }
}

#[test]
fn every_test_has_a_right_answer_and_a_purpose_and_some_have_no_solution() {
    let shell = Shell::new();
    for (format, none, count) in
        [("s33", "Nem megoldhato", 14), ("plumber", "impossible", 9), ("p4003", "-1", 25)]
    {
        shell.out(&format!("qturn contest {format} -o {format} --seed 3 --tests {count}"));
        let tests = shell.out(&format!("ls {format}/data/secret/*/*.in"));
        assert_eq!(tests.lines().count(), count);
        let mut unsolvable = 0;
        for test in tests.lines().map(|test| test.trim_end_matches(".in")) {
            shell.out(&format!("qturn check --format {format} {test}.in {test}.ans && test -s {test}.desc"));
            unsolvable += usize::from(shell.read(&format!("{test}.ans")).trim() == none);
        }
        assert!(5 * unsolvable >= count && 2 * unsolvable <= count, "{format}: {unsolvable}");
    }
}

#[test]
fn a_folder_is_written_whole_or_not_at_all() {
    let shell = Shell::new();
    shell.out("mkdir full empty && echo mine > full/notes.txt");
    shell.expect("qturn contest p4003 -o full --seed 1", 2, "not empty");
    shell.expect("qturn contest p4003 -o new --seed 1 --tests 1", 2, "raise --tests");
    assert_eq!(
        shell.out("find . -mindepth 1 ! -path './examples*' | sort"),
        "./empty\n./full\n./full/notes.txt\n"
    );
    shell.out("qturn contest p4003 -o empty --seed 1 && test -s empty/problem.yaml");
}

#[test]
fn a_size_bounds_every_test_and_the_statement_gives_it_in_its_language() {
    let shell = Shell::new();
    shell.out("qturn contest s33 -o small --seed 1 --size 12x7 --language hu");
    let sizes = shell.out("awk 'FNR == 1' small/data/*/*.in small/data/*/*/*.in");
    let sides = |side: usize| {
        sizes.lines().map(|line| line.split(' ').nth(side).unwrap().parse::<u32>().unwrap()).max()
    };
    assert_eq!([sides(0), sides(1)], [Some(12), Some(7)]);
    let statement = shell.read("small/problem_statement/problem.hu.tex");
    assert!(statement.contains("W \\le 12$") && statement.contains("nyelvi modell"), "{statement}");
    assert!(shell.read("small/input_validators/validator.cpp").contains("maxWidth = 12, maxHeight = 7"));
    shell.expect("qturn contest plumber -o wide --size 30x30", 2, "exponential in the width");
    shell.expect("qturn contest s33 -o tiny --size 4x4 --subtasks", 2, "raise --size");
}

#[test]
fn the_longest_route_of_s33_is_past_what_a_pupil_leaves_room_for() {
    let shell = Shell::new();
    let route = shell
        .out("qturn contest s33 -o rolling --seed 4 --tests 14 && cat rolling/data/*/*/*short-route.ans");
    assert!(route.len() > 3200, "{}", route.len());
}
