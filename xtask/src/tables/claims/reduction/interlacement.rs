//! The interlacement graph of a shadow, which joins two crossings when their visits alternate along the curve.

use knot_core::Diagram;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Interlacement {
    /// For each crossing, a bit for each of its neighbours.
    neighbours: Vec<u32>,
}

impl Interlacement {
    pub(super) fn of(diagram: &Diagram) -> Self {
        let (mut neighbours, mut visited_once) = (vec![0; diagram.crossings()], 0_u32);
        for crossing in diagram.walk().map(|dart| dart / 4) {
            neighbours[crossing] ^= visited_once & !(1 << crossing);
            visited_once ^= 1 << crossing;
        }
        Self { neighbours }
    }

    pub(super) fn induced(&self, kept: &[usize]) -> Self {
        let row = |&from: &usize| (0..).zip(kept).map(|(bit, to)| (self.neighbours[from] >> to & 1) << bit).sum();
        Self { neighbours: kept.iter().map(row).collect() }
    }

    /// The pairs of crossings that aren't isolated and have the same neighbours, apart from each other.
    pub(super) fn twins(&self) -> Vec<[usize; 2]> {
        let pairs = (0..self.neighbours.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let agree = |a: usize, b: usize| (self.neighbours[a] ^ self.neighbours[b]) & !(1 << a | 1 << b) == 0;
        pairs.filter(|&[a, b]| self.neighbours[a] != 0 && agree(a, b)).collect()
    }

    /// Whether no crossings induce a path on four vertices, a square or a bow tie.
    pub(super) fn is_plain(&self) -> bool {
        let mut sets = (0..1_u32 << self.neighbours.len()).filter(|set| matches!(set.count_ones(), 4 | 5));
        // No other graph has the same degrees as one of the three.
        !sets.any(|set| matches!(self.degrees_within(set)[..], [1, 1, 2, 2] | [2, 2, 2, 2] | [2, 2, 2, 2, 4]))
    }

    /// In rising order.
    fn degrees_within(&self, set: u32) -> Vec<u32> {
        let members = self.neighbours.iter().enumerate().filter(|(crossing, _)| set >> crossing & 1 == 1);
        let mut degrees: Vec<u32> = members.map(|(_, neighbours)| (neighbours & set).count_ones()).collect();
        degrees.sort_unstable();
        degrees
    }
}
