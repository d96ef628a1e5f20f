//! The exact set of P-positions among all sums of some games, as a decision diagram.
//!
//! Level j belongs to game j, whose options are sums of earlier games. A node there is a set of sums of games 1 to j:
//! for each count of game j, a node of level j − 1. Level 0 has the two sets of empty sums. Every node is the set of
//! sums that are P beside some fixed sum, so no level has more nodes than the quotient has elements.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::bits::{Bits, Id};
use super::effort::{Effort, Halt, Step, Stop};
use super::lasso::{Lasso, Terms, common_period};
use crate::tree::Sum;

/// The recursion is as deep as there are levels.
const MAX_LEVELS: usize = 1_000;

const UNKNOWN: Id = Id::MAX;

/// Nodes that between them hold every sum that is outside a certain node, and has no move into it.
type Cover = SmallVec<[Id; 12]>;

struct Node {
    children: Lasso,
    /// The nodes that share a sum with this one.
    meets: Bits,
    covers: Vec<Cover>,
    /// By game, what [`PPositions::beside`] gave.
    beside: Vec<Id>,
}

#[derive(Default)]
struct Level {
    options: Vec<Sum>,
    nodes: Vec<Node>,
    ids: FxHashMap<Lasso, Id>,
    /// By node of the level below, what [`PPositions::moves_into`] gave.
    moves: FxHashMap<Id, Bits>,
    /// The P-positions.
    root: Id,
    bytes: usize,
}

pub(super) struct PPositions<'a> {
    levels: Vec<Level>,
    pub(super) effort: Effort<'a>,
}

impl<'a> PPositions<'a> {
    pub(super) fn new(effort: Effort<'a>) -> Self {
        let node = |meets, cover| Node {
            children: Lasso::new(smallvec![0], 0),
            meets,
            covers: vec![cover],
            beside: Vec::new(),
        };
        // The root is the empty set, since the player with no move wins.
        let nodes = vec![node(Bits::default(), smallvec![1]), node(Bits::from_iter([1]), smallvec![])];
        Self { levels: vec![Level { nodes, ..Level::default() }], effort }
    }

    /// How many games there are.
    pub(super) fn top(&self) -> usize {
        self.levels.len() - 1
    }

    pub(super) fn root(&self) -> Id {
        self.levels[self.top()].root
    }

    /// Whether a node of the top level holds the empty sum.
    pub(super) fn holds_empty(&self, node: Id) -> bool {
        self.levels[1..].iter().rev().fold(node, |node, level| level.nodes[usize::from(node)].children.at(0)) == 1
    }

    /// Forgets the games after this one. Nodes that were made for their sake stay, and count toward the greatest order.
    pub(super) fn truncate(&mut self, top: usize) {
        self.effort.bytes -= self.levels.drain(top + 1..).map(|level| level.bytes).sum::<usize>();
    }

    /// Adds a game with at least one option. After a halt, truncate before further use.
    pub(super) fn push(&mut self, options: Vec<Sum>) -> Step<()> {
        let (level, mut terms): (_, Terms) = (self.levels.len(), smallvec![self.root()]);
        if level > MAX_LEVELS {
            return Err(Halt::At(Stop::Work));
        }
        let bytes = options.len() * size_of::<Sum>();
        self.levels.push(Level { options, ..Level::default() });
        self.hold(level, bytes);
        let start = loop {
            let won = self.moves_into(level, terms[terms.len() - 1])?;
            let (next, _) = self.solve(level - 1, &won)?;
            match terms.iter().position(|&term| term == next) {
                Some(start) => break start,
                None => terms.push(next),
            }
        };
        self.levels[level].root = self.intern(level, Lasso::new(terms, start))?;
        Ok(())
    }

    /// Drops options of the newest game without changing any outcome, and gives those that it keeps.
    pub(super) fn prune(&mut self) -> Step<Vec<Sum>> {
        let (level, mut kept) = (self.top(), Vec::<Sum>::new());
        let options = self.levels[level].options.clone();
        for node in self.node(level, self.root()).children.terms().to_vec() {
            let won = self.moves_into(level, node)?;
            let mut needed = self.solve(level - 1, &won)?.1;
            for option in kept.clone().iter().chain(&options) {
                let into = option.iter().try_fold(node, |node, &game| self.beside(level - 1, node, game as usize))?;
                if let Some(place) = needed.iter().position(|&member| member == into) {
                    needed.remove(place);
                    kept.extend((!kept.contains(option)).then(|| option.clone()));
                }
            }
        }
        if kept.is_empty() {
            kept.push(options[0].clone());
        }
        self.levels[level].options.clone_from(&kept);
        self.levels[level].moves.clear();
        Ok(kept)
    }

    /// The sums that are in `node` once `game` is added to them.
    pub(super) fn beside(&mut self, level: usize, node: Id, game: usize) -> Step<Id> {
        let Node { children, beside, .. } = self.node(level, node);
        if let Some(&known) = beside.get(game).filter(|&&known| known != UNKNOWN) {
            return Ok(known);
        }
        let children = if game == level {
            children.rest()
        } else {
            let (mut terms, start) = (Terms::from_slice(children.terms()), children.start());
            for term in &mut terms {
                *term = self.beside(level - 1, *term, game)?;
            }
            Lasso::new(terms, start)
        };
        let found = self.intern(level, children)?;
        let beside = &mut self.levels[level].nodes[usize::from(node)].beside;
        beside.resize(level + 1, UNKNOWN);
        beside[game] = found;
        Ok(found)
    }

    fn node(&self, level: usize, node: Id) -> &Node {
        &self.levels[level].nodes[usize::from(node)]
    }

    fn hold(&mut self, level: usize, bytes: usize) {
        self.levels[level].bytes += bytes;
        self.effort.bytes += bytes;
    }

    fn intern(&mut self, level: usize, children: Lasso) -> Step<Id> {
        self.effort.spend(20 + 4 * children.terms().len())?;
        let [.., below, Level { nodes, ids, .. }] = &mut self.levels[..=level] else {
            unreachable!("level 0 is fixed")
        };
        if let Some(&id) = ids.get(&children) {
            return Ok(id);
        }
        if nodes.len() >= self.effort.max_order.max(2) {
            return Err(Halt::At(Stop::Order));
        }
        let (id, mut meets, mut steps) = (nodes.len() as Id, Bits::default(), 0);
        let bytes = 3 * size_of::<Node>() + 4 * children.terms().len() + 2 * level + nodes.len() / 4;
        ids.insert(children.clone(), id);
        nodes.push(Node { children: children.clone(), meets: Bits::default(), covers: Vec::new(), beside: Vec::new() });
        for (other, node) in (0..).zip(nodes.iter_mut()) {
            let mut pairs = children.pairs(&node.children).inspect(|_| steps += 3);
            if pairs.any(|(a, b)| below.nodes[usize::from(a)].meets.contains(b)) {
                meets.insert(other);
                node.meets.insert(id);
            }
        }
        nodes[usize::from(id)].meets = meets;
        self.hold(level, bytes);
        self.effort.spend(steps).map(|()| id)
    }

    /// For each option of the level's game, the sums that are in `node`, of the level below, beside that option.
    fn moves_into(&mut self, level: usize, node: Id) -> Step<Bits> {
        if let Some(known) = self.levels[level].moves.get(&node) {
            return Ok(known.clone());
        }
        let mut found = Bits::default();
        for index in 0..self.levels[level].options.len() {
            let option = self.levels[level].options[index].clone();
            self.effort.spend(10 * option.len() + 1)?;
            found.insert(option.iter().try_fold(node, |node, &game| self.beside(level - 1, node, game as usize))?);
        }
        self.levels[level].moves.insert(node, found.clone());
        Ok(found)
    }

    /// The P-positions of a level when the sums in the nodes of `won` are won by a move elsewhere, and a cover of the
    /// answer from among those nodes.
    fn solve(&mut self, level: usize, won: &Bits) -> Step<(Id, Cover)> {
        if let Some(known) = self.recall(level, won)? {
            return Ok(known);
        }
        let members: Vec<Id> = won.iter().collect();
        let lassos = members.iter().map(|&member| &self.node(level, member).children);
        let (settled, period) = lassos.fold((1, 1), |(settled, period), lasso| {
            (lasso.start().max(settled), common_period(period, lasso.period()))
        });
        let (mut terms, mut needs, mut children) = (Terms::new(), Vec::new(), Vec::new());
        // A term follows from the one before it and the members' terms, so when those repeat, all the rest does.
        let start = loop {
            let count = terms.len();
            self.effort.spend(4 * members.len() + count + 20)?;
            if count > settled && (count - settled).is_multiple_of(period) {
                let mut laps = (settled..count).step_by(period);
                if let Some(start) = laps.find(|&start| terms[start - 1] == terms[count - 1]) {
                    break start;
                }
            }
            let own = terms.last().map_or_else(|| Ok(Bits::default()), |&fewer| self.moves_into(level, fewer))?;
            let mut all = own.clone();
            children.clear();
            children.extend(members.iter().map(|&member| self.node(level, member).children.at(count)));
            children.iter().for_each(|&child| all.insert(child));
            let (term, cover) = self.solve(level - 1, &all)?;
            let suppliers = |needed| {
                (0..).zip(&children).filter(|&(_, &child)| child == needed).map(|(place, _)| members[place]).collect()
            };
            needs.extend(cover.into_iter().filter(|&child| !own.contains(child)).map(suppliers));
            terms.push(term);
        };
        let node = self.intern(level, Lasso::new(terms, start))?;
        self.effort.spend(2 * needs.len() * members.len())?;
        let cover = one_of_each(needs);
        self.hold(level, 2 * size_of::<Cover>() + 2 * cover.len());
        let covers = &mut self.levels[level].nodes[usize::from(node)].covers;
        covers.retain(|old| !cover.iter().all(|member| old.contains(member)));
        covers.push(cover.clone());
        Ok((node, cover))
    }

    /// A node is the answer exactly when it meets nothing in `won`, and `won` covers it. Remembering only the part of
    /// `won` that a proof used lets one proof serve a great many sums.
    fn recall(&mut self, level: usize, won: &Bits) -> Step<Option<(Id, Cover)>> {
        let nodes = &self.levels[level].nodes;
        let (mut ruled_out, mut steps) = (Bits::default(), nodes.len());
        for member in won.iter() {
            ruled_out.add_all(&nodes[usize::from(member)].meets);
            steps += 4;
        }
        let found = (0..).zip(nodes).filter(|&(id, _)| !ruled_out.contains(id)).find_map(|(id, node)| {
            let mut covers = node.covers.iter().rev().inspect(|_| steps += 3);
            covers.find(|cover| cover.iter().all(|&member| won.contains(member))).map(|cover| (id, cover.clone()))
        });
        self.effort.spend(steps).map(|()| found)
    }
}

/// Few nodes that include one of each list, chosen greedily from the shortest list on. No list may be empty.
fn one_of_each(mut lists: Vec<Cover>) -> Cover {
    lists.sort_by_key(Cover::len);
    let mut chosen = Cover::new();
    for (place, list) in lists.iter().enumerate() {
        if !list.iter().any(|node| chosen.contains(node)) {
            let uses = |node: &&Id| lists[place + 1..].iter().filter(|later| later.contains(node)).count();
            chosen.extend(if list.len() == 1 { list.first() } else { list.iter().rev().max_by_key(uses) }.copied());
        }
    }
    chosen
}
