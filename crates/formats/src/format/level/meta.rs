//! A user's own table in a level or a pack. It is carried whole between TOML and JSON, and never read.

use std::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

/// The one key of an object that stands for what only TOML can spell: a date, a time, `inf` or `nan`.
const TOML_ONLY: &str = "$toml";
/// The one key under which a whole table travels as text.
const SEALED: &str = "$json";
/// How the `toml` crate hands a date over.
const DATE: &str = "$__toml_private_datetime";

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Meta(Datum);

/// No number in it is a NaN.
impl Eq for Meta {}

/// Unlike serde_json's value it keeps the order of keys, and unlike TOML's it has a null.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Datum {
    Scalar(serde_json::Value),
    List(Vec<Datum>),
    #[serde(serialize_with = "as_map")]
    Table(Vec<(String, Datum)>),
}

fn as_map<S: Serializer>(entries: &[(String, Datum)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(key, value)| (key, value)))
}

impl Datum {
    fn tagged(tag: &str, text: String) -> Self {
        Self::Table(vec![(tag.into(), Self::Scalar(text.into()))])
    }

    fn text_under(&self, tag: &str) -> Option<&str> {
        let Self::Table(entries) = self else { return None };
        match &entries[..] {
            [(key, Self::Scalar(value))] if key == tag => value.as_str(),
            _ => None,
        }
    }

    /// The value that this stands for, if JSON could not have spelled it.
    fn toml_only(&self) -> Option<toml::Value> {
        // TOML's whole parser would be a tenth of a published game.
        let text = self.text_under(TOML_ONLY)?;
        let number =
            text.parse().ok().filter(|_| ["inf", "nan"].contains(&text.trim_start_matches(['+', '-'])));
        number.map(toml::Value::Float).or_else(|| text.parse().ok().map(toml::Value::Datetime))
    }

    fn to_toml(&self) -> Result<toml::Value, String> {
        if let Some(value) = self.toml_only() {
            return Ok(value);
        }
        match self {
            Self::Scalar(value) => toml::Value::try_from(value).map_err(|_| format!("the {value} in `meta`")),
            Self::List(items) => {
                items.iter().map(Self::to_toml).collect::<Result<_, _>>().map(toml::Value::Array)
            }
            Self::Table(entries) => {
                let mut table = toml::Table::new();
                for (key, value) in entries {
                    if table.insert(key.clone(), value.to_toml()?).is_some() {
                        return Err(format!("the key {key:?} twice in `meta`"));
                    }
                }
                Ok(toml::Value::Table(table))
            }
        }
    }
}

impl Meta {
    /// In a form that JavaScript cannot change: it would make 1 of 1.0, round large numbers, and sort keys.
    pub fn sealed(self) -> Self {
        serde_json::to_string(&self).map_or(self, |text| Self(Datum::tagged(SEALED, text)))
    }

    /// The single values that are `chosen`, and the table of the rest unless all were.
    pub fn partition(&self, chosen: impl Fn(&str, &Value) -> bool) -> (Vec<(String, Value)>, Option<Self>) {
        let (mut singles, mut rest) = (Vec::new(), Vec::new());
        for (key, datum) in self.entries() {
            match datum {
                Datum::Scalar(value) if chosen(key, value) => singles.push((key.clone(), value.clone())),
                _ => rest.push((key.clone(), datum.clone())),
            }
        }
        let rest = (singles.is_empty() || !rest.is_empty()).then_some(Self(Datum::Table(rest)));
        (singles, rest)
    }

    /// The other way round. A value takes the place of an entry of the same name.
    pub fn merged(values: Vec<(String, Value)>, rest: Option<Self>) -> Self {
        let mut keys = std::collections::BTreeSet::new();
        let values =
            values.into_iter().filter_map(|(key, value)| Some((key, Datum::deserialize(value).ok()?)));
        let entries = values.chain(rest.iter().flat_map(Self::entries).cloned());
        Self(Datum::Table(entries.filter(|(key, _)| keys.insert(key.clone())).collect()))
    }

    fn entries(&self) -> &[(String, Datum)] {
        if let Datum::Table(entries) = &self.0 { entries } else { &[] }
    }

    /// Or the value in it that TOML cannot hold.
    pub fn to_toml(&self) -> Result<toml::Value, String> {
        self.0.to_toml()
    }
}

impl<'de> Deserialize<'de> for Meta {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let datum = Datum::deserialize(deserializer)?;
        match datum.text_under(SEALED).and_then(|text| serde_json::from_str(text).ok()).unwrap_or(datum) {
            table @ Datum::Table(_) if table.toml_only().is_none() => Ok(Self(table)),
            _ => Err(D::Error::custom("expected a table for `meta`")),
        }
    }
}

impl<'de> Deserialize<'de> for Datum {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DatumVisitor)
    }
}

struct DatumVisitor;

macro_rules! scalars {
    ($($method:ident: $type:ty),*) => {
        $(fn $method<E: Error>(self, value: $type) -> Result<Datum, E> {
            Ok(Datum::Scalar(value.into()))
        })*
    };
}

impl<'de> Visitor<'de> for DatumVisitor {
    type Value = Datum;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_str: &str);

    fn visit_unit<E: Error>(self) -> Result<Datum, E> {
        Ok(Datum::Scalar(serde_json::Value::Null))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Datum, E> {
        let (sign, word) =
            (if value.is_sign_negative() { "-" } else { "" }, if value.is_nan() { "nan" } else { "inf" });
        let spelled = || Datum::tagged(TOML_ONLY, format!("{sign}{word}"));
        Ok(if value.is_finite() { Datum::Scalar(value.into()) } else { spelled() })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Datum, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Datum::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Datum, A::Error> {
        let table =
            Datum::Table(std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>()?);
        Ok(table.text_under(DATE).map(|date| Datum::tagged(TOML_ONLY, date.into())).unwrap_or(table))
    }
}
