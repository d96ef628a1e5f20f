//! The Alexander polynomial at one point, modulo a prime. Its matrix is sparse, so this works on large diagrams.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;
use solver_support::{Budget, Result};

use super::STAGE;
use crate::{Choice, Diagram, pace};

pub(crate) const PRIME: u64 = (1 << 31) - 1;

/// A primitive root, so that few residues are among its first powers.
const POINT: u64 = 48_271;

/// Working out this many entries takes a few seconds.
const USUAL_ENTRIES: u64 = 1_000_000_000;

const ENTRIES_BETWEEN_CHECKS: u64 = 1 << 16;

/// An entry in its row and in its column's list, both of which may grow.
const BYTES_PER_ENTRY: usize = 24;

/// A row, a column's list, and a few places in the queue.
const BYTES_PER_CROSSING: usize = 192;

/// The Alexander matrix at `t`, as terms to add up at a row and a column. It has a row for each crossing and a column
/// for each arc. Needs a finished diagram.
pub(crate) fn matrix_terms(diagram: &Diagram, t: u64, mut add: impl FnMut(usize, usize, u64)) {
    let (signs, mut arc) = (diagram.signs_if_plus(), 0);
    for dart in diagram.walk() {
        let (row, is_plus) = (dart / 4, diagram.choices()[dart / 4] == Some(Choice::Plus));
        if is_plus == (dart % 2 == 1) {
            add(row, arc, PRIME + 1 - t);
        } else {
            let [before, after] = if (signs[row] > 0) == is_plus { [t, PRIME - 1] } else { [PRIME - 1, t] };
            add(row, arc, before);
            arc = (arc + 1) % diagram.crossings();
            add(row, arc, after);
        }
    }
}

/// Whether the value proves a knot. The unknot's first minor is ±t^k, with k less than the number of crossings.
/// False proves nothing, and is also the answer when the work is past the budget's effort.
pub(super) fn shows_a_knot(diagram: &Diagram, budget: &Budget) -> Result<bool> {
    pace::admit(diagram.crossings(), BYTES_PER_CROSSING, STAGE, budget)?;
    let Some([numerator, denominator]) = Minor::of(diagram).determinant(budget)? else { return Ok(false) };
    let multiples = std::iter::successors(Some(denominator), |multiple| Some(multiple * POINT % PRIME));
    Ok(multiples.take(diagram.crossings()).all(|multiple| multiple != numerator && multiple != PRIME - numerator))
}

/// Columns and their entries, in order of column. An entry may be zero.
type Row = SmallVec<[(u32, u32); 6]>;

/// The matrix without its row 0 and column 0.
struct Minor {
    rows: Vec<Row>,
    /// For each column that is left, the rows that are left and have an entry in it.
    columns: Vec<SmallVec<[u32; 8]>>,
}

impl Minor {
    fn of(diagram: &Diagram) -> Self {
        let size = diagram.crossings();
        let (mut rows, mut columns) = (vec![Row::new(); size], vec![SmallVec::new(); size]);
        matrix_terms(diagram, POINT, |row, column, term| {
            if row == 0 || column == 0 {
                return;
            }
            match rows[row].binary_search_by_key(&(column as u32), |&(column, _)| column) {
                Ok(place) => rows[row][place].1 = ((u64::from(rows[row][place].1) + term) % PRIME) as u32,
                Err(place) => {
                    rows[row].insert(place, (column as u32, term as u32));
                    columns[column].push(row as u32);
                }
            }
        });
        Self { rows, columns }
    }

    /// The determinant up to sign, as a fraction, which saves dividing. Taking the emptiest column first, and the
    /// shortest row in it, keeps the matrix sparse.
    fn determinant(mut self, budget: &Budget) -> Result<Option<[u64; 2]>> {
        let size = self.rows.len();
        let mut queue: BinaryHeap<_> = (1..size).map(|column| Reverse((self.columns[column].len(), column))).collect();
        let (mut numerator, mut denominator) = (1, 1);
        let (mut work, mut next_check, mut entries) = (0, ENTRIES_BETWEEN_CHECKS, 3 * size);
        let mut done = 0;
        while let Some(Reverse((queued_length, column))) = queue.pop() {
            if self.columns[column].len() > queued_length {
                queue.push(Reverse((self.columns[column].len(), column)));
                continue;
            }
            let holders = std::mem::take(&mut self.columns[column]);
            let usable = holders.iter().filter(|&&row| self.entry(row, column) != 0);
            let Some(&top_row) = usable.min_by_key(|&&row| self.rows[row as usize].len()) else {
                return Ok(Some([0, 1]));
            };
            let (pivot, top) = (self.entry(top_row, column), std::mem::take(&mut self.rows[top_row as usize]));
            top.iter().for_each(|&(other, _)| self.columns[other as usize].retain(|row| *row != top_row));
            (numerator, entries, done) = (numerator * pivot % PRIME, entries - top.len(), done + 1);
            for &row in holders.iter().filter(|&&row| row != top_row) {
                entries -= self.rows[row as usize].len();
                self.eliminate(row, column, pivot, &top);
                denominator = denominator * pivot % PRIME;
                entries += self.rows[row as usize].len();
                work += 1 + self.rows[row as usize].len() as u64;
            }
            if work >= next_check {
                next_check = work + ENTRIES_BETWEEN_CHECKS;
                budget.check()?;
                budget.require_memory((size * BYTES_PER_CROSSING + entries * BYTES_PER_ENTRY) as u64, STAGE)?;
                budget.report("the Alexander polynomial", done, Some(size as u64));
                if work > budget.steps(USUAL_ENTRIES) {
                    return Ok(None);
                }
            }
        }
        Ok(Some([numerator, denominator]))
    }

    /// Needs `row` to have an entry in `column`.
    fn entry(&self, row: u32, column: usize) -> u64 {
        let entries = &self.rows[row as usize];
        entries[entries.partition_point(|&(other, _)| (other as usize) < column)].1.into()
    }

    /// Multiplies `row` by `pivot`, and takes away the multiple of `top` that clears `column`.
    fn eliminate(&mut self, row: u32, column: usize, pivot: u64, top: &Row) {
        let factor = PRIME - self.entry(row, column);
        let old = std::mem::take(&mut self.rows[row as usize]);
        let (mut own, mut above) = (old.iter().peekable(), top.iter().peekable());
        while let Some(next) = [own.peek(), above.peek()].into_iter().flatten().map(|entry| entry.0).min() {
            let [own, above] = [&mut own, &mut above]
                .map(|entries| entries.next_if(|entry| entry.0 == next).map(|entry| u64::from(entry.1)));
            if next as usize == column {
                continue;
            }
            if own.is_none() {
                self.columns[next as usize].push(row);
            }
            let entry = (own.unwrap_or(0) * pivot + above.unwrap_or(0) * factor) % PRIME;
            self.rows[row as usize].push((next, entry as u32));
        }
    }
}
