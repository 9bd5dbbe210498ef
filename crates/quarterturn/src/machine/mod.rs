//! What the searches ask of the computer: vector instructions, cheap memory and a second core.
//! None of it changes an answer.

mod pages;
mod parallel;
pub(crate) mod vector;

pub(crate) use pages::Pages;
pub(crate) use parallel::Partner;
