//! Misère quotients (Plambeck and Siegel, "Misère quotients for impartial games").

mod bits;
mod effort;
mod growth;
mod heaps;
mod lasso;
mod monoid;
mod p_positions;
mod periodicity;
mod presentation;
mod subject;

use effort::Halt;
pub use effort::Stop;
use growth::{Growth, Positions};
pub(crate) use heaps::HeapQuotient;
use monoid::ONE;
use presentation::Presentation;
use serde::Serialize;
use solver_support::{Budget, Error, Result};
pub use subject::Subject;

use crate::forms::Forms;
use crate::tree::Tree;
use crate::{Game, HeapRules};

/// A verified misère quotient. A sum is a P-position exactly when its parts' values multiply to one in `p_portion`.
///
/// Elements are words such as `1` and `ab^2`, and each has one name.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Quotient {
    /// The ruleset or game.
    pub of: String,
    /// How many elements there are. Any two are distinguishable.
    pub order: usize,
    /// How many of them are in the P-portion.
    pub p_size: usize,
    /// Whether it is proved for all heaps, or all the game's positions.
    pub complete: bool,
    /// Why it isn't complete.
    pub stopped: Option<Stop>,
    /// For a ruleset, the last heap verified.
    pub heaps: Option<u64>,
    /// The least period of the pretending function, once proved.
    pub period: Option<u64>,
    /// The heap from which the period holds.
    pub preperiod: Option<u64>,
    /// `a` to `z`, then `a1` and so on.
    pub generators: Vec<String>,
    /// Such as `b^3=b`. With commutativity they define the monoid, and from left to right they take a word to its name.
    pub relations: Vec<String>,
    /// The values of the P-positions.
    pub p_portion: Vec<String>,
    /// The value of each heap from 0, or of each of `positions`.
    pub pretending: Vec<String>,
    /// For a game, its verified heaps and boards, each after its options.
    pub positions: Option<Vec<String>>,
    /// For a game, its own value, if the quotient reaches it.
    pub value: Option<String>,
}

impl Quotient {
    /// The usual greatest order.
    pub const DEFAULT_MAX_ORDER: usize = 1_000;
    /// The largest `max_order` accepted.
    pub const MAX_ORDER: usize = 20_000;
    /// The last heap tried unless another is given.
    pub const DEFAULT_HEAPS: u64 = 10_000;
    /// The largest `heaps` accepted.
    pub const MAX_HEAPS: u64 = 1_000_000;

    /// The quotient of all sums of heaps up to `heaps`, or else up to a proof of periodicity. At a limit it is the last
    /// one verified.
    ///
    /// ```
    /// let kayles = impartial::Quotient::of_heaps(&"0.77".parse()?, None, 1_000, &Default::default())?;
    /// assert_eq!((kayles.order, kayles.p_size, kayles.period), (40, 9, Some(12)));
    /// # Ok::<(), solver_support::Error>(())
    /// ```
    pub fn of_heaps(rules: &HeapRules, heaps: Option<u64>, max_order: usize, budget: &Budget) -> Result<Self> {
        check_order(max_order)?;
        if heaps > Some(Self::MAX_HEAPS) {
            return Err(Error::at_most("a quotient's last heap may be", Self::MAX_HEAPS, ""));
        }
        let found = HeapQuotient::of(rules, heaps.unwrap_or(Self::DEFAULT_HEAPS), max_order, budget)?;
        let (words, period) = (Presentation::of(&found.monoid), found.period());
        let last = heaps.filter(|_| period.is_some()).unwrap_or(found.last_heap());
        budget.require_memory(64 * last, "the pretending function")?;
        Ok(Self {
            heaps: Some(last),
            period: period.map(|period| period.period),
            preperiod: period.map(|period| period.preperiod),
            pretending: (0..=last).map(|heap| words.name(found.value(&[heap]))).collect(),
            ..Self::new(rules.to_string(), found.monoid.order(), words, found.end.err())
        })
    }

    /// The quotient of all sums of a game's heaps and boards and of those that they lead to. At a limit it is that of
    /// the simplest ones.
    pub fn of_game(game: &Game, max_order: usize, budget: &Budget) -> Result<Self> {
        check_order(max_order)?;
        let tree = Tree::of(&game.parts, budget)?;
        let (forms, simplified) = Forms::of(&tree, budget)?;
        // The forms always include `*1`, but a game with no moves doesn't.
        let count = if tree.options.iter().all(Vec::is_empty) { 0 } else { forms.len() };
        let budget = &budget.without_memory(tree.bytes + forms.bytes());
        let mut growth = Growth::new(&forms, max_order, budget);
        let stopped = match (0..count).try_for_each(|_| growth.grow()) {
            Ok(()) => None,
            Err(Halt::At(stop)) => Some(stop),
            Err(Halt::Failed(error)) => return Err(error),
        };
        let Growth { monoid, values, .. } = growth;
        let words = Presentation::of(&monoid);
        let name = |sum: &[u32]| {
            let value =
                sum.iter().try_fold(ONE, |product, &form| Some(monoid.times(product, *values.get(form as usize)?)));
            value.map(|value| words.name(value))
        };
        let verified =
            tree.parts.iter().zip(&simplified).map_while(|(part, form)| Some((name(form)?, part.to_string())));
        let (pretending, positions) = verified.unzip();
        let value = name(&Forms::translate(&tree.roots, &simplified));
        Ok(Self {
            pretending,
            positions: Some(positions),
            value,
            ..Self::new(game.to_string(), monoid.order(), words, stopped)
        })
    }

    fn new(of: String, order: usize, words: Presentation, stopped: Option<Stop>) -> Self {
        Self {
            of,
            order,
            p_size: words.p_portion.len(),
            complete: stopped.is_none(),
            stopped,
            heaps: None,
            period: None,
            preperiod: None,
            generators: words.generators,
            relations: words.relations,
            p_portion: words.p_portion,
            pretending: Vec::new(),
            positions: None,
            value: None,
        }
    }
}

impl Positions for Forms {
    fn for_each_option(&self, form: usize, mut visit: impl FnMut(&[u32])) {
        self.options(form as u32).iter().for_each(|option| visit(option));
    }
}

fn check_order(max_order: usize) -> Result<()> {
    match max_order {
        0 => Err(Error::input("the greatest order must be at least 1")),
        1..=Quotient::MAX_ORDER => Ok(()),
        _ => Err(Error::at_most("a quotient's order may be", Quotient::MAX_ORDER, "")),
    }
}
