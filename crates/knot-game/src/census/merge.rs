//! Joining the shards of a census into the file that an undivided run writes.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use solver_support::store::{self, write_failure};
use solver_support::{Budget, Error, Result};

use super::Summary;
use super::checkpoint::{Checkpoint, require_unused, size_of_output, unusable};
use super::row::Totals;

const NAME_ANOTHER: &str = "name another file, or remove it";

struct Shard<'a> {
    path: &'a Path,
    checkpoint: Checkpoint,
    /// Where its next block begins.
    offset: u64,
}

/// Writes `output` and its checkpoint from the files that [`Census::write`](super::Census::write) made of every
/// shard, given in any order. Missing, repeated, unfinished, altered or mismatched shards are bad input.
pub fn merge(files: &[PathBuf], output: &Path, budget: &Budget) -> Result<Summary> {
    let mut shards = complete_set(files, budget)?;
    require_unused(output, NAME_ANOTHER)?;
    store::destination(output)?;
    shards.iter().try_for_each(|shard| shard.checkpoint.verify(shard.path, budget))?;

    let failure = |error: io::Error| write_failure(output, error);
    let totals = shards.iter().map(|shard| shard.checkpoint.totals).fold(Totals::default(), Totals::combined);
    let first = shards[0].checkpoint.clone();
    let mut whole = Checkpoint { shard: 1, shards: 1, lengths: Vec::new(), checksum: 0, totals, ..first };
    let (blocks, count) = (whole.blocks as usize, shards.len());
    store::replace_with(output, |file| {
        let mut copy = |bytes: Vec<u8>| {
            whole.record(&bytes);
            file.write_all(&bytes).map_err(failure)
        };
        let mut headings = shards.iter_mut().map(|shard| shard.read(0, budget)).collect::<Result<Vec<_>>>()?;
        copy(headings.swap_remove(0))?;
        for block in 0..blocks {
            budget.report("merging", block as u64, Some(blocks as u64));
            copy(shards[block % count].read(1 + block / count, budget)?)?;
        }
        // Syncing is slow, so it comes before the last look at what would be replaced.
        file.sync_all().map_err(failure)?;
        require_unused(output, NAME_ANOTHER)
    })?;
    whole.write(output)?;
    Ok(whole.summary())
}

/// The shards in order, of which there is at least one.
fn complete_set<'a>(files: &'a [PathBuf], budget: &Budget) -> Result<Vec<Shard<'a>>> {
    // A pattern such as `shard-*` names the checkpoints too.
    let checkpoints: HashSet<_> = files.iter().map(|path| Checkpoint::path(path)).collect();
    let mut shards = BTreeMap::<u32, Shard<'_>>::new();
    for path in files.iter().filter(|path| !checkpoints.contains(*path)) {
        budget.check()?;
        size_of_output(path)?.ok_or_else(|| unusable(path, "it is missing"))?;
        let checkpoint = Checkpoint::read(path, budget)?.ok_or_else(|| {
            unusable(path, format_args!("its checkpoint, {}, is missing", Checkpoint::path(path).display()))
        })?;
        if let Some(other) = shards.values().next()
            && let Some(cause) = checkpoint.mismatch(&other.checkpoint)
        {
            return Err(unusable(path, format_args!("it doesn't match {}: {cause}", other.path.display())));
        }
        let number = format!("{}/{}", checkpoint.shard, checkpoint.shards);
        if !checkpoint.is_finished() {
            return Err(unusable(path, format_args!("shard {number} is unfinished")).with_help("resume that shard"));
        }
        if let Some(other) = shards.insert(checkpoint.shard, Shard { path, checkpoint, offset: 0 }) {
            return Err(unusable(
                path,
                format_args!("shard {number} is repeated: {} has it too", other.path.display()),
            ));
        }
    }
    let count = shards.values().next().ok_or_else(|| Error::input("there are no shards to merge"))?.checkpoint.shards;
    let missing: Vec<_> = (1..=count).filter(|index| !shards.contains_key(index)).take(10).collect();
    let list = missing.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    match count as usize - shards.len() {
        0 => Ok(shards.into_values().collect()),
        1 => Err(Error::input(format!("shard {list}/{count} is missing"))),
        all => {
            let more = if all > missing.len() { ", …" } else { "" };
            Err(Error::input(format!("{all} of the {count} shards are missing: {list}{more}")))
        }
    }
}

impl Shard<'_> {
    /// The next part. The file is opened each time, since there may be more shards than a process can keep open.
    fn read(&mut self, part: usize, budget: &Budget) -> Result<Vec<u8>> {
        budget.check()?;
        let length = self.checkpoint.lengths[part];
        budget.require_memory(length.into(), "merging")?;
        let mut bytes = vec![0; length as usize];
        if length > 0 {
            let read =
                |mut file: File| file.seek(SeekFrom::Start(self.offset)).and_then(|_| file.read_exact(&mut bytes));
            File::open(self.path).and_then(read).map_err(|error| unusable(self.path, error))?;
        }
        self.offset += u64::from(length);
        Ok(bytes)
    }
}
