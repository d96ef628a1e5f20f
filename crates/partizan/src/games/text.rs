//! Values as the textbooks and CGSuite write them.

use rustc_hash::FxHashMap;
use solver_support::text::MAX_NESTING;
use solver_support::{Error, Limit, Result};

use super::names::{Name, Namer};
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

/// The writing of one value.
struct Writing {
    known: FxHashMap<Id, Written>,
    /// All that has been written.
    bytes: usize,
    memory: Loan,
    namer: Option<Namer>,
}

impl Games {
    /// The value as text that reads back, such as `77/128`, `^*`, `+-1` or `{2|1||0}`. Equal games have the same text.
    pub fn text(&mut self, game: &Value) -> Result<String> {
        if let Some(simple) = game.as_simple() {
            self.spend(simple.number.words())?;
            return Ok(simple.to_string());
        }
        let (id, namer) = (self.id(game)?, self.uses_names.then(Namer::default));
        let mut writing = Writing { known: FxHashMap::default(), bytes: 0, memory: self.loan(), namer };
        Ok(self.written(id, &mut writing)?.braced())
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

    fn written(&mut self, id: Id, writing: &mut Writing) -> Result<Written> {
        if let Some(simple) = self.simple(id) {
            return Ok(Written { text: simple.to_string(), bars: 0, nesting: 0 });
        }
        if let Some(written) = writing.known.get(&id) {
            return Ok(written.clone());
        }
        let written = match self.by_name(id, writing)? {
            Some(written) => written,
            None => self.by_options(id, writing)?,
        };
        Ok(writing.known.entry(id).or_insert(written).clone())
    }

    /// Writes a game that goes inside another, and counts it against the limits.
    fn written_inside(&mut self, id: Id, writing: &mut Writing) -> Result<Written> {
        let written = self.deeper(|games| games.written(id, writing))?;
        self.spend_on_text(written.text.len())?;
        self.lend(&mut writing.memory, BYTES_PER_OPTION + COPIES * written.text.len())?;
        writing.bytes += written.text.len();
        if writing.bytes > MAX_BYTES || 2 * written.nesting + 2 >= MAX_NESTING {
            let message =
                format!("the value is too long to write: the limits are 16 MiB and {} levels", MAX_NESTING / 2);
            return Err(Error::limit(Limit::Size, message));
        }
        Ok(written)
    }

    fn by_name(&mut self, id: Id, writing: &mut Writing) -> Result<Option<Written>> {
        let Some(namer) = &mut writing.namer else { return Ok(None) };
        let Some((number, name)) = namer.name(id, self)? else { return Ok(None) };
        let (name, nesting) = match name {
            Name::Power(name) => (name, 0),
            Name::Tiny(word, of) => {
                let of = self.written_inside(of, writing)?;
                (format!("{word}({})", of.braced()), of.nesting + 1)
            }
        };
        Ok(Some(Written { text: if number.is_zero() { name } else { format!("{number}{name}") }, bars: 0, nesting }))
    }

    fn by_options(&mut self, id: Id, writing: &mut Writing) -> Result<Written> {
        let mut sides = [Vec::new(), Vec::new()];
        for (side, options) in sides.iter_mut().zip(self.options_of(id)?) {
            for option in options {
                side.push((option, self.written_inside(option, writing)?));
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
        Ok(Written { text, bars, nesting })
    }
}
