//! Drawing a curve on the sphere, one visit at a time.
//!
//! A first visit enters a new crossing by slot 0 and leaves slots 1 and 3 as loose ends. A second visit joins the pen
//! to a loose end on the rim of its own face, which cuts that face in two, and goes on from the opposite end.

use super::wanted::{MAX_GENERATED_CORE_CROSSINGS, Wanted};
use super::word::{FIRST, MAX_VISITS, Word, seen_at};
use crate::Diagram;

const MAX_DARTS: usize = 4 * MAX_GENERATED_CORE_CROSSINGS;

/// The loose ends of a curve that is partly drawn. Dart 0, where it began, is joined last.
#[derive(Clone, Copy, Debug)]
struct Sketch {
    /// The next loose end round the same face.
    next: [u8; MAX_DARTS],
    head: u8,
    crossings: u8,
}

impl Sketch {
    fn new() -> Self {
        let mut next = [0; MAX_DARTS];
        next[..4].copy_from_slice(&[1, 2, 3, 0]);
        Self { next, head: 2, crossings: 1 }
    }

    fn after(&self, dart: u8) -> u8 {
        self.next[usize::from(dart)]
    }

    fn before(&self, dart: u8) -> u8 {
        let mut other = dart;
        while self.after(other) != dart {
            other = self.after(other);
        }
        other
    }

    fn with_new_crossing(mut self) -> Self {
        let (entry, before, after) = (4 * self.crossings, self.before(self.head), self.after(self.head));
        for (from, to) in [(before, entry + 1), (entry + 1, entry + 2), (entry + 2, entry + 3), (entry + 3, after)] {
            self.next[usize::from(from)] = to;
        }
        Self { head: entry + 2, crossings: self.crossings + 1, ..self }
    }

    /// The ends that the pen can join and leave an even number on either side.
    fn reachable(&self) -> impl Iterator<Item = u8> {
        let skip_one = |&end: &u8| (self.after(end) != self.head).then(|| self.after(self.after(end)));
        std::iter::successors(Some(self.after(self.head)), skip_one).filter(|&end| end != 0)
    }

    fn joined_to(&self, end: u8) -> Self {
        let mut next = self.next;
        next[usize::from(self.before(end))] = self.after(self.head);
        next[usize::from(self.before(self.head))] = self.after(end);
        Self { next, head: end ^ 2, ..*self }
    }

    /// Draws the rest of a word, noting each edge in `mates`.
    fn follow(&self, visits: &[u8], mates: &mut [u32]) -> bool {
        let mut go = |end: u8, rest: Option<Self>| {
            (mates[usize::from(self.head)], mates[usize::from(end)]) = (end.into(), self.head.into());
            rest.is_none_or(|rest| rest.follow(&visits[1..], mates))
        };
        match visits.first() {
            None => go(0, None),
            Some(&new) if new == self.crossings => go(4 * new, Some(self.with_new_crossing())),
            Some(&old) => self.reachable().any(|end| end / 4 == old && go(end, Some(self.joined_to(end)))),
        }
    }
}

/// The shadow of a word that is known to have one.
pub(super) fn draw(word: &Word) -> Diagram {
    let visits = word.visits();
    let mut mates = vec![0; 2 * visits.len()];
    assert!(Sketch::new().follow(&visits[1..], &mut mates), "flypes keep a shadow planar");
    Diagram::from_checked(mates, vec![None; visits.len() / 2])
}

/// The beginning of a curve that may yet be prime and have the least word of its shadow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pen {
    sketch: Sketch,
    word: Word,
    first_visit: [u8; MAX_GENERATED_CORE_CROSSINGS],
    /// For a first visit, the steps on to the second, once that is drawn.
    ahead: [u8; MAX_VISITS],
    /// After each visit, the crossings that await their second.
    awaited: [u32; MAX_VISITS],
    /// The later starts from which the word reads the same so far.
    tied: u64,
}

impl Pen {
    pub(super) fn new() -> Self {
        let mut word = Word::EMPTY;
        word.push(FIRST);
        Self { sketch: Sketch::new(), word, first_visit: [0; _], ahead: [FIRST; _], awaited: [1; _], tied: 0 }
    }

    pub(super) fn time(&self) -> usize {
        self.word.letters().len()
    }

    /// Gives `take` each way to make the next visit.
    pub(super) fn each_step(&self, wanted: Wanted, mut take: impl FnMut(&Self)) {
        let (time, met) = (self.time(), usize::from(self.sketch.crossings));
        let awaited = self.awaited[time - 1];
        // The side from which the curve first meets itself is fixed, which leaves out reflections.
        for end in self.sketch.reachable().filter(|end| time > met || end % 4 == 1) {
            let first = self.first_visit[usize::from(end / 4)];
            let (gap, awaited) = (time as u8 - first, awaited ^ 1 << (end / 4));
            // A stretch that leaves the same crossings waiting is a kink or a summand.
            let is_composite = match awaited {
                0 => time + 1 < 2 * wanted.crossings,
                _ => self.awaited[..usize::from(first)].contains(&awaited),
            };
            if is_composite || (wanted.only_cores && self.closes_a_twin(first.into())) {
                continue;
            }
            if let Some(mut pen) = self.with_letter(gap, awaited) {
                pen.ahead[usize::from(first)] = gap;
                if !pen.is_less_backwards() {
                    pen.sketch = self.sketch.joined_to(end);
                    take(&pen);
                }
            }
        }
        if met < wanted.crossings
            && let Some(mut pen) = self.with_letter(FIRST, awaited | 1 << met)
        {
            (pen.sketch, pen.first_visit[met]) = (self.sketch.with_new_crossing(), time as u8);
            take(&pen);
        }
    }

    /// Adds the least word of every shadow that begins this way.
    pub(super) fn finish(&self, wanted: Wanted, words: &mut Vec<Word>) {
        if self.time() < 2 * wanted.crossings {
            self.each_step(wanted, |pen| pen.finish(wanted, words));
        } else if Word::least(&self.word.visits()) == self.word {
            words.push(self.word);
        }
    }

    /// `None` if the word would then be less from a later start.
    fn with_letter(&self, letter: u8, awaited: u32) -> Option<Self> {
        let time = self.time();
        let (mut tied, mut untried) = (self.tied | 1 << time, self.tied);
        while untried != 0 {
            let start = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            let (theirs, ours) = (seen_at(time - start, letter), self.word.letters()[time - start]);
            if theirs < ours {
                return None;
            }
            tied ^= u64::from(theirs > ours) << start;
        }
        let mut pen = Self { tied, ..*self };
        pen.word.push(letter);
        pen.awaited[time] = awaited;
        Some(pen)
    }

    /// Whether returning now to the crossing of visit `first` makes it the twin of a finished one. Twins interlace the
    /// same other crossings, and nothing drawn after both are finished can change that.
    fn closes_a_twin(&self, first: usize) -> bool {
        // A crossing's own bit, and those of the crossings met once between its visits.
        let chord = |first: usize, second: usize| {
            let earlier = first.checked_sub(1).map_or(0, |before| self.awaited[before]);
            (self.awaited[first] ^ earlier, self.awaited[first] ^ self.awaited[second - 1])
        };
        let (ours, we_interlace) = chord(first, self.time());
        self.word.letters().iter().enumerate().filter(|(_, gap)| **gap != FIRST).any(|(second, &gap)| {
            let (theirs, they_interlace) = chord(second - usize::from(gap), second);
            (we_interlace ^ they_interlace) & !(ours | theirs) == 0
        })
    }

    fn is_less_backwards(&self) -> bool {
        self.ahead[..self.time()].iter().rev().lt(self.word.letters())
    }
}
