//! Against Simon Tatham's own program, from Debian's sgt-puzzles. Run these with `cargo test -- --ignored`.

use crate::shell::Shell;

#[test]
#[ignore = "needs sgt-net"]
fn we_solve_what_it_generates() {
    let shell = Shell::new();
    for (parameters, is_unique) in [
        ("7x7", true),
        ("13x11w", true),
        ("9x9b0.4", true),
        ("8x5wb0.5", true),
        ("30x30a", false),
        ("25x25wa", false),
    ] {
        shell.out(&format!("sgt-net --generate 8 '{parameters}#1' > ids"));
        assert_eq!(shell.out("qturn solve ids | qturn check ids -"), "right: all 8 answers\n");
        shell.out(&format!("qturn analyze ids --require {}", if is_unique { "unique" } else { "solvable" }));
        assert_eq!(shell.out("qturn convert ids --to json | qturn convert --to tatham"), shell.read("ids"));
    }
}

/// His moves for a board, which he only finds by deduction, and the board out of his save file.
#[test]
#[ignore = "needs sgt-net"]
fn it_loads_our_nets_and_finishes_those_that_need_no_search() {
    let shell = Shell::new();
    for shape in ["--size 9x7", "--size 8x8 --wrap"] {
        for grade in ["easy", "medium", "hard", "expert"] {
            for id in shell
                .out(&format!(
                    "qturn generate net {shape} --difficulty {grade} --seed 1 --count 5 --to tatham"
                ))
                .lines()
            {
                shell.out(&format!("sgt-net --generate 1 --save game --with-solutions {id}"));
                assert_eq!(shell.out("qturn convert game0 --to tatham").trim(), id);
                if grade != "expert" {
                    assert_eq!(
                        shell.out("grep ^SOLVE game0 | cut -d: -f3 | qturn check game0 -"),
                        "right\n",
                        "{id}"
                    );
                }
            }
        }
    }
}
