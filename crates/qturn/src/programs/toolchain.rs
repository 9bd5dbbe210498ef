//! From a source file to a command, with the machine's own compilers.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{env, fs, io};

use quarterturn_contest::Ending;
use walkdir::WalkDir;

use super::platform;
use super::process::{Caps, Workshop};

const COMPILER_CAPS: Caps = Caps { time: Duration::from_secs(60), megabytes: 2048 };
const MOST_SOURCE_BYTES: u64 = 16 << 20;
/// The characters of a compiler's complaint that are kept. The first error is the one to mend.
const MOST_COMPLAINT: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Language {
    C,
    Cpp,
    Python,
    Java,
    CSharp,
    Pascal,
    Rust,
}

impl Language {
    fn of(path: &Path) -> Option<Self> {
        Some(match &path.extension()?.to_str()?.to_ascii_lowercase()[..] {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "cs" => Self::CSharp,
            "pas" | "pp" | "lpr" | "dpr" => Self::Pascal,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The extension that its compiler expects, the compiler's names, and what brings it.
    fn compiler(self) -> (&'static str, &'static [&'static str], &'static str) {
        match self {
            Self::C => ("c", &["gcc", "clang", "cc"], "GCC or Clang"),
            Self::Cpp => ("cpp", &["g++", "clang++", "c++"], "GCC's g++ or Clang"),
            // On Windows, python3 is a stub that opens the Store.
            Self::Python if cfg!(windows) => ("py", &["py", "python"], "Python 3"),
            Self::Python => ("py", &["python3", "python"], "Python 3"),
            Self::Java => ("java", &["javac"], "a JDK"),
            Self::CSharp => ("cs", &["mcs", "csc"], "Mono"),
            Self::Pascal => ("pas", &["fpc"], "Free Pascal"),
            Self::Rust => ("rs", &["rustc"], "Rust"),
        }
    }
}

pub(super) fn is_program(path: &Path) -> bool {
    path.is_file() && (Language::of(path).is_some() || platform::is_executable(path))
}

/// The command that runs a program, or why there is none.
pub(super) fn build(
    path: &Path,
    workshop: &mut Workshop,
    megabytes: u64,
) -> io::Result<Result<Vec<OsString>, String>> {
    let Some(language) = Language::of(path) else { return Ok(Ok(vec![path.into()])) };
    let (extension, names, package) = language.compiler();
    let (compiler, source) = match (tool(names, package), read(path, language)) {
        (Ok(compiler), Ok(source)) => (compiler, source),
        (Err(why), _) | (_, Err(why)) => return Ok(Err(why)),
    };
    // A pupil's own file name could be taken for an option, or hide a module of Python's.
    let text = String::from_utf8_lossy(&source);
    let stem = public_class(&text).filter(|_| language == Language::Java).unwrap_or("main");
    let (copy, binary) = (format!("{stem}.{extension}"), format!("main{}", env::consts::EXE_SUFFIX));
    fs::write(workshop.folder().join(&copy), &source)?;

    let home = path.parent().unwrap_or(path).to_string_lossy();
    let arguments: &[&str] = match language {
        Language::C => &["-O2", "-iquote", &home, "-o", &binary, &copy, "-lm"],
        // C++20 by its older name, which GCC 8 and 9 know too. Editors for Windows come with those.
        Language::Cpp => &["-O2", "-std=gnu++2a", "-iquote", &home, "-o", &binary, &copy],
        // It names the interpreter itself, since a launcher in front of it would be paid for on every run.
        Language::Python => &["-X", "utf8", "-c", PYTHON_CHECK],
        Language::Java => &["-encoding", "UTF-8", "-d", ".", &copy],
        Language::CSharp => &["-optimize+", "-r:System.Numerics.dll", "-out:main.exe", &copy],
        Language::Pascal => &["-O2", "-Sg", "-v0", "-l-", &copy],
        Language::Rust => &["-O", "--edition", "2021", &copy],
    };
    let command = Vec::from_iter([compiler].into_iter().chain(arguments.iter().map(OsString::from)));
    let run = workshop.run(&command, "", false, COMPILER_CAPS)?;
    let said = String::from_utf8_lossy(&run.output);
    match run.ending {
        Ending::Finished => {}
        Ending::Crashed(status) => {
            let said = Some(format!("{said}{}", run.errors)).filter(|said| !said.trim().is_empty());
            return Ok(Err(said.unwrap_or(status).trim().chars().take(MOST_COMPLAINT).collect()));
        }
        _ => return Ok(Err(format!("{} was stopped at a limit of time, memory or output", names[0]))),
    }

    let built = |name: &str| OsString::from(workshop.folder().join(name));
    Ok(match language {
        Language::Python => Ok(vec![said.trim().into(), "-X".into(), "utf8".into(), copy.into()]),
        Language::Java => {
            main_class(workshop.folder(), stem).ok_or("no class has a method main".into()).and_then(|class| {
                let heap = format!("-Xmx{megabytes}m");
                let options = [
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-Xss64m",
                    &heap,
                    "-Dfile.encoding=UTF-8",
                    "-cp",
                    ".",
                    &class,
                ];
                Ok([tool(&["java"], package)?].into_iter().chain(options.map(OsString::from)).collect())
            })
        }
        Language::CSharp if cfg!(unix) => tool(&["mono"], package).map(|mono| vec![mono, built("main.exe")]),
        _ => platform::deepen_stack(built(&binary).as_ref())
            .map(|()| vec![built(&binary)])
            .map_err(|error| format!("{} made no program: {error}", names[0])),
    })
}

const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open('main.py', 'rb').read(), 'main.py', 'exec'); print(sys.executable)";

fn tool(names: &[&str], package: &str) -> Result<OsString, String> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.map(OsString::from).ok_or_else(|| format!("{} is not on the PATH: install {package}", names[0]))
}

/// As a compiler can take it, whatever the pupil's editor saved.
fn read(path: &Path, language: Language) -> Result<Vec<u8>, String> {
    if fs::metadata(path).is_ok_and(|about| about.len() > MOST_SOURCE_BYTES) {
        return Err(format!("the source is past the limit of {} MB", MOST_SOURCE_BYTES >> 20));
    }
    let bytes = fs::read(path).map_err(|error| format!("cannot read it: {error}"))?;
    // These two refuse even a comment in an old code page.
    let needs_utf8 = matches!(language, Language::Java | Language::Rust);
    Ok(match encoding_rs::Encoding::for_bom(&bytes).is_some() || needs_utf8 {
        true => encoding_rs::UTF_8.decode(&bytes).0.into_owned().into(),
        false => bytes,
    })
}

/// Java wants a file named after it, and pupils are asked to name theirs after themselves.
fn public_class(source: &str) -> Option<&str> {
    let mut words = Vec::new();
    for line in source.lines().map(str::trim).filter(|line| !line.starts_with(['/', '*'])) {
        words.extend(line.split(|symbol: char| !symbol.is_alphanumeric() && !"_$".contains(symbol)));
    }
    words.retain(|word| !matches!(*word, "" | "final" | "abstract"));
    words.windows(3).find(|words| words[..2] == ["public", "class"]).map(|words| words[2])
}

/// The compiled class that has `main`, with its package. Of several, the public one.
fn main_class(folder: &Path, public: &str) -> Option<String> {
    let has_main = |path: &Path| {
        let class = fs::read(path).unwrap_or_default();
        class.windows(6).any(|bytes| bytes == b"\0\x04main")
    };
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(|entry| entry.into_path());
    let classes = files.filter(|path| path.extension().is_some_and(|end| end == "class") && has_main(path));
    let class =
        classes.min_by_key(|path| path.file_stem().is_none_or(|stem| stem != public))?.with_extension("");
    Some(Vec::from_iter(class.strip_prefix(folder).ok()?.iter().map(|part| part.to_string_lossy())).join("."))
}
