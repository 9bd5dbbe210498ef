//! The inner loops, one at a time: `cargo bench -p quarterturn-bench`.

#![allow(missing_docs, clippy::unwrap_used)]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use quarterturn::grid::Size;
use quarterturn::{Budget, Puzzle, Seed, net, plumber, roll};
use rand::{RngExt, SeedableRng};

const SIDE: usize = 1000;

/// An S.33 board with some holes in each hundred cells, and both corners clear.
fn holes(percent: u32) -> String {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut cell = |row: usize, col: usize| match (row.max(col), row.min(col)) {
        (0, _) => '2',
        (_, least) if least == SIDE - 1 => '3',
        (most, least) if most >= 8 && least < SIDE - 8 && random.random_ratio(percent, 100) => '0',
        _ => '1',
    };
    let rows: Vec<String> = (0..SIDE).map(|row| (0..SIDE).map(|col| cell(row, col)).collect()).collect();
    format!("{SIDE} {SIDE}\n{}\n", rows.join("\n"))
}

fn parsing(criterion: &mut Criterion) {
    let text = holes(25);
    let mut group = criterion.benchmark_group("parse");
    group.throughput(Throughput::Bytes(text.len() as u64));
    group.bench_function("s33 into bits", |bencher| bencher.iter(|| text.parse::<Puzzle>().unwrap()));
}

fn searching(criterion: &mut Criterion) {
    let (budget, seed) = (Budget::unlimited(), Seed::new(1, 0));
    let mut wired = roll::Request::new(Size::new(100, 100));
    (wired.switches, wired.splits) = (true, true);
    let puzzles: [(&str, Puzzle); 5] = [
        ("roll probe", holes(5).parse().unwrap()),
        ("roll waves", holes(25).parse().unwrap()),
        ("roll states", roll::generate(&wired, seed, &budget).unwrap().into()),
        (
            "plumber",
            plumber::generate(&plumber::Request::new(Size::new(300, 300)), seed, &budget).unwrap().into(),
        ),
        ("net", net::generate(&net::Request::new(Size::new(250, 250)), seed, &budget).unwrap().into()),
    ];
    let mut group = criterion.benchmark_group("solve");
    for (name, puzzle) in &puzzles {
        group.throughput(Throughput::Elements(puzzle.size().cells() as u64));
        group.bench_function(*name, |bencher| bencher.iter(|| puzzle.solve(&budget).solved().unwrap()));
    }
}

criterion_group!(benches, parsing, searching);
criterion_main!(benches);
