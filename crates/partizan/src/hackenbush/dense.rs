//! A blue-red graph by one pass over all its sets of edges, smallest first. Every value is a number, held in fixed point.

use solver_support::{Budget, Result};

use super::Colour;
use super::graph::Link;
use crate::dyadic::Dyadic;

/// With this many edges a value has at most [`PLACES`] binary places, and fits an `i32`.
pub(super) const MAX_EDGES: usize = 26;

const PLACES: u32 = 25;
const ONE: i32 = 1 << PLACES;

/// The union of one mask for each member of a set, by a look-up for each half of the set.
struct Unions([Vec<u32>; 2]);

impl Unions {
    const HALF: usize = 14;

    fn of(masks: &[u32]) -> Self {
        let (low, high) = masks.split_at(masks.len().min(Self::HALF));
        Self([low, high].map(|masks| {
            masks.iter().fold(vec![0], |unions, mask| {
                unions.iter().copied().chain(unions.iter().map(|union| union | mask)).collect()
            })
        }))
    }

    fn over(&self, set: u32) -> u32 {
        self.0[0][set as usize % (1 << Self::HALF)] | self.0[1][set as usize >> Self::HALF]
    }
}

/// The value of the whole graph, and its value after each cut.
pub(super) fn values(links: &[Link], budget: &Budget) -> Result<(Dyadic, Vec<Dyadic>)> {
    let those =
        |test: &dyn Fn(&Link) -> bool| links.iter().rev().fold(0u32, |set, link| set << 1 | u32::from(test(link)));
    let (blue, on_ground) = (those(&|link| link.colour == Colour::Blue), those(&|link| link.ends.contains(&0)));
    let neighbours: Vec<_> =
        links.iter().map(|link| those(&|other| link.ends.iter().any(|end| other.ends.contains(end)))).collect();
    let neighbours = Unions::of(&neighbours);
    let mut values = vec![0i32; 1 << links.len()];
    for set in 1..values.len() as u32 {
        if set % (1 << 16) == 0 {
            budget.check()?;
            budget.report("sets of edges", set.into(), Some(values.len() as u64));
        }
        let (mut before, mut standing) = (0, set & on_ground);
        while standing != before && standing != set {
            (before, standing) = (standing, neighbours.over(standing) & set);
        }
        values[set as usize] = if standing == set {
            let after_cuts = |cuts: u32| {
                let rests = std::iter::successors(Some(cuts), |rest| Some(rest & rest.wrapping_sub(1)))
                    .take_while(|&rest| rest != 0);
                rests.map(|rest| values[(set ^ (rest & rest.wrapping_neg())) as usize])
            };
            simplest(after_cuts(set & blue).fold(-32 * ONE, i32::max), after_cuts(set & !blue).fold(32 * ONE, i32::min))
        } else {
            values[standing as usize]
        };
    }
    let (whole, number) = (values.len() - 1, |set: usize| Dyadic::reduced(values[set], PLACES.into()));
    Ok((number(whole), (0..links.len()).map(|cut| number(whole ^ 1 << cut)).collect()))
}

/// The simplest number strictly between the two.
fn simplest(low: i32, high: i32) -> i32 {
    let above = |low: i32, high: i32| match (low / ONE + 1) * ONE {
        whole if whole < high => whole,
        _ => (high - 1) & -1 << (low ^ (high - 1)).ilog2(),
    };
    match (low, high) {
        (0.., _) => above(low, high),
        (_, ..=0) => -above(-high, -low),
        _ => 0,
    }
}
