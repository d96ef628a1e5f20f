//! A prime knot of the table, and what tells it from its mirror image.

use std::sync::OnceLock;

use super::{KnotType, flype, kauffman, signature};
use crate::unknot::alexander::PRIME;
use crate::{Diagram, Jones, NamedKnot, pace};

/// Two invariants that see handedness, and that cost too much to find for every diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Handprint {
    signature: i32,
    kauffman: u64,
}

impl Handprint {
    pub(super) const UNKNOT: Self = Self { signature: 0, kauffman: 1 };

    /// Needs a finished diagram no larger than those of the table, and with a crossing.
    pub(super) fn of(diagram: &Diagram) -> Self {
        Self { signature: signature::of(diagram), kauffman: kauffman::value(diagram) }
    }

    /// That of the connected sum.
    pub(super) fn plus(self, other: Self) -> Self {
        Self { signature: self.signature + other.signature, kauffman: self.kauffman * other.kauffman % PRIME }
    }
}

/// What is proved about a knot and its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Chirality {
    Chiral,
    Amphichiral,
    Undecided,
}

pub(super) struct Listed {
    /// Its place in the table.
    rank: usize,
    pub(super) knot: NamedKnot,
    diagram: Diagram,
    jones: Jones,
    handprints: [OnceLock<Handprint>; 2],
    chirality: OnceLock<Chirality>,
}

impl Listed {
    pub(super) fn new(rank: usize, knot: NamedKnot) -> Self {
        let diagram = knot.diagram();
        let jones = pace::surely(|budget| diagram.jones(budget));
        Self { rank, knot, diagram, jones, handprints: Default::default(), chirality: OnceLock::new() }
    }

    pub(super) fn diagram(&self, is_mirrored: bool) -> Diagram {
        if is_mirrored { self.diagram.mirror() } else { self.diagram.clone() }
    }

    pub(super) fn jones(&self, is_mirrored: bool) -> Jones {
        if is_mirrored { self.jones.mirror() } else { self.jones.clone() }
    }

    pub(super) fn handprint(&self, is_mirrored: bool) -> Handprint {
        *self.handprints[usize::from(is_mirrored)].get_or_init(|| Handprint::of(&self.diagram(is_mirrored)))
    }

    pub(super) fn signed_name(&self, is_mirrored: bool) -> KnotType {
        let name = |is_mirrored| KnotType::listed(self.rank, self.knot.name(), is_mirrored);
        match self.chirality() {
            Chirality::Chiral => name(is_mirrored),
            Chirality::Amphichiral => name(false),
            Chirality::Undecided => KnotType::one_of([false, true].map(name).iter()),
        }
    }

    fn chirality(&self) -> Chirality {
        *self.chirality.get_or_init(|| {
            if self.jones != self.jones.mirror() || self.handprint(false) != self.handprint(true) {
                return Chirality::Chiral;
            }
            match pace::surely(|budget| flype::find(&self.diagram, &[self.diagram.mirror()], budget)) {
                Some(_) => Chirality::Amphichiral,
                // Flypes reach every reduced alternating diagram of a prime knot (Menasco and Thistlethwaite).
                None if self.diagram.is_alternating() => Chirality::Chiral,
                None => Chirality::Undecided,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Budget, Choice, Position};

    fn handprint(text: &str) -> Handprint {
        Handprint::of(&text.parse::<Position>().unwrap().to_diagram().unwrap())
    }

    #[test]
    fn a_handprint_is_kept_by_moves_and_adds_over_sums() {
        let (mut rng, mut shrunk) = (fastrand::Rng::with_seed(1), 0);
        for knot in NamedKnot::all().step_by(5) {
            let switched = [0; 2].map(|_| (rng.usize(..knot.crossings()), Some(Choice::Minus)));
            let diagram = knot.diagram().with_choices(switched);
            let parts = diagram.simplified().0.factors();
            shrunk += usize::from(parts.iter().all(|(part, _)| part.crossings() < knot.crossings()));
            let sum = parts.iter().map(|(part, _)| Handprint::of(part)).fold(Handprint::UNKNOT, Handprint::plus);
            assert_eq!(Handprint::of(&diagram), sum, "{diagram}");
            assert_eq!(signature::of(&diagram.mirror()), -sum.signature, "{diagram}");
        }
        assert!(shrunk > 400, "{shrunk}");
        assert_eq!(handprint("[3] + [-5] + [2,2]"), handprint("[3]").plus(handprint("[-5]")).plus(handprint("[2,2]")));
    }

    #[test]
    fn a_handprint_parts_knots_with_one_jones_polynomial() {
        let signatures =
            ["3_1", "4_1", "5_1", "8_19", "9_42"].map(|name| handprint(&format!("knot({name})")).signature.abs());
        assert_eq!(signatures, [2, 0, 4, 6, 2]);
        for (one, other) in [("5_1", "10_132"), ("8_8", "10_129"), ("10_25", "10_56"), ("10_40", "10_103")] {
            let one = handprint(&format!("knot({one})")).kauffman;
            let others =
                [format!("knot({other})"), format!("mirror(knot({other}))")].map(|text| handprint(&text).kauffman);
            assert!(!others.contains(&one), "{other}");
        }
        assert_eq!(handprint("knot(11n_34)"), handprint("knot(11n_42)"), "mutants");
    }

    #[test]
    fn the_amphichiral_knots_to_ten_crossings_are_the_twenty_of_tait_and_little() {
        let budget = Budget::default();
        let is_amphichiral = |knot: &NamedKnot| {
            let name = |diagram: Diagram| Position::from(diagram).signed_knot_type(&budget).unwrap().to_string();
            let mirror = name(knot.diagram().mirror());
            assert!(
                name(knot.diagram()) == knot.name() && mirror.trim_start_matches('m') == knot.name(),
                "{knot} {mirror}"
            );
            mirror == knot.name()
        };
        let found: Vec<_> = NamedKnot::all()
            .take_while(|knot| knot.crossings() <= 10)
            .filter(is_amphichiral)
            .map(|k| k.name())
            .collect();
        let known = "4_1 6_3 8_3 8_9 8_12 8_17 8_18 10_17 10_33 10_37 10_43 10_45 10_79 10_81 10_88 10_99 10_109 10_115 10_118 10_123";
        assert_eq!(found.join(" "), known);
    }
}
