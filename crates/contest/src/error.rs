//! Why a package could not be made.

use quarterturn::draw::DrawError;
use quarterturn::format::WriteError;

/// Why a package could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its field is")]
pub enum Error {
    #[error("with this seed it takes {0} tests to catch every wrong program; raise --tests")]
    TooFewTests(usize),
    #[error("found no board for the test `{0}`; try another --seed")]
    NoBoard(String),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error("cannot draw the picture: {0}")]
    Draw(#[from] DrawError),
}
