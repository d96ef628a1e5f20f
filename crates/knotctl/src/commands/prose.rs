//! Phrases that several commands' text shares.

use std::fmt::Display;
use std::io::{self, Write};

use knot_core::{Position, Rational, Summand, Term};
use knot_game::{Argument, Basis, Class, ClassFacts, Grounds, Outcome, Player, TermVerdict};
use solver_support::Budget;

use crate::output::abbreviate;

/// The most summands, groups of moves or steps that text lists.
const MAX_ITEMS: usize = 30;

pub(super) const CLASS_COLUMNS: [&str; 7] = ["class", "parity", "x", "y", "zero", "knotter_first", "unknotter_first"];

/// A position or a count, abbreviated to fit a line.
pub(super) fn short(value: &impl Display) -> String {
    abbreviate(&value.to_string(), 72).into_owned()
}

/// `1 move`, `2 moves`.
pub(super) fn counted(count: &impl Display, noun: &str) -> String {
    let count = short(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

pub(super) fn name(player: Player) -> &'static str {
    match player {
        Player::Knotter => "the Knotter",
        Player::Unknotter => "the Unknotter",
    }
}

pub(super) fn who_wins(outcome: Outcome) -> String {
    match (outcome.knotter_first, outcome.unknotter_first) {
        (Player::Knotter, Player::Unknotter) => "the first player wins (K1, U1)".to_owned(),
        (Player::Unknotter, Player::Knotter) => "the second player wins (K2, U2)".to_owned(),
        (Player::Knotter, _) => "the Knotter wins, playing first or second (K1, K2)".to_owned(),
        (Player::Unknotter, _) => "the Unknotter wins, playing first or second (U1, U2)".to_owned(),
    }
}

pub(super) fn is_over(position: &Position) -> bool {
    position.precrossings().bits() == 0
}

pub(super) const HOW_TO_REPLAY: &str = "To play on its shadow, add --shadow or write shadow(…) around it.";

/// The result of a finished diagram.
pub(super) fn game_over(outcome: Outcome) -> &'static str {
    match outcome.knotter_first {
        Player::Knotter => "the game is over, and the Knotter has won: the diagram is knotted",
        Player::Unknotter => "the game is over, and the Unknotter has won: the diagram is the unknot",
    }
}

/// `e0 (even, X0, Y0, Z0)`.
pub(super) fn class(class: Class) -> String {
    let ClassFacts { parity, x, y, zero, .. } = class.into();
    format!("{class} ({parity}, X{x}, Y{y}{})", if zero { ", Z0" } else { "" })
}

/// What decided the position, then each summand's class and what decided that.
pub(super) fn write_grounds(out: &mut dyn Write, position: &Position, grounds: &Grounds) -> io::Result<()> {
    writeln!(out, "  Decided by {}.", grounds.method)?;
    if let Some(argument) = &grounds.argument {
        return write_argument(out, argument);
    }
    if let [TermVerdict { class: None, .. }] = grounds.terms[..] {
        return Ok(());
    }
    let terms = position.terms().iter().zip(&grounds.terms);
    write_list(out, "summand", terms.map(|(term, &verdict)| [short(term), term_verdict(term, verdict)]))
}

/// What a reduction proved of X and of Y, and by which theorems.
pub(super) fn write_argument(out: &mut dyn Write, argument: &Argument) -> io::Result<()> {
    const INVARIANT: &str = "X is invariant under phony Reidemeister moves";
    if let Some(crossings) = argument.circle_side {
        writeln!(
            out,
            "    A summand is too large to play whole, so play is on one side of a circle that meets four strands."
        )?;
        writeln!(
            out,
            "      Within at most {crossings} crossings the Knotter makes a tangle that lies in no unknot (Theorem C)."
        )?;
    }
    match (argument.x.to_text("X"), &argument.core) {
        (Some(x), Some(core)) if core.crossings().bits() == 0 => {
            writeln!(out, "    {x}: {INVARIANT}, and they leave the empty core.")?;
        }
        (Some(x), Some(core)) => {
            writeln!(out, "    {x}: {INVARIANT}, and play shows {x} for the core that they leave,")?;
            writeln!(out, "      {}.", described(core))?;
        }
        _ => {}
    }
    match (argument.y.to_text("Y"), &argument.reduct) {
        (Some(y), Some(reduct)) => {
            let is_rational_shadow = |term: &Term| term.summand().as_rational().is_some_and(Rational::is_shadow);
            let proof = if reduct.terms().iter().all(is_rational_shadow) { "Theorem 7" } else { "play" };
            let level = if argument.y.at_least == 2 { "is in Y2" } else { "is not in Y0" };
            writeln!(
                out,
                "    {y}: Y never rises under those moves (Theorem 4), and one route leaves a reduct containing"
            )?;
            write!(out, "      {}, which {level} by {proof}.", described(reduct))?;
            writeln!(out, "{}", if argument.y.at_most < 2 { " Play on the position itself rules out Y2." } else { "" })
        }
        (Some(y), None) => writeln!(out, "    {y}: by Theorem 7 and play on the summands themselves."),
        (None, _) => Ok(()),
    }
}

/// A position, with the table's names for its small shadows, and its size if a code is left.
fn described(position: &Position) -> String {
    let name = |term: &Term| match term.summand() {
        Summand::Diagram(shadow) if shadow.is_shadow() && term.copies().bits() == 1 => {
            shadow.alternating_name(&Budget::default()).ok().flatten().map(|knot| knot.to_string())
        }
        summand => summand.as_rational().map(|_| term.to_string()),
    };
    match position.terms().iter().take(MAX_ITEMS).map(name).collect::<Option<Vec<_>>>() {
        Some(names) if names.len() == position.terms().len() => short(&names.join(" + ")),
        _ => format!("{} ({})", short(position), counted(&position.crossings(), "crossing")),
    }
}

fn term_verdict(term: &Term, verdict: TermVerdict) -> String {
    let Some(found) = verdict.class else { return "not needed: the other summands decide the game".to_owned() };
    let each = if term.copies().bits() > 1 { "each " } else { "" };
    let basis = if verdict.basis == Basis::Theorem { "Theorem 7".to_owned() } else { verdict.basis.to_string() };
    format!("{each}{}, by {basis}", class(found))
}

/// Indented rows in two columns, cut at [`MAX_ITEMS`].
pub(super) fn write_list(
    out: &mut dyn Write,
    noun: &str,
    rows: impl ExactSizeIterator<Item = [String; 2]>,
) -> io::Result<()> {
    let left_out = rows.len().saturating_sub(MAX_ITEMS);
    let rows: Vec<_> = rows.take(MAX_ITEMS).collect();
    let width = rows.iter().map(|[left, _]| left.chars().count()).max().unwrap_or(0);
    for [left, right] in rows {
        writeln!(out, "    {left:width$}  {right}")?;
    }
    if left_out > 0 {
        writeln!(out, "    … and {}", counted(&left_out, &format!("more {noun}")))?;
    }
    Ok(())
}
