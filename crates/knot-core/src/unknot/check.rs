//! Replaying an [`Untangling`]. This shares no logic with the code that finds one.

use std::collections::HashMap;

use solver_support::{Budget, Error, Result};

use super::{Axis, GridMove, Untangling};
use crate::{Choice, Diagram, pace};

/// Fails unless `untangling` proves that `diagram` is the unknot.
pub fn check_untangling(diagram: &Diagram, untangling: &Untangling, budget: &Budget) -> Result<()> {
    diagram.require_finished()?;
    let Untangling { cuts, rows, moves } = untangling;
    if diagram.crossings() == 0 {
        return require(*untangling == Untangling::default(), "a circle needs no grid");
    }
    pace::admit(diagram.crossings(), 256, "checking an untangling", budget)?;
    require(goes_around_a_tree(diagram, cuts), "its cuts don't go around a spanning tree")?;
    require(are_the_arcs(diagram, cuts, rows) == Some(true), "its rows aren't the arcs, from the lowest up")?;
    let mut lines = Lines::of(rows);
    for (index, &made) in moves.iter().enumerate() {
        pace::tick(index, budget)?;
        if !lines.play(made) {
            return require(false, &format!("move {} is not allowed", index + 1));
        }
    }
    require(lines.order[0].len() == 2, "its moves don't end in a square")
}

fn require(holds: bool, fault: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::input(format!("this untangling proves nothing: {fault}"))) }
}

/// The edges that aren't cut are a spanning tree if there are n − 1, and one walk around them meets every dart.
fn goes_around_a_tree(diagram: &Diagram, cuts: &[usize]) -> bool {
    let darts = 4 * diagram.crossings();
    if cuts.len() != darts / 2 + 2 || cuts.iter().any(|&dart| dart >= darts) {
        return false;
    }
    let (mut is_cut, mut is_met) = (vec![false; darts], vec![false; darts]);
    cuts.iter().for_each(|&dart| is_cut[dart] = true);
    let (mut dart, mut cuts_met) = (cuts[0], Vec::new());
    while !std::mem::replace(&mut is_met[dart], true) {
        cuts_met.extend(is_cut[dart].then_some(dart));
        let corner = if is_cut[dart] { dart } else { diagram.mate(dart) };
        dart = corner / 4 * 4 + (corner + 1) % 4;
    }
    cuts_met == cuts && !is_met.contains(&false) && cuts.iter().all(|&dart| is_cut[diagram.mate(dart)])
}

/// Whether each arc is a row, the upper arc of each crossing is the higher, and the arcs outside the circle are above
/// those inside. `None` if an arc has no row.
fn are_the_arcs(diagram: &Diagram, cuts: &[usize], rows: &[[u32; 2]]) -> Option<bool> {
    let column_of: HashMap<usize, u32> = cuts.iter().copied().zip(0..).collect();
    let row_of: HashMap<[u32; 2], usize> = rows.iter().copied().zip(0..).collect();
    let row_between = |from: usize, to: usize| row_of.get(&[column_of[&from], column_of[&to]]).copied();
    let (mut heights, mut exit) = (vec![[0; 2]; diagram.crossings()], cuts[0]);
    for _ in 0..cuts.len() / 2 {
        let mut entries = vec![diagram.mate(exit)];
        let outer = row_between(exit, entries[0])?;
        exit = entries[0] ^ 2;
        while !column_of.contains_key(&exit) {
            entries.push(diagram.mate(exit));
            exit = diagram.mate(exit) ^ 2;
        }
        let inner = row_between(entries[0], exit)?;
        if inner >= cuts.len() / 2 || outer < cuts.len() / 2 {
            return Some(false);
        }
        entries.iter().for_each(|dart| heights[dart / 4][dart % 2] = inner);
    }
    let agrees =
        |([even, odd], choice): (&[usize; 2], &Option<Choice>)| (even < odd) == (*choice == Some(Choice::Plus));
    Some(rows.len() == cuts.len() && heights.iter().zip(diagram.choices()).all(agrees))
}

/// A grid whose lines keep their names as they move. The rows are named first, then the columns.
struct Lines {
    /// The names of the rows, and of the columns, in order.
    order: [Vec<usize>; 2],
    /// By name, where each line is in its order.
    places: Vec<usize>,
    /// By name, the two lines at each line's ends.
    neighbours: Vec<Vec<usize>>,
}

impl Lines {
    fn of(rows: &[[u32; 2]]) -> Self {
        let size = rows.len();
        let mut neighbours = vec![Vec::new(); 2 * size];
        for (row, ends) in rows.iter().enumerate() {
            for column in ends.map(|end| size + end as usize) {
                neighbours[row].push(column);
                neighbours[column].push(row);
            }
        }
        let order = [(0..size).collect(), (size..2 * size).collect()];
        Self { order, places: (0..size).chain(0..size).collect(), neighbours }
    }

    /// Makes the move if it is allowed, and says whether it was.
    fn play(&mut self, made: GridMove) -> bool {
        let (GridMove::Exchange(axis, place) | GridMove::Merge(axis, place)) = made;
        let (order, place) = (&mut self.order[usize::from(axis == Axis::Columns)], place as usize);
        if place >= order.len() || order.len() == 2 {
            return false;
        }
        let next_place = (place + 1) % order.len();
        let (line, next) = (order[place], order[next_place]);
        let joint = self.neighbours[line].iter().copied().find(|end| self.neighbours[next].contains(end));
        match (made, joint) {
            (GridMove::Exchange(..), None) => {
                let [[a, b], far_ends] =
                    [line, next].map(|name| [0, 1].map(|end| self.places[self.neighbours[name][end]]));
                let [is_within, is_other_within] = far_ends.map(|end| (a.min(b)..a.max(b)).contains(&end));
                if is_within != is_other_within {
                    return false;
                }
                order.swap(place, next_place);
                self.places.swap(line, next);
            }
            (GridMove::Merge(..), Some(joint)) => {
                let far = self.neighbours[next].iter().sum::<usize>() - joint;
                for (name, old, new) in [(line, joint, far), (far, next, line)] {
                    self.neighbours[name].retain(|&end| end != old);
                    self.neighbours[name].push(new);
                }
                for order in &mut self.order {
                    order.retain(|&name| name != next && name != joint);
                    order.iter().enumerate().for_each(|(place, &name)| self.places[name] = place);
                }
            }
            _ => return false,
        }
        true
    }
}
