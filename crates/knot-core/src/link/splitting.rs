//! Whether the two components of a finished link can be pulled apart.
//!
//! Only moves prove that they can, and only an invariant that they can't: the unlink's Jones polynomial proves nothing
//! (Thistlethwaite).

use solver_support::{Budget, Result};

use super::LinkDiagram;
use crate::diagram::Graph;
use crate::{Diagram, Jones, LinkJones, pace};

/// How many shuffles may fail in a row before invariants are tried, and then before the search gives up.
const FIRST_PATIENCE: usize = 1;
const USUAL_PATIENCE: u64 = 200;

/// What a finished link of two components is proved to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Splitting {
    /// Two unknots that come apart.
    Unlink,
    /// Two knots that come apart, not both the unknot.
    Split,
    /// They can't be pulled apart.
    Linked,
    /// No invariant shows them linked, and no moves were found that pull them apart.
    Undecided,
}

/// Needs a finished diagram of two components with linking number 0.
pub(super) fn of(mut graph: Graph, budget: &Budget) -> Result<Splitting> {
    graph.simplify_until(is_layered, FIRST_PATIENCE);
    if !is_layered(&graph) {
        if pace::unless_too_large(is_linked_by_jones(&LinkDiagram::from_graph(&graph, 2), budget))? == Ok(true) {
            return Ok(Splitting::Linked);
        }
        graph.simplify_until(
            is_layered,
            usize::try_from(budget.steps(USUAL_PATIENCE)).unwrap_or(usize::MAX).min(1 << 14),
        );
        if !is_layered(&graph) {
            return Ok(Splitting::Undecided);
        }
    }
    // No knot has fewer than three crossings.
    if graph.remaining() >= 3 {
        for knot in LinkDiagram::from_graph(&graph, 2).knots() {
            if !is_unknot(&knot, budget)? {
                return Ok(Splitting::Split);
            }
        }
    }
    Ok(Splitting::Unlink)
}

fn is_unknot(knot: &Diagram, budget: &Budget) -> Result<bool> {
    let mut graph = Graph::of(knot);
    graph.untwist();
    if graph.remaining() == 0 { Ok(true) } else { graph.to_diagram().0.is_unknot(budget) }
}

/// Whether one component lies wholly over the other, as it does if they don't cross.
fn is_layered(graph: &Graph) -> bool {
    let Some(first) = graph.crossings().next() else { return true };
    // For each crossing that the first component has passed just once, whether it went over.
    let mut levels = vec![None; graph.capacity()];
    for dart in graph.walk(4 * first) {
        levels[dart / 4] = levels[dart / 4].xor(graph.is_over(dart));
    }
    !(levels.contains(&Some(true)) && levels.contains(&Some(false)))
}

/// With linking number 0, the orientations don't change the polynomial.
fn is_linked_by_jones(link: &LinkDiagram, budget: &Budget) -> Result<bool> {
    let knots = link.knots().try_fold(Jones::default(), |product, knot| product.times(&knot.jones(budget)?, budget))?;
    Ok(link.jones(budget)? != LinkJones::beside_a_circle(&knots))
}
