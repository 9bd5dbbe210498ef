//! Posts, changing floor, gems, teleporters, dice and a level's own tiles: their rules, errors, words and generators.

use quarterturn::format::{Entry, Format, to_string};
use quarterturn::grid::{Pos, Size};
use quarterturn::roll::{self, Level, Move, Role};
use quarterturn::{Budget, Feature, Kind, Options, Puzzle, plumber};
use serde_json::{Value, json};

fn file(keys: &str) -> String {
    format!("kind = \"roll\"\n{}", keys.replace("; ", "\n"))
}

fn level(keys: &str) -> Level {
    let Puzzle::Roll(level) = file(keys).parse().unwrap() else { unreachable!() };
    level
}

fn best(level: &Level) -> Option<usize> {
    let outcome = roll::solve(level, &Budget::default());
    assert_ne!(outcome.status(), "undecided");
    outcome.solved().map(|solution| solution.length())
}

const DIE: &str = "die = { top = 1, north = 2, east = 3";

#[test]
fn each_mechanic_wins_and_fails_as_the_manual_says() {
    let cases = [
        ("rows = ['S##^##G']", "RRRR", "4"),
        (
            "rows = ['S#^G']",
            "R",
            "step 1 (right) falls off the tile at [1, 3], which holds only a standing box",
        ),
        ("rows = ['G##S%##']", "RRL", "step 3 (left) falls where the tile at [1, 5] has crumbled"),
        (
            "rows = ['S##?##G']",
            "RRRL",
            "step 4 (left) stands on the fragile tile at [1, 4] and falls through",
        ),
        ("rows = ['S#?###G']", "RRLRRR", "6"),
        (
            "rows = ['S##G###']; gems = [[1, 6]]",
            "RR",
            "the moves end on the goal, but the gem at [1, 6] is not collected",
        ),
        ("rows = ['S##G###']; gems = [[1, 6]]", "RRRL", "4"),
        ("rows = ['S##T.G']; teleports = [{ at = [1, 4], to = [1, 6] }]; gems = [[1, 4], [1, 6]]", "RR", "2"),
        ("rows = ['ST#G']; teleports = [{ at = [1, 2], to = [1, 1] }]", "RR", "2"),
        (
            "rows = ['###']; start = [[1, 1]]; goal = [[1, 1]]",
            "",
            "there are no moves, and a level takes at least one",
        ),
        ("rows = ['###']; start = [[1, 1]]; goal = [[1, 1]]", "RL", "2"),
        (
            "rows = ['%##G']; start = [[1, 1]]",
            "RL",
            "step 2 (left) falls where the tile at [1, 1] has crumbled",
        ),
        (&format!("rows = ['S4G']; {DIE}, goal_top = 6 }}"), "RR", "2"),
        (
            &format!("rows = ['S4G']; {DIE}, goal_top = 5 }}"),
            "RR",
            "the moves end on the goal, but with the 6 up",
        ),
        (
            &format!("rows = ['S1G']; {DIE} }}"),
            "R",
            "step 1 (right) has the 4 up, but the tile at [1, 2] takes only the 1",
        ),
        (&format!("rows = ['S1G']; {DIE}, match = 'before' }}"), "RR", "2"),
        (
            &format!("rows = ['S#G']; {DIE}, never_top = [6] }}"),
            "RR",
            "step 2 (right) brings the 6 up, which must never be on top",
        ),
        (
            "rows = ['S##é##G']; [tiles.'é']; holds = 'flat'",
            "RR",
            "step 2 (right) stands on the tile at [1, 4], which does not hold a standing box",
        ),
        (
            "rows = ['SA#G']; [tiles.A]; becomes = '%'; under = 'flat'",
            "RLRLR",
            "step 5 (right) falls where the tile at [1, 2] has crumbled",
        ),
    ];
    for (keys, moves, expected) in cases {
        let moves = Vec::from_iter(moves.chars().filter_map(Move::from_letter));
        let verdict = roll::check(&level(keys), &moves)
            .map_or_else(|fault| fault.to_string(), |length| length.to_string());
        assert_eq!(verdict, expected, "{keys}");
    }
}

#[test]
fn a_wrong_level_gets_an_error_at_its_place() {
    let many = format!("rows = ['S##G']; gems = [{}]", "[1, 2], ".repeat(1025));
    let cases = [
        (
            "rows = ['SA#G']; [tiles.A]; becomes = 'B'",
            "4:11",
            "`becomes` 'B', which is no tile that it can become",
        ),
        ("rows = ['SA#G']; [tiles.A]; becomes = 'o'", "4:11", "expected one of . # ! ^ % ? A"),
        ("rows = ['SA#G']", "2:11", "or a letter that `tiles` defines, but found 'A'"),
        ("rows = ['S##G']; tiles = { T = {} }", "3:15", "'T' cannot be a tile of the level's own"),
        ("rows = ['S##G']; [tiles.A]; color = 'blue'", "4:9", "expected a colour such as"),
        ("rows = ['S##G']; [tiles.A]; hold = 'flat'", "4:1", "hold"),
        ("rows = ['S#TG']", "2:12", "the teleporter at [1, 3] has no target"),
        (
            "rows = ['ST%G']; teleports = [{ at = [1, 2], to = [1, 3] }]",
            "3:34",
            "never changes, found crumbling tile",
        ),
        ("rows = ['ST!G']; teleports = [{ at = [1, 2], to = [1, 3] }]", "3:34", "found fragile tile"),
        (
            "rows = ['S@?#G']; splits = [{ at = [1, 2], to = [[1, 1], [1, 3]] }]",
            "3:31",
            "a tile that changes",
        ),
        ("rows = ['S#.G']; gems = [[1, 2], [1, 3]]", "3:17", "lies on void"),
        ("rows = ['S##G']; gems = [[1, 1]]", "3:9", "under the start"),
        (&many, "3:8", "past the limit of 1024"),
        ("rows = ['S##G']; start = [[1, 2]]", "2:10", "the list or the mark, not both"),
        ("rows = ['S##.']; goal = [[1, 4]]", "3:9", "the goal lies on void"),
        ("rows = ['S3G']", "2:11", "needs a die"),
        ("rows = ['S#G']; die = { top = 1, north = 1, east = 3 }", "3:26", "`top` and `north` are both 1"),
        ("rows = ['S#G']; die = { top = 1, north = 2, east = 6 }", "3:36", "which are opposite"),
        ("rows = ['S#G']; die = { top = 1, north = 2, east = 3, goal_top = 7 }", "3:50", "from 1 to 6"),
        (
            "rows = ['S##G']; box = [1, 1, 2]; die = { top = 1, north = 2, east = 3 }",
            "3:7",
            "a die is a 1x1x1 box",
        ),
    ];
    for (keys, place, words) in cases {
        let error = file(keys).parse::<Puzzle>().unwrap_err().to_string();

        assert!(error.starts_with(&format!("{place}: ")) && error.contains(words), "{keys}: {error}");
    }
    let twice = r#"{"kind": "roll", "rows": ["SA#G"], "tiles": {"A": {}, "A": {"holds": "flat"}}}"#;
    assert!(twice.parse::<Puzzle>().unwrap_err().to_string().contains("defined twice"));
}

#[test]
fn listed_ends_on_plain_floor_are_the_marked_ones() {
    assert_eq!(level("rows = ['####']; start = [[1, 1]]; goal = [[1, 4]]"), level("rows = ['S##G']"));
    assert_eq!(level("rows = ['S###']; goal = [[1, 1]]"), level("rows = ['G###']; start = [[1, 1]]"));
}

#[test]
fn a_format_that_cannot_hold_a_mechanic_names_it() {
    let cases = [
        ("rows = ['S#%G']", "crumbling tiles"),
        ("rows = ['S##G']; gems = [[1, 2]]", "gems"),
        ("rows = ['S##G']; [tiles.A]", "tiles of a level's own"),
        ("rows = ['S##']; goal = [[1, 1]]", "a start or a goal that lies on the other"),
        (&format!("rows = ['S#G']; {DIE} }}"), "a die"),
    ];
    for ((keys, words), format) in
        cases.iter().flat_map(|case| [Format::S33, Format::Poj, Format::Rows].map(|format| (case, format)))
    {
        let error = to_string(&level(keys).into(), format).unwrap_err().to_string();
        assert!(error.contains(words), "{keys}: {error}");
    }
    let tees = plumber::Board::from_rows(["T+"]).unwrap().into();
    assert!(to_string(&tees, Format::Plumber).unwrap_err().to_string().contains("tees or crosses"));
}

#[test]
fn a_teleporter_has_a_role() {
    let keys = "rows = ['S##T#####G', 'T#########']; teleports = [{ at = [1, 4], to = [1, 10] }, { at = [2, 1], to = [1, 1] }]";
    let analysis = roll::analyze(&level(keys), &Budget::default());
    assert_eq!(
        Vec::from_iter(analysis.mechanisms.unwrap().iter().map(|one| one.role)),
        [Role::Shortcut, Role::Idle]
    );
}

/// The plain search would need about 2^16 times the positions of the empty room, and 2^60 for the second.
#[test]
fn many_gems_and_a_floor_that_all_crumbles_fit_in_little_memory() {
    let budget = Budget::default().with_memory(128 << 20);
    let gems = (1..=16).map(|gem| Pos::new(gem * 7 % 19, gem * 11 % 20));
    let room =
        Level::builder(vec!["#".repeat(20); 19]).start([Pos::new(0, 0)]).goal([Pos::new(0, 0)]).gems(gems);
    let corners = [Pos::new(0, 7), Pos::new(7, 0), Pos::new(3, 3)];
    let ruin =
        Level::builder(vec!["%".repeat(8); 8]).start([Pos::new(0, 0)]).goal([Pos::new(7, 7)]).gems(corners);
    for level in [room, ruin].map(|builder| builder.build().unwrap()) {
        let analysis = roll::analyze(&level, &budget);
        let solution = analysis.outcome.solved().unwrap();
        assert_eq!(roll::check(&level, &solution.moves), Ok(solution.length()));
        assert!(analysis.shortest_solutions.is_some() && analysis.rating.is_some(), "{level:?}");
        assert_eq!((analysis.census, analysis.limit), (None, None));
    }
}

/// The level's keys after a change, as a puzzle.
fn edited(entry: &Entry, edit: impl Fn(&mut Value)) -> Puzzle {
    let mut keys = json!(entry.level_file());
    edit(&mut keys);
    keys.to_string().parse().unwrap()
}

fn repainted(keys: &mut Value, from: &str, to: &str) {
    for row in keys["rows"].as_array_mut().unwrap() {
        *row = row.as_str().unwrap().replace(|symbol| from.contains(symbol), to).into();
    }
}

#[test]
fn each_thing_that_is_asked_for_changes_the_best_length() {
    use Feature::*;
    let tiles = "rows = ['S##G']; [tiles.A]; holds = 'flat'; becomes = '%'";
    let cases = [
        (Some(Crumbling), "%", ""),
        (Some(Cracked), "?", ""),
        (Some(Posts), "^", ""),
        (Some(Gems), "", "gems"),
        (Some(Teleporters), "T", "teleports"),
        (Some(Die), "123456", "die"),
        (None, "A", ""),
    ];
    for (feature, symbols, key) in cases {
        let mut options = Options::new(Kind::Roll, Size::new(7, 5));
        (options.seed, options.promises.with) = (Some(1), Vec::from_iter(feature));
        if feature.is_none() {
            options.promises.tiles = level(tiles).own_tiles().clone();
        }
        let entry = options.puzzles(&Budget::default()).unwrap().remove(0);
        let without = edited(&entry, |keys| {
            repainted(keys, symbols, "#");
            keys.as_object_mut().unwrap().remove(key);
            keys["box"] = json!([1, 1, if feature == Some(Die) { 1 } else { 2 }]);
        });
        let (Puzzle::Roll(with), Puzzle::Roll(without)) = (&entry.puzzle, &without) else { unreachable!() };
        assert!(best(with).is_some() && best(with) != best(without), "{feature:?} {with:?}");
    }
}

#[test]
fn tees_change_the_best_length_whatever_takes_their_place() {
    let mut options = Options::new(Kind::Plumber, Size::new(7, 6));
    (options.seed, options.count, options.promises.with) = (Some(1), 6, vec![Feature::Tees]);
    for unique in [false, true] {
        options.promises.unique = unique;
        for entry in options.puzzles(&Budget::default()).unwrap() {
            let analysis = entry.puzzle.analyze(&Budget::default());
            assert!(!unique || analysis.unique() == Some(true));
            for stand_in in [".", "-", "L"] {
                let other = edited(&entry, |keys| repainted(keys, "┬├┤┴┼", stand_in));
                assert_ne!(other.analyze(&Budget::default()).best(&other), analysis.best(&entry.puzzle));
            }
        }
    }
}

#[test]
fn a_tile_that_cannot_matter_is_refused() {
    let mut options = Options::new(Kind::Roll, Size::new(8, 6));
    options.promises.with = vec![Feature::Die, Feature::Posts];
    assert!(
        options
            .puzzles(&Budget::default())
            .unwrap_err()
            .to_string()
            .contains("a post cannot matter to a die")
    );
    options.promises.with.clear();
    options.promises.tiles = level("rows = ['S##G']; [tiles.A]; name = 'carpet'").own_tiles().clone();
    assert!(options.puzzles(&Budget::default()).unwrap_err().to_string().contains("carpet cannot matter"));
}
