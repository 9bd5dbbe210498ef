//! `qturn completions` and `qturn man`, both made from the definitions that `--help` uses.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

use crate::exit::{Ending, Exit};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  qturn completions bash > ~/.local/share/bash-completion/completions/qturn"
)]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self, mut command: Command) -> Ending {
        // The generator panics if it cannot write, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "qturn", &mut script);
        print(&script)
    }
}

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "Example:\n  qturn man > ~/.local/share/man/man1/qturn.1")]
pub(crate) struct Man {}

impl Man {
    pub(crate) fn run(self, command: Command) -> Ending {
        let mut command = command.disable_help_subcommand(true);
        command.build();
        let mut page = Vec::new();
        let man = clap_mangen::Man::new(command.clone());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        man.render_description_section(&mut page)?;
        write_examples(&mut page, &command, ".PP")?;
        command.get_subcommands().try_for_each(|subcommand| write_section(&mut page, subcommand))?;
        print(&page)
    }
}

/// A command as one section of the page, in place of a page of its own.
fn write_section(page: &mut Vec<u8>, command: &Command) -> io::Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|subcommand| write_section(page, subcommand));
    }
    let (man, mut parts) = (clap_mangen::Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut parts)?;
    man.render_description_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    writeln!(page, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
    for line in String::from_utf8_lossy(&parts).lines() {
        writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    write_examples(page, command, ".PP")
}

fn write_examples(page: &mut Vec<u8>, command: &Command, heading: &str) -> io::Result<()> {
    let Some(text) = command.get_after_help() else { return Ok(()) };
    let escaped = text.to_string().replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
    writeln!(page, "{heading}\n.nf\n{escaped}\n.fi")
}

fn print(bytes: &[u8]) -> Ending {
    io::stdout().write_all(bytes)?;
    Ok(Exit::Answered)
}
