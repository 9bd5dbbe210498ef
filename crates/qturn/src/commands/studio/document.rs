//! The file named on the command line: the only one that the studio reads or writes.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use quarterturn::format::{Entry, Format, Reader, Writer};
use quarterturn::{Budget, studio};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::exit::Failure;
use crate::input::Input;
use crate::options::Reading;
use crate::output::Output;

const MOST_BYTES: usize = 8 << 20;

pub(super) struct Document {
    input: Input,
    source: Source,
    reading: Reading,
}

enum Source {
    /// It is read anew for each request, so that changes made elsewhere are seen and kept.
    File(PathBuf),
    /// What came through a pipe. It cannot be saved back.
    Stream(Vec<u8>),
}

/// Puts `level` in the place of puzzle `index`, provided that this is still what it `was`.
#[derive(Deserialize)]
struct Saving {
    index: usize,
    was: Value,
    level: Value,
}

impl Document {
    /// Fails now, in the terminal, if the page could not open it.
    pub(super) fn open(path: &Path, reading: &Reading) -> Result<Self, Failure> {
        let input = Input::new(Some(path));
        let source = match !input.is_standard() && path.is_file() {
            true => Source::File(path.to_owned()),
            false => Source::Stream(bytes_of(&input)?),
        };
        let mut document = Self { input, source, reading: reading.clone() };
        let (entries, _) = document.entries(false)?;
        // An edit could make a plumber board look like an S.33 one.
        let look_alike = entries
            .first()
            .map(|entry| entry.format)
            .filter(|format| matches!(format, Format::S33 | Format::Plumber));
        document.reading.format = reading.format.or(look_alike);
        document.load().map(|_| document)
    }

    pub(super) fn load(&self) -> Result<Value, Failure> {
        let (entries, _) = self.entries(self.reading.wrap)?;
        let levels = entries.iter().map(|entry| self.level_of(entry)).collect::<Result<Vec<_>, _>>()?;
        Ok(
            json!({ "name": self.input.name(), "writable": matches!(self.source, Source::File(_)), "levels": levels }),
        )
    }

    /// Answers as [`load`](Self::load) does after the change.
    pub(super) fn save(&self, request: &str) -> Result<Value, Failure> {
        let Saving { index, was, level } = serde_json::from_str(request).map_err(Failure::new)?;
        let refusal = |reason| Failure::new(format_args!("{} was not saved: {reason}", self.input.name()));
        let Source::File(path) = &self.source else { return Err(refusal("it is not a file")) };
        let (shown, _) = self.entries(self.reading.wrap)?;
        // The other puzzles go back as the file has them, not as `--wrap` shows them.
        let (mut entries, has_unread_text) = self.entries(false)?;
        if has_unread_text {
            return Err(refusal("the text after its closing `0 0` would be lost"));
        }
        let is_unchanged = shown.get(index).map(|entry| self.level_of(entry)).transpose()? == Some(was);
        let entry = entries.get_mut(index).filter(|_| is_unchanged);
        let entry =
            entry.ok_or_else(|| refusal("this puzzle has changed in the file since it was opened"))?;
        let edited = level.to_string().parse::<Entry>().map_err(|error| Failure::new(error.message()))?;
        self.level_of(&edited)?;
        (entry.puzzle, entry.name) = (edited.puzzle, edited.name);

        let mut output = Output::open(Some(path), &[])?;
        // Lines of `json` and of `hexapipes` may share a file.
        for run in entries.chunk_by(|a, b| a.format == b.format) {
            let mut writer = Writer::new(&mut output, run[0].format);
            run.iter().try_for_each(|entry| writer.write(&entry.puzzle, entry.name.as_deref()))?;
            writer.finish()?.flush()?;
        }
        output.commit().and_then(|()| self.load())
    }

    /// The puzzles, and whether any text follows them.
    fn entries(&self, wrap: bool) -> Result<(Vec<Entry>, bool), Failure> {
        let bytes = match &self.source {
            Source::File(_) => &bytes_of(&self.input)?,
            Source::Stream(bytes) => bytes,
        };
        let mut reader = Reader::new(&bytes[..]).with_format(self.reading.format).with_wrap(wrap);
        let entries =
            reader.by_ref().collect::<Result<_, _>>().map_err(|error| self.input.failure(&error))?;
        Ok((entries, reader.unread_line().is_some()))
    }

    /// Goes by way of the engine, which refuses what the studio cannot show.
    fn level_of(&self, entry: &Entry) -> Result<Value, Failure> {
        let mut writer = Writer::new(Vec::new(), Format::Json);
        writer.write(&entry.puzzle, entry.name.as_deref())?;
        let request = json!({ "ask": "open", "content": String::from_utf8_lossy(&writer.finish()?) });
        let mut answer: Value =
            serde_json::from_str(&studio::answer(&request.to_string(), &Budget::default()))
                .map_err(Failure::new)?;
        let level = answer.get_mut(0).map(Value::take);
        level.ok_or_else(|| {
            Failure::new(format_args!(
                "{}: {}",
                self.input.label(entry),
                answer["error"].as_str().unwrap_or_default()
            ))
        })
    }
}

fn bytes_of(input: &Input) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    match input.open()?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Ok(..=MOST_BYTES) => Ok(bytes),
        Ok(_) => Err(Failure::new(format_args!(
            "{}: past the studio's limit of {} MiB",
            input.name(),
            MOST_BYTES >> 20
        ))),
        Err(error) => Err(Failure::new(format_args!("{}: cannot read: {error}", input.name()))),
    }
}
