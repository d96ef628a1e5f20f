//! The facts about V that the paper's proofs cite, from sums that are played out.

use std::fmt;

use anyhow::Result;
use monoid_v::{Class, Game, Parity, Player, derivation};
use solver_support::Budget;

use super::record::Record;
use crate::tables::played_v::{PlayedV, pairs};

const CLASSES: &str = "classes of V";
const PAIRS: &str = "ordered pairs of classes";
/// How many classes of one parity are in each Xi (the row) and Yj (the column).
const CLASSES_BY_X_AND_Y: [[usize; 3]; 3] = [[4, 3, 1], [3, 3, 1], [1, 2, 1]];

struct Pair(Class, Class);

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} + {}", self.0, self.1)
    }
}

pub(super) fn check(record: &mut Record) -> Result<()> {
    let budget = Budget::default();
    let derived = derivation::derive(&budget)?;
    record
        .claim("V, closure", "sets of classes of one parity", "a game with these options is in a class of V")
        .counted(derived.check_closure(&budget)?)?;
    record
        .claim("V, partizan closure", "pairs of such sets", "giving the players different options adds no class")
        .counted(derived.check_partizan_closure(&budget)?)?;

    let v = PlayedV::get()?;
    let (x, y) = (|class| v.projections(class).x(), |class| v.projections(class).y());
    let (u, k) = (Game::finished(Player::Unknotter), Game::finished(Player::Knotter));
    let hidden_switch = v.class_of(&Game::of_options([Game::of_options([u.clone(), k.clone()])?])?)?;
    let (u, k, star, e) = (v.class_of(&u)?, v.class_of(&k)?, v.class_of(&Game::star())?, v.class_of(&Game::e())?);
    let in_z0 = |class| class == u || class == star;
    let pairs_where = |keep: &dyn Fn(Class, Class) -> bool| -> Vec<Pair> {
        pairs().into_iter().filter(|&(a, b)| keep(a, b)).map(|(a, b)| Pair(a, b)).collect()
    };

    let statement = "each has 19 classes, with (X,Y) = 00, 01, 02, 10, …, 22 for 4, 3, 1, 3, 3, 1, 1, 2, 1 of them";
    record.claim("V, size", "parities", statement).holds(Parity::BOTH, |&parity| {
        let mut counts = [[0; 3]; 3];
        for class in Class::all().filter(|class| class.representative().parity() == parity) {
            counts[usize::from(x(class))][usize::from(y(class))] += 1;
        }
        Ok(counts == CLASSES_BY_X_AND_Y && derived.class_count() == Class::COUNT)
    })?;
    record
        .claim("V, identity", CLASSES, "G + u = G + * + * = G")
        .holds(Class::all(), |&g| Ok(v.sum(g, u) == g && v.sum(v.sum(g, star), star) == g))?;
    record.claim("V, projections", CLASSES, "G and G + * have the same X and Y, and both or neither is in Z0").holds(
        Class::all(),
        |&g| {
            let other = v.sum(g, star);
            Ok((x(g), y(g), in_z0(g)) == (x(other), y(other), in_z0(other)))
        },
    )?;
    record
        .claim("V, idempotents", CLASSES, "G + G = G exactly when G is u, k or {{u,k}}")
        .holds(Class::all(), |&g| Ok((v.sum(g, g) == g) == [u, k, hidden_switch].contains(&g)))?;
    record
        .claim("V, E", "the game E", "E is odd, and in X2 and Y0")
        .holds([e], |&e| Ok(Game::e().parity() == Parity::Odd && (x(e), y(e)) == (2, 0)))?;
    record
        .claim("V, test for Z0", CLASSES, "G is in Z0 = {u, *} exactly when G + E is in Y0")
        .holds(Class::all(), |&g| Ok(in_z0(g) == (y(v.sum(g, e)) == 0) && in_z0(g) == g.is_zero()))?;
    record
        .claim("V, Z0", CLASSES, "Z0 lies in X0 and Y0")
        .holds(Class::all().filter(|&g| in_z0(g)), |&g| Ok((x(g), y(g)) == (0, 0)))?;
    record
        .claim("V, sums in Z0", PAIRS, "Z0 is closed under addition")
        .holds(pairs_where(&|a, b| in_z0(a) && in_z0(b)), |&Pair(a, b)| Ok(in_z0(v.sum(a, b))))?;
    record
        .claim("V, sums in X0", PAIRS, "X0 is closed under addition")
        .holds(pairs_where(&|a, b| x(a) == 0 && x(b) == 0), |&Pair(a, b)| Ok(x(v.sum(a, b)) == 0))?;
    record
        .claim("V, sums in Y2", PAIRS, "a game in Y2 plus any game is in Y2")
        .holds(pairs_where(&|a, _| y(a) == 2), |&Pair(a, b)| Ok(y(v.sum(a, b)) == 2))?;
    record
        .claim("V, X of a sum", PAIRS, "X(G + H) = min(2, X(G) + X(H))")
        .holds(pairs_where(&|_, _| true), |&Pair(a, b)| Ok(x(v.sum(a, b)) == 2.min(x(a) + x(b))))?;
    record
        .claim("V, Y of a sum", PAIRS, "Y(G + H) >= max(Y(G), Y(H))")
        .holds(pairs_where(&|_, _| true), |&Pair(a, b)| Ok(y(v.sum(a, b)) >= y(a).max(y(b))))
}
