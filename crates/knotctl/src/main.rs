//! The `knotctl` program. Its code is a library so that the Python package can hold it too.

use std::process::ExitCode;

fn main() -> ExitCode {
    knotctl::run(std::env::args_os().collect()).into()
}
