//! A file or standard input, and the puzzles in it.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use quarterturn::Limit;
use quarterturn::api::Reading;
use quarterturn::format::{Entry, ReadError, printable};
use same_file::Handle;

use crate::exit::{Failure, note};
use crate::timed::{Stopwatch, Timed};

#[derive(Clone, Debug)]
pub(crate) struct Input(Option<PathBuf>);

impl Input {
    /// No path, or `-`, is standard input.
    pub(crate) fn new(path: Option<&Path>) -> Self {
        Self(path.filter(|&path| path != Path::new("-")).map(Path::to_owned))
    }

    /// No paths are standard input.
    pub(crate) fn all(paths: &[PathBuf]) -> Vec<Self> {
        if paths.is_empty() {
            vec![Self(None)]
        } else {
            paths.iter().map(|path| Self::new(Some(path))).collect()
        }
    }

    pub(crate) fn is_standard(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn name(&self) -> String {
        self.0.as_ref().map_or("<stdin>".into(), |path| printable(&path.to_string_lossy()))
    }

    /// Where a puzzle begins, with its name if it has one.
    pub(crate) fn label(&self, entry: &Entry) -> String {
        let name = entry.name.as_ref().map(|name| format!(" \"{}\"", printable(name)));
        format!("{}:{}{}", self.name(), entry.line, name.unwrap_or_default())
    }

    pub(crate) fn failure(&self, error: &ReadError) -> Failure {
        Failure::in_file(&self.name(), error)
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Read>, Failure> {
        let Some(path) = &self.0 else {
            if io::stdin().is_terminal() {
                let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                note(format_args!("reading from the terminal; end with {keys}"));
            }
            return Ok(Box::new(io::stdin().lock()));
        };
        let file = File::open(path)
            .map_err(|error| Failure::new(format_args!("{}: cannot open: {error}", self.name())))?;
        Ok(Box::new(file))
    }

    /// Where the files that it names are looked for.
    pub(crate) fn folder(&self) -> &Path {
        self.0.as_deref().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    pub(crate) fn puzzles(
        &self,
        reading: &Reading,
        time: Option<Duration>,
    ) -> Result<impl Iterator<Item = Result<Entry, Failure>> + use<>, Failure> {
        let (input, file, watch) = (self.clone(), self.open()?, Stopwatch::new(time));
        let mut reader = reading.reader(Timed(file, watch.clone())).with_folder(self.folder());
        let failure = |input: &Self, watch: &Stopwatch, error| match watch.has_run_out() {
            true => Failure::OutOfTime(format!("{}: {} while reading it", input.name(), Limit::Time)),
            false => input.failure(&error),
        };
        let mut chosen = reading.picked(&mut reader).map_err(|error| failure(self, &watch, error))?;
        let is_picked = chosen.is_some();
        let entries = std::iter::from_fn(move || {
            if is_picked {
                return chosen.take().map(Ok);
            }
            watch.restart();
            let entry = reader.next();
            if let (None, Some(line)) = (&entry, reader.unread_line()) {
                note(format_args!("{}:{line}: text after the closing `0 0` is not read", input.name()));
            }
            Some(entry?.map_err(|error| failure(&input, &watch, error)))
        });
        Ok(entries.fuse())
    }

    pub(crate) fn is_file(&self) -> bool {
        self.identity().is_some()
    }

    /// What tells this file from others, if it is a regular one. Opening a named pipe would wait.
    pub(crate) fn identity(&self) -> Option<Handle> {
        regular(match &self.0 {
            None => Handle::stdin(),
            Some(path) => path.is_file().then(|| Handle::from_path(path))?,
        })
    }
}

/// Only a regular file has an identity that can be trusted.
pub(crate) fn regular(identity: io::Result<Handle>) -> Option<Handle> {
    let identity = identity.ok()?;
    // There, a pipe's metadata is that of a file.
    #[cfg(windows)]
    winapi_util::file::typ(identity.as_file()).ok().filter(winapi_util::file::Type::is_disk)?;
    identity.as_file().metadata().ok()?.is_file().then_some(identity)
}

/// The puzzles of several files, each with its file. A file that cannot be read ends with a failure.
pub(crate) fn puzzles_of<'a>(
    inputs: &'a [Input],
    reading: &'a Reading,
    time: Option<Duration>,
) -> impl Iterator<Item = Result<(&'a Input, Entry), Failure>> {
    inputs.iter().flat_map(move |input| {
        let (puzzles, failure) = input
            .puzzles(reading, time)
            .map_or_else(|failure| (None, Some(failure)), |puzzles| (Some(puzzles), None));
        puzzles
            .into_iter()
            .flatten()
            .chain(failure.map(Err))
            .map(move |entry| entry.map(|entry| (input, entry)))
    })
}
