//! A whole position.

use std::collections::BTreeMap;
use std::slice;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::Zero;
use solver_support::{Budget, Error, Result};

use super::{Move, Summand, Term};
use crate::{Choice, Diagram, Rational};

/// A connected sum of pseudodiagrams, or a game in progress on one, which keeps the start's crossing numbers.
///
/// ```
/// # use knot_core::{Move, Position};
/// let position = "3*[(3)]".parse::<Position>()?.play_all(&Move::parse_list("4+,5-")?)?;
/// assert_eq!(position.to_string(), "[(3)] + [(1)] + [(3)]");
/// assert_eq!(position.crossings(), 9u32.into());
/// assert_eq!(position.play(&"6-".parse()?)?.to_string(), "[(3)] + [-1] + [(3)]");
/// # Ok::<(), solver_support::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    terms: Vec<Term>,
}

/// The choices made in a term: by copy, then by offset within the copy.
type ChoicesByCopy = BTreeMap<BigUint, BTreeMap<BigUint, Choice>>;

impl Position {
    pub(crate) fn from_terms(terms: Vec<Term>) -> Self {
        if terms.is_empty() { Rational::default().into() } else { Self { terms } }
    }

    /// The sum of so many copies of each summand.
    pub fn sum(summands: impl IntoIterator<Item = (Summand, BigUint)>) -> Self {
        let present = summands.into_iter().filter(|(_, copies)| !copies.is_zero());
        Self::from_terms(present.map(|(summand, copies)| Term::from(summand).with_copies(copies)).collect())
    }

    /// The terms, as written. There is at least one: the empty sum is `[]`.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// How many crossings there were at the start, resolved or not.
    pub fn crossings(&self) -> BigUint {
        self.terms.iter().map(|term| term.crossings() * term.copies()).sum()
    }

    /// How many crossings are still unresolved.
    pub fn precrossings(&self) -> BigUint {
        self.terms.iter().map(|term| term.summand().precrossings() * term.copies()).sum()
    }

    /// Cuts each diagram into its pieces now, within the budget, so that [`Term::pieces`] and all that use them need not
    /// do so later without one.
    pub fn cut_into_pieces(&self, budget: &Budget) -> Result<()> {
        self.terms.iter().try_for_each(|term| term.cut_into_pieces(budget))
    }

    /// The start's diagram with every crossing unresolved.
    #[must_use]
    pub fn shadow(&self) -> Self {
        Self { terms: self.terms.iter().map(Term::shadow).collect() }
    }

    /// The position after one move. A move within `n*A` splits that term.
    ///
    /// Fails if the crossing doesn't exist or is already resolved.
    pub fn play(&self, next: &Move) -> Result<Self> {
        self.play_all(slice::from_ref(next))
    }

    /// The position after all of `moves`, found in one pass over the terms. Fails as [`Position::play`] does.
    pub fn play_all(&self, moves: &[Move]) -> Result<Self> {
        let mut moves: Vec<&Move> = moves.iter().collect();
        moves.sort();
        if let Some([twice, _]) = moves.array_windows().find(|[a, b]| a.crossing == b.crossing) {
            return Err(Error::input(format!("crossing {} is already resolved by an earlier move", twice.crossing)));
        }
        if let Some(zero) = moves.first().filter(|first| first.crossing.is_zero()) {
            return Err(self.out_of_range(zero));
        }
        let mut moves = moves.into_iter().peekable();
        let mut terms = Vec::with_capacity(self.terms.len());
        let mut first = BigUint::from(1u32);
        for (index, term) in self.terms.iter().enumerate() {
            if moves.peek().is_none() {
                terms.extend_from_slice(&self.terms[index..]);
                break;
            }
            let crossings = term.crossings();
            let end = &first + &crossings * term.copies();
            let mut choices = ChoicesByCopy::new();
            while let Some(next) = moves.next_if(|next| next.crossing < end) {
                let (copy, offset) = (&next.crossing - &first).div_rem(&crossings);
                choices.entry(copy).or_default().insert(offset, next.choice);
            }
            split(term, &choices, &mut terms).map_err(|(copy, offset)| {
                Error::input(format!("crossing {} is already resolved", &first + copy * &crossings + offset))
            })?;
            first = end;
        }
        moves.next().map_or(Ok(Self { terms }), |beyond| Err(self.out_of_range(beyond)))
    }

    fn out_of_range(&self, next: &Move) -> Error {
        let range = match self.crossings() {
            crossings if crossings.is_zero() => "the position has none".to_owned(),
            crossings => format!("the crossings are numbered from 1 to {crossings}"),
        };
        Error::input(format!("there is no crossing {}: {range}", next.crossing))
    }
}

/// Appends the copies of `term` that are played in, and the runs between them. Fails with a copy and an offset.
fn split<'a>(term: &Term, choices: &'a ChoicesByCopy, terms: &mut Vec<Term>) -> Result<(), (&'a BigUint, &'a BigUint)> {
    let untouched = |from: &BigUint, to: &BigUint| (from < to).then(|| term.with_copies(to - from));
    let mut done = BigUint::ZERO;
    for (copy, choices) in choices {
        terms.extend(untouched(&done, copy));
        terms.push(term.play(choices).map_err(|offset| (copy, offset))?);
        done = copy + 1u32;
    }
    terms.extend(untouched(&done, term.copies()));
    Ok(())
}

impl From<Summand> for Position {
    fn from(summand: Summand) -> Self {
        Self { terms: vec![summand.into()] }
    }
}

impl From<Rational> for Position {
    fn from(rational: Rational) -> Self {
        Summand::from(rational).into()
    }
}

impl From<Diagram> for Position {
    fn from(diagram: Diagram) -> Self {
        Summand::from(diagram).into()
    }
}

impl FromIterator<Summand> for Position {
    fn from_iter<I: IntoIterator<Item = Summand>>(summands: I) -> Self {
        Self::from_terms(summands.into_iter().map(Term::from).collect())
    }
}
