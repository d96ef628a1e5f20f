//! Which resolutions of a pseudodiagram are the unknot.

use solver_support::{Budget, Bytes, Error, Limit, Result};

/// One bit for each way to resolve a pseudodiagram, up to the order of the choices within a twist region.
///
/// If region *i* has *bᵢ* precrossings, and *tᵢ* of them are resolved `+` and the rest `-`, then bit number
/// Σ *tᵢ* · Π<sub>*j*<*i*</sub> (*bⱼ* + 1) is set when the result is the unknot.
///
/// ```
/// # use knot_core::Rational;
/// let table = "[(3)]".parse::<Rational>()?.unknots(&Default::default())?;
/// // The twists total -3, -1, 1 or 3.
/// assert_eq!((table.regions(), table.words()), (&[3][..], &[0b0110][..]));
/// # Ok::<(), solver_support::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct UnknotTable {
    regions: Vec<u32>,
    words: Vec<u64>,
}

/// A table in the same layout that marks other endings, such as the unlinks.
pub type ResolutionTable = UnknotTable;

impl UnknotTable {
    pub(crate) fn new(regions: Vec<u32>, words: Vec<u64>) -> Self {
        Self { regions, words }
    }

    /// The precrossing counts of the regions that have any, in order.
    pub fn regions(&self) -> &[u32] {
        &self.regions
    }

    /// The bits: number *n* is bit *n* mod 64 of word *n* / 64. Spare bits are zero.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The regions and the words, without copying.
    pub fn into_parts(self) -> (Vec<u32>, Vec<u64>) {
        (self.regions, self.words)
    }
}

pub(crate) fn too_many() -> Error {
    Error::limit(Limit::Size, "there are too many resolutions to list")
}

/// How many bits the table for these regions has.
pub(crate) fn count_entries(regions: &[u32]) -> Result<usize> {
    regions
        .iter()
        .try_fold(1usize, |entries, &count| entries.checked_mul((count as usize).checked_add(1)?))
        .ok_or_else(too_many)
}

/// How many precrossings of each region are positive in entry `index`.
pub(crate) fn pluses(regions: impl Iterator<Item = u32>, mut index: usize) -> impl Iterator<Item = u32> {
    regions.map(move |open| {
        let pluses = index % (open as usize + 1);
        index /= open as usize + 1;
        pluses as u32
    })
}

/// The words of a table with no unknots yet.
pub(crate) fn zeroed(entries: usize, budget: &Budget) -> Result<Vec<u64>> {
    budget.require_memory(entries as u64 / 8, "the table of unknots")?;
    let mut words = allocate(entries.div_ceil(64))?;
    words.resize(entries.div_ceil(64), 0);
    Ok(words)
}

/// The places of a word's set bits.
pub(crate) fn ones(word: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// Room for `length` items. A budget may promise more memory than the machine has.
pub(crate) fn allocate<T>(length: usize) -> Result<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(length).map_err(|_| {
        let bytes = Bytes((length as u64).saturating_mul(size_of::<T>() as u64));
        Error::limit(Limit::Memory, format!("the system refused {bytes} of memory for the table of unknots"))
    })?;
    Ok(list)
}
