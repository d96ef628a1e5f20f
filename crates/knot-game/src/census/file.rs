//! Writing a census to a file, so that it can be interrupted at any moment.
//!
//! Rows reach the disk before the checkpoint that counts them. Resuming drops whatever follows the last counted row.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use solver_support::store::write_failure;
use solver_support::{Budget, ErrorKind, Result};

use super::checkpoint::{Checkpoint, require_unused, size_of_output, unusable};
use super::{Census, Row, Summary};

/// The wait between checkpoints doubles from the first of these to the second.
const SHORTEST_WAIT: Duration = Duration::from_millis(50);
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// How rows are written to a file.
#[derive(Clone, Copy)]
pub struct RowFormat<'a> {
    pub(super) name: &'a str,
    pub(super) heading: &'a str,
    pub(super) write_row: &'a dyn Fn(&Row, &mut Vec<u8>) -> io::Result<()>,
}

impl<'a> RowFormat<'a> {
    /// A format that puts `heading` before the first row. `write_row` appends one row, which takes at least a byte.
    /// A run is resumed, and shards are merged, only under the same `name`.
    pub const fn new(
        name: &'a str,
        heading: &'a str,
        write_row: &'a dyn Fn(&Row, &mut Vec<u8>) -> io::Result<()>,
    ) -> Self {
        Self { name, heading, write_row }
    }
}

/// What to do about an earlier run to the same file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// Refuse to go on.
    Fresh,
    /// Take it up where it stopped, if there was one.
    Resume,
}

impl Census {
    /// Writes the rows to `output`, with a checkpoint in `output.checkpoint`, and gives the totals of the whole file.
    /// An output or checkpoint that can't be resumed is refused and left as it is.
    pub fn write(&self, output: &Path, format: &RowFormat<'_>, start: Start, budget: &Budget) -> Result<Summary> {
        let failure = |error: io::Error| write_failure(output, error);
        let wanted = Checkpoint::new(self, format);
        // Opening creates the file, which a refusal must not do.
        if size_of_output(output)?.is_none() {
            starting_point(output, &wanted, start, budget)?;
        }
        let mut file = File::options().write(true).create(true).truncate(false).open(output).map_err(failure)?;
        // Some network file systems have no locks, which is no reason to stop.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(unusable(output, "another census is writing it"));
        }
        let mut state = starting_point(output, &wanted, start, budget)?;
        if state.is_finished() {
            return Ok(state.summary());
        }
        state.write(output)?;
        file.set_len(state.bytes()).and_then(|()| file.seek(SeekFrom::End(0))).map_err(failure)?;
        if state.lengths.is_empty() {
            file.write_all(format.heading.as_bytes()).map_err(failure)?;
            state.record(format.heading.as_bytes());
        }

        let save =
            |file: &File, state: &Checkpoint| file.sync_data().map_err(failure).and_then(|()| state.write(output));
        let (mut saved_at, mut wait, mut bytes) = (Instant::now(), SHORTEST_WAIT, Vec::new());
        let result = self.for_each_block(state.lengths.len() - 1, budget, |rows| {
            bytes.clear();
            rows.iter().try_for_each(|row| (format.write_row)(row, &mut bytes)).map_err(failure)?;
            file.write_all(&bytes).map_err(failure)?;
            let mut summary = state.summary();
            rows.iter().for_each(|row| summary.add(row));
            state.record(&bytes);
            state.totals = summary.totals();
            if saved_at.elapsed() >= wait {
                save(&file, &state)?;
                (saved_at, wait) = (Instant::now(), LONGEST_WAIT.min(2 * wait));
            }
            Ok(())
        });
        // After a failed write or sync, only the last checkpoint is sure to be true.
        let is_sound = !result.as_ref().is_err_and(|error| error.kind() == ErrorKind::Failed);
        let saved = if is_sound { save(&file, &state) } else { Ok(()) };
        result.and(saved).map_err(|error| error.with_help("resume the run from its checkpoint"))?;
        Ok(state.summary())
    }
}

fn starting_point(output: &Path, wanted: &Checkpoint, start: Start, budget: &Budget) -> Result<Checkpoint> {
    if start == Start::Fresh {
        require_unused(output, "resume the earlier run, or name another file")?;
        return Ok(wanted.clone());
    }
    let Some(found) = Checkpoint::read(output, budget)? else {
        require_unused(output, "it has no checkpoint beside it, so it can't be resumed; name another file")?;
        return Ok(wanted.clone());
    };
    if let Some(cause) = found.mismatch(wanted) {
        return Err(Checkpoint::refusal(output, cause));
    }
    if found.shard != wanted.shard {
        return Err(Checkpoint::refusal(output, format!("it is for shard {}, not {}", found.shard, wanted.shard)));
    }
    found.verify(output, budget)?;
    Ok(found)
}
