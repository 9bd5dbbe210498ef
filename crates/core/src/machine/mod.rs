//! What the searches ask of the computer: vector instructions, cheap memory and a second core.
//! None of it changes an answer.

mod pages;
mod parallel;
pub mod vector;

pub use pages::Pages;
pub use parallel::Partner;
