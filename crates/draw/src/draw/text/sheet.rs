//! Coloured characters on a grid.

pub(super) const PAGE_WIDTH: usize = 100;

/// The values are ANSI codes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Plain = 0,
    Bold = 1,
    Faint = 2,
    Warning = 31,
    Green = 32,
    Route = 33,
    Device = 35,
    Water = 36,
}

/// Characters on a grid that grows as it is written to.
#[derive(Default)]
pub(super) struct Sheet(pub Vec<Vec<(char, Ink)>>);

impl Sheet {
    pub fn put(&mut self, row: usize, col: usize, symbol: char, ink: Ink) {
        self.0.resize(self.0.len().max(row + 1), Vec::new());
        let line = &mut self.0[row];
        line.resize(line.len().max(col + 1), (' ', Ink::Plain));
        line[col] = (symbol, ink);
    }

    pub fn write(&mut self, row: usize, col: usize, text: &str, ink: Ink) {
        text.chars().zip(col..).for_each(|(symbol, col)| self.put(row, col, symbol, ink));
    }

    /// Writes words from a place on, in as many lines as it takes to keep within `width`.
    pub fn write_wrapped(
        &mut self,
        mut row: usize,
        left: usize,
        width: usize,
        words: impl Iterator<Item = String>,
    ) {
        let mut col = 0;
        for word in words {
            if col > 0 && col + word.len() > width {
                (row, col) = (row + 1, 0);
            }
            self.write(row, left + col, &word, Ink::Bold);
            col += word.len() + 1;
        }
    }

    pub fn print(&self, colour: bool) -> String {
        let mut text = String::new();
        for line in &self.0 {
            let end = line.iter().rposition(|&(symbol, _)| symbol != ' ').map_or(0, |last| last + 1);
            for run in line[..end].chunk_by(|a, b| a.1 == b.1) {
                let (ink, symbols) = (run[0].1, run.iter().map(|&(symbol, _)| symbol).collect::<String>());
                text += &if colour && ink != Ink::Plain {
                    format!("\x1b[{}m{symbols}\x1b[0m", ink as u8)
                } else {
                    symbols
                };
            }
            text.push('\n');
        }
        text
    }
}
