//! Lists of twist regions: their picture, and for long ones their continuant.

use knot_core::Region;
use num_bigint::BigInt;
use num_traits::{One, Signed};
use solver_support::{Budget, Result};

use crate::bracket::Crossing;
use crate::game::small;

/// The closed diagram, with its crossings in the order written. The last region is a row added on the right, the one
/// before it a column added below, and so on in turn.
pub(crate) fn draw(regions: &[Region]) -> Vec<Crossing> {
    let is_row = |index: usize| (regions.len() - index) % 2 == 1;
    // The edges at the tangle's four corners. It starts as two strands that run the way of the first region.
    let [nw, mut ne, mut sw, mut se] = if is_row(0) { [0, 0, 1, 1] } else { [0, 1, 0, 1] };
    let mut crossings = Vec::new();
    for (index, region) in regions.iter().enumerate() {
        let resolved = vec![Some(region.twists().is_positive()); small(region.twists().magnitude())];
        for is_plus in resolved.into_iter().chain(vec![None; small(region.precrossings())]) {
            let (new, new_se) = (2 * crossings.len() + 2, 2 * crossings.len() + 3);
            let edges = if is_row(index) { [se, new_se, new, ne] } else { [new, new_se, se, sw] };
            crossings.push(Crossing { edges, is_plus });
            *(if is_row(index) { &mut ne } else { &mut sw }) = new;
            se = new_se;
        }
    }
    let join_top = |edge| if edge == ne { nw } else { edge };
    for edge in crossings.iter_mut().flat_map(|crossing| &mut crossing.edges) {
        *edge = if join_top(*edge) == join_top(se) { join_top(sw) } else { join_top(*edge) };
    }
    crossings
}

/// Whether the continuant is ±1 once the precrossings in `plus` are `+` and the rest `-`. It is the determinant, and
/// by Schubert's classification no other two-bridge knot has determinant 1.
pub(crate) fn is_unknot(regions: &[Region], mut plus: usize, budget: &Budget) -> Result<bool> {
    let (mut last, mut before) = (BigInt::one(), BigInt::ZERO);
    for (index, region) in regions.iter().enumerate() {
        if index % 256 == 255 {
            budget.check()?;
        }
        let mut twists = region.twists().clone();
        for _ in 0..small(region.precrossings()) {
            twists += if plus & 1 == 1 { 1 } else { -1 };
            plus >>= 1;
        }
        (last, before) = (twists * &last + before, last);
    }
    Ok(last.magnitude().is_one())
}

#[cfg(test)]
mod tests {
    use knot_core::Rational;

    use super::*;
    use crate::bracket::Bracket;

    #[test]
    fn the_bracket_and_the_continuant_agree_on_every_short_list() {
        let kinds = [(0, 0u32), (0, 1), (0, 2), (1, 0), (-2, 1), (3, 0)];
        let (mut verdicts, budget) = ([0, 0], Budget::default());
        for length in 0..=4 {
            for code in 0..kinds.len().pow(length) {
                let picks = (0..length).map(|place| kinds[code / kinds.len().pow(place) % kinds.len()]);
                let Ok(knot) = Rational::new(picks.map(|(a, b)| Region::new(a.into(), b.into()))) else { continue };
                let bracket = Bracket::new(&draw(knot.regions()));
                for plus in 0..1 << small(&knot.precrossings()) {
                    let by_continuant = is_unknot(knot.regions(), plus, &budget).unwrap();
                    assert_eq!(bracket.is_trivial(plus), by_continuant, "{knot} {plus:b}");
                    verdicts[usize::from(bracket.is_trivial(plus))] += 1;
                }
            }
        }
        assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
    }
}
