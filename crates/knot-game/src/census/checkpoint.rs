//! The record, beside a census's output, of what that output holds.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crc32fast::Hasher;
use serde::{Deserialize, Serialize};
use solver_support::store::Format;
use solver_support::{Budget, Error, Result};

use super::row::Totals;
use super::{Census, Family, RowFormat, Summary};

const FORMAT: Format = Format::new("census checkpoint", 1, 4 << 20);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    pub(super) family: Family,
    pub(super) crossings: u32,
    pub(super) shard: u32,
    pub(super) shards: u32,
    pub(super) format: String,
    /// How many blocks the whole census has.
    pub(super) blocks: u64,
    /// The bytes of the heading and then of each block, as far as they are safely written.
    pub(super) lengths: Vec<u32>,
    /// The CRC-32 of those bytes.
    pub(super) checksum: u32,
    pub(super) totals: Totals,
}

impl Checkpoint {
    pub(super) fn new(census: &Census, format: &RowFormat<'_>) -> Self {
        let Census { family, crossings, shard, shards, .. } = *census;
        let (format, blocks) = (format.name.to_owned(), census.blocks.len() as u64);
        Self {
            family,
            crossings,
            shard,
            shards,
            format,
            blocks,
            lengths: Vec::new(),
            checksum: 0,
            totals: Totals::default(),
        }
    }

    pub(super) fn path(output: &Path) -> PathBuf {
        output.with_added_extension("checkpoint")
    }

    pub(super) fn read(output: &Path, budget: &Budget) -> Result<Option<Self>> {
        let is_sound = |found: &Self| {
            (1..=found.shards).contains(&found.shard)
                && found.lengths.len().saturating_sub(1) as u64 <= found.own_blocks()
                && found.totals.largest_count() <= found.bytes()
        };
        match FORMAT.read(&Self::path(output), budget)? {
            Some(found) if !is_sound(&found) => Err(Self::refusal(output, "it is damaged: its numbers disagree")),
            found => Ok(found),
        }
    }

    pub(super) fn write(&self, output: &Path) -> Result<()> {
        FORMAT.write(&Self::path(output), self)
    }

    pub(super) fn refusal(output: &Path, cause: impl Display) -> Error {
        FORMAT.refusal(&Self::path(output), cause)
    }

    /// Why this doesn't belong to the same division of the same census as `other`, if it doesn't.
    pub(super) fn mismatch(&self, other: &Self) -> Option<String> {
        let describe = |Self { family, crossings, format, shards, .. }: &Self| {
            let division = if *shards == 1 { "undivided".to_owned() } else { format!("in {shards} shards") };
            format!("the {family} census of {crossings} crossings, as {}, {division}", format.escape_debug())
        };
        if describe(self) != describe(other) {
            return Some(format!("it is for {}, not {}", describe(self), describe(other)));
        }
        (self.blocks != other.blocks).then(|| "it divides the census into different blocks".to_owned())
    }

    fn own_blocks(&self) -> u64 {
        self.blocks.saturating_sub(u64::from(self.shard) - 1).div_ceil(self.shards.into())
    }

    pub(super) fn is_finished(&self) -> bool {
        self.lengths.len() as u64 > self.own_blocks()
    }

    pub(super) fn bytes(&self) -> u64 {
        self.lengths.iter().copied().map(u64::from).sum()
    }

    pub(super) fn summary(&self) -> Summary {
        Summary::from_totals(self.family, self.totals)
    }

    /// Notes that the heading or a block was written.
    pub(super) fn record(&mut self, bytes: &[u8]) {
        let mut hasher = Hasher::new_with_initial(self.checksum);
        hasher.update(bytes);
        self.checksum = hasher.finalize();
        self.lengths.push(bytes.len().try_into().expect("a block is far smaller than 4 GiB"));
    }

    /// Fails unless `output` holds what is recorded. An unfinished one may go on past that.
    pub(super) fn verify(&self, output: &Path, budget: &Budget) -> Result<()> {
        let (size, recorded) = (size_of_output(output)?, self.bytes());
        let refuse = |cause: &dyn Display| Err(unusable(output, cause));
        match size {
            None if recorded == 0 => return Ok(()),
            None => return refuse(&format_args!("it is missing, but {} is there", Self::path(output).display())),
            Some(size) if size < recorded => {
                return refuse(&format_args!("it is truncated: it has {size} of {recorded} bytes"));
            }
            Some(size) if size > recorded && self.is_finished() => {
                return refuse(&"it was altered: it goes on past its last row");
            }
            Some(_) => {}
        }
        let mut file = File::open(output).map_err(|error| unusable(output, error))?.take(recorded);
        let (mut hasher, mut buffer) = (Hasher::new(), vec![0; 1 << 16]);
        loop {
            budget.check()?;
            match file.read(&mut buffer).map_err(|error| unusable(output, error))? {
                0 if hasher.clone().finalize() == self.checksum => return Ok(()),
                0 => return refuse(&"it was altered: its checksum doesn't match its checkpoint"),
                length => hasher.update(&buffer[..length]),
            }
        }
    }
}

/// `None` if there is no such file. Looks without opening, since opening a pipe can wait for ever.
pub(super) fn size_of_output(output: &Path) -> Result<Option<u64>> {
    match fs::metadata(output) {
        Ok(metadata) if metadata.is_file() => Ok(Some(metadata.len())),
        Ok(_) => Err(unusable(output, "it is not a regular file")),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(unusable(output, error)),
    }
}

pub(super) fn unusable(output: &Path, cause: impl Display) -> Error {
    Error::input(format!("can't use {}: {cause}", output.display())).with_help("no file was changed")
}

/// Fails if writing `output` and its checkpoint would destroy something.
pub(super) fn require_unused(output: &Path, help: &str) -> Result<()> {
    let exists = |path: &Path| Err(Error::input(format!("{} already exists", path.display())).with_help(help));
    match (size_of_output(output)?, Checkpoint::path(output)) {
        (Some(1..), _) => exists(output),
        (_, checkpoint) if checkpoint.symlink_metadata().is_ok() => exists(&checkpoint),
        _ => Ok(()),
    }
}
