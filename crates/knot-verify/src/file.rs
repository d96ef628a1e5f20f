//! Certificates on disk.

use std::path::Path;

use solver_support::store::Format;
use solver_support::{Budget, Error, ErrorKind, Result};

use crate::{AnyCertificate, Certificate, Verified};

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
