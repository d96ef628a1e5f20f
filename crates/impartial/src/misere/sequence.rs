//! The misère Grundy values of single heaps.

use solver_support::{Budget, Error, Limit, Result};

use super::search::{Outcomes, max_positions};
use crate::forms::Forms;
use crate::game::Part;
use crate::rulesets::Heap;
use crate::tree::{Sum, Tree};
use crate::{HeapRules, MAX_COMPUTED_HEAP, Outcome, Sequence, sequence};

/// The last heap whose value is listed, at the usual effort.
const USUAL_LAST_HEAP: u64 = 10_000_000;

/// The largest Nim heap that is tried beside a heap, at the usual effort. The cost grows with its square.
const USUAL_LARGEST_VALUE: u64 = 1_000;

/// A heap and its place in the list of them.
const BYTES_PER_HEAP: u64 = 96;

const HEAPS_PER_CHECK: u64 = 1 << 14;

impl Sequence {
    /// The misère Grundy values of the heaps from 0 to `largest`: for each, the Nim heap with which it is P.
    ///
    /// ```
    /// let values = impartial::Sequence::misere(&"nim".parse()?, 3, &Default::default())?;
    /// assert!(values.iter().eq([1, 0, 2, 3]));
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn misere(rules: &HeapRules, largest: u64, budget: &Budget) -> Result<Self> {
        let most = budget.steps(USUAL_LAST_HEAP).min(MAX_COMPUTED_HEAP);
        if largest > most {
            let limit = if largest > MAX_COMPUTED_HEAP { Limit::Size } else { Limit::Effort };
            return Err(Error::limit(limit, format!("the last heap of a misère sequence may be at most {most}")));
        }
        let values = if rules.is_y_game() { from_normal_play } else { by_search };
        values(rules, largest, budget).map(Self::of_values)
    }
}

/// A Y-game's misère values are its normal ones, with 0 and 1 exchanged.
fn from_normal_play(rules: &HeapRules, largest: u64, budget: &Budget) -> Result<Vec<u32>> {
    let bytes = (largest + 1) * size_of::<u32>() as u64;
    budget.require_memory(bytes, "listing the misère values")?;
    let normal = sequence(rules, largest, None, &budget.without_memory(bytes))?;
    let mut values = Vec::with_capacity(largest as usize + 1);
    for (heap, value) in (0..).zip(normal.iter()) {
        if heap % HEAPS_PER_CHECK == 0 {
            budget.check()?;
        }
        // The value is at most the heap, which is below 2^32.
        values.push(value as u32 ^ u32::from(value <= 1));
    }
    Ok(values)
}

/// A tree whose roots are the heaps from 0 to `largest`.
pub(super) fn tree_of_heaps(rules: &HeapRules, largest: u64, budget: &Budget) -> Result<Tree> {
    let heap = |size| Part::new(Heap { rules: rules.clone(), size });
    Tree::require_listable(&heap(largest), budget)?;
    // The tree will take twice as much again, so a list that passes this is worth making.
    budget.require_memory(3 * BYTES_PER_HEAP * largest, "listing the heaps")?;
    let mut heaps = Vec::with_capacity(largest as usize + 1);
    for size in 0..=largest {
        if size % HEAPS_PER_CHECK == 0 {
            budget.check()?;
        }
        heaps.push(heap(size));
    }
    Tree::of(&heaps, &budget.without_memory(size_of_val(&heaps[..]) as u64))
}

fn by_search(rules: &HeapRules, largest: u64, budget: &Budget) -> Result<Vec<u32>> {
    let tree = tree_of_heaps(rules, largest, budget)?;
    let (mut forms, simplified) = Forms::of(&tree, budget)?;
    let budget = &budget.without_memory(tree.bytes);
    // A mex is at most the number of options.
    let most_options = tree.options.iter().map(Vec::len).max().unwrap_or(0) as u64;
    let most = most_options.min(budget.steps(USUAL_LARGEST_VALUE.pow(2)).isqrt()).max(1);
    budget.require_memory(forms.bytes() + most * most * size_of::<Sum>() as u64, "listing the Nim heaps")?;
    let nim_heaps = forms.nim_heaps(most as usize);
    let mut outcomes = Outcomes::new(&forms, 2, max_positions(budget), budget);
    let mut value = |heap: &Sum| {
        if let Some(value) = forms.misere(heap) {
            return Ok(value as u32);
        }
        for (size, nim_heap) in (0..).zip(&nim_heaps) {
            if outcomes.of(&Forms::sum(heap.iter().chain(nim_heap).copied()))? == Outcome::P {
                return Ok(size);
            }
        }
        Err(Error::limit(Limit::Effort, format!("a misère Grundy value found by search may be at most {most}")))
    };
    tree.roots.iter().map(|&root| value(&simplified[root as usize])).collect()
}
