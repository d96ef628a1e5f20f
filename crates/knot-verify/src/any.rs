//! A certificate of either version.

use solver_support::{Budget, Result};

use crate::{Certificate, ReducedCertificate, Verified};

/// A certificate of either version.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyCertificate {
    /// Version 1: strategies for the whole position.
    Whole(Certificate),
    /// Version 2: a reduction, and strategies for what it leaves.
    Reduced(ReducedCertificate),
}

impl AnyCertificate {
    /// [`Certificate::verify`] or [`ReducedCertificate::verify`].
    pub fn verify(&self, budget: &Budget) -> Result<Verified> {
        match self {
            Self::Whole(certificate) => certificate.verify(budget),
            Self::Reduced(certificate) => certificate.verify(budget),
        }
    }
}
