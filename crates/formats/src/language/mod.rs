//! What pupils and players read, in their language. The words are Fluent files, in `messages/`.
//!
//! ```
//! use quarterturn_formats::language::Language;
//! use quarterturn_formats::message;
//!
//! let hungarian: Language = "hu".parse()?;
//! assert_eq!(message!(hungarian, "count-moves", count = 3), "3 lépés");
//! let german = Language::with_messages("de", "count-moves = { $count } Züge")?;
//! assert_eq!(message!(german, "count-moves", count = 3), "3 Züge");
//! # Ok::<(), quarterturn_formats::language::LanguageError>(())
//! ```

mod templates;
mod vetting;

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

#[doc(hidden)]
pub use fluent_bundle::FluentValue as Value;

macro_rules! files {
    ($($topic:literal),*) => {
        /// The files that each language has.
        pub const TOPICS: &[&str] = &[$($topic),*];
        const BUILT_IN: [(&str, &[&str]); 3] = [
            ("en", &[$(include_str!(concat!("../../messages/en/", $topic, ".ftl"))),*]),
            ("hu", &[$(include_str!(concat!("../../messages/hu/", $topic, ".ftl"))),*]),
            ("zh", &[$(include_str!(concat!("../../messages/zh/", $topic, ".ftl"))),*]),
        ];
    };
}
files!("rules", "book", "report", "statements", "game");

/// A message with its variables filled in: `message!(language, "count-moves", count = 3)`.
#[macro_export]
#[doc(hidden)]
macro_rules! message {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format(&$id, &[$((stringify!($name), $crate::language::Value::from($value))),*])
    };
}

/// The words of one language. A message that it lacks is in English, which is the default.
#[derive(Clone)]
pub struct Language(Arc<Messages>);

struct Messages {
    tag: LanguageIdentifier,
    /// A user's own.
    added: String,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

/// Why a language or its messages cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LanguageError(String);

impl Language {
    /// Lays the messages of a Fluent file over those of a language, which need not be built in.
    pub fn with_messages(tag: &str, fluent: &str) -> Result<Self, LanguageError> {
        let tag = parse_tag(tag)
            .ok_or_else(|| LanguageError(format!("{tag:?} is not a language's tag, such as de or pt-BR")))?;
        let fluent = fluent.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        vetting::vet(&fluent, &BUILT_IN[0].1.concat()).map_err(LanguageError)?;
        Ok(Self::new(tag, fluent))
    }

    fn new(tag: LanguageIdentifier, added: String) -> Self {
        Self(Arc::new(Messages { tag, added, bundle: OnceLock::new() }))
    }

    /// Such as `hu` or `pt-BR`.
    pub fn tag(&self) -> String {
        self.0.tag.to_string()
    }

    /// The tag without its script and region.
    pub fn code(&self) -> &str {
        self.0.tag.language.as_str()
    }

    /// The Fluent texts that make up a topic. Each overrides those before it, and a user's may hold other topics too.
    #[doc(hidden)]
    pub fn sources(&self, topic: &str) -> Vec<&str> {
        let index = TOPICS.iter().position(|&known| known == topic);
        let languages = BUILT_IN.iter().filter(|(code, _)| *code == "en" || *code == self.code());
        let added = Some(self.0.added.as_str()).filter(|added| !added.is_empty());
        languages.filter_map(|(_, files)| Some(files[index?])).chain(added).collect()
    }

    /// A message that has no variables.
    #[doc(hidden)]
    pub fn text(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// Whether there is such a message.
    #[doc(hidden)]
    pub fn has(&self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// See [`message!`].
    #[doc(hidden)]
    pub fn format(&self, id: &str, variables: &[(&str, Value<'_>)]) -> String {
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let variables = FluentArgs::from_iter(variables.iter().cloned());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&variables), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.unwrap_or(id.into()).into_owned()
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.0.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.0.tag.clone()]);
            // The marks that isolate a variable would be printed, or reach a model.
            bundle.set_use_isolating(false);
            for source in TOPICS.iter().flat_map(|topic| self.sources(topic)) {
                // The words must not depend on the line ends of the checkout.
                let source = source.replace("\r\n", "\n");
                let resource = FluentResource::try_new(source).unwrap_or_else(|(read, _)| read);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}

/// Any word of five to eight letters is a well-formed tag, but none is in use.
fn parse_tag(tag: &str) -> Option<LanguageIdentifier> {
    tag.parse().ok().filter(|tag: &LanguageIdentifier| tag.language.as_str().len() <= 3)
}

/// One that is built in: `en`, `hu` or `zh`.
impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(tag: &str) -> Result<Self, LanguageError> {
        let is_built_in = |tag: &LanguageIdentifier| BUILT_IN.iter().any(|(code, _)| tag.language == *code);
        match parse_tag(tag).filter(is_built_in) {
            Some(tag) => Ok(Self::new(tag, String::new())),
            None => Err(LanguageError(format!("there is no language {tag:?}: use en, hu or zh"))),
        }
    }
}

impl Default for Language {
    fn default() -> Self {
        static ENGLISH: LazyLock<Language> =
            LazyLock::new(|| Language::new(parse_tag("en").unwrap_or_default(), String::new()));
        ENGLISH.clone()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.0.tag == other.0.tag && self.0.added == other.0.added
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Language").field(&self.tag()).finish()
    }
}

// The bundle's locks hold only caches. Without these, a released type that gains a language would lose the traits.
impl std::panic::UnwindSafe for Language {}
impl std::panic::RefUnwindSafe for Language {}
