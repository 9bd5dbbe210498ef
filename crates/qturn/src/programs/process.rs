//! One run of a command, watched so that it keeps to its limits and leaves nothing running. It is no sandbox.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;
use quarterturn_contest::{Ending, Run};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};
use tempfile::TempDir;

use super::platform;
use crate::signals;

const MOST_PROCESSES: usize = 32;
const MOST_OUTPUT_MEGABYTES: u64 = 16;
/// Pupils leave their debugging in, and judges do not mind.
const MOST_ERROR_MEGABYTES: u64 = 128;
/// The bytes that are kept from the start of standard error, and from its end.
const ERRORS_KEPT: u64 = 1500;
/// How often the system's processes are looked through.
const CENSUS: Duration = Duration::from_millis(50);
/// On a busy machine, a run may take so many times its processor time by the clock.
const CLOCK_FACTOR: u32 = 5;
/// Every process of a workshop inherits this variable, so one that leaves its group is still known.
const MARKER: &str = "QTURN_WORKSHOP";

#[derive(Clone, Copy)]
pub(super) struct Caps {
    pub time: Duration,
    pub megabytes: u64,
}

/// A temporary folder, and all the processes that were started in it.
pub(super) struct Workshop {
    folder: TempDir,
    prefix: Vec<OsString>,
    system: System,
    swept: Instant,
}

impl Workshop {
    pub fn new(prefix: &[String]) -> io::Result<Self> {
        platform::set_inherited_limits();
        let folder = tempfile::Builder::new().prefix("qturn-").tempdir()?;
        let prefix = prefix.iter().map(|word| word.replace("{dir}", &folder.path().to_string_lossy()).into());
        Ok(Self { prefix: prefix.collect(), folder, system: System::new(), swept: Instant::now() })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Streams are files, which no process can keep us waiting on.
    pub fn run(
        &mut self,
        command: &[OsString],
        input: &str,
        takes_files: bool,
        caps: Caps,
    ) -> io::Result<Run> {
        const FILES: [&str; 2] = ["input.txt", "output.txt"];
        let [input_path, output_path] = FILES.map(|name| self.folder().join(name));
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut words = self.prefix.iter().chain(command);
        let mut command = Command::new(words.next().ok_or(io::ErrorKind::InvalidInput)?);
        command.args(words).current_dir(self.folder()).env(MARKER, self.folder());
        command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

        // What the last run did to its folder is its own loss.
        let began = Instant::now();
        let _ = [&input_path, &output_path].map(fs::remove_file);
        let spawned = fs::write(&input_path, input).and_then(|()| {
            match takes_files {
                true => command.args(FILES).stdin(Stdio::null()),
                false => command.stdin(File::open(&input_path)?),
            };
            platform::spawn(command)
        });
        let flood = || {
            let megabytes = |about: io::Result<fs::Metadata>| about.map_or(0, |about| about.len() >> 20);
            let output = megabytes(stdout.metadata()).max(megabytes(fs::metadata(&output_path)));
            let sizes =
                [(output, MOST_OUTPUT_MEGABYTES), (megabytes(stderr.metadata()), MOST_ERROR_MEGABYTES)];
            sizes.into_iter().find(|(size, most)| size >= most).map(|(_, most)| Ending::Flooded(most))
        };
        let ending = match spawned {
            Err(error) => Ending::Crashed(format!("it cannot be started: {error}")),
            Ok(mut child) => {
                let ending = self.watch(&mut *child, caps, flood);
                // The group may be empty already.
                let _ = child.start_kill();
                child.wait()?;
                if self.swept.elapsed() > 4 * CENSUS
                    || !matches!(ending, Ok(Ending::Finished | Ending::Crashed(_)))
                {
                    self.sweep();
                }
                ending?
            }
        };
        let mut output = Vec::new();
        let answer = if takes_files {
            output_path.is_file().then(|| File::open(&output_path).ok()).flatten()
        } else {
            Some(stdout)
        };
        if let Some(mut file) = answer {
            file.rewind()?;
            file.take(MOST_OUTPUT_MEGABYTES << 20).read_to_end(&mut output)?;
        }
        Ok(Run { ending, output, errors: ends(stderr)?, time: began.elapsed() })
    }

    fn watch(
        &mut self,
        child: &mut dyn ChildWrapper,
        caps: Caps,
        flood: impl Fn() -> Option<Ending>,
    ) -> io::Result<Ending> {
        let began = Instant::now();
        let (mut counted, mut worked, mut used) = (began, began, Duration::ZERO);
        loop {
            match (platform::try_wait(child)?, flood()) {
                _ if signals::is_caught() => return Err(io::ErrorKind::Interrupted.into()),
                (_, Some(flood)) => return Ok(flood),
                (Some(status), _) if status.success() => return Ok(Ending::Finished),
                (Some(status), _) => return Ok(Ending::Crashed(status.to_string())),
                (None, None) => std::thread::sleep((began.elapsed() / 8).clamp(CENSUS / 200, CENSUS / 5)),
            }
            if counted.elapsed() < CENSUS {
                continue;
            }
            // A program that forks for ever would starve the count, so it stands still meanwhile.
            platform::pause(child, true);
            let members = self.members(Some(Pid::from_u32(child.id())));
            let time =
                Duration::from_millis(members.iter().map(|process| process.accumulated_cpu_time()).sum());
            counted = Instant::now();
            if time != std::mem::replace(&mut used, time) {
                worked = counted;
            }
            if members.len() > MOST_PROCESSES {
                return Ok(Ending::Forked(MOST_PROCESSES));
            } else if members.iter().map(|process| process.memory()).sum::<u64>() >> 20 >= caps.megabytes {
                return Ok(Ending::OutOfMemory(caps.megabytes));
            } else if used.max(counted - worked).max(began.elapsed() / CLOCK_FACTOR) > caps.time {
                return Ok(Ending::OutOfTime(caps.time));
            }
            platform::pause(child, false);
        }
    }

    /// The living processes that carry the marker or descend from the root.
    fn members(&mut self, root: Option<Pid>) -> Vec<&Process> {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::All,
            true,
            wanted.with_environ(UpdateKind::OnlyIfNotSet),
        );
        let (all, mut marker) = (self.system.processes(), OsString::from(format!("{MARKER}=")));
        marker.push(self.folder.path());
        let marked = all.values().filter(|process| process.environ().contains(&marker)).map(Process::pid);
        let roots = HashSet::<Pid>::from_iter(marked.chain(root));
        let is_member = |process: &&Process| {
            // Windows goes on naming a dead parent, whose number a younger process may have by now.
            let mut line = std::iter::successors(Some(*process), |child| {
                all.get(&child.parent()?).filter(|parent| parent.start_time() <= child.start_time())
            })
            .take(64);
            process.status() != ProcessStatus::Zombie && line.any(|process| roots.contains(&process.pid()))
        };
        all.values().filter(is_member).collect()
    }

    /// Ends those that left their group, and any that they start meanwhile.
    fn sweep(&mut self) {
        for _ in 0..50 {
            if self.members(None).iter().filter(|process| process.kill()).count() == 0 {
                break;
            }
            std::thread::sleep(CENSUS / 10);
        }
        self.swept = Instant::now();
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        self.sweep();
    }
}

/// A compiler's first words matter, and a crash's last.
fn ends(mut file: File) -> io::Result<String> {
    let (length, mut text) = (file.metadata()?.len(), Vec::new());
    file.rewind()?;
    if length > 2 * ERRORS_KEPT {
        file.by_ref().take(ERRORS_KEPT).read_to_end(&mut text)?;
        text.extend("\n…\n".bytes());
        file.seek(SeekFrom::Start(length - ERRORS_KEPT))?;
    }
    file.take(2 * ERRORS_KEPT).read_to_end(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into())
}
