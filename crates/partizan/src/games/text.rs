//! Values as the textbooks and CGSuite write them.

use rustc_hash::FxHashMap;
use solver_support::text::MAX_NESTING;
use solver_support::{Error, Limit, Result};

use super::{Games, Id, Loan};
use crate::Value;

const MAX_BYTES: usize = 16 << 20;

/// How many copies of a text exist at once, as it is sorted, joined and kept.
const COPIES: usize = 4;

/// An option's entries in the lists and the map of what is written.
const BYTES_PER_OPTION: usize = 160;

/// Past this many bars in a row, braces are easier to read.
const MAX_BARS: usize = 3;

#[derive(Clone)]
struct Written {
    /// Without its outer braces.
    text: String,
    /// Its longest run of bars outside any braces, or 0 if it needs no braces.
    bars: usize,
    nesting: usize,
}

impl Written {
    fn braced(&self) -> String {
        if self.bars > 0 { format!("{{{}}}", self.text) } else { self.text.clone() }
    }
}

impl Games {
    /// The value as text that reads back, such as `77/128`, `^*`, `+-1` or `{2|1||0}`. Equal games have the same text.
    pub fn text(&mut self, game: &Value) -> Result<String> {
        if let Some(simple) = game.as_simple() {
            self.spend(simple.number.words())?;
            return Ok(simple.to_string());
        }
        let (id, mut memory) = (self.id(game)?, self.loan());
        Ok(self.written(id, &mut FxHashMap::default(), &mut 0, &mut memory)?.braced())
    }

    /// The text of each item. Fails unless there is room to join them too.
    pub(crate) fn texts<T>(
        &mut self,
        items: &[T],
        text: impl Fn(&T, &mut Self) -> Result<String>,
    ) -> Result<Vec<String>> {
        let (mut texts, mut memory) = (Vec::with_capacity(items.len()), self.loan());
        for item in items {
            let text = text(item, self)?;
            self.lend(&mut memory, COPIES * text.len())?;
            texts.push(text);
        }
        Ok(texts)
    }

    fn written(
        &mut self,
        id: Id,
        known: &mut FxHashMap<Id, Written>,
        bytes: &mut usize,
        memory: &mut Loan,
    ) -> Result<Written> {
        if let Some(simple) = self.simple(id) {
            return Ok(Written { text: simple.to_string(), bars: 0, nesting: 0 });
        }
        if let Some(written) = known.get(&id) {
            return Ok(written.clone());
        }
        let mut sides = [Vec::new(), Vec::new()];
        for (side, options) in sides.iter_mut().zip(self.options_of(id)?) {
            for place in options {
                let option = self.option_at(place);
                let written = self.deeper(|games| games.written(option, known, bytes, memory))?;
                self.spend_on_text(written.text.len())?;
                self.lend(memory, BYTES_PER_OPTION + COPIES * written.text.len())?;
                *bytes += written.text.len();
                if *bytes > MAX_BYTES || 2 * written.nesting + 2 >= MAX_NESTING {
                    let message =
                        format!("the value is too long to write: the limits are 16 MiB and {} levels", MAX_NESTING / 2);
                    return Err(Error::limit(Limit::Size, message));
                }
                side.push((option, written));
            }
            side.sort_by_cached_key(|(option, written)| {
                (self.simple(*option).is_none(), self.simple(*option).cloned(), written.text.clone())
            });
        }
        let nesting = 1 + sides.iter().flatten().map(|(_, written)| written.nesting).max().unwrap_or(0);
        let listed =
            |side: &[(Id, Written)]| side.iter().map(|(_, written)| written.braced()).collect::<Vec<_>>().join(",");
        let (text, bars) = if self.negative(id)? == id {
            let left = listed(&sides[0]);
            let is_plain = sides[0].len() == 1 && !left.starts_with(['-', '+']);
            (if is_plain { format!("+-{left}") } else { format!("+-({left})") }, 0)
        } else {
            let [(left, left_bars), (right, right_bars)] = sides.map(|side| match &side[..] {
                [(_, only)] if only.bars < MAX_BARS => (only.text.clone(), only.bars),
                _ => (listed(&side), 0),
            });
            let bars = 1 + left_bars.max(right_bars);
            (format!("{left}{}{right}", "|".repeat(bars)), bars)
        };
        Ok(known.entry(id).or_insert(Written { text, bars, nesting }).clone())
    }
}
