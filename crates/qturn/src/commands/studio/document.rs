//! The file named on the command line: the only one that the studio reads or writes.

use std::fs::{self, OpenOptions};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use quarterturn::api::{FileReading, HostFile, Problem, Reading};
use quarterturn::format::{Format, Writer};

use crate::exit::Failure;
use crate::input::Input;
use crate::output::Output;

const MOST_BYTES: usize = 8 << 20;

pub(super) struct Document {
    input: Input,
    /// With no link and no `..` in it.
    real_path: String,
    source: Source,
    reading: FileReading,
}

enum Source {
    /// It is read anew for each request, so that changes made elsewhere are seen and kept.
    File(PathBuf),
    /// What cannot be saved back, and why.
    Stream(Vec<u8>, &'static str),
}

impl Document {
    /// Fails now, in the terminal, if the page could not open it.
    pub(super) fn open(path: &Path, options: &Reading) -> Result<Self, Failure> {
        let input = Input::new(Some(path));
        let bytes = bytes_of(&input)?;
        let real_path = fs::canonicalize(path).map_or(input.name(), |path| path.to_string_lossy().into());
        if let Some((levels, why)) = imported(&input, &bytes, options)? {
            let reading = FileReading::new(&levels, Some(Format::Json), false);
            reading.load(&levels, input.name(), None).map_err(|error| input.failure(&error))?;
            return Ok(Self { input, real_path, source: Source::Stream(levels, why), reading });
        }
        let reading = FileReading::new(&bytes, options.format, options.wrap);
        reading.load(&bytes, input.name(), None).map_err(|error| input.failure(&error))?;
        let source = if !input.is_standard() && path.is_file() {
            Source::File(path.to_owned())
        } else {
            Source::Stream(bytes, "it is not a file")
        };
        Ok(Self { input, real_path, source, reading })
    }

    pub(super) fn load(&self) -> Result<HostFile, Problem> {
        let file = self.reading.load(&self.bytes()?, self.input.name(), self.writable_path().err());
        let file = file.map_err(|error| unreadable(self.input.failure(&error)))?;
        Ok(file.with_path(self.real_path.clone()))
    }

    /// Answers as [`load`](Self::load) does after the change.
    pub(super) fn save(&self, request: &str) -> Result<HostFile, Problem> {
        self.replace(request).map_err(|mut refusal| {
            refusal.error = format!("nothing was saved to {}: {}", self.input.name(), refusal.error);
            refusal
        })?;
        self.load()
    }

    fn replace(&self, request: &str) -> Result<(), Problem> {
        let (path, before) = (self.writable_path()?, self.bytes()?);
        let after = self.reading.saved(&before, request)?;
        if after.len() > MOST_BYTES {
            return Err(Problem::from(too_large(&self.input)));
        }
        if after != before {
            let mut output = Output::open(Some(path), &[])?;
            output.write_all(&after)?;
            output.commit()?;
        }
        Ok(())
    }

    fn writable_path(&self) -> Result<&Path, String> {
        let path = match &self.source {
            Source::File(path) => path,
            Source::Stream(_, why) => return Err((*why).into()),
        };
        // The superuser could open a file that is marked read-only.
        let is_marked = fs::metadata(path).is_ok_and(|about| about.permissions().readonly());
        if is_marked || OpenOptions::new().append(true).open(path).is_err() {
            Err("it is read-only".into())
        } else {
            Ok(path)
        }
    }

    fn bytes(&self) -> Result<Vec<u8>, Problem> {
        match &self.source {
            Source::File(_) => bytes_of(&self.input).map_err(unreadable),
            Source::Stream(bytes, _) => Ok(bytes.clone()),
        }
    }
}

/// The page begins a sentence with a capital, so no message begins with the file's name.
fn unreadable(failure: Failure) -> Problem {
    Problem::from(format_args!("the file cannot be read now: {}", Problem::from(failure).error))
}

fn too_large(input: &Input) -> Failure {
    Failure::new(format_args!("{}: past the studio's limit of {} MiB", input.name(), MOST_BYTES >> 20))
}

fn bytes_of(input: &Input) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    match input.open()?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Ok(..=MOST_BYTES) => Ok(bytes),
        Ok(_) => Err(too_large(input)),
        Err(error) => Err(Failure::new(format_args!("{}: cannot read: {error}", input.name()))),
    }
}

/// A file that says more or less than its levels do, as level files; and why it cannot be saved to.
fn imported(
    input: &Input,
    bytes: &[u8],
    options: &Reading,
) -> Result<Option<(Vec<u8>, &'static str)>, Failure> {
    let mut entries = options.reader(bytes).with_folder(input.folder()).peekable();
    let why = match entries.peek() {
        Some(Ok(entry)) if entry.format.is_tiled() => "it is a Tiled map, and would lose its other layers",
        _ if options.legend.is_some() || options.size.is_some() || options.rule.is_some() => {
            "the studio was started with a legend, a size or a rule that the file does not hold"
        }
        _ => return Ok(None),
    };
    let mut writer = Writer::new(Vec::new(), Format::Json);
    for entry in entries {
        writer.write_entry(&entry.map_err(|error| input.failure(&error))?)?;
    }
    Ok(Some((writer.finish()?, why)))
}
