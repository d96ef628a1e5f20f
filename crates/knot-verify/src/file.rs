//! Certificates on disk.

use std::path::Path;

use solver_support::store::Format;
use solver_support::{Budget, Error, ErrorKind, Result};

use crate::{Certificate, ReducedCertificate, Verified};

/// The limit holds a node for each of the 3^16 positions.
const VERSION_1: Format = Format::new("certificate", 1, 256 << 20);
const VERSION_2: Format = Format::new("certificate", 2, 256 << 20);

impl Certificate {
    /// Reads a file of version 1 without checking its strategies. A missing, truncated, altered or foreign file is bad
    /// input.
    pub fn read(path: &Path, budget: &Budget) -> Result<Self> {
        VERSION_1.read(path, budget)?.ok_or_else(|| missing(path))
    }

    /// Replaces whatever is at `path`, in one step. Call [`require_replaceable`] first to spare other files.
    pub fn write(&self, path: &Path, budget: &Budget) -> Result<()> {
        require_room_to_write(self.bytes_held(), budget)?;
        VERSION_1.write(path, self)
    }
}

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
    /// Reads a file without checking its proofs. A missing, truncated, altered or foreign file is bad input.
    pub fn read(path: &Path, budget: &Budget) -> Result<Self> {
        Self::read_if_present(path, budget)?.ok_or_else(|| missing(path))
    }

    fn read_if_present(path: &Path, budget: &Budget) -> Result<Option<Self>> {
        if VERSION_1.is_named_by(path) {
            Ok(VERSION_1.read(path, budget)?.map(Self::Whole))
        } else {
            Ok(VERSION_2.read(path, budget)?.map(Self::Reduced))
        }
    }

    /// Replaces whatever is at `path`, in one step. Call [`require_replaceable`] first to spare other files.
    pub fn write(&self, path: &Path, budget: &Budget) -> Result<()> {
        match self {
            Self::Whole(certificate) => certificate.write(path, budget),
            Self::Reduced(certificate) => {
                require_room_to_write(certificate.bytes_held(), budget)?;
                VERSION_2.write(path, certificate)
            }
        }
    }

    /// [`Certificate::verify`] or [`ReducedCertificate::verify`].
    pub fn verify(&self, budget: &Budget) -> Result<Verified> {
        match self {
            Self::Whole(certificate) => certificate.verify(budget),
            Self::Reduced(certificate) => certificate.verify(budget),
        }
    }
}

fn missing(path: &Path) -> Error {
    Error::input(format!("there is no file {}", path.display()))
}

/// For the certificate, and its encoding in a buffer that grows by doubling.
fn require_room_to_write(bytes_held: u64, budget: &Budget) -> Result<()> {
    budget.require_memory(3 * bytes_held, "writing the certificate")
}

/// Reads a certificate of either version and [verifies](AnyCertificate::verify) it.
pub fn verify_file(path: &Path, budget: &Budget) -> Result<Verified> {
    let verified = AnyCertificate::read(path, budget)?.verify(budget);
    verified.map_err(|error| if error.kind() == ErrorKind::Input { VERSION_2.refusal(path, error) } else { error })
}

/// Fails unless `path` holds nothing, or a certificate that verifies.
pub fn require_replaceable(path: &Path, budget: &Budget) -> Result<()> {
    match AnyCertificate::read_if_present(path, budget)?.map(|old| old.verify(budget)) {
        Some(Err(error)) if matches!(error.kind(), ErrorKind::Input | ErrorKind::Failed) => {
            Err(VERSION_2.refusal(path, error))
        }
        Some(Err(error)) => Err(error.with_help(format!("{} must verify before it is replaced", path.display()))),
        Some(Ok(_)) | None => Ok(()),
    }
}
