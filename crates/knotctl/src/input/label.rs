//! `LABEL = CODE` in a list.

use solver_support::table::{self, OPENERS, balance};

/// The longest that a label may be, in bytes.
const MAX_LABEL_BYTES: usize = 200;

/// The label of an entry that has one, and the rest. No position has `=` outside brackets.
pub(super) fn split(entry: &str) -> Option<(&str, &str)> {
    let (before, code) = entry.split_once('=')?;
    // `:=` defines a name too, and `<=`, `>=`, `!=` and `==` compare.
    let label = before.strip_suffix(':').unwrap_or(before).trim();
    let is_comparison = before.ends_with(['<', '>', '!']) || code.starts_with('=');
    let is_in_file_name = label.contains('(') && label.contains(['"', '\'']);
    let is_label = (1..=MAX_LABEL_BYTES).contains(&label.len()) && balance(label) == 0 && !label.contains('\n');
    (is_label && !is_comparison && !is_in_file_name).then(|| (label, code.trim_start_matches([' ', '\t'])))
}

/// Whether a line is surely no title. `n = 5` may be one, and `first = 7_4` may not.
pub(super) fn is_entry(line: &str) -> bool {
    let code = split(line).map(|(_, code)| code).filter(|code| code.contains(OPENERS) || code.contains('_'));
    !table::may_be_title(code.unwrap_or(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sign_outside_brackets_ends_a_label() {
        assert_eq!(split("PD[Knot[3,1]] := [3]"), Some(("PD[Knot[3,1]]", "[3]")));
        assert_eq!(split("my game=graph(a=b.txt;a)"), Some(("my game", "graph(a=b.txt;a)")));
        for entry in ["graph(a=b.txt;a)", "graph('(a))(=';a)", "graph(')=';a)", "=1+1", "1 >= 0", "1 == 1", "[3]"] {
            assert_eq!(split(entry), None, "{entry}");
        }
    }
}
