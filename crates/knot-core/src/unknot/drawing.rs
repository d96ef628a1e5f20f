//! From a diagram to a grid diagram of the same knot, and back.
//!
//! Inside a circle around a spanning tree, the strands cross as the edges of a tree meet, with no cycle. So each can
//! lie flat at a height of its own. Outside it they don't cross at all, and can lie above the rest. Seen from the side,
//! the flat strands are the rows of a grid, and the steps between them its columns.

use rustc_hash::FxHashMap;

use super::grid::{Axis, Grid};
use crate::diagram::turn;
use crate::{Choice, Dart, Diagram};

/// A diagram of n crossings as a grid of size 2n + 2. [`super::Untangling`] describes the fields.
pub(super) struct Layout {
    pub(super) cuts: Vec<usize>,
    pub(super) rows: Vec<[u32; 2]>,
}

impl Layout {
    /// Needs a finished diagram with a crossing.
    pub(super) fn of(diagram: &Diagram) -> Self {
        let (cuts, heights) = circle_a_tree(diagram);
        let mut columns = vec![None; heights.len()];
        (0..).zip(&cuts).for_each(|(column, &dart)| columns[dart] = Some(column));
        let column = |dart: usize| columns[dart].expect("an arc ends at a cut");
        let (mut arcs, mut exit) = (Vec::with_capacity(cuts.len()), cuts[0]);
        while arcs.len() < cuts.len() {
            let entry = diagram.mate(exit);
            arcs.push((i32::MAX, [column(exit), column(entry)]));
            exit = entry ^ 2;
            while columns[exit].is_none() {
                exit = diagram.mate(exit) ^ 2;
            }
            arcs.push((heights[entry], [column(entry), column(exit)]));
        }
        arcs.sort_unstable();
        Self { cuts, rows: arcs.into_iter().map(|(_, ends)| ends).collect() }
    }
}

/// Grows a tree depth first while going around it. Gives the darts that aren't on it, and the height of every dart.
fn circle_a_tree(diagram: &Diagram) -> (Vec<usize>, Vec<i32>) {
    let (mut cuts, mut heights) = (Vec::new(), vec![0; 4 * diagram.crossings()]);
    let set_heights = |heights: &mut [i32], dart: usize, height: i32| {
        let across = if diagram.is_over(Dart::new(dart)) == Some(true) { height - 1 } else { height + 1 };
        (0..4).for_each(|steps| heights[turn(dart, steps)] = [height, across][steps % 2]);
    };
    set_heights(&mut heights, 0, 0);
    // For each crossing on the tree but the first, the dart that leads back.
    let mut way_back = vec![None; diagram.crossings()];
    let mut dart = 0;
    for _ in 0..heights.len() {
        let far = diagram.mate(dart);
        let is_new = far / 4 != 0 && way_back[far / 4].is_none();
        if is_new {
            way_back[far / 4] = Some(far);
            let height = heights[dart];
            set_heights(&mut heights, far, height);
        }
        if is_new || way_back[dart / 4] == Some(dart) {
            dart = turn(far, 1);
        } else {
            cuts.push(dart);
            dart = turn(dart, 1);
        }
    }
    (cuts, heights)
}

impl Grid {
    /// The picture that the grid draws. Slots 0 to 3 of each crossing point left, down, right and up.
    pub(super) fn to_diagram(&self) -> Diagram {
        let (mut numbers, mut entries, mut line) = (FxHashMap::default(), Vec::new(), 0);
        for axis in Axis::BOTH.into_iter().cycle().take(2 * self.size()) {
            let [from, to] = self.lines(axis)[line as usize];
            for distance in 1..from.abs_diff(to) {
                let other = if from < to { from + distance } else { from - distance };
                let [a, b] = self.lines(axis.other())[other as usize];
                if (a < line) != (b < line) {
                    let (cell, slot) = if axis == Axis::Rows { ((line, other), 0) } else { ((other, line), 1) };
                    let unused = numbers.len() as u32;
                    entries.push(4 * *numbers.entry(cell).or_insert(unused) + slot + 2 * u32::from(from > to));
                }
            }
            line = to;
        }
        let mut mates = vec![0; 4 * numbers.len()];
        for (&entry, &next) in entries.iter().zip(entries.iter().cycle().skip(1)) {
            (mates[entry as usize ^ 2], mates[next as usize]) = (next, entry ^ 2);
        }
        Diagram::from_checked(mates, vec![Some(Choice::Plus); numbers.len()])
    }
}
