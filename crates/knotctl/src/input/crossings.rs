//! A file that is one PD code, with a crossing on each line.

use solver_support::Result;
use solver_support::table::{self, Line, Lines};
use solver_support::text::MINUS_SIGNS;

/// The rest of the file as one line with breaks in it, if it has only crossings. Otherwise it is left to be read.
pub(super) fn whole_file(lines: &mut Lines) -> Result<Option<Line>> {
    let (mut rows, mut bytes): (Vec<Line>, _) = (Vec::new(), 0);
    while let Some(line) = lines.next_line()? {
        if table::words(&line.text).next().is_none() {
            continue;
        }
        let is_crossing = is_crossing(&line);
        bytes += size_of::<Line>() + line.text.len();
        rows.push(line);
        if !is_crossing {
            lines.unread(rows);
            return Ok(None);
        }
        if bytes > lines.max_bytes() {
            rows[0].cut_short();
            return Ok(Some(rows.swap_remove(0)));
        }
    }
    let Some(mut whole) = rows.first().cloned() else { return Ok(None) };
    let mut last_line = whole.number;
    whole.text.clear();
    for row in rows {
        // Skipped lines leave their breaks, so that an error's line number is right.
        whole.text.extend(std::iter::repeat_n('\n', row.number - last_line));
        whole.text += &table::words(&row.text).collect::<Vec<_>>().join(" ");
        last_line = row.number;
    }
    Ok(Some(whole))
}

/// Whether a line is four labels, perhaps with a sign after them.
fn is_crossing(line: &Line) -> bool {
    let is_label = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_sign = |word: &str| matches!(word.trim_start_matches('+').trim_start_matches(MINUS_SIGNS), "" | "1");
    match table::words(&line.text).take(6).collect::<Vec<_>>().split_at_checked(4) {
        Some((labels, [])) => labels.iter().all(is_label),
        Some((labels, [sign])) => labels.iter().all(is_label) && is_sign(sign),
        _ => false,
    }
}
