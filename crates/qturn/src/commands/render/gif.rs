//! GIF files that hold only the pixels that change from frame to frame.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Write;

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};
use quarterturn::draw::{Animation, Frame};
use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::raster::{cannot_draw, pixels};
use crate::exit::Failure;

type Rgb = [u8; 3];

/// They are drawn in parallel, and each may take megabytes.
const FRAMES_AT_ONCE: usize = 8;
/// Each frame carries its own palette, so a small change gets a short one.
const PIXELS_A_COLOUR: usize = 200;
const FEWEST_COLOURS: usize = 63;
const MOST_COLOURS: usize = 255;
/// The squared distance within which two colours look the same.
const ALIKE: u32 = 48;

pub(super) fn write_still(out: impl Write, picture: &Pixmap) -> Result<(), Failure> {
    let mut film = Film::new(out, picture.width(), picture.height())?;
    film.add(picture, [0, 0], 0)?;
    film.finish()
}

pub(super) fn write_animation(out: impl Write, frames: Animation<'_>) -> Result<(), Failure> {
    let mut frames = frames.peekable();
    let &Frame { width, height, .. } = frames.peek().ok_or_else(|| cannot_draw("it has no frames"))?;
    let mut film = Film::new(out, width, height)?;
    film.encoder.set_repeat(Repeat::Infinite).map_err(failure)?;
    while frames.peek().is_some() {
        let batch = Vec::from_iter(frames.by_ref().take(FRAMES_AT_ONCE));
        let patches: Vec<_> = batch.par_iter().map(|frame| pixels(&frame.svg)).collect();
        for (frame, patch) in batch.iter().zip(patches) {
            film.add(&patch?, [frame.left, frame.top], (frame.duration.as_millis() / 10) as u16)?;
        }
    }
    film.finish()
}

struct Film<W: Write> {
    encoder: Encoder<W>,
    width: usize,
    /// The true colour of each pixel so far.
    screen: Vec<Option<Rgb>>,
}

impl<W: Write> Film<W> {
    /// The library keeps every side far below the 65535 pixels that a GIF allows.
    fn new(out: W, width: u32, height: u32) -> Result<Self, Failure> {
        let encoder = Encoder::new(out, width as u16, height as u16, &[]).map_err(failure)?;
        Ok(Self { encoder, width: width as usize, screen: vec![None; width as usize * height as usize] })
    }

    fn add(&mut self, patch: &Pixmap, [left, top]: [u32; 2], hundredths: u16) -> Result<(), Failure> {
        let mut changes = Vec::with_capacity(patch.pixels().len());
        let screen_rows = self.screen.chunks_mut(self.width).skip(top as usize);
        for (row, screen_row) in patch.pixels().chunks(patch.width() as usize).zip(screen_rows) {
            for (pixel, shown) in row.iter().zip(&mut screen_row[left as usize..]) {
                let colour = [pixel.red(), pixel.green(), pixel.blue()];
                changes.push((shown.replace(colour) != Some(colour)).then_some(colour));
            }
        }
        let (palette, indices) = palette_of(changes.iter().flatten().copied());
        let clear = palette.len() as u8;
        let frame = gif::Frame {
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(clear),
            left: left as u16,
            top: top as u16,
            width: patch.width() as u16,
            height: patch.height() as u16,
            palette: Some(palette.into_iter().chain([[0; 3]]).flatten().collect()),
            buffer: changes.iter().map(|change| change.map_or(clear, |colour| indices[&colour])).collect(),
            ..gif::Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(failure)
    }

    fn finish(self) -> Result<(), Failure> {
        self.encoder.into_inner().map(drop).map_err(failure)
    }
}

/// The commonest colours, and the index of the nearest for each colour given.
///
/// A general quantiser would shift the flat colours a little in every frame, and leave trails. This keeps them
/// exact, and rounds only the smoothed edges.
fn palette_of(colours: impl Iterator<Item = Rgb>) -> (Vec<Rgb>, HashMap<Rgb, u8>) {
    let mut counts = HashMap::<Rgb, usize>::new();
    colours.for_each(|colour| *counts.entry(colour).or_default() += 1);
    let total: usize = counts.values().sum();
    let room = ((total / PIXELS_A_COLOUR).next_power_of_two() - 1).clamp(FEWEST_COLOURS, MOST_COLOURS);
    let mut ranked = Vec::from_iter(counts);
    ranked.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
    let mut palette = Vec::new();
    for &(colour, count) in &ranked {
        let is_flat = count * PIXELS_A_COLOUR > total;
        if palette.len() < room && (is_flat || palette.iter().all(|&known| distance(known, colour) > ALIKE)) {
            palette.push(colour);
        }
    }
    let nearest =
        |colour| (0..palette.len()).min_by_key(|&index| distance(palette[index], colour)).unwrap_or(0);
    let indices = ranked.iter().map(|&(colour, _)| (colour, nearest(colour) as u8)).collect();
    (palette, indices)
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2)).sum()
}

fn failure(error: EncodingError) -> Failure {
    match error {
        EncodingError::Io(error) => error.into(),
        error => cannot_draw(error),
    }
}
