//! Pretzel diagrams: `P(3,-2,5)` and `P((3),2(1),(5))`.

use solver_support::Result;
use solver_support::text::{self, Input};

use super::memory::{self, Scratch};
use super::{rational, tokens};
use crate::assembly::Algebraic;
use crate::diagram::Draft;

pub(super) const PREFIXES: [&str; 2] = ["pretzel", "P"];

pub(super) fn read(input: &mut Input<'_>) -> Result<Draft> {
    let closer = tokens::open(input).ok_or_else(|| text::expected(input, "`(`"))?;
    let (mut columns, mut scratch) = (Vec::new(), Scratch::default());
    while columns.is_empty() || tokens::separator(input) {
        let column = rational::region(input, true, columns.is_empty())?;
        // Each column becomes a product of two twists.
        scratch.add(input, memory::of_region(&column) + 3 * size_of::<Algebraic>())?;
        scratch.push(input, &mut columns, column)?;
    }
    if !text::eat(input, closer) {
        return Err(text::expected(input, &format!("`,` or `{closer}`")));
    }
    let spelling = format!("P({})", tokens::joined(&columns, ","));
    let tangle = Algebraic::Sum(columns.into_iter().map(|column| Algebraic::Twist(column).inverted()).collect());
    tokens::closure(input, &mut scratch, &tangle, spelling)
}
