//! The option `--language`, and `qturn messages`, which prints a file for it to start from.

use std::io::{self, Write};
use std::path::Path;

use quarterturn::{Language, TOPICS};
use serde::de::{Deserialize, Deserializer, Error};

use crate::exit::{Ending, Exit};

/// A built-in language's tag, or a file of messages that is named after its language.
pub(crate) fn named(name: &str) -> Result<Language, String> {
    let path = Path::new(name);
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ftl")) {
        return name.parse().map_err(|error| format!("{error}, or a file of messages such as de.ftl"));
    }
    let bytes = std::fs::read(path).map_err(|error| format!("cannot read it: {error}"))?;
    // With `>`, Windows PowerShell writes UTF-16, which its mark gives away.
    let (fluent, _, false) = encoding_rs::UTF_8.decode(&bytes) else {
        return Err("it is not in UTF-8: save it again in that encoding".into());
    };
    Language::with_messages(&path.file_stem().unwrap_or_default().to_string_lossy(), &fluent)
        .map_err(|error| error.to_string())
}

/// The same, as a keyword of Python's.
pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Language>, D::Error> {
    Option::<String>::deserialize(deserializer)?
        .map(|name| named(&name).map_err(D::Error::custom))
        .transpose()
}

/// Print a language's messages, to translate or reword for --language
#[derive(clap::Args)]
#[command(after_help = "Example:\n  qturn messages en > de.ftl")]
pub(crate) struct Messages {
    /// en, hu or zh
    #[arg(value_parser = named, default_value = "en")]
    language: Language,
}

impl Messages {
    pub(crate) fn run(self) -> Ending {
        let mut files = Vec::from_iter(TOPICS.iter().filter_map(|topic| self.language.sources(topic).pop()));
        files.dedup();
        io::stdout().write_all(files.join("\n").as_bytes())?;
        Ok(Exit::Answered)
    }
}
