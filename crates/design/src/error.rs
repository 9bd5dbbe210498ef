//! The ways in which a generator fails.

use crate::Limit;
use crate::limits::SizeError;

/// Why a generator gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No board can have this size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// It is proved that no puzzle fits the request. The text says why.
    #[error("{0}")]
    Impossible(String),
    /// The generator used up its attempts. A puzzle may still exist; the text says what was missing.
    #[error("{0}")]
    NotFound(String),
    /// The budget ran out.
    #[error("{0} before a puzzle that fits the request was found")]
    Limit(#[from] Limit),
}
