//! Reading values as people and other programs write them: `1.0` for 1, and `Roll` for `roll`.

use std::fmt;

use serde::de::{Error, IntoDeserializer, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// A whole number, which spreadsheets and Python like to write with a decimal point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Whole<T = usize>(pub T);

impl<'de, T: TryFrom<u64>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = deserializer.deserialize_u64(WholeVisitor)?;
        T::try_from(number)
            .map(Self)
            .map_err(|_| D::Error::custom(format_args!("{number} is too large here")))
    }
}

struct WholeVisitor;

impl Visitor<'_> for WholeVisitor {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number, 0 or more")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<u64, E> {
        Ok(number)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<u64, E> {
        u64::try_from(number).map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<u64, E> {
        let whole = Some(number as u64).filter(|&whole| whole as f64 == number);
        whole.ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }
}

pub(crate) fn whole<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    Ok(Whole::deserialize(deserializer)?.0)
}

pub(crate) fn optional_whole<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u8>, D::Error> {
    Ok(Option::<Whole<u8>>::deserialize(deserializer)?.map(|number| number.0))
}

pub(crate) fn wholes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    Ok(Vec::<Whole<u8>>::deserialize(deserializer)?.into_iter().map(|number| number.0).collect())
}

/// A variant whose name is in lower case, from that name in any case.
pub fn any_case<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<T, D::Error> {
    if !deserializer.is_human_readable() {
        return T::deserialize(deserializer);
    }
    let word = String::deserialize(deserializer)?;
    let named = |word: String| T::deserialize(IntoDeserializer::<D::Error>::into_deserializer(word));
    // The second try is for its message, which quotes the word as it was written.
    named(word.to_lowercase()).or_else(|_| named(word))
}

pub fn optional_any_case<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    #[derive(Deserialize)]
    #[serde(bound = "T: Deserialize<'de>", transparent)]
    struct Word<T>(#[serde(deserialize_with = "any_case")] T);
    Ok(Option::<Word<T>>::deserialize(deserializer)?.map(|word| word.0))
}

/// The numbers of a text such as `15x10`. One that is too large to hold is the largest there is.
pub(crate) fn sides<const N: usize>(text: &str) -> Option<[usize; N]> {
    let side = |word: &str| match word.trim().parse::<usize>() {
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Some(usize::MAX),
        side => side.ok(),
    };
    text.split(['x', 'X', '×']).map(side).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Sides as a list, or as a text such as `15x10`.
pub(crate) fn spelled_sides<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a list of whole numbers, or a text such as 15x10")]
    enum Sides {
        Text(String),
        List(Vec<Whole>),
    }
    Ok(match Sides::deserialize(deserializer)? {
        Sides::Text(text) => text,
        Sides::List(sides) => Vec::from_iter(sides.iter().map(|side| side.0.to_string())).join("x"),
    })
}
