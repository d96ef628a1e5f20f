//! Flypes: turning a tangle over, which carries the crossing on one side of it to the other.

use rustc_hash::FxHashSet;
use solver_support::{Budget, Result};

use crate::diagram::turn;
use crate::{Choice, Diagram, Faces};

/// The same shadow, with the walk going over and under by turns.
pub(super) fn alternating(diagram: &Diagram) -> Diagram {
    let over = diagram.walk().step_by(2);
    diagram.with_choices(over.map(|dart| (dart / 4, Some(if dart % 2 == 1 { Choice::Plus } else { Choice::Minus }))))
}

/// The place among `goals` of a diagram that flypes and Reidemeister 3 moves make of this small, prime, finished one. The
/// search tries them all, so it is meant for a diagram with nothing to cancel.
pub(super) fn find(prime: &Diagram, goals: &[Diagram], budget: &Budget) -> Result<Option<usize>> {
    if goals.iter().all(|goal| goal.crossings() != prime.crossings()) {
        return Ok(None);
    }
    let goals: Vec<_> = goals.iter().map(Diagram::handed_code).collect();
    let (mut seen, mut pending) = (FxHashSet::default(), vec![prime.clone()]);
    while let Some(diagram) = pending.pop() {
        budget.check()?;
        let code = diagram.handed_code();
        if let Some(found) = goals.iter().position(|goal| *goal == code) {
            return Ok(Some(found));
        }
        if seen.insert(code) {
            pending.extend(flypes(&diagram));
            pending.extend(diagram.slides().filter(|slid| slid.factors().len() == 1));
        }
    }
    Ok(None)
}

fn flypes(diagram: &Diagram) -> Vec<Diagram> {
    let (faces, darts) = (diagram.faces(), 4 * diagram.crossings());
    let around = |corner: usize| {
        let faces: &Faces = &faces;
        (0..darts).filter(move |&dart| faces.at(dart) == faces.at(corner))
    };
    let mut results = Vec::new();
    // A circle runs through the crossing at `below`, the faces below and above it, and one more face.
    for below in 0..darts {
        for (top, bottom) in around(below ^ 2).flat_map(|top| around(below).map(move |bottom| (top, bottom))) {
            if faces.at(turn(top, 3)) == faces.at(turn(bottom, 3)) {
                results.extend(flype(diagram, below, [top, bottom]));
            }
        }
    }
    results
}

/// Turns over the tangle between the right side of `below`'s crossing and the edges at the two `cut` darts.
fn flype(diagram: &Diagram, below: usize, cut: [usize; 2]) -> Option<Diagram> {
    let crossing = below / 4;
    let [left_low, right_low, right_high, left_high] = [0, 1, 2, 3].map(|steps| diagram.mate(turn(below, steps)));
    if cut.iter().any(|&dart| dart / 4 == crossing || diagram.mate(dart) / 4 == crossing) {
        return None;
    }
    let (mut is_inside, mut pending) = (vec![false; diagram.crossings()], vec![right_low / 4, right_high / 4]);
    while let Some(next) = pending.pop() {
        if next != crossing && !std::mem::replace(&mut is_inside[next], true) {
            let uncut = (4 * next..4 * next + 4).filter(|&d| !cut.contains(&d) && !cut.contains(&diagram.mate(d)));
            pending.extend(uncut.map(|dart| diagram.mate(dart) / 4));
        }
    }
    let ends =
        cut.map(|dart| if is_inside[dart / 4] { [dart, diagram.mate(dart)] } else { [diagram.mate(dart), dart] });
    if ends.iter().any(|[inner, outer]| !is_inside[inner / 4] || is_inside[outer / 4]) {
        return None;
    }
    let moved = |dart: usize| if is_inside[dart / 4] && dart % 2 == 1 { dart ^ 2 } else { dart };
    let mut mates = vec![0; 4 * diagram.crossings()];
    let mut join = |a: usize, b: usize| (mates[moved(a)], mates[moved(b)]) = (moved(b) as u32, moved(a) as u32);
    (0..4 * diagram.crossings()).for_each(|dart| join(dart, diagram.mate(dart)));
    join(left_low, right_high);
    join(left_high, right_low);
    let [[inner_top, outer_top], [inner_bottom, outer_bottom]] = ends;
    for (steps, end) in [inner_top, outer_bottom, outer_top, inner_bottom].into_iter().enumerate() {
        join(turn(below, steps), end);
    }
    let choices = diagram.choices().iter().zip(is_inside);
    let choices = choices.map(|(&choice, is_inside)| if is_inside { choice.map(Choice::opposite) } else { choice });
    Some(Diagram::from_checked(mates, choices.collect()))
}

#[cfg(test)]
mod tests {
    use super::super::alexander::Fingerprint;
    use super::*;
    use crate::NamedKnot;

    #[test]
    fn flypes_keep_the_knot_and_its_name() {
        let (budget, mut changed) = (Budget::default(), 0);
        for knot in NamedKnot::all().filter(|knot| knot.crossings() > 0).step_by(23) {
            let diagram = knot.diagram();
            let is_alternating = [diagram.clone(), diagram.mirror()].contains(&alternating(&diagram));
            for other in flypes(&diagram).into_iter().filter(|other| other.canonical_code() != diagram.canonical_code())
            {
                changed += 1;
                assert_eq!(other.faces().count(), other.crossings() + 2);
                assert_eq!(other.jones(&budget), diagram.jones(&budget), "{diagram}");
                assert_eq!(Fingerprint::of(&other), Fingerprint::of(&diagram.mirror()), "{diagram}");
                if is_alternating {
                    assert_eq!(other.alternating_name(&budget), Ok(Some(knot)));
                }
            }
        }
        assert!(changed > 100, "{changed}");
    }
}
