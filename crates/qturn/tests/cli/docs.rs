//! Holds the manual to the product: its commands, its levels and its links.
//!
//! The `console` blocks of each page run in a folder of their own. A command must succeed, unless the next one is
//! `echo $?`. If output is shown, it must match; `…` stands for any text. A block whose fence says `file=NAME` is
//! saved there under that name.

use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{Shell, repository};

/// What users get to see: all but tests and others' packages.
fn files_under(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.into()];
    }
    let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    entries
        .filter(|path| !path.ends_with("tests") && !path.ends_with("node_modules"))
        .flat_map(|path| files_under(&path))
        .collect()
}

fn texts(places: &[&str]) -> Vec<(PathBuf, String)> {
    let files = places.iter().flat_map(|place| files_under(&repository().join(place)));
    files.filter_map(|path| fs::read_to_string(&path).ok().map(|text| (path, text))).collect()
}

fn pages() -> Vec<(PathBuf, String)> {
    texts(&["README.md", "ARCHITECTURE.md", "docs", "web/README.md"])
}

/// Each fenced block: what its fence says, and its text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn prose(page: &str) -> String {
    page.split("```").step_by(2).collect()
}

fn commands(block: &str) -> Vec<(String, String)> {
    let mut found: Vec<(String, String)> = Vec::new();
    for line in block.lines() {
        match (line.strip_prefix("$ "), found.last_mut()) {
            (Some(command), _) => found.push((command.into(), String::new())),
            (None, Some((command, _))) if command.ends_with('\\') => *command += &format!("\n{line}"),
            (None, last) => last.unwrap().1 += &format!("{line}\n"),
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

fn needs_other_programs((fence, block): (&str, &str)) -> bool {
    fence == "console" && (block.contains("parallel") || block.contains("qturn grade"))
}

fn run_page<'a>(path: &Path, blocks: impl Iterator<Item = (&'a str, &'a str)>) -> usize {
    let (shell, mut count) = (Shell::new(), 0);
    for (fence, block) in blocks {
        if let Some((_, name)) = fence.split_once(" file=") {
            fs::write(shell.path(name), block).unwrap();
        }
        if fence != "console" {
            continue;
        }
        let mut commands = commands(block).into_iter().peekable();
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
    count
}

#[test]
fn the_checkout_has_the_line_ends_that_tests_count_on() {
    let page = fs::read_to_string(repository().join("README.md")).unwrap();
    assert!(
        !page.contains('\r'),
        "something overrode .gitattributes, which asks for LF: clone again with Git"
    );
}

#[test]
fn the_commands_in_the_docs_do_what_they_show() {
    let run = |(path, page): &(PathBuf, String)| {
        run_page(path, blocks(page).filter(|&block| !needs_other_programs(block)))
    };
    assert!(pages().iter().map(run).sum::<usize>() > 0);
}

#[test]
#[ignore = "needs GNU parallel, g++ and Python"]
fn so_do_those_that_split_a_job_or_mark_programs() {
    let pages = pages().into_iter().filter(|(_, page)| blocks(page).any(needs_other_programs));
    assert!(pages.map(|(path, page)| run_page(&path, blocks(&page))).sum::<usize>() > 0);
}

#[test]
fn the_levels_in_the_docs_can_be_won() {
    let page = fs::read_to_string(repository().join("docs/formats.md")).unwrap();
    let levels: Vec<_> = blocks(&page).filter(|&(fence, _)| fence == "toml").collect();
    assert!(levels.len() >= 3);
    for (_, level) in levels {
        Shell::new().with("level", level).out("qturn analyze level --require solvable");
    }
}

/// The anchor that GitHub gives a line, if it is a heading.
fn anchor(line: &str) -> Option<String> {
    let words = line.strip_prefix('#')?.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    Some(words.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect())
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for (path, page) in pages() {
        for link in prose(&page).split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (name, heading) = link.split_once('#').unwrap_or((link, ""));
            let file = if name.is_empty() { path.clone() } else { path.with_file_name(name) };
            let has_heading =
                |page: String| prose(&page).lines().filter_map(anchor).any(|anchor| anchor == heading);
            let is_there = if heading.is_empty() {
                file.exists()
            } else {
                fs::read_to_string(file).is_ok_and(has_heading)
            };
            if !is_there && !link.starts_with("https://") {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

/// Without that step, npx would fetch and run whatever has our name on the registry.
#[test]
fn npx_is_shown_only_after_the_step_that_installs_our_package() {
    for (path, text) in texts(&["README.md", "docs", "crates", "python", "web"]) {
        for (place, _) in text.match_indices("npx quarterturn") {
            let installs = |line: &str| line.contains("npm install") && line.contains(".tgz");
            assert!(text[..place].lines().rev().take(3).any(installs), "{}", path.display());
        }
    }
}
