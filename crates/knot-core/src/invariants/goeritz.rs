//! The determinant of a prime diagram, as a first minor of its Goeritz matrix.

use num_bigint::{BigInt, BigUint};
use num_traits::Zero;
use solver_support::{Budget, Result};

use crate::network::Network;
use crate::{Dart, Diagram, bracket, pace};

/// Elimination takes a few seconds on a matrix this large. Past it, a narrow diagram still yields to the state sum.
const MAX_FACES: usize = 400;

/// The faces, their numbers, and an edge in each of two graphs.
const BYTES_PER_CROSSING: usize = 112;

/// Needs a finished prime diagram of at least three crossings.
pub(super) fn determinant(diagram: &Diagram, budget: &Budget) -> Result<BigUint> {
    pace::admit(diagram.crossings(), BYTES_PER_CROSSING, "the determinant", budget)?;
    let (size, edges) = [0, 1].map(|colour| tait_graph(diagram, colour)).into_iter().min().unwrap_or_default();
    if size > MAX_FACES {
        drop(edges);
        return bracket::determinant(&Network::of(diagram, budget)?, budget);
    }
    budget.require_memory((size * size * (size_of::<BigInt>() + 16 + size / 4)) as u64, "the determinant")?;
    let mut rows = vec![vec![BigInt::ZERO; size]; size];
    for (a, b, sign) in edges {
        for (row, column, entry) in [(a, a, sign), (b, b, sign), (a, b, -sign), (b, a, -sign)] {
            rows[row][column] += entry;
        }
    }
    // Bareiss's elimination, in which every division is exact.
    let mut previous = BigInt::from(1);
    for column in 1..size {
        budget.check()?;
        let Some(pivot) = (column..size).find(|&row| !rows[row][column].is_zero()) else { return Ok(BigUint::ZERO) };
        rows.swap(column, pivot);
        let top = std::mem::take(&mut rows[column]);
        for row in &mut rows[column + 1..] {
            let factor = row[column].clone();
            for (entry, above) in row.iter_mut().zip(&top).skip(column + 1) {
                *entry = (&*entry * &top[column] - &factor * above) / &previous;
            }
        }
        previous = top[column].clone();
    }
    Ok(previous.into_parts().1)
}

/// How many faces have one colour of the checkerboard, and the signed edge that each crossing puts between two.
fn tait_graph(diagram: &Diagram, colour: usize) -> (usize, Vec<(usize, usize, i32)>) {
    let faces = diagram.faces();
    let (mut numbers, mut count) = (vec![None; faces.count()], 0);
    let mut number = |corner: Dart| {
        *numbers[faces.in_corner(corner).index()].get_or_insert_with(|| {
            count += 1;
            count - 1
        })
    };
    // The face to the right of the walk changes colour at each crossing, and every crossing has one even step.
    let edges = diagram.entries().step_by(2).map(|dart| {
        let corner = dart.turned(colour);
        let is_positive = diagram.is_over(corner) == Some(false);
        (number(corner), number(corner.opposite()), if is_positive { 1 } else { -1 })
    });
    let edges = edges.collect();
    (count, edges)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Choice, NamedKnot};

    #[test]
    fn the_matrix_the_state_sum_and_the_jones_polynomial_agree() {
        let (mut rng, budget) = (fastrand::Rng::with_seed(5), Budget::default());
        for knot in NamedKnot::all().filter(|knot| knot.crossings() > 0).step_by(7) {
            let choice = |crossing| (crossing, Some(if rng.bool() { Choice::Plus } else { Choice::Minus }));
            let diagram = knot.diagram().with_choices((0..knot.crossings()).map(choice));
            let expected = diagram.jones(&budget).map(|jones| jones.determinant());
            assert_eq!(determinant(&diagram, &budget), expected, "{diagram}");
            assert_eq!(bracket::determinant(&Network::of(&diagram, &budget).unwrap(), &budget), expected, "{diagram}");
        }
    }
}
