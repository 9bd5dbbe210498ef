//! The server of `qturn studio`, through the real binary. The page has its own tests, in a browser.
#![cfg(test)]

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

struct Studio {
    process: Child,
    host: String,
}

impl Drop for Studio {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Studio {
    fn start(arguments: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_qturn"));
        command
            .args(["studio", "--port", "0", "--no-open"])
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut studio = Self { process: command.spawn().unwrap(), host: String::new() };
        let address = BufReader::new(studio.process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        studio.host = address.strip_prefix("http://").unwrap().trim_end_matches('/').into();
        studio
    }

    fn send(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        // Only so that a broken server fails the test rather than hanging it.
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        write!(
            stream,
            "{line} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        stream
    }

    fn own_host(&self) -> String {
        format!("Host: {}\r\n", self.host)
    }

    /// The status, the head and the body.
    fn request(&self, line: &str, headers: &str, body: &str) -> (u16, String, String) {
        let mut response = String::new();
        self.send(line, headers, body).read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.into(), body.into())
    }

    fn json(&self, line: &str, body: Value) -> Value {
        serde_json::from_str(&self.request(line, &self.own_host(), &body.to_string()).2).unwrap()
    }

    fn levels(&self) -> Value {
        self.json("GET /file", Value::Null)["levels"].take()
    }

    fn save(&self, index: usize, level: Value) -> Value {
        self.json("PUT /file", json!({ "index": index, "was": self.levels()[index], "level": level }))
    }
}

fn studio_on(text: &str, options: &[&str]) -> (Studio, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("levels.txt");
    fs::write(&path, text).unwrap();
    (Studio::start(&[&[path.to_str().unwrap()], options].concat()), path, folder)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn the_whole_page_is_built_in_and_nothing_else_is_served() {
    let (studio, page) = (Studio::start(&[]), Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/studio"));
    assert!(studio.host.starts_with("127.0.0.1:"));
    for file in files_in(&page).into_iter().filter(|file| !file.to_string_lossy().ends_with(".d.ts")) {
        let name =
            file.strip_prefix(&page).unwrap().to_str().unwrap().replace('\\', "/").replace("index.html", "");
        let (status, head, body) = studio.request(&format!("GET /{name}"), &studio.own_host(), "");
        assert!(status == 200 && body == fs::read_to_string(&file).unwrap(), "{name}");
        assert!(head.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    }
    for line in ["GET /Cargo.toml", "GET /../Cargo.toml", "PUT /file"] {
        assert_eq!(studio.request(line, &studio.own_host(), "").0, 404, "{line}");
    }
}

#[test]
fn the_pages_declarations_are_those_of_the_engine() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/studio/api.d.ts");
    if std::env::var_os("UPDATE_DECLARATIONS").is_some() {
        fs::write(&path, quarterturn::api::declarations()).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == quarterturn::api::declarations();
    assert!(is_current, "run this test again with UPDATE_DECLARATIONS=1");
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let studio = Studio::start(&[]);
    let from = |origin: &str| format!("{}Origin: {origin}\r\n", studio.own_host());
    let status = |headers: &str| studio.request("POST /engine", headers, "").0;
    assert_eq!(
        [status(&from(&format!("http://{}", studio.host))), status("Host: localhost:8000\r\n")],
        [200; 2]
    );
    let hosts = [
        "",
        "Host: example.test\r\n",
        "Host: 127.0.0.1.example.test:80\r\n",
        "Host: localhost:80.example.test\r\n",
    ];
    let origins = ["http://example.test", "null", "http://127.0.0.1:1"].map(from);
    for headers in hosts.into_iter().chain(origins.iter().map(String::as_str)) {
        assert_eq!(status(headers), 403, "{headers}");
    }
}

#[test]
fn a_request_past_the_size_limit_is_refused() {
    let studio = Studio::start(&[]);
    assert_eq!(studio.request("POST /engine", &studio.own_host(), &" ".repeat((4 << 20) + 1)).0, 413);
}

#[test]
fn a_search_stops_when_its_request_is_dropped_or_its_time_is_up() {
    let endless = json!({ "ask": "generate", "kind": "roll", "width": 100, "height": 100, "seed": 1, "minLength": 25_000 });
    let studio = Studio::start(&["--time-limit", "0"]);
    // As many as the server has threads for: if they ran on, the last question would never be answered.
    let searches =
        Vec::from_iter((0..8).map(|_| studio.send("POST /engine", &studio.own_host(), &endless.to_string())));
    assert_eq!(studio.request("GET /", &studio.own_host(), "").0, 200);
    drop(searches);
    assert_eq!(studio.json("POST /engine", json!({ "ask": "formats" }))[0], "s33");
    let answer = Studio::start(&["--time-limit", "0.01"]).json("POST /engine", endless);
    assert!(answer["error"].as_str().unwrap().contains("time limit"));
}

#[test]
fn saving_keeps_the_format_and_the_other_puzzles() {
    let (studio, path, folder) = studio_on("2x1:14\n3x1:154\n1x2:82\n", &["--wrap"]);
    assert_eq!(studio.save(1, json!({ "kind": "net", "rows": ["^^"] }))["levels"][1]["rows"], json!(["╹╹"]));
    assert_eq!(fs::read_to_string(&path).unwrap(), "2x1:14\n2x1:22\n1x2:82\n");
    assert_eq!(files_in(folder.path()), [path]);
}

#[test]
fn a_save_that_would_lose_something_is_refused() {
    let (plain, fragile) =
        (json!({ "kind": "roll", "rows": ["S##G"] }), json!({ "kind": "roll", "rows": ["S!#G"] }));
    for (text, level, reason) in [
        ("4 1\n2113\n", fragile, "fragile"),
        ("4 1\n2113\n", json!({ "kind": "roll", "name": "Mine", "rows": ["S##G"] }), "would lose the name"),
    ] {
        let (studio, path, _folder) = studio_on(text, &[]);
        assert!(studio.save(0, level)["error"].as_str().unwrap().contains(reason));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
    let (studio, path, _folder) = studio_on("4 1\n2113\n", &[]);
    let request = json!({ "index": 0, "was": studio.levels()[0], "level": plain });
    fs::write(&path, "4 1\n3112\n").unwrap();
    assert!(studio.json("PUT /file", request)["error"].as_str().unwrap().contains("has changed"));
    assert_eq!(fs::read_to_string(path).unwrap(), "4 1\n3112\n");
}

#[test]
fn a_file_is_known_by_its_real_path_and_the_command_names_it() {
    let (studio, path, folder) = studio_on("2x1:14\n", &["--wrap"]);
    fs::create_dir(folder.path().join("my levels")).unwrap();
    let detour = folder.path().join("my levels").join("..").join("levels.txt");
    let other = Studio::start(&[detour.to_str().unwrap()]);
    let [file, same] = [&studio, &other].map(|studio| studio.json("GET /file", Value::Null));
    assert!(file["name"] != same["name"] && file["path"] == same["path"]);
    for (studio, words) in
        [(studio, vec![path.to_str().unwrap(), "--wrap"]), (other, vec![detour.to_str().unwrap()])]
    {
        let port = studio.host.rsplit(':').next().unwrap();
        let command = studio.request("GET /command", &studio.own_host(), "").2;
        // On Windows, a backslash escapes nothing.
        let command = if cfg!(windows) { command.replace('\\', r"\\") } else { command };
        assert_eq!(
            shlex::split(&command).unwrap(),
            [vec!["qturn", "studio", "--port", port, "--no-open"], words].concat()
        );
    }
}

#[test]
fn a_read_only_file_is_left_alone() {
    let (studio, path, _folder) = studio_on("2x1:14\n", &[]);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(studio.json("GET /file", Value::Null)["writable"], false);
    assert!(
        studio.save(0, json!({ "kind": "net", "rows": ["^^"] }))["error"]
            .as_str()
            .unwrap()
            .contains("read-only")
    );
    assert_eq!(fs::read_to_string(path).unwrap(), "2x1:14\n");
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_the_studio_after_a_save() {
    use std::os::unix::process::ExitStatusExt;

    let (mut studio, _path, _folder) = studio_on("2x1:14\n", &[]);
    assert_eq!(studio.save(0, json!({ "kind": "net", "rows": ["^^"] }))["error"], Value::Null);
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", studio.process.id())])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(studio.process.wait().unwrap().signal(), Some(2));
}

#[test]
fn what_cannot_be_served_is_said_in_the_terminal() {
    let other = Studio::start(&[]);
    let (port, wide) = (other.host.rsplit(':').next().unwrap(), format!("101 1\n2{}3\n", "1".repeat(99)));
    let cases = [
        (vec!["-", "--port", "0"], "3 2\n211\n1?3\n", "<stdin>:3:2"),
        (vec!["-", "--port", "0"], &wide, "limit of 100"),
        (vec!["missing.toml", "--port", "0"], "", "cannot open"),
        (vec!["--port", port], "", "cannot listen"),
    ];
    for (arguments, input, words) in cases {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_qturn"));
        let output = command
            .args(["studio", "--no-open"])
            .args(arguments)
            .stdin(file.reopen().unwrap())
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(words),
            "{words}"
        );
    }
}
