//! Gauss words of prime shadows. Such a word fixes its shadow up to reflection, so it needs no signs.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use super::wanted::MAX_GENERATED_CORE_CROSSINGS;
use crate::Diagram;

pub(super) const MAX_VISITS: usize = 2 * MAX_GENERATED_CORE_CROSSINGS;

/// The letter of a first visit. That of a second visit is the number of steps since the first.
pub(super) const FIRST: u8 = u8::MAX;

/// A Gauss word, as one letter for each visit to a crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Word {
    letters: [u8; MAX_VISITS],
    length: usize,
}

impl Word {
    pub(super) const EMPTY: Self = Self { letters: [0; _], length: 0 };

    pub(super) fn of(diagram: &Diagram) -> Self {
        Self::least(&diagram.walk().map(|dart| (dart / 4) as u8).collect::<Vec<_>>())
    }

    pub(super) fn letters(&self) -> &[u8] {
        &self.letters[..self.length]
    }

    pub(super) fn push(&mut self, letter: u8) {
        self.letters[self.length] = letter;
        self.length += 1;
    }

    /// The least word of a walk through these crossings, from any start and in either direction.
    pub(super) fn least(visits: &[u8]) -> Self {
        let length = visits.len();
        // The steps back to each visit's twin, twice round, for the walk and for its reverse.
        let mut gaps = [[0; 2 * MAX_VISITS]; 2];
        let mut first_visit = [None; MAX_GENERATED_CORE_CROSSINGS];
        for (late, &crossing) in visits.iter().enumerate() {
            let Some(early) = first_visit[usize::from(crossing)].replace(late) else { continue };
            for (time, gap) in [(late, late - early), (early, length + early - late)] {
                for lap in [0, length] {
                    gaps[0][lap + time] = gap as u8;
                    gaps[1][lap + length - 1 - time] = (length - gap) as u8;
                }
            }
        }
        // The least word returns to its first crossing as soon as any can.
        let shortest = gaps[0][..length].iter().copied().min().unwrap_or(0);
        let mut least = Self { letters: [FIRST; _], length };
        for gaps in &gaps {
            for start in (0..length).filter(|start| gaps[start + usize::from(shortest)] == shortest) {
                let letters = gaps[start..start + length].iter().enumerate().map(|(time, &gap)| seen_at(time, gap));
                if letters.clone().lt(least.letters().iter().copied()) {
                    least.letters.iter_mut().zip(letters).for_each(|(place, letter)| *place = letter);
                }
            }
        }
        least.letters[length..].fill(0);
        least
    }

    /// The crossing at each visit, numbered as they are met.
    pub(super) fn visits(&self) -> Vec<u8> {
        let (mut visits, mut met) = (Vec::with_capacity(self.length), 0);
        for (time, &letter) in self.letters().iter().enumerate() {
            visits.push(if letter == FIRST { met } else { visits[time - usize::from(letter)] });
            met += u8::from(letter == FIRST);
        }
        visits
    }

    /// All the least words that flypes make of this one, in order, unless one of them is less than it.
    pub(super) fn flype_class_if_first(&self) -> Option<Vec<Self>> {
        let (mut class, mut seen, mut done) = (vec![*self], FxHashSet::from_iter([*self]), 0);
        while let Some(word) = class.get(done).copied() {
            word.try_each_flype(|other| {
                match other.cmp(self) {
                    Ordering::Less => return None,
                    Ordering::Greater if seen.insert(other) => class.push(other),
                    _ => {}
                }
                Some(())
            })?;
            done += 1;
        }
        class.sort_unstable();
        Some(class)
    }

    /// A tangle is two stretches of the word that hold both visits to each of their crossings. If one stretch touches
    /// each visit to another crossing, a flype carries those visits to the stretches' far ends. Where a single stretch
    /// touches both visits, flyping the rest of the diagram gives the same shadow.
    fn try_each_flype(&self, mut take: impl FnMut(Self) -> Option<()>) -> Option<()> {
        let (length, laps) = (self.length, self.visits().repeat(3));
        let step = |time: usize, steps: usize, is_forward: bool| if is_forward { time + steps } else { time - steps };
        for (late, &letter) in self.letters().iter().enumerate().filter(|(_, letter)| **letter != FIRST) {
            let gap = usize::from(letter);
            let (early, late) = (length + late - gap, length + late);
            // For each stretch from a visit, the crossings that it passes once.
            let stretches = |time: usize, is_forward: bool| {
                let room = if (time == early) == is_forward { gap - 1 } else { length - gap - 1 };
                let (mut masks, mut mask) = ([0_u32; MAX_VISITS], 0);
                for (index, place) in masks[..room].iter_mut().enumerate() {
                    mask ^= 1 << laps[step(time, index + 1, is_forward)];
                    *place = mask;
                }
                (masks, room, is_forward)
            };
            let from_late = [true, false].map(|is_forward| stretches(late, is_forward));
            for (ours, our_room, our_way) in [true, false].map(|is_forward| stretches(early, is_forward)) {
                for &(ref theirs, their_room, their_way) in &from_late {
                    for (our_steps, mask) in (1..).zip(&ours[..our_room]) {
                        let room = if our_way == their_way { their_room } else { their_room - our_steps };
                        let Some(index) = theirs[..room].iter().position(|other| other == mask) else { continue };
                        // Turning over one crossing, or all the others, changes nothing.
                        if [2, length - 2].contains(&(our_steps + index + 1)) {
                            continue;
                        }
                        let mut visits = [0; MAX_VISITS];
                        visits[..length].copy_from_slice(&laps[..length]);
                        for (time, steps, way) in [(early, our_steps, our_way), (late, index + 1, their_way)] {
                            for done in 0..steps {
                                visits.swap(step(time, done, way) % length, step(time, done + 1, way) % length);
                            }
                        }
                        take(Self::least(&visits[..length]))?;
                    }
                }
            }
        }
        Some(())
    }
}

/// The letter, `time` steps into a walk, of a visit whose twin is `gap` steps back.
pub(super) fn seen_at(time: usize, gap: u8) -> u8 {
    if usize::from(gap) <= time { gap } else { FIRST }
}
