//! The two ways to resolve a precrossing.

/// A way to resolve a precrossing. In a twist region it is the sign added to the twists, and for
/// `Pre[a,b,c,d]` it is `+` when a–c goes under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Choice {
    /// Written `+`.
    Plus,
    /// Written `-`.
    Minus,
}

impl Choice {
    /// The other choice.
    #[must_use]
    pub fn opposite(self) -> Self {
        if self == Self::Plus { Self::Minus } else { Self::Plus }
    }
}
