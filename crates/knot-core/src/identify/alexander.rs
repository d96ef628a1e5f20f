//! The Alexander polynomial at a few points, which is enough to prove two knots different.

use crate::Diagram;
use crate::unknot::alexander::{PRIME, matrix_terms};

const POINTS: [u64; 2] = [1_234_567, 987_654_321];

/// Δ(t)·Δ(1/t) at each point, modulo a prime. The product cancels the unit ±t^k up to which Δ is defined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fingerprint([u64; 2]);

impl Fingerprint {
    pub(super) const UNKNOT: Self = Self([1; 2]);

    /// Needs a finished diagram with a crossing. Takes cubic time.
    pub(super) fn of(diagram: &Diagram) -> Self {
        Self(POINTS.map(|t| value(diagram, t) * value(diagram, inverse(t)) % PRIME))
    }

    /// That of the connected sum.
    pub(super) fn times(self, other: Self) -> Self {
        Self([0, 1].map(|point| self.0[point] * other.0[point] % PRIME))
    }
}

/// By Fermat's little theorem.
pub(super) const fn inverse(value: u64) -> u64 {
    let (mut power, mut bit) = (1, 31);
    while bit > 0 {
        bit -= 1;
        power = power * power % PRIME * if (PRIME - 2) >> bit & 1 == 1 { value } else { 1 } % PRIME;
    }
    power
}

/// A first minor of the Alexander matrix.
fn value(diagram: &Diagram, t: u64) -> u64 {
    let size = diagram.crossings();
    let mut rows = vec![vec![0; size]; size];
    matrix_terms(diagram, t, |row, arc, term| rows[row][arc] = (rows[row][arc] + term) % PRIME);
    let mut determinant = 1;
    for column in 1..size {
        let Some(pivot) = (column..size).find(|&row| rows[row][column] != 0) else { return 0 };
        rows.swap(column, pivot);
        let (above, below) = rows.split_at_mut(column + 1);
        let (top, sign) = (&above[column], if pivot == column { 1 } else { PRIME - 1 });
        determinant = determinant * top[column] % PRIME * sign % PRIME;
        let scale = PRIME - inverse(top[column]);
        for row in below {
            let factor = row[column] * scale % PRIME;
            row.iter_mut().zip(top).for_each(|(entry, top)| *entry = (*entry + factor * top) % PRIME);
        }
    }
    determinant
}
