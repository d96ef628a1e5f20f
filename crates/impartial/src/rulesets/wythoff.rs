//! Wythoff's game: take from one heap, or equally from both. The P-positions are (⌊kφ⌋, ⌊kφ⌋ + k).

use std::fmt;

use solver_support::text::{self, Input};
use solver_support::{Budget, Error, Limit, Result};

use super::move_text;
use crate::drawing::counters;
use crate::found::Found;
use crate::game::{Game, Options, Rules, Tameness, Valuing, infallible};
use crate::sizes::size;

/// No formula is known for values other than 0, so they come from a table.
const USUAL_TABLE_HEAP: u64 = 5_000;

/// The table holds values in 16 bits.
const MAX_TABLE_HEAP: u64 = 32_000;

/// Where the normal and the misère outcome differ.
const SINGULAR: [[u64; 2]; 6] = [[0, 0], [0, 1], [1, 0], [1, 2], [2, 1], [2, 2]];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Wythoff([u64; 2]);

/// ⌊kφ⌋ = ⌊(k + √(5k²)) / 2⌋.
fn times_phi(k: u64) -> u64 {
    ((u128::from(k) + (5 * u128::from(k).pow(2)).isqrt()) / 2) as u64
}

/// The one heap that makes a P-position with this one.
fn partner(heap: u64) -> u64 {
    let k = times_phi(heap + 1) - (heap + 1);
    if times_phi(k) == heap { heap + k } else { k }
}

impl Wythoff {
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        let first = size(input)?;
        text::expect(input, ",")?;
        Ok(Self([first, size(input)?]))
    }

    fn can_move_to(self, [c, d]: [u64; 2]) -> bool {
        let [a, b] = self.0;
        c <= a && d <= b && [a, b] != [c, d] && (a == c || b == d || a - c == b - d)
    }

    fn tabled_value(self, valuer: &mut dyn Valuing) -> Result<u64> {
        let ([a, b], (cache, budget)) = (self.0, valuer.cache());
        cache.get::<WythoffValues>().value(a.max(b), a.min(b), budget)
    }

    fn options_among(self, pairs: &[[u64; 2]]) -> impl Iterator<Item = Game> {
        pairs.iter().filter(move |&&pair| self.can_move_to(pair)).map(|&pair| Game::single(Self(pair)))
    }
}

impl Rules for Wythoff {
    fn options(&self) -> Options<'_> {
        let [a, b] = self.0;
        let from_one = (0..a).map(move |a| [a, b]).chain((0..b).map(move |b| [a, b]));
        infallible(
            from_one
                .chain((1..=a.min(b)).map(move |taken| [a - taken, b - taken]))
                .map(|pair| Game::single(Self(pair))),
        )
    }

    fn span(&self) -> u64 {
        self.0[0].max(self.0[1])
    }

    fn grundy(&self, valuer: &mut dyn Valuing) -> Result<Option<u64>> {
        Ok(Some(match self.0 {
            [0, heap] | [heap, 0] => heap,
            [a, b] if partner(a) == b => 0,
            _ => self.tabled_value(valuer)?,
        }))
    }

    fn options_worth(&self, value: u64, room: usize, valuer: &mut dyn Valuing) -> Result<Found<Game>> {
        let [a, b] = self.0;
        if a.min(b) == 0 {
            return Ok(self.options_among(&[if a == 0 { [0, value] } else { [value, 0] }]).collect());
        }
        if value > 0 {
            self.tabled_value(valuer)?;
            return valuer.options_worth(self.options(), value, room);
        }
        let (smaller, gap) = (times_phi(a.abs_diff(b)), a.abs_diff(b));
        let on_diagonal = if a < b { [smaller, smaller + gap] } else { [smaller + gap, smaller] };
        Ok(self.options_among(&[[partner(b), b], [a, partner(a)], on_diagonal]).collect())
    }

    fn is_surely_n(&self) -> bool {
        partner(self.0[0]) != self.0[1]
    }

    fn tameness(&self) -> Tameness {
        Tameness::Tame { is_singular: SINGULAR.contains(&self.0) }
    }

    fn singular_options(&self) -> Option<Vec<Game>> {
        Some(self.options_among(&SINGULAR).collect())
    }

    fn picture(&self) -> Vec<String> {
        self.0.map(counters).into()
    }

    fn name_move(&self, to: &Game) -> String {
        to.as_single().map_or_else(|| to.to_string(), |Self([a, b])| format!("{a} {b}"))
    }

    fn read_move(&self, input: &mut Input<'_>) -> Result<Option<Game>> {
        let left = move_text::pair(input)?;
        Ok(self.can_move_to(left).then(|| Game::single(Self(left))))
    }
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "wythoff({},{})", self.0[0], self.0[1])
    }
}

/// Grundy values by the larger heap and then the smaller. It grows as it is asked.
#[derive(Default)]
struct WythoffValues {
    rows: Vec<Vec<u16>>,
    /// The values met so far with one heap of each size, and with each difference of heaps.
    by_heap: Vec<Seen>,
    by_difference: Vec<Seen>,
}

#[derive(Clone)]
struct Seen {
    words: Vec<u64>,
    full_words: usize,
}

impl Seen {
    fn empty(words: usize) -> Self {
        Self { words: vec![0; words], full_words: 0 }
    }

    fn insert(&mut self, value: usize) {
        self.words[value / 64] |= 1 << (value % 64);
        self.full_words += self.words[self.full_words..].iter().take_while(|&&word| word == u64::MAX).count();
    }
}

fn past_the_table(limit: Limit, reach: u64) -> Error {
    Error::limit(
        limit,
        format!("Wythoff's Grundy values are computed for heaps to {reach}; past that only outcomes are known"),
    )
}

impl WythoffValues {
    fn value(&mut self, larger: u64, smaller: u64, budget: &Budget) -> Result<u64> {
        if larger > MAX_TABLE_HEAP {
            return Err(past_the_table(Limit::Size, MAX_TABLE_HEAP));
        }
        let reach = budget.steps(USUAL_TABLE_HEAP.pow(2)).isqrt().min(MAX_TABLE_HEAP);
        if larger > reach {
            return Err(past_the_table(Limit::Effort, reach));
        }
        // A value is at most the sum of the heaps.
        let words = 2 * reach / 64 + 2;
        for row in self.rows.len()..=larger as usize {
            budget.check()?;
            budget.require_memory(larger * (larger + 16 * words + 128), "the table of Wythoff values")?;
            self.by_heap.push(Seen::empty(words as usize));
            self.by_difference.push(Seen::empty(words as usize));
            let values = (0..=row).map(|column| self.next_value(row, column)).collect();
            self.rows.push(values);
        }
        Ok(self.rows[larger as usize][smaller as usize].into())
    }

    fn next_value(&mut self, row: usize, column: usize) -> u16 {
        let lines = [&self.by_heap[row], &self.by_heap[column], &self.by_difference[row - column]];
        let taken = |word: usize| lines.iter().fold(0, |taken, line| taken | line.words[word]);
        let first = lines.iter().map(|line| line.full_words).max().unwrap_or(0);
        let word = (first..).find(|&word| taken(word) != u64::MAX).expect("the search has no end");
        let value = 64 * word + taken(word).trailing_ones() as usize;
        self.by_heap[row].insert(value);
        self.by_heap[column].insert(value);
        self.by_difference[row - column].insert(value);
        value as u16
    }
}
