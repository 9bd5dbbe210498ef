//! Runs the `console` blocks of the README and the docs, each page in a folder of its own.
//!
//! A command must succeed, unless the next one is `echo $?`. If output is shown, it must match; `…` stands for
//! any text.

use std::fs;

use crate::shell::{Shell, repository};

fn commands(page: &str) -> Vec<(String, String)> {
    let mut found: Vec<(String, String)> = Vec::new();
    for block in page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap()) {
        for line in block.lines() {
            match (line.strip_prefix("$ "), found.last_mut()) {
                (Some(command), _) => found.push((command.into(), String::new())),
                (None, Some((command, _))) if command.ends_with('\\') => *command += &format!("\n{line}"),
                (None, last) => last.unwrap().1 += &format!("{line}\n"),
            }
        }
    }
    found
}

fn matches(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else { return shown == printed };
    printed
        .strip_prefix(start)
        .is_some_and(|tail| tail.char_indices().any(|(skipped, _)| matches(rest, &tail[skipped..])))
}

fn run_pages(needs_parallel: bool) {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|file| file.unwrap().path());
    let mut count = 0;
    for path in docs.filter(|path| path.is_file()).chain([repository().join("README.md")]) {
        let (shell, commands) = (Shell::new(), commands(&fs::read_to_string(&path).unwrap()));
        if commands.iter().any(|(command, _)| command.contains("parallel")) != needs_parallel {
            continue;
        }
        let mut commands = commands.into_iter().peekable();
        while let Some((command, shown)) = commands.next() {
            let run = shell.run(&format!("{{ {command}\n}} 2>&1"));
            let status = commands
                .next_if(|(next, _)| next == "echo $?")
                .map_or(0, |(_, code)| code.trim().parse().unwrap());
            let is_as_shown = shown.is_empty() || matches(&shown, &run.out);
            assert!(
                run.code == Some(status) && is_as_shown,
                "{}: {command}\n{:?}\n{}",
                path.display(),
                run.code,
                run.out
            );
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn the_commands_in_the_docs_do_what_they_show() {
    run_pages(false);
}

#[test]
#[ignore = "needs GNU parallel"]
fn so_do_those_that_split_a_job() {
    run_pages(true);
}

#[test]
fn the_levels_in_the_docs_can_be_won() {
    let page = fs::read_to_string(repository().join("docs/formats.md")).unwrap();
    let levels: Vec<_> =
        page.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(levels.len() >= 3);
    for level in levels {
        Shell::new().with("level", level).out("qturn analyze level --require solvable");
    }
}
