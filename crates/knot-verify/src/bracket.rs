//! The Kauffman bracket, exactly: a state sum that takes one crossing at a time, and merges the states that join the
//! loose ends in the same way.
//!
//! With x = A², the two smoothings weigh x and 1 (A times the usual weights), and a loop weighs δ = −x − 1/x.

use std::collections::BTreeMap;

use crate::MAX_DIAGRAM_CROSSINGS;

/// A state of c crossings has at most c + 1 loops, so exponents run from −(c + 1) to 2c + 1.
const CONSTANT_TERM: usize = MAX_DIAGRAM_CROSSINGS + 1;
const TERMS: usize = 3 * (MAX_DIAGRAM_CROSSINGS + 1);

/// Coefficients by exponent of x. None passes 2^c states times 2^(c + 1), which is 2^49.
type Polynomial = [i64; TERMS];

/// The arcs drawn so far, each as the edges at its two ends, sorted.
type Arcs = Vec<[usize; 2]>;

#[derive(Clone)]
pub(crate) struct Crossing {
    /// Labels, counterclockwise. Each occurs twice in a diagram.
    pub(crate) edges: [usize; 4],
    /// Whether the first and third edges go under, or `None` for a precrossing.
    pub(crate) is_plus: Option<bool>,
}

/// The shape of the state sum, which is the same for every resolution.
pub(crate) struct Bracket {
    steps: Vec<Step>,
}

struct Step {
    is_plus: Option<bool>,
    /// How many precrossings are written before this crossing.
    precrossing: usize,
    /// For each state so far and each smoothing, the next state and the loops closed.
    successors: Vec<[(usize, usize); 2]>,
    states_after: usize,
}

impl Bracket {
    /// For a knot diagram of at most [`MAX_DIAGRAM_CROSSINGS`] crossings.
    pub(crate) fn new(crossings: &[Crossing]) -> Self {
        let mut remaining: Vec<usize> = (0..crossings.len()).collect();
        let (mut states, mut steps) = (vec![Arcs::new()], Vec::new());
        loop {
            // Any order is right. Taking the crossing with the most loose ends keeps the states few.
            let is_loose = |edge: &&usize| states[0].as_flattened().contains(edge);
            let loose_ends = |index: &usize| crossings[*index].edges.iter().filter(is_loose).count();
            let Some(index) = remaining.iter().copied().max_by_key(loose_ends) else { return Self { steps } };
            remaining.retain(|&other| other != index);
            let Crossing { edges: [a, b, c, d], is_plus } = crossings[index];
            let (mut next, mut numbers) = (Vec::new(), BTreeMap::new());
            let mut smooth = |mut arcs: Arcs, added: [[usize; 2]; 2]| {
                let loops = usize::from(add_arc(&mut arcs, added[0])) + usize::from(add_arc(&mut arcs, added[1]));
                let number = numbers.entry(arcs.clone()).or_insert_with(|| {
                    next.push(arcs);
                    next.len() - 1
                });
                (*number, loops)
            };
            let both = |arcs: &Arcs| [[[a, b], [c, d]], [[b, c], [d, a]]].map(|added| smooth(arcs.clone(), added));
            let successors = states.iter().map(both).collect();
            let precrossing = crossings[..index].iter().filter(|crossing| crossing.is_plus.is_none()).count();
            steps.push(Step { is_plus, precrossing, successors, states_after: next.len() });
            states = next;
        }
    }

    /// Whether the Jones polynomial is 1 once the precrossings in `plus` are `+` and the rest `-`.
    ///
    /// A knot has V(1) = 1 and V′(1) = 0, so V is 1 exactly when the bracket is a monomial, whatever the writhe. The
    /// state sum counts the last loop too, which makes it δ times that monomial.
    pub(crate) fn is_trivial(&self, plus: usize) -> bool {
        let sum = self.state_sum(plus);
        let terms: Vec<usize> = (0..TERMS).filter(|&term| sum[term] != 0).collect();
        self.steps.is_empty() || matches!(terms[..], [low, high] if high == low + 2 && sum[low] == sum[high])
    }

    fn state_sum(&self, plus: usize) -> Polynomial {
        const POWERS_OF_DELTA: [&[(isize, i64)]; 3] = [&[(0, 1)], &[(-1, -1), (1, -1)], &[(-2, 1), (0, 2), (2, 1)]];
        let mut sums = vec![[0; TERMS]];
        sums[0][CONSTANT_TERM] = 1;
        for step in &self.steps {
            let is_plus = step.is_plus.unwrap_or(plus >> step.precrossing & 1 == 1);
            let mut next = vec![[0; TERMS]; step.states_after];
            for (sum, successors) in sums.iter().zip(&step.successors) {
                for (&(state, loops), weighs_x) in successors.iter().zip([is_plus, !is_plus]) {
                    for term in (0..TERMS).filter(|&term| sum[term] != 0) {
                        for &(exponent, factor) in POWERS_OF_DELTA[loops] {
                            let raised = (term + usize::from(weighs_x)).strict_add_signed(exponent);
                            next[state][raised] += factor * sum[term];
                        }
                    }
                }
            }
            sums = next;
        }
        sums[0]
    }
}

/// Joins an arc to those that end on the same edges, and says whether that closed a loop.
fn add_arc(arcs: &mut Arcs, mut ends: [usize; 2]) -> bool {
    for side in 0..2 {
        if ends[0] == ends[1] {
            return true;
        }
        if let Some(place) = arcs.iter().position(|arc| arc.contains(&ends[side])) {
            let [one, other] = arcs.remove(place);
            ends[side] = if one == ends[side] { other } else { one };
        }
    }
    ends.sort_unstable();
    arcs.push(ends);
    arcs.sort_unstable();
    false
}

#[cfg(test)]
mod tests {
    use knot_core::Rational;

    use super::*;
    use crate::twists::draw;

    fn bracket(text: &str) -> Bracket {
        Bracket::new(&draw(text.parse::<Rational>().unwrap().regions()))
    }

    #[test]
    fn the_figure_eight_has_its_known_bracket() {
        // δ (x⁴ − x² + 1 − x⁻² + x⁻⁴) = −x⁵ − x⁻⁵, and four crossings raise that by x².
        let mut expected = [0; TERMS];
        (expected[CONSTANT_TERM - 3], expected[CONSTANT_TERM + 7]) = (-1, -1);
        assert_eq!(bracket("[2,2]").state_sum(0), expected);
        assert!(!bracket("[2,2]").is_trivial(0));
    }

    #[test]
    fn the_most_loops_stay_within_the_array() {
        assert!(bracket("[24,0]").is_trivial(0) && bracket("[-24,0]").is_trivial(0));
    }
}
