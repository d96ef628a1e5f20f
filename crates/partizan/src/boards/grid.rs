//! Bitboards: a rectangle with sets of cells, their connected regions and their symmetries.

use crate::{Board, Representative};

/// A set of cells. Bit 0 is the top left cell, and the rows follow each other with no gap.
pub(super) type Cells = u128;

pub(super) const MAX_CELLS: usize = Cells::BITS as usize;

/// For each number of columns, the cells of the first.
static FIRST_COLUMN: [Cells; MAX_CELLS + 1] = {
    let (mut table, mut columns) = ([0; MAX_CELLS + 1], 1);
    while columns <= MAX_CELLS {
        let mut cell = 0;
        while cell < MAX_CELLS {
            table[columns] |= 1 << cell;
            cell += columns;
        }
        columns += 1;
    }
    table
};

/// The first `count` cells.
pub(super) fn first(count: u32) -> Cells {
    !Cells::MAX.unbounded_shl(count)
}

/// Each cell of a set, as a set of its own.
pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let cell = cells & cells.wrapping_neg();
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// A step of so many rows down and columns to the right, each -1, 0 or 1.
pub(super) type Direction = (i8, i8);

const UP: Direction = (-1, 0);
pub(super) const DOWN: Direction = (1, 0);
pub(super) const RIGHT: Direction = (0, 1);
pub(super) const LEFT: Direction = (0, -1);
pub(super) const QUEEN: [Direction; 8] = [(-1, -1), UP, (-1, 1), LEFT, RIGHT, (1, -1), DOWN, (1, 1)];

/// A rectangle with `N` sets of cells, such as each player's pieces. It is packed because a search keeps millions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(Rust, packed(4))]
pub(super) struct Grid<const N: usize> {
    rows: u8,
    columns: u8,
    layers: [Cells; N],
}

impl<const N: usize> Grid<N> {
    /// Needs at most [`MAX_CELLS`] cells.
    pub(super) fn new(rows: u32, columns: u32, layers: [Cells; N]) -> Self {
        let [rows, columns] = if rows * columns == 0 { [0, 0] } else { [rows as u8, columns as u8] };
        Self { rows, columns, layers }
    }

    pub(super) fn rows(self) -> u32 {
        self.rows.into()
    }

    pub(super) fn columns(self) -> u32 {
        self.columns.into()
    }

    pub(super) fn layers(self) -> [Cells; N] {
        self.layers
    }

    pub(super) fn with(self, layers: [Cells; N]) -> Self {
        Self { layers, ..self }
    }

    pub(super) fn all(self) -> Cells {
        first(self.rows() * self.columns())
    }

    /// The names of single cells, joined as in `a1-b2`.
    pub(super) fn name(self, cells: &[Cells]) -> String {
        let name = |cell: &Cells| {
            let (row, column) = (cell.trailing_zeros() / self.columns(), cell.trailing_zeros() % self.columns());
            format!("{}{}", Board::column_name(column as usize), self.rows() - row)
        };
        cells.iter().map(name).collect::<Vec<_>>().join("-")
    }

    /// Where a step takes the cells that it doesn't take off the board.
    #[inline]
    pub(super) fn step(self, cells: Cells, (down, right): Direction) -> Cells {
        let not_first_column = !FIRST_COLUMN[usize::from(self.columns)];
        let cells = match right {
            0 => cells,
            1 => (cells << 1) & not_first_column & self.all(),
            _ => (cells & not_first_column) >> 1,
        };
        self.all()
            & match down {
                0 => cells,
                1 => cells.unbounded_shl(self.columns()),
                _ => cells.unbounded_shr(self.columns()),
            }
    }

    /// The cells with those beside, above and below them.
    #[inline]
    pub(super) fn with_sides(self, cells: Cells) -> Cells {
        cells | self.step(cells, LEFT) | self.step(cells, RIGHT) | self.step(cells, DOWN) | self.step(cells, UP)
    }

    /// The cells with all eight neighbours of each.
    #[inline]
    pub(super) fn with_sides_and_corners(self, cells: Cells) -> Cells {
        let wide = cells | self.step(cells, LEFT) | self.step(cells, RIGHT);
        wide | self.step(wide, DOWN) | self.step(wide, UP)
    }

    /// The connected regions of `cells`, each on a grid of this size with nothing else. `spread` adds the neighbours.
    pub(super) fn regions(self, mut cells: Cells, spread: impl Fn(Self, Cells) -> Cells) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let (mut region, mut grown) = (0, each(cells).next()?);
            while grown != region {
                (region, grown) = (grown, spread(self, grown) & cells);
            }
            cells ^= region;
            Some(self.with(self.layers().map(|layer| layer & region)))
        })
    }

    fn row(self, cells: Cells, row: u32) -> Cells {
        (cells >> (row * self.columns())) & first(self.columns())
    }

    /// The least rectangle that holds every set.
    pub(super) fn cropped(self) -> Self {
        let used = self.layers().into_iter().fold(0, |used, layer| used | layer);
        if used == 0 {
            return Self::new(0, 0, [0; N]);
        }
        let (top, bottom) = (used.trailing_zeros() / self.columns(), used.ilog2() / self.columns());
        let used_columns = (top..=bottom).fold(0, |columns, row| columns | self.row(used, row));
        let (left, right) = (used_columns.trailing_zeros(), used_columns.ilog2());
        let columns = right + 1 - left;
        let crop = |layer: Cells| match columns == self.columns() {
            true => layer >> (top * columns),
            false => (top..=bottom).fold(0, |all, row| all | (self.row(layer, row) >> left) << ((row - top) * columns)),
        };
        Self::new(bottom + 1 - top, columns, self.layers().map(crop))
    }

    /// Turned through half a circle.
    pub(super) fn turned(self) -> Self {
        let unused = Cells::BITS - self.rows() * self.columns();
        self.with(self.layers().map(|layer| layer.reverse_bits().unbounded_shr(unused)))
    }

    fn upside_down(self) -> Self {
        let flip = |layer| {
            (0..self.rows()).fold(0, |all: Cells, row| all.unbounded_shl(self.columns()) | self.row(layer, row))
        };
        self.with(self.layers().map(flip))
    }

    /// With its rows as columns.
    pub(super) fn transposed(self) -> Self {
        let transpose = |layer: Cells| {
            let mut all = 0;
            for row in 0..self.rows() {
                for cell in each(self.row(layer, row)) {
                    all |= 1 << (cell.trailing_zeros() * self.rows() + row);
                }
            }
            all
        };
        Self::new(self.columns(), self.rows(), self.layers().map(transpose))
    }

    /// Itself, and its images in a horizontal mirror, a vertical one and both.
    pub(super) fn reflections(self) -> [Self; 4] {
        let flipped = self.upside_down();
        [self, flipped, flipped.turned(), self.turned()]
    }

    /// With the first two sets swapped, which are Left's pieces and Right's.
    pub(super) fn swapped(self) -> Self {
        let mut layers = self.layers();
        layers.swap(0, 1);
        self.with(layers)
    }

    /// The representative in a game whose rules are the same in all directions, and for both players' pieces.
    pub(super) fn least_of_all_symmetries<R>(self, position: impl Fn(Self) -> R) -> Representative<R> {
        let wide = if self.rows > self.columns { self.transposed() } else { self };
        let others = (wide.rows == wide.columns).then(|| wide.transposed().reflections());
        let images = wide.reflections().into_iter().chain(others.into_iter().flatten());
        let (equal, negative) = images
            .fold((wide, wide.swapped()), |(equal, negative), image| (equal.min(image), negative.min(image.swapped())));
        lesser(equal, negative, position)
    }
}

/// The lesser of a grid with the same value and a grid with the negative value.
pub(super) fn lesser<const N: usize, R>(
    equal: Grid<N>,
    negative: Grid<N>,
    position: impl Fn(Grid<N>) -> R,
) -> Representative<R> {
    if negative < equal { Representative::Negative(position(negative)) } else { Representative::Equal(position(equal)) }
}
