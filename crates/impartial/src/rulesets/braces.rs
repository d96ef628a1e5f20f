//! A game given by the set of its options.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashSet};
use solver_support::Result;
use solver_support::text::{self, Input};

use crate::game::{Game, Options, Rules, Valuing, infallible};
use crate::mex::mex;

#[derive(PartialEq, Eq)]
pub(crate) struct Braces {
    /// Kept, so that nested braces aren't hashed again at each level.
    hash: u64,
    options: Vec<Game>,
}

impl Braces {
    /// Reads what follows the opening brace, with `read_game` for each option.
    pub(crate) fn parse(input: &mut Input<'_>, read_game: fn(&mut Input<'_>) -> Result<Game>) -> Result<Self> {
        let mut options = Vec::new();
        while if options.is_empty() { text::peek(input) != Some('}') } else { text::eat(input, ",") } {
            // Each option is also in the set that finds repeats, which may be half empty.
            text::reserve(input, 3 * size_of::<Game>() as u64)?;
            options.push(read_game(input)?);
        }
        if text::peek(input) == Some('|') {
            return Err(text::expected(input, "`,` or `}`")
                .with_help("in an impartial game both players have the same options"));
        }
        text::expect(input, "}")?;
        let mut seen = FxHashSet::default();
        options.retain(|option| seen.insert(option.clone()));
        Ok(Self { hash: FxBuildHasher.hash_one(&options), options })
    }
}

impl Hash for Braces {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}

impl Rules for Braces {
    fn options(&self) -> Options<'_> {
        infallible(self.options.iter().cloned())
    }

    fn grundy(&self, valuer: &mut dyn Valuing) -> Result<Option<u64>> {
        let values = self.options.iter().map(|option| valuer.budget().check().and_then(|()| valuer.of_game(option)));
        Ok(Some(mex(values.collect::<Result<Vec<_>>>()?)))
    }
}

impl fmt::Display for Braces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        for (index, option) in self.options.iter().enumerate() {
            write!(f, "{}{option}", if index == 0 { "" } else { "," })?;
        }
        f.write_str("}")
    }
}
