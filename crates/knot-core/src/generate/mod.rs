//! Generating every prime shadow once, without remembering any.
//!
//! Curves are drawn depth first, and one is kept only if its Gauss word is the least of its shadow's. A flype class is
//! given whole when its least member turns up. For the cores a curve is given up as soon as it has twins, so almost
//! none of the other shadows is ever drawn.

mod pen;
mod random;
mod wanted;
mod word;

use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Result};

use self::pen::Pen;
use self::wanted::Wanted;
pub use self::wanted::{MAX_GENERATED_CORE_CROSSINGS, MAX_GENERATED_CROSSINGS};
use self::word::Word;
use crate::{Diagram, NamedKnot};

/// The prime reduced knot shadows with some number of crossings, on the sphere and up to reflection. They come in
/// blocks, which can be generated separately and in any order.
///
/// ```
/// # use knot_core::PrimeShadows;
/// let (shadows, mut sizes) = (PrimeShadows::new(7)?, Vec::new());
/// for block in 0..shadows.blocks() {
///     sizes.extend(shadows.block(block, &Default::default())?.iter().map(|class| class.shadows.len()));
/// }
/// assert_eq!((sizes.len(), sizes.iter().sum()), (7, 10));
/// # Ok::<(), solver_support::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PrimeShadows {
    wanted: Wanted,
    beginnings: Vec<Pen>,
    names: FxHashMap<Word, &'static str>,
}

/// All the shadows of one prime alternating knot. Flypes make each of any other.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FlypeClass {
    /// The shadows, of which there is at least one.
    pub shadows: Vec<Diagram>,
    /// The knot's name, if the table has it.
    pub name: Option<&'static str>,
}

impl PrimeShadows {
    /// Divides the shadows into blocks. Fails past [`MAX_GENERATED_CROSSINGS`].
    pub fn new(crossings: usize) -> Result<Self> {
        if crossings > MAX_GENERATED_CROSSINGS {
            return Err(Error::at_most("prime shadows are generated with", MAX_GENERATED_CROSSINGS, "crossings"));
        }
        Ok(Self::in_blocks(Wanted { crossings, only_cores: false }, 1 << crossings.saturating_sub(1)))
    }

    /// Only the cores, which are the prime shadows without twins. Two crossings are twins when they touch the same two
    /// faces at opposite corners. Fails past [`MAX_GENERATED_CORE_CROSSINGS`].
    pub fn cores(crossings: usize) -> Result<Self> {
        if crossings > MAX_GENERATED_CORE_CROSSINGS {
            return Err(Error::at_most("cores are generated with", MAX_GENERATED_CORE_CROSSINGS, "crossings"));
        }
        Ok(Self::in_blocks(Wanted { crossings, only_cores: true }, 1 << crossings.saturating_sub(5)))
    }

    /// Draws every beginning a visit further until there are `enough` of them. Each is a block.
    fn in_blocks(wanted: Wanted, enough: usize) -> Self {
        let crossings = wanted.crossings;
        let mut beginnings = Vec::from_iter((crossings >= 3).then(Pen::new));
        for _ in 1..2 * crossings {
            if beginnings.len() >= enough {
                break;
            }
            for pen in std::mem::take(&mut beginnings) {
                pen.each_step(wanted, |pen| beginnings.push(*pen));
            }
        }
        let listed = NamedKnot::all().filter(|knot| knot.crossings() == crossings).map(|knot| (knot.diagram(), knot));
        let names = listed.filter(|(diagram, _)| diagram.is_alternating());
        let names = names.map(|(diagram, knot)| (Word::of(&diagram), knot.name())).collect();
        Self { wanted, beginnings, names }
    }

    /// How many blocks there are. Some are empty.
    pub fn blocks(&self) -> usize {
        self.beginnings.len()
    }

    /// The flype classes of one block, in a fixed order.
    ///
    /// # Panics
    /// If there is no such block.
    pub fn block(&self, index: usize, budget: &Budget) -> Result<Vec<FlypeClass>> {
        budget.check()?;
        let (mut words, mut classes) = (Vec::new(), Vec::new());
        self.beginnings[index].finish(self.wanted, &mut words);
        for class in words.iter().filter_map(Word::flype_class_if_first) {
            budget.check()?;
            let name = class.iter().find_map(|word| self.names.get(word).copied());
            classes.push(FlypeClass { shadows: class.iter().map(pen::draw).collect(), name });
        }
        Ok(classes)
    }
}
