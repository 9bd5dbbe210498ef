//! How one declaration of an option serves the command line, JSON, TypeScript and a form.

use serde::Serialize;

use crate::Kind;

/// What is known of a promise, beside its value.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Declaration {
    /// Its key in JSON.
    pub(super) name: &'static str,
    label: &'static str,
    help: &'static str,
    pub(super) kinds: &'static [Kind],
    /// Whether it speaks of a solution.
    pub(super) needs_solution: bool,
    /// Whether a blank board has it too.
    shapes_board: bool,
    control: Control,
}

/// How a form asks for a value.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", content = "choices", rename_all = "camelCase")]
pub enum Control {
    Checkbox,
    Number,
    /// The three sides of a box.
    Sides,
    /// Each choice is a value and its label. An empty value leaves the option out.
    OneOf(Vec<(String, String)>),
    /// Each choice is also for one kind.
    AnyOf(Vec<(String, String, Kind)>),
    /// The tiles that some level defines.
    Tiles,
}

/// The type of a promise.
pub(super) trait Value: Default + PartialEq {
    fn control() -> Control;

    fn is_set(&self) -> bool {
        *self != Self::default()
    }
}

impl Declaration {
    pub(super) fn new(label: &'static str, kinds: &'static [Kind]) -> Self {
        Self {
            name: "",
            label,
            help: "",
            kinds,
            needs_solution: false,
            shapes_board: false,
            control: Control::Checkbox,
        }
    }

    pub(super) fn needing_solution(self) -> Self {
        Self { needs_solution: true, ..self }
    }

    pub(super) fn shaping_board(self) -> Self {
        Self { shapes_board: true, ..self }
    }

    /// The last of the names is its own.
    pub(super) fn of_field<T: Value>(self, names: &[&'static str], help: &'static str) -> Self {
        Self { name: names.last().unwrap_or(&""), help: help.trim(), control: T::control(), ..self }
    }

    pub(super) fn flag(&self) -> String {
        format!("--{}", self.name.replace('_', "-"))
    }

    /// Whether an option of this name means nothing for a kind.
    pub fn is_stray(&self, name: &str, kind: Kind) -> bool {
        self.name == name && !self.kinds.contains(&kind)
    }
}

/// Declares `Options` and its `Promises`. `arg` and `ts` are attributes of clap and ts-rs, for the builds that have them.
macro_rules! declare_options {
    (
        $(#[$options_attribute:meta])*
        pub struct Options {$(
            $(#[doc = $doc:literal])+ $(#[arg($($arg:tt)*)])? $(#[ts($($ts:tt)*)])? $(#[serde($($serde:tt)*)])?
            $field:ident: $type:ty,
        )*}

        $(#[$promises_attribute:meta])*
        pub struct Promises {$(
            $(#[doc = $help:literal])+ #[arg($($flag:tt)*)] $(#[ts($($script:tt)*)])? $(#[serde(rename = $key:literal)])?
            $promise:ident: $value:ty = $declaration:expr,
        )*}
    ) => {
        $(#[$options_attribute])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
        #[cfg_attr(feature = "clap", derive(clap::Args))]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GenerateOptions"))]
        #[serde(from = "Flat")]
        #[non_exhaustive]
        pub struct Options {
            $(
                $(#[doc = $doc])+
                $(#[cfg_attr(feature = "clap", arg($($arg)*))])?
                $(#[cfg_attr(feature = "typescript", ts($($ts)*))])?
                pub $field: $type,
            )*

            /// What each puzzle must be like.
            #[cfg_attr(feature = "clap", command(flatten))]
            #[cfg_attr(feature = "typescript", ts(flatten))]
            pub promises: Promises,

            /// Whether a plumber board may have trees. The `cf-pipes` format has none.
            #[cfg_attr(feature = "clap", arg(skip = true))]
            #[cfg_attr(feature = "typescript", ts(skip))]
            pub trees: bool,

            /// The tiles that a net may have.
            #[cfg_attr(feature = "clap", arg(skip = crate::net::Stock::Any))]
            #[cfg_attr(feature = "typescript", ts(skip))]
            pub stock: crate::net::Stock,

            /// The canonical hashes of the puzzles that [`exclude`](Self::exclude) was given.
            #[cfg_attr(feature = "clap", arg(skip))]
            #[cfg_attr(feature = "typescript", ts(skip))]
            pub(crate) excluded: std::sync::Arc<std::collections::BTreeSet<u64>>,
        }

        $(#[$promises_attribute])*
        #[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize)]
        #[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "Promises"))]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(default)]
        #[non_exhaustive]
        pub struct Promises {$(
            $(#[doc = $help])+
            #[cfg_attr(feature = "clap", arg($($flag)*))]
            $(#[cfg_attr(feature = "typescript", ts($($script)*))])?
            $(#[serde(rename = $key)])?
            pub $promise: $value,
        )*}

        /// Serde's own flattening hides which key is unknown, and which has a bad value.
        #[derive(serde::Deserialize)]
        struct Flat {
            $($(#[serde($($serde)*)])? $field: $type,)*
            $(#[serde(default $(, rename = $key)?)] $promise: $value,)*
        }

        impl From<Flat> for Options {
            fn from(Flat { $($field,)* $($promise,)* }: Flat) -> Self {
                Self { $($field,)* promises: Promises { $($promise,)* }, trees: true, stock: crate::net::Stock::Any, excluded: Default::default() }
            }
        }

        impl Promises {
            /// Every promise, in order.
            #[doc(hidden)]
            pub fn declarations() -> Vec<Declaration> {
                vec![$($declaration.of_field::<$value>(&[stringify!($promise) $(, $key)?], concat!($($help),+))),*]
            }

            /// Those that are made.
            fn made(&self) -> impl Iterator<Item = Declaration> {
                let declared = Self::declarations().into_iter().zip([$(self.$promise.is_set()),*]);
                declared.filter_map(|(declaration, is_set)| is_set.then_some(declaration))
            }
        }
    };
}
pub(super) use declare_options;
