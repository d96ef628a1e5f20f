//! A shadow's reduction one move at a time, and what Theorems 4 and 7 make of it with no play.
//!
//! If T reduces to S, then X(T) ≤ X(S) and Y(T) ≥ Y(S). Theorem 7 gives X and Y for the rational pieces of S, X0 is
//! closed under sums, and a sum with a summand in Y2 is in Y2.

use solver_support::{Budget, Result};

use super::smoothing::Smoothing;
use super::{Part, PhonyStep, Prospect};
use crate::piece::Split;
use crate::rewrite::not_a_shadow;
use crate::{Diagram, Piece, ShadowKind, Summand};

/// A phony Reidemeister move, by the numbers from 0 that its crossings had at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhonyMove {
    /// Removes a loop, or any crossing that a half turn would undo.
    One(usize),
    /// Pulls apart two strands that bound a bigon, or would after flypes.
    Two(usize, usize),
}

impl PhonyMove {
    /// The moves that a step on a shadow stands for.
    fn of_step(step: &PhonyStep) -> Vec<Self> {
        match step {
            PhonyStep::Kink(only) => vec![Self::One(*only)],
            PhonyStep::Twins(twins) => {
                twins.as_chunks().0.iter().map(|&[a, b]| Self::Two(a.min(b), a.max(b))).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The crossings that it removes.
    pub fn crossings(self) -> impl Iterator<Item = usize> {
        match self {
            Self::One(only) => [Some(only), None],
            Self::Two(first, second) => [Some(first), Some(second)],
        }
        .into_iter()
        .flatten()
    }
}

/// What the theorems on rational shadows say of a shadow, and so of any that reduces to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Proved {
    /// That it is in Y2, as some piece is rational and not in Z0.
    pub y2: bool,
    /// That it is in X0, as every piece is rational.
    pub x0: bool,
}

impl Proved {
    fn of(shadow: &Diagram, budget: &Budget) -> Result<Self> {
        let pieces = Split::of(shadow, budget)?.pieces;
        let kinds = || pieces.iter().map(|piece| piece.as_rational()?.theorem_7_kind());
        Ok(Self {
            y2: kinds().flatten().any(|kind| !matches!(kind, ShadowKind::Trivial | ShadowKind::OddEven)),
            x0: pieces.iter().all(|piece| matches!(piece, Piece::Rational(_))),
        })
    }
}

/// Moves from a shadow, and the shadow that they leave.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PhonyPath {
    /// The moves, in order.
    pub moves: Vec<PhonyMove>,
    /// What is left. Its crossings keep their order.
    pub end: Diagram,
}

/// A shadow's reductions by phony moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PhonyReduction {
    /// What phony Reidemeister 1 moves leave.
    pub reduced: Diagram,
    /// The path, through `reduced`, whose end proves the most among those tried.
    pub best: PhonyPath,
    /// A path that goes on until no move is left.
    pub longest: PhonyPath,
    /// What the end of `best` proves.
    pub proved: Proved,
    /// Whether the shadow is in Z0, if the theorems say.
    pub zero: Option<bool>,
}

/// Reduces any shadow by phony Reidemeister 1 and 2 moves. Fails if a crossing is resolved.
pub fn reduce_diagram(shadow: &Diagram, budget: &Budget) -> Result<PhonyReduction> {
    if !shadow.is_shadow() {
        return Err(not_a_shadow());
    }
    let whole = Part::from(Summand::from(shadow.clone()));
    let tidied = PhonyPath::of(shadow, &whole.tidied(budget)?.steps);
    let longest = PhonyPath::of(shadow, &whole.core(budget)?.steps);
    let reduced = tidied.end.clone();
    let is_rational = Proved::of(&reduced, budget)?.x0;
    let best = if is_rational {
        tidied
    } else if let Some(mut found) = whole.find_part(&mut |part| prospect_of_y2(part, budget), budget)? {
        for other in &found.parts[1..] {
            found.steps.extend(other.core(budget)?.steps);
        }
        PhonyPath::of(shadow, &found.steps)
    } else {
        longest.clone()
    };
    let proved = Proved::of(&best.end, budget)?;
    // Z0 lies in Y0, and is closed under sums and phony Reidemeister 1 moves, but not under the other move.
    let zero = if proved.y2 { Some(false) } else { is_rational.then_some(true) };
    Ok(PhonyReduction { reduced, best, longest, proved, zero })
}

fn prospect_of_y2(prime: &Part, budget: &Budget) -> Result<Prospect> {
    Ok(match prime.pieces_within(budget)?.next().and_then(|piece| piece.as_rational()?.theorem_7_kind()) {
        Some(ShadowKind::Other) => Prospect::Found,
        Some(_) => Prospect::Barren,
        None => Prospect::Open,
    })
}

impl PhonyPath {
    fn of(start: &Diagram, steps: &[PhonyStep]) -> Self {
        let moves: Vec<_> = steps.iter().flat_map(PhonyMove::of_step).collect();
        let mut smoothing = Smoothing::of(start);
        moves.iter().for_each(|next| smoothing.remove(&next.crossings().collect::<Vec<_>>()));
        Self { moves, end: smoothing.graph.to_diagram().0 }
    }

    /// The shadow after each move, if they are made from `start`. Each takes linear time.
    pub fn shadows(&self, start: &Diagram) -> impl Iterator<Item = Diagram> {
        let mut smoothing = Smoothing::of(start);
        self.moves.iter().map(move |next| {
            smoothing.remove(&next.crossings().collect::<Vec<_>>());
            smoothing.graph.to_diagram().0
        })
    }
}
