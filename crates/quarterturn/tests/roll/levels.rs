//! Random levels.

use proptest::prelude::*;
use quarterturn::grid::{Pos, Rect, Size};
use quarterturn::roll::{Cuboid, Die, Level, OwnTile, Stance, Switch, Tile};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub fn from_bytes(rows: &[Vec<u8>]) -> Level {
    Level::from_rows(rows.iter().map(|row| String::from_utf8_lossy(row))).unwrap()
}

/// Floor with some holes and fragile tiles, in thousandths, and the two ends anywhere.
pub fn plain(size: Size, holes: u32, fragile: u32, seed: u64) -> Vec<Vec<u8>> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut tile = || match random.random_range(0..1000) {
        roll if roll < holes => b'.',
        roll if roll < holes + fragile => b'!',
        _ => b'#',
    };
    let mut cells: Vec<_> = (0..size.cells()).map(|_| tile()).collect();
    let start = random.random_range(0..cells.len());
    let goal = (start + random.random_range(1..cells.len())) % cells.len();
    (cells[start], cells[goal]) = (b'S', b'G');
    cells.chunks(size.width).map(<[u8]>::to_vec).collect()
}

/// Those of [`wired`] that can be won.
pub fn winnable() -> impl Strategy<Value = Level> {
    wired().prop_filter("the level cannot be won", |level| {
        quarterturn::roll::solve(level, &Default::default()).solved().is_some()
    })
}

/// Small levels with every kind of tile, and now and then another box.
pub fn wired() -> impl Strategy<Value = Level> {
    any::<u64>().prop_filter_map("the level is not valid", |seed| {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let sides =
            *[[1, 1, 2], [1, 1, 2], [1, 1, 2], [1, 1, 1], [1, 1, 3], [1, 2, 2], [1, 2, 3]].choose(random)?;
        let cuboid = Cuboid::new(sides).unwrap();
        let [width, height] = [(); 2].map(|()| random.random_range(2..5) + sides[1] + sides[2] - 1);
        let size = Size::new(width, height);
        // Read from the table, so that a new tile is tested as soon as it is there.
        // Most levels keep to what the fast searches understand.
        let (is_mixed, is_die) = (random.random_ratio(1, 3), cuboid == Cuboid::DIE && random.random());
        let is_placed = |tile: &&Tile| match tile {
            Tile::Start | Tile::Goal => false,
            // Two cubes on changing floor have too many positions for the slow reference.
            Tile::Splitter => cuboid.is_classic() && (!is_mixed || size.cells() <= 12),
            _ if tile.symbol().is_ascii_digit() => is_die,
            _ => is_mixed || ".#!=-ox".contains(tile.symbol()),
        };
        let mut palette = vec![b'#'; if cuboid.is_classic() { 13 } else { 31 }];
        palette.extend(Tile::ALL.iter().filter(is_placed).map(|tile| tile.symbol() as u8));
        palette.extend(b"A##########".iter().filter(|_| is_mixed));
        let mut rows: Vec<Vec<_>> =
            (0..height).map(|_| (0..width).map(|_| *palette.choose(random).unwrap()).collect()).collect();
        for tile in *b"SG" {
            let face = *cuboid.faces().choose(random)?;
            let corner = Pos::new(
                random.random_range(0..=height - face.height),
                random.random_range(0..=width - face.width),
            );
            Rect::new(corner, face).cells().for_each(|at| rows[at.row][at.col] = tile);
        }
        let all = |tiles: &[u8]| {
            size.positions().filter(|at| tiles.contains(&rows[at.row][at.col])).collect::<Vec<_>>()
        };
        let mut builder = Level::builder(rows.iter().map(|row| String::from_utf8_lossy(row))).cuboid(cuboid);
        for at in all(b"ox") {
            let [toggle, open, close] = [(); 3]
                .map(|()| all(b"=-").into_iter().filter(|_| random.random_ratio(1, 4)).collect::<Vec<_>>());
            builder = builder.switch(Switch::at(at).toggles(toggle).opens(open).closes(close));
        }
        for at in all(b"@") {
            builder = builder.split(at, all(b"#!ox@SG").sample_array(random)?);
        }
        for at in all(b"T") {
            builder = builder.teleport(at, *all(b"#oxSG").choose(random)?);
        }
        if is_mixed {
            let mut tile = OwnTile::default();
            [tile.holds, tile.under] =
                [(); 2].map(|()| *[Stance::Any, Stance::Flat, Stance::Standing].choose(random).unwrap());
            tile.becomes = ".#!^%?".chars().nth(random.random_range(0..7));
            let gems = random.random_range(0..3);
            builder = builder.tile('A', tile).gems(all(b"#!%GT").sample(random, gems).copied());
        }
        if is_die {
            builder = builder.die(Die::new(4, 1, 2));
        }
        builder.build().ok()
    })
}
