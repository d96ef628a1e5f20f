//! The values so far, in a file.

use std::path::Path;

use solver_support::store::Format;
use solver_support::{Budget, Result};

use super::cells::Cells;
use crate::HeapRules;
use crate::sizes::MAX_COMPUTED_HEAP;

const FORMAT: Format = Format::new("sequence checkpoint", 1, 1 << 35);

pub(super) fn save(path: &Path, rules: &HeapRules, cells: &Cells) -> Result<()> {
    FORMAT.write(path, &(rules.to_string(), cells))
}

/// The values in the file at `path`, if there is such a file.
pub(super) fn load(path: &Path, rules: &HeapRules, budget: &Budget) -> Result<Option<Cells>> {
    let Some((name, cells)) = FORMAT.read::<(String, Cells)>(path, budget)? else { return Ok(None) };
    // Names are compared as text: parsing one could open a file that it names.
    if name != rules.to_string() {
        let short = |name: &str| name.escape_debug().take(80).collect::<String>();
        return Err(FORMAT
            .refusal(path, format!("it is for another ruleset, {}, not {}", short(&name), short(&rules.to_string()))));
    }
    if !(1..=MAX_COMPUTED_HEAP + 1).contains(&(cells.len() as u64)) || cells.get(0) != 0 {
        return Err(FORMAT.refusal(path, "it is damaged: its values are no sequence"));
    }
    Ok(Some(cells))
}
