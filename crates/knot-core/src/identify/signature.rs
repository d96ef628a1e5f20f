//! The signature of a small knot, from its Goeritz matrix (Gordon and Litherland). The mirror image has the opposite one.

use crate::{Dart, Diagram};

/// Needs a finished diagram no larger than those of the table, and with a crossing.
pub(super) fn of(diagram: &Diagram) -> i32 {
    let (faces, entries): (_, Vec<Dart>) = (diagram.faces(), diagram.entries().collect());
    // The face beside the walk changes colour at each crossing, and every crossing has one even step.
    let corners = || entries.iter().copied().step_by(2);
    let mut white: Vec<_> =
        corners().flat_map(|corner| [corner, corner.opposite()].map(|c| faces.in_corner(c))).collect();
    white.sort_unstable();
    white.dedup();
    let (mut matrix, mut correction) = (vec![vec![0; white.len()]; white.len()], 0);
    for corner in corners() {
        let sign = if diagram.is_over(corner) == Some(true) { 1 } else { -1 };
        let [a, b] = [corner, corner.opposite()].map(|c| white.partition_point(|&face| face < faces.in_corner(c)));
        for (row, column, entry) in [(a, a, sign), (b, b, sign), (a, b, -sign), (b, a, -sign)] {
            matrix[row][column] += i128::from(entry);
        }
        // The black surface disagrees with the orientation where one strand enters beside a white corner and one leaves.
        if !entries.contains(&corner.turned(1)) {
            correction += sign;
        }
    }
    // A knot's determinant is odd, so just one eigenvalue is 0.
    2 * positive_eigenvalues(&matrix) - (white.len() as i32 - 1) - correction
}

/// The roots of a symmetric matrix's characteristic polynomial are real, so Descartes' rule of signs counts them exactly.
/// The coefficients come from Faddeev and LeVerrier's recurrence.
fn positive_eigenvalues(matrix: &[Vec<i128>]) -> i32 {
    let size = matrix.len();
    let (mut product, mut coefficients) = (vec![vec![0; size]; size], vec![1]);
    for step in 1..=size {
        (0..size).for_each(|place| product[place][place] += coefficients[step - 1]);
        let entry = |row: &[i128], column: usize| row.iter().zip(&product).map(|(a, b)| a * b[column]).sum();
        product = matrix.iter().map(|row| (0..size).map(|column| entry(row, column)).collect()).collect();
        coefficients.push(-(0..size).map(|place| product[place][place]).sum::<i128>() / step as i128);
    }
    coefficients.retain(|&coefficient| coefficient != 0);
    coefficients.array_windows().map(|[a, b]| i32::from(a.signum() != b.signum())).sum()
}
