//! A board as its problem writes it, which makes cutting it the same for every problem.

use std::ops::Range;

use quarterturn::format::{self, Format};

use crate::problem::{Case, cases};

#[derive(Clone)]
pub(super) struct Grid {
    format: Format,
    /// Characters, or numbers where the format parts them with spaces.
    rows: Vec<Vec<u8>>,
}

#[derive(Clone, Copy)]
pub(super) enum Axis {
    Rows,
    Columns,
}

impl Grid {
    pub fn of(case: &Case) -> Option<Self> {
        let (format, text) =
            (case.entry.format, format::to_string(&case.entry.puzzle, case.entry.format).ok()?);
        let row = |line: &str| match has_numbers(format) {
            true => line.split(' ').map(|number| number.parse().ok()).collect(),
            false => Some(line.into()),
        };
        let lines = text.lines().skip(1 + usize::from(format == Format::CfPipes)).take(case.size().height);
        Some(Self { format, rows: lines.map(row).collect::<Option<_>>()? })
    }

    /// `None` if it is no board of the problem.
    pub fn case(&self) -> Option<Case> {
        let (width, height) = (self.length(Axis::Columns), self.length(Axis::Rows));
        let mut text = match self.format {
            Format::S33 => format!("{width} {height}\n"),
            Format::CfPipes => format!("1\n{width}\n"),
            _ => format!("{height} {width}\n"),
        };
        for row in &self.rows {
            match has_numbers(self.format) {
                true => text += &Vec::from_iter(row.iter().map(u8::to_string)).join(" "),
                false => text.extend(row.iter().map(|&cell| char::from(cell))),
            }
            text.push('\n');
        }
        let has_marks = self.marks().iter().all(|mark| self.rows.iter().any(|row| row.contains(mark)));
        cases(text.as_bytes(), self.format).ok().filter(|_| has_marks)?.pop()
    }

    pub fn length(&self, axis: Axis) -> usize {
        match axis {
            Axis::Rows => self.rows.len(),
            Axis::Columns => self.rows.first().map_or(0, Vec::len),
        }
    }

    /// With some rows or columns cut out. A start or a goal that they held moves to the edge of the cut.
    pub fn without(&self, axis: Axis, cut: Range<usize>) -> Self {
        let mut smaller = self.clone();
        match axis {
            Axis::Rows => drop(smaller.rows.drain(cut.clone())),
            Axis::Columns => smaller.rows.iter_mut().for_each(|row| drop(row.drain(cut.clone()))),
        }
        let edge = cut.start.min(smaller.length(axis) - 1);
        for &mark in self.marks() {
            if let (None, Some([row, col])) = (smaller.find(mark), self.find(mark)) {
                match axis {
                    Axis::Rows => smaller.rows[edge][col] = mark,
                    Axis::Columns => smaller.rows[row][edge] = mark,
                }
            }
        }
        smaller
    }

    /// With a cell made plainer, in each way that it can be. What a fault does not need only hides it.
    pub fn plainer(&self, row: usize, col: usize) -> impl Iterator<Item = Self> {
        let plainer: &[u8] = match (self.format, self.rows[row][col]) {
            (Format::S33, b'1') => b"0",
            (Format::Poj, b'.') => b"#",
            (Format::Poj, b'E') => b"#.",
            (Format::Poj, b'X') => b".",
            (Format::PipeRotation, b'B'..) => b"A",
            (Format::Plumber | Format::P4003, 1..) => &[0],
            _ => &[],
        };
        plainer.iter().map(move |&cell| {
            let mut grid = self.clone();
            grid.rows[row][col] = cell;
            grid
        })
    }

    /// What every board must have.
    fn marks(&self) -> &'static [u8] {
        match self.format {
            Format::S33 => b"23",
            Format::Poj => b"XO",
            _ => b"",
        }
    }

    fn find(&self, mark: u8) -> Option<[usize; 2]> {
        self.rows
            .iter()
            .enumerate()
            .find_map(|(row, cells)| Some([row, cells.iter().position(|&cell| cell == mark)?]))
    }
}

fn has_numbers(format: Format) -> bool {
    matches!(format, Format::Plumber | Format::P4003)
}
