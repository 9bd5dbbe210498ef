//! `quarterturn._native`. The package in `python/` gives it its face.

mod batch;
mod observation;
mod pipes;
mod roll;
mod running;
mod world;

/// The engine. Use the functions of `quarterturn`, not these.
#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;
    use pyo3::types::PyBytes;
    use qturn::AllCores;
    use quarterturn::api::{Call, respond};

    #[pymodule_export]
    use crate::batch::Batch;
    use crate::running::{aside, here};

    /// Answers a request in JSON with a list in JSON.
    #[pyfunction]
    fn call(py: Python<'_>, request: &str, on_all_cores: bool) -> PyResult<String> {
        match on_all_cores {
            true => aside(py, |budget| respond(request, &budget, &AllCores::default())),
            false => here(py, |budget| respond(request, &budget, &())),
        }
    }

    /// Answers a request in JSON with a picture.
    #[pyfunction]
    fn render<'py>(py: Python<'py>, request: &str) -> PyResult<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(py, &aside(py, |budget| qturn::render(&Call::parse(request)?, budget))?))
    }

    /// Runs the command line, and gives its exit status.
    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| qturn::run(arguments))
    }
}
