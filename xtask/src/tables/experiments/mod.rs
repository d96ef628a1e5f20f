//! The census of shadows and pseudodiagrams: its compact data, and the page and charts that are made from the data.

mod charts;
mod cores;
mod cube;
mod examples;
mod page;
mod reachable;
mod search;
mod tally;

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use self::examples::Examples;
use self::tally::{Family, Tally};

pub(super) const DATA: &str = "fixtures/experiments.tsv";

/// Where a full run keeps each finished shard until all are done.
const SHARDS: &str = "target/experiments";

const FEWEST_CROSSINGS: u32 = 3;

/// The most crossings that every run recomputes, and the most that `--full` does.
fn limits(family: Family) -> (u32, u32) {
    match family {
        Family::Prime => (12, 15),
        Family::Core => (15, 18),
        Family::Rational => (15, 15),
        Family::Pseudo => (10, 11),
        Family::Reachable => (9, 10),
    }
}

/// Where the family's data begins. The search starts lower for the cores, and finds none.
fn smallest(family: Family) -> u32 {
    if family == Family::Core { 8 } else { FEWEST_CROSSINGS }
}

fn shard_count(family: Family, crossings: u32) -> u32 {
    if matches!((family, crossings), (Family::Prime, 15..) | (Family::Core, 18..)) { 8 } else { 1 }
}

fn read(path: &Path) -> Result<Tally> {
    let parse = || Tally::from_tsv(&fs::read_to_string(path)?);
    parse().with_context(|| format!("can't read {}", path.display()))
}

fn stored() -> Result<Tally> {
    read(&crate::root().join(DATA))
}

fn small_sizes() -> Result<Tally> {
    let mut tally = Tally::default();
    for family in Family::ALL {
        for crossings in FEWEST_CROSSINGS..=limits(family).0 {
            tally.merge(search::tally(family, crossings, 1, 1)?);
        }
    }
    Ok(tally)
}

/// The data, with the small sizes recomputed and the large ones as stored.
pub(super) fn data() -> Result<String> {
    let mut tally = stored().context("`--full` rebuilds the data")?;
    tally.retain(|key| key.crossings > limits(key.family).0);
    tally.merge(small_sizes()?);
    Ok(tally.to_tsv())
}

/// The data, all recomputed. A run that was stopped goes on from its last finished shard.
pub(super) fn full_data() -> Result<String> {
    let directory = crate::root().join(SHARDS);
    fs::create_dir_all(&directory)?;
    let large = |family| (limits(family).0 + 1..=limits(family).1).map(move |crossings| (crossings, family));
    let mut sizes: Vec<_> = Family::ALL.into_iter().flat_map(large).collect();
    sizes.sort();
    let mut tally = small_sizes()?;
    for (crossings, family) in sizes {
        let shards = shard_count(family, crossings);
        for index in 1..=shards {
            let path = directory.join(format!("{}-{crossings}-{index}-of-{shards}.tsv", family.name()));
            let resumed = path.exists();
            if !resumed {
                let text = search::tally(family, crossings, index, shards)?.to_tsv();
                let mut file = tempfile::NamedTempFile::new_in(&directory)?;
                file.write_all(text.as_bytes())?;
                file.as_file().sync_all()?;
                file.persist(&path)?;
            }
            eprintln!("{:9} {}", if resumed { "resumed" } else { "searched" }, path.display());
            tally.merge(read(&path)?);
        }
    }
    fs::remove_dir_all(&directory)?;
    Ok(tally.to_tsv())
}

pub(super) fn examples() -> Result<String> {
    Ok(Examples::of(&stored()?)?.to_tsv())
}

pub(super) fn page() -> Result<String> {
    page::text(&stored()?)
}

pub(super) fn winners_chart() -> Result<String> {
    Ok(charts::winners(&stored()?))
}

pub(super) fn classes_chart() -> Result<String> {
    Ok(charts::classes(&Examples::of(&stored()?)?))
}
