//! `measure SECONDS IN OUT COMMAND...` prints a process's seconds and peak KiB, or `timeout`.
//!
//! A child inherits its parent's peak memory, so the parent must be this small program and not Python.

use std::error::Error;
use std::fs::File;
use std::process::Command;
use std::time::{Duration, Instant};

use nix::sys::resource::{UsageWho, getrusage};
use wait_timeout::ChildExt;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [seconds, input, output, program, rest @ ..] = &arguments[..] else {
        return Err("usage: measure SECONDS IN OUT COMMAND...".into());
    };
    let mut command = Command::new(program);
    command.args(rest).stdin(File::open(input)?).stdout(File::create(output)?);
    let (limit, began) = (Duration::from_secs(seconds.parse()?), Instant::now());
    let mut child = command.spawn()?;
    let status = child.wait_timeout(limit)?;
    let elapsed = began.elapsed().as_secs_f64();
    match status {
        Some(status) if status.success() => {
            println!("{elapsed} {}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss())
        }
        Some(status) => return Err(format!("{program}: {status}").into()),
        None => child.kill().and_then(|()| child.wait()).map(|_| println!("timeout"))?,
    }
    Ok(())
}
