//! `qturn studio`.

mod document;
mod guard;
pub(super) mod page;
mod routes;
mod server;

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use document::Document;
use quarterturn::api::{Limits, Reading};

use crate::exit::{Ending, Failure, note};

/// A browser keeps drafts apart for each port, so the usual one must stay the same from release to release.
const USUAL_PORT: u16 = 7433;

/// Play and edit in the browser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  qturn studio
  qturn studio level.toml --port 0 --no-open")]
pub(crate) struct Arguments {
    /// The puzzles to open, and to save back to [default: the gallery]
    file: Option<PathBuf>,

    /// The port on 127.0.0.1; 0 takes any free one [default: 7433, or any if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Only print the address; do not start a browser
    #[arg(long)]
    no_open: bool,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    limits: Limits,
}

impl Arguments {
    pub(crate) fn run(self) -> Ending {
        let cannot_serve = |error: io::Error| Failure::new(format_args!("cannot serve the studio: {error}"));
        let document = self.file.as_deref().map(|path| Document::open(path, &self.reading)).transpose()?;
        let listener = self.listen()?;
        let query = self.reading.level.map(|number| format!("?level={number}")).unwrap_or_default();
        let socket = listener.local_addr().map_err(cannot_serve)?;
        let address = format!("http://{socket}/{query}");
        writeln!(io::stdout(), "{address}")?;
        note("the studio runs until you press Ctrl-C");
        if !self.no_open && open::that_detached(&address).is_err() {
            note("no browser could be started; open the address in one");
        }
        let router = routes::router(self.limits.budget(), document, command_on(socket.port()));
        server::serve(listener, router).map_err(cannot_serve)
    }

    fn listen(&self) -> Result<TcpListener, Failure> {
        let (bind, port) =
            (|port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)), self.port.unwrap_or(USUAL_PORT));
        let listener = match bind(port) {
            // Windows denies the ports that it has set aside for virtual machines.
            Err(error)
                if matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied)
                    && self.port.is_none() =>
            {
                note(format_args!(
                    "port {port} is taken; drafts that were made there will not show on another"
                ));
                bind(0)
            }
            listener => listener,
        };
        listener.map_err(|error| {
            Failure::new(format_args!("cannot listen on port {port}: {error}; --port 0 takes any free one"))
        })
    }
}

/// This command line, with the port that it came to: a browser keeps the work of each port apart.
fn command_on(port: u16) -> String {
    let mut command = format!("qturn studio --port {port}");
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.skip(1).skip_while(|word| word != "studio").skip(1);
    while let Some(word) = words.next() {
        if word == "--port" {
            words.next();
        } else if !word.starts_with("--port=") {
            command.extend([" ", &quoted(&word)]);
        }
    }
    command
}

/// For this system's shells. Those of Windows agree only on double quotation marks, which no path can hold.
fn quoted(word: &str) -> String {
    match shlex::try_quote(word).unwrap_or_default() {
        quoted if cfg!(windows) && quoted != word => format!("\"{word}\""),
        quoted => quoted.into(),
    }
}
