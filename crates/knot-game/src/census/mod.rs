//! Every diagram of a family with a given number of crossings, solved.
//!
//! ```
//! use knot_game::census::{Census, Family, Summary};
//!
//! let mut summary = Summary::new(Family::Prime);
//! Census::new(Family::Prime, 8)?.for_each(&Default::default(), |row| {
//!     summary.add(row);
//!     Ok(())
//! })?;
//! assert_eq!((summary.shadows, summary.flype_classes, summary.knotter_always), (27, Some(18), 1));
//! # Ok::<(), solver_support::Error>(())
//! ```

// Without files, what only they use is left over.
#![cfg_attr(not(feature = "files"), allow(dead_code))]

#[cfg(feature = "files")]
mod checkpoint;
mod family;
#[cfg(feature = "files")]
mod file;
#[cfg(feature = "files")]
mod merge;
mod row;
mod twists;

use std::sync::Arc;

use rayon::prelude::*;
use solver_support::{Budget, Error, Result};

use self::family::Blocks;
pub use self::family::Family;
#[cfg(feature = "files")]
pub use self::file::{RowFormat, Start};
#[cfg(feature = "files")]
pub use self::merge::merge;
pub use self::row::{Row, Summary};

/// Enough blocks at a time that a slow one seldom leaves a thread idle.
const BLOCKS_PER_THREAD: usize = 32;

/// An allowance for the rows of one block.
const BLOCK_BYTES: u64 = 1 << 20;

/// A census, or one shard of it. Its rows have one fixed order, and are divided into blocks that are dealt out to the
/// shards in turn. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Census {
    family: Family,
    crossings: u32,
    blocks: Arc<Blocks>,
    shard: u32,
    shards: u32,
}

impl Census {
    /// The whole census. Fails below 3 crossings and past [`Family::max_crossings`].
    pub fn new(family: Family, crossings: u32) -> Result<Self> {
        if crossings < 3 {
            return Err(Error::input("a census needs at least 3 crossings, since no reduced knot shadow has fewer"));
        }
        if crossings > family.max_crossings() {
            return Err(Error::at_most(&format!("the {family} census may have"), family.max_crossings(), "crossings"));
        }
        Ok(Self { family, crossings, blocks: Arc::new(Blocks::new(family, crossings)?), shard: 1, shards: 1 })
    }

    /// Part `index`, from 1, of the whole census cut into `count`. A flype class is never divided.
    pub fn shard(&self, index: u32, count: u32) -> Result<Self> {
        if !(1..=count).contains(&index) {
            return Err(
                Error::input(format!("there is no shard {index}/{count}")).with_help("shard I/N needs I from 1 to N")
            );
        }
        Ok(Self { shard: index, shards: count, ..self.clone() })
    }

    /// Solves the rows on the budget's threads, and gives them to `take` in order.
    pub fn for_each(&self, budget: &Budget, mut take: impl FnMut(&Row) -> Result<()>) -> Result<()> {
        self.for_each_block(0, budget, |rows| rows.iter().try_for_each(&mut take))
    }

    /// The totals of all the rows.
    pub fn summary(&self, budget: &Budget) -> Result<Summary> {
        let mut summary = Summary::new(self.family);
        self.for_each(budget, |row| {
            summary.add(row);
            Ok(())
        })?;
        Ok(summary)
    }

    /// Solves a few blocks of rows, for a caller that takes them at its own pace. Start from block 0, and go on from the
    /// block that is returned beside the rows, until there is none.
    ///
    /// ```
    /// use knot_game::census::{Census, Family};
    ///
    /// let (rows, next) = Census::new(Family::Prime, 5)?.rows_from(0, &Default::default())?;
    /// assert_eq!((rows.len(), next), (2, None));
    /// # Ok::<(), solver_support::Error>(())
    /// ```
    pub fn rows_from(&self, block: usize, budget: &Budget) -> Result<(Vec<Row>, Option<usize>)> {
        let solved = self.solve_batch(block, budget)?;
        let next = Some(block + solved.len()).filter(|&next| next < self.own_blocks().len());
        Ok((solved.into_iter().flatten().collect(), next))
    }

    fn own_blocks(&self) -> impl ExactSizeIterator<Item = usize> {
        (self.shard as usize - 1..self.blocks.len()).step_by(self.shards as usize)
    }

    fn for_each_block(&self, skip: usize, budget: &Budget, mut take: impl FnMut(&[Row]) -> Result<()>) -> Result<()> {
        let mut done = skip;
        while done < self.own_blocks().len() {
            let solved = self.solve_batch(done, budget)?;
            solved.iter().try_for_each(|rows| take(rows))?;
            done += solved.len();
        }
        Ok(())
    }

    /// The rows of this shard's blocks after the first `done`, for as many blocks as keep the threads busy.
    fn solve_batch(&self, done: usize, budget: &Budget) -> Result<Vec<Vec<Row>>> {
        budget.require_memory(self.blocks.bytes() + 2 * BLOCK_BYTES, "the census")?;
        let half = budget.without_memory(self.blocks.bytes()).memory() / 2;
        let at_once = (half / BLOCK_BYTES).clamp(1, (BLOCKS_PER_THREAD * budget.threads()) as u64) as usize;
        let share = budget.quiet().with_memory(half / budget.threads() as u64);
        budget.report("census", done as u64, Some(self.own_blocks().len() as u64));
        let batch: Vec<_> = self.own_blocks().skip(done).take(at_once).collect();
        let blocks = batch.par_iter().with_max_len(1).map(|&block| self.blocks.solve(block, &share));
        budget.install(|| blocks.collect())
    }
}
