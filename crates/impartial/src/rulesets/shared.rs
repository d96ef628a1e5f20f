//! Braces whose repeated subgames have names, as in `let(g1={*2,*3}; {g1,{*1,g1}})`.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::Nim;
use crate::game::{Game, Options, Rules, Valuing, infallible};
use crate::mex::mex;
use crate::sizes::size;

/// A subgame whose braces would nest this deep gets a name even if it occurs once, so that the text reads back.
const MAX_UNNAMED_DEPTH: usize = 20;

/// A list of options with its value and a name's entry in the map, beside the options.
const BYTES_PER_LIST: u64 = 160;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Subgame {
    Heap(u64),
    /// An index into [`Subgames`].
    Listed(usize),
}

/// Games by their options, each after all that it leads to.
#[derive(Default)]
pub(crate) struct Subgames {
    options: Vec<Vec<Subgame>>,
    values: Vec<u64>,
}

impl Subgames {
    pub(crate) fn add(&mut self, options: Vec<Subgame>) -> Subgame {
        self.values.push(mex(options.iter().map(|&option| match option {
            Subgame::Heap(size) => size,
            Subgame::Listed(index) => self.values[index],
        })));
        self.options.push(options);
        Subgame::Listed(self.options.len() - 1)
    }

    /// One of them as a game.
    pub(crate) fn game(self: &Arc<Self>, subgame: Subgame) -> Game {
        match subgame {
            Subgame::Heap(size) => Game::single(Nim::star(size)),
            Subgame::Listed(index) => Game::single(Shared { subgames: Arc::clone(self), index }),
        }
    }

    /// Reads what stands between the parentheses of `let(…)`.
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Game> {
        let (mut subgames, mut names) = (Self::default(), FxHashMap::default());
        loop {
            let mut ahead = *input;
            let (from, name) = (text::start(&mut ahead), name(&mut ahead));
            if name.is_empty() || !text::eat(&mut ahead, "=") {
                let whole = subgames.read(input, &names)?;
                return Ok(Arc::new(subgames).game(whole));
            }
            *input = ahead;
            text::reserve(input, BYTES_PER_LIST)?;
            let named = subgames.read(input, &names)?;
            if names.insert(name, named).is_some() {
                return Err(Error::input(format!("`{name}` is defined twice")).at(from..from + name.len()));
            }
            text::expect(input, ";")?;
        }
    }

    fn read(&mut self, input: &mut Input<'_>, names: &FxHashMap<&str, Subgame>) -> Result<Subgame> {
        if text::eat(input, "*") || text::eat(input, "∗") {
            let has_size = text::rest(input).starts_with(|c: char| c.is_ascii_digit());
            return Ok(Subgame::Heap(if has_size { size(input)? } else { 1 }));
        }
        if text::eat(input, "{") {
            return text::nested(input, |input| self.read_braces(input, names));
        }
        match (text::start(input), name(input)) {
            (_, "") => Err(text::expected(input, "a nimber, braces or a name, as in `let(a={*2}; {a,*1})`")),
            (from, name) => names.get(name).copied().ok_or_else(|| {
                Error::input(format!("`{name}` has no definition before this")).at(from..from + name.len())
            }),
        }
    }

    fn read_braces(&mut self, input: &mut Input<'_>, names: &FxHashMap<&str, Subgame>) -> Result<Subgame> {
        text::reserve(input, BYTES_PER_LIST)?;
        let mut options = Vec::new();
        while if options.is_empty() { text::peek(input) != Some('}') } else { text::eat(input, ",") } {
            text::reserve(input, 4 * size_of::<Subgame>() as u64)?;
            options.push(self.read(input, names)?);
        }
        text::expect(input, "}")?;
        let mut seen = FxHashSet::default();
        options.retain(|&option| seen.insert(option));
        Ok(self.add(options))
    }

    fn listed_options(&self, index: usize) -> impl Iterator<Item = usize> {
        let listed = |option: &Subgame| if let Subgame::Listed(index) = *option { Some(index) } else { None };
        self.options[index].iter().filter_map(listed)
    }

    /// The subgames of `whole` that need a name, in order.
    fn to_name(&self, whole: usize) -> Vec<usize> {
        let mut uses = vec![0_usize; whole + 1];
        uses[whole] = 1;
        for index in (0..=whole).rev() {
            if uses[index] > 0 {
                self.listed_options(index).for_each(|option| uses[option] += 1);
            }
        }
        let (mut depths, mut named) = (vec![0; whole], Vec::new());
        for index in (0..whole).filter(|&index| uses[index] > 0) {
            let depth = 1 + self.listed_options(index).map(|option| depths[option]).max().unwrap_or(0);
            if uses[index] > 1 || depth >= MAX_UNNAMED_DEPTH {
                named.push(index);
            } else {
                depths[index] = depth;
            }
        }
        named
    }

    fn write_braces(&self, index: usize, named: &[usize], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        for (place, &option) in self.options[index].iter().enumerate() {
            f.write_str(if place == 0 { "" } else { "," })?;
            match option {
                Subgame::Heap(size) => write!(f, "*{size}")?,
                Subgame::Listed(index) => match named.binary_search(&index) {
                    Ok(earlier) => write!(f, "g{}", earlier + 1)?,
                    Err(_) => self.write_braces(index, named, f)?,
                },
            }
        }
        f.write_str("}")
    }
}

/// A letter and then letters and digits, or nothing.
fn name<'a>(input: &mut Input<'a>) -> &'a str {
    let is_next = text::peek(input).is_some_and(char::is_alphabetic);
    text::run_of(input, |c| is_next && (c.is_alphanumeric() || c == '_'))
}

struct Shared {
    subgames: Arc<Subgames>,
    index: usize,
}

impl Rules for Shared {
    fn options(&self) -> Options<'_> {
        infallible(self.subgames.options[self.index].iter().map(|&option| self.subgames.game(option)))
    }

    fn grundy(&self, _: &mut dyn Valuing) -> Result<Option<u64>> {
        Ok(Some(self.subgames.values[self.index]))
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
            && (Arc::ptr_eq(&self.subgames, &other.subgames) || self.subgames.options == other.subgames.options)
    }
}

impl Eq for Shared {}

impl Hash for Shared {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

/// Plain braces, if nothing needs a name.
impl fmt::Display for Shared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = self.subgames.to_name(self.index);
        let (opening, closing) = if named.is_empty() { ("", "") } else { ("let(", ")") };
        f.write_str(opening)?;
        for (number, &index) in (1..).zip(&named) {
            write!(f, "g{number}=")?;
            self.subgames.write_braces(index, &named, f)?;
            f.write_str("; ")?;
        }
        self.subgames.write_braces(self.index, &named, f)?;
        f.write_str(closing)
    }
}
