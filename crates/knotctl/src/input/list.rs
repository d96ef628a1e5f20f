//! A plain list: one input a line, continued while brackets are open or a sum is unfinished.

use std::collections::HashSet;

use solver_support::Result;
use solver_support::table::{Line, Lines, OPENERS, balance};

/// The most lines that one pair of brackets may span.
const MAX_BRACKETED_LINES: usize = 20_000;

pub(super) struct List {
    lines: Lines,
    /// The numbers of the lines ahead whose brackets are already known never to close.
    unclosed: HashSet<usize>,
}

impl List {
    pub(super) fn new(lines: Lines) -> Self {
        Self { lines, unclosed: HashSet::new() }
    }

    pub(super) fn next_entry(&mut self) -> Result<Option<Line>> {
        let Some(mut entry) = self.next_bracketed()? else { return Ok(None) };
        let mut last_line = entry.number + entry.text.matches('\n').count();
        let mut continues = is_unfinished_sum(&entry.text);
        while continues && let Some(next) = self.next_bracketed()? {
            continues = is_unfinished_sum(&next.text);
            if !entry.too_long && (next.too_long || entry.text.len() + next.text.len() > self.lines.max_bytes()) {
                entry.cut_short();
            }
            if !entry.too_long {
                append(&mut entry, &mut last_line, &next);
            }
        }
        entry.text.drain(..entry.text.len() - entry.text.trim_start().len());
        Ok(Some(entry))
    }

    fn next_line(&mut self) -> Result<Option<Line>> {
        while let Some(mut line) = self.lines.next_line()? {
            line.text.truncate(line.text.trim_end().len());
            // A spreadsheet quotes the cells of a single column too.
            if let Some(cell) = line.text.trim_start().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'))
                && !cell.contains('"')
            {
                line.text = cell.trim().to_owned();
            }
            if !line.is_skipped() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// A line with those that close its brackets. If none do, it comes alone and they keep their own answers.
    fn next_bracketed(&mut self) -> Result<Option<Line>> {
        let Some(mut first) = self.next_line()? else { return Ok(None) };
        let mut depth = if self.unclosed.remove(&first.number) || first.too_long { 0 } else { balance(&first.text) };
        let (mut rest, mut bytes): (Vec<Line>, _) = (Vec::new(), first.text.len());
        while depth > 0 && rest.len() < MAX_BRACKETED_LINES && bytes <= self.lines.max_bytes() {
            let Some(next) = self.next_line()? else { break };
            if next.too_long || starts_anew(&first.text, &rest.last().unwrap_or(&first).text, &next.text) {
                self.lines.unread(vec![next]);
                break;
            }
            depth += balance(&next.text);
            bytes += next.text.len();
            rest.push(next);
        }
        if depth > 0 {
            self.unclosed.extend(unclosed(&rest));
            self.lines.unread(rest);
        } else {
            let mut last_line = first.number;
            for next in &rest {
                self.unclosed.remove(&next.number);
                append(&mut first, &mut last_line, next);
            }
        }
        if bytes > self.lines.max_bytes() && !first.too_long {
            first.cut_short();
        }
        Ok(Some(first))
    }
}

/// Leaves a line break for each skipped line too, so that an error's line number is right.
fn append(entry: &mut Line, last_line: &mut usize, next: &Line) {
    entry.text.extend(std::iter::repeat_n('\n', next.number - *last_line));
    entry.text.push_str(&next.text);
    *last_line = next.number + next.text.matches('\n').count();
}

/// A sign that touches a number belongs to it, as at the end of a Gauss code.
fn is_unfinished_sum(text: &str) -> bool {
    text.strip_suffix(['+', '#']).is_some_and(|rest| !rest.ends_with(|c: char| c.is_ascii_digit()))
}

/// Whether `next` opens a position of its own, with no separator or indentation to tie it to `previous`.
fn starts_anew(first: &str, previous: &str, next: &str) -> bool {
    let indentation = |line: &str| line.len() - line.trim_start().len();
    !previous.ends_with(OPENERS)
        && !previous.ends_with([',', ';', '|', '+', '-', '#'])
        && indentation(next) <= indentation(first)
        && next.trim_start().starts_with(|c: char| c.is_alphabetic() || matches!(c, '[' | '{' | '*'))
}

/// The numbers of the lines that nothing after them closes, so that none is searched from again.
fn unclosed(lines: &[Line]) -> impl Iterator<Item = usize> {
    let mut lowest_depth = 0;
    lines.iter().rev().filter_map(move |line| {
        lowest_depth = balance(&line.text) + lowest_depth.min(0);
        (lowest_depth > 0).then_some(line.number)
    })
}
