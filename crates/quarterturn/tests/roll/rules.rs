//! Each detail on which published solvers differ, in a level where the other reading gives another answer.

use quarterturn::grid::Pos;
use quarterturn::roll::{
    self, Cuboid, Fault, Level, LevelBuilder, LevelError, Mishap, Move, Piece, Position, Switch, Tile,
};

/// Counted from 1, as in a level file.
fn at(row: usize, col: usize) -> Pos {
    Pos::new(row - 1, col - 1)
}

fn moves(letters: &str) -> Vec<Move> {
    letters.chars().map(|letter| Move::from_letter(letter).unwrap()).collect()
}

fn after<'a>(level: &'a Level, letters: &str) -> Result<Position<'a>, Mishap> {
    let mut position = Position::start(level);
    moves(letters).into_iter().try_for_each(|step| position.play(step)).map(|()| position)
}

fn shortest(level: LevelBuilder) -> Option<String> {
    roll::solve(&level.build().unwrap(), &Default::default()).solved().map(|solution| solution.to_string())
}

#[test]
fn the_goal_is_floor_until_the_box_covers_it_exactly() {
    assert_eq!(shortest(Level::builder(["S#G#"])), None);
    assert_eq!(shortest(Level::builder(["S#GG"])), None);
    assert_eq!(shortest(Level::builder(["S###GG"])).unwrap(), "RRR");
    assert!(after(&Level::from_rows(["S#G#"]).unwrap(), "RR").is_ok());
}

#[test]
fn play_ends_on_a_win() {
    let fault = roll::check(&Level::from_rows(["S##G##"]).unwrap(), &moves("RRRL"));
    assert_eq!(fault, Err(Fault::Step { index: 2, step: moves("R")[0], mishap: Mishap::AlreadyWon }));
}

#[test]
fn only_a_standing_box_breaks_a_fragile_tile() {
    assert_eq!(shortest(Level::builder(["S!!G"])).unwrap(), "RR");
    assert_eq!(shortest(Level::builder(["S##!##G"])), None);
}

#[test]
fn a_box_stands_only_when_taller_than_both_sides_of_its_face() {
    let with_box = |rows: &[&str], sides| shortest(Level::builder(rows).cuboid(Cuboid::new(sides).unwrap()));
    assert_eq!(with_box(&["S!G"], [1, 1, 1]).unwrap(), "RR");
    assert_eq!(with_box(&["SS!GG", "SS!GG"], [1, 2, 2]).unwrap(), "RR");
    assert_eq!(with_box(&["SSS!GGG", "SSS#GGG"], [1, 2, 3]), None);
    assert_eq!(with_box(&["SS!GG"; 3], [1, 2, 3]).unwrap(), "RR");
}

#[test]
fn a_heavy_switch_needs_a_standing_box() {
    let level = |row, col| Level::builder([row]).switch(Switch::at(at(1, col)).opens([at(1, 5)]));
    assert_eq!(shortest(level("S#x#-#G", 3)), None);
    assert_eq!(shortest(level("S#o#-#G", 3)).unwrap(), "RRRR");
    assert_eq!(shortest(level("S##x-#G", 4)).unwrap(), "RRRR");
}

#[test]
fn support_is_judged_before_switches_fire() {
    assert_eq!(shortest(Level::builder(["So-G"]).switch(Switch::at(at(1, 2)).opens([at(1, 3)]))), None);
}

#[test]
fn a_bridge_that_vanishes_under_the_box_does_not_drop_it() {
    assert_eq!(
        shortest(Level::builder(["So=G"]).switch(Switch::at(at(1, 2)).closes([at(1, 3)]))).unwrap(),
        "RR"
    );
}

#[test]
fn switches_fire_bottom_row_first_then_left_to_right() {
    let wired = |rows: &[&str], opens, closes, bridge| {
        shortest(
            Level::builder(rows)
                .switch(Switch::at(opens).opens([bridge]))
                .switch(Switch::at(closes).closes([bridge])),
        )
    };
    assert_eq!(wired(&["Soo-##G"], at(1, 3), at(1, 2), at(1, 4)).unwrap(), "RRRR");
    assert_eq!(wired(&["Soo-##G"], at(1, 2), at(1, 3), at(1, 4)), None);
    let column = ["S", "o", "o", "-", "#", "#", "G"];
    assert_eq!(wired(&column, at(2, 1), at(3, 1), at(4, 1)).unwrap(), "DDDD");
    assert_eq!(wired(&column, at(3, 1), at(2, 1), at(4, 1)), None);
}

#[test]
fn a_switch_toggles_then_opens_then_closes() {
    let bridge = [at(1, 4)];
    assert!(
        shortest(Level::builder(["So#-##G"]).switch(Switch::at(at(1, 2)).opens(bridge).toggles(bridge)))
            .is_some()
    );
    assert_eq!(
        shortest(Level::builder(["So#=##G"]).switch(Switch::at(at(1, 2)).closes(bridge).opens(bridge))),
        None
    );
}

/// The box splits after `RR`. The second row is for the cubes; its soft switch toggles the last cell.
fn split_onto(row: &str, to: [usize; 2]) -> LevelBuilder {
    let builder = Level::builder(["S##@....", "........", row]).split(at(1, 4), to.map(|col| at(3, col)));
    row.find(['o', 'x'])
        .into_iter()
        .fold(builder, |builder, col| builder.switch(Switch::at(at(3, col + 1)).toggles([at(3, 8)])))
}

fn bridge_after(level: LevelBuilder, letters: &str) -> Tile {
    after(&level.build().unwrap(), letters).unwrap().tile(at(3, 8))
}

#[test]
fn arriving_resting_and_rejoining_press_nothing() {
    let level = split_onto("o####.G-", [4, 1]);
    for letters in ["RR", "RRL", "RRLL"] {
        assert_eq!(bridge_after(level.clone(), letters), Tile::AbsentBridge, "{letters}");
    }
    assert_eq!(bridge_after(level, "RRSRL"), Tile::PresentBridge);
}

#[test]
fn a_cube_ignores_fragile_tiles_heavy_switches_splitters_and_the_goal() {
    let level = split_onto("#.#!x@G-", [3, 1]).split(at(3, 6), [at(1, 1), at(1, 3)]).build().unwrap();
    let position = after(&level, "RRRRRR").unwrap();
    assert_eq!((position.piece(), position.is_won()), (Piece::Cubes([at(3, 7), at(3, 1)]), false));
    assert_eq!(position.tile(at(3, 8)), Tile::AbsentBridge);
}

#[test]
fn the_first_target_moves_first_and_a_swap_is_free() {
    assert_eq!(shortest(split_onto("##.##G..", [1, 5])), None);
    assert_eq!(shortest(split_onto("###G....", [1, 3])).unwrap(), "RRRR");
    let level = split_onto("###G....", [3, 1]).build().unwrap();
    assert_eq!(roll::check(&level, &moves("RRSRR")), Ok(4));
    assert_eq!(after(&level, "S").err(), Some(Mishap::NotSplit));
}

#[test]
fn cubes_that_join_on_the_goal_win() {
    assert_eq!(shortest(split_onto("#GG.....", [1, 3])).unwrap(), "RRR");
}

#[test]
fn a_lying_box_does_not_split() {
    assert_eq!(shortest(Level::builder(["S@#G.#.#"]).split(at(1, 2), [at(1, 6), at(1, 8)])).unwrap(), "RR");
}

#[test]
fn bad_targets_and_other_boxes_cannot_split() {
    let error = |row, to| split_onto(row, to).build().unwrap_err();
    assert!(matches!(error("###G....", [1, 1]), LevelError::CloseTargets { .. }));
    assert!(matches!(error("###G....", [1, 2]), LevelError::CloseTargets { .. }));
    assert!(matches!(error("###G....", [1, 6]), LevelError::UnsafeTarget { found: Tile::Void, .. }));
    assert!(matches!(error("###G.=..", [1, 6]), LevelError::UnsafeTarget { found: Tile::PresentBridge, .. }));
    let cube = split_onto("###G....", [1, 3]).cuboid(Cuboid::new([1, 1, 1]).unwrap());
    assert!(matches!(cube.build(), Err(LevelError::Unsplittable { .. })));
}

#[test]
fn bridges_and_switches_need_no_wiring() {
    assert_eq!(shortest(Level::builder(["So=x##G"])).unwrap(), "RRRR");
    assert_eq!(shortest(Level::builder(["So-x##G"])), None);
}
