//! A prime shadow at random.
//!
//! Pinching two sides of a face together into a new crossing adds an edge to one checkerboard graph, and splits a vertex
//! of the other. That keeps both 2-connected, and every 2-connected plane graph grows so from a pair of parallel edges.

use fastrand::Rng;
use solver_support::{Error, ErrorKind, Result};

use crate::Diagram;
use crate::diagram::turn;

/// Ever fewer of the larger diagrams have just one component.
const MAX_CROSSINGS: usize = 100;

impl Diagram {
    /// A prime shadow with no kinks, which is the same for the same seed. Any can turn up, though not equally often.
    ///
    /// ```
    /// let shadow = knot_core::Diagram::random_shadow(9, 2024)?;
    /// assert_eq!((shadow.precrossings(), shadow.factors().len()), (9, 1));
    /// # Ok::<(), knot_core::Error>(())
    /// ```
    pub fn random_shadow(crossings: usize, seed: u64) -> Result<Self> {
        if crossings < 3 {
            return Err(Error::input("a shadow with no kinks has at least 3 crossings"));
        }
        if crossings > MAX_CROSSINGS {
            return Err(Error::at_most("a random shadow may have", MAX_CROSSINGS, "crossings"));
        }
        let mut random = Rng::with_seed(seed);
        loop {
            let mut mates: Vec<usize> = (0..8).rev().collect(); // Two circles that cross twice.
            while mates.len() < 4 * crossings {
                pinch(&mut mates, &mut random);
            }
            match Self::new(mates.into_iter().map(|dart| dart as u32).collect(), vec![None; crossings]) {
                Err(link) if link.kind() == ErrorKind::NotAPosition => {}
                knot => return knot,
            }
        }
    }
}

fn pinch(mates: &mut Vec<usize>, random: &mut Rng) {
    // Drawn as 32 bits, so that every machine makes the same shadow.
    let mut below = |bound: usize| random.u32(..bound as u32) as usize;
    let one = below(mates.len());
    let next_side = |&dart: &usize| Some(turn(mates[dart], 1)).filter(|&next| next != one);
    let other_sides: Vec<_> = std::iter::successors(Some(one), next_side).skip(1).collect();
    let other = other_sides[below(other_sides.len())];
    // The face runs clockwise, and a crossing's slots the other way.
    for end in [mates[other], other, mates[one], one] {
        mates[end] = mates.len();
        mates.push(end);
    }
}
