//! Checks the certificates named on the command line, with none of the solver linked in.

use std::path::Path;

use solver_support::{Budget, Result};

fn main() -> Result<()> {
    for path in std::env::args_os().skip(1) {
        let proved = knot_verify::verify_file(Path::new(&path), &Budget::default())?;
        println!("{}", proved.position);
        println!("  Knotter first: {} wins", proved.knotter_first);
        println!("  Unknotter first: {} wins", proved.unknotter_first);
        proved.trusted.iter().for_each(|theorem| println!("  Taken on trust: {theorem}"));
    }
    Ok(())
}
