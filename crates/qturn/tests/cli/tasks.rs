//! Tasks for models: making them, keeping sets apart, and scoring replies.

use crate::shell::Shell;

#[test]
fn a_tasks_own_answer_is_right_and_the_table_counts_by_kind_and_grade() {
    let shell = Shell::new();
    for options in [
        "roll --difficulty easy",
        "plumber --difficulty hard",
        "net --difficulty medium",
        "roll --size 6x5 --unsolvable",
    ] {
        shell.out(&format!("qturn generate {options} --count 2 --seed 1 --to tasks >> tasks"));
    }
    let tasks = shell.json("cat tasks");
    assert_eq!(
        (tasks[2]["id"].as_str(), tasks[2]["difficulty"].as_str()),
        (Some("plumber-hard-9x9-1-0"), Some("hard"))
    );
    assert!(tasks[2]["rating"].as_f64() >= Some(40.0) && tasks[7]["answer"] == "impossible");
    let reply = |(index, task): (usize, &serde_json::Value)| {
        let prompt = task["prompt"].as_str().unwrap();
        assert!(
            prompt.contains("<answer>")
                && prompt.contains("impossible")
                && task["level"]["kind"] == task["kind"]
        );
        let answer = if index == 3 { "impossible" } else { task["answer"].as_str().unwrap() };
        format!("{}\n", serde_json::json!(format!("Let me see.\n<answer>\n{answer}\n</answer>")))
    };
    let shell = shell.with("replies", &String::from_iter(tasks.iter().enumerate().map(reply)));
    let table = "
kind    grade   tasks  right  longer  wrong  unreadable  undecided  score
net     medium      2      2       0      0           0          0  1.000
plumber hard        2      1       0      1           0          0  0.500
roll    -           2      2       0      0           0          0  1.000
roll    easy        2      2       0      0           0          0  1.000
all                 8      7       0      1           0          0  0.875
";
    assert!(shell.expect("qturn check tasks replies", 1, "").out.ends_with(table));
    let run = shell.expect("qturn check tasks replies --json", 1, "");
    assert_eq!((run.out.lines().count(), &run.err[..]), (8, table));
}

#[test]
fn a_task_is_read_as_its_level_and_an_error_keeps_its_place() {
    let text = r#"{"prompt": "ő", "model": 1, "level": "{\"kind\": \"roll\", \"rows\": [\"S##G\"]}"}"#;
    assert_eq!(Shell::new().with("task", text).out("qturn solve task"), "RR\n");
    let damaged = "{\"prompt\": \"ő\",\n \"level\": {\"kind\": \"roll\", \"rowz\": []}}";
    Shell::new().with("task", damaged).expect("qturn solve task", 2, "task:2:");
}

#[test]
fn an_excluded_puzzle_is_made_again_and_the_others_stay() {
    let (shell, line) = (Shell::new(), "qturn generate roll --size 7x5 --seed 1 --to json");
    shell.out(&format!("{line} --start 1 | qturn convert --to toml -o train"));
    let [all, kept] = ["", "--exclude train"].map(|option| shell.json(&format!("{line} --count 3 {option}")));
    assert_eq!(Vec::from_iter(all.iter().zip(&kept).map(|(a, b)| a == b)), [true, false, true]);
    shell.expect(&format!("{line} --exclude train -o train"), 2, "same file");
    shell.out("qturn generate net --size 2x2 --seed 1 -o only");
    shell.expect("qturn generate net --size 2x2 --seed 2 --exclude only", 3, "not excluded");
}

#[test]
fn only_a_grade_lets_the_size_be_left_out() {
    let shell = Shell::new();
    shell.expect("qturn generate plumber", 2, "--size");
    shell.expect("qturn generate plumber --size 4x4 --difficulty hard --seed 1", 3, "Without --size");
    let grown = shell
        .json("qturn generate plumber --difficulty easy --min-length 40 --seed 1 | qturn analyze --json");
    assert!(grown[0]["difficulty"] == "easy" && grown[0]["length"].as_u64() >= Some(40));
}
