//! The refusals that depend on the game alone, and not on the machine.

use solver_support::{Error, ErrorKind, Limit};

/// Whether this way to an answer is closed, so that another may be tried, or a part of the answer left out.
pub(crate) fn is_too_large(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Limit(Limit::Size | Limit::Effort))
}
