//! Pictures, and the files that they go to.

use std::path::PathBuf;

use figures::Canvas;
use pyo3::prelude::*;
use serde::Serialize;
use solver_support::store;

use crate::job::Job;

/// A picture in every format.
#[derive(Serialize)]
pub(crate) struct Picture {
    position: String,
    svg: String,
    tikz: String,
    tex: String,
}

impl Picture {
    pub(crate) fn new(canvas: Canvas, title: String) -> Self {
        let canvas = canvas.titled(&title);
        Self { position: title, svg: canvas.svg(), tikz: canvas.tikz(), tex: canvas.tex() }
    }
}

/// The file that writing to `path` would replace. Fails if there can be none, so it is asked for before the work.
#[pyfunction]
pub(crate) fn destination(path: PathBuf) -> Job {
    Job::new(move |_| Ok(store::destination(&path)?.display().to_string()))
}

/// Writes a file whole or not at all.
#[pyfunction]
pub(crate) fn save(path: PathBuf, text: String) -> Job {
    Job::new(move |_| store::replace(&path, &[text.as_bytes()]))
}
