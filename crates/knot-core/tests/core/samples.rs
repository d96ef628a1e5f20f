//! Seeded diagrams, built without the crate's readers.

use fastrand::Rng;
use knot_core::{Choice, Diagram};

/// Crossings between neighbouring strands, closed around the side as a braid or by caps as a plat. `None` for a link.
pub(crate) fn closure(strands: usize, word: &[usize], is_plat: bool) -> Option<Diagram> {
    let darts = 4 * word.len();
    // Two more ends for each strand, at the bottom, are joined to each other.
    let mut mates = vec![0; darts + 2 * strands];
    let mut tops: Vec<_> = (0..strands).map(|strand| darts + 2 * strand).collect();
    let mut join = |a: usize, b: usize| (mates[a], mates[b]) = (b, a);
    for (crossing, &left) in word.iter().enumerate() {
        join(tops[left], 4 * crossing);
        join(tops[left + 1], 4 * crossing + 1);
        (tops[left], tops[left + 1]) = (4 * crossing + 3, 4 * crossing + 2);
    }
    for strand in 0..strands {
        let bottom = |strand: usize| darts + 2 * strand + 1;
        if is_plat {
            join(tops[strand], tops[strand ^ 1]);
            join(bottom(strand), bottom(strand ^ 1));
        } else {
            join(tops[strand], bottom(strand));
        }
    }
    let real =
        |dart: usize| std::iter::successors(Some(mates[dart]), |end| Some(mates[end ^ 1])).find(|&end| end < darts);
    Diagram::new((0..darts).map(|dart| real(dart).unwrap() as u32).collect(), vec![None; word.len()]).ok()
}

/// A ring of vertical twists.
pub(crate) fn pretzel(lengths: &[usize]) -> Diagram {
    let count: usize = lengths.iter().sum();
    let (mut mates, mut first) = (vec![0; 4 * count], 0);
    let mut join = |a: usize, b: usize| (mates[a], mates[b]) = (b as u32, a as u32);
    for (column, &length) in lengths.iter().enumerate() {
        for crossing in first..first + length - 1 {
            join(4 * crossing + 3, 4 * crossing + 4);
            join(4 * crossing + 2, 4 * crossing + 5);
        }
        let next = (first + length) % count;
        join(4 * first + 1, 4 * next);
        join(4 * (first + length - 1) + 2, 4 * (next + lengths[(column + 1) % lengths.len()] - 1) + 3);
        first += length;
    }
    Diagram::new(mates, vec![None; count]).unwrap()
}

/// A knot of about this many crossings, of which about `open` are unresolved.
pub(crate) fn random(crossings: usize, open: usize, rng: &mut Rng) -> Diagram {
    loop {
        let (is_plat, crossings) = (rng.bool(), crossings + rng.usize(..2));
        let strands = if is_plat { 2 * rng.usize(2..=3) } else { rng.usize(3..=4) };
        let word: Vec<_> = (0..crossings).map(|_| rng.usize(..strands - 1)).collect();
        if let Some(shadow) = closure(strands, &word, is_plat) {
            return relabelled(&resolved_but(&shadow, open, rng), false, rng);
        }
    }
}

pub(crate) fn resolved_but(shadow: &Diagram, open: usize, rng: &mut Rng) -> Diagram {
    let chosen = rng.choose_multiple(0..shadow.crossings(), shadow.crossings().saturating_sub(open));
    shadow.with_choices(
        chosen.into_iter().map(|crossing| (crossing, Some([Choice::Plus, Choice::Minus][rng.usize(..2)]))),
    )
}

/// The same diagram with its crossings shuffled and turned, or its reflection.
pub(crate) fn relabelled(diagram: &Diagram, reflected: bool, rng: &mut Rng) -> Diagram {
    let mut numbers: Vec<_> = (0..diagram.crossings()).collect();
    rng.shuffle(&mut numbers);
    let turns: Vec<_> = numbers.iter().map(|_| rng.usize(..4)).collect();
    let image =
        |dart: usize| 4 * numbers[dart / 4] + (turns[dart / 4] + if reflected { 4 - dart % 4 } else { dart % 4 }) % 4;
    let (mut mates, mut choices) = (vec![0; 4 * numbers.len()], vec![None; numbers.len()]);
    for dart in 0..mates.len() {
        mates[image(dart)] = image(diagram.mate(dart)) as u32;
        let choice = diagram.choices()[dart / 4];
        choices[numbers[dart / 4]] = if turns[dart / 4] % 2 == 1 { choice.map(Choice::opposite) } else { choice };
    }
    Diagram::new(mates, choices).unwrap()
}

/// The resolution in which precrossing number i, in order, is `+` if bit i of `pluses` is set.
pub(crate) fn resolution(diagram: &Diagram, pluses: u64) -> Diagram {
    let open = (0..diagram.crossings()).filter(|&crossing| diagram.choices()[crossing].is_none());
    diagram.with_choices(
        open.enumerate()
            .map(|(bit, crossing)| (crossing, Some([Choice::Minus, Choice::Plus][(pluses >> bit & 1) as usize]))),
    )
}
