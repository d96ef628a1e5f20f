//! `knotgames._native`, the compiled part of the Python package.
//!
//! A function here only makes a `Job` of its arguments. A `Task` does any job, within limits and without the GIL, and
//! gives its answer as JSON. The package in `python/` turns the JSON into objects, and
//! `python/knotgames/_native.pyi` declares this module's types.

mod census;
mod drawing;
mod games;
mod impartial;
mod job;
mod knots;
mod limits;
mod partizan;
mod picture;
mod runner;
mod task;

use std::ffi::OsString;
use std::panic::catch_unwind;

use pyo3::prelude::*;

/// Runs the `knotctl` command on its name and arguments, and gives the exit status.
#[pyfunction]
fn command(py: Python<'_>, words: Vec<OsString>) -> u8 {
    /// What the native program exits with.
    const AFTER_A_PANIC: u8 = 101;
    py.detach(|| catch_unwind(|| knotctl::run(words)).unwrap_or(AFTER_A_PANIC))
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::command;
    #[pymodule_export]
    use crate::census::{census_merge, census_rows, census_summary, census_write};
    #[pymodule_export]
    use crate::drawing::{draw, draw_strip, game_draw, link_draw};
    #[pymodule_export]
    use crate::games::{game_counts, game_moves, game_solve, link_convert, link_info, link_names};
    #[pymodule_export]
    use crate::impartial::{
        impartial_canonical, impartial_classify, impartial_classify_heaps, impartial_equiv, impartial_genus,
        impartial_grundy, impartial_mex, impartial_options, impartial_period, impartial_plot, impartial_quotient,
        impartial_read, impartial_sequence, impartial_solve, impartial_winning_options, impartial_yamasaki,
    };
    #[pymodule_export]
    use crate::job::Job;
    #[pymodule_export]
    use crate::knots::{
        convert, game_class, info, knot_names, monoid_eval, monoid_list, monoid_table, moves, read, reduce,
        resolutions, solve, verify,
    };
    #[pymodule_export]
    use crate::limits::{memory_limit, seconds};
    #[pymodule_export]
    use crate::partizan::{
        partizan_atomic_weight, partizan_compare, partizan_draw, partizan_form, partizan_option_list, partizan_options,
        partizan_read, partizan_relation, partizan_temperature, partizan_text, partizan_thermograph, partizan_value,
        partizan_weight,
    };
    #[pymodule_export]
    use crate::picture::{destination, save};
    #[pymodule_export]
    use crate::task::Task;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Nothing imports `*` from here, and the stub would have to repeat the list.
    #[pymodule_init]
    fn drop_the_list_of_names(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.delattr("__all__")
    }
}
