//! Replays phony moves with none of the code that chose them.

use solver_support::{Error, Result};

use super::PhonyMove;
use crate::Diagram;

/// Fails unless each move is legal in turn, from `start`, and together they leave `end`.
pub fn check_phony_moves(start: &Diagram, moves: &[PhonyMove], end: &Diagram) -> Result<()> {
    let mut mates: Vec<_> = (0..4 * start.crossings()).map(|dart| start.mate(dart)).collect();
    let mut is_left = vec![true; start.crossings()];
    let dart = |crossing: usize, slot: usize| 4 * crossing + slot % 4;
    // The corner after each dart points to another of its face, and one corner of each face to itself.
    let mut corners: Vec<_> = (0..mates.len()).collect();
    (0..mates.len()).for_each(|corner| unite(&mut corners, corner, mates[dart(corner / 4, corner + 1)]));
    for (number, &next) in moves.iter().enumerate() {
        let illegal = || Error::failed(format!("step {} is not a phony Reidemeister move", number + 1));
        if !next.crossings().all(|crossing| is_left.get(crossing) == Some(&true)) {
            return Err(illegal());
        }
        let mut opposite_faces =
            |crossing: usize, side: usize| [side, side + 2].map(|side| face(&mut corners, dart(crossing, side)));
        let sides = match next {
            PhonyMove::One(a) => (0..2).find(|&s| matches!(opposite_faces(a, s), [f, g] if f == g)).map(|s| [s, s]),
            PhonyMove::Two(a, b) => (0..8).map(|pair| [pair / 4, pair % 4]).find(|&[s, t]| {
                let [f, g] = opposite_faces(a, s);
                a != b && f != g && opposite_faces(b, t) == [f, g]
            }),
        };
        for (crossing, side) in next.crossings().zip(sides.ok_or_else(illegal)?) {
            is_left[crossing] = false;
            unite(&mut corners, dart(crossing, side + 1), dart(crossing, side + 3));
            for slot in [side, side + 2] {
                let (from, to) = (mates[dart(crossing, slot)], mates[dart(crossing, slot + 1)]);
                (mates[from], mates[to]) = (to, from);
            }
        }
    }
    let left: Vec<_> = (0..start.crossings()).filter(|&crossing| is_left[crossing]).collect();
    let at_start = |in_end: usize| dart(left[in_end / 4], in_end);
    if left.len() != end.crossings() || (0..4 * left.len()).any(|d| mates[at_start(d)] != at_start(end.mate(d))) {
        return Err(Error::failed("the phony Reidemeister moves don't leave the shadow that is claimed"));
    }
    Ok(())
}

fn face(corners: &mut [usize], mut corner: usize) -> usize {
    while corners[corner] != corner {
        corners[corner] = corners[corners[corner]];
        corner = corners[corner];
    }
    corner
}

fn unite(corners: &mut [usize], a: usize, b: usize) {
    let (a, b) = (face(corners, a), face(corners, b));
    corners[a] = b;
}
