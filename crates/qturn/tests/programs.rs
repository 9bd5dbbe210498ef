//! How `qturn` treats files, devices and other programs on each system. No shell is needed.
#![cfg(test)]

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{env, hint, thread};

use serde_json::Value;
use tempfile::TempDir;

const QTURN: &str = env!("CARGO_BIN_EXE_qturn");
/// The pupils' programs are this very test, started again with a role.
const TEST: &str = "a_program_that_misbehaves_costs_only_its_own_marks_and_leaves_nothing_running";

/// With a package `p` of one test, and a folder `class`.
fn school() -> TempDir {
    let school = tempfile::Builder::new().prefix("Kő utca ").tempdir().unwrap();
    for folder in ["p/data/secret", "class", "tmp"] {
        fs::create_dir_all(school.path().join(folder)).unwrap();
    }
    for (name, text) in [("p/data/secret/1.in", "4 1\n2113\n"), ("alive", ""), ("good", "2x1:22\n")] {
        fs::write(school.path().join(name), text).unwrap();
    }
    school
}

fn qturn(school: &TempDir, words: &str) -> Command {
    let mut command = Command::new(QTURN);
    command.args(words.split(' ')).current_dir(school).env("ALIVE", school.path().join("alive"));
    command.envs(["TMPDIR", "TMP"].map(|name| (name, school.path().join("tmp"))));
    command.env("PUPIL", env::current_exe().unwrap());
    command
}

#[track_caller]
fn printed(output: std::io::Result<Output>) -> String {
    let output = output.unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn enrol(school: &TempDir, role: &str) {
    let path = school.path().join(format!("class/{role}.cmd"));
    #[cfg(windows)]
    fs::write(path, format!("@set ROLE={role}\r\n@\"%PUPIL%\" --exact {TEST} --nocapture\r\n")).unwrap();
    #[cfg(unix)]
    {
        fs::write(&path, format!("#!/bin/sh\nROLE={role} \"$PUPIL\" --exact {TEST} --nocapture\n")).unwrap();
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    }
}

#[expect(clippy::zombie_processes, reason = "that is the mischief")]
fn play(role: &str) {
    // The lock lasts as long as the process does.
    let alive = File::open(env::var_os("ALIVE").unwrap()).unwrap();
    alive.lock_shared().unwrap();
    let sleeper = || {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", TEST]).env("ROLE", "sleeps");
        command
    };
    let sleep = || thread::sleep(Duration::from_secs(300));
    match role {
        "crashes" => std::process::abort(),
        "floods" => loop {
            println!("{}", "J".repeat(1 << 16));
        },
        "forks" => (0..40).for_each(|_| drop(sleeper().spawn())),
        "grows" => hint::black_box(vec![1_u8; 600 << 20]).leak().fill(2),
        "leaves" => {
            let mut command = sleeper();
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            command.spawn().unwrap();
            return fs::write("output.txt", "JJ\r\n").unwrap();
        }
        "loops" => loop {
            hint::spin_loop();
        },
        _ => {}
    }
    sleep();
}

fn is_anyone_alive(school: &TempDir) -> bool {
    File::open(school.path().join("alive")).unwrap().try_lock().is_err()
}

/// A process that was killed takes a moment to go, but far less than any of them sleeps.
fn all_end(school: &TempDir) -> bool {
    (0..5000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        !is_anyone_alive(school)
    })
}

fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().next().is_none()
}

#[test]
fn a_program_that_misbehaves_costs_only_its_own_marks_and_leaves_nothing_running() {
    if let Ok(role) = env::var("ROLE") {
        return play(&role);
    }
    for (role, seconds, verdict, reason) in [
        ("crashes", 60, "crashed", "crashes"),
        ("floods", 60, "wrong", "16 MB"),
        ("forks", 60, "crashed", "32 processes"),
        ("grows", 60, "crashed", "512 MB"),
        ("leaves", 60, "right", ""),
        ("loops", 1, "slow", ""),
        ("sleeps", 1, "slow", ""),
    ] {
        let school = school();
        enrol(&school, role);
        fs::write(school.path().join("class/notes.txt"), "").unwrap();
        let memory = if role == "grows" { 512 } else { 4096 };
        let limits = format!("--time-limit {seconds} --memory-limit {memory} --search-time 0.01");
        let marks = printed(qturn(&school, &format!("grade p class --files --json {limits}")).output());
        let marks: Value = serde_json::from_str(&marks).unwrap();
        let said = marks["reason"].as_str().unwrap_or_default();
        assert!(marks["verdict"] == verdict && said.contains(reason), "{marks}");
        assert!(all_end(&school) && is_empty(&school.path().join("tmp")), "{role}");
    }
}

#[test]
fn no_program_outlives_the_grader() {
    let school = school();
    enrol(&school, "sleeps");
    let mut grader = qturn(&school, "grade p class --time-limit 200").spawn().unwrap();
    while !is_anyone_alive(&school) {
        assert_eq!(grader.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }
    match cfg!(unix) {
        true => drop(printed(Command::new("sh").args(["-c", &format!("kill {}", grader.id())]).output())),
        // As when its console is closed.
        false => grader.kill().unwrap(),
    }
    assert!(!grader.wait().unwrap().success());
    assert!(all_end(&school));
    assert!(cfg!(windows) || is_empty(&school.path().join("tmp")));
}

#[test]
fn two_pipes_are_not_taken_for_one_file() {
    let school = school();
    let mut first = qturn(&school, "convert good --to json").stdout(Stdio::piped()).spawn().unwrap();
    let answer = printed(qturn(&school, "convert --to tatham").stdin(first.stdout.take().unwrap()).output());
    assert!(first.wait().unwrap().success() && answer == "2x1:22\n", "{answer}");
}

#[test]
fn a_file_on_standard_input_is_not_overwritten() {
    let school = school();
    let input = File::open(school.path().join("good")).unwrap();
    let refusal = qturn(&school, "solve -o good").stdin(input).output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&refusal).contains("the same file"));
}

#[test]
fn a_reader_that_has_gone_is_no_error() {
    let (school, (reader, pipe)) = (school(), std::io::pipe().unwrap());
    drop(reader);
    let output = qturn(&school, "solve good").stdout(pipe).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn the_null_device_takes_any_output() {
    let (school, null) = (school(), if cfg!(windows) { "NUL" } else { "/dev/null" });
    assert_eq!(printed(qturn(&school, &format!("solve good -o {null}")).output()), "");
}

#[test]
fn a_file_is_replaced_while_another_program_reads_it() {
    let school = school();
    let _reader = File::open(school.path().join("alive")).unwrap();
    printed(qturn(&school, "solve good -o alive").output());
    assert_eq!(fs::read_to_string(school.path().join("alive")).unwrap(), "2x1:14\n");
}

#[test]
fn messages_are_read_as_powershell_saves_them() {
    let (school, text) = (school(), "\u{feff}verdict-right = jó\r\n");
    let wide = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(school.path().join("hu.ftl"), wide).unwrap();
    assert_eq!(printed(qturn(&school, "messages hu.ftl").output()), "verdict-right = jó\n");
    fs::write(school.path().join("hu.ftl"), b"verdict-right = j\xf3").unwrap();
    let refusal = qturn(&school, "messages hu.ftl").output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&refusal).contains("not in UTF-8"));
}

#[test]
#[cfg(windows)]
fn a_wildcard_needs_no_shell() {
    let school = school();
    fs::write(school.path().join("goose"), "2x1:22\n").unwrap();
    assert_eq!(printed(qturn(&school, "solve goo*").output()), "2x1:14\n2x1:14\n");
}
