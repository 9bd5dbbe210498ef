//! Running programs on Windows.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

use super::STACK_BYTES;

pub fn is_executable(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["exe", "com", "bat", "cmd"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// In a job, which no process can leave, and which ends with us even if the console is closed.
pub fn spawn(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(JobObject).wrap(KillOnDrop).spawn()
}

/// For the program itself. Its job would also wait for what it left running.
pub fn try_wait(child: &mut dyn ChildWrapper) -> io::Result<Option<ExitStatus>> {
    child.inner_mut().inner_mut().try_wait()
}

pub fn pause(_: &dyn ChildWrapper, _: bool) {}

/// No report of a crash and no dialog, during which a program would hang and be taken for slow.
pub fn set_inherited_limits() {
    let _ = os_memlock::suppress_windows_error_dialogs_for_process();
}

/// The stack's size stands in the executable's header. Writing it there, as `editbin /STACK` does, serves for every
/// compiler and linker.
pub fn deepen_stack(executable: &Path) -> io::Result<()> {
    // Of `e_lfanew` in the file, and of `SizeOfStackReserve` from where that points, in both PE32 and PE32+.
    const OFFSETS: [u64; 2] = [0x3c, 0x60];
    let (mut file, mut header) = (File::options().read(true).write(true).open(executable)?, [0; 4]);
    file.seek(SeekFrom::Start(OFFSETS[0]))?;
    file.read_exact(&mut header)?;
    file.seek(SeekFrom::Start(u64::from(u32::from_le_bytes(header)) + OFFSETS[1]))?;
    file.write_all(&STACK_BYTES.to_le_bytes())
}
