//! A map from above of a board too large to draw tile by tile. Its size does not grow with the board's.

use super::sheet::{DrawError, Picture};
use super::style::{Palette, Style};
use super::svg::{Bounds, Colour, Point, bar, circle, document, edged};
use crate::grid::{Pos, Size};
use crate::roll::{Position, Tile};
use crate::{Puzzle, Solution};

/// The most blocks along a side. Each stands for a square of cells.
const BLOCKS: usize = 400;
/// A block's shade comes from this many cells along each side.
const SAMPLES: usize = 4;
const SHADES: usize = 4;
const ROUTE: usize = SHADES + 1;
const MARGIN: f64 = 24.0;

struct Map {
    board: Size,
    /// Cells along the side of a block.
    step: usize,
    size: Size,
    /// Row by row: 0 for empty, up to [`SHADES`] for full, or [`ROUTE`].
    blocks: Vec<usize>,
}

pub(super) fn overview(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    style: &Style,
) -> Result<Picture, DrawError> {
    let (mut map, ends) = match puzzle {
        Puzzle::Roll(level) => (
            Map::of(level.size(), |at| level.tile(at) != Tile::Void),
            [level.start().corner, level.goal().corner],
        ),
        Puzzle::Plumber(board) => {
            (Map::of(board.size(), |at| board.fitting(at).is_some()), [board.inlet().at, board.outlet().at])
        }
        // From afar, every net is the same grey.
        Puzzle::Net(board) => return Err(DrawError::TooLarge(board.size())),
    };
    match (puzzle, solution) {
        (_, None) => {}
        (Puzzle::Roll(level), Some(Solution::Roll(solution))) => {
            let mut position = Position::start(level);
            for &step in &solution.moves {
                position.play(step).map_err(|_| DrawError::WrongSolution)?;
                position.piece().footprint().cells().for_each(|at| map.visit(at));
            }
        }
        (Puzzle::Plumber(_), Some(Solution::Plumber(solution))) => {
            solution.path.iter().for_each(|&at| map.visit(at))
        }
        _ => return Err(DrawError::WrongSolution),
    }
    let (palette, scale) = (style.palette(), (1200 / map.size.width.max(map.size.height)) as f64);
    let view =
        Bounds::around([Point(0.0, 0.0), Point(map.size.width as f64, map.size.height as f64) * scale])
            .grown(MARGIN);
    let [width, height] = [view.extent().0 as u32, view.extent().1 as u32];
    let svg = document(
        view,
        [width, height],
        palette.paper,
        style.title.as_deref(),
        &map.draw(ends, scale, palette),
    );
    Ok(Picture { svg, width, height, is_overview: true })
}

impl Map {
    fn of(board: Size, is_solid: impl Fn(Pos) -> bool) -> Self {
        let step = board.width.max(board.height).div_ceil(BLOCKS);
        let size = Size::new(board.width.div_ceil(step), board.height.div_ceil(step));
        let shade = |block: Pos| {
            let spread = |block: usize, sample: usize, side: usize| {
                block * step + sample * step.min(side - block * step) / SAMPLES
            };
            let samples = Size::new(SAMPLES, SAMPLES).positions();
            let cells = samples.map(|at| {
                Pos::new(spread(block.row, at.row, board.height), spread(block.col, at.col, board.width))
            });
            (cells.filter(|&at| is_solid(at)).count() * SHADES).div_ceil(SAMPLES * SAMPLES)
        };
        Self { board, step, size, blocks: size.positions().map(shade).collect() }
    }

    fn visit(&mut self, at: Pos) {
        if self.board.contains(at) {
            self.blocks[self.size.index(Pos::new(at.row / self.step, at.col / self.step))] = ROUTE;
        }
    }

    fn draw(&self, ends: [Pos; 2], scale: f64, palette: &Palette) -> String {
        let mut runs = vec![String::new(); ROUTE + 1];
        for (row, blocks) in self.blocks.chunks(self.size.width).enumerate() {
            let mut col = 0;
            for run in blocks.chunk_by(|a, b| a == b) {
                runs[run[0]] +=
                    &format!("M{}h{}", Point(col as f64, row as f64 + 0.5) * scale, run.len() as f64 * scale);
                col += run.len();
            }
        }
        let full = palette.floor.mixed(palette.ink, 0.1);
        let colour = |shade| {
            if shade == ROUTE {
                palette.route
            } else {
                palette.paper.mixed(full, shade as f64 / SHADES as f64)
            }
        };
        let shades = runs.iter().enumerate().skip(1).filter(|(_, runs)| !runs.is_empty());
        let [start, goal] = ends
            .map(|at| Point((at.col / self.step) as f64 + 0.5, (at.row / self.step) as f64 + 0.5) * scale);
        shades.map(|(shade, runs)| bar(runs, colour(shade), scale)).collect::<String>()
            + &edged(&circle(start, 11.0), palette.piece, Colour::WHITE, 3.0)
            + &edged(&format!("M{}h20v20h-20Z", goal - Point(10.0, 10.0)), palette.goal, Colour::WHITE, 3.0)
    }
}
