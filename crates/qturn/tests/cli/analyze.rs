use serde_json::json;

use crate::shell::{Shell, endless_level};

fn shell() -> Shell {
    Shell::new()
        .with("skip", r###"{"kind":"roll","name":"Skip","rows":["S###","#..#","#.##","##oG"]}"###)
        .with("stuck", "3 1\n213\n")
        .with("ring", "2x1w:22\n")
        .with("hard", &endless_level())
}

#[test]
fn json_has_the_fields_of_each_kind() {
    let reports = shell().json("qturn analyze skip stuck examples/plumber-trap.txt ring --json");
    let fields =
        |index: usize, keys: &[&str]| json!(keys.iter().map(|&key| &reports[index][key]).collect::<Vec<_>>());
    assert_eq!(
        fields(0, &["file", "name", "length", "unique", "shortest_solutions"]),
        json!(["skip", "Skip", 4, false, "2"])
    );
    assert_eq!(reports[0]["needless"], json!([{"at": [4, 3], "tile": "o", "length": 4, "moves": "RRDD"}]));
    assert_eq!(
        fields(1, &["status", "unique", "shortest_solutions", "lost_positions"]),
        json!(["unsolvable", false, "0", 2])
    );
    assert_eq!(fields(2, &["kind", "length", "optimal"]), json!(["plumber", 15, true]));
    assert_eq!(fields(3, &["unique", "ambiguous_cells"]), json!([false, [[1, 1], [1, 2]]]));
}

#[test]
fn a_guard_names_each_file_that_fails_and_why() {
    let shell = shell();
    shell.out("qturn analyze examples/*.toml --require solvable,unique,all-mechanisms");
    let run =
        shell.run("qturn analyze skip examples/s33.txt stuck ring --require solvable,all-mechanisms,unique");
    let failures: Vec<_> = run.err.lines().collect();
    assert_eq!(run.code, Some(1));
    assert_eq!(
        failures,
        [
            "failed: skip:1 \"Skip\": all-mechanisms: the soft switch at [4, 3] can be skipped: RRDD",
            "failed: skip:1 \"Skip\": unique: there are 2 shortest solutions",
            "failed: stuck:1: solvable: the puzzle has no solution",
            "failed: stuck:1: all-mechanisms: the puzzle has no solution",
            "failed: stuck:1: unique: the puzzle has no solution",
            "failed: ring:1: unique: solutions differ at 2 cells: [1, 1] [1, 2]",
        ]
    );
    shell.out("qturn analyze skip --par 4");
    shell.expect("qturn analyze skip --par 5", 1, "the shortest solution has 4 moves, not 5");
}

#[test]
fn what_is_undecided_neither_passes_nor_fails() {
    let shell = shell();
    shell.expect("qturn analyze hard --memory-limit 1 --json", 3, r#""unique":null"#);
    shell.expect("qturn analyze hard --memory-limit 1 --require solvable", 3, "--memory-limit");
    shell.expect("qturn analyze hard stuck --memory-limit 1 --require solvable", 1, "stuck:1");
}

#[test]
fn a_bad_file_does_not_hide_the_others() {
    assert!(shell().expect("qturn analyze absent skip", 2, "absent: cannot open").out.contains("4 moves"));
}

#[test]
fn reports_keep_their_order_on_any_number_of_threads() {
    let shell = shell();
    shell.out("qturn generate roll --size 9x6 --seed 1 --count 40 -o pack");
    let reports = shell.json("RAYON_NUM_THREADS=5 qturn analyze pack --json");
    assert_eq!(reports, shell.json("RAYON_NUM_THREADS=1 qturn analyze pack --json"));
    assert!(reports.len() == 40 && reports.iter().zip(1..).all(|(report, line)| report["line"] == line));
}
