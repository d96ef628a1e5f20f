//! A canonical form as text that names each repeated subgame once.

use std::sync::Arc;

use solver_support::{Budget, Result};

use crate::forms::Forms;
use crate::rulesets::{Subgame, Subgames};
use crate::tree::Sum;

/// An option in the list of subgames, and in the text as that grows.
const BYTES_PER_OPTION: usize = 48;

/// The subgames are ordered by their longest play and then by their options, so that equivalent games print alike.
pub(super) fn shared_text(forms: &Forms, whole: &Sum, budget: &Budget) -> Result<String> {
    let Some(&whole) = whole.first() else { return Ok("*0".to_owned()) };
    let (mut subgames, mut bytes) = (Subgames::default(), forms.bytes());
    let mut found = vec![Subgame::Heap(0); whole as usize + 1];
    for level in levels(forms, whole) {
        let mut lists = Vec::new();
        for form in level {
            bytes += (BYTES_PER_OPTION * (forms.options(form).len() + 2)) as u64;
            budget.require_memory(bytes, "the text of the form")?;
            budget.check()?;
            let subgame = |option: &Sum| option.first().map_or(Subgame::Heap(0), |&form| found[form as usize]);
            let mut options: Vec<_> = forms.options(form).iter().map(subgame).collect();
            options.sort_unstable();
            lists.push((options, form));
        }
        lists.sort_unstable();
        for (options, form) in lists {
            let is_heap = (0..).zip(&options).all(|(size, &option)| option == Subgame::Heap(size));
            found[form as usize] = if is_heap { Subgame::Heap(options.len() as u64) } else { subgames.add(options) };
        }
    }
    Ok(Arc::new(subgames).game(found[whole as usize]).to_string())
}

/// The forms that `whole` reaches, itself included, by the length of their longest play.
fn levels(forms: &Forms, whole: u32) -> Vec<Vec<u32>> {
    let options = |form: u32| forms.options(form).iter().flatten().map(|&option| option as usize);
    let mut is_reached = vec![false; whole as usize + 1];
    is_reached[whole as usize] = true;
    for form in (0..=whole).rev() {
        if is_reached[form as usize] {
            options(form).for_each(|option| is_reached[option] = true);
        }
    }
    let (mut level_of, mut levels) = (vec![0; is_reached.len()], Vec::new());
    for form in (0..=whole).filter(|&form| is_reached[form as usize]) {
        let level = options(form).map(|option| level_of[option] + 1).max().unwrap_or(0);
        level_of[form as usize] = level;
        levels.resize(levels.len().max(level + 1), Vec::new());
        levels[level].push(form);
    }
    levels
}
