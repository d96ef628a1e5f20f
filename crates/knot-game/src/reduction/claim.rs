//! Move orders, as claims about X and Y.

use monoid_v::{Class, Parity, Player};

/// X is about the games in which the Unknotter moves last, and Y about the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measure {
    X,
    Y,
}

/// That a measure is at least `level`: 1 if the Knotter wins moving first, and 2 if he wins moving second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Claim {
    pub(crate) measure: Measure,
    pub(crate) level: u8,
}

impl Claim {
    /// That the Knotter wins a game of this parity when `first` moves first.
    pub(crate) fn of_order(first: Player, parity: Parity) -> Self {
        let last = if parity == Parity::Odd { first } else { first.opponent() };
        Self {
            measure: if last == Player::Unknotter { Measure::X } else { Measure::Y },
            level: if first == Player::Knotter { 1 } else { 2 },
        }
    }

    pub(crate) fn first(self) -> Player {
        if self.level == 1 { Player::Knotter } else { Player::Unknotter }
    }

    /// The parity of the projection that it is about.
    pub(crate) fn parity(self) -> Parity {
        if (self.measure == Measure::X) == (self.level == 1) { Parity::Even } else { Parity::Odd }
    }

    pub(crate) fn holds_for(self, class: Class) -> bool {
        self.level <= if self.measure == Measure::X { class.x() } else { class.y() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_holds_exactly_when_the_knotter_wins_its_order() {
        for (class, first) in Class::all().flat_map(|class| Player::BOTH.map(|first| (class, first))) {
            let claim = Claim::of_order(first, class.parity());
            assert_eq!((claim.first(), claim.parity()), (first, class.parity()));
            assert_eq!(claim.holds_for(class), class.outcome().winner(first) == Player::Knotter, "{class}");
        }
    }

    #[test]
    fn in_a_sum_x_adds_up_to_2_and_y_does_at_least_that() {
        for (a, b) in Class::all().flat_map(|a| Class::all().map(move |b| (a, b))) {
            assert_eq!((a + b).x(), (a.x() + b.x()).min(2));
            assert!((a + b).y() >= (a.y() + b.y()).min(2));
        }
    }
}
