//! The web page's example of each class. The crate reads nothing outside itself, so it has this extract.

use anyhow::{Context, Result};

use super::{experiments, file};

/// Each class's first example in the experiments, which is a shadow if the class has one.
pub(super) fn generate() -> Result<String> {
    let examples = experiments::examples()?;
    let mut rows = Vec::new();
    for line in examples.lines().skip(2) {
        let [class, family, position, _, _, name] =
            line.split('\t').collect::<Vec<_>>().try_into().ok().context("an example should have six columns")?;
        // A knot's name stands for its shadow, and reads better than a PD code.
        let is_named = family == "shadow" && position.starts_with("PD") && name != "-";
        rows.push((class, if is_named { name } else { position }));
    }
    rows.dedup_by_key(|(class, _)| *class);
    let rows = [("class", "position")].into_iter().chain(rows);
    Ok(file::tsv("class-examples", 1, rows.map(|(class, position)| format!("{class}\t{position}"))))
}
