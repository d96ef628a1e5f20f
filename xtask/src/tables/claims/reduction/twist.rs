//! The two facts of topology behind reduction, on every resolution of the small shadows.

use anyhow::Result;
use knot_core::{Choice, Diagram};
use knot_game::{Method, Solver};
use monoid_v::Player;
use solver_support::Budget;

use super::Primes;
use super::removal::{Edge, removals, remove, twins};
use crate::tables::claims::record::Record;

const REMOVAL_TO: usize = 8;
const LEMMA_TO: usize = 9;

pub(super) fn check(record: &mut Record, primes: &Primes) -> Result<()> {
    let range = |max: usize| format!("prime shadows with twins, to {max} crossings");
    let with_twins = |max: usize| primes.shadows(max).filter(|shadow| !twins(shadow).is_empty());

    let statement = "in any resolution, a removal leaves an unknot exactly when it starts from one";
    record.claim("Reduction, removal", &range(REMOVAL_TO), statement).holds(with_twins(REMOVAL_TO), |shadow| {
        for finished in resolutions(shadow) {
            let was_unknot = is_unknot(&finished)?;
            for removed in removals(&finished) {
                if is_unknot(&remove(&finished, &removed)?)? != was_unknot {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    })?;

    let statement = "if twins that total -2 and 2 both give the unknot, so do twins that total 0";
    record.claim("Reduction, twist lemma", &range(LEMMA_TO), statement).holds(with_twins(LEMMA_TO), |shadow| {
        let unknots: Vec<bool> = resolutions(shadow).map(|finished| is_unknot(&finished)).collect::<Result<_>>()?;
        Ok(twins(shadow).into_iter().all(|pair| obeys_twist_lemma(&unknots, pair)))
    })
}

/// Resolution number n has `-` at the crossings in the binary digits of n.
fn resolutions(shadow: &Diagram) -> impl Iterator<Item = Diagram> {
    (0..1_usize << shadow.crossings()).map(|number| {
        shadow.with_choices((0..shadow.crossings()).map(|crossing| (crossing, Some(choice(number, crossing)))))
    })
}

fn choice(number: usize, crossing: usize) -> Choice {
    if number >> crossing & 1 == 0 { Choice::Plus } else { Choice::Minus }
}

fn is_unknot(finished: &Diagram) -> Result<bool> {
    let solution = Solver::default().with_method(Method::Sweep).solve(&finished.clone().into(), &Budget::default())?;
    Ok(solution.outcome.knotter_first == Player::Unknotter)
}

fn obeys_twist_lemma(unknots: &[bool], [a, b]: [Edge; 2]) -> bool {
    let is_positive = |number: usize, edge: Edge| choice(number, edge.crossing) == edge.positive();
    let mut cancelling = (0..unknots.len()).filter(|&number| is_positive(number, a) != is_positive(number, b));
    cancelling.all(|number| unknots[number] || !unknots[number ^ 1 << a.crossing] || !unknots[number ^ 1 << b.crossing])
}
