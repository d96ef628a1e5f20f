//! The value of one block by search. It splits each position at the ground and at bridges, and remembers the rest.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use solver_support::{Error, Limit, Result};

use super::graph::Link;
use crate::games::{Id, Options};
use crate::{Games, Player, Value};

const MAX_EDGES: usize = 128;

/// The values that stand on vertices, in order. By the colon principle they can replace the pictures that have them.
type Loads = SmallVec<[(u8, Id); 2]>;

pub(super) struct Search<'a> {
    links: &'a [Link],
    /// For each vertex, the set of edges that meet it.
    meeting: Vec<u128>,
    known: FxHashMap<(u128, u8, Loads), Id>,
    zero: Id,
}

fn members(set: u128) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

impl<'a> Search<'a> {
    /// The block's value with a load on each vertex, and its value after each cut.
    pub(super) fn values(links: &'a [Link], loads: &[Value], games: &mut Games) -> Result<(Value, Vec<Value>)> {
        if links.len() > MAX_EDGES {
            let message = format!(
                "a part with no cut vertex has {} edges, and unless it is all green the limit is {MAX_EDGES}",
                links.len()
            );
            return Err(Error::limit(Limit::Size, message));
        }
        let mut meeting = vec![0; loads.len()];
        links
            .iter()
            .enumerate()
            .for_each(|(edge, link)| link.ends.iter().for_each(|&end| meeting[end as usize] |= 1 << edge));
        let mut search = Self { links, meeting, known: FxHashMap::default(), zero: games.id(&Value::default())? };
        let ids = loads.iter().map(|load| games.id(load)).collect::<Result<Vec<_>>>()?;
        let loads: Loads = (0..).zip(ids).filter(|(_, load)| *load != search.zero).collect();
        let whole = u128::MAX >> (MAX_EDGES - links.len());
        let mut value = |edges: u128| search.standing_on(0, edges, &loads, games).map(|id| games.value(id));
        Ok((value(whole)?, (0..links.len()).map(|cut| value(whole ^ 1 << cut)).collect::<Result<_>>()?))
    }

    /// The value of all that `edges` connect to `root`, apart from its own load.
    fn standing_on(&mut self, root: u8, edges: u128, loads: &Loads, games: &mut Games) -> Result<Id> {
        let (mut sum, mut feet) = (self.zero, edges & self.meeting[usize::from(root)]);
        while let Some(foot) = members(feet).next() {
            let (mut part, mut vertices, mut fresh) = (0, 0u128, 1 << foot);
            while fresh != 0 {
                part |= fresh;
                for end in members(fresh).flat_map(|edge| self.links[edge].ends).filter(|&end| end != u32::from(root)) {
                    vertices |= 1 << end;
                    fresh |= self.meeting[end as usize];
                }
                fresh &= edges & !part;
            }
            games.spend(1 + part.count_ones() as usize / 4)?;
            let loads = loads.iter().copied().filter(|(vertex, _)| vertices >> vertex & 1 == 1).collect();
            let value = self.part(root, part, loads, games)?;
            (sum, feet) = (games.sum(sum, value)?, feet & !part);
        }
        Ok(sum)
    }

    /// The value of edges that hang together even without `root`.
    fn part(&mut self, root: u8, edges: u128, loads: Loads, games: &mut Games) -> Result<Id> {
        let key = (edges, root, loads);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let (feet, loads) = (edges & self.meeting[usize::from(root)], &key.2);
        let value = games.deeper(|games| {
            if feet.is_power_of_two() {
                let Link { ends: [a, b], colour } = self.links[feet.trailing_zeros() as usize];
                let top = (a ^ b) as u8 ^ root;
                let load = loads.iter().find(|(vertex, _)| *vertex == top).map_or(self.zero, |(_, load)| *load);
                let above = self.standing_on(top, edges ^ feet, loads, games)?;
                let above = games.sum(above, load)?;
                return games.id_on_edge(colour, above);
            }
            let mut options = Options::default();
            for cut in members(edges) {
                let after = self.standing_on(root, edges ^ 1 << cut, loads, games)?;
                let cutters = Player::BOTH.into_iter().filter(|&player| self.links[cut].colour.is_cut_by(player));
                cutters.for_each(|player| options[player as usize].push(after));
            }
            for (place, &(_, load)) in loads.iter().enumerate() {
                for (side, smaller) in options.iter_mut().zip(games.options_of(load)?) {
                    for option in smaller {
                        let mut loads = loads.clone();
                        loads[place].1 = option;
                        loads.retain(|(_, load)| *load != self.zero);
                        side.push(self.part(root, edges, loads, games)?);
                    }
                }
            }
            games.simplify(options)
        })?;
        games.hold(200);
        self.known.insert(key, value);
        Ok(value)
    }
}
