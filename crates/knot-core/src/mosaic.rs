//! Knot mosaics: diagrams laid out on square tiles (Lomonaco and Kauffman).

/// One of a tile's four sides, counterclockwise from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TileSide {
    /// Towards the next row.
    Bottom,
    /// Towards the next column.
    Right,
    /// Towards the row before.
    Top,
    /// Towards the column before.
    Left,
}

use TileSide::{Bottom, Left, Right, Top};

impl TileSide {
    const ALL: [Self; 4] = [Bottom, Right, Top, Left];

    fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }
}

/// The sides that each tile's strands join, by the tile's number.
const STRANDS: [&[[TileSide; 2]]; 12] = [
    &[],
    &[[Left, Bottom]],
    &[[Right, Bottom]],
    &[[Top, Right]],
    &[[Left, Top]],
    &[[Left, Right]],
    &[[Top, Bottom]],
    &[[Left, Bottom], [Top, Right]],
    &[[Right, Bottom], [Left, Top]],
    &[[Left, Right], [Top, Bottom]],
    &[[Left, Right], [Top, Bottom]],
    &[[Left, Right], [Top, Bottom]],
];

/// A strand's way into a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileEntry {
    /// The tile's row, from 0 at the top.
    pub row: usize,
    /// Its column, from 0 at the left.
    pub column: usize,
    /// The side by which the strand comes in.
    pub side: TileSide,
    /// The tile's crossing, counted row by row from 0, if it has one. `+` puts the horizontal strand over.
    pub crossing: Option<usize>,
}

/// The tiles that a diagram was written with, from [`Diagram::mosaic`](crate::Diagram::mosaic).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mosaic {
    columns: usize,
    /// Each tile's number, row by row.
    tiles: Vec<u8>,
    /// The places in `tiles` of the crossings, in order.
    crossings: Vec<usize>,
}

impl Mosaic {
    pub(crate) const HORIZONTAL_OVER: u8 = 9;
    pub(crate) const VERTICAL_OVER: u8 = 10;
    pub(crate) const PRECROSSING: u8 = 11;

    /// Needs whole rows of tiles up to [`Self::PRECROSSING`].
    pub(crate) fn new(columns: usize, tiles: Vec<u8>) -> Self {
        let crossings = (0..tiles.len()).filter(|&place| tiles[place] >= Self::HORIZONTAL_OVER).collect();
        Self { columns, tiles, crossings }
    }

    /// How many rows of tiles there are.
    pub fn rows(&self) -> usize {
        self.tiles.len() / self.columns
    }

    /// How many tiles a row has.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// For each component, its way into each tile that it passes, once around.
    pub fn components(&self) -> Vec<Vec<TileEntry>> {
        let (mut components, mut is_used) = (Vec::new(), vec![[false; 4]; self.tiles.len()]);
        let ends = (0..self.tiles.len()).flat_map(|place| self.strands(place).iter().map(move |ends| (place, ends[0])));
        for (mut place, mut side) in ends {
            let mut walk = Vec::new();
            while !is_used[place][side as usize] {
                let exit = self.other_end(place, side).expect("a mosaic has no loose end");
                (is_used[place][side as usize], is_used[place][exit as usize]) = (true, true);
                walk.push(self.entry(place, side));
                (place, side) = (self.neighbour(place, exit).expect("a mosaic has no loose end"), exit.opposite());
            }
            components.extend((!walk.is_empty()).then_some(walk));
        }
        components
    }

    pub(crate) fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The first tile with a strand that the next tile doesn't continue, and the side where it ends.
    pub(crate) fn loose_end(&self) -> Option<(usize, TileSide)> {
        let mut ends = (0..self.tiles.len())
            .flat_map(|place| self.strands(place).as_flattened().iter().map(move |&side| (place, side)));
        ends.find(|&(place, side)| {
            self.neighbour(place, side).is_none_or(|next| self.other_end(next, side.opposite()).is_none())
        })
    }

    fn strands(&self, place: usize) -> &'static [[TileSide; 2]] {
        STRANDS[usize::from(self.tiles[place])]
    }

    fn other_end(&self, place: usize, side: TileSide) -> Option<TileSide> {
        let strand = self.strands(place).iter().find(|strand| strand.contains(&side))?;
        Some(strand[usize::from(strand[0] == side)])
    }

    fn neighbour(&self, place: usize, side: TileSide) -> Option<usize> {
        match side {
            Bottom => Some(place + self.columns).filter(|&below| below < self.tiles.len()),
            Right => Some(place + 1).filter(|next| !next.is_multiple_of(self.columns)),
            Top => place.checked_sub(self.columns),
            Left => (!place.is_multiple_of(self.columns)).then(|| place - 1),
        }
    }

    fn entry(&self, place: usize, side: TileSide) -> TileEntry {
        let crossing = self.crossings.binary_search(&place).ok();
        TileEntry { row: place / self.columns, column: place % self.columns, side, crossing }
    }
}
