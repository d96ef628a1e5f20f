//! The census.

use std::path::PathBuf;
use std::sync::Mutex;

use knot_game::census::{self, Census, Row, RowFormat, Start};
use pyo3::prelude::*;
use solver_support::{Result, store};

use crate::job::Job;

/// A family, a number of crossings, and which shard out of how many.
#[derive(FromPyObject)]
pub(crate) struct Which(String, u32, u32, u32);

impl Which {
    fn census(&self) -> Result<Census> {
        let Self(family, crossings, index, count) = self;
        Census::new(family.parse()?, *crossings)?.shard(*index, *count)
    }
}

/// A job that gives the next rows and whether more follow, each time that it is answered.
#[pyfunction]
pub(crate) fn census_rows(which: Which) -> Job {
    // Setting a census up takes as long as solving many of its blocks, so it is kept.
    let place = Mutex::new(None);
    Job::new(move |call| {
        let mut place = place.lock().expect("a job that has failed is not asked again");
        let (census, block) = place.take().map_or_else(|| Ok((which.census()?, 0)), Ok)?;
        let (rows, next) = census.rows_from(block, &call.budget())?;
        *place = next.map(|next| (census, next));
        Ok((rows, next.is_some()))
    })
}

#[pyfunction]
pub(crate) fn census_summary(which: Which) -> Job {
    Job::new(move |call| which.census()?.summary(&call.budget()))
}

/// Writes what `knotctl census --json` does, so that either can resume or merge the other's files.
#[pyfunction]
pub(crate) fn census_write(which: Which, output: PathBuf, resume: bool) -> Job {
    let write_row = |row: &Row, out: &mut Vec<u8>| Ok(serde_json::to_writer(&mut *out, row).map(|()| out.push(b'\n'))?);
    Job::new(move |call| {
        if !output.exists() {
            store::destination(&output)?;
        }
        let start = if resume { Start::Resume } else { Start::Fresh };
        which.census()?.write(&output, &RowFormat::new("JSON", "", &write_row), start, &call.budget())
    })
}

#[pyfunction]
pub(crate) fn census_merge(files: Vec<PathBuf>, output: PathBuf) -> Job {
    Job::new(move |call| census::merge(&files, &output, &call.budget()))
}
