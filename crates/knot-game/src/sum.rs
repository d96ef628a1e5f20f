//! The class of a sum, from the classes of its summands.

use knot_core::{Piece, Position, Summand, Term};
use monoid_v::Class;
use num_traits::One;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Result};

use crate::size::SMALL;
use crate::{Basis, Grounds, Method, Solver, TermVerdict, size, theorem};

/// Fewer small pieces than this are not worth starting threads for.
const MANY: usize = 16;

impl Solver {
    pub(crate) fn add_classes(&self, position: &Position, budget: &Budget) -> Result<(Class, Grounds)> {
        let verdicts = self.classify_terms(position, budget)?;
        let class = total(position, &verdicts);
        let method = match (position.terms(), &verdicts[..]) {
            _ if self.method == Method::Theorem || verdicts.iter().all(|verdict| verdict.basis == Basis::Theorem) => {
                Basis::Theorem
            }
            ([term], [verdict]) if term.copies().is_one() => verdict.basis,
            _ => Basis::Monoid,
        };
        Ok((class, Grounds::new(method, verdicts)))
    }

    /// Classifies each term's pieces: by theorem where it applies, then the small ones, then the large.
    pub(crate) fn classify_terms(&self, position: &Position, budget: &Budget) -> Result<Vec<TermVerdict>> {
        let mut sums = Vec::with_capacity(position.terms().len());
        // Equal pieces are played once. Each is listed with the terms that have it.
        let mut unsolved: FxHashMap<Piece, Vec<usize>> = FxHashMap::default();
        for (index, term) in position.terms().iter().enumerate() {
            if index % 4096 == 0 {
                budget.check()?;
            }
            if self.method == Method::Theorem && !is_covered_by_theorem(term) {
                return Err(not_a_shadow(index, position));
            }
            let mut sum = PartialSum::of([]);
            for piece in term.pieces() {
                match theorem::apply_theorem_7(&piece) {
                    (class, None) => sum.add(class, Basis::Theorem),
                    (kinks, Some(rest)) => {
                        sum.class += kinks;
                        sum.unsolved += 1;
                        unsolved.entry(rest).or_default().push(index);
                    }
                }
            }
            sums.push(sum);
        }

        let mut unsolved: Vec<_> =
            unsolved.into_iter().map(|(piece, terms)| (size::free_precrossings(&piece), piece, terms)).collect();
        unsolved.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.2.cmp(&b.2)));
        let (small, large) = unsolved.split_at(unsolved.partition_point(|(size, ..)| *size <= SMALL));
        let record = |sums: &mut [PartialSum], terms: &[usize], (class, basis): (Class, Basis)| {
            for &index in terms {
                sums[index].add(class, basis);
                sums[index].unsolved -= 1;
            }
        };
        let pieces: Vec<_> = small.iter().map(|(_, piece, _)| piece).collect();
        for ((.., terms), answer) in small.iter().zip(self.play_each_for_class(&pieces, budget)?) {
            record(&mut sums, terms, answer);
        }
        for (_, piece, terms) in large {
            let known = position.terms().iter().zip(&sums).map(|(term, sum)| sum.class.times_big(term.copies()));
            if is_hopeless(known.sum()) {
                break;
            }
            record(&mut sums, terms, self.reduce_or_play(piece, budget)?);
        }
        Ok(sums.into_iter().zip(position.terms()).map(|(sum, term)| sum.verdict(term.summand())).collect())
    }

    /// The class of one piece.
    pub(crate) fn piece_class(&self, piece: &Piece, budget: &Budget) -> Result<(Class, Basis)> {
        let (known, rest) = theorem::apply_theorem_7(piece);
        let (class, basis) = rest.map_or(Ok((Class::U, Basis::Theorem)), |rest| self.reduce_or_play(&rest, budget))?;
        Ok((known + class, basis))
    }

    fn reduce_or_play(&self, piece: &Piece, budget: &Budget) -> Result<(Class, Basis)> {
        if size::is_large(piece)
            && let Some(class) = self.piece_class_in_y2(piece, budget)?
        {
            return Ok((class, Basis::Reduction));
        }
        self.play_for_class(piece, budget)
    }

    fn play_each_for_class(&self, pieces: &[&Piece], budget: &Budget) -> Result<Vec<(Class, Basis)>> {
        if pieces.len() < MANY {
            return pieces.iter().map(|piece| self.play_for_class(piece, budget)).collect();
        }
        let share = budget.share();
        budget.install(|| pieces.par_iter().map(|piece| self.play_for_class(piece, &share)).collect())
    }
}

/// The pieces of a summand whose classes are known so far.
pub(crate) struct PartialSum {
    class: Class,
    basis: Option<Basis>,
    unsolved: u32,
}

impl PartialSum {
    pub(crate) fn of(classes: impl IntoIterator<Item = (Class, Basis)>) -> Self {
        let mut sum = Self { class: Class::U, basis: None, unsolved: 0 };
        classes.into_iter().for_each(|(class, basis)| sum.add(class, basis));
        sum
    }

    fn add(&mut self, class: Class, basis: Basis) {
        self.class += class;
        let is_kept = |earlier: Basis| earlier == basis && matches!(basis, Basis::Theorem | Basis::Finished);
        self.basis = Some(if self.basis.is_none_or(is_kept) { basis } else { Basis::Monoid });
    }

    pub(crate) fn verdict(&self, summand: &Summand) -> TermVerdict {
        let (class, basis) = match self.unsolved {
            0 => (Some(self.class), self.basis.unwrap_or(Basis::Finished)),
            _ if is_hopeless(self.class) => (Some(Class::K + theorem::kinks(&summand.precrossings())), Basis::Monoid),
            _ => (None, Basis::NotNeeded),
        };
        TermVerdict { class, basis }
    }
}

fn is_covered_by_theorem(term: &Term) -> bool {
    term.summand().crossings() == term.summand().precrossings()
        && term.pieces().all(|piece| piece.as_rational().is_some())
}

/// The sum of the terms. If some are without a class it is hopeless, and only their parity matters.
fn total(position: &Position, verdicts: &[TermVerdict]) -> Class {
    let terms = position.terms().iter().zip(verdicts);
    let sum = terms.map(|(term, verdict)| Some(verdict.class?.times_big(term.copies()))).sum::<Option<Class>>();
    sum.unwrap_or_else(|| Class::K + theorem::kinks(&position.precrossings()))
}

/// Whether the Knotter wins whatever is added.
pub(crate) fn is_hopeless(class: Class) -> bool {
    class == Class::K || class == Class::K + Class::STAR
}

fn not_a_shadow(index: usize, position: &Position) -> Error {
    let what = if position.terms().len() == 1 { "the position".to_owned() } else { format!("summand {}", index + 1) };
    Error::input(format!("Theorems 7 and 8 apply only to rational shadows, and {what} is not one"))
        .with_help("the method `auto` solves any position")
}
