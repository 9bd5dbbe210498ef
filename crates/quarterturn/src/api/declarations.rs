//! The requests and replies as TypeScript.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::host_file::{HostFile, Saving, SavingPack};
use super::problem::Problem;
use super::publish::Edition;
use super::{Limits, Reading};
use crate::draw::Theme;
use crate::{Analyzing, Options, Refining, Score, Scorer, Solving};

pub(super) struct Declarations {
    config: Config,
    types: BTreeMap<String, String>,
    questions: String,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.types.contains_key(&T::ident(&self.config)) {
            let docs = T::docs().unwrap_or_default();
            // An example in Rust is no help there.
            let docs =
                docs.split_once(" *\n * ```").map_or(docs.clone(), |(words, _)| format!("{words} */\n"));
            let declaration = format!("{docs}export {}\n", T::decl(&self.config));
            self.types.insert(T::ident(&self.config), declaration);
            T::visit_dependencies(self);
        }
        T::visit_generics(self);
    }
}

impl Declarations {
    pub fn new() -> Self {
        Self {
            config: Config::new().with_large_int("number"),
            types: BTreeMap::new(),
            questions: String::new(),
        }
    }

    pub fn add<Request: TS + 'static, Reply: TS + 'static>(&mut self, name: &str) {
        self.visit::<(Request, Reply)>();
        self.questions +=
            &format!("  {name}: [{}, {}];\n", Request::name(&self.config), Reply::name(&self.config));
    }

    pub fn finish(mut self) -> String {
        self.visit::<(HostFile, Saving, SavingPack, Problem, Theme, Edition)>();
        self.visit::<(Reading, Limits, Options, Scorer, Score, Solving, Analyzing, Refining)>();
        let types = Vec::from_iter(self.types.into_values()).join("\n");
        format!(
            "// Generated from the Rust types of `quarterturn::api`. Do not edit.\n\n{types}\n\
             /** For each question, what is sent and what comes back. */\nexport interface Questions {{\n{}}}\n",
            self.questions
        )
    }
}
