//! The contest formats: a header of sizes, then rows of cells.

pub(super) mod cf_pipes;
pub(super) mod closed;
pub(super) mod digits;
mod header;
pub(super) mod headless;
pub(super) mod poj;
mod row;
