use crate::shell::Shell;

fn shell() -> Shell {
    Shell::new().with("good", "2x1:22\n").with("bad", "2x1:22\n2x1:2\n").with("out", "old\n")
}

#[track_caller]
fn assert_untouched(shell: &Shell) {
    assert_eq!(shell.read("out"), "old\n");
    assert!(!shell.out("ls -A").contains(".qturn"));
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    let shell = shell();
    for command in ["solve", "analyze", "convert --to json"] {
        shell.expect(&format!("qturn {command} bad -o out"), 2, "bad:2:");
        shell.expect(&format!("qturn {command} bad -o new; test ! -e new"), 0, "bad:2:");
        assert_untouched(&shell);
    }
    assert_eq!(shell.out("qturn solve good -o out && cat out"), "2x1:14\n");
}

#[test]
#[cfg(unix)]
fn links_and_permissions_survive() {
    let line =
        "chmod 640 out && ln -s out link && qturn solve good -o link && test -L link && cat out && ls -l out";
    assert!(shell().out(line).starts_with("2x1:14\n-rw-r-----"));
}

#[test]
fn an_output_that_is_also_the_input_is_refused() {
    let shell = shell();
    // Windows lets few users make a symbolic link.
    shell.out(&format!("ln good hard && ln {} good soft", if cfg!(unix) { "-s" } else { "" }));
    for line in [
        "qturn solve good -o ./good",
        "qturn solve good -o hard",
        "qturn solve soft -o good",
        "qturn solve -o good < good",
        "qturn solve good >> good",
        "s33 good good",
    ] {
        shell.expect(line, 2, "the same file");
    }
    assert_eq!(shell.read("good"), "2x1:22\n");
}

#[test]
#[cfg(unix)]
fn devices_and_pipes_are_written_directly() {
    let shell = shell();
    assert_eq!(shell.out("qturn solve good -o /dev/stdout"), "2x1:14\n");
    assert_eq!(shell.out("qturn solve good -o /dev/fd/3 3>> out && cat out"), "old\n2x1:14\n");
    assert_eq!(shell.out("mkfifo pipe && { qturn solve good -o pipe & cat pipe; }"), "2x1:14\n");
}

#[test]
fn a_place_that_can_hold_no_file_is_refused() {
    let shell = shell();
    shell.expect("qturn solve good -o examples", 2, "examples: cannot write");
    shell.expect("qturn solve good -o no/such/folder", 2, "cannot write");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_exit_two() {
    let shell = shell();
    for line in [
        "qturn solve good > /dev/full",
        "qturn solve good -o /dev/full",
        "s33 examples/s33.txt /dev/full",
        "qturn man > /dev/full",
    ] {
        shell.expect(line, 2, "No space left");
    }
    shell.expect("ulimit -f 1; qturn generate net --size 99x99 --seed 1 -o out", 2, "out: cannot write");
    assert_untouched(&shell);
}

#[test]
fn a_closed_pipe_is_quiet() {
    let run =
        shell().run("{ yes 2x1:22 2>/dev/null | qturn solve; echo $? > status; } | head -1; cat status");
    assert_eq!((&run.out[..], &run.err[..]), ("2x1:14\n0\n", ""));
}

#[test]
#[cfg(unix)]
fn an_interrupt_leaves_no_partial_file() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use crate::shell::endless_level;

    let shell =
        shell().with("slow", &format!("{}\n{}", r#"{"kind":"roll","rows":["S##G"]}"#, endless_level()));
    let mut child =
        shell.command("exec qturn solve slow -o out --show").stderr(Stdio::piped()).spawn().unwrap();
    // The drawing comes after the first answer is written.
    let mut drawing = BufReader::new(child.stderr.take().unwrap());
    drawing.read_line(&mut String::new()).unwrap();
    shell.out(&format!("kill -TERM {}", child.id()));
    assert_eq!(child.wait().unwrap().code(), None);
    assert_untouched(&shell);
}
