//! Running programs on Linux and macOS.

use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessSession};
use rlimit::Resource;
use signal_hook::consts::{SIGCONT, SIGSTOP};

use super::STACK_BYTES;

pub fn is_executable(path: &Path) -> bool {
    std::path::absolute(path).is_ok_and(|path| which::which(path).is_ok())
}

/// In a session of its own, which also keeps a program from the terminal.
pub fn spawn(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(ProcessSession).spawn()
}

pub fn try_wait(child: &mut dyn ChildWrapper) -> io::Result<Option<ExitStatus>> {
    child.try_wait()
}

pub fn pause(child: &dyn ChildWrapper, is_paused: bool) {
    let _ = child.signal(if is_paused { SIGSTOP } else { SIGCONT });
}

/// No core dumps, no file that fills the disk, and a deep stack. They are set on this process, since setting them
/// on a child alone takes `unsafe`.
pub fn set_inherited_limits() {
    for (resource, bytes) in
        [(Resource::CORE, 0), (Resource::FSIZE, 256 << 20), (Resource::STACK, STACK_BYTES.into())]
    {
        let _ = resource.get().and_then(|(_, hard)| resource.set(hard.min(bytes), hard));
    }
}

/// It is inherited.
pub fn deepen_stack(_: &Path) -> io::Result<()> {
    Ok(())
}
