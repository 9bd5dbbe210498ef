//! Standard output, a device, or a file that is replaced whole or not at all.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Seek, Write};
use std::path::{Component, Path, PathBuf, Prefix};

use same_file::Handle;
use tempfile::SpooledTempFile;

use crate::exit::Failure;
use crate::input::{Input, regular};
use crate::signals;

/// Output for a file waits in memory up to this size, and then in a file that has no name.
const SPOOL_BYTES: usize = 64 << 20;

pub(crate) struct Output(Sink);

enum Sink {
    Standard(BufWriter<io::Stdout>),
    Device(BufWriter<File>),
    /// Nothing with a name exists until the end, so no way of dying can leave a partial file.
    Replacement {
        spool: BufWriter<SpooledTempFile>,
        path: PathBuf,
        permissions: Option<Permissions>,
    },
}

impl Output {
    /// No path, or `-`, is standard output. A file that is also one of the inputs is refused.
    pub(crate) fn open(path: Option<&Path>, inputs: &[Input]) -> Result<Self, Failure> {
        signals::survive_size_limit();
        let refuse_inputs = |identity: io::Result<Handle>| {
            let identity = regular(identity);
            match inputs.iter().find(|input| identity.is_some() && input.identity() == identity) {
                Some(input) => Err(Failure::new(format_args!(
                    "{}: the output is the same file as the input",
                    input.name()
                ))),
                None => Ok(()),
            }
        };
        let Some(path) = path.filter(|&path| path != Path::new("-") && path != Path::new("/dev/stdout"))
        else {
            refuse_inputs(Handle::stdout())?;
            return Ok(Self(Sink::Standard(BufWriter::new(io::stdout()))));
        };
        let about = fs::metadata(path).ok();
        if about.as_ref().is_some_and(fs::Metadata::is_file) {
            refuse_inputs(Handle::from_path(path))?;
        }
        Sink::at(path, about).map(Self).map_err(|error| cannot_write(path, error))
    }

    pub(crate) fn is_standard(&self) -> bool {
        matches!(self.0, Sink::Standard(_))
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_standard() && io::stdout().is_terminal()
    }

    /// Ends the output. A file that is dropped without this stays as it was.
    pub(crate) fn commit(mut self) -> Result<(), Failure> {
        self.flush()?;
        let Sink::Replacement { mut spool, path, permissions } = self.0 else { return Ok(()) };
        let replaced =
            spool.flush().and_then(|()| signals::deferred(|| replace(&path, permissions, spool.get_mut())));
        replaced.map_err(|error| cannot_write(&path, error))
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.0 {
            Sink::Standard(out) => out,
            Sink::Device(out) => out,
            Sink::Replacement { spool, .. } => spool,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

impl Sink {
    fn at(path: &Path, about: Option<fs::Metadata>) -> io::Result<Self> {
        if names_a_device(path) || about.as_ref().is_some_and(|about| !about.is_file()) {
            // A descriptor may be a file that the shell appends to.
            let device = OpenOptions::new().write(true).append(cfg!(unix)).open(path)?;
            return Ok(Self::Device(BufWriter::new(device)));
        }
        // Renaming over a link would replace the link, not the file that it names.
        let mut path = path.to_owned();
        for _ in 0..40 {
            let Ok(target) = fs::read_link(&path) else { break };
            path = folder_of(&path).join(target);
        }
        // Fail now, not after a long search, and leave alone a file that we may not write.
        match &about {
            Some(_) => drop(OpenOptions::new().append(true).open(&path)?),
            None => fs::metadata(folder_of(&path)).map(drop)?,
        }
        let spool = BufWriter::new(SpooledTempFile::new_in(SPOOL_BYTES, folder_of(&path)));
        Ok(Self::Replacement { spool, path, permissions: about.map(|about| about.permissions()) })
    }
}

/// A folder that is filled whole or not at all.
pub(crate) struct NewFolder<'a> {
    path: &'a Path,
    exists: bool,
}

impl<'a> NewFolder<'a> {
    /// Refuses one that holds anything.
    pub(crate) fn at(path: &'a Path) -> Result<Self, Failure> {
        match fs::read_dir(path).map(|mut entries| entries.next().is_none()) {
            Ok(true) => Ok(Self { path, exists: true }),
            Ok(false) => {
                Err(Failure::new(format_args!("{} is not empty; name a new folder", path.display())))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self { path, exists: false }),
            Err(error) => Err(cannot_write(path, error)),
        }
    }

    /// Each file has its path within the folder.
    pub(crate) fn write(self, files: &[(String, Vec<u8>)]) -> Result<(), Failure> {
        signals::survive_size_limit();
        signals::deferred(|| self.fill(files)).map_err(|error| cannot_write(self.path, error))
    }

    fn fill(&self, files: &[(String, Vec<u8>)]) -> io::Result<()> {
        let home = if self.exists { self.path } else { folder_of(self.path) };
        fs::create_dir_all(home)?;
        let scratch = tempfile::tempdir_in(home)?;
        // A temporary folder is private, and one made inside it has the usual permissions.
        let staged = scratch.path().join("staged");
        for (name, bytes) in files {
            let path = staged.join(name);
            fs::create_dir_all(folder_of(&path))?;
            fs::write(path, bytes)?;
        }
        if !self.exists {
            return fs::rename(staged, self.path);
        }
        // The folder itself stays, since a shell may be in it.
        let entries = fs::read_dir(staged)?.collect::<io::Result<Vec<_>>>()?;
        entries.iter().try_for_each(|entry| fs::rename(entry.path(), self.path.join(entry.file_name())))
    }
}

/// Those whose metadata does not say so: descriptors, and the likes of `NUL`, which Windows resolves to `\\.\NUL`.
fn names_a_device(path: &Path) -> bool {
    let whole = std::path::absolute(path).unwrap_or_default();
    match whole.components().next() {
        Some(Component::Prefix(prefix)) => matches!(prefix.kind(), Prefix::DeviceNS(_)),
        _ => ["/dev/fd", "/dev/stderr", "/proc"].iter().any(|folder| path.starts_with(folder)),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn replace(path: &Path, permissions: Option<Permissions>, spool: &mut SpooledTempFile) -> io::Result<()> {
    let mut copy_to = |file: &mut File| {
        spool.rewind()?;
        io::copy(&mut io::BufReader::with_capacity(1 << 16, &mut *spool), file).map(drop)
    };
    let create = |name: &Path| OpenOptions::new().write(true).create_new(true).open(name);
    let renamed =
        tempfile::Builder::new().prefix(".qturn-").make_in(folder_of(path), create).and_then(|mut file| {
            permissions.clone().map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
            copy_to(file.as_file_mut())?;
            file.persist(path).map(drop).map_err(|failure| failure.error)
        });
    let folder_is_closed =
        [ErrorKind::PermissionDenied, ErrorKind::ReadOnlyFilesystem, ErrorKind::ResourceBusy];
    match renamed {
        // A contest's sandbox may grant the file but not its folder.
        Err(error) if permissions.is_some() && folder_is_closed.contains(&error.kind()) => {
            copy_to(&mut File::create(path)?)
        }
        result => result,
    }
}

fn cannot_write(path: &Path, error: io::Error) -> Failure {
    Failure::new(format_args!("{}: cannot write: {error}", path.display()))
}
