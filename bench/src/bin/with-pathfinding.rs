//! `with-pathfinding bfs|astar FILE` solves a clean S.33 board with the `pathfinding` crate.

use std::error::Error;

use pathfinding::prelude::{astar, bfs};

/// The top left cell under the box, and how many rows and columns it covers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Spot {
    row: i16,
    col: i16,
    depth: i8,
    width: i8,
}

impl Spot {
    /// After `F`, `L`, `B` and `J`.
    fn rolls(self) -> [Self; 4] {
        let tall = 2 / (self.depth * self.width);
        [
            Self { row: self.row - i16::from(tall), depth: tall, ..self },
            Self { row: self.row + i16::from(self.depth), depth: tall, ..self },
            Self { col: self.col - i16::from(tall), width: tall, ..self },
            Self { col: self.col + i16::from(self.width), width: tall, ..self },
        ]
    }

    /// A roll moves the box's centre by at most a cell and a half.
    fn least_rolls_to(self, goal: Self) -> u32 {
        let halves = |from: i16, extent: i8, to: i16| {
            (2 * i32::from(from - to) + i32::from(extent) - 1).unsigned_abs()
        };
        halves(self.row, self.depth, goal.row).div_ceil(3)
            + halves(self.col, self.width, goal.col).div_ceil(3)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, search, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: with-pathfinding bfs|astar FILE".into());
    };
    let text = std::fs::read_to_string(path)?;
    let rows: Vec<_> = text.lines().skip(1).map(str::as_bytes).collect();
    let find = |digit: u8| {
        let (row, cells) = (0..).zip(&rows).find(|(_, cells)| cells.contains(&digit))?;
        Some(Spot { row, col: cells.iter().position(|&cell| cell == digit)? as i16, depth: 1, width: 1 })
    };
    let (start, goal) = find(b'2').zip(find(b'3')).ok_or("expected a start and a goal")?;
    let is_floor =
        |row: i16, col: i16| rows.get(row as usize).and_then(|cells| cells.get(col as usize)) > Some(&b'0');
    let holds = |to: &Spot| {
        is_floor(to.row, to.col)
            && is_floor(to.row + i16::from(to.depth - 1), to.col + i16::from(to.width - 1))
    };
    let onward = |spot: &Spot| spot.rolls().into_iter().filter(holds);
    let route = match &search[..] {
        "bfs" => bfs(&start, onward, |&spot| spot == goal),
        _ => astar(
            &start,
            |spot| onward(spot).map(|to| (to, 1)),
            |spot| spot.least_rolls_to(goal),
            |&spot| spot == goal,
        )
        .map(|(route, _)| route),
    };
    let letter = |pair: &[Spot]| {
        pair[0]
            .rolls()
            .into_iter()
            .zip("FLBJ".chars())
            .find(|&(to, _)| to == pair[1])
            .map(|(_, letter)| letter)
    };
    println!(
        "{}",
        route
            .map_or("Nem megoldhato".into(), |route| route.windows(2).filter_map(letter).collect::<String>())
    );
    Ok(())
}
