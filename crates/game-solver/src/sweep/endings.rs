//! Finding the endings of a board's first regions, and of its last, that can stand for each other.

use rustc_hash::FxHashMap;
use solver_support::{Budget, Result};

use crate::Board;
use crate::board::{ones, word_at};

/// For each ending of the first `row_regions` regions, the earliest that makes a target with just the same endings
/// of the other regions. Then the same for the endings of those.
pub(super) fn earliest_equals(board: &Board, row_regions: usize, budget: &Budget) -> Result<[Vec<u32>; 2]> {
    let rows = board.stride(row_regions);
    let columns = board.endings() / rows;
    let (column_words, row_words) = (rows.div_ceil(64), columns.div_ceil(64));
    let (mut by_column, mut by_row) = (vec![0; columns * column_words], vec![0; rows * row_words]);
    for (column, words) in by_column.chunks_mut(column_words).enumerate() {
        budget.check()?;
        for (index, word) in words.iter_mut().enumerate() {
            let past_the_end = (64 * (index + 1)).saturating_sub(rows);
            *word = word_at(board.targets(), column * rows + 64 * index) & u64::MAX >> past_the_end;
        }
    }
    let equal_columns = earliest_equal_chunks(&by_column, column_words);
    // A repeated column tells no more rows apart.
    for (column, words) in by_column.chunks(column_words).enumerate() {
        budget.check()?;
        if equal_columns[column] as usize == column {
            ones(words).for_each(|row| by_row[row * row_words + column / 64] |= 1 << (column % 64));
        }
    }
    Ok([earliest_equal_chunks(&by_row, row_words), equal_columns])
}

/// Roughly what share of the positions is left once those that play alike are merged.
pub(super) fn share_left(board: &Board, row_regions: usize, budget: &Budget) -> Result<f64> {
    // States merge less readily than endings. This fits rational pseudodiagrams to within a half.
    const EXPONENT: f64 = 0.4;
    let distinct = |equals: Vec<u32>| {
        equals.iter().zip(0..).filter(|&(&equal, own)| equal == own).count() as f64 / equals.len() as f64
    };
    let [rows, columns] = earliest_equals(board, row_regions, budget)?.map(distinct);
    Ok((rows * columns).powf(EXPONENT))
}

fn earliest_equal_chunks(words: &[u64], chunk: usize) -> Vec<u32> {
    let mut earliest = FxHashMap::default();
    words.chunks(chunk).zip(0..).map(|(chunk, index)| *earliest.entry(chunk).or_insert(index)).collect()
}
