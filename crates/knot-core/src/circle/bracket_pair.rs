//! A tangle's bracket and determinants, and the test of whether it can lie in an unknot.

use rustc_hash::FxHashSet;

use super::CircleSide;
use super::residue::Residue;

/// The order of A. Then −1 is a power of A, so the bracket of every diagram of the unknot is one too.
const ORDER: usize = 128;

/// The order of −A^−4, and so the number of twists after which brackets repeat.
const TWIST_ORDER: usize = 32;

/// A smoothing leaves a tangle's terminal faces either apart or joined, and each invariant has a part for both cases.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BracketPair {
    /// The two coefficients of the bracket, up to one power of A.
    apart: Residue,
    joined: Residue,
    /// The two determinants: the smoothings that close no circle, counted with signs.
    forests: i32,
    trees: i32,
}

/// The constants of the bracket at our value of A.
pub(super) struct Skein {
    a_squared: Residue,
    /// δ = −A^2 − A^−2, the value of a circle.
    circle: Residue,
    circle_inverse: Residue,
    circle_powers: Vec<Residue>,
    /// The powers of −A^−4.
    twists: Vec<Residue>,
    powers_of_a: FxHashSet<Residue>,
}

impl Skein {
    pub(super) fn new() -> Self {
        let a = Residue::root_of_unity(ORDER as u32);
        let a_squared = a * a;
        let circle = Residue::ZERO - a_squared - a_squared.inverse();
        let twist = Residue::ZERO - (a_squared * a_squared).inverse();
        Self {
            a_squared,
            circle,
            circle_inverse: circle.inverse(),
            circle_powers: circle.powers().take(CircleSide::MAX_CROSSINGS + 1).collect(),
            twists: twist.powers().take(TWIST_ORDER).collect(),
            powers_of_a: a.powers().take(ORDER).collect(),
        }
    }

    /// A tangle with no crossings and this many closed circles.
    pub(super) fn smoothed(&self, is_joined: bool, circles: usize) -> BracketPair {
        let (value, count) = (self.circle_powers[circles], i32::from(circles == 0));
        if is_joined {
            BracketPair { joined: value, trees: count, ..BracketPair::default() }
        } else {
            BracketPair { apart: value, forests: count, ..BracketPair::default() }
        }
    }

    /// The tangles in which an edge is positive and negative, from those in which it is `cut` and `contracted`.
    pub(super) fn crossed(&self, cut: BracketPair, contracted: BracketPair) -> [BracketPair; 2] {
        [(1, contracted, cut), (-1, cut, contracted)].map(|(sign, a_smoothing, b_smoothing)| BracketPair {
            apart: self.a_squared * a_smoothing.apart + b_smoothing.apart,
            joined: self.a_squared * a_smoothing.joined + b_smoothing.joined,
            forests: cut.forests + sign * contracted.forests,
            trees: cut.trees + sign * contracted.trees,
        })
    }

    /// False only if no rational tangle closes this one to the unknot.
    pub(super) fn may_close_to_unknot(&self, mut tangle: BracketPair) -> bool {
        // Euclid's algorithm. It leaves `forests` between 1 and |trees|, so that the next division is not by zero.
        while tangle.trees != 0 {
            tangle = self.in_series(tangle, -(tangle.forests - 1).div_euclid(tangle.trees));
            tangle = self.in_parallel(tangle, -tangle.trees.div_euclid(tangle.forests));
        }
        // Now a closure of determinant 1 can only add some twists in series, and then join the terminals.
        let fixed = (self.circle - self.circle_inverse) * tangle.joined;
        let turning = tangle.apart + self.circle_inverse * tangle.joined;
        tangle.forests.abs() == 1
            && self.twists.iter().any(|&twist| self.powers_of_a.contains(&(fixed + twist * turning)))
    }

    /// Adds `count` positive edges in a row at one terminal, or negative ones if it is negative.
    fn in_series(&self, tangle: BracketPair, count: i32) -> BracketPair {
        let apart = self.twisted(tangle.apart, tangle.joined, count);
        BracketPair { apart, forests: tangle.forests + count * tangle.trees, ..tangle }
    }

    /// Adds them between the terminals instead.
    fn in_parallel(&self, tangle: BracketPair, count: i32) -> BracketPair {
        let joined = self.twisted(tangle.joined, tangle.apart, -count);
        BracketPair { joined, trees: tangle.trees + count * tangle.forests, ..tangle }
    }

    /// A twist keeps one coefficient, and multiplies δ·`changed` + `kept` by −A^−4.
    fn twisted(&self, changed: Residue, kept: Residue, count: i32) -> Residue {
        let twist = self.twists[count.rem_euclid(TWIST_ORDER as i32) as usize];
        ((self.circle * changed + kept) * twist - kept) * self.circle_inverse
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_roots_of_unity_have_their_stated_orders() {
        let skein = Skein::new();
        assert_eq!(skein.powers_of_a.len(), ORDER);
        assert!(skein.powers_of_a.contains(&(Residue::ZERO - Residue::ONE)));
        assert_eq!(skein.twists[TWIST_ORDER - 1] * skein.twists[1], Residue::ONE);
        assert_eq!(skein.circle * skein.circle_inverse, Residue::ONE);
    }
}
