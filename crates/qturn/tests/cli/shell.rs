//! A scratch folder with a copy of the examples, and the binaries on the path.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The folder of `sh` and the usual tools. On Windows they must come before its own `find` and `sort`.
static TOOLS: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    cfg!(windows).then(|| {
        let said = Command::new("git").arg("--exec-path").output().expect("these tests need Git for Windows");
        let inner = PathBuf::from(String::from_utf8(said.stdout).unwrap().trim());
        let mut folders = inner.ancestors().map(|folder| folder.join("usr/bin"));
        folders.find(|tools| tools.join("sh.exe").exists()).expect("this Git has no sh")
    })
});

pub struct Shell(TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Shell {
    pub fn new() -> Self {
        let shell = Self(TempDir::new().unwrap());
        fs::create_dir(shell.path("examples")).unwrap();
        for file in fs::read_dir(repository().join("examples")).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), shell.path("examples").join(file.file_name())).unwrap();
        }
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, text: &str) -> Self {
        fs::write(self.path(name), text).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let binaries = Path::new(env!("CARGO_BIN_EXE_qturn")).parent().unwrap();
        let mut path = Vec::from_iter([binaries.to_owned()].into_iter().chain(TOOLS.clone()));
        path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
        // Debian puts sgt-net there.
        path.push("/usr/games".into());
        let mut command = Command::new(TOOLS.clone().unwrap_or_default().join("sh"));
        // As an argument, the line would lose backslashes on Windows.
        command.args(["-c", "eval \"$LINE\""]).env("LINE", line);
        command.current_dir(&self.0).env("PATH", env::join_paths(path).unwrap()).stdin(Stdio::null());
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, line: &str) -> Run {
        let output = self.command(line).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }

    /// The standard output of a command that must succeed.
    #[track_caller]
    pub fn out(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.code, Some(0), "{line}: {run:?}");
        run.out
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Vec<serde_json::Value> {
        self.out(line).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Runs a command that must end with a code, and say something on either stream.
    #[track_caller]
    pub fn expect(&self, line: &str, code: i32, words: &str) -> Run {
        let run = self.run(line);
        assert!(
            run.code == Some(code) && (run.out.contains(words) || run.err.contains(words)),
            "{line}: {run:?}"
        );
        run
    }
}

/// A level whose switches have 2^40 settings. Each toggles two of 41 bridges, so not all can be present.
pub fn endless_level() -> String {
    let rows = [format!("S{}{}G", "o".repeat(40), "-".repeat(41))];
    let switches: Vec<_> = (2..=41)
        .map(|col| serde_json::json!({"at": [1, col], "toggle": [[1, col + 40], [1, col + 41]]}))
        .collect();
    format!("{}\n", serde_json::json!({"kind": "roll", "box": [1, 1, 1], "rows": rows, "switches": switches}))
}
