//! Any rational position as lists of twist regions.

use solver_support::{Error, Result};

use crate::{Position, Summand, Term};

impl Position {
    /// The same game as a sum of lists of twist regions, numbered afresh. A diagram is recognised up to flypes, once
    /// its resolved crossings that cancel are gone.
    ///
    /// Fails if a prime factor is not recognised as rational.
    pub fn to_rational(&self) -> Result<Self> {
        let mut terms = Vec::new();
        for (index, term) in self.terms().iter().enumerate() {
            for piece in term.pieces() {
                let Some(rational) = piece.as_rational() else {
                    let subject =
                        if self.terms().len() == 1 { "this".to_owned() } else { format!("summand {}", index + 1) };
                    let message =
                        format!("{subject} is not a rational diagram or a sum of them, so twist regions can't hold it");
                    return Err(Error::input(message).with_help("a PD code holds any diagram"));
                };
                terms.push(Term::from(Summand::from(rational.clone())).with_copies(term.copies().clone()));
            }
        }
        Ok(Self::from_terms(terms))
    }
}
