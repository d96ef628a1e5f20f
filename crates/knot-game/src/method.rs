//! What a solver may use.

use std::fmt;
use std::str::FromStr;

use solver_support::{Error, Result};

/// How to solve a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Everything known: the theorems, reduction, addition in V and the quicker engine.
    #[default]
    Auto,
    /// Only Theorems 7 and 8, so only for sums of rational shadows.
    Theorem,
    /// Searches the whole position, with no theorem and no addition in V.
    Search,
    /// Sweeps the whole position, with no theorem and no addition in V.
    Sweep,
    /// Only Theorems 4 to 7, the invariance of X, and play on cores and small reducts.
    Reduction,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[Self::Auto, Self::Theorem, Self::Search, Self::Sweep, Self::Reduction];

    /// The name that it is parsed from and printed as.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Theorem => "theorem",
            Self::Search => "search",
            Self::Sweep => "sweep",
            Self::Reduction => "reduction",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let known = Self::ALL.iter().copied().find(|method| method.name().eq_ignore_ascii_case(text.trim()));
        known.ok_or_else(|| {
            Error::input(format!("`{text}` is not a method: use auto, theorem, reduction, search or sweep"))
        })
    }
}
