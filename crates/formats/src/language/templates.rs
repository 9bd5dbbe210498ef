//! Messages for a reader that has no Fluent, such as a published game.

use std::collections::BTreeMap;

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::Entry;
use fluent_syntax::parser::parse_runtime;

use super::Language;

impl Language {
    /// A topic's messages, with each variable left as `{$name}`. One that reads otherwise where `$count` is 1 is
    /// there a second time, with `.one` after its id.
    #[doc(hidden)]
    pub fn templates(&self, topic: &str) -> BTreeMap<String, String> {
        let (bundle, mut templates) = (self.bundle(), BTreeMap::new());
        let english = self.sources(topic).first().copied().unwrap_or_default();
        for entry in parse_runtime(english).unwrap_or_else(|(read, _)| read).body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else { continue };
            // Fluent leaves a variable that it is not given in just that form.
            let [many, one] = [None, Some(FluentArgs::from_iter([("count", 1)]))].map(|variables| {
                bundle.format_pattern(pattern, variables.as_ref(), &mut Vec::new()).into_owned()
            });
            if one != many.replace("{$count}", "1") {
                templates.insert(format!("{id}.one"), one);
            }
            templates.insert(id.to_owned(), many);
        }
        templates
    }
}
