//! Work that would overrun a limit ends as undecided, on Linux under a cap of 1 GiB. How soon is
//! for the benchmark to say.

use crate::shell::Shell;

#[test]
fn every_command_gives_up_at_its_limit() {
    let shell = Shell::new().with("lane", "7 1\n2111113\n");
    shell.out("qturn generate net --size 40x40 --seed 1 -o net.toml");
    let cap = if cfg!(target_os = "linux") { "ulimit -v 1048576; " } else { "" };
    for (line, code, words) in [
        ("qturn render net.toml --solution -o net.gif --time-limit 0.2", 3, "time limit"),
        (
            "qturn generate plumber --trap --unique --size 3500x3500 --seed 1 --time-limit 0.2",
            3,
            "time limit",
        ),
        ("{ echo 1 200000000; yes ' 1'; } | qturn solve --format s33 --time-limit 0.2", 3, "while reading"),
        ("yes R | qturn check lane", 1, "wrong: step 5"),
        ("echo R300000000 | qturn check lane --memory-limit 4", 1, "wrong: step 5"),
        ("yes RL | qturn check lane --time-limit 0.2", 3, "time limit"),
        ("yes RL | qturn check lane --memory-limit 1", 3, "memory limit"),
        (
            "{ echo 'kind = \"plumber\"\nrows = [\"-\"]\nlocked = ['; yes '[1, 1],' | head -1500000; echo ']'; } | qturn solve",
            2,
            "past the limit",
        ),
    ] {
        shell.expect(&format!("{cap}{line}"), code, words);
    }
    assert!(!shell.path("net.gif").exists());
}

#[test]
fn puzzles_that_each_need_most_of_the_memory_are_all_analysed() {
    let rows = (0..800).map(|row| {
        format!(
            "{}{}{}",
            if row == 0 { 'S' } else { '#' },
            "#".repeat(798),
            if row == 799 { 'G' } else { '#' }
        )
    });
    let level = format!("{}\n", serde_json::json!({ "kind": "roll", "rows": Vec::from_iter(rows) }));
    let shell = Shell::new().with("one", &level).with("four", &level.repeat(4));
    let least = (1..=256)
        .find(|mib| shell.run(&format!("qturn analyze one --memory-limit {mib}")).code == Some(0))
        .expect("256 MiB is enough for one");
    assert!(least > 2);
    assert_eq!(shell.json(&format!("qturn analyze four --json --memory-limit {least}")).len(), 4);
}

#[cfg(target_os = "linux")]
#[test]
fn help_that_cannot_be_written_is_an_error() {
    for words in [
        "qturn --help",
        "qturn solve -h",
        "qturn --version",
        "qturn man",
        "qturn completions bash",
        "s33 --help",
    ] {
        Shell::new().expect(&format!("{words} > /dev/full"), 2, "cannot write");
    }
}
