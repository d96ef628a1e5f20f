//! Without the feature `files`, a checkpoint is refused.

use std::path::Path;

use solver_support::{Budget, Error, Result};

use super::cells::Cells;
use crate::HeapRules;

fn refusal() -> Error {
    Error::input("checkpoints need this library's feature `files`")
}

pub(super) fn save(_: &Path, _: &HeapRules, _: &Cells) -> Result<()> {
    Err(refusal())
}

pub(super) fn load(_: &Path, _: &HeapRules, _: &Budget) -> Result<Option<Cells>> {
    Err(refusal())
}
