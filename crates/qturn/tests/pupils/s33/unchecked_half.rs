// WRONG: checks that the box's first cell is on the board, and then looks under its second.
use std::collections::{HashMap, VecDeque};

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let t: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    let cell = |r: i32, c: i32| t[r as usize][c as usize];
    let r = t.iter().position(|row| row.contains(&b'2')).unwrap();
    let start = (r as i32, t[r].iter().position(|&x| x == b'2').unwrap() as i32, 1, 1);
    let (mut route, mut queue) = (HashMap::from([(start, String::new())]), VecDeque::from([start]));
    while let Some(now @ (r, c, deep, wide)) = queue.pop_front() {
        let tall = 4 - deep - wide;
        if tall == 2 && cell(r, c) == b'3' {
            return println!("{}", route[&now]);
        }
        let moves = [(r, c + wide, deep, tall), (r, c - tall, deep, tall), (r - tall, c, tall, wide), (r + deep, c, tall, wide)];
        for (letter, next @ (r, c, deep, wide)) in ["J", "B", "F", "L"].into_iter().zip(moves) {
            let is_inside = r >= 0 && c >= 0 && r < t.len() as i32 && c < t[0].len() as i32;
            if is_inside && cell(r, c) != b'0' && cell(r + deep - 1, c + wide - 1) != b'0' && !route.contains_key(&next) {
                route.insert(next, route[&now].clone() + letter);
                queue.push_back(next);
            }
        }
    }
    println!("Nem megoldhato");
}
