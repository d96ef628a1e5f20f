//! Mosaics, as rows of numbered tiles: `mosaic[[0,2,1,0],[2,9,10,1],[3,10,8,4],[0,3,4,0]]`.

use std::sync::Arc;

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::memory::{self, Scratch};
use super::tokens::{self, Entry};
use crate::diagram::{Draft, Spelling};
use crate::{Choice, Dart, Diagram, Mosaic, TileEntry, TileSide};

pub(super) const PREFIXES: [&str; 1] = ["mosaic"];

/// The tile, its place among the crossings, and its number in two spellings.
const BYTES_PER_TILE: u64 = 16;

pub(super) fn read(input: &mut Input<'_>) -> Result<Draft> {
    let rows = tokens::lists(input)?;
    let columns = rows[0].len();
    if let Some(row) = rows.iter().position(|row| row.len() != columns) {
        let error = Error::input(format!("row {} has {} tiles, and row 1 has {columns}", row + 1, rows[row].len()));
        return Err(match rows[row].first().zip(rows[row].last()) {
            Some((first, last)) => error.at(first.place.start..last.place.end),
            None => error,
        });
    }
    text::reserve(input, BYTES_PER_TILE * (rows.len() * columns) as u64)?;
    let tiles = rows.iter().flatten().map(tile).collect::<Result<Vec<_>>>()?;
    if tiles.iter().all(|&tile| tile == 0) {
        return Err(Error::input("every tile of this mosaic is empty, so it shows no knot"));
    }
    let mosaic = Mosaic::new(columns, tiles);
    if let Some((place, side)) = mosaic.loose_end() {
        let (row, column) = (place / columns, place % columns);
        return Err(loose_end(row, column, side).at(rows[row][column].place.clone()));
    }
    let draft = draft(input, &mosaic)?;
    let spelling = |tile: fn(u8) -> u8| {
        let rows = mosaic.tiles().chunks(columns).map(|row| tokens::code("", row.iter().copied().map(tile)));
        tokens::code("mosaic", rows).into()
    };
    let opened = |tile| if tile >= Mosaic::HORIZONTAL_OVER { Mosaic::PRECROSSING } else { tile };
    let (text, of_shadow) = (spelling(|tile| tile), spelling(opened));
    Ok(Draft { spelling: Some(Spelling { text, of_shadow, mosaic: Some(Arc::new(mosaic)) }), ..draft })
}

fn tile(entry: &Entry) -> Result<u8> {
    match entry.value {
        -1 => Ok(Mosaic::PRECROSSING),
        number @ 0..=11 => Ok(number as u8),
        number => Err(Error::input(format!("there is no tile {number}"))
            .at(entry.place.clone())
            .with_help("the tiles are 0 to 10, and 11 or -1 for a precrossing")),
    }
}

fn loose_end(row: usize, column: usize, side: TileSide) -> Error {
    let side = match side {
        TileSide::Bottom => "bottom",
        TileSide::Right => "right",
        TileSide::Top => "top",
        TileSide::Left => "left",
    };
    Error::input(format!("the tile in row {}, column {} has a loose end at its {side}", row + 1, column + 1))
        .with_help("each strand must go on in the next tile")
}

/// A crossing's slots are its tile's sides, so `+` puts the vertical strand under.
fn draft(input: &Input<'_>, mosaic: &Mosaic) -> Result<Draft> {
    let choice = |&tile: &u8| match tile {
        Mosaic::HORIZONTAL_OVER => Some(Some(Choice::Plus)),
        Mosaic::VERTICAL_OVER => Some(Some(Choice::Minus)),
        Mosaic::PRECROSSING => Some(None),
        _ => None,
    };
    let choices: Vec<_> = mosaic.tiles().iter().filter_map(choice).collect();
    memory::budget_for(input, choices.len(), Diagram::BUILDING_BYTES_PER_CROSSING)?;
    Scratch::default().add(input, 2 * mosaic.tiles().len() * size_of::<TileEntry>())?;
    let (mut mates, mut entries, mut circles) = (vec![0; 4 * choices.len()], Vec::new(), 0);
    for walk in mosaic.components() {
        let darts: Vec<_> = walk.iter().filter_map(|entry| Some(4 * entry.crossing? + entry.side as usize)).collect();
        for (&entry, &next) in darts.iter().zip(darts.iter().cycle().skip(1)) {
            (mates[entry ^ 2], mates[next]) = (next as u32, (entry ^ 2) as u32);
        }
        entries.extend(darts.first().copied().map(Dart::new));
        circles += u32::from(darts.is_empty());
    }
    Ok(Draft { entries, ..Draft::new(mates, choices, circles) })
}
