//! Turns a census, or a shard of one, into a tally.

use anyhow::Result;
use knot_core::{Rational, ShadowKind};
use knot_game::census::{self, Census, Row};
use monoid_v::{Class, Player};
use rayon::prelude::*;
use solver_support::Budget;

use super::reachable;
use super::tally::{Count, Example, Family, Key, Shape, Tally};

/// Up to here, each flype class that the Knotter always wins has a row of its own.
pub(super) const KNOTTER_LISTED_TO: u32 = 11;

pub(super) fn always_wins(player: Player, class: Class) -> bool {
    Player::BOTH.into_iter().all(|first| class.outcome().winner(first) == player)
}

pub(super) fn is_x0_y2(class: Class) -> bool {
    (class.x(), class.y()) == (0, 2)
}

/// Whether it is `k` or `k + *`.
pub(super) fn is_knotted(class: Class) -> bool {
    class == Class::K || class == Class::K + Class::STAR
}

/// The Unknotter always wins the odd-even shadows and no others, and the others are in X0 and Y2 or knotted.
pub(super) fn fits_pattern(shape: Shape, class: Class) -> bool {
    let unknotter_wins = always_wins(Player::Unknotter, class);
    if shape == Shape::OddEven { unknotter_wins } else { !unknotter_wins && (is_x0_y2(class) || is_knotted(class)) }
}

/// Tallies shard `index`, from 1, of `shards`.
pub(super) fn tally(family: Family, crossings: u32, index: u32, shards: u32) -> Result<Tally> {
    let source = match family {
        Family::Prime | Family::Reachable => census::Family::Prime,
        Family::Core => census::Family::Core,
        Family::Rational => census::Family::Rational,
        Family::Pseudo => census::Family::Pseudo,
    };
    let (mut tally, mut starts) = (Tally::default(), Vec::new());
    Census::new(source, crossings)?.shard(index, shards)?.for_each(&Budget::default(), |row: &Row| {
        if family != Family::Reachable {
            count(&mut tally, family, crossings, row);
        } else if row.opens_flype_class {
            starts.push((row.position.clone(), row.name));
        }
        Ok(())
    })?;
    let games: Result<Vec<_>> = starts.par_iter().map(|(shadow, name)| reachable::tally(shadow, *name)).collect();
    games?.into_iter().for_each(|game| tally.merge(game));
    Ok(tally)
}

fn count(tally: &mut Tally, family: Family, crossings: u32, row: &Row) {
    let (class, shape) = (row.facts.class, shape(family, row));
    let opens = matches!(family, Family::Prime | Family::Core) && row.opens_flype_class;
    let is_notable = match family {
        Family::Core => !is_knotted(class),
        _ => !fits_pattern(shape, class) || (crossings <= KNOTTER_LISTED_TO && always_wins(Player::Knotter, class)),
    };
    let example = Example::new(&row.position, row.name);
    let listed = (opens && is_notable).then(|| example.position.clone());
    tally.add(
        Key { family, crossings, shape, class, listed },
        Count { diagrams: 1, flype_classes: opens.into(), example },
    );
}

fn shape(family: Family, row: &Row) -> Shape {
    let summand = row.position.terms()[0].summand();
    let is_odd_even = match family {
        Family::Pseudo | Family::Reachable => return Shape::Any,
        _ if !row.rational => return Shape::NotRational,
        Family::Rational => summand.as_rational().is_some_and(Rational::is_odd_even),
        Family::Prime | Family::Core => summand
            .pieces()
            .all(|piece| piece.as_rational().and_then(Rational::theorem_7_kind) == Some(ShadowKind::OddEven)),
    };
    if is_odd_even { Shape::OddEven } else { Shape::OtherRational }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_shards_add_up_to_the_whole() -> Result<()> {
        for (family, crossings) in [(Family::Prime, 8), (Family::Core, 12), (Family::Pseudo, 6), (Family::Reachable, 6)]
        {
            let mut merged = Tally::default();
            for index in 1..=3 {
                merged.merge(Tally::from_tsv(&tally(family, crossings, index, 3)?.to_tsv())?);
            }
            assert_eq!(merged.sizes(family), [crossings].into());
            assert_eq!(merged, tally(family, crossings, 1, 1)?);
        }
        Ok(())
    }

    #[test]
    fn each_way_to_break_the_pattern_is_an_exception() -> Result<()> {
        let fitting = |shape| Class::all().filter(|&class| fits_pattern(shape, class)).collect::<Vec<_>>();
        assert_eq!(format!("{:?}", fitting(Shape::NotRational)), "[e1, e2, o1, o2]");
        assert!(fits_pattern(Shape::OddEven, Class::STAR));
        assert!(!fits_pattern(Shape::OddEven, "o2".parse()?));
        Ok(())
    }
}
