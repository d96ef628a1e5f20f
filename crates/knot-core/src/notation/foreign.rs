//! Naming what other programs print and no notation here reads, once a text has been refused.

use solver_support::{Error, ErrorKind};

use super::tokens::{OPENERS, starts_with_digit};

const GIVE_PD: &str = "give the PD code of a diagram";

/// A kind of text: how to tell it, what it is, and what to give instead.
struct Foreign(fn(&str) -> bool, &'static str, &'static str);

const KINDS: [Foreign; 7] = [
    Foreign(is_pdstor, "this is plCurve's pdstor format", GIVE_PD),
    Foreign(
        has_vertex,
        "`V[…]` is a vertex of a spatial graph, as Topoly writes it",
        "a knot's PD code has only `X[…]`",
    ),
    Foreign(are_coordinates, "these are 3D coordinates", "project the curve, and give the PD code of that diagram"),
    Foreign(is_grid, "these are the marks of a grid diagram", GIVE_PD),
    Foreign(is_brief, "this is Regina's summary of a link", "give its PD code, from `pd()`"),
    Foreign(
        |text| text.starts_with("<Link"),
        "this is SnapPy's summary of a link",
        "give its PD code, from `PD_code()`",
    ),
    Foreign(|text| text.contains("] / "), "this is a peer code", "give its PD code, from `PD_code()`"),
];

/// A better refusal than `error`, if `text` is of a known kind.
pub(super) fn named(text: &str, error: Error) -> Error {
    let (from, text) = (text.len() - text.trim_start().len(), text.trim());
    match KINDS
        .iter()
        .find(|Foreign(is_it, ..)| matches!(error.kind(), ErrorKind::Input | ErrorKind::NotAPosition) && is_it(text))
    {
        Some(Foreign(_, what, help)) => {
            Error::input(format!("{what}, which can't be read as a knot")).at(from..from + text.len()).with_help(*help)
        }
        None => error,
    }
}

fn is_pdstor(text: &str) -> bool {
    text.starts_with("pdstor") || text.starts_with("pd ") && text.lines().any(|line| line.starts_with("nv "))
}

fn has_vertex(text: &str) -> bool {
    text.match_indices("V[")
        .any(|(at, _)| !text[..at].ends_with(char::is_alphanumeric) && starts_with_digit(text[at + 2..].trim_start()))
}

fn is_brief(text: &str) -> bool {
    text.contains("( ^") || text.contains("( _")
}

/// The words of each line, or of each innermost pair of brackets.
fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';') || OPENERS.contains(&c);
    let rows =
        text.split(['\n', ']', ')', '}']).map(move |row| row.split(is_gap).filter(|word| !word.is_empty()).collect());
    rows.filter(|row: &Vec<_>| !row.is_empty())
}

/// Three numbers in a row could also be a code, so it takes decimal points or several lines.
fn are_coordinates(text: &str) -> bool {
    let is_point = |row: Vec<&str>| row.len() == 3 && row.iter().all(|word| word.parse::<f64>().is_ok());
    let (count, has_brackets) = (rows(text).take(3).count(), text.contains(OPENERS));
    let is_no_code = if text.contains('.') { count > 1 || !has_brackets } else { count == 3 && !has_brackets };
    is_no_code && rows(text).all(is_point)
}

/// KnotInfo lists a grid's marks as pairs, two to a row, from `[1,…`.
fn is_grid(text: &str) -> bool {
    let is_mark = |(index, row): (usize, Vec<&str>)| row.len() == 2 && row[0].parse() == Ok(index / 2 + 1);
    text.starts_with(OPENERS) && rows(text).nth(3).is_some() && rows(text).enumerate().all(is_mark)
}

/// Whether a list is Regina's `jenkinsData()` of a knot: one component, its visits as pairs, and each crossing's sign.
pub(super) fn is_jenkins_list(numbers: &[i64]) -> bool {
    let [1, visits @ (2..), pairs @ ..] = numbers else { return false };
    pairs.len() as i128 == 3 * i128::from(*visits)
        && pairs.chunks(2).all(|pair| pair[0] >= 0 && matches!(pair[1..], [1 | -1]))
}
