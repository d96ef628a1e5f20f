//! The minimum excluded value, by which a Grundy value follows from those of the options.

/// The least number that isn't among `values`.
pub(crate) fn mex(values: impl IntoIterator<Item = u64>) -> u64 {
    let values: Vec<_> = values.into_iter().collect();
    let mut is_taken = vec![false; values.len() + 1];
    values.iter().filter(|&&value| value <= values.len() as u64).for_each(|&value| is_taken[value as usize] = true);
    is_taken.iter().take_while(|&&taken| taken).count() as u64
}
