//! Bare rows as they are copied from programs and problems, and what must not pass for a title.

use quarterturn::Puzzle;
use quarterturn::format::{Legend, Reader};

use crate::read;

fn refusal(text: &str) -> String {
    read(text).expect_err(text).to_string()
}

#[test]
fn rows_may_stand_in_a_list_behind_a_margin_or_under_their_sizes() {
    let expected: Puzzle = "S##.\n.##G\n#...".parse().unwrap();
    for text in [
        "['B110', '011X', '1000']",
        "level = [\n  \"S##.\",\n  \".##G\",\n  \"#\",\n];\n",
        "[\"B110\",\n \"011X\",\n \"1000\"]\n",
        "[['S', '#', '#', '.'],\n ['.', '#', '#', 'G'],\n ['#', '.', '.', '.']]\n",
        "\"S##.\\n\" +\n\".##G\\n\" +\n\"#...\";\n",
        "  |Soo-\n  |-ooT\n  |o---\n",
        "|S##.|\n|.##G|\n|#...|\n",
        "val level =\n  \"\"\"Soo-\n    |-ooT\n    |o---\"\"\".stripMargin\n",
        "level = \"\"\"\nS##.\n.##G\n#...\n\"\"\"\n",
        "4 3\nS##.\n.##G\n#...\n",
        "Example\n3x4\n\nSoo-\n-ooT\no\n",
        "3 4\nB110\n011X\n1000\n",
        "3,4,,\nB,1,1,0\n0,1,1,X\n1,0,0,0\n",
    ] {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text}");
    }
    assert_eq!(read("1 4\nS##G\n2 3\nS##\n##G\n").unwrap().len(), 2);
    assert!(refusal("4 3\nS##.\n.##G\n").starts_with("1:1: the sizes are 4 and 3, but the level has 2 rows"));
    assert!(refusal("['S##', '#?G']").starts_with("1:11: "));
    for mistyped in ["S##[\n###G\n", "S'#G\n####\n", "\"S\",\"##\",\"#\"\n\"#\",\"#\",\"G\"\n"] {
        assert!(read(mistyped).is_err(), "{mistyped}");
    }
}

#[test]
fn a_legend_may_use_the_marks_of_sizes_and_lists() {
    let with = |legend: &str, text: &str| {
        let reader = Reader::new(text.as_bytes()).with_legend(legend.parse::<Legend>().unwrap());
        Vec::from_iter(reader.map(|entry| entry.unwrap().puzzle))
    };
    let digits = "void=0,floor=1,start=2,goal=3";
    assert_eq!(with(digits, "3 2\n2 1 1\n0 1 3\n"), ["S##\n.#G".parse().unwrap()]);
    assert_eq!(with(digits, "2 1\n1 3\n"), ["S#\n#G".parse().unwrap()]);
    assert_eq!(with("void=|,floor=[',start=S,goal=G", "|S['\n[[G|\n"), [".S##\n##G.".parse().unwrap()]);
}

#[test]
fn a_row_with_a_remark_is_never_taken_for_a_title() {
    for (text, place) in [
        (".#S###  // the long way\n.####.\n#G#.##\n", "1:9"),
        ("###### first row\nS####G\n", "1:8"),
        ("## // short row\nS####G\n", "1:4"),
        ("# # # # (first row)\nS # # G\n", "1:9"),
        ("first row: ####\nS##G\n", "1:1"),
        ("\"1111\", # first row\n\"B11X\"\n", "1:9"),
        ("##xyz##\nS#####G\n", "1:3"),
        ("S##G  // the long way\n\nS#####G\n", "1:7"),
        ("S#####G\n\nS##G is the short way\n", "3:6"),
        ("S###\n###G // the last row\n", "2:6"),
    ] {
        assert!(
            refusal(text).starts_with(&format!("{place}: this line has both")),
            "{text}: {}",
            refusal(text)
        );
    }
    for title in
        ["Level 10", "## Stage two", "# Level one", "From S to G", "--- Easy one ---", "1 - The first"]
    {
        for rows in ["S###G\n#####\n", "SoooT\nooooo\n", "B111X\n11111\n"] {
            assert_eq!(format!("{title}\n{rows}").parse::<Puzzle>(), rows.parse(), "{title}\n{rows}");
        }
    }
}

#[test]
fn a_device_needs_a_level_file_and_a_maze_gets_a_doubt() {
    assert!(refusal("S#o#==#G\n").starts_with("1:3: a soft switch needs a level file"));
    assert!(refusal("S#x-\n@=!G\n").starts_with("1:3: a heavy switch needs a level file"));
    assert!(read("S..#\n.#..\n...G\n").unwrap()[0].doubt.unwrap().contains("--legend"));
    assert_eq!(read("S##.G\n").unwrap()[0].doubt, None);
}
