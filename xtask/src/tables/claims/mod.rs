//! The record of the claims in Johnson's paper and in `docs/reduction.md`, each checked on every case in a range.

mod errata;
mod monoid;
mod record;
pub(super) mod reduction;
mod rules;
mod shadows;
mod sums;
mod theorems;

use anyhow::Result;

use record::Record;
use shadows::Shadows;

pub(super) fn generate() -> Result<String> {
    let mut record = Record::default();
    let ranges = [Shadows::play(12, 0)?, Shadows::play(8, 3)?];
    for shadows in &ranges {
        rules::check(&mut record, shadows)?;
        theorems::check(&mut record, shadows)?;
    }
    let [positive, with_zeros] = &ranges;
    theorems::check_lemma_7(&mut record, positive)?;
    sums::check(&mut record, positive)?;
    monoid::check(&mut record)?;
    errata::check(&mut record, with_zeros)?;
    reduction::check(&mut record)?;
    Ok(record.into_tsv())
}
