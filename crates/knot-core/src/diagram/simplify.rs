//! Reidemeister moves on the resolved crossings. They keep the knot of every resolution, and so the game.

use super::{Diagram, Graph, turn};

/// Pass moves cost a walk over the whole diagram each, so a larger one gets only Reidemeister 1 and 2 moves.
const MAX_CROSSINGS_FOR_SEARCH: usize = 500;

/// How many shuffles by Reidemeister 3 moves may fail in a row before the search gives up.
const PATIENCE: usize = 6;

impl Diagram {
    /// An equivalent diagram with the same precrossings and as few resolved crossings as a short, repeatable search
    /// finds. With it comes the number that each precrossing, in order, had here.
    pub fn simplified(&self) -> (Diagram, Vec<usize>) {
        let mut graph = Graph::of(self);
        graph.simplify_to(0);
        let (diagram, mut numbers) = graph.to_diagram();
        let mut choices = diagram.choices().iter();
        numbers.retain(|_| choices.next().is_some_and(Option::is_none));
        (diagram, numbers)
    }

    /// The diagrams that are one Reidemeister 3 move away, perhaps with repeats.
    pub(crate) fn slides(&self) -> impl Iterator<Item = Diagram> {
        let graph = Graph::of(self);
        (0..4 * self.crossings()).filter_map(move |corner| {
            let (corners, mut moved) = (graph.triangle(corner)?, graph.clone());
            moved.flip_triangle(corners);
            Some(moved.to_diagram().0)
        })
    }
}

impl Graph {
    /// Removes resolved crossings until `goal` crossings are left or it finds no way on.
    pub(crate) fn simplify_to(&mut self, goal: usize) {
        self.simplify_until(|graph| graph.remaining() <= goal, PATIENCE);
    }

    /// Removes resolved crossings until it `is_done`, or so many shuffles in a row have failed. A link must be done
    /// once it is disconnected.
    pub(crate) fn simplify_until(&mut self, is_done: impl Fn(&Self) -> bool, patience: usize) {
        self.untwist();
        let mut rng = fastrand::Rng::with_seed(0);
        let mut failures = 0;
        while self.remaining() <= MAX_CROSSINGS_FOR_SEARCH && failures < patience && !is_done(self) {
            let before = self.remaining();
            if !self.shorten_a_pass() && !self.shuffle(&mut rng) {
                return;
            }
            self.untwist();
            failures = if self.remaining() < before { 0 } else { failures + 1 };
        }
    }

    /// Makes every Reidemeister 1 and 2 move that removes crossings, in linear time.
    pub(crate) fn untwist(&mut self) {
        let mut pending: Vec<_> = self.crossings().collect();
        while let Some(crossing) = pending.pop() {
            let mut corners = (4 * crossing..4 * crossing + 4).filter(|_| self.has(crossing));
            let Some(other) = corners.find_map(|corner| self.cancelling_crossing(corner)) else { continue };
            for removed in [crossing, other] {
                if self.has(removed) {
                    pending.extend((0..4).map(|slot| self.mate(4 * removed + slot) / 4));
                    self.dissolve(removed);
                }
            }
        }
    }

    /// If the face at `corner` is a resolved kink or a bigon that pulls apart, the crossing at its other end.
    fn cancelling_crossing(&self, corner: usize) -> Option<usize> {
        let (level, other) = (self.is_over(turn(corner, 1))?, self.next_corner(corner));
        let is_bigon = other / 4 != corner / 4 && self.next_corner(other) == corner;
        (other == corner || is_bigon && self.is_over(other) == Some(level)).then_some(other / 4)
    }

    /// Makes random Reidemeister 3 moves until one leaves something to cancel. False if there is no such move.
    fn shuffle(&mut self, rng: &mut fastrand::Rng) -> bool {
        let crossings: Vec<_> = self.crossings().collect();
        let mut moved = false;
        for _ in 0..32 * crossings.len() {
            let Some(corners) = self.triangle(4 * crossings[rng.usize(..crossings.len())] + rng.usize(..4)) else {
                continue;
            };
            self.flip_triangle(corners);
            moved = true;
            let mut around = corners.into_iter().flat_map(|corner| (0..4).map(move |steps| turn(corner, steps)));
            if around.any(|corner| self.cancelling_crossing(corner).is_some()) {
                break;
            }
        }
        moved
    }

    /// The corners of the face at `first`, if it is a triangle whose next side lies wholly over or wholly under.
    fn triangle(&self, first: usize) -> Option<[usize; 3]> {
        let second = self.next_corner(first);
        let third = self.next_corner(second);
        let are_distinct = first / 4 != second / 4 && second / 4 != third / 4 && third / 4 != first / 4;
        let slides = self.is_over(turn(first, 1))? == self.is_over(second)?;
        (are_distinct && slides && self.next_corner(third) == first).then_some([first, second, third])
    }

    /// Each side's strand meets its two crossings in the other order. Every crossing keeps its strands and slots.
    fn flip_triangle(&mut self, corners: [usize; 3]) {
        let sides = [0, 1, 2].map(|i| [turn(corners[i], 1), corners[(i + 1) % 3]]);
        // What came to the outer dart at one end of a side comes instead to the inner dart at the other end.
        let moved = |dart: usize| {
            let mut ends = sides.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
            ends.find(|(near, _)| near ^ 2 == dart).map_or(dart, |(_, far)| far)
        };
        let outer_edges = sides.map(|side| side.map(|dart| (moved(dart ^ 2), moved(self.mate(dart ^ 2)))));
        outer_edges.into_iter().flatten().for_each(|(a, b)| self.join(a, b));
        sides.into_iter().for_each(|[a, b]| self.join(a ^ 2, b ^ 2));
    }
}
