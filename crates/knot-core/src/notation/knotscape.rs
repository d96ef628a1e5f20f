//! A line of Knotscape's tables (J. Hoste and M. Thistlethwaite): the crossings, the knot's index, and its DT code.

use solver_support::text::Input;
use solver_support::{Error, Result};

use super::written::Written;
use super::{dt, tokens};

pub(super) const PREFIXES: [&str; 1] = ["knotscape"];

pub(super) fn read(input: &mut Input<'_>) -> Result<Written> {
    let mut entries = tokens::entries(input)?;
    let [crossings, _index, code @ ..] = &entries[..] else {
        return Err(Error::input("a line of Knotscape has the crossings, an index, and then a DT code"));
    };
    if crossings.value != code.len() as i64 {
        let message = format!("this line says {} crossings, but its DT code has {}", crossings.value, code.len());
        return Err(Error::input(message).at(crossings.place.clone()));
    }
    entries.drain(..2);
    dt::drawn(input, dt::Code { lengths: vec![entries.len()], entries, flips: None })
}
