//! Why a package could not be made, or a program could not be marked.

use quarterturn::draw::DrawError;
use quarterturn::format::WriteError;

/// Why a package could not be made, or a program could not be marked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its field is")]
pub enum Error {
    #[error("with this seed it takes {0} tests to catch every wrong program; raise --tests")]
    TooFewTests(usize),
    #[error("found no board for the test `{0}`; try another --seed")]
    NoBoard(String),
    #[error("--size does not suit this problem: {0}")]
    Size(&'static str),
    #[error("this size leaves no room for a subtask of smaller boards; raise --size")]
    NoSubtasks,
    #[error("a template lacks the text {0:?}, which was to be replaced")]
    Template(String),
    #[error("{0}")]
    BadPackage(String),
    #[error("cannot run a program: {0}")]
    Run(#[from] std::io::Error),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error("cannot draw the picture: {0}")]
    Draw(#[from] DrawError),
}
