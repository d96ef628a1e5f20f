//! Grid diagrams, and the two moves on them that never add a line.
//!
//! A grid of size n draws a knot with n rows and n columns, which the knot follows by turns. Columns pass over rows.
//! Both wrap around, so the last line is next to the first.

/// The rows or the columns of a grid diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// The horizontal lines.
    Rows,
    /// The vertical lines.
    Columns,
}

impl Axis {
    pub(super) const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    pub(super) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// A move on a line of a grid diagram and the next line. Lines count from 0, and the first is next after the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridMove {
    /// The two lines change places. Their four ends must differ, and not interleave.
    Exchange(Axis, u32),
    /// The line takes in the next, and the short line that joined them goes. Later lines count from one less.
    Merge(Axis, u32),
}

/// How two parallel lines lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pair {
    /// They can pass each other.
    Apart,
    Interleaved,
    /// One line of the other axis joins them.
    Joined,
}

#[derive(Clone)]
pub(super) struct Grid {
    /// For each line of each axis, the line that the knot comes from and the one that it goes on to.
    ends: [Vec<[u32; 2]>; 2],
}

impl Grid {
    /// The size of the square, the least grid.
    pub(super) const LEAST_SIZE: usize = 2;

    /// The grid whose rows run from and to these columns.
    pub(super) fn new(rows: Vec<[u32; 2]>) -> Self {
        let mut columns = vec![[0; 2]; rows.len()];
        for (row, &[from, to]) in (0..).zip(&rows) {
            (columns[from as usize][1], columns[to as usize][0]) = (row, row);
        }
        Self { ends: [rows, columns] }
    }

    pub(super) fn size(&self) -> usize {
        self.ends[0].len()
    }

    pub(super) fn lines(&self, axis: Axis) -> &[[u32; 2]] {
        &self.ends[axis as usize]
    }

    pub(super) fn next(&self, line: usize) -> usize {
        if line + 1 == self.size() { 0 } else { line + 1 }
    }

    pub(super) fn previous(&self, line: usize) -> usize {
        line.checked_sub(1).unwrap_or(self.size() - 1)
    }

    pub(super) fn pair(&self, axis: Axis, first: usize, second: usize) -> Pair {
        let ([a, b], [c, d]) = (self.lines(axis)[first], self.lines(axis)[second]);
        if a == d || b == c {
            Pair::Joined
        } else if (a < c) ^ (b < c) ^ (a < d) ^ (b < d) {
            Pair::Interleaved
        } else {
            Pair::Apart
        }
    }

    /// Needs `line` and the next to be [`Pair::Apart`]. Doing it again undoes it.
    pub(super) fn exchange(&mut self, axis: Axis, line: usize) {
        let next = self.next(line);
        self.ends[axis as usize].swap(line, next);
        self.attach(axis, line);
        self.attach(axis, next);
    }

    /// Needs `line` and the next to be [`Pair::Joined`], in a grid larger than the square.
    pub(super) fn merge(&mut self, axis: Axis, line: usize) {
        let next = self.next(line);
        let ([a, b], [c, d]) = (self.lines(axis)[line], self.lines(axis)[next]);
        let (merged, joint) = if b == c { ([a, d], b) } else { ([c, b], a) };
        self.ends[axis as usize][line] = merged;
        self.attach(axis, line);
        self.remove(axis, next as u32);
        self.remove(axis.other(), joint);
    }

    /// Tells the two lines at the ends of `line` where it is.
    fn attach(&mut self, axis: Axis, line: usize) {
        let [from, to] = self.lines(axis)[line];
        let others = &mut self.ends[axis.other() as usize];
        (others[from as usize][1], others[to as usize][0]) = (line as u32, line as u32);
    }

    fn remove(&mut self, axis: Axis, line: u32) {
        self.ends[axis as usize].remove(line as usize);
        self.ends[axis.other() as usize].as_flattened_mut().iter_mut().for_each(|end| *end -= u32::from(*end > line));
    }

    /// The same for two grids exactly when shifting the rows and the columns around makes one the other: the lengths
    /// of the lines along the knot, from the row that gives the least list.
    pub(super) fn key(&self) -> Box<[[u32; 2]]> {
        let size = self.size() as u32;
        let length = |[from, to]: [u32; 2]| if to > from { to - from } else { to + size - from };
        let mut row = 0;
        let follow_row_and_column = |_| {
            let across = self.lines(Axis::Rows)[row];
            let along = self.lines(Axis::Columns)[across[1] as usize];
            row = along[1] as usize;
            [length(across), length(along)]
        };
        let mut lengths: Box<[_]> = (0..size).map(follow_row_and_column).collect();
        let from = |start: usize| lengths[start..].iter().chain(&lengths[..start]);
        let least = (0..lengths.len()).min_by(|&a, &b| from(a).cmp(from(b))).unwrap_or(0);
        lengths.rotate_left(least);
        lengths
    }
}
