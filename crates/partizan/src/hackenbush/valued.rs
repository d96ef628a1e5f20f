//! A picture's value, a block at a time from the top down, and what each cut would make of it.

use rustc_hash::FxHashMap;
use solver_support::{Error, Limit, Result};

use super::blocks::{Block, Blocks};
use super::graph::{Graph, Link, numbered};
use super::search::Search;
use super::{Colour, dense};
use crate::games::Loan;
use crate::simple::Simple;
use crate::{Games, Player, Value};

/// What the blocks and their values take, for each edge.
const BYTES_PER_EDGE: usize = 260;

/// A block with fewer cycles than one for this many edges has few standing sets of edges, and is quicker to search.
const EDGES_PER_CYCLE: usize = 4;

/// The most stretches of green, with other colours between them, on one path from the ground. The work grows as the
/// cube of their number, and a few dozen already make a value too long to write.
const MAX_GREEN_STRETCHES: u64 = 300;

pub(crate) struct Valued {
    links: Vec<Link>,
    blocks: Blocks,
    /// For each vertex, the value of all that stands on it.
    loads: Vec<Value>,
    /// For each block, its value with its loads.
    values: Vec<Value>,
    /// For each block that was searched, its value after each of its cuts.
    after_cuts: FxHashMap<usize, Vec<Value>>,
    /// For each link its block and its place there, and for each vertex but the ground the block that carries it.
    homes: Vec<(u32, u32)>,
    carriers: Vec<u32>,
    memory: Loan,
}

impl Valued {
    pub(crate) fn of(graph: Graph, games: &mut Games) -> Result<Self> {
        games.spend(graph.links.len())?;
        let mut memory = games.loan();
        games.lend(&mut memory, graph.links.len() * BYTES_PER_EDGE)?;
        Self::with_loads(graph.links, vec![Value::default(); graph.vertices], memory, games)
    }

    fn with_loads(links: Vec<Link>, loads: Vec<Value>, memory: Loan, games: &mut Games) -> Result<Self> {
        let (blocks, homes, carriers) =
            (Blocks::of(&links, loads.len()), vec![(0, 0); links.len()], vec![0; loads.len()]);
        let most = games.budget().steps(MAX_GREEN_STRETCHES);
        if u64::from(green_stretches(&links, &blocks, loads.len())) > most {
            let message = format!("a path from the ground may have at most {most} separate stretches of green");
            return Err(Error::limit(Limit::Effort, message));
        }
        let mut valued = Self {
            links,
            blocks,
            loads,
            values: Vec::new(),
            after_cuts: FxHashMap::default(),
            homes,
            carriers,
            memory,
        };
        let mut long_numbers = 0;
        for block in 0..valued.blocks.blocks.len() {
            let (root, range) = (valued.blocks.blocks[block].root, valued.blocks.blocks[block].links.clone());
            let (value, after_cuts) = valued.block_value(block, None, games)?;
            for (place, &link) in (0..).zip(&valued.blocks.links[range]) {
                valued.homes[link as usize] = (block as u32, place);
                for vertex in valued.links[link as usize].ends.into_iter().filter(|&end| end != root) {
                    valued.carriers[vertex as usize] = block as u32;
                    // Keeping every value of a tall stalk would take quadratic memory.
                    if long_numbers > Self::MAX_KEPT_WORDS {
                        valued.loads[vertex as usize] = Value::default();
                    }
                }
            }
            valued.loads[root as usize] = games.add(&valued.loads[root as usize], &value)?;
            valued.after_cuts.extend(after_cuts.map(|values| (block, values)));
            let extra_words = value.as_simple().map_or(0, |simple| simple.number.words() - 1);
            long_numbers += extra_words;
            if long_numbers <= Self::MAX_KEPT_WORDS {
                if extra_words > 0 {
                    // Once as the block's value, and once in its root's load.
                    games.lend(&mut valued.memory, 2 * size_of::<u64>() * extra_words)?;
                }
                valued.values.push(value);
            }
        }
        Ok(valued)
    }

    const MAX_KEPT_WORDS: usize = 1 << 20;

    pub(crate) fn value(&self) -> &Value {
        &self.loads[0]
    }

    /// The picture's value after cutting this edge, or `None` if too much had to be forgotten.
    pub(crate) fn value_without(&self, edge: usize, games: &mut Games) -> Result<Option<Value>> {
        if self.values.len() < self.blocks.blocks.len() {
            return Ok(None);
        }
        let (mut block, mut value) = self.block_without(edge, games)?;
        loop {
            let (root, removed) = (self.blocks.blocks[block].root, games.negate(&self.values[block])?);
            let others = games.add(&self.loads[root as usize], &removed)?;
            let load = games.add(&others, &value)?;
            if root == 0 {
                return Ok(Some(load));
            }
            block = self.carriers[root as usize] as usize;
            value = self.block_value(block, Some((root, &load)), games)?.0;
        }
    }

    /// An edge's block, and that block's value after the cut.
    fn block_without(&self, edge: usize, games: &mut Games) -> Result<(usize, Value)> {
        let (block, place) = (self.homes[edge].0 as usize, self.homes[edge].1 as usize);
        let value = match self.after_cuts.get(&block) {
            Some(values) => values[place].clone(),
            None if self.blocks.blocks[block].links.len() == 1 => Value::default(),
            None => {
                let (mut links, loads) = self.alone(block, None, games)?;
                links.swap_remove(place);
                Self::with_loads(links, loads, games.loan(), games)?.value().clone()
            }
        };
        Ok((block, value))
    }

    /// If the picture is all green, the nimber that each block alone must become to make the whole `target`. Found from
    /// the ground up, so that judging a cut needs no walk back down.
    pub(crate) fn green_targets(&self, target: u64) -> Option<Vec<Option<u64>>> {
        self.links.iter().all(|link| link.colour == Colour::Green).then_some(())?;
        let nimber = |value: &Value| value.as_simple().map_or(0, |simple| simple.nimber);
        let mut targets = vec![None; self.values.len()];
        for (block, Block { root, .. }) in self.blocks.blocks.iter().enumerate().rev() {
            let (carrier, load) = (self.carriers[*root as usize] as usize, nimber(&self.loads[*root as usize]));
            let wanted_load = match targets[carrier] {
                _ if *root == 0 => Some(target),
                Some(wanted) if self.blocks.blocks[carrier].links.len() == 1 => u64::checked_sub(wanted, 1),
                wanted => wanted.map(|wanted| wanted ^ nimber(&self.values[carrier]) ^ load),
            };
            targets[block] = wanted_load.map(|wanted| wanted ^ load ^ nimber(&self.values[block]));
        }
        Some(targets)
    }

    /// Whether cutting this edge meets its block's target.
    pub(crate) fn meets(&self, targets: &[Option<u64>], edge: usize, games: &mut Games) -> Result<bool> {
        let Some(wanted) = targets[self.homes[edge].0 as usize] else { return Ok(false) };
        Ok(self.block_without(edge, games)?.1 == Simple::nimber(wanted).into())
    }

    /// A block as a graph of its own, with its loads, of which one may be changed.
    fn alone(
        &self,
        block: usize,
        changed: Option<(u32, &Value)>,
        games: &mut Games,
    ) -> Result<(Vec<Link>, Vec<Value>)> {
        let block = &self.blocks.blocks[block];
        games.spend(block.links.len())?;
        let links = self.blocks.links[block.links.clone()].iter().map(|&link| self.links[link as usize]);
        let (links, labels) = numbered(block.root.into(), links.map(|link| (link.ends.map(u64::from), link.colour)));
        let loads = labels[1..].iter().map(|&vertex| self.load(vertex as u32, changed).clone());
        Ok((links, std::iter::once(Value::default()).chain(loads).collect()))
    }

    fn load<'a>(&'a self, vertex: u32, changed: Option<(u32, &'a Value)>) -> &'a Value {
        changed.filter(|(at, _)| *at == vertex).map_or(&self.loads[vertex as usize], |(_, load)| load)
    }

    fn block_value(
        &self,
        block: usize,
        changed: Option<(u32, &Value)>,
        games: &mut Games,
    ) -> Result<(Value, Option<Vec<Value>>)> {
        let (root, range) = (self.blocks.blocks[block].root, self.blocks.blocks[block].links.clone());
        if let [link] = self.blocks.links[range] {
            let (Link { ends: [a, b], colour }, nothing) = (self.links[link as usize], Value::default());
            return Ok((
                games.on_edge(colour, if a == b { &nothing } else { self.load(a ^ b ^ root, changed) })?,
                None,
            ));
        }
        let (links, loads) = self.alone(block, changed, games)?;
        if let Some(nimber) = fused(&links, &loads) {
            return Ok((Simple::nimber(nimber).into(), None));
        }
        let (value, after_cuts) =
            match with_stalks(&links, &loads).filter(|all| 4 << all.len() <= games.memory_left() / 2) {
                Some(all) => {
                    games.spend(1 << all.len().saturating_sub(2))?;
                    let (value, after_cuts) = dense::values(&all, games.budget())?;
                    (
                        Simple::number(value).into(),
                        after_cuts.into_iter().map(|value| Simple::number(value).into()).collect(),
                    )
                }
                None => Search::values(&links, &loads, games)?,
            };
        Ok((value, Some(after_cuts)))
    }
}

/// The most times that a path up from the ground passes from a block that is all green to one that isn't.
fn green_stretches(links: &[Link], blocks: &Blocks, vertices: usize) -> u32 {
    // For each vertex, the count above it if it is reached by another colour, and if by green.
    let mut above = vec![[0, 0]; vertices];
    for Block { root, links: range } in &blocks.blocks {
        let members = || blocks.links[range.clone()].iter().map(|&link| links[link as usize]);
        let is_green = members().all(|link| link.colour == Colour::Green);
        let tops = members().flat_map(|link| link.ends).filter(|end| end != root);
        let count = tops.map(|top| above[top as usize][usize::from(is_green)]).max().unwrap_or(0);
        let [by_other, by_green] = &mut above[*root as usize];
        (*by_other, *by_green) = (count.max(*by_other), (count + u32::from(!is_green)).max(*by_green));
    }
    above[0][0]
}

/// The fusion principle: a green block's vertices can be made one, and each of its edges is then a loop, worth `*`.
fn fused(links: &[Link], loads: &[Value]) -> Option<u64> {
    let mut nimbers = loads.iter().map(|load| load.as_simple().filter(|load| load.is_nimber()));
    let sum = nimbers.try_fold(links.len() as u64 % 2, |sum, load| Some(sum ^ load?.nimber));
    sum.filter(|_| links.iter().all(|link| link.colour == Colour::Green))
}

/// A blue-red block with a stalk in place of each load, if one pass over all its sets of edges suits it.
fn with_stalks(links: &[Link], loads: &[Value]) -> Option<Vec<Link>> {
    let (mut all, mut vertices, cycles) = (links.to_vec(), loads.len() as u32, links.len() + 1 - loads.len());
    for (mut top, load) in (0..).zip(loads) {
        let room = (dense::MAX_EDGES + 1).checked_sub(all.len())?;
        for player in load.as_simple().filter(|load| load.is_number())?.number.stalk().take(room) {
            all.push(Link {
                ends: [top, vertices],
                colour: if player == Player::Left { Colour::Blue } else { Colour::Red },
            });
            (top, vertices) = (vertices, vertices + 1);
        }
    }
    let suits = all.len() <= dense::MAX_EDGES.min(EDGES_PER_CYCLE * cycles)
        && all.iter().all(|link| link.colour != Colour::Green);
    suits.then_some(all)
}
