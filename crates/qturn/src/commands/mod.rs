//! One module for each command.

pub(crate) mod analyze;
pub(crate) mod check;
pub(crate) mod contest;
pub(crate) mod convert;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod judge;
pub(crate) mod manual;
pub(crate) mod publish;
pub(crate) mod refine;
pub(crate) mod render;
pub(crate) mod s33;
pub(crate) mod solve;
pub(crate) mod studio;
