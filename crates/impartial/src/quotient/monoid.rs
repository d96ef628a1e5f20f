//! The bipartite monoid that a decision diagram's top level is.

use rustc_hash::FxHashMap;

use super::bits::{Bits, Id};
use super::effort::{Halt, Step, Stop};
use super::p_positions::PPositions;

pub(super) const ONE: Id = 0;

/// A finite commutative monoid with a P-portion, in which any two elements are distinguishable.
pub(super) struct Monoid {
    products: Vec<Id>,
    /// For each x, the z with xz in the P-portion.
    partners: Vec<Bits>,
    pub(super) generators: Vec<Id>,
}

impl Monoid {
    pub(super) fn trivial() -> Self {
        Self { products: vec![ONE], partners: vec![Bits::default()], generators: Vec::new() }
    }

    /// The quotient of a diagram's games, and each level's value in it. Two sums are indistinguishable exactly when
    /// they lead from the root to the same node. Numbering depends only on the monoid and the values.
    pub(super) fn of(p_positions: &mut PPositions<'_>) -> Step<(Self, Vec<Id>)> {
        let (top, root) = (p_positions.top(), p_positions.root());
        let (mut nodes, mut ids) = (vec![root], FxHashMap::from_iter([(root, ONE)]));
        // Each element but the first is an earlier one times a generator.
        let (mut origins, mut actions) = (Vec::new(), Vec::<(usize, Vec<Id>)>::new());
        let mut values = vec![ONE];
        for game in 1..=top {
            let node = p_positions.beside(top, root, game)?;
            if !ids.contains_key(&node) {
                actions.push((game, Vec::new()));
            }
            while let Some(generator) = actions.iter().position(|(_, action)| action.len() < nodes.len()) {
                let (game, action) = &mut actions[generator];
                let element = action.len();
                let product = p_positions.beside(top, nodes[element], *game)?;
                action.push(*ids.entry(product).or_insert_with(|| {
                    origins.push((element, generator));
                    nodes.push(product);
                    nodes.len() as Id - 1
                }));
            }
            values.push(ids[&node]);
        }
        let order = nodes.len();
        if order > p_positions.effort.max_order {
            return Err(Halt::At(Stop::Order));
        }
        // The last monoid is kept until this one is verified.
        p_positions.effort.require(5 * order * order)?;
        p_positions.effort.spend(order * (2 * order + top))?;
        let mut products = Vec::with_capacity(order * order);
        products.extend(0..order as Id);
        for (earlier, generator) in origins {
            for other in 0..order {
                products.push(actions[generator].1[usize::from(products[earlier * order + other])]);
            }
        }
        let is_p: Vec<_> = nodes.iter().map(|&node| p_positions.holds_empty(node)).collect();
        let partners =
            |row: &[Id]| (0..).zip(row).filter(|&(_, &product)| is_p[usize::from(product)]).map(|(z, _)| z).collect();
        let generators = actions.iter().map(|&(game, _)| values[game]).collect();
        Ok((Self { partners: products.chunks(order).map(partners).collect(), products, generators }, values))
    }

    pub(super) fn order(&self) -> usize {
        self.partners.len()
    }

    pub(super) fn times(&self, a: Id, b: Id) -> Id {
        self.products[usize::from(a) * self.order() + usize::from(b)]
    }

    pub(super) fn is_p(&self, element: Id) -> bool {
        self.partners(element).contains(ONE)
    }

    pub(super) fn partners(&self, element: Id) -> &Bits {
        &self.partners[usize::from(element)]
    }
}
