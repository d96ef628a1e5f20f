//! Drawing a curve from the order in which it meets its crossings, as DT and Gauss codes give it.
//!
//! The method is Dehn's. Smooth every crossing so that one simple closed curve remains, with a chord where each
//! crossing was. The code is planar exactly when the chords can go inside or outside without meeting, and each then
//! joins two arcs in the way that a crossing does. All of it takes near-linear time.

use solver_support::{Budget, Error, Result, Span};

use crate::{Choice, Dart, Diagram, pace};

/// One passage through a crossing.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) crossing: usize,
    pub(super) is_over: bool,
}

/// A visit with its crossing's sign in the writhe, which together fix the picture.
#[derive(Clone, Copy)]
pub(super) struct SignedVisit {
    pub(super) crossing: usize,
    pub(super) is_over: bool,
    pub(super) is_positive: bool,
}

impl SignedVisit {
    /// The visits of a diagram just as it is drawn. Precrossings alternate.
    pub(super) fn all(diagram: &Diagram) -> Vec<Self> {
        let signs_if_plus = diagram.signs_if_plus();
        let visit = |(time, dart): (usize, Dart)| {
            let (crossing, is_over) = (dart.crossing().index(), diagram.is_over(dart).unwrap_or(time % 2 == 0));
            let is_plus = is_over == (dart.slot() % 2 == 1);
            Self { crossing, is_over, is_positive: is_plus == (signs_if_plus[crossing] > 0) }
        };
        diagram.entries().enumerate().map(visit).collect()
    }

    pub(super) fn unsigned(&self) -> Visit {
        Visit { crossing: self.crossing, is_over: self.is_over }
    }
}

/// A knot's visits in order: to each crossing one over and one under.
///
/// The first visit enters by slot 0. The second enters by slot 1, or by slot 3 if the crossing is *flipped*.
pub(super) struct Curve {
    visits: Vec<Visit>,
    /// The times of each crossing's two visits.
    times: Vec<[usize; 2]>,
}

/// Flips that make a curve planar, or a crossing that stands in the way.
type Flips = Result<Vec<bool>, usize>;

impl Curve {
    /// The most memory that a curve takes, while its flips are found.
    pub(super) const BYTES_PER_CROSSING: usize = 288;

    pub(super) fn new(visits: Vec<Visit>) -> Result<Self> {
        Diagram::require_size(visits.len() / 2)?;
        let mut times = vec![[usize::MAX; 2]; visits.len() / 2];
        for (time, visit) in visits.iter().enumerate() {
            let pair = &mut times[visit.crossing];
            *pair = [pair[0].min(time), time];
        }
        Ok(Self { visits, times })
    }

    /// The visits of a diagram, from which [`Curve::realise`] gives the same knot. Precrossings alternate.
    ///
    /// A prime factor that would be drawn reflected has its crossings switched, which turns it over in space instead.
    pub(super) fn of(diagram: &Diagram, budget: &Budget) -> Result<Self> {
        let darts: Vec<_> = diagram.walk().collect();
        let visit = |(time, dart): (usize, &usize)| {
            let is_over = |choice| (choice == Choice::Plus) == (dart % 2 == 1);
            Visit { crossing: dart / 4, is_over: diagram.choices()[dart / 4].map_or(time % 2 == 0, is_over) }
        };
        budget.check()?;
        let mut curve = Self::new(darts.iter().enumerate().map(visit).collect())?;
        let flips = curve.flips(budget)?.expect("a diagram is planar");
        for (crossing, &[first, second]) in curve.times.iter().enumerate() {
            let is_flipped = (darts[second] % 4 + 4 - darts[first] % 4) % 4 == 3;
            if diagram.choices()[crossing].is_some() && is_flipped != flips[crossing] {
                [first, second].into_iter().for_each(|time| curve.visits[time].is_over ^= true);
            }
        }
        Ok(curve)
    }

    pub(super) fn visits(&self) -> &[Visit] {
        &self.visits
    }

    pub(super) fn times(&self, crossing: usize) -> [usize; 2] {
        self.times[crossing]
    }

    /// The dart by which the visit at `time` enters.
    pub(super) fn entry(&self, time: usize, flips: &[bool]) -> usize {
        let crossing = self.visits[time].crossing;
        4 * crossing + if self.times[crossing][0] == time { 0 } else { 1 + 2 * usize::from(flips[crossing]) }
    }

    pub(super) fn choices(&self) -> Vec<Option<Choice>> {
        let choice = |&[first, _]: &[usize; 2]| if self.visits[first].is_over { Choice::Minus } else { Choice::Plus };
        self.times.iter().map(choice).map(Some).collect()
    }

    /// Which crossings are positive, given which are flipped. It also gives the flips from the signs.
    pub(super) fn signs(&self, flips: &[bool]) -> Vec<bool> {
        self.times.iter().zip(flips).map(|(&[first, _], &flip)| flip != self.visits[first].is_over).collect()
    }

    /// The diagram with these flips.
    pub(super) fn draw(&self, flips: &[bool], budget: &Budget) -> Result<Diagram> {
        let entry = |time: usize| self.entry(time, flips);
        let mut mates = vec![0; 2 * self.visits.len()];
        for time in 0..self.visits.len() {
            let (exit, next) = (entry(time) ^ 2, entry((time + 1) % self.visits.len()));
            (mates[exit], mates[next]) = (next as u32, exit as u32);
        }
        let diagram = Diagram::new_within(mates, self.choices(), budget)?;
        Ok(diagram.starting_at(self.visits.first().map_or(0, |visit| 4 * visit.crossing)))
    }

    /// The diagram in which just these crossings are positive.
    pub(super) fn draw_signed(&self, are_positive: &[bool], budget: &Budget) -> Result<Diagram> {
        self.draw(&self.signs(are_positive), budget)
    }

    /// The diagram in which the first crossing met of each prime factor isn't flipped.
    pub(super) fn realise(&self, budget: &Budget, place: impl Fn(usize) -> Span) -> Result<Diagram> {
        self.draw(&self.planar_flips(budget, |crossing| (crossing, place(crossing)))?, budget)
    }

    /// The flips of that diagram. `blamed` says which crossing of the code one stands for, and where that is written.
    pub(super) fn planar_flips(&self, budget: &Budget, blamed: impl Fn(usize) -> (usize, Span)) -> Result<Vec<bool>> {
        self.flips(budget)?.map_err(blamed).map_err(|(crossing, place)| {
            Error::input(format!(
                "this code is not planar: no curve in the plane can meet crossing {} as it says",
                crossing + 1
            ))
            .at(place)
            .with_help("check the code for a slip; virtual knots are not positions of the game")
        })
    }

    fn flips(&self, budget: &Budget) -> Result<Flips> {
        if let Some(crossing) = self.times.iter().position(|[first, second]| (second - first) % 2 == 0) {
            return Ok(Err(crossing));
        }
        let tour = self.smoothed(budget)?;
        let order: Vec<_> = tour.iter().map(|&[entry, _]| self.visits[entry / 2].crossing).collect();
        let neighbours = interlacements(&order, budget)?;
        // The four ends at each crossing, counterclockwise if its chord is inside.
        let mut ends = vec![[usize::MAX; 4]; self.times.len()];
        for (step, (&crossing, pair)) in order.iter().zip(&tour).enumerate() {
            pace::tick(step, budget)?;
            let half = if ends[crossing][0] == usize::MAX { 0 } else { 2 };
            ends[crossing][half..half + 2].copy_from_slice(pair);
        }
        if let Some(crossing) = ends.iter().position(|ends| ends[0] ^ 1 != ends[2]) {
            return Ok(Err(crossing));
        }
        let flipped_if_inside = |crossing: usize| {
            let slot = |time: usize| ends[crossing].iter().position(|&end| end == 2 * time).unwrap_or(0);
            (slot(self.times[crossing][0]) + 3) % 4 == slot(self.times[crossing][1])
        };
        let mut is_outside = vec![None; self.times.len()];
        let (mut pending, mut steps) = (Vec::new(), 0);
        for first in self.visits.iter().map(|visit| visit.crossing) {
            pending.push((first, flipped_if_inside(first)));
            while let Some((crossing, side)) = pending.pop() {
                steps += 1;
                pace::tick(steps, budget)?;
                if is_outside[crossing].is_none() {
                    is_outside[crossing] = Some(side);
                    pending.extend(neighbours[crossing].iter().map(|&other| (other, !side)));
                }
            }
        }
        let (mut open, mut seen) = ([Vec::new(), Vec::new()], vec![false; self.times.len()]);
        for &crossing in &order {
            let side = &mut open[usize::from(is_outside[crossing] == Some(true))];
            if !std::mem::replace(&mut seen[crossing], true) {
                side.push(crossing);
            } else if side.pop() != Some(crossing) {
                return Ok(Err(crossing));
            }
        }
        Ok(Ok((0..self.times.len())
            .map(|crossing| is_outside[crossing] != Some(flipped_if_inside(crossing)))
            .collect()))
    }

    /// A tour of every edge that never goes straight on, as the ends by which it enters and leaves each crossing.
    /// The visit at `time` comes in by end `2 * time` and goes out by the next.
    fn smoothed(&self, budget: &Budget) -> Result<Vec<[usize; 2]>> {
        let length = self.visits.len();
        let twin = |time: usize| self.times[self.visits[time].crossing].iter().sum::<usize>() - time;
        // Seifert's circles, merged by smoothing the other way along a spanning tree.
        let mut circles = Partition::new(length);
        for time in 0..length {
            pace::tick(time, budget)?;
            circles.merge(time, (twin(time) + 1) % length);
        }
        let merges: Vec<_> = self.times.iter().map(|&[first, second]| circles.merge(first, second)).collect();
        let step = |entry: usize| {
            let reverses = merges[self.visits[entry / 2].crossing];
            [entry, 2 * twin(entry / 2) + usize::from(entry.is_multiple_of(2) != reverses)]
        };
        let along = |exit: usize| (if exit % 2 == 1 { exit + 1 } else { exit + 2 * length - 1 }) % (2 * length);
        let (mut tour, mut entry) = (Vec::with_capacity(length), 0);
        for time in 0..length {
            pace::tick(time, budget)?;
            tour.push(step(entry));
            entry = along(tour[time][1]);
        }
        Ok(tour)
    }
}

/// For each chord, enough of those that cross it to force the sides of all, if any choice of sides works.
fn interlacements(order: &[usize], budget: &Budget) -> Result<Vec<Vec<usize>>> {
    /// Open chords that are known to share a side: those opened from `start` until the next run.
    struct Run {
        start: usize,
        open: usize,
        member: usize,
    }
    let mut neighbours = vec![Vec::new(); order.len() / 2];
    let (mut opened, mut runs) = (vec![None; order.len() / 2], Vec::new());
    for (time, &chord) in order.iter().enumerate() {
        pace::tick(time, budget)?;
        let Some(start) = opened[chord].replace(time) else {
            runs.push(Run { start: time, open: 1, member: chord });
            continue;
        };
        let mut merged: Option<Run> = None;
        while let Some(run) = runs.pop_if(|run| run.start > start) {
            if run.open > 0 {
                neighbours[chord].push(run.member);
                neighbours[run.member].push(chord);
                merged = Some(Run { open: run.open + merged.map_or(0, |later| later.open), ..run });
            }
        }
        runs.last_mut().expect("an open chord is in a run").open -= 1;
        runs.extend(merged);
    }
    Ok(neighbours)
}

/// Disjoint sets, as each member's parent.
pub(super) struct Partition(Vec<usize>);

impl Partition {
    pub(super) fn new(members: usize) -> Self {
        Self((0..members).collect())
    }

    fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Whether the two were apart.
    pub(super) fn merge(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }
}
